package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
)

// A loop is up to maxLegs assignments that come round at least minRounds times.
const (
	maxLegs   = 6
	minRounds = 3
)

// Loop is a fleet that is given the same assignments in the same places, to the end, for nothing.
type Loop struct {
	Fleet *game.Fleet
	// Legs are the last round.
	Legs   []*Leg
	Rounds int
	Since  Seconds
	// EveryRun are the steps that gave it orders in each run of the main block, through its last rounds.
	EveryRun []ai.Step
}

// Leg is one assignment.
type Leg struct {
	At Seconds
	// Decision is kept only while the leg could be in the last round of a loop.
	Decision *ai.Decision
	errand   errand
	// run counts the race's runs of the main block up to this leg.
	run       int
	movedFuel bool
}

type errand struct {
	step   ai.Step
	from   game.Location
	colony *game.Colony
	target *game.Fleet
}

func (s *simulation) noteLeg(m *mover, d *ai.Decision) {
	legs, sent := m.fate.legs, errand{step: d.Step, from: m.Location, colony: d.Colony, target: d.Target}
	// One fate can have many ramming fleets, and two runs can share a moment.
	if n := len(legs); n > 0 && legs[n-1].At == s.now && legs[n-1].errand == sent {
		return
	}
	leg, latest := &Leg{At: s.now, errand: sent, run: s.mainRuns[m.Race]}, legs[max(len(legs)-maxLegs, 0):]
	if len(latest) == maxLegs {
		latest[0].Decision = nil
	}
	if slices.ContainsFunc(latest, func(earlier *Leg) bool { return earlier.errand == sent }) {
		leg.Decision = frozen(d)
	} else {
		// It can only be in the first round of a loop, so no loop reaches further back than the latest legs.
		legs = slices.Delete(legs, 0, len(legs)-len(latest))
	}
	legs = append(legs, leg)
	m.fate.legs = legs
}

// loop finds the shortest round that the fate's last legs repeat, or nil.
func (s *simulation) loop(fate *Fate) *Loop {
	legs, n := fate.legs, len(fate.legs)
	for length := 1; length <= maxLegs && length*minRounds <= n; length++ {
		first := n - length
		for first > 0 && legs[first-1].errand == legs[first-1+length].errand {
			first--
		}
		if rounds := (n - first) / length; rounds >= minRounds {
			lastRounds := legs[n-length*minRounds:]
			if s.lapsed(legs[first:]) || suppliesColony(lastRounds) {
				return nil
			}
			return &Loop{
				Fleet:    fate.Fleet,
				Legs:     legs[n-length:],
				Rounds:   rounds,
				Since:    legs[first].At,
				EveryRun: stepsOfEveryRun(lastRounds),
			}
		}
	}
	return nil
}

func stepsOfEveryRun(legs []*Leg) (steps []ai.Step) {
	lastRun := map[ai.Step]int{}
	for _, leg := range legs {
		step := leg.errand.step
		switch previous, seen := lastRun[step]; {
		case !seen:
			steps = append(steps, step)
		case leg.run > previous+1:
			steps = slices.DeleteFunc(steps, func(other ai.Step) bool { return other == step })
		}
		lastRun[step] = leg.run
	}
	return steps
}

// lapsed reports whether the next leg is overdue: later than any gap between the others.
func (s *simulation) lapsed(legs []*Leg) bool {
	var longest Seconds
	for i, leg := range legs[1:] {
		longest = max(longest, leg.At-legs[i].At)
	}
	return s.now-legs[len(legs)-1].At > longest
}

// suppliesColony tells a tanker's useful round: it delivers somewhere that it does not collect.
func suppliesColony(legs []*Leg) bool {
	var sources []*game.Colony
	for _, leg := range legs {
		if leg.errand.step != ai.TankerDeliver {
			sources = append(sources, leg.errand.colony)
		}
	}
	return slices.ContainsFunc(legs, func(l *Leg) bool {
		return l.movedFuel && !slices.Contains(sources, l.errand.colony)
	})
}
