package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

// ReadinessRequest chooses the fleets to rate: one, a race's, or else every NPR's.
type ReadinessRequest struct {
	Fleet  string
	Race   string
	Assume []string
}

// ReadinessResult is the fleets with their ratings.
type ReadinessResult struct {
	Scope  Scope
	Fleets []RatedFleet
}

// RatedFleet is a fleet as an NPR sees it.
type RatedFleet struct {
	Fleet  *game.Fleet
	Rating *rating.Fleet
	// Needs are the recovery queues that the rating qualifies it for.
	Needs []ai.Step
}

// Readiness rates fleets, as the first refresh after a load does.
func (c *Campaign) Readiness(ctx context.Context, request ReadinessRequest) (ReadinessResult, error) {
	parts := store.Names | store.Ratings
	if len(request.Assume) > 0 {
		parts |= store.Ships | store.Planning
	}
	s, err := c.load(ctx, parts)
	if err != nil {
		return ReadinessResult{}, err
	}
	if err := s.assume(request.Assume); err != nil {
		return ReadinessResult{}, err
	}
	scope := s.scope()
	fleets, err := chooseFleets(scope.World, scope.finder(), request.Fleet, request.Race, isNPR)
	if err != nil {
		return ReadinessResult{}, err
	}
	scope.noteRules()
	return ReadinessResult{Scope: scope, Fleets: scope.rate(fleets)}, nil
}

func (s Scope) rate(fleets []*game.Fleet) []RatedFleet {
	book := rating.NewBook(s.World, s.Fixes)
	rated := make([]RatedFleet, len(fleets))
	for i, fleet := range fleets {
		ratings := book.Refresh(fleet)
		rated[i] = RatedFleet{Fleet: fleet, Rating: ratings, Needs: ai.Needs(s.World.Race(fleet.Race), fleet, ratings)}
	}
	return rated
}
