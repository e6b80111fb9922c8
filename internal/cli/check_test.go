package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inSpoiltDemo starts from the demo with its two gaps mended, and edits it by hand.
func inSpoiltDemo(t *testing.T, statements string) {
	t.Helper()
	inDemoFolder(t)
	expect(t, exitDone, "repair --save game.db --no-backup")
	require.NoError(t, editSave(t, "game.db", statements).Close())
}

func TestCheckSaysWhatTheGameWouldLose(t *testing.T) {
	inSpoiltDemo(t, "UPDATE FCT_Fleet SET SystemID = 17 WHERE FleetID = 2")
	assert.Contains(t, expect(t, exitFindings, "check"), "error #3248: this fleet and the 23 after it are not loaded")
	assert.Contains(t, expect(t, exitFindings, "check --format json"), `"severity": "loses-data"`)
	assert.NotContains(t, expect(t, exitFindings, "check --no-spoilers"), "23")
	expect(t, exitDone, "repair --save game.db")
	assert.Contains(t, expect(t, exitDone, "check"), "Not checked")
}

func TestCheckHidesAnNPRsGapButNotItsHarm(t *testing.T) {
	inSpoiltDemo(t, `UPDATE FCT_Fleet SET Speed = NULL, FleetName = 'Secret' WHERE FleetID = 123`)
	assert.Contains(t, expect(t, exitFindings, "check"), "Secret (123)")
	assert.Contains(t, expect(t, exitFindings, "check --no-spoilers"), "that can include yours")
	for _, line := range []string{"check", "check --format json", "check --format csv", "repair --dry-run --format json"} {
		stdout, stderr, _ := invoke(t, line+" --no-spoilers")
		assert.NotRegexp(t, "Secret|Keth|123", stdout+stderr, line)
	}
}

func TestARefusedValuePointsToCheckWhichFindsIt(t *testing.T) {
	for _, spoil := range []string{
		"UPDATE FCT_Ship SET Fuel = '1234,5' WHERE ShipID = 10",
		"UPDATE FCT_Game SET GameTime = CAST(GameTime AS INTEGER) || ',5'",
		`CREATE TABLE Copy AS SELECT * FROM FCT_Ship; INSERT INTO Copy SELECT * FROM FCT_Ship WHERE ShipID = 10;
			DROP TABLE FCT_Ship; ALTER TABLE Copy RENAME TO FCT_Ship`,
	} {
		inSpoiltDemo(t, spoil)
		assertRefused(t, "game.db", "aurorasim check", "run --forced --save game.db")
		expect(t, exitFindings, "check")
		expect(t, exitDone, "repair --save game.db")
		expect(t, exitDone, "run --forced --dry-run")
	}
}

func TestRepairRefusesAnEmptyChoice(t *testing.T) {
	inDemoFolder(t)
	for _, only := range []string{`""`, `","`, `" "`, "no-such-kind"} {
		assertRefused(t, "game.db", "kind of gap", "repair --save game.db --only "+only)
	}
	assert.Contains(t, expect(t, exitFindings, "repair --save game.db --only speed-one"), "Mended 1 gap, leaving 1")
}

func TestLostShipsStayApartWhenNewFleetsTakeTheirIDs(t *testing.T) {
	inSpoiltDemo(t, `UPDATE FCT_Ship SET FleetID = 302 WHERE ShipID = 13;
		UPDATE FCT_Ship SET FleetID = 303 WHERE ShipID = 17`)
	expect(t, exitDone, "org create-fleet command:2 --save game.db")
	expect(t, exitDone, "org create-fleet command:2 --save game.db")
	expect(t, exitDone, "repair --save game.db")
	fleets := expect(t, exitDone, "list fleets")
	assert.Contains(t, fleets, "Recovered from fleet 302")
	assert.Contains(t, fleets, "Recovered from fleet 303")
}

func TestAWriteThatWouldLoseDataIsRefused(t *testing.T) {
	inSpoiltDemo(t, "DELETE FROM FCT_MoveOrders; DELETE FROM DIM_MoveAction WHERE MoveActionID <> 2")
	for _, how := range []string{"--save game.db", "--dry-run", "--out copy.db"} {
		assertRefused(t, "game.db", "unknown-action", "run --forced "+how)
	}
	assert.NoFileExists(t, "copy.db")
}

func TestAnOldLossStopsNoWrite(t *testing.T) {
	inSpoiltDemo(t, "UPDATE FCT_MoveOrders SET MoveActionID = 139 WHERE FleetID = 5")
	expect(t, exitDone, "run --forced --save game.db")
	assert.Contains(t, expect(t, exitFindings, "check"), "Found 1 gap.")
}
