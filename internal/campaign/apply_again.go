package campaign

import (
	"context"
	"reflect"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
)

// warnOfSecondRun tries a plan of navy lines once more, on a clone. Each line alone changes
// nothing the second time, but a later line can give an earlier one something new to choose.
func (c *Campaign) warnOfSecondRun(ctx context.Context, s *session, plan action.Plan) {
	isOrg := func(step action.Step) bool { return step.Action.Verb.Family() != action.NavyFamily }
	if len(plan) < 2 || slices.ContainsFunc(plan, isOrg) {
		return
	}
	again := newPlanRunner(s.on(s.world.Clone()))
	refusal, err := again.run(ctx, plan)
	if ctx.Err() != nil {
		return
	}
	const start = "a second run of this plan would "
	switch {
	case err != nil:
		c.notify(Warning, start+"stop at %v", err)
	case refusal != nil:
		c.notify(Warning, start+"be refused at line %d: %s", refusal.Step.Line, refusal.Event.Text)
	case !sameRows(s.world, again.world):
		c.notify(Warning, start+"change more, because a later line alters what an earlier one chooses: "+
			"put the lines in the order in which they depend on each other")
	}
}

// sameRows ignores the IDs that were used up by what was made and deleted again.
func sameRows(a, b *game.World) bool {
	first, second := a.Rows(), b.Rows()
	second.Last = first.Last
	return reflect.DeepEqual(first, second)
}
