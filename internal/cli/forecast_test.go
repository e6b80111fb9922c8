package cli

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/forecast"
)

func TestForecastNeverWritesInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, exitDone, "demo --out game.db")
	before, err := os.ReadFile("game.db")
	require.NoError(t, err)

	assert.Contains(
		t,
		expect(t, exitDone, "forecast --save game.db --days 30"),
		"no combat, detection, production or orbital motion",
	)
	assert.Contains(
		t,
		expect(t, exitDone, "forecast --save game.db --days 30 --out later.db"),
		"no substitute for playing the increments",
	)
	expect(t, exitDone, "check --save later.db --race 2")
	assert.Contains(t, expect(t, exitError, "forecast --days 30 --out ./game.db --overwrite"), "the save itself")
	assert.Contains(t, expect(t, exitError, "forecast --days 30 --out later.db"), "already exists")
	assert.Contains(t, expect(t, exitError, "forecast --days 30 --out new.db --compare"), "no one final state")

	after, err := os.ReadFile("game.db")
	require.NoError(t, err)
	assert.Equal(t, before, after)
	assert.NoDirExists(t, "game.db.backups")
}

func TestForecastRefusesASpanBeforeItLooksForASave(t *testing.T) {
	t.Chdir(t.TempDir())
	const accepted = "no AuroraDB.db or game.db"
	for span, want := range map[string]string{
		"":                        "--days",
		"--days soon":             "20 years",
		"--days -1":               "20 years",
		"--days 0":                "20 years",
		"--days 1e30":             "20 years",
		"--days 7299":             accepted,
		"--days 20y":              accepted,
		"--days 7301":             "20 years",
		"--days 1m --step 4":      "shortest increment is 5 seconds",
		"--days 1m --step 5":      accepted,
		"--days 9999h --step 1h":  accepted,
		"--days 10000h --step 1h": accepted,
		"--days 10001h --step 1h": "10000 increments",
	} {
		assert.Contains(t, expect(t, exitError, "forecast "+span), want, span)
	}
}

func TestForecastComparesWithTheSameRunsAsAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, exitDone, "demo --out game.db")
	type outlook struct {
		Summary, Fleets json.RawMessage
		Fixed           *outlook
		Elapsed         forecast.Seconds `json:"elapsed_seconds"`
	}
	run := func(flags string) (o outlook) {
		require.NoError(t, json.Unmarshal([]byte(expect(t, exitDone, "forecast --days 60 --format json "+flags)), &o))
		return o
	}
	asGame, fixed, both := run(""), run("--fix one-refuel-attempt"), run("--compare --fix one-refuel-attempt")
	assert.EqualValues(t, 60*86_400, both.Elapsed)
	assert.JSONEq(t, string(asGame.Fleets), string(both.Fleets))
	assert.JSONEq(t, string(fixed.Fleets), string(both.Fixed.Fleets))
	assert.NotEqual(t, string(asGame.Summary), string(fixed.Summary))
	assert.Equal(t, asGame, run("--tick"), "skipping idle time changes nothing")
}

func TestAChaseGoesOnInTheSaveThatAForecastWrites(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "chase.yaml", `
races: [Wolves, Deer]
systems: [{name: Plain, bodies: [{name: Edge, at: [9e10, 5e6]}]}]
classes: [{name: Wolf, race: Wolves, fuel: 5e6}, {name: Doe, race: Deer, fuel: 5e6}]
fleets:
- name: Pack
  at: [1e6, 5e6]
  ships: [{class: Wolf}]
  orders: [{action: follow, destination_type: 6, destination: 8}]
- {name: Herd, race: Deer, at: [3e6, 5e6], ships: [{name: Fawn, class: Doe}], orders: [{body: Edge}]}
contacts: [{id: 7, race: Wolves, ship: Fawn}, {id: 8, race: Wolves, ship: Fawn}]`)
	expect(t, exitDone, "scenario build chase.yaml --out chase.db")
	expect(t, exitDone, "forecast --days 10 --save chase.db --out later.db")

	expect(t, exitDone, "check --save later.db")
	assert.Contains(t, expect(t, exitDone, "explain --fleet Pack --save later.db --format json"), `"chasing"`)
	var seen string
	require.NoError(t, editSave(t, "later.db", "SELECT 1").QueryRow(
		"SELECT group_concat(UniqueID) FROM FCT_Contacts, FCT_Game WHERE LastUpdate = GameTime").Scan(&seen))
	assert.Equal(t, "8", seen, "a contact that no order names grows old")
}
