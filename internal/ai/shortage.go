package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Shortages nets the class templates against the load over the whole fleet,
// and keeps what is lacking, the largest count first.
func Shortages(f *game.Fleet) []game.Rounds {
	var lacking []game.Rounds
	for _, s := range f.Ships {
		for _, wanted := range s.Class.Template {
			if entry := entryFor(lacking, wanted.Missile); entry != nil {
				entry.Amount = entry.Amount.Add(wanted.Amount)
			} else {
				lacking = append(lacking, wanted)
			}
		}
	}
	for _, s := range f.Ships {
		for _, loaded := range s.Ordnance {
			if entry := entryFor(lacking, loaded.Missile); entry != nil {
				entry.Amount = entry.Amount.Sub(loaded.Amount)
			}
		}
	}
	lacking = slices.DeleteFunc(lacking, func(r game.Rounds) bool { return !r.Amount.Positive() })
	slices.SortStableFunc(lacking, func(a, b game.Rounds) int { return b.Amount.Cmp(a.Amount) })
	return lacking
}

func entryFor(held []game.Rounds, missile *game.Missile) *game.Rounds {
	for i := range held {
		if held[i].Missile == missile {
			return &held[i]
		}
	}
	return nil
}
