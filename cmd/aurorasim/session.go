package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

// savePath picks the save by flag, environment or the usual names, in that order.
func (a *app) savePath() (string, error) {
	if path := cmp.Or(a.save, os.Getenv("AURORASIM_SAVE")); path != "" {
		return path, nil
	}
	present := lo.Filter([]string{"AuroraDB.db", "game.db"}, func(name string, _ int) bool {
		_, err := os.Stat(name)
		return err == nil
	})
	switch len(present) {
	case 0:
		return "", errors.New("no AuroraDB.db or game.db in this folder: name the save with --save, or make one with aurorasim demo --out game.db")
	case 1:
		return present[0], nil
	default:
		return "", errors.New("both AuroraDB.db and game.db are in this folder: choose one with --save")
	}
}

// load reads the chosen game for a command that never writes.
func (a *app) load(ctx context.Context, parts store.Parts) (report.Scope, error) {
	path, err := a.savePath()
	if err != nil {
		return report.Scope{}, err
	}
	return a.loadFile(ctx, path, parts)
}

// loadFile is load for a save that is named some other way.
func (a *app) loadFile(ctx context.Context, path string, parts store.Parts) (report.Scope, error) {
	save, err := store.Open(ctx, path, false)
	if err != nil {
		return report.Scope{}, err
	}
	defer save.Close()
	return a.read(ctx, save, parts)
}

func (a *app) read(ctx context.Context, save *store.Save, parts store.Parts) (report.Scope, error) {
	games, err := save.Games(ctx)
	if err != nil {
		return report.Scope{}, err
	}
	chosen, err := lookup.Game(games, a.game)
	if err != nil {
		return report.Scope{}, err
	}
	rows, err := save.Read(ctx, chosen.ID, parts)
	if err != nil {
		return report.Scope{}, err
	}
	for _, warning := range lo.Without(save.Warnings(), a.warned...) {
		a.warn("%s", warning)
	}
	a.warned = save.Warnings()
	s := a.scope(game.Load(rows))
	s.Games = games
	return s, nil
}

// scope puts a world under the global flags.
func (a *app) scope(w *game.World) report.Scope {
	return report.Scope{World: w, Finder: lookup.New(w, a.noSpoilers), Fixes: a.fixes()}
}

// chooseRaces returns the race that --race names, or else the visible ones that pass the test.
func chooseRaces(s report.Scope, ref string, byDefault func(*game.Race) bool) ([]*game.Race, error) {
	if ref == "" {
		return lo.Filter(s.Races(), func(r *game.Race, _ int) bool { return byDefault(r) }), nil
	}
	race, err := s.Race(ref)
	return []*game.Race{race}, err
}

func isNPR(r *game.Race) bool { return r.NPR }

func isPlayer(r *game.Race) bool { return !r.NPR }

func anyRace(*game.Race) bool { return true }
