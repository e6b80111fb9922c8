package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// This file judges a fleet that is still in need when the forecast ends: will anything yet help it?

// queueKey names one of the queues that serve only their first fleet in each run.
type queueKey struct {
	race game.RaceID
	need ai.Step
}

// place is a fleet in such a queue.
type place struct {
	fleet     *game.Fleet
	judgement *Judgement
	// advice is what its turn brings, and inVain means that this does not help it.
	advice *ai.Decision
	inVain bool
}

// weighNeeds fails the fleet on the first of its needs that nothing will meet.
func (j *judge) weighNeeds(judgement *Judgement) {
	ending := judgement.Fate.Ending
	f := ending.Fleet
	underOrders := f.Redeploying && len(f.Orders) > 0
	switch {
	case len(f.Ships) == 0 || (underOrders && judgement.Unfollowed != nil):
		return
	case ending.Cause == forecast.Held:
		judgement.Need = ending.Needs[0]
		judgement.fail(Stuck, *ending)
		return
	}
	for _, need := range ending.Needs {
		verdict, why := j.prospect(judgement, need)
		if verdict != Recovering && judgement.Verdict == Recovering {
			judgement.Need = need
			judgement.fail(verdict, why)
		}
	}
}

// prospect says whether one need will be met, if the fleet gets its turn.
func (j *judge) prospect(judgement *Judgement, need ai.Step) (Verdict, forecast.Ending) {
	fate, ending := judgement.Fate, *judgement.Fate.Ending
	f := ending.Fleet
	switch {
	case need == ai.Repair && ending.Cause == forecast.YardStalled:
		return Stuck, ending
	case need == ai.Repair && j.awaitsRepair(ending):
		return Recovering, ending
	case goesRoundInVain(fate, need):
		j.joinQueue(&place{fleet: f, judgement: judgement, inVain: true}, need)
		if need != ai.Repair || ending.Cause != forecast.YardRefuses {
			ending = forecast.Ending{Cause: forecast.Looping, Yard: ending.Yard}
		}
		return Looping, ending
	case slices.ContainsFunc(f.Orders, func(o game.Order) bool { return j.orderMeets(f, o, need) }):
		return Recovering, ending
	case f.Redeploying && nav.Cycles(f):
		return Stuck, forecast.Ending{Cause: EndlessOrders}
	case ending.Decision == nil && j.hasOwnStep(f, need):
		return Recovering, ending
	}
	advice := ending.Decision
	// The reload step tries every fleet, so its last failure stands.
	if advice == nil || need != ai.Reload || advice.Step != ai.Reload {
		advice = j.final.of(f.Race).Advise(f, need)
	}
	verdict, why := j.weighAdvice(f, advice)
	j.joinQueue(&place{fleet: f, judgement: judgement, advice: advice, inVain: verdict != Recovering}, need)
	return verdict, why
}

func (j *judge) awaitsRepair(ending forecast.Ending) bool {
	f := ending.Fleet
	return ending.Cause == forecast.UnderRepair || (len(f.Orders) == 0 && j.yards.WillRepair(f.Location, f.Ships))
}

// goesRoundInVain reports whether the planner sends the fleet on the same errands for a need that is never met.
func goesRoundInVain(fate *forecast.Fate, need ai.Step) bool {
	return fate.Loop != nil && fate.InNeedSince() <= fate.Loop.Since &&
		slices.ContainsFunc(fate.Loop.Legs, func(leg *forecast.Leg) bool {
			return leg.Decision.Step.Need() == need || leg.Decision.Step == ai.FighterReturn
		})
}

// hasOwnStep covers tankers and fighters, whom a step of their own serves before any queue.
func (j *judge) hasOwnStep(f *game.Fleet, need ai.Step) bool {
	if !f.Group.Fighters() {
		return need == ai.Fuel && j.final.of(f.Race).Collects(f)
	}
	if j.scratch == nil {
		j.scratch = newAdvisers(j.final.world.Clone(), j.final.fixes)
	}
	return j.scratch.of(f.Race).ReturnFighters(j.scratch.world.Fleet(f.ID)).Helped()
}

