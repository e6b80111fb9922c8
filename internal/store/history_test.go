package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

func historyTexts(t *testing.T, path string, query store.HistoryQuery) []string {
	t.Helper()
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	entries, err := save.History(t.Context(), query)
	require.NoError(t, err)
	var texts []string
	for _, entry := range entries {
		texts = append(texts, entry.Text)
	}
	return texts
}

func TestHistoryGivesEachFleetsLatestEntriesOldestFirst(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, `INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime, Description) VALUES
		(1, 1, 300, 'newest'), (1, 1, 100, 'one too many'), (1, 1, 200, 'newer'),
		(1, 2, 99, 'too early'), (1, 2, 100, 'just in time'), (1, 3, 300, 'not asked for'), (2, 1, 400, 'other game')`)
	query := store.HistoryQuery{Game: 1, Fleets: []game.FleetID{1, 2}, Since: game.Seconds(game.N(100)), Latest: 2}
	assert.Equal(t, []string{"newer", "newest", "just in time"}, historyTexts(t, path, query))

	alter(t, path, "ALTER TABLE FCT_FleetHistory RENAME Description TO Renamed")
	assert.Empty(t, historyTexts(t, path, query))
}
