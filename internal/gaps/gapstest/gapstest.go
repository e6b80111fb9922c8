// Package gapstest lists gaps for tests, such as those that assert that a write left no new one:
//
//	assert.Subset(t, gapsBefore, gapstest.InSave(t, path))
package gapstest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/raw"
	"github.com/aurorasim/aurorasim/internal/store"
)

// InSave lists the gaps of the game last viewed, with a line for each object: "untidy speed-one fleet:4".
func InSave(t testing.TB, path string) []string {
	t.Helper()
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	return in(t, Read(t, save))
}

// InRows is InSave for a game in memory.
func InRows(t testing.TB, rows *game.Rows) []string {
	t.Helper()
	return in(t, Raw(rows))
}

// Read reads the tables of the game last viewed.
func Read(t testing.TB, save *store.Save) *raw.Game {
	t.Helper()
	games, err := save.RawGames(t.Context())
	require.NoError(t, err)
	chosen, err := lookup.Game(games, "")
	require.NoError(t, err)
	tables, err := save.ReadRaw(t.Context(), chosen, gaps.Wanted())
	require.NoError(t, err)
	return tables
}

// Raw shows a game in memory as tables.
func Raw(rows *game.Rows) *raw.Game {
	tables := store.RawOf(store.Layout27, store.Ships|store.Planning|store.Overview|store.Movement, rows)
	// A repair numbers its new fleets from here, as it does from the highest ID in a file.
	tables.Tables["FCT_Fleet"].HighestID = int64(rows.Last.Fleet)
	return tables
}

func in(t testing.TB, tables *raw.Game) []string {
	t.Helper()
	found, err := gaps.Find(t.Context(), tables)
	require.NoError(t, err)
	return Lines(found.Gaps)
}

// Lines gives a line for each object of each gap.
func Lines(found []gaps.Gap) []string {
	lines := []string{}
	for _, gap := range found {
		for _, object := range gap.Objects {
			lines = append(lines, fmt.Sprintf("%s %s %s:%d", gap.Severity, gap.Kind, object.Kind, object.ID))
		}
	}
	return lines
}
