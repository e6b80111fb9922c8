package campaign

import (
	"context"
	"errors"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// ApplyRequest is actions to carry out, all or nothing. A dry run previews them.
type ApplyRequest struct {
	Plan  action.Plan
	Write Write
	// PlanFile is where the plan came from, if from a file. The result never replaces it.
	PlanFile string
	// Trees asks for the navies before and after the plan: those of the races
	// that the plan names. For a plan that names none, they are the players'.
	Trees bool
}

// ApplyResult is what a plan did. After a refusal it has nothing else, and nothing has changed.
type ApplyResult struct {
	Scope         Scope
	Refusal       *Refusal
	Outcomes      []Outcome
	Before, After []RaceTree
	Saved         Saved
}

// Refusal is the rule that stopped an action.
type Refusal struct {
	Step  action.Step
	Check org.Check
	// Event holds the reason. For an org action, it is what the game would show.
	Event   game.Event
	Instead *Suggestion
}

// Outcome is what one action did, under the names that things had at the time.
type Outcome struct {
	Step action.Step
	// Subject and Target are the action's nodes, where it has them.
	Subject, Target org.Object
	// OrderName is the game's name for the move action that was performed.
	OrderName string
	// Chosen counts what a navy action's selector took.
	Chosen int
	// Recoveries are those of navy recover's fleets that are in need.
	Recoveries []logistics.Recovery

	// Hidden is set in place of the effects below, when they reach the ships of a race that is hidden.
	Hidden           bool
	Created, Removed []org.Object
	// Moved changed fleet, Placed went elsewhere in the tree, and Launched left a carrier.
	Moved, Placed, Launched []org.Object
	Destroyed               []DestroyedShip
	Renamed                 []navy.Renaming
	Fleets                  []FleetState
	Events                  []game.Event
	Notes                   []string
	Quirks                  quirk.Seen
	Instead                 *Suggestion

	// Gaps are the quirks that left the navy's rows disagreeing, hidden or not.
	Gaps quirk.Seen
}

// DestroyedShip has its name without the hull, and with it.
type DestroyedShip struct {
	ID                game.ShipID
	Name, DisplayName string
}

// FleetState is a fleet as an action left it.
type FleetState struct {
	ID    game.FleetID
	Name  string
	Ships int
	Speed game.Speed
}

// Apply carries out org and navy actions on one load of the save, and writes once if all go through.
func (c *Campaign) Apply(ctx context.Context, request ApplyRequest) (ApplyResult, error) {
	if err := (NewFile{Path: request.Write.Out}).checkIsNot(request.PlanFile); err != nil {
		return ApplyResult{}, err
	}
	e, err := c.beginEdit(ctx, request.parts(), request.Write)
	if err != nil {
		return ApplyResult{}, err
	}
	defer e.Close()

	runner := newPlanRunner(e.session)
	runner.refusesToDestroy = request.Write.inPlace()
	refusal, err := runner.run(ctx, request.Plan)
	if err != nil {
		return ApplyResult{}, err
	}
	result := ApplyResult{Scope: e.session.scope(), Refusal: refusal}
	if refusal != nil {
		return result, nil
	}
	result.Outcomes = runner.outcomes
	for _, fleet := range runner.overhaulsAt {
		result.Scope.noteChanges(fleet, version.Overhaul)
	}
	result.Scope.noteRecoveries(result.Outcomes)
	if request.Trees {
		if err := result.addTrees(runner); err != nil {
			return ApplyResult{}, err
		}
	}
	if result.Saved, err = e.commit(ctx); err != nil {
		return ApplyResult{}, err
	}
	if result.Saved.Changed {
		c.warnOfSecondRun(ctx, e.session, request.Plan)
	}
	return result, nil
}

// parts are the tables and columns to read. Renaming needs only names, and the tree if that is shown.
func (r ApplyRequest) parts() store.Parts {
	parts := store.Names
	if r.Trees {
		parts |= store.Tree
	}
	for _, step := range r.Plan {
		switch a := step.Action; {
		case a.Verb == action.Rename:
		case a.Verb == action.NavyRename && !selectsByNeeds(a.Where):
			// A fleet can be named after its largest ship.
			parts |= store.ClassList
		default:
			return planParts(r.Plan)
		}
	}
	return parts
}

// planParts are the tables that a plan needs.
func planParts(plan action.Plan) store.Parts {
	parts := navyParts(nil)
	for _, step := range plan {
		parts |= navyParts(step.Action.Where)
		if step.Action.Verb == action.NavyRecover {
			parts |= logisticsParts
		}
	}
	return parts
}

func (result *ApplyResult) addTrees(runner *planRunner) error {
	isShown := func(r *game.Race) bool { return runner.namedRaces[r.ID] }
	if len(runner.namedRaces) == 0 {
		isShown = isPlayer
	}
	races, err := chooseRaces(result.Scope.finder(), "", isShown)
	if err != nil {
		return err
	}
	before := runner.session.on(game.Load(runner.world.Saved())).scope()
	result.Before, result.After = before.trees(races, tree.Options{}), result.Scope.trees(races, tree.Options{})
	return nil
}

// asRefusal parts a rule's refusal from an action that was asked for wrongly.
func asRefusal(outcome *Outcome, err error) (*Refusal, error) {
	refused, isRefusal := errors.AsType[*org.Refusal](err)
	if !isRefusal {
		return nil, outcome.Step.Blame(fault.Wrap(fault.BadRequest, err))
	}
	return &Refusal{Step: outcome.Step, Check: refused.Check, Event: refused.Event, Instead: outcome.Instead}, nil
}
