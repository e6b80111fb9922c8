package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Verdict is what becomes of a fleet in trouble. Judge alone decides it.
type Verdict string

// The verdicts.
const (
	// Recovering means that it recovers, or is on its way or waiting its turn.
	Recovering Verdict = "recovering"
	// Stuck means that nothing the planner does will help it.
	Stuck Verdict = "stuck"
	// Looping means that it repeats orders without gain.
	Looping Verdict = "looping"
	// Chasing means that it follows a target that it is unlikely to catch.
	Chasing Verdict = "chasing"
)

// CountsAsStuck reports whether a headline or a total counts the fleet.
func (v Verdict) CountsAsStuck() bool { return v != "" && v != Recovering }

// The causes that only a verdict gives.
const (
	// IdleCycle is a cycle of orders that holds nothing but transits and hops.
	IdleCycle ai.Cause = "idle-cycle"
	// EndlessOrders is a cycle that does work, but keeps the redeploy flag set and never meets the need.
	EndlessOrders ai.Cause = "endless-orders"
	// TurnedBack is a way home from which the game's retreat step turns the fleet back each time.
	TurnedBack ai.Cause = "turned-back"
	// Outrun is a chase of a target that is at least as fast.
	Outrun ai.Cause = "outrun"
	// CutOff is the lack of a way back to the race's other systems.
	CutOff ai.Cause = "cut-off"
)

// Judgement is one fleet's verdict, with the evidence for it.
type Judgement struct {
	Fate    *forecast.Fate
	Verdict Verdict
	// Now means that the fleet is in trouble in the save, and not only later.
	Now bool
	// Need is the one that goes unmet, if any does.
	Need ai.Step
	// Ending is why the fleet does not recover. It is empty for one that is recovering.
	Ending forecast.Ending

	// Unfollowed is the valid order at which it holds, and past which we cannot follow it.
	Unfollowed *forecast.Hold
	// Retreat is a system on its way from which the game may turn it back, or 0.
	Retreat game.SystemID
	Chase   *nav.Chase
	History *Repetition
}

// Judgements are the verdicts of one forecast. A fleet with no trouble has none.
type Judgements struct {
	// All are in the order of the fleet list.
	All     []*Judgement
	byFleet map[game.FleetID]*Judgement
}

// Of returns a fleet's judgement, or nil.
func (js Judgements) Of(id game.FleetID) *Judgement { return js.byFleet[id] }

// Verdict returns a fleet's verdict, or "".
func (js Judgements) Verdict(id game.FleetID) Verdict {
	if j := js.Of(id); j != nil {
		return j.Verdict
	}
	return ""
}

// Totals count the verdicts of a forecast.
type Totals struct {
	Recovering int
	// StuckNow and StuckLater count the looping and the chasing too.
	StuckNow, StuckLater int
}

// Totals counts the verdicts.
func (js Judgements) Totals() Totals {
	var totals Totals
	for _, j := range js.All {
		switch {
		case j.Verdict == Recovering:
			totals.Recovering++
		case j.Now:
			totals.StuckNow++
		default:
			totals.StuckLater++
		}
	}
	return totals
}

// Judge gives each NPR fleet in trouble its verdict, from a forecast and the world that it started from.
// It brings the result into line: its fates become those judged, and only a recovering fleet keeps a day of recovery.
func Judge(saved *game.World, result *forecast.Result, fixes quirk.Fixes) Judgements {
	j := &judge{
		saved: newAdvisers(saved, fixes), final: newAdvisers(result.World, fixes),
		yards: forecast.NewYards(result.World, fixes), retreats: map[game.RaceID]map[game.SystemID]bool{},
		queues: map[queueKey][]*place{},
	}
	js := Judgements{byFleet: map[game.FleetID]*Judgement{}}
	for _, fate := range result.Everyone {
		if judgement := j.fleet(fate); judgement != nil {
			js.All, js.byFleet[fate.Fleet.ID] = append(js.All, judgement), judgement
		}
	}
	j.settleQueues()
	result.Fates = nil
	for _, judgement := range js.All {
		judgement.Fate.Recovered = judgement.Fate.Recovered && judgement.Verdict == Recovering
		result.Fates = append(result.Fates, judgement.Fate)
	}
	return js
}

// judge sees the world as saved and as the forecast left it.
type judge struct {
	saved, final *advisers
	yards        *forecast.Yards
	retreats     map[game.RaceID]map[game.SystemID]bool
	queues       map[queueKey][]*place
	// scratch is a copy of the final world, for advice that changes things.
	scratch *advisers
}

func (j *Judgement) fail(verdict Verdict, ending forecast.Ending) {
	j.Verdict, j.Ending = verdict, ending
}

