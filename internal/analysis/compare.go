package analysis

import (
	"slices"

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
			d := Difference{Fleet: f, Game: asGame.fate(f.ID), Fixed: fixed.fate(f.ID)}
			if !d.Game.same(d.Fixed) {
				differences = append(differences, d)
			}
		}
	}
	return differences
}

// fate is the help that the fleet got, and the needs left unmet.
func (s *Study) fate(id game.FleetID) Fate {
	fate := Fate{Rating: s.Rating(id)}
	for _, d := range s.decisions[id] {
		if d.Helped() || slices.Contains(s.unserved[id], d) {
			fate.Decisions = append(fate.Decisions, d)
		}
	}
	return fate
}

func (f Fate) same(other Fate) bool {
	return sameRatings(f.Rating, other.Rating) && slices.EqualFunc(f.Decisions, other.Decisions, sameDecision)
}

func sameRatings(a, b *rating.Fleet) bool {
	return a.Fuel == b.Fuel && a.Systems == b.Systems && a.Missiles == b.Missiles && a.Availability == b.Availability
}

func sameDecision(a, b *ai.Decision) bool {
	return a.Step == b.Step && a.Outcome == b.Outcome && a.Cause == b.Cause &&
		len(a.Created) == len(b.Created) && sameOrders(a.Orders, b.Orders)
}
