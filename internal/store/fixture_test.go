package store_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

const everything = store.Ships | store.Planning | store.Overview | store.Movement

var layouts = []store.Layout{store.Layout25, store.Layout26, store.Layout27, store.Layout3}

const navy = `
	races: [{name: Humans, player: true}]
	classes: [{name: Ark, hangar: 40, loadout: {Lance: 5}}]
	missiles: [Lance]
	colonies: [{name: Earth, yards: [naval]}]
	fleets:
	  - name: Main
	    standing: [4]
	    orders: [{colony: Earth}]
	    ships: [{name: Flag, class: Ark, captain: Skipper, troops: 500, damage: {engine: 1, armour: 5}}]
	    squadrons: [{name: Red, carrier: Flag, ships: [Wasp]}]
	    sub_fleets: [{name: Core, ships: [Guard]}]
	  - {name: Picket, standing: [4, 5], conditional: [{if: 2, then: 33}], orders: [{fleet: Main}], ships: [Eye]}`

// otherNavy is a second game, whose IDs are above the first's.
const otherNavy = `
	game: {id: 2, name: Other}
	races: [{id: 50, name: Others}]
	systems: [{id: 50, name: Far}]
	commands: [{id: 50, name: Top}]
	fleets: [{id: 50, name: Theirs, standing: [4], sub_fleets: [{id: 50, name: Part}]}]`

func create(t *testing.T, layout store.Layout, scenarios ...string) string {
	t.Helper()
	var games []*game.Rows
	for i, text := range scenarios {
		games = append(games, scenariotest.Rows(t, text))
		if i > 0 {
			games[i].Ranks = nil // a scenario cannot choose their IDs
		}
	}
	path := filepath.Join(t.TempDir(), "game.db")
	require.NoError(t, store.Create(t.Context(), path, layout, false, games...))
	return path
}

// connect opens the file as another program would.
func connect(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(0)")
	require.NoError(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

func alter(t *testing.T, path, script string) {
	t.Helper()
	db := connect(t, path)
	defer db.Close()
	_, err := db.Exec(script)
	require.NoError(t, err)
}

func ask(t *testing.T, path, query string) (answer string) {
	t.Helper()
	db := connect(t, path)
	defer db.Close()
	require.NoError(t, db.QueryRow(query).Scan(&answer), query)
	return answer
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func read(t *testing.T, path string, id game.GameID, parts store.Parts) (*game.Rows, []string) {
	t.Helper()
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	rows, err := save.Read(t.Context(), id, parts)
	require.NoError(t, err)
	return rows, save.Warnings()
}

// write loads game 1, changes it and saves it.
func write(t *testing.T, path string, opts store.WriteOptions, change func(*game.World)) (store.Receipt, error) {
	t.Helper()
	save, err := store.Open(t.Context(), path, true)
	require.NoError(t, err)
	defer save.Close()
	rows, err := save.Read(t.Context(), 1, everything)
	require.NoError(t, err)
	w := game.Load(rows)
	before := w.Rows()
	change(w)
	return save.Write(t.Context(), before, w.Rows(), opts)
}

// differences writes in place, and lists every difference that it made to the file.
func differences(t *testing.T, path string, change func(*game.World)) (lines, notes []string) {
	t.Helper()
	receipt, err := write(t, path, store.WriteOptions{}, change)
	require.NoError(t, err)
	require.True(t, receipt.Written)
	lines, err = store.Compare(t.Context(), receipt.Backup, path)
	require.NoError(t, err)
	for _, note := range receipt.Notes {
		notes = append(notes, note.Text)
	}
	return lines, notes
}

func speedUp(w *game.World) { w.Fleet(1).Speed++ }

func addFleet(w *game.World) { w.AddFleet(game.FleetRow{Race: 1, Name: "New"}) }