// weighAdvice says whether the orders that the planner would give lead to a source that can serve.
func (j *judge) weighAdvice(f *game.Fleet, advice *ai.Decision) (Verdict, forecast.Ending) {
	switch {
	case !advice.Helped():
		return Stuck, forecast.Ending{Cause: advice.Cause, Decision: advice}
	case j.orderMeets(f, advice.Orders[len(advice.Orders)-1], advice.Step):
		return Recovering, forecast.Ending{}
	case advice.Step == ai.Repair:
		yard, refusal := j.yards.Best(advice.Colony.Location(), f.Ships)
		return Looping, forecast.Ending{Cause: forecast.YardRefuses, Yard: yard, Refusal: refusal}
	default:
		return Looping, forecast.Ending{Cause: forecast.Looping}
	}
}

// fuelOrders take fuel from a colony, and fleetOrders find all that a fleet needs at another fleet.
var (
	fuelOrders  = []game.ActionID{game.RefuelFromColony, game.RefuelAndResupply}
	fleetOrders = []game.ActionID{game.JoinFleet, game.LandOnAssigned}
)

// orderMeets reports whether an order leads to a source that has something for the need.
func (j *judge) orderMeets(f *game.Fleet, order game.Order, need ai.Step) bool {
	colony := j.final.world.Colony(order.Colony)
	switch {
	case colony == nil:
		return slices.Contains(fleetOrders, order.Action) ||
			(need == ai.Fuel && order.Action == game.RefuelFromStationed)
	case need == ai.Fuel:
		return slices.Contains(fuelOrders, order.Action) && colony.Refuelling.Positive() && colony.Fuel.Positive()
	case need == ai.Repair:
		return !nav.Cycles(f) && j.yards.WillRepair(colony.Location(), f.Ships)
	default:
		return order.Action == game.LoadOrdnance && colony.OrdnanceTransfer.Positive() &&
			slices.ContainsFunc(ai.Shortages(f), func(lacking game.Rounds) bool {
				return game.CountOf(colony.Ordnance, lacking.Missile).Positive()
			})
	}
}

func (j *judge) joinQueue(p *place, need ai.Step) {
	if name, exists := ai.OneAttempt(need); exists && !j.final.fixes.Has(name) {
		key := queueKey{race: p.fleet.Race, need: need}
		j.queues[key] = append(j.queues[key], p)
	}
}

// settleQueues fails the fleets whose turn never comes, since one ahead of them takes every attempt in vain.
func (j *judge) settleQueues() {
	for _, need := range []ai.Step{ai.Fuel, ai.Repair} {
		for key, queue := range j.queues {
			if key.need == need {
				j.settleQueue(key, queue)
			}
		}
	}
}

func (j *judge) settleQueue(key queueKey, queue []*place) {
	places, fleets := map[game.FleetID]*place{}, make([]*game.Fleet, len(queue))
	for i, p := range queue {
		places[p.fleet.ID], fleets[i] = p, p.fleet
	}
	j.final.of(key.race).SortQueue(key.need, fleets)
	var blocker *game.Fleet
	for _, f := range fleets {
		switch p := places[f.ID]; {
		case blocker == nil && p.takesEveryAttempt():
			blocker = f
		case blocker != nil && p.advice != nil && p.judgement.Verdict == Recovering:
			p.judgement.Need, p.judgement.Unfollowed = key.need, nil
			p.judgement.fail(Stuck, forecast.Ending{Cause: ai.Queued, Decision: p.advice.QueuedBehind(blocker)})
		}
	}
}

func (p *place) takesEveryAttempt() bool {
	// The repair step passes over such a fleet without using its attempt.
	skipped := p.advice != nil && p.advice.Cause == ai.NoDamagedShip
	return p.inVain && !skipped
}
