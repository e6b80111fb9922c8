package store_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

func TestAWriteKeepsEveryOtherValueTypeAndRow(t *testing.T) {
	for _, layout := range layouts {
		t.Run(string(layout), func(t *testing.T) {
			path := create(t, layout, navy, otherNavy)
			alter(t, path, `
				ALTER TABLE FCT_Fleet ADD Seen DATETIME; ALTER TABLE FCT_Fleet ADD "Odd ""one""";
				ALTER TABLE FCT_Fleet ADD Twice AS (FleetID * 2);
				UPDATE FCT_Fleet SET Seen = '2025-01-02', AvoidDanger = 'FALSE', CycleMoves = NULL, Xcor = 0.1 + 0.2,
					"Odd ""one""" = CASE FleetID WHEN 1 THEN x'' WHEN 2 THEN 1.0 ELSE '1' END;
				UPDATE FCT_Fleet SET FleetName = CAST(x'ff41' AS TEXT), AnchorFleetID = 99 WHERE FleetID = 1;
				UPDATE FCT_Fleet SET rowid = 90 WHERE FleetID = 1;
				UPDATE FCT_MoveOrders SET MoveActionID = 9999;
				UPDATE FCT_Ship SET SubFleetID = 77 WHERE ShipName = 'Eye'`)
			const order = "SELECT group_concat(rowid || ':' || FleetID ORDER BY rowid) FROM FCT_Fleet"
			before := ask(t, path, order)
			lines, notes := differences(t, path, func(w *game.World) {
				w.Fleet(1).Redeploying = true
				w.Fleet(2).Orders[0].Description = "Follow"
				w.Ship(4).Fuel = game.Litres(game.Percent(50))
			})
			assert.Equal(t, []string{
				"FCT_Fleet: changed FleetID=1: RedeployOrderGiven 0 -> 1",
				"FCT_MoveOrders: changed MoveOrderID=2: Description 'FLT: Main: Move to Location' -> 'Follow'",
				"FCT_Ship: changed ShipID=4: Fuel 100000.0 -> 0.5",
			}, lines)
			assert.Empty(t, notes)
			assert.Equal(t, before, ask(t, path, order))
		})
	}
}

func TestNewRowsHoldNoNull(t *testing.T) {
	tables := []string{"FCT_Fleet", "FCT_SubFleets", "FCT_Squadron", "FCT_MoveOrders"}
	for _, layout := range layouts {
		t.Run(string(layout), func(t *testing.T) {
			path := create(t, layout, navy, otherNavy)
			for _, table := range tables {
				alter(t, path, strings.ReplaceAll(`ALTER TABLE @ ADD Count INT; ALTER TABLE @ ADD Note VARCHAR(9);
					ALTER TABLE @ ADD Void REAL DEFAULT NULL; ALTER TABLE @ ADD Preset INT DEFAULT 7`, "@", table))
			}
			lines, _ := differences(t, path, func(w *game.World) {
				f := w.AddFleet(game.FleetRow{Race: 1, Name: "New"})
				f.Standing = []game.StandingOrder{{Fleet: f.ID, Priority: 1, Order: 5}}
				f.Orders = []game.Order{{ID: 3, Race: 1, Fleet: f.ID, Sequence: 1, Action: 2}}
				w.AddSubFleet(game.SubFleet{Race: 1, Name: "Wing", Fleet: f.ID})
				w.AddSquadron("Gold", 1)
			})
			for _, line := range lines {
				assert.Contains(t, line, ": added ")
				assert.NotContains(t, line, "NULL")
			}
			for _, table := range tables {
				assert.Equal(t, "0 '' 0.0 7 1", ask(
					t,
					path,
					"SELECT concat_ws(' ', quote(Count), quote(Note), quote(Void), Preset, GameID) FROM "+table+
						" ORDER BY rowid DESC",
				), table)
			}
			rows, warnings := read(t, path, 1, everything)
			assert.Len(t, warnings, 1, "only the unknown columns")
			assert.Equal(
				t,
				game.LastIDs{Fleet: 51, SubFleet: 51, Squadron: 2, Order: 3},
				rows.Last,
				"new IDs pass every game's",
			)
			assert.Contains(t, rows.StandingOrders, game.StandingOrder{Fleet: 51, Priority: 1, Order: 5})
		})
	}
}

