package analysis

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Remedy is a what-if with which a forecast has a fleet recover.
type Remedy struct {
	Changes []Measure
	// Together means that the forecast had the other fleets' remedies too.
	Together bool
	// LongIncrement means that nothing need change: the per-system reload pass of a long increment serves it.
	LongIncrement bool
}

// Each remedy is confirmed by itself as long as that is quick.
const (
	// fewFleets are a fleet and the one that it waits behind, which is all that one story needs.
	fewFleets = 2
	// fewShips bounds the ships of all those forecasts together.
	fewShips = 8_000
)

// SeekRemedies finds a remedy for each fleet that is stuck. Where they are many, it confirms them together.
func (a *Assessment) SeekRemedies(ctx context.Context, troubles []*Trouble, progress forecast.Progress) error {
	a.noteLongIncrements(troubles)
	stuck := OnlyStuck(troubles)
	if len(stuck) > fewFleets && len(stuck)*len(a.world.Ships()) > fewShips {
		return a.seekTogether(ctx, stuck, progress)
	}
	for i, trouble := range stuck {
		share := func(done float64) { progress((float64(i) + done) / float64(len(stuck))) }
		if err := a.seekTogether(ctx, []*Trouble{trouble}, share); err != nil {
			return err
		}
	}
	return nil
}

func (a *Assessment) seekTogether(ctx context.Context, stuck []*Trouble, progress forecast.Progress) error {
	s := a.newSearch(stuck, remedyProposers, progress)
	if err := s.run(ctx); err != nil {
		return err
	}
	for _, trouble := range stuck {
		trouble.Sought = true
		if p := s.byFleet[trouble.Fleet.ID]; !s.fails(p) && len(p.attempts) > 0 {
			trouble.Remedy = &Remedy{Changes: p.changes(), Together: len(stuck) > 1}
		}
	}
	return nil
}

// noteLongIncrements marks the fleets that the forced run fails, and that recover in the forecast's long increments.
func (a *Assessment) noteLongIncrements(troubles []*Trouble) {
	long := Question{Fixes: a.question.Fixes, Triggers: []ai.Trigger{{Elapsed: forecast.DefaultStep.Exact()}}}
	studies := map[game.RaceID]*Study{}
	reloads := func(d *ai.Decision) bool { return d.Serves(ai.Reload) }
	for _, t := range troubles {
		if !t.Judgement.Fate.Recovered || !t.failsThrough(quirk.FirstShortageOnly) {
			continue
		}
		race := t.Fleet.Race
		if studies[race] == nil {
			studies[race] = long.outline(a.world, a.world.Race(race))
		}
		if slices.ContainsFunc(studies[race].Decisions(t.Fleet.ID), reloads) {
			t.Sought, t.Remedy = true, &Remedy{LongIncrement: true}
		}
	}
}

func (t *Trouble) failsThrough(name quirk.Name) bool {
	return t.Unserved != nil && t.Unserved.Decision != nil && slices.Contains(t.Unserved.Decision.Quirks, name)
}
