package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Need is the recovery queue that a step works for, or else the step itself.
func (s Step) Need() Step {
	if s == LocalReload {
		return Reload
	}
	return s
}

// Serves reports whether the decision's orders see to a need.
func (d *Decision) Serves(need Step) bool {
	switch {
	case d.Step == Ramming || !d.Helped():
		return false
	case d.Step == FighterReturn:
		return true
	case d.Step == Repair:
		// A yard order is a refuel order too.
		return need == Repair || need == Fuel
	default:
		return d.Step.Need() == need
	}
}

// Unserved lists the failures that no later decision made good: for each fleet
// and need the last one, with the strategic reload before the per-system pass.
func Unserved(runs []*Run) []*Decision {
	open := map[*game.Fleet][]*Decision{}
	var failures []*Decision
	for _, run := range runs {
		for _, d := range run.Decisions {
			isServed := func(earlier *Decision) bool { return d.Serves(earlier.Step.Need()) }
			stillOpen := slices.DeleteFunc(open[d.Fleet], isServed)
			if d.isNewFailure(stillOpen) {
				isSameNeed := func(earlier *Decision) bool { return earlier.Step.Need() == d.Step.Need() }
				stillOpen = append(slices.DeleteFunc(stillOpen, isSameNeed), d)
				failures = append(failures, d)
			}
			open[d.Fleet] = stillOpen
		}
	}
	return slices.DeleteFunc(failures, func(d *Decision) bool { return !slices.Contains(open[d.Fleet], d) })
}

// isNewFailure leaves out a failure of the per-system pass when the strategic reload, which says more, failed too.
func (d *Decision) isNewFailure(open []*Decision) bool {
	isStrategicReload := func(earlier *Decision) bool { return earlier.Step == Reload }
	if d.Step == LocalReload && slices.ContainsFunc(open, isStrategicReload) {
		return false
	}
	return d.Outcome == Failed || d.Cause == Queued
}
