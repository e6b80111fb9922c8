package campaign

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

// A grouping is a navy group whose empty sub-fleets are yet to be deleted. That waits for the navy lines after it,
// which may fill or empty one. Otherwise each run of a plan could delete a sub-fleet and make it anew.
type grouping struct {
	// outcome is the place of the action's outcome in the runner's list.
	outcome   int
	subFleets []*game.SubFleet
}

func (r *planRunner) group(outcome *Outcome, fleets []*game.Fleet) {
	nameOf := navy.ClassName
	if outcome.Step.Action.By == action.HullKey {
		nameOf = navy.HullName
	}
	result, toCheck := r.navy.Group(fleets, nameOf)
	r.groupings = append(r.groupings, grouping{outcome: len(r.outcomes), subFleets: toCheck})
	r.record(outcome, result)
}

// finishGroupings is for the end of a run of navy lines.
func (r *planRunner) finishGroupings() error {
	err := r.deleteEmptyGroups()
	r.groupings = nil
	return err
}

// deleteEmptyGroups adds each deletion to the outcome of the navy group that caused it.
func (r *planRunner) deleteEmptyGroups() error {
	for _, g := range r.groupings {
		result, err := r.navy.DeleteIfEmpty(g.subFleets)
		if err != nil {
			return err
		}
		outcome := &r.outcomes[g.outcome]
		// A sub-fleet that is made and deleted in one plan is no change.
		made, removed := outcome.Created, result.Removed
		outcome.Created = filter(made, func(o org.Object) bool { return !slices.Contains(removed, o) })
		result.Removed = filter(removed, func(o org.Object) bool { return !slices.Contains(made, o) })
		r.record(outcome, result)
	}
	return nil
}
