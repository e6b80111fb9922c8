package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// CauseTitles name the causes in a few words. None is a spoiler.
var CauseTitles = map[ai.Cause]string{
	analysis.IdleCycle:     "Jumping to and fro",
	analysis.TurnedBack:    "Turned back on the way home",
	analysis.Outrun:        "Likely chasing a target that it cannot catch",
	forecast.YardRefuses:   "Sent to a yard that starts no repair",
	forecast.Looping:       "Given the same orders in vain",
	analysis.EndlessOrders: "In need, on orders that never end",
	analysis.CutOff:        "Cut off",
	ai.NoRoute:             "No route",
	ai.NoSource:            "No source",
	ai.TooLittleStock:      "Too little stock",
	ai.AutoRefuelOff:       "Automatic refuelling off",
	ai.CarrierReturn:       "Failing carrier return",
	forecast.YardStalled:   "Repair at a standstill",
	analysis.DeadOrder:     "Flag with a dead order",
	ai.NoShortage:          "Nothing to fetch",
	ai.NoDamagedShip:       "No damaged ship",
	ai.Queued:              "Queued behind a fleet that cannot be served",
	forecast.Held:          "Holding at an order",
	forecast.UnderWay:      "On its way",
	analysis.WaitingTurn:   "Only waiting for a later run",
	analysis.GateClosed:    "Gate closed",
}

// verdictSentences open an answer about one fleet.
var verdictSentences = map[analysis.Verdict]string{
	analysis.Recovering: "It is recovering.",
	analysis.Stuck:      "It is stuck.",
	analysis.Looping:    "It is looping.",
	analysis.Chasing:    "It is chasing.",
}

var needWords = map[ai.Step]string{ai.Fuel: "fuel", ai.Repair: "repair", ai.Reload: "missiles"}

var losses = map[nav.Loss]string{
	nav.TargetGone:      "its target no longer exists",
	nav.TargetElsewhere: "its target is in another system",
	nav.TargetAtOrigin:  "its target is at (0, 0), which the game takes for no target",
	nav.ContactLost:     "its target is no longer in contact",
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(Only(all, func(text string) bool { return text != "" }), " ")
}

// wordPlight adds the first blocked link when the lack of a route is the cause.
func (s Scope) wordPlight(d *ai.Decision) string {
	if d.Cause != ai.NoRoute || len(d.Blocks) == 0 {
		return s.WordDecision(d)
	}
	return s.WordDecision(d) + " " + wordBlock(s.World.Race(d.Fleet.Race), d.Blocks[0]) + "."
}

// wordWhyStuck says why a fleet does not recover.
func (s Scope) wordWhyStuck(j *analysis.Judgement) string {
	race := s.World.Race(j.Fate.Fleet.Race)
	switch j.Ending.Cause {
	case analysis.IdleCycle:
		return "Its orders are set to cycle and hold nothing but jumps, so it goes to and fro for ever."
	case analysis.EndlessOrders:
		return fmt.Sprintf("Needs %s, but its orders cycle without fetching any, "+
			"and its redeploy flag keeps the planner from it.", needWords[j.Need])
	case analysis.TurnedBack:
		return fmt.Sprintf("Its way to %s leads through %s, where hostile ships were seen. "+
			"The game sends it back out each time, and then picks the same route again. "+
			"Clearing its orders would change nothing.", needWords[j.Need], race.SystemName(j.Retreat))
	case analysis.Outrun:
		return fmt.Sprintf("It likely cannot catch its target: under \"%s\" it is %s km behind, "+
			"and the target makes %s km/s and is drawing no nearer.",
			s.wordOrder(j.Chase.Order), Whole(int64(j.Chase.Gap)), Whole(j.Chase.Quarry.Speed))
	case forecast.YardRefuses:
		if j.Ending.Yard == nil {
			return "The planner always picks a yard for it that starts no repair."
		}
		return fmt.Sprintf("The planner always picks the same yard for it: %s, which %s.",
			Named(j.Ending.Yard.Name, j.Ending.Yard.ID), yardRefusalWords[j.Ending.Refusal])
	default:
		return s.wordEnding(&j.Ending)
	}
}

// wordRecovery says what the forecast saw of a fleet that is recovering.
func (s Scope) wordRecovery(j *analysis.Judgement, horizon forecast.Seconds) string {
	switch fate := j.Fate; {
	case fate.Disbanded:
		return "The game removes it in the next increment, since it has no ships."
	case fate.Recovered:
		return fmt.Sprintf("In the forecast it recovers after %s days.", Days(fate.RecoveredAt))
	case j.Unfollowed != nil:
		return s.wordHold(j.Unfollowed.Order, j.Unfollowed.Obstacle)
	default:
		return fmt.Sprintf("After %s it is still on its way, or waiting its turn.", Span(horizon.Exact()))
	}
}

// wordEvidence quotes the history of a stuck fleet, and says what the forecast cannot see.
func (s Scope) wordEvidence(j *analysis.Judgement) string {
	var history, unfollowed, retreat string
	if j.History != nil && (j.Verdict.CountsAsStuck() || j.History.ToAndFro || j.History.Transit) {
		history = wordRepetition(j.History)
	}
	if j.Unfollowed != nil && !j.Fate.Recovered {
		unfollowed = "The order is valid, but the forecast cannot follow the fleet past it."
	}
	if j.Retreat != 0 && j.Ending.Cause != analysis.TurnedBack {
		retreat = fmt.Sprintf("The game may turn it back in %s, where hostile ships were seen.",
			s.World.Race(j.Fate.Fleet.Race).SystemName(j.Retreat))
	}
	return sentences(history, unfollowed, retreat)
}

func wordRepetition(r *analysis.Repetition) string {
	count, span := Whole(r.Count), wordRoughly(r.Span)
	if r.Partial {
		count = "at least " + count
	}
	switch {
	case r.ToAndFro:
		return fmt.Sprintf("Its history shows %s transits between the same two systems in %s.", count, span)
	case r.Transit:
		return fmt.Sprintf("Its history shows \"%s\" %s times running in %s, so that transit keeps failing.",
			r.Text, count, span)
	default:
		return fmt.Sprintf("Its history shows \"%s\" %s times running in %s.", r.Text, count, span)
	}
}

// wordRoughly gives a length of time in the largest unit of which it holds at least two.
func wordRoughly(length game.Seconds) string {
	units := []struct {
		name    string
		seconds int
	}{{"day", game.Day}, {"hour", game.Hour}, {"minute", 60}}
	for _, unit := range units {
		if length.Int() >= 2*unit.seconds {
			return Count(length.Div(game.N(unit.seconds)).Round(0).Int(), unit.name)
		}
	}
	return Count(length.Int(), "second")
}
