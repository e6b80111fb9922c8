package store_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

func TestCompareFindsEveryKindOfChange(t *testing.T) {
	rows := scenariotest.Rows(t, `fleets: [A, B]`)
	save := func(change string) string {
		path := filepath.Join(t.TempDir(), "game.db")
		require.NoError(t, store.Create(t.Context(), path, store.Layout27, false, rows))
		db, err := sql.Open("sqlite", path)
		require.NoError(t, err)
		defer db.Close()
		_, err = db.Exec(`CREATE TABLE Notes (Page, Text); INSERT INTO Notes VALUES (1, 1), (2, NULL), (2, NULL);` +
			change)
		require.NoError(t, err)
		return path
	}
	before := save("")
	for change, want := range map[string][]string{
		"": nil,
		"UPDATE FCT_Fleet SET FleetName = 'C', Speed = 5 WHERE FleetID = 2": {"FCT_Fleet: changed FleetID=2: " +
			"FleetName 'B' -> 'C', Speed 1 -> 5"},
		"UPDATE Notes SET Text = '1' WHERE Page = 1": {"Notes: changed Page=1: Text 1 -> '1'"},
		"UPDATE Notes SET Text = 1.0 WHERE Page = 1": {"Notes: changed Page=1: Text 1 -> 1.0"},
		"DELETE FROM Notes WHERE rowid = 3":          {"Notes: removed Page=2"},
		"INSERT INTO Notes VALUES (3, 0), (4, NULL)": {"Notes: added Page=3",
			"Notes: added Page=4 Text=NULL"},
		"UPDATE Notes SET rowid = 9 WHERE Page = 1": {"Notes: the order of the rows changed"},
		"DROP TABLE Notes":                          {"sqlite_schema: removed name='Notes'"},
		"CREATE VIEW Mine AS SELECT 1": {"sqlite_schema: added name='Mine' type='view' sql='CREATE VIEW Mine AS " +
			"SELECT 1'"},
	} {
		got, err := store.Compare(t.Context(), before, save(change))
		require.NoError(t, err)
		assert.Equal(t, want, got, change)
	}
	_, err := store.Compare(t.Context(), before, filepath.Join(t.TempDir(), "gone.db"))
	assert.ErrorContains(t, err, "gone.db: no such file")
}
