package cli

import (
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// narrowCommands each read only a part of the save.
var narrowCommands = []string{
	"list races", "list fleets", "list ships", "list subfleets", "list squadrons", "list classes",
	"list commands", "list colonies", "list systems", "list jump-points",
	"tree --civilians", "org rename fleet:1 Home --dry-run", "readiness", "run --forced --dry-run",
	"org detach ship:1 --dry-run", "overview fleet:1",
	"navy rename ships --where hull=DD --to {class}{n} --dry-run",
	"navy rename fleets --where system=Sol --to {hull}{system}{n} --dry-run",
}

// withColumnRenamed copies the demo as changed.db, with one column under another name.
func withColumnRenamed(t *testing.T, tableAndColumn string) {
	t.Helper()
	save, err := os.ReadFile("game.db")
	require.NoError(t, err)
	writeFile(t, "changed.db", string(save))
	db, err := sql.Open("sqlite", "changed.db")
	require.NoError(t, err)
	defer db.Close()
	table, column, _ := strings.Cut(tableAndColumn, ".")
	_, err = db.Exec(fmt.Sprintf("ALTER TABLE %s RENAME COLUMN %s TO Renamed", table, column))
	require.NoError(t, err)
}

func TestARenamedColumnStopsOnlyTheCommandsThatUseIt(t *testing.T) {
	inDemoFolder(t)
	want := map[string]string{}
	for _, line := range narrowCommands {
		want[line], _, _ = invoke(t, line+" --format json --save game.db")
	}
	for column, usedBy := range map[string]string{
		"FCT_Population.MaintenanceStockpile": "",
		"FCT_Ship.CrewMorale":                 "overview fleet:1",
		"FCT_Ship.SyncFire":                   "tree, org detach ship:1, overview fleet:1",
		"FCT_Ship.Fuel":                       "list ships, readiness, run, org detach ship:1, overview fleet:1",
		"FCT_Fleet.Xcor":                      "run, org detach ship:1, overview fleet:1",
		"FCT_Population.AutoRefuel":           "list colonies, run",
		"FCT_Game.LastGrowthTime":             "run",
		"FCT_ShipClass.ArmourWidth":           "readiness, run, org detach ship:1, overview fleet:1",
	} {
		withColumnRenamed(t, column)
		var stopped []string
		for _, line := range narrowCommands {
			stdout, stderr, status := invoke(t, line+" --format json --save changed.db")
			if status == exitDone {
				assert.Equal(t, want[line], stdout, "%s without %s", line, column)
				continue
			}
			assert.Contains(t, stderr, "column "+column+" is missing", line)
			command, _, _ := strings.Cut(line, " --")
			stopped = append(stopped, command)
		}
		assert.Equal(t, usedBy, strings.Join(stopped, ", "), column)
	}
}

func TestRenamingWritesDespiteARenamedColumn(t *testing.T) {
	inDemoFolder(t)
	withColumnRenamed(t, "FCT_Fleet.Speed")
	expect(t, exitDone, "org rename fleet:1 Vanguard --save changed.db")
	assert.Contains(t, expect(t, exitDone, "tree --save changed.db"), "Vanguard")
}

func TestTheWiderCommandsNeedNoColumnThatTheyDoNotUse(t *testing.T) {
	inDemoFolder(t)
	const extract = "scenario extract --fleet 123 --out cut.yaml --overwrite"
	for _, c := range []struct{ line, unused string }{
		{"stuck --days 10", "FCT_Commander.Seniority"},
		{"logistics", "FCT_Ranks.RankName"},
		{extract, "FCT_Population.MaintenanceStockpile"},
	} {
		want, _, _ := invoke(t, c.line+" --save game.db")
		withColumnRenamed(t, c.unused)
		got, stderr, status := invoke(t, c.line+" --save changed.db")
		assert.NotEqual(t, exitError, status, stderr)
		assert.Equal(t, want, got, c.line)
	}
}
