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

// shipsForecastAlone bounds the work of confirming each remedy by itself: the ships of all those forecasts.
const shipsForecastAlone = 12_000

// SeekRemedies finds a remedy for each fleet that is stuck. Where they are many, it confirms them together.
func (a *Assessment) SeekRemedies(ctx context.Context, troubles []*Trouble, progress forecast.Progress) error {
	var stuck []*Trouble
	work, ships := 0, map[game.RaceID]int{}
	for _, ship := range a.world.Ships() {
		ships[ship.Race]++
	}
	a.findLocalPasses(troubles)
	for _, trouble := range troubles {
		if trouble.Judgement.Verdict.CountsAsStuck() {
			stuck, work = append(stuck, trouble), work+ships[trouble.Fleet.Race]
		}
	}
	if work > shipsForecastAlone && len(stuck) > fewFleets {
		return a.seekTogether(ctx, stuck, progress)
	}
	for i := range stuck {
		err := a.seekTogether(
			ctx,
			stuck[i:i+1],
			func(done float64) { progress((float64(i) + done) / float64(len(stuck))) },
		)
		if err != nil {
			return err
		}
	}
	return nil
}

// fewFleets are always confirmed one by one: a fleet and the one that it waits behind.
const fewFleets = 2

func (a *Assessment) seekTogether(ctx context.Context, stuck []*Trouble, progress forecast.Progress) error {
	s := a.newSearch(remedyLadder)
	for _, trouble := range stuck {
		s.addPatient(trouble.Fleet.ID)
	}
	if err := s.run(ctx, progress); err != nil {
		return err
	}
	for i, trouble := range stuck {
		trouble.Sought = true
		if p := s.patients[i]; !s.fails(p) && len(p.attempts) > 0 {
			trouble.Remedy = &Remedy{Changes: p.changes(), Together: len(stuck) > 1}
		}
	}
	return nil
}

func (a *Assessment) newSearch(ladder []proposer) *search {
	return &search{
		world: a.world, fixes: a.question.Fixes, horizon: a.Horizon, ladder: ladder,
		before: a.Judgements, latest: a.Judgements,
	}
}

// findLocalPasses marks the fleets that the forced run fails, and that recover in the forecast's long increments.
func (a *Assessment) findLocalPasses(troubles []*Trouble) {
	long := Question{Fixes: a.question.Fixes, Triggers: []ai.Trigger{{Elapsed: forecast.DefaultStep.Exact()}}}
	studies := map[game.RaceID]*Study{}
	for _, t := range troubles {
		if t.Judgement.Verdict != Recovering || !t.Judgement.Fate.Recovered || t.Unserved == nil ||
			t.Unserved.Decision == nil ||
			!slices.Contains(t.Unserved.Decision.Quirks, quirk.FirstShortageOnly) {
			continue
		}
		race := t.Fleet.Race
		if studies[race] == nil {
			studies[race] = long.outline(a.world, a.world.Race(race))
		}
		if slices.ContainsFunc(
			studies[race].Decisions(t.Fleet.ID),
			func(d *ai.Decision) bool { return d.Serves(ai.Reload) },
		) {
			t.Sought, t.Remedy = true, &Remedy{LongIncrement: true}
		}
	}
}
