package report

import (
	"cmp"
	"fmt"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Days writes a length of time in days, to one place.
func Days(length forecast.Seconds) string {
	return Figure(length.Exact().Div(game.N(game.Day)).Round(1))
}

func wordNeeds(needs []ai.Step) string {
	return Series(Each(needs, func(need ai.Step) string { return needWords[need] }), len(needs))
}

var obstacleWords = map[forecast.Obstacle]string{
	forecast.NotSimulated: "that order is not simulated",
	forecast.Overhaul:     "a ship is in overhaul, which never ends in a forecast",
	forecast.Unexplored:   "the jump point is unexplored",
	forecast.OtherSystem:  "its target is in another system",
	forecast.Blocked:      "the jump point is assumed to be blocked",
	forecast.NoSpeed:      "its speed is set to 0",
	forecast.OutOfFuel:    "a ship is out of fuel",
	forecast.NoDrive:      "the jump point is not stabilised and no jump drive there will serve",
}

// wordLoss says why a fleet lost its orders.
func wordLoss(loss nav.Loss) string {
	switch loss {
	case forecast.TransitFailed:
		return obstacleWords[forecast.NoDrive]
	case forecast.TransitBlocked:
		return obstacleWords[forecast.Blocked]
	case forecast.SourceMoving:
		return "the fleet that it was to draw on has orders of its own"
	default:
		return losses[loss]
	}
}

var yardRefusalWords = map[forecast.Refusal]string{
	forecast.ForeignYard:   "belongs to another race",
	forecast.WrongYardType: "is of the wrong type",
	forecast.YardTooSmall:  "is too small",
	forecast.NotTooled:     "is not tooled for any class, and so starts no repair",
	forecast.NoOutput:      "gets no work done: the shipbuilding rate, economic modifier or colony efficiency is 0",
	forecast.NoSlipway:     "has no free slipway (in a forecast, shipbuilding never frees one)",
}

func (s Scope) wordOrder(o game.Order) string {
	return cmp.Or(o.Description, nav.ActionName(s.World, o.Action))
}

func (s Scope) wordHold(o game.Order, why forecast.Obstacle) string {
	return fmt.Sprintf("Holds at \"%s\": %s.", s.wordOrder(o), obstacleWords[why])
}

// wordFate says what there is to say beyond the date of recovery.
func (s Scope) wordFate(j *analysis.Judgement) string {
	fate := j.Fate
	var parts []string
	say := func(format string, args ...any) { parts = append(parts, fmt.Sprintf(format, args...)) }
	if fate.NeedSince > 0 {
		say("In need from day %s.", Days(fate.NeedSince))
	}
	if fate.Rammed {
		say("Its empty ships detach to ram.")
	}
	switch {
	case fate.Destroyed:
		say("It is destroyed, as assumed.")
	case fate.Disbanded:
		say("It has no ships, and the game removes it.")
	case fate.Into != nil:
		say("Its ships go into %s.", fleetRef(fate.Into))
	case fate.Merged:
		say("It is divided.")
	case fate.Sticky:
		say("It stays rated Unavailable.")
	}
	if fate.Relapses > 0 && !fate.Recovered {
		say("It recovers on day %s, but not for good.", Days(fate.RecoveredAt))
	}
	if fate.Relapses > 0 {
		say("In need again %s.", times(fate.Relapses))
	}
	if fate.Ending != nil && fate.Relapses > 0 {
		say("At the end:")
	}
	if j.Verdict.CountsAsStuck() {
		say("%s", s.wordWhyStuck(j))
	} else if fate.Ending != nil {
		say("%s", s.wordEnding(fate.Ending))
	}
	if fate.Ending != nil && fate.Loss != "" {
		say("It lost its last orders: %s.", wordLoss(fate.Loss))
	}
	return sentences(append(parts, s.wordEvidence(j))...)
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return Whole(n) + " times"
}

func (s Scope) wordEnding(v *forecast.Ending) string {
	if d := v.Decision; d != nil {
		return s.wordPlight(d)
	}
	switch v.Cause {
	case ai.NoShips:
		return "It has no ships, which always rates as in need."
	case forecast.Held:
		return "Its redeploy flag stays set. " + s.wordHold(v.Hold.Order, v.Hold.Obstacle)
	case forecast.UnderRepair:
		return fmt.Sprintf("%s is under repair, with %s of %s build points done.",
			v.Task.Name, Figure(v.Task.CompletedBP.Trunc()), Figure(v.Task.TotalBP.Ceil()))
	case forecast.YardStalled:
		return fmt.Sprintf("The repair of %s makes no progress: it is paused, "+
			"or the shipbuilding rate, economic modifier or colony efficiency is 0.", v.Task.Name)
	case forecast.YardRefuses:
		return fmt.Sprintf("It lies at %s, which %s.", Named(v.Yard.Name, v.Yard.ID), yardRefusalWords[v.Refusal])
	case forecast.Looping:
		return "It is caught in a loop of orders that do not cure it."
	case forecast.UnderWay:
		return fmt.Sprintf("Still under orders, which end with \"%s\".", s.wordOrder(v.Order))
	default:
		return "No run of the planner has reached its need for " + wordNeeds(v.Needs) + " yet."
	}
}
