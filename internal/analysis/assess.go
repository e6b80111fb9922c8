package analysis

import (
	"context"
	"iter"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// DefaultHorizon is how far the forecast behind a verdict runs, unless the user says otherwise.
const DefaultHorizon forecast.Seconds = 180 * game.Day

// Assessment is the verdicts on a world, and the start of every question about its stuck fleets.
type Assessment struct {
	Judgements Judgements
	Horizon    forecast.Seconds

	question Question
	world    *game.World
}

// Assess forecasts a copy of the world and judges its fleets.
func (q Question) Assess(
	ctx context.Context, w *game.World, horizon forecast.Seconds, progress forecast.Progress,
) (*Assessment, error) {
	judgements, err := judgeAhead(ctx, w, q.Fixes, horizon, progress)
	if err != nil {
		return nil, err
	}
	return &Assessment{Judgements: judgements, Horizon: horizon, question: q, world: w}, nil
}

// judgeAhead leaves the world as it is. A forecast that is interrupted gives no verdicts.
func judgeAhead(
	ctx context.Context, w *game.World, fixes quirk.Fixes, horizon forecast.Seconds, progress forecast.Progress,
) (Judgements, error) {
	options := forecast.Options{Duration: horizon, Step: forecast.DefaultStep, Fixes: fixes}
	result := forecast.Run(ctx, w.Clone(), options, progress)
	if err := ctx.Err(); err != nil {
		return Judgements{}, err
	}
	judgements := Judge(w, result, fixes)
	// The judgements outlive the forecast, and the routes that are left at its end can fill 100 MB.
	for _, f := range result.World.Fleets() {
		f.Orders = nil
	}
	return judgements, nil
}

// Troubles lists the races' fleets that are in trouble now, the worst first, without remedies.
func (a *Assessment) Troubles(races []*game.Race) []*Trouble {
	troubled := map[game.RaceID]bool{}
	for _, judgement := range a.Judgements.All {
		troubled[judgement.Fate.Fleet.Race] = troubled[judgement.Fate.Fleet.Race] || judgement.Now
	}
	var all []*Trouble
	for _, race := range races {
		if troubled[race.ID] {
			all = append(all, a.question.outline(a.world, race).Troubles(a.Judgements)...)
		}
	}
	for _, trouble := range all {
		// The study's own copy would keep its whole world in memory.
		trouble.Fleet = a.world.Fleet(trouble.Fleet.ID)
	}
	slices.SortStableFunc(all, worstFirst)
	return all
}

// Story is all that is known of one fleet.
type Story struct {
	Fleet  *game.Fleet
	Rating *rating.Fleet
	Needs  []ai.Step
	// Runs is empty for a player's fleet. Decisions are the fleet's own, in order.
	Runs      []*ai.Run
	Decisions []*ai.Decision
	Horizon   forecast.Seconds
	// Judgement is nil for a fleet with no trouble.
	Judgement *Judgement
	// Trouble is set if the list of troubles has the fleet, and Blocker if it waits behind one that fails.
	Trouble, Blocker *Trouble
}

// Story gathers what is known of a fleet that the study traced.
func (a *Assessment) Story(study *Study, troubles []*Trouble, f *game.Fleet) Story {
	find := func(id game.FleetID) *Trouble {
		if i := slices.IndexFunc(troubles, func(t *Trouble) bool { return t.Fleet.ID == id }); i >= 0 {
			return troubles[i]
		}
		return nil
	}
	rated := study.Rating(f.ID)
	story := Story{
		Fleet: f, Rating: rated, Needs: ai.Needs(study.Race, f, rated), Runs: study.Runs,
		Decisions: study.Decisions(f.ID), Horizon: a.Horizon, Judgement: a.Judgements.Of(f.ID), Trouble: find(f.ID),
	}
	if story.Trouble != nil && story.Trouble.Cause == ai.Queued {
		story.Blocker = find(story.Trouble.Behind())
	}
	return story
}

// mostTracedAtOnce bounds a study's memory, which follows the fleets that it traces times their race's colonies.
const mostTracedAtOnce = 40_000

// Stories tells of each of a race's fleets in turn. A large race is studied anew for each batch of its fleets.
func (a *Assessment) Stories(w *game.World, race *game.Race, troubles []*Trouble) iter.Seq[Story] {
	return func(yield func(Story) bool) {
		batchSize := max(mostTracedAtOnce/(len(w.ColoniesOf(race.ID))+1), 1)
		for batch := range slices.Chunk(w.FleetsOf(race.ID), batchSize) {
			inBatch := map[game.FleetID]bool{}
			for _, f := range batch {
				inBatch[f.ID] = true
			}
			study := a.question.Study(w, race, func(f *game.Fleet) bool { return inBatch[f.ID] })
			for _, f := range batch {
				if !yield(a.Story(study, troubles, f)) {
					return
				}
			}
		}
	}
}
