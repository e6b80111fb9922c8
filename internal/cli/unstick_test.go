package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type unstuck struct {
	Written bool
	Before  int `json:"stuck_before"`
	After   int `json:"stuck_after"`
	Cures   []unstuckFleet
	Left    []unstuckFleet
}

type unstuckFleet struct {
	FleetID              int `json:"fleet_id"`
	Kind, Verdict, Cause string
	Lasting              bool
}

func TestUnstickPreviewsWritesOnceAndIsUndone(t *testing.T) {
	inDemoFolder(t)
	original := fileText(t, "game.db")
	assert.Contains(t, expect(t, exitError, "unstick"), "--save", "a write in place needs the save typed out")
	preview := askForJSON[unstuck](t, "unstick --dry-run")
	require.Equal(t, original, fileText(t, "game.db"))

	done := askForJSON[unstuck](t, "unstick --save game.db")
	assert.True(t, done.Written)
	assert.Equal(t, preview.Cures, done.Cures)
	assert.Zero(t, askForJSON[judgedFleets](t, "stuck").Stuck)
	assert.False(t, askForJSON[unstuck](t, "unstick --save game.db").Written)

	expect(t, exitDone, "undo --save game.db")
	assert.Equal(t, done.Before, askForJSON[judgedFleets](t, "stuck").Stuck)
}

func TestUnstickCountsOnlyTheChosenFleets(t *testing.T) {
	inDemoFolder(t)
	buildGame(t, `
		races: [Cats, Mice]
		systems: [{name: Home, bodies: [{name: Hole, at: [9e11, 1]}]}]
		fleets:
		- {at: [1e6, 1], orders: [{action: Follow, destination_type: 6, destination: 7}], ships: [Tom]}
		- {race: Mice, at: [3e6, 1], orders: [{body: Hole}], ships: [Jerry]}
		- {race: Mice, ships: [{fuel: 0}]}
		contacts: [{id: 7, race: Cats, ship: Jerry}]`)

	hidden := askForJSON[unstuck](t, "unstick --dry-run")
	assert.Equal(t, []unstuckFleet{{Kind: "clear", Cause: "outrun", Lasting: false}}, hidden.Cures)
	assert.Equal(t, []unstuckFleet{{Verdict: "stuck", Cause: "no-source"}}, hidden.Left)
	assert.Equal(t, 3, askForJSON[unstuck](t, "unstick --dry-run --spoilers").Left[0].FleetID)

	assert.Contains(t, expect(t, exitFindings, "unstick --dry-run"), "--generous would cure 1 more")
	expect(t, exitFindings, "unstick --dry-run --spoilers --race Mice")
	expect(t, exitDone, "unstick --dry-run --spoilers --race Cats")
	expect(t, exitDone, "unstick --dry-run --spoilers --fleet 1")

	// Without spoilers a stuck fleet can still be named, and a sound one reads like none.
	assert.Equal(t, hidden.Cures, askForJSON[unstuck](t, "unstick --dry-run --fleet 1").Cures)
	assert.NotContains(t, expect(t, exitFindings, "unstick --dry-run --race Mice"), "Mice")
	none := expect(t, exitError, "unstick --dry-run --fleet 99")
	assert.Contains(t, none, "it is not stuck, or does not exist")
	assert.Equal(t, none, expect(t, exitError, "unstick --dry-run --fleet 2"))
	assert.Equal(t, none, expect(t, exitError, "unstick --dry-run --race Mouse"))
	assert.Contains(t, expect(t, exitDone, "unstick --dry-run --spoilers --fleet 2"), "No fleet that you chose")
	expect(t, exitError, `unstick --save game.db --spoilers --fleet ""`)
}