func TestHistoryAndLogRowsJoinTheLatestIncrement(t *testing.T) {
	path := create(t, store.Layout27, navy, otherNavy)
	alter(t, path, "INSERT INTO FCT_Increments (IncrementID, GameID) VALUES (8, 1), (9, 2)")
	save, err := store.Open(t.Context(), path, true)
	require.NoError(t, err)
	defer save.Close()
	before, err := save.Read(t.Context(), 1, everything)
	require.NoError(t, err)
	after := *before
	after.History = []game.HistoryEntry{{Fleet: 1, Text: "Made"}}
	after.Log = []game.LogEntry{{Race: 1, Type: 140, Text: "Told"}}
	receipt, err := save.Write(t.Context(), before, &after, store.WriteOptions{})
	require.NoError(t, err)
	lines, err := store.Compare(t.Context(), receipt.Backup, path)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"FCT_FleetHistory: added FleetID=1 Description='Made' GameID=1",
		"FCT_GameLog: added RaceID=1 EventType=140 MessageText='Told' GameID=1 IDType=10 IncrementID=8",
	}, lines)
}

func TestWhatCannotBeSavedIsRefusedBeforeTheBackup(t *testing.T) {
	for want, c := range map[string]struct {
		layout store.Layout
		script string
		change func(*game.World)
	}{
		"FCT_Fleet.Xcor (FleetID 1) holds NaN": {store.Layout27, "", func(w *game.World) {
			w.Fleet(1).Position.X = game.Km(math.NaN())
		}},
		"longer than the limit": {store.Layout27, "", func(w *game.World) {
			w.Fleet(1).Name = strings.Repeat("x", store.MaxText+1)
		}},
		"has no column FCT_Fleet.AutoLP": {store.Layout26, "", func(w *game.World) {
			w.Fleet(1).Hops = game.ManualHops
		}},
		"at most 2 standing": {store.Layout25, "", func(w *game.World) {
			w.Fleet(2).Standing = append(w.Fleet(2).Standing, game.StandingOrder{Fleet: 2, Priority: 3, Order: 6})
		}},
		"no FleetID left": {store.Layout27, "INSERT INTO FCT_Fleet (FleetID, GameID) VALUES (2147483647, 9)",
			addFleet},
		"FCT_Fleet has a trigger": {store.Layout27,
			"CREATE TRIGGER t AFTER DELETE ON fct_fleet BEGIN DELETE FROM FCT_Ship; END", speedUp},
	} {
		path := create(t, c.layout, navy)
		alter(t, path, c.script)
		before := contents(t, path)
		for _, opts := range []store.WriteOptions{{}, {DryRun: true}, {Out: path + ".out"}} {
			_, err := write(t, path, opts, c.change)
			assert.ErrorContains(t, err, want)
			assertAlone(t, path, before)
		}
	}
}

// assertAlone checks that the save is as it was, with nothing beside it.
func assertAlone(t *testing.T, path string, before []byte) {
	t.Helper()
	assert.True(t, string(before) == string(contents(t, path)), "the save changed")
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestAWriteThatFailsHalfWayLeavesNothing(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, "CREATE UNIQUE INDEX names ON FCT_Squadron (SquadronName)")
	before := contents(t, path)
	_, err := write(t, path, store.WriteOptions{}, func(w *game.World) {
		speedUp(w)
		w.AddSquadron("Red", 1)
	})
	assert.ErrorContains(t, err, "writing FCT_Squadron")
	assertAlone(t, path, before)
}