// fleet returns nil for a fleet with no trouble.
func (j *judge) fleet(fate *forecast.Fate) *Judgement {
	judgement := &Judgement{Fate: fate, Verdict: Recovering, Now: len(fate.FirstNeeds) > 0}
	if fate.Hold != nil && slices.Contains(beyondTheForecast, fate.Hold.Obstacle) {
		judgement.Unfollowed = fate.Hold
	}
	if saved := j.saved.world.Fleet(fate.Fleet.ID); saved != nil && !fate.Destroyed {
		j.weighSave(judgement, saved)
	}
	if judgement.Verdict == Recovering && fate.Ending != nil {
		j.weighNeeds(judgement)
	}
	if judgement.Verdict == Recovering {
		j.weighOtherTrouble(judgement)
	}
	if judgement.Verdict.CountsAsStuck() {
		judgement.Unfollowed = nil
	} else if len(fate.Needs) == 0 && !judgement.Now && fate.Loop == nil {
		return nil
	}
	return judgement
}

// beyondTheForecast are the holds at orders that the game does carry out.
var beyondTheForecast = []forecast.Obstacle{forecast.NotSimulated, forecast.Unexplored, forecast.Overhaul}

// weighSave looks for the loops and chases that the save itself shows.
func (j *judge) weighSave(judgement *Judgement, saved *game.Fleet) {
	fate, final := judgement.Fate, judgement.Fate.Fleet
	judgement.History = repetition(j.saved.world, saved.ID)
	if slices.Contains(fate.FirstNeeds, ai.Fuel) && !saved.Group.Fighters() {
		judgement.Retreat = j.retreatOnTheWay(saved)
	}
	chase := nav.HopelessChase(j.saved.world, saved)
	switch {
	case nav.CyclesIdly(saved) && keepsCycling(fate):
		judgement.Now = true
		judgement.fail(Looping, forecast.Ending{Cause: IdleCycle})
	case judgement.Retreat != 0 && judgement.History != nil && judgement.History.ToAndFro:
		judgement.Need = ai.Fuel
		judgement.fail(Looping, forecast.Ending{Cause: TurnedBack})
	case chase != nil && !final.Dropped() && len(final.Orders) > 0 && final.Orders[0].ID == chase.Order.ID:
		judgement.Now, judgement.Chase = true, chase
		judgement.fail(Chasing, forecast.Ending{Cause: Outrun, Order: chase.Order})
	}
}

// keepsCycling tests a fleet that starts on an idle cycle. That it will one day run dry, and be sent for fuel,
// does not excuse it.
func keepsCycling(fate *forecast.Fate) bool {
	if nav.CyclesIdly(fate.Fleet) {
		return fate.Hold == nil || !slices.Contains(beyondTheForecast, fate.Hold.Obstacle)
	}
	return fate.NeedSince > 0
}

// retreatOnTheWay finds a system on the fleet's way to fuel from which the game would turn it back.
func (j *judge) retreatOnTheWay(f *game.Fleet) game.SystemID {
	w := j.saved.world
	dangerous, known := j.retreats[f.Race]
	if !known {
		dangerous = ai.RetreatSystems(w, w.Race(f.Race))
		j.retreats[f.Race] = dangerous
	}
	if len(dangerous) == 0 || !j.saved.of(f.Race).BlundersIntoDanger(f) {
		return 0
	}
	orders := f.Orders
	if !f.Redeploying || !slices.ContainsFunc(orders, func(o game.Order) bool { return o.Colony != 0 }) {
		orders = j.saved.of(f.Race).Advise(f, ai.Fuel).Orders
	}
	for _, order := range orders {
		for _, system := range []game.SystemID{order.System, order.EndSystem()} {
			if dangerous[system] {
				return system
			}
		}
	}
	return 0
}

// weighOtherTrouble covers what can befall a fleet whatever its ratings.
func (j *judge) weighOtherTrouble(judgement *Judgement) {
	fate := judgement.Fate
	// A station is where its race wants it.
	canTravel := j.final.world.MaxSpeed(fate.Fleet.Ships) > 1
	switch {
	case fate.CutOff != nil && !fate.Fleet.Dropped() && canTravel:
		judgement.Now = judgement.Now || fate.StartsCutOff
		if judgement.Unfollowed == nil {
			judgement.Need = ai.Reconnect
			failure := *fate.CutOff
			failure.Blocks = j.final.of(fate.Fleet.Race).Blocks(&failure)
			judgement.fail(Stuck, forecast.Ending{Cause: CutOff, Decision: &failure})
		}
	case fate.Loop != nil && len(fate.Needs) == 0:
		judgement.fail(Looping, forecast.Ending{Cause: forecast.Looping})
	}
}

// advisers makes each race's adviser when it is first wanted.
type advisers struct {
	world *game.World
	fixes quirk.Fixes
	made  map[game.RaceID]*ai.Adviser
}

func newAdvisers(w *game.World, fixes quirk.Fixes) *advisers {
	return &advisers{world: w, fixes: fixes, made: map[game.RaceID]*ai.Adviser{}}
}

func (a *advisers) of(race game.RaceID) *ai.Adviser {
	if a.made[race] == nil {
		a.made[race] = ai.NewAdviser(a.world, race, a.fixes)
	}
	return a.made[race]
}
