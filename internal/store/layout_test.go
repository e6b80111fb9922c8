package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/store"
)

func layoutOf(t *testing.T, path string) store.Layout {
	t.Helper()
	save, err := store.Open(t.Context(), path, false)
	require.NoError(t, err)
	defer save.Close()
	return save.Layout()
}

func TestAnyOneMarkMakesLayout3(t *testing.T) {
	for addition, want := range map[string]store.Layout{
		"FCT_Game ADD LostColonies":              store.Layout3,
		"FCT_Game ADD generatenonoxygenraces":    store.Layout3,
		"FCT_Game ADD NoShieldTechnology":        store.Layout3,
		"FCT_Game ADD OrbitalMovementInSubPulse": store.Layout3,
		"FCT_Ship ADD ShipSeniorCO":              store.Layout3,
		"FCT_Race ADD NoResearchProjects":        store.Layout3,
		"FCT_Population ADD AlienArtifacts":      store.Layout3,
		"FCT_Game ADD AncientRelics":             store.Layout27,
	} {
		path := create(t, store.Layout27, navy)
		alter(t, path, "ALTER TABLE "+addition)
		assert.Equal(t, want, layoutOf(t, path), addition)
	}
}

func TestLagrangeStatusReplacesAutoLP(t *testing.T) {
	path := create(t, store.Layout3, navy)
	for setting, want := range map[string]game.HopMode{
		"LagrangeStatus = 0, AutoLP = 1":      game.ManualHops,
		"LagrangeStatus = 1, AutoLP = 0":      game.PlottedHops,
		"LagrangeStatus = 2, AutoLP = 'junk'": game.DynamicHops,
		"LagrangeStatus = 3, AutoLP = 1":      game.ManualHops,
	} {
		alter(t, path, "UPDATE FCT_Fleet SET "+setting)
		rows, warnings := read(t, path, 1, everything)
		assert.Equal(t, want, rows.Fleets[0].Hops, setting)
		assert.Empty(t, warnings, setting)
	}
}

func TestNewRowsOfLayout3GetSoundValuesWhereTheFileHasNoDefault(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, `ALTER TABLE FCT_Game ADD LostColonies; ALTER TABLE FCT_ShipyardTask ADD NumShips;
		ALTER TABLE FCT_Fleet ADD LagrangeStatus; ALTER TABLE FCT_Fleet ADD OrbitLagrangeID;
		UPDATE FCT_Fleet SET LagrangeStatus = 7, OrbitLagrangeID = 5, AutoLP = 0`)
	lines, _ := differences(t, path, func(w *game.World) {
		addFleet(w)
		speedUp(w)
		w.AddTask(game.Task{Race: 1, Colony: 1, Shipyard: 1, Type: game.RepairTask, Ship: 1})
	})
	assert.Len(t, lines, 3)
	assert.Equal(t, "7 5 0,7 5 0,1 0 1",
		ask(t, path, "SELECT group_concat(LagrangeStatus || ' ' || OrbitLagrangeID || ' ' || AutoLP) FROM FCT_Fleet"))
	assert.Equal(t, "1", ask(t, path, "SELECT NumShips FROM FCT_ShipyardTask"))
}

const atJumpPoint = `
	game: {time: 1000}
	races: [{name: Humans, player: true}]
	systems:
	  - {name: Sol, links: [{to: Vega, at: [10, 20], arrive: [30, 40]}], lagrange: [{name: L, at: [10, 20]}]}
	  - Vega
	fleets: [{name: Main, at: [10, 20], orbit_lagrange: L, ships: [Flag]}]`

func transit(w *game.World) { nav.StandardTransit(w, w.Fleet(1), w.JumpPoint(1)) }

func TestATransitWritesWhatTheGameWrites(t *testing.T) {
	lines, _ := differences(t, create(t, store.Layout3, atJumpPoint), transit)
	assert.Equal(t, []string{
		"FCT_Fleet: changed FleetID=1: SystemID 1 -> 2, Xcor 10.0 -> 30.0, Ycor 20.0 -> 40.0, " +
			"LastXcor 10.0 -> 30.0, LastYcor 20.0 -> 40.0, IncrementStartX 10.0 -> 30.0, " +
			"IncrementStartY 20.0 -> 40.0, " +
			"LastMoveTime 0.0 -> 1000.0, EntryJPID 0 -> 2, LastTransitTime 0.0 -> 1000.0, OrbitLagrangeID 1 -> 0",
		"FCT_Ship: changed ShipID=1: SensorDelay 0 -> 150, FireDelay 0 -> 150, LastTransitTime 0.0 -> 1000.0",
	}, lines)
}

func TestATransitNeedsNoColumnForItsBookkeeping(t *testing.T) {
	path := create(t, store.Layout27, atJumpPoint)
	alter(t, path, "ALTER TABLE FCT_Ship DROP FireDelay; ALTER TABLE FCT_Ship DROP LastTransitTime")
	lines, _ := differences(t, path, transit)
	assert.Contains(t, lines, "FCT_Ship: changed ShipID=1: SensorDelay 0 -> 150")
}

func TestFlagsReadTheWordsThatTheGameReads(t *testing.T) {
	path := create(t, store.Layout27, navy)
	for word, want := range map[string]bool{"Yes": true, "y": true, "ON": true, "no": false, "N": false, "off": false} {
		alter(t, path, "UPDATE FCT_Fleet SET UseMaximumSpeed = '"+word+"'")
		rows, _ := read(t, path, 1, store.Ships)
		assert.Equal(t, want, rows.Fleets[0].UseMaximumSpeed, word)
	}
}
