package campaign

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// logisticsParts are the tables that logistics reads.
const logisticsParts = store.Ships | store.Planning | store.Rates | store.Waypoints

// LogisticsRequest chooses among the players' own fleets. The zero value takes them all.
type LogisticsRequest struct {
	Fleet string
	Race  string
	Where action.Selector
}

// LogisticsResult says whether the fleets will get home.
type LogisticsResult struct {
	Scope Scope
	// Fleets come worst first, and point into the scope's world.
	Fleets []logistics.Status
}

// HasProblem reports whether any fleet's severity is problem.
func (r LogisticsResult) HasProblem() bool {
	return len(r.Fleets) > 0 && r.Fleets[0].Severity == logistics.Problem
}

// Logistics gives the fuel, range, stores and nearest sources of the players' fleets.
func (c *Campaign) Logistics(ctx context.Context, request LogisticsRequest) (LogisticsResult, error) {
	s, err := c.load(ctx, logisticsParts)
	if err != nil {
		return LogisticsResult{}, err
	}
	result, err := s.scope().logistics(ctx, request)
	if err != nil {
		return LogisticsResult{}, err
	}
	result.Scope.noteRules()
	for _, status := range result.Fleets {
		subjects := subjectsOfNeeds(status.Needs) | version.Travel
		if status.Missiles.Exists() {
			subjects |= version.Reload
		}
		result.Scope.noteChanges(status.Fleet, subjects)
	}
	return result, nil
}

// noteRecoveries notes the changes of a later game that bear on where navy recover sends fleets.
func (s *Scope) noteRecoveries(outcomes []Outcome) {
	for _, outcome := range outcomes {
		for _, recovery := range outcome.Recoveries {
			s.noteChanges(recovery.Fleet, subjectsOfNeeds(recovery.Needs)|version.Travel)
		}
	}
}

func subjectsOfNeeds(needs []logistics.Need) version.Subject {
	var subjects version.Subject
	if slices.Contains(needs, logistics.Missiles) {
		subjects |= version.Reload
	}
	if slices.Contains(needs, logistics.Repair) {
		subjects |= version.YardSearch
	}
	return subjects
}

// logistics needs a world that was loaded with logisticsParts, and does not change it.
func (s Scope) logistics(ctx context.Context, request LogisticsRequest) (LogisticsResult, error) {
	fleets, err := s.chooseOwnFleets(request)
	if err != nil {
		return LogisticsResult{}, err
	}
	statuses, err := logistics.Survey(ctx, s.World, fleets)
	return LogisticsResult{Scope: s, Fleets: statuses}, err
}

func (s Scope) chooseOwnFleets(request LogisticsRequest) ([]*game.Fleet, error) {
	w, finder := s.World, s.finder()
	if request.Race != "" {
		race, err := finder.Race(request.Race)
		if err != nil {
			return nil, err
		}
		if race.NPR {
			return nil, fault.New(fault.BadRequest,
				"%s (%d) is an NPR, and logistics is for a player's fleets: try stuck", race.Name, race.ID)
		}
	}
	named, err := chooseFleets(w, finder, request.Fleet, request.Race, isPlayer)
	if err != nil {
		return nil, err
	}
	own := filter(named, func(f *game.Fleet) bool { return logistics.Own(w, f) })
	if request.Fleet != "" && len(own) == 0 {
		return nil, fault.New(fault.BadRequest,
			"%s (%d) is an NPR's or a shipping line's, and logistics is for the fleets that a player commands",
			named[0].Name, named[0].ID)
	}
	pool := action.Fleets(w, own)
	chosen, err := pool.Choose(request.Where)
	if err == nil && len(chosen) == 0 && len(request.Where) > 0 {
		return nil, pool.NoMatch(request.Where)
	}
	return chosen, err
}
