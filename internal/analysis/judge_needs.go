package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// judgeNeeds is for a fleet that is still in need when the forecast ends: will anything yet help it?
func (j *judge) judgeNeeds(judgement *Judgement) {
	ending := judgement.Fate.Ending
	if ending == nil {
		return
	}
	switch f := ending.Fleet; {
	case len(f.Ships) == 0:
		j.queueEmptyFleet(judgement)
	case underOrders(f) && judgement.Unfollowed != nil:
		// We cannot follow it any further.
	case ending.Cause == forecast.Held:
		judgement.record(finding{verdict: Stuck, need: ending.Needs[0], why: *ending})
	default:
		for _, need := range ending.Needs {
			found := j.judgeNeed(judgement, need)
			found.need = need
			judgement.record(found)
		}
	}
}

// underOrders reports whether the redeploy flag keeps the planner away until the fleet's orders are done.
func underOrders(f *game.Fleet) bool { return f.Redeploying && len(f.Orders) > 0 }

// judgeNeed says whether one need will be met if the fleet gets its turn, and notes its place in the queue.
func (j *judge) judgeNeed(judgement *Judgement, need ai.Step) finding {
	fate, ending := judgement.Fate, *judgement.Fate.Ending
	f := ending.Fleet
	switch {
	case need == ai.Repair && ending.Cause == forecast.YardStalled:
		// The planner goes on sending it to the yard at which it lies.
		j.joinQueue(need, queueEntry{judgement: judgement, takesEveryAttempt: true})
		return finding{verdict: Stuck, why: ending}
	case need == ai.Repair && j.awaitsRepair(ending):
		return recovering
	case loopsInVain(fate, need):
		// A loop with a long leg in it leaves some runs to the fleets behind.
		j.joinQueue(
			need,
			queueEntry{judgement: judgement, takesEveryAttempt: slices.Contains(fate.Loop.EveryRun, need)},
		)
		if need == ai.Repair && ending.Cause == forecast.YardRefuses {
			return finding{verdict: Looping, why: ending}
		}
		return finding{verdict: Looping, why: forecast.Ending{Cause: forecast.Looping, Yard: ending.Yard}}
	case slices.ContainsFunc(f.Orders, func(o game.Order) bool { return j.orderMeets(f, o, need) }):
		return recovering
	case f.Redeploying && nav.Cycles(f):
		return finding{verdict: Stuck, why: forecast.Ending{Cause: EndlessOrders}}
	case ending.Decision == nil && j.hasOwnStep(f, need):
		return recovering
	}
	advice := j.lastAdvice(ending, need)
	found := j.judgeAdvice(f, advice)
	// The repair step passes over a fleet with no damaged ship, without using up its attempt.
	inVain := found.verdict != Recovering && advice.Cause != ai.NoDamagedShip
	j.joinQueue(need, queueEntry{judgement: judgement, advice: advice, takesEveryAttempt: inVain})
	return found
}

// awaitsRepair covers a fleet that lies at a busy yard, to which the planner sends it again in every run.
func (j *judge) awaitsRepair(ending forecast.Ending) bool {
	f := ending.Fleet
	end, _ := nav.EndOfOrders(j.final.world, f)
	stays := end == f.Location && !nav.Cycles(f)
	return ending.Cause == forecast.UnderRepair || (stays && j.yards.WillRepair(f.Location, f.Ships))
}

// loopsInVain reports whether the planner sends the fleet on the same errands for a need that is never met.
func loopsInVain(fate *forecast.Fate, need ai.Step) bool {
	failsNeed := func(leg *forecast.Leg) bool {
		// The fighter return and a tanker's delivery keep the fleet out of the queues that follow them.
		step := leg.Decision.Step
		return step.Need() == need || step == ai.FighterReturn || step == ai.TankerDeliver
	}
	return fate.Loop != nil && fate.InNeedSince() <= fate.Loop.Since && slices.ContainsFunc(fate.Loop.Legs, failsNeed)
}

// hasOwnStep covers tankers and fighters, whom a step of their own serves before any queue.
func (j *judge) hasOwnStep(f *game.Fleet, need ai.Step) bool {
	if !f.Group.Fighters() {
		return need == ai.Fuel && j.final.of(f.Race).Collects(f)
	}
	if j.scratch == nil {
		j.scratch = newAdvisers(j.final.world.CloneWithoutOrders(), j.final.fixes)
	}
	return j.scratch.of(f.Race).ReturnFighters(j.scratch.world.Fleet(f.ID)).Helped()
}

// lastAdvice follows the planner from where the fleet's orders end. A colony that cannot serve the fleet is not
// the end, since the planner may send it on from there. It stops at one that can, at a failure, or at a repeat.
func (j *judge) lastAdvice(ending forecast.Ending, need ai.Step) *ai.Decision {
	// The reload step tries every fleet, so its last failure stands.
	if need == ai.Reload && ending.Decision != nil && ending.Decision.Step == ai.Reload {
		return ending.Decision
	}
	f := ending.Fleet
	adviser, from := j.final.of(f.Race), f.Location
	if end, known := nav.EndOfOrders(j.final.world, f); known && underOrders(f) {
		from = end
	}
	visited := map[game.Location]bool{}
	for {
		visited[from] = true
		advice := adviser.AdviseFrom(from, f, need)
		if !advice.Helped() || j.adviceMeets(f, advice) || visited[advice.Colony.Location()] {
			return advice
		}
		from = advice.Colony.Location()
	}
}

// judgeAdvice says whether the orders that the planner would give lead to a source that can serve.
func (j *judge) judgeAdvice(f *game.Fleet, advice *ai.Decision) finding {
	switch {
	case !advice.Helped():
		return finding{verdict: Stuck, why: forecast.Ending{Cause: advice.Cause, Decision: advice}}
	case j.adviceMeets(f, advice):
		return recovering
	case advice.Step == ai.Repair:
		yard, refusal := j.yards.Best(advice.Colony.Location(), f.Ships)
		why := forecast.Ending{Cause: forecast.YardRefuses, Yard: yard, Refusal: refusal}
		return finding{verdict: Looping, why: why}
	default:
		return finding{verdict: Looping, why: forecast.Ending{Cause: forecast.Looping}}
	}
}

func (j *judge) adviceMeets(f *game.Fleet, advice *ai.Decision) bool {
	return j.orderMeets(f, advice.Orders[len(advice.Orders)-1], advice.Step)
}

// orderMeets reports whether an order leads to a source that has something for the need.
func (j *judge) orderMeets(f *game.Fleet, order game.Order, need ai.Step) bool {
	w := j.final.world
	switch colony := w.Colony(order.Colony); {
	case order.Action == game.JoinFleet || order.Action == game.LandOnAssigned:
		// Its need ends with it. The fleet that takes its ships has a verdict of its own.
		return true
	case colony == nil:
		return need == ai.Fuel && order.Action == game.RefuelFromStationed
	case need == ai.Fuel:
		refuels := order.Action == game.RefuelFromColony || order.Action == game.RefuelAndResupply
		return refuels && forecast.CanRefuel(colony)
	case need == ai.Repair:
		return !nav.Cycles(f) && j.yards.WillRepair(colony.Location(), f.Ships)
	default:
		return order.Action == game.LoadOrdnance && forecast.CanReload(w, colony, f.Ships)
	}
}
