package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

// RunRequest asks for the recovery planner's runs.
type RunRequest struct {
	// Race is one NPR. With none, all are planned for.
	Race     string
	Planning Planning
	Assume   []string
	Write    Write
}

// RunResult is what the runs decided.
type RunResult struct {
	Scope Scope
	Runs  []*ai.Run
	// Unserved are the failures that no later decision made good.
	Unserved []*ai.Decision
	Hidden   HiddenRuns
	Saved    Saved
}

// HiddenRuns counts what happened in the runs that the caller may not see.
type HiddenRuns struct{ Helped, Unserved, Events int }

// Run runs the recovery planner, and writes its orders.
func (c *Campaign) Run(ctx context.Context, request RunRequest) (RunResult, error) {
	if len(request.Assume) > 0 && request.Write.inPlace() {
		c.notify(Note, "a run with assumptions never writes in place, but its result can be kept as a new file.")
		request.Write.DryRun = true
	}
	e, err := c.beginEdit(ctx, runParts(request.Assume), request.Write)
	if err != nil {
		return RunResult{}, err
	}
	defer e.Close()
	s := e.session
	question, err := s.question(request.Planning, request.Assume)
	if err != nil {
		return RunResult{}, err
	}
	races, err := s.plannedRaces(request.Race)
	if err != nil {
		return RunResult{}, err
	}
	result := s.runResult(ai.NewPlanner(s.world, s.fixes).RunAll(races, question.Triggers...))
	c.warnOfForeignYards(result.Runs)
	result.Saved, err = e.commit(ctx)
	return result, err
}

// runParts reads more with assumptions, which can set what the planner does not read.
func runParts(assumptions []string) store.Parts {
	if len(assumptions) > 0 {
		return store.Ships | store.Planning
	}
	return store.Planner
}

func (s *session) runResult(runs []*ai.Run) RunResult {
	visible, hidden := splitVisible(s, runs, func(r *ai.Run) game.RaceID { return r.Race.ID })
	result := RunResult{Scope: s.scope(), Runs: visible, Unserved: ai.Unserved(visible)}
	result.Scope.noteRules()
	for _, run := range visible {
		result.Scope.noteDecisions(run.Decisions)
	}
	var decisions []*ai.Decision
	for _, run := range hidden {
		decisions = append(decisions, run.Decisions...)
		result.Hidden.Events += len(run.Events)
	}
	result.Hidden.Helped = countFleets(filter(decisions, (*ai.Decision).Helped))
	result.Hidden.Unserved = countFleets(ai.Unserved(hidden))
	return result
}

func countFleets(decisions []*ai.Decision) int {
	return len(idSet(decisions, func(d *ai.Decision) game.FleetID { return d.Fleet.ID }))
}

func (c *Campaign) warnOfForeignYards(runs []*ai.Run) {
	for _, run := range runs {
		for _, d := range run.Decisions {
			if d.Colony != nil && d.Colony.Race != run.Race.ID {
				c.notify(Warning, "%s (%d) is sent to another race's yard at %s (%d): "+
					"the search has no test of owner, but in play it may not see that yard",
					d.Fleet.Name, d.Fleet.ID, d.Colony.Name, d.Colony.ID)
			}
		}
	}
}

// CompareRunsRequest asks what the fixes would change in the planner's runs.
type CompareRunsRequest struct {
	Race     string
	Planning Planning
	Assume   []string
}

// CompareRunsResult is the fleets that fare differently. The scope's fixes are those compared.
type CompareRunsResult struct {
	Scope             Scope
	Differences       []analysis.Difference
	HiddenDifferences int
}

// CompareRuns makes the runs as the game does and with the fixes, or with every fix if none is set.
func (c *Campaign) CompareRuns(ctx context.Context, request CompareRunsRequest) (CompareRunsResult, error) {
	s, err := c.load(ctx, runParts(request.Assume))
	if err != nil {
		return CompareRunsResult{}, err
	}
	s.fixes = c.fixesToCompare()
	question, err := s.question(request.Planning, request.Assume)
	if err != nil {
		return CompareRunsResult{}, err
	}
	races, err := s.plannedRaces(request.Race)
	if err != nil {
		return CompareRunsResult{}, err
	}
	differences := question.Compare(s.world, races)
	visible, hidden := splitVisible(s, differences, func(d analysis.Difference) game.RaceID { return d.Fleet.Race })
	scope := s.scope()
	scope.noteRules()
	for _, difference := range visible {
		scope.noteDecisions(difference.Game.Decisions)
		scope.noteDecisions(difference.Fixed.Decisions)
	}
	return CompareRunsResult{Scope: scope, Differences: visible, HiddenDifferences: len(hidden)}, ctx.Err()
}
