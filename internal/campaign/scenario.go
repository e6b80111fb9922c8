package campaign

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/extract"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

const demoIncrement = 5 * game.Day

// Demo runs the planner on the built-in campaign, before an increment of five days. It needs no file.
func (c *Campaign) Demo(ctx context.Context) (RunResult, error) {
	demo := scenario.Demo()
	s := c.newSession(game.Load(demo.Rows), store.Layout(demo.Layout))
	triggers := ai.Increment(s.world.Game, game.Seconds(game.N(demoIncrement)))
	result := s.runResult(ai.NewPlanner(s.world, s.fixes).RunAll(ai.NPRs(s.world), triggers...))
	result.Saved.Changed = true
	return result, ctx.Err()
}

// BuildRequest asks for a new save.
type BuildRequest struct {
	// Scenario is the path of a scenario file. With none, the save holds the built-in campaign.
	Scenario string
	Out      NewFile
	// IgnoreRunningGame lets Out be the running game's own file.
	IgnoreRunningGame bool
	// Label is the cause that the list of backups shows, if Out replaces a save.
	Label string
}

// BuildResult describes the new save.
type BuildResult struct {
	Scope Scope
	Path  string
}

// Build makes a save from a scenario.
func (c *Campaign) Build(ctx context.Context, request BuildRequest) (BuildResult, error) {
	if err := request.Out.checkIsNot(request.Scenario); err != nil {
		return BuildResult{}, err
	}
	built, err := readScenario(request.Scenario)
	if err != nil {
		return BuildResult{}, fault.Wrap(fault.BadFile, fmt.Errorf("%s: %w", request.Scenario, err))
	}
	layout := store.Layout(built.Layout)
	outcome, err := store.Build(ctx, request.Out.Path, layout, savefile.Options{
		Overwrite:         request.Out.Overwrite,
		IgnoreRunningGame: request.IgnoreRunningGame,
		Label:             request.Label,
	}, built.Rows)
	if err != nil {
		return BuildResult{}, err
	}
	c.noteWrite()
	c.announceOutcome(request.Out.Path, outcome)
	return BuildResult{Scope: c.newSession(game.Load(built.Rows), layout).scope(), Path: request.Out.Path}, nil
}

func readScenario(path string) (*scenario.Scenario, error) {
	if path == "" {
		return scenario.Demo(), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the file
	}
	defer file.Close()
	return scenario.Read(file)
}

// ExtractRequest asks for the part of the campaign that decides one fleet's fate.
type ExtractRequest struct {
	Fleet string
	// ReplaceNames names everything by its kind and ID.
	ReplaceNames bool
	Out          NewFile
}

// ExtractResult describes the new scenario.
type ExtractResult struct {
	Scope         Scope
	Fleet         *game.Fleet
	Path          string
	Rows          *game.Rows
	NamesReplaced bool
}

// Extract writes a small scenario in which a fleet gets the same ratings and decisions.
func (c *Campaign) Extract(ctx context.Context, request ExtractRequest) (ExtractResult, error) {
	if err := request.Out.checkIsNot(c.options.Save); err != nil {
		return ExtractResult{}, err
	}
	s, err := c.load(ctx, store.Planner)
	if err != nil {
		return ExtractResult{}, err
	}
	scope := s.scope()
	fleet, err := scope.finder().Fleet(request.Fleet)
	if err != nil {
		return ExtractResult{}, err
	}
	options := extract.Options{Layout: scope.Layout, Anonymous: request.ReplaceNames, Fixes: scope.Fixes}
	cut, err := extract.Fleet(scope.World, fleet, options)
	if err != nil {
		return ExtractResult{}, err
	}
	if err := savefile.WriteText(request.Out.Path, request.Out.Overwrite, cut.Text); err != nil {
		return ExtractResult{}, err
	}
	return ExtractResult{
		Scope:         scope,
		Fleet:         fleet,
		Path:          request.Out.Path,
		Rows:          cut.Rows,
		NamesReplaced: request.ReplaceNames,
	}, nil
}
