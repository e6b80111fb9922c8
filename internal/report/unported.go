package report

// This file serves the views that do not come through package campaign yet, and goes with the last of them.

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/tree"
)

func (s Scope) countUnported(h *Hidden) {
	for _, race := range s.World.Races() {
		if !s.Visible(race.ID) {
			h.Races++
			h.Fleets += len(s.World.FleetsOf(race.ID))
		}
	}
}

// BuildTrees builds each race's tree.
func BuildTrees(s Scope, races []*game.Race, opts tree.Options) []RaceTree {
	opts.Discreet = s.NoSpoilers()
	return Each(races, func(race *game.Race) RaceTree {
		return s.RaceTree(campaign.RaceTree{Race: race, Tree: tree.Build(s.World, race, opts, s.Fixes)})
	})
}

// RateFleets rates the fleets.
func RateFleets(s Scope, fleets []*game.Fleet) *Readiness {
	book := rating.NewBook(s.World, s.Fixes)
	return s.readiness(Each(fleets, func(f *game.Fleet) campaign.RatedFleet { return s.rated(f, book.Refresh(f)) }))
}

func (s Scope) rated(f *game.Fleet, r *rating.Fleet) campaign.RatedFleet {
	return campaign.RatedFleet{Fleet: f, Rating: r, Needs: ai.Needs(s.World.Race(f.Race), f, r)}
}
