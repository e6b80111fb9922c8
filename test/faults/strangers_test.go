package faults_test

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/store"
)

func TestWhatStandsInForATableIsNeverRun(t *testing.T) {
	const endless = " AS WITH RECURSIVE n(GameID) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT * FROM n"
	for _, c := range []struct{ script, want string }{
		{"DROP TABLE FCT_Ship; CREATE VIEW FCT_Ship" + endless, "FCT_Ship is a view"},
		{"DROP TABLE FCT_Game; CREATE VIEW FCT_Game" + endless, "FCT_Game is a view"},
		{"DROP TABLE FCT_Fleet; CREATE VIEW fct_fleet" + endless, "FCT_Fleet is a view"},
		{"DROP TABLE FCT_Ship; CREATE VIRTUAL TABLE FCT_Ship USING fts5(ShipID)", "FCT_Ship is a virtual table"},
		{"DROP TABLE FCT_Ship; CREATE TABLE FCT_Ship (ShipID PRIMARY KEY) WITHOUT ROWID", "FCT_Ship"},
		{
			"ALTER TABLE FCT_Ship DROP Fuel; ALTER TABLE FCT_Ship ADD Fuel AS (zeroblob(999999))",
			"column FCT_Ship.Fuel is missing",
		},
	} {
		f := newFolder(t)
		f.alter(c.script)
		f.refuses(c.want, rate)
		f.refuses(c.want, plan)
	}
}

func TestATriggerOnAWrittenTableStopsTheWrite(t *testing.T) {
	for table, event := range map[string]string{
		"FCT_Fleet": "DELETE", "FCT_MoveOrders": "INSERT", "FCT_Ship": "UPDATE",
	} {
		f := newFolder(t)
		f.alter("CREATE TRIGGER t AFTER " + event + " ON " + table + " BEGIN DELETE FROM FCT_Population; END")
		f.succeeds(rate)
		f.refuses(table+" has a trigger", plan)
		f.refuses(table+" has a trigger", plan+" --out new.db")
	}
}

// chain nests sub-fleets in Third Claw, with its ships in the deepest.
func chain(depth int) string {
	return fmt.Sprintf(`
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO FCT_SubFleets (SubFleetID, GameID, RaceID, SubFleetName, ParentFleetID, ParentSubFleetID)
		SELECT 100 + i, 1, 2, 'Link', 123, iif(i = 1, 0, 99 + i) FROM n;
		UPDATE FCT_Ship SET SubFleetID = 100 + %[1]d WHERE FleetID = 123`, depth)
}

func TestAChainOf100000SubFleetsIsRefused(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.alter(chain(100_000))
	for line, r := range f.survey("") {
		if line == "check" || line == "repair" {
			assert.NotEqual(t, exitError, r.status, "%s reads what other commands refuse", line)
			continue
		}
		f.assertRefusal(r, "is nested past the limit of 1,000 levels")
	}
}

func TestKnotsGetAResult(t *testing.T) {
	for name, script := range map[string]string{
		"the longest chain allowed": chain(store.MaxNesting),
		"a ring of sub-fleets": chain(50) + `;
			UPDATE FCT_SubFleets SET ParentSubFleetID = 150 WHERE SubFleetID = 101`,
		"carriers docked in each other": `
			UPDATE FCT_Ship SET MothershipID = o.ShipID, AssignedMSID = o.ShipID, ParentSquadronID = 1
			FROM FCT_Ship o WHERE FCT_Ship.ShipName || o.ShipName IN
				('MeridianWellspring', 'WellspringMeridian', 'EyrieShrike 1', 'Shrike 1Eyrie',
				'Red HarvestQuick Answer', 'Quick AnswerRed Harvest')`,
		"ships docked in and towing themselves": `
			UPDATE FCT_Ship SET MothershipID = ShipID, AssignedMSID = ShipID, TractorTargetShipID = ShipID`,
		"everything its own parent": `
			UPDATE FCT_NavalAdminCommand SET ParentAdminCommandID = NavalAdminCommandID;
			UPDATE FCT_SubFleets SET ParentSubFleetID = SubFleetID; UPDATE FCT_Fleet SET AnchorFleetID = FleetID;
			UPDATE FCT_JumpPoint SET WPLink = WarpPointID; UPDATE FCT_MissileType SET SecondStageID = MissileID`,
		"a deleted race": "DELETE FROM FCT_Race WHERE RaceName = 'Oru'",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.alter(script)
			for _, format := range []string{"table", "json"} {
				for line, r := range f.survey("--format " + format) {
					assert.NotEqual(t, exitError, r.status, "%s: %s", line, r.stderr)
				}
			}
			f.succeeds(plan)
			f.run("repair --save game.db")
			assert.NotContains(t, f.run("check --format csv").stdout, "cycle", "repair unties every ring")
			f.succeeds(rate)
		})
	}
}

func TestHostileNamesStayText(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, column := range []string{
		"FCT_Game.GameName", "FCT_Race.RaceName", "FCT_Race.RaceTitle", "FCT_Fleet.FleetName",
		"FCT_SubFleets.SubFleetName", "FCT_NavalAdminCommand.AdminCommandName",
		"FCT_Squadron.SquadronName", "FCT_Ship.ShipName", "FCT_ShipClass.ClassName", "FCT_HullDescription.HullAbbr",
		"FCT_Population.PopName", "FCT_RaceSysSurvey.Name", "FCT_SystemBody.Name",
		"FCT_Commander.Name", "FCT_Ranks.RankName", "FCT_MissileType.Name", "FCT_MoveOrders.Description",
		"FCT_ShippingLines.LineName", "DIM_OperationalGroup.Description",
	} {
		table, name, _ := strings.Cut(column, ".")
		const hostile = `'=1+1' || char(27) || '[2J' || char(7, 155, 8238, 13, 10) || 'BROKEN|<b>,"'`
		f.alter(fmt.Sprintf("UPDATE %s SET %s = %s || %[2]s", table, name, hostile))
	}
	f.alter("ALTER TABLE FCT_Fleet ADD \"\x1b[2J\nBROKEN\"")

	steers := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	for _, format := range []string{"table", "markdown", "csv"} {
		for line, r := range f.survey("--format " + format) {
			require.NotEqual(t, exitError, r.status, r.stderr)
			assert.False(t, strings.ContainsFunc(r.stdout+r.stderr, steers), "%s as %s", line, format)
			assert.NotContains(t, r.stdout+r.stderr, "\nBROKEN", "%s as %s", line, format)
			switch format {
			case "markdown":
				assert.NotContains(t, codeBlock.ReplaceAllString(r.stdout, ""), "BROKEN|", line)
				assert.NotContains(t, codeBlock.ReplaceAllString(r.stdout, ""), "<b>", line)
			case "csv":
				assertNoFormula(t, r.stdout)
			}
		}
	}
	assert.False(t, strings.ContainsFunc(f.run("explain --fleet Claw").stderr, steers), "names in an error")
}

var codeBlock = regexp.MustCompile(`<!-- -->\n\n(    .*\n)+`)

func assertNoFormula(t *testing.T, text string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	for _, record := range records {
		for _, cell := range record {
			assert.NotRegexp(t, `^ *=`, cell)
		}
	}
}
