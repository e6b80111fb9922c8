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
			earlier := slices.DeleteFunc(open[d.Fleet], func(e *Decision) bool { return d.Serves(e.Step.Need()) })
			wanting := d.Outcome == Failed || d.Cause == Queued
			if wanting && (d.Step != LocalReload || !slices.ContainsFunc(earlier, func(e *Decision) bool { return e.Step == Reload })) {
				earlier = append(slices.DeleteFunc(earlier, func(e *Decision) bool { return e.Step.Need() == d.Step.Need() }), d)
				failures = append(failures, d)
			}
			open[d.Fleet] = earlier
		}
	}
	return slices.DeleteFunc(failures, func(d *Decision) bool { return !slices.Contains(open[d.Fleet], d) })
}
