package faults_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// readers and writers are commands that between them use every table.
var (
	readers = []string{
		"readiness", "stuck", "explain --fleet 123", "list fleets", "list ships", "list commands", "list colonies",
		"tree --civilians", "tree --race 2", "check", "overview fleet:1", "overview fleet:123", "overview command:2",
		"forecast --days 20",
	}
	writers = []string{
		"run --seconds 432000", "repair", "apply " + stepsWord, "org detach subfleet:1", "org launch-all fleet:1",
		"org create-fleet command:2",
	}
)

// survey runs every command, with the writers in dry runs.
func (f *folder) survey(flags string) map[string]result {
	results := map[string]result{}
	for _, line := range readers {
		results[line] = f.run(line + " " + flags)
	}
	for _, line := range writers {
		results[line] = f.run(line + " --dry-run " + flags)
	}
	return results
}

// loosen copies a table to one with no declared types, which keeps values as they are given.
func (f *folder) loosen(table string) {
	columns := f.ask("SELECT group_concat(name) FROM pragma_table_info('" + table + "')")
	f.alter("CREATE TABLE Loose (" + columns + "); INSERT INTO Loose SELECT * FROM " + table +
		"; DROP TABLE " + table + "; ALTER TABLE Loose RENAME TO " + table)
}

func TestOddSavesGiveTheCleanResult(t *testing.T) {
	clean := newFolder(t).survey("--format json")
	plannersChanges := newFolder(t).differences(demo, planned)
	for name, c := range map[string]struct {
		script, warning string
		gaps            bool // which check and repair must tell from the clean save
	}{
		"text booleans": {script: `
			UPDATE FCT_Race SET NPR = iif(NPR, 'TRUE', 'FALSE');
			UPDATE FCT_Fleet SET AvoidDanger = iif(AvoidDanger, 'true', 'False'), RedeployOrderGiven = 'FALSE';
			UPDATE FCT_ShipClass SET Commercial = iif(Commercial, 'TRUE', 'FALSE');
			UPDATE FCT_RaceJumpPointSurvey SET Explored = iif(Explored, 'TRUE', 'FALSE')`},
		"NULLs": {
			script:  "UPDATE FCT_Ship SET MothershipID = NULL WHERE MothershipID = 0",
			warning: "FCT_Ship.MothershipID (ShipID 1) is NULL",
			gaps:    true,
		},
		"reals and text for integers": {script: `
			UPDATE FCT_Ship SET ShipID = ShipID * 1.0, FleetID = FleetID * 1.0,
				GameID = 1.0, CurrentCrew = '' || CurrentCrew`},
		"fractions": {
			script:  "UPDATE FCT_ShipClass SET ArmourWidth = ArmourWidth + 0.5",
			warning: "FCT_ShipClass.ArmourWidth (ShipClassID 1) has a fraction",
			gaps:    true,
		},
		"other letter case": {script: `
			ALTER TABLE FCT_Fleet RENAME TO x; ALTER TABLE x RENAME TO fct_FLEET;
			ALTER TABLE FCT_Fleet RENAME RedeployOrderGiven TO redeployordergiven;
			ALTER TABLE FCT_MoveOrders RENAME GameID TO GAMEID; ALTER TABLE FCT_Ship RENAME Fuel TO FUEL`},
		"leftover tables and views": {script: `
			CREATE TABLE FCT_Fleet_old AS SELECT * FROM FCT_Fleet; CREATE TABLE kept (a);
			CREATE VIEW vw_Fleets AS SELECT * FROM FCT_Fleet; CREATE VIEW vw_Broken AS SELECT * FROM Gone;
			CREATE INDEX mine ON FCT_Ship (GameID, ShipName DESC);
			CREATE TRIGGER idle AFTER DELETE ON FCT_Fleet_old BEGIN DELETE FROM FCT_Ship; END`},
		"unknown columns": {
			script:  "ALTER TABLE FCT_MoveOrders ADD Haste INT; ALTER TABLE FCT_Ship ADD Paint",
			warning: "FCT_MoveOrders.Haste",
		},
		"rows of a deleted race": {gaps: true, script: `
			INSERT INTO FCT_Fleet (FleetID, GameID, RaceID, FleetName) VALUES (90, 1, 99, 'Ghosts');
			INSERT INTO FCT_Population (PopulationID, GameID, RaceID, SystemBodyID, FuelStockpile)
				VALUES (90, 1, 99, 1, 1e9);
			INSERT INTO FCT_RaceSysSurvey (GameID, RaceID, SystemID) VALUES (1, 99, 1)`},
		"dangling links": {gaps: true, script: `
			UPDATE FCT_Ship SET TractorParentShipID = 9999, TractorTargetShipyardID = 9999;
			UPDATE FCT_Fleet SET AnchorFleetID = 9999 WHERE AnchorFleetID = 0;
			INSERT INTO FCT_ShipWeapon (GameID, ShipID, MissileID, Amount) VALUES (1, 9999, 1, 5), (1, 30, 9999, 5);
			INSERT INTO FCT_ClassComponent (GameID, ClassID, ComponentID, NumComponent) VALUES (1, 8, 9999, 5)`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.loosen("FCT_Ship")
			f.alter(c.script)
			before := f.read(f.save)
			for line, r := range f.survey("--format json") {
				if c.gaps && (line == "check" || line == "repair") {
					assert.NotEqual(t, exitError, r.status, r.stderr)
					assert.NotEqual(t, clean[line].stdout, r.stdout, line)
					continue
				}
				assert.Equal(t, clean[line].status, r.status, "%s: %s", line, r.stderr)
				assert.Equal(t, clean[line].stdout, r.stdout, line)
			}
			f.assertSaveIs(before)

			r := f.succeeds(plan)
			assert.Contains(t, r.stderr, c.warning)
			assert.Equal(t, min(1, len(c.warning)), strings.Count(r.stderr, "warning: "), r.stderr)
			assert.Len(t, f.differences(f.backups()[0].Path, f.save), len(plannersChanges))
		})
	}
}

