package analysis

import (
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Fate is what became of a fleet in one set of runs.
type Fate struct {
	Rating *rating.Fleet
	// Decisions leave out the steps for which it was no candidate.
	Decisions []*ai.Decision
}

// Difference is a fleet that fares differently once quirks are fixed.
type Difference struct {
	Fleet       *game.Fleet
	Game, Fixed Fate
}

// Compare makes the runs as the game does and with the question's fixes.
func (q Question) Compare(w *game.World, races []*game.Race) []Difference {
	var differences []Difference
	for _, race := range races {
		asGame, fixed := Question{Triggers: q.Triggers}.Study(w, race, nil), q.Study(w, race, nil)
		for _, f := range w.FleetsOf(race.ID) {
			if d := (Difference{f, asGame.fate(f.ID), fixed.fate(f.ID)}); !d.Game.same(d.Fixed) {
				differences = append(differences, d)
			}
		}
	}
	return differences
}

// fate is the help that the fleet got, and the needs left unmet.
func (s *Study) fate(id game.FleetID) Fate {
	return Fate{s.Rating(id), lo.Filter(s.decisions[id], func(d *ai.Decision, _ int) bool {
		return d.Helped() || slices.Contains(s.unserved[id], d)
	})}
}

func (f Fate) same(other Fate) bool {
	a, b := f.Rating, other.Rating
	return a.Fuel == b.Fuel && a.Systems == b.Systems && a.Missiles == b.Missiles && a.Availability == b.Availability &&
		slices.EqualFunc(f.Decisions, other.Decisions, func(x, y *ai.Decision) bool {
			return x.Step == y.Step && x.Outcome == y.Outcome && x.Cause == y.Cause && len(x.Created) == len(y.Created) && sameOrders(x.Orders, y.Orders)
		})
}
