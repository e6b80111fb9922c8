package campaign

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

// DiffRequest names a later save to compare the campaign with.
type DiffRequest struct {
	Later string
	Race  string
}

// DiffResult is what differs between the two saves.
type DiffResult struct {
	Before, After Scope
	Changes       []analysis.Change
	HiddenChanges int
}

// Diff compares ratings, orders, flags and organisation.
func (c *Campaign) Diff(ctx context.Context, request DiffRequest) (DiffResult, error) {
	before, after, err := c.loadPair(ctx, request.Later)
	if err != nil {
		return DiffResult{}, err
	}
	changes := analysis.Diff(before.world, after.world, before.fixes)
	if request.Race != "" {
		race, err := after.finder.Race(request.Race)
		if err != nil {
			race, err = before.finder.Race(request.Race)
		}
		if err != nil {
			return DiffResult{}, err
		}
		changes = filter(changes, func(change analysis.Change) bool { return change.Race == race.ID })
	}
	// In two unrelated saves, one ID can be a player's race and an NPR.
	visible := filter(changes, func(change analysis.Change) bool {
		return (change.Aspect == analysis.Made || before.finder.Visible(change.Race)) &&
			(change.Aspect == analysis.Removed || after.finder.Visible(change.Race))
	})
	result := DiffResult{
		Before:        before.scope(),
		After:         after.scope(),
		Changes:       visible,
		HiddenChanges: len(changes) - len(visible),
	}
	result.Before.noteRules()
	return result, ctx.Err()
}

// loadPair takes the same game from both saves, though another may have been viewed in between.
func (c *Campaign) loadPair(ctx context.Context, laterSave string) (before, after *session, err error) {
	// What is odd about one save is mostly odd about both, and is told once.
	var told []Notice
	options := c.options
	options.Notify = func(notice Notice) {
		if !slices.Contains(told, notice) {
			told = append(told, notice)
			c.notify(notice.Level, "%s", notice.Text)
		}
	}
	if before, err = New(options).load(ctx, store.Planner); err != nil {
		return nil, nil, err
	}
	options.Save, options.Game = laterSave, strconv.FormatInt(int64(before.world.Game.ID), 10)
	if after, err = New(options).load(ctx, store.Planner); err != nil {
		return nil, nil, fmt.Errorf("the second save: %w", err)
	}
	return before, after, nil
}

// PredictRequest names the save from one increment later.
type PredictRequest struct {
	Later string
	Race  string
	// Planning defaults to the increment between the two clocks, or to the forced run if there is none.
	Planning Planning
}

// PredictResult sets our planner's orders beside the game's.
type PredictResult struct {
	Before, After Scope
	Triggers      []ai.Trigger
	Predictions   []analysis.Prediction
	// The counts include the fleets that are hidden.
	Agrees, Differs, Undecided int
}

// Predict plans on the campaign, and checks the orders against a later save.
func (c *Campaign) Predict(ctx context.Context, request PredictRequest) (PredictResult, error) {
	before, after, err := c.loadPair(ctx, request.Later)
	if err != nil {
		return PredictResult{}, err
	}
	start, end := before.world.Game.Time, after.world.Game.Time
	if end.Below(start) {
		return PredictResult{}, fault.New(fault.BadRequest,
			"the second save is the earlier one: name the save from before the increment first")
	}
	planning := request.Planning
	if planning.Seconds == "" && !planning.Forced && end.Above(start) {
		planning.Seconds = end.Sub(start).Ceil().String()
	}
	question, err := before.question(planning, nil)
	if err != nil {
		return PredictResult{}, err
	}
	races, err := before.plannedRaces(request.Race)
	if err != nil {
		return PredictResult{}, err
	}
	predictions := question.Predict(before.world, after.world, races)
	result := PredictResult{Before: before.scope(), After: after.scope(), Triggers: question.Triggers}
	for _, prediction := range predictions {
		switch prediction.Verdict {
		case analysis.Agrees:
			result.Agrees++
		case analysis.Differs:
			result.Differs++
		default:
			result.Undecided++
		}
	}
	result.Predictions, _ = splitVisible(before, predictions, func(p analysis.Prediction) game.RaceID {
		return p.Fleet.Race
	})
	result.Before.noteRules()
	for _, prediction := range result.Predictions {
		result.Before.noteDecisions(prediction.Decisions)
	}
	return result, ctx.Err()
}
