package campaign

import (
	"context"
	"errors"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/store"
)

// PreviewRequest is actions that are yet to be applied in place. There may be none.
type PreviewRequest struct {
	Plan action.Plan
	// Race chooses the navy to show. Without it, they are the players'.
	Race string
}

// PreviewResult is the navies after the steps that go through.
type PreviewResult struct {
	Scope Scope
	// Stamp is that of the save that is shown. Pass it to Apply, in Write.IfStamp.
	Stamp Stamp
	// Outcomes has one entry for each step up to the first that does not go through.
	Outcomes []Outcome
	// Refusal or Failure says why that step does not. A failure is a mistake, such as a name that nothing has.
	Refusal *Refusal
	Failure error

	Trees  []RaceTree
	Totals TreeTotals
}

// Preview shows the navies as a plan would leave them, and never writes. Unlike a dry run
// of Apply, it keeps the steps before one that is refused, so that an editor can go on from there.
func (c *Campaign) Preview(ctx context.Context, request PreviewRequest) (PreviewResult, error) {
	parts := planParts(request.Plan) | store.Ships | store.Planning | store.Overview
	e, err := c.beginEdit(ctx, parts, Write{DryRun: true})
	if err != nil {
		return PreviewResult{}, err
	}
	defer e.Close()
	result, err := e.session.preview(ctx, request)
	result.Stamp = e.save.Stamp()
	return result, err
}

// preview leaves the session's world as it is.
func (s *session) preview(ctx context.Context, request PreviewRequest) (PreviewResult, error) {
	var result PreviewResult
	runner := s.trialRunner(request.Plan)
	refusal, failure := runner.run(ctx, request.Plan)
	if err := ctx.Err(); err != nil {
		return result, err
	}
	if refusal != nil || failure != nil {
		result.Refusal, result.Failure = refusal, failure
		if inLine, found := errors.AsType[*action.LineError](failure); found {
			result.Failure = inLine.Cause
		}
		// The step that stopped may be half done, so those before it run again.
		accepted := request.Plan[:len(runner.outcomes)]
		runner = s.trialRunner(accepted)
		if _, err := runner.run(ctx, accepted); err != nil {
			return result, err
		}
	}
	result.Scope, result.Outcomes = runner.session.scope(), runner.outcomes
	races, err := chooseRaces(result.Scope.finder(), request.Race, isPlayer)
	if err != nil {
		return result, err
	}
	result.Trees = result.Scope.trees(races, tree.Options{})
	result.Totals = result.Scope.treeTotals(result.Trees)
	return result, nil
}

// trialRunner runs a plan on a clone, as if it were to be written in place.
func (s *session) trialRunner(plan action.Plan) *planRunner {
	trial := s
	if len(plan) > 0 {
		trial = s.on(s.world.Clone())
	}
	runner := newPlanRunner(trial)
	runner.refusesToDestroy = true
	return runner
}
