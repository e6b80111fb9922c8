package store_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

func assertSameRows(t *testing.T, want, got *game.Rows) {
	t.Helper()
	assert.Empty(t, cmp.Diff(want, got, cmpopts.EquateEmpty()))
}

func TestCreateThenRead(t *testing.T) {
	for _, layout := range layouts {
		t.Run(string(layout), func(t *testing.T) {
			want := scenario.Demo().Rows
			path := filepath.Join(t.TempDir(), "game.db")
			require.NoError(t, store.Create(t.Context(), path, layout, false, want))
			save, err := store.Open(t.Context(), path, false)
			require.NoError(t, err)
			defer save.Close()
			assert.Equal(t, layout, save.Layout())

			got, warnings := read(t, path, want.Game.ID, everything)
			if layout == store.Layout25 {
				want.Game.ShowOrders, want.Game.ShowOverhauls, want.Game.ShowJumpDrives = false, false, false
			}
			want.Bonuses = want.Bonuses[len(want.Bonuses)-1:] // no rule reads the other kinds
			assertSameRows(t, want, got)
			assert.Empty(t, warnings)
		})
	}
}

func TestEveryScenarioKeySurvivesTheFile(t *testing.T) {
	text := string(contents(t, "../scenario/testdata/every-key.yaml"))
	got, _ := read(t, create(t, store.Layout3, text), 5, everything)
	assertSameRows(t, scenariotest.Rows(t, text), got)
}

func TestALaterLayoutReadsTheSameAndSaysSoOnce(t *testing.T) {
	path := create(t, store.Layout27, navy)
	want, _ := read(t, path, 1, everything)
	alter(
		t,
		path,
		"ALTER TABLE FCT_Fleet ADD Mood TEXT; ALTER TABLE FCT_MoveOrders ADD Haste INT; CREATE TABLE FCT_New (A)",
	)
	got, warnings := read(t, path, 1, everything)
	assertSameRows(t, want, got)
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "FCT_Fleet.Mood, FCT_MoveOrders.Haste")
}

func TestEachGameReadsItsOwnRowsAndEveryGamesLastIDs(t *testing.T) {
	path := create(t, store.Layout27, navy, otherNavy)
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	games, err := save.Games(t.Context())
	require.NoError(t, err)
	require.Len(t, games, 2)

	for i, text := range []string{navy, otherNavy} {
		got, err := save.Read(t.Context(), games[i].ID, everything)
		require.NoError(t, err)
		want := scenariotest.Rows(t, text)
		assert.Equal(t, want.Fleets, got.Fleets)
		assert.Equal(t, want.SubFleets, got.SubFleets)
		assert.Len(t, got.Ships, len(want.Ships))
		assert.Equal(t, game.LastIDs{Fleet: 50, SubFleet: 50, Squadron: 1, Order: 2}, got.Last)
	}
	_, err = save.Read(t.Context(), 3, everything)
	assert.ErrorContains(t, err, "holds no game 3")
}

func TestOnlyWantedPartsAreRequired(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, "DROP TABLE FCT_Commander; DROP TABLE FCT_MoveOrders; ALTER TABLE FCT_Ship DROP SyncFire")
	rows, _ := read(t, path, 1, store.Ships)
	assert.Len(t, rows.Ships, 4)
	assert.ErrorContains(t, readError(t, path), "table FCT_MoveOrders is missing")
}

func readError(t *testing.T, path string) error {
	t.Helper()
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	_, err = save.Read(t.Context(), 1, everything)
	return err
}

func TestStoredValues(t *testing.T) {
	path := create(t, store.Layout27, navy)
	// An untyped column keeps each value's storage type.
	alter(t, path, "ALTER TABLE FCT_Fleet DROP Speed; ALTER TABLE FCT_Fleet ADD Speed DEFAULT 0")
	set := func(value string) { alter(t, path, "UPDATE FCT_Fleet SET Speed = "+value+" WHERE FleetID = 2") }
	const cell = "FCT_Fleet.Speed (FleetID 2) "

	for value, want := range map[string]struct {
		speed   int
		warning string
	}{
		"7": {7, ""}, "7.0": {7, ""}, "'7'": {7, ""}, "' 7e0 '": {7, ""}, "'true'": {1, ""}, "'FALSE'": {0, ""},
		"-2147483648": {-2147483648, ""},
		"7.9":         {7, cell + "has a fraction, which was dropped"},
		"''":          {0, cell + "is empty, read as 0"},
		"NULL":        {0, cell + "is NULL, read as 0; the game may fail to load that table"},
	} {
		set(value)
		rows, warnings := read(t, path, 1, store.Ships)
		assert.EqualValues(t, want.speed, rows.Fleets[1].Speed, value)
		assert.Equal(t, want.warning, strings.Join(warnings, "\n"), value)
	}
	for value, want := range map[string]string{
		"'1234,5'":   `holds "1234,5", which is not a number`,
		"'NaN'":      "holds text that is not a number",
		"'0x10'":     "holds text that is not a number",
		"x'07'":      "holds binary data",
		"9e999":      "holds +Inf, which is out of range",
		"2147483648": "holds 2147483648, which is out of range",
	} {
		set(value)
		assert.ErrorContains(t, readError(t, path), cell+want, value)
	}
}

func TestARepeatedIDIsRefused(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, `CREATE TABLE Twice AS SELECT * FROM FCT_Ship UNION ALL SELECT * FROM FCT_Ship WHERE ShipID = 2;
		DROP TABLE FCT_Ship; ALTER TABLE Twice RENAME TO FCT_Ship`)
	assert.ErrorContains(t, readError(t, path), "FCT_Ship holds ShipID 2 more than once")
}
