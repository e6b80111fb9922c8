package analysis

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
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
	Fate *forecast.Fate
	// Verdict is empty for a fleet that an assumption destroys before it recovers.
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

func (js *Judgements) add(j *Judgement) {
	if js.byFleet == nil {
		js.byFleet = map[game.FleetID]*Judgement{}
	}
	js.All, js.byFleet[j.Fate.Fleet.ID] = append(js.All, j), j
}

// replacing takes the judgements on some races from a newer forecast, and keeps the others.
func (js Judgements) replacing(races raceSet, newer Judgements) (merged Judgements) {
	for _, j := range newer.All {
		if races.has(j.Fate.Fleet.Race) {
			merged.add(j)
		}
	}
	for _, j := range js.All {
		if !races.has(j.Fate.Fleet.Race) {
			merged.add(j)
		}
	}
	return merged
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
		case j.Verdict == "":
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