func TestNoChangeAndDryRunsWriteNothing(t *testing.T) {
	path := create(t, store.Layout27, navy)
	before := contents(t, path)
	receipt, err := write(t, path, store.WriteOptions{}, func(*game.World) {})
	require.NoError(t, err)
	assert.Equal(t, store.Receipt{Path: path}, receipt)
	receipt, err = write(t, path, store.WriteOptions{DryRun: true}, speedUp)
	require.NoError(t, err)
	assert.Equal(t, store.Receipt{Path: path, Changed: true}, receipt)
	assertAlone(t, path, before)
}

func TestOutHoldsWhatAWriteInPlaceWould(t *testing.T) {
	path, out := create(t, store.Layout27, navy), filepath.Join(t.TempDir(), "out.db")
	before := contents(t, path)
	_, err := write(t, path, store.WriteOptions{Out: out}, addFleet)
	require.NoError(t, err)
	_, err = write(t, path, store.WriteOptions{Out: out}, speedUp)
	require.ErrorContains(t, err, "already exists")
	assertAlone(t, path, before)

	differences(t, path, addFleet)
	lines, err := store.Compare(t.Context(), path, out)
	require.NoError(t, err)
	assert.Empty(t, lines)
}

func TestAChangeBetweenLoadAndWriteIsRefused(t *testing.T) {
	for _, journal := range []string{"DELETE", "WAL"} {
		for name, meddle := range map[string]func(path string){
			"commit": func(path string) { alter(t, path, "UPDATE FCT_Ship SET Fuel = 1") },
			"rename": func(path string) {
				if os.Rename(create(t, store.Layout27, navy), path) != nil {
					alter(t, path, "UPDATE FCT_Ship SET Fuel = 1") // Windows replaces no open file
				}
			},
		} {
			for _, opts := range []store.WriteOptions{{}, {Out: filepath.Join(t.TempDir(), "out.db")}} {
				path := create(t, store.Layout27, navy)
				alter(t, path, "PRAGMA journal_mode = "+journal)
				_, err := write(t, path, opts, func(w *game.World) {
					addFleet(w)
					meddle(path)
				})
				assert.ErrorContains(t, err, "changed by another program", "%s %s", journal, name)
				assert.Equal(t, "2", ask(t, path, "SELECT count(*) FROM FCT_Fleet"))
				assert.NoFileExists(t, opts.Out)
			}
		}
	}
}

func TestManyNewRowsAreAllWrittenAndClearTheirDeadLinks(t *testing.T) {
	// Rows go in batches of 32, and a list of over 100 IDs is searched in another way.
	for _, count := range []int{31, 32, 33, 100, 101} {
		path := create(t, store.Layout27, navy)
		last := ask(t, path, "SELECT max(FleetID) FROM FCT_Fleet")
		alter(
			t,
			path,
			fmt.Sprintf(`ALTER TABLE FCT_Fleet DROP AnchorFleetID; ALTER TABLE FCT_Fleet ADD AnchorFleetID TEXT;
			UPDATE FCT_Fleet SET AnchorFleetID = iif(FleetID = 1, %s + %d, 0)`, last, count),
		)
		_, err := write(t, path, store.WriteOptions{}, func(w *game.World) {
			for i := range count {
				w.AddFleet(game.FleetRow{Race: 1, Name: fmt.Sprint(i + 1)})
			}
		})
		require.NoError(t, err)
		assert.Equal(
			t,
			fmt.Sprint(count),
			ask(t, path, "SELECT count(*) FROM FCT_Fleet WHERE FleetName + "+last+" = FleetID"+
				" AND FleetID > "+last),
		)
		assert.Equal(t, "0", ask(t, path, "SELECT AnchorFleetID FROM FCT_Fleet WHERE FleetID = 1"))
	}
}

func TestAVetoStopsEveryKindOfWrite(t *testing.T) {
	path := create(t, store.Layout27, navy)
	before := contents(t, path)
	for _, options := range []store.WriteOptions{{}, {NoBackup: true}, {DryRun: true}, {Out: path + ".copy"}} {
		options.Veto = func() error { return errors.New("vetoed") }
		_, err := write(t, path, options, speedUp)
		require.ErrorContains(t, err, "vetoed")
		assertAlone(t, path, before)
	}
}
