package forecast

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
)

// WhatIf moves two worlds forward: the campaign as saved, and as assumed. Only the second gets the timed assumptions.
func WhatIf(
	ctx context.Context, asSaved, asAssumed *game.World, opts Options, progress Progress,
) (baseline, assumed *Result) {
	changed := start(asAssumed, opts)
	opts.Timed, opts.Follow = nil, 0
	return runInStep(ctx, start(asSaved, opts), changed, progress)
}

// Outcome is how a fleet's need for recovery ends.
type Outcome string

// The outcomes.
const (
	NoNeed   Outcome = "no-need"
	Recovers Outcome = "recovers"
	// NotYet is a fleet that is still on its way, or waiting its turn, when the forecast ends.
	NotYet        Outcome = "not-yet"
	NeverRecovers Outcome = "never-recovers"
	Destroyed     Outcome = "destroyed"
)

// Recovery is a fleet's outcome in one forecast.
type Recovery struct {
	Outcome Outcome
	// At is 0 unless it recovers.
	At Seconds
}

// Impact is a fleet whose recovery the assumptions change.
type Impact struct {
	Fleet             *game.Fleet
	Baseline, Assumed Recovery
}

// Impacts compares the results of WhatIf, in list order. It leaves out the fleets that are formed on the way,
// since one ID can mean another fleet on each side.
// isStuck is the verdict on a fate of either side.
func Impacts(baseline, assumed *Result, isStuck func(*Fate) bool) []Impact {
	var impacts []Impact
	assumedFates := map[game.FleetID]*Fate{}
	for _, fate := range assumed.starters {
		assumedFates[fate.Fleet.ID] = fate
	}
	for _, fate := range baseline.starters {
		impact := Impact{
			Fleet:    fate.Fleet,
			Baseline: recoveryOf(fate, isStuck),
			Assumed:  recoveryOf(assumedFates[fate.Fleet.ID], isStuck),
		}
		if impact.Baseline != impact.Assumed {
			impacts = append(impacts, impact)
		}
	}
	return impacts
}

// recoveryOf takes nil for a fleet that was destroyed before the start.
func recoveryOf(fate *Fate, isStuck func(*Fate) bool) Recovery {
	switch {
	case fate == nil || fate.Destroyed:
		return Recovery{Outcome: Destroyed}
	case isStuck(fate):
		return Recovery{Outcome: NeverRecovers}
	case len(fate.Needs) == 0:
		return Recovery{Outcome: NoNeed}
	case fate.Recovered:
		return Recovery{Outcome: Recovers, At: fate.RecoveredAt}
	default:
		return Recovery{Outcome: NotYet}
	}
}