func TestAClockPast292Years(t *testing.T) {
	const decisions = "run --seconds 432000 --dry-run --format csv"
	f := newFolder(t)
	clean := f.succeeds(decisions)
	f.alter(strings.ReplaceAll(`UPDATE FCT_Game SET GameTime = GameTime + @, LastGrowthTime = LastGrowthTime + @;
		UPDATE FCT_Contacts SET LastUpdate = LastUpdate + @`, "@", "1000 * 365.25 * 86400"))
	assert.Equal(t, clean, f.succeeds(decisions))
	assert.Regexp(t, ` 316\d \d\d:\d\d`, f.succeeds(plan).stdout)
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{
			"UPDATE FCT_Ship SET Fuel = '1234,5' WHERE ShipID = 7",
			`FCT_Ship.Fuel (ShipID 7) holds "1234,5", which is not a number`,
		},
		{"UPDATE FCT_Ship SET Fuel = 9e999 WHERE ShipID = 7", "FCT_Ship.Fuel (ShipID 7) holds +Inf"},
		{
			"UPDATE FCT_Ship SET OverhaulFactor = -9e999 WHERE ShipID = 7",
			"FCT_Ship.OverhaulFactor (ShipID 7) holds -Inf",
		},
		{"UPDATE FCT_Game SET GameTime = 9e999", "FCT_Game.GameTime (GameID 1) holds +Inf"},
		{
			"UPDATE FCT_Ship SET ShipName = hex(zeroblob(60000))",
			"FCT_Ship.ShipName (ShipID 1) is longer than the limit",
		},
		{"ALTER TABLE FCT_Ship DROP Fuel", "column FCT_Ship.Fuel is missing"},
		{"DROP TABLE FCT_ShipClass", "table FCT_ShipClass is missing"},
		{
			"UPDATE FCT_Ship SET ShipID = 'seven' WHERE ShipID = 7",
			"FCT_Ship.ShipID (rowid 7) holds text that is not a number",
		},
		{"UPDATE FCT_Ship SET GameID = '1,0' WHERE ShipID = 7", "FCT_Ship.GameID (ShipID 7) is not a number"},
	} {
		f := newFolder(t)
		f.alter(c.script)
		f.refuses(c.want, rate)
		f.refuses(c.want, plan)
	}
}
