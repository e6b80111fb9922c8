package cli

import (
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func bytesOf(t *testing.T, path string) string {
	t.Helper()
	contents, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(contents)
}

// editSave runs SQL as a database editor would. The editor stays open until the test ends, or it is closed.
func editSave(t *testing.T, path, script string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(0)")
	require.NoError(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	_, err = db.Exec(script)
	require.NoError(t, err, script)
	return db
}

// assertRefused wants exit status 2 with a message, and a file left as it was.
func assertRefused(t *testing.T, spared, message, line string) {
	t.Helper()
	before := bytesOf(t, spared)
	_, stderr, status := invoke(t, line)
	assert.Equal(t, exitError, status, line)
	assert.Contains(t, stderr, message, line)
	assert.True(t, before == bytesOf(t, spared), "%s changed %s", line, spared)
}

func renameTimes(t *testing.T, times int) {
	t.Helper()
	for n := 1; n <= times; n++ {
		expect(t, exitDone, fmt.Sprintf("org rename fleet:1 N%d --save game.db", n))
	}
}

func TestNumbersAreDecimal(t *testing.T) {
	inDemoFolder(t)
	renameTimes(t, 12)
	assert.Contains(t, expect(t, exitDone, "undo --to 000010"), "Restored backup 10:")
	assert.Contains(t, expect(t, exitDone, "readiness --fleet 0123"), "Third Claw")
	assert.Equal(t, expect(t, exitDone, "forecast --days 10"), expect(t, exitDone, "forecast --days 010"))
	assert.Equal(t, expect(t, exitDone, "overview fleet:1 --resolution 20"),
		expect(t, exitDone, "overview fleet:1 --resolution 020"))
	assertRefused(t, "game.db", "out of range", "overview fleet:1 --resolution -1")
	expect(t, exitDone, "org set fleet:1 --threat 033 --save game.db")
	var threat int
	editor := editSave(t, "game.db", "")
	require.NoError(t, editor.QueryRow("SELECT SpecificThreatID FROM FCT_Fleet WHERE FleetID = 1").Scan(&threat))
	assert.Equal(t, 33, threat)
	for _, number := range []string{"0x0A", "0b11", "0o12", "1,0", "99999999999999999999"} {
		assertRefused(t, "game.db", "--to", "undo --to "+number)
	}
}

func TestNoFlagReadsOctal(t *testing.T) {
	pflagsNumber := regexp.MustCompile(`^(u?int|float)\d*(Slice)?$`)
	for _, cmd := range descendants(newRootCmd(&app{})) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if pflagsNumber.MatchString(flag.Value.Type()) && flag.Value.Set("0x10") == nil {
				t.Errorf("%s --%s needs addDecimalFlag", cmd.CommandPath(), flag.Name)
			}
		})
	}
}

func TestTheGamesFileOutlastsPruningAndAWreck(t *testing.T) {
	inDemoFolder(t)
	original := bytesOf(t, "game.db")
	renameTimes(t, 11)
	writeFile(t, "game.db", "")
	expect(t, exitDone, "undo --yes")
	expect(t, exitDone, "undo --to 1 --yes")
	assert.True(t, original == bytesOf(t, "game.db"))
}

func TestTheBackupOfAWreckSaysSo(t *testing.T) {
	inDemoFolder(t)
	renameTimes(t, 1)
	writeFile(t, "game.db", "")
	assert.NotContains(t, expect(t, exitDone, "undo --yes"), "damaged")
	assert.Contains(t, expect(t, exitDone, "undo"), "That file was damaged already")
	expect(t, exitDone, "undo")
	list := expect(t, exitDone, "undo --list")
	for number, isWreck := range map[int]bool{1: false, 2: true, 3: false, 4: true} {
		assert.Equal(t, isWreck, regexp.MustCompile(fmt.Sprintf(`(?m)^ +%d .*damaged`, number)).MatchString(list), list)
	}
}

func TestWhateverReplacesASaveBacksItUp(t *testing.T) {
	inTourFolder(t)
	original := bytesOf(t, "later.db")
	for _, line := range []string{
		"demo", "scenario build cases/broken.yaml", "run --forced", "forecast --days 5", "org rename fleet:1 New",
		"apply plan.txt", "repair",
	} {
		assertRefused(t, "later.db", "add --overwrite", line+" --out later.db")
		assert.Contains(t, expect(t, exitDone, line+" --out later.db --overwrite"), "Backup: ")
		expect(t, exitDone, "undo --save later.db")
		assert.True(t, original == bytesOf(t, "later.db"), line)
	}
}

func TestNothingReplacesASideFileOrABackup(t *testing.T) {
	inTourFolder(t)
	editSave(t, "later.db", "PRAGMA journal_mode = WAL; UPDATE FCT_Fleet SET FleetName = 'Logged'")
	makers := []string{
		"report --overwrite --out ", "scenario extract --fleet 3 --overwrite --out ", "list fleets --output ",
		"demo --overwrite --out ", "run --forced --overwrite --out ",
	}
	for _, line := range makers {
		for _, name := range []string{"later.db-wal", "later.db-shm", "later.db-journal", "LATER.DB-WAL"} {
			assertRefused(t, "later.db-wal", "the save's own journal", line+name)
		}
		for _, name := range []string{"later.db.backups/000001.db", "later.db.backups/000001.json"} {
			assertRefused(t, name, "is among the backups", line+name)
		}
		assertRefused(t, "later.db", "folder of the save's backups", line+"next.db.backups")
	}
	for _, line := range makers[:3] {
		assertRefused(t, "broken.db", "is a save", line+"broken.db")
		assertRefused(t, "game.db", "is a save", line+"AuroraDB.db")
	}
	assert.NoFileExists(t, "later.db-journal")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestExitStatus2MeansThatNoSaveChanged(t *testing.T) {
	inTourFolder(t)
	for _, line := range []string{
		"org rename fleet:1 F --save game.db", "run --forced --save game.db", "repair --save game.db --format json",
		"apply plan.txt --save game.db", "undo", "demo --out game.db --overwrite", "run --forced --dry-run", "tree",
	} {
		before := bytesOf(t, "game.db")
		var stderr strings.Builder
		status := (&app{stdout: fullDisk{}, stderr: &stderr}).execute(t.Context(), strings.Fields(line))
		assert.Contains(t, stderr.String(), "the result could not be printed", line)
		assert.Equal(t, before == bytesOf(t, "game.db"), status == exitError, line)
	}
	assertRefused(t, "game.db", "no such file or folder", "run --forced --save game.db --output gone/result.txt")
	assertRefused(t, "game.db", "--only", `repair --save game.db --only ""`)
}

func TestOutputHoldsWhatWouldBePrinted(t *testing.T) {
	inTourFolder(t)
	for _, s := range tour {
		if s.schema == "undo" {
			continue // it prints something new each time
		}
		require.NoError(t, os.RemoveAll("result.txt"))
		want, _, wantStatus := invoke(t, s.line)
		stdout, _, status := invoke(t, s.line+" --output result.txt")
		assert.Equal(t, wantStatus, status, s.line)
		assert.Empty(t, stdout, s.line)
		if want == "" {
			assert.NoFileExists(t, "result.txt", s.line)
			continue
		}
		assert.Equal(t, want, bytesOf(t, "result.txt"), s.line)
	}
	csv := expect(t, exitDone, "list fleets --format csv")
	expect(t, exitDone, "list fleets --format csv --output result.txt")
	assert.Equal(t, "\xef\xbb\xbf"+csv, bytesOf(t, "result.txt"))
	assertRefused(t, "plan.txt", "that is plan.txt itself", "apply plan.txt --dry-run --output plan.txt")
}

func TestAnOddIDGetsAResultOrOneLine(t *testing.T) {
	inDemoFolder(t)
	demo := bytesOf(t, "game.db")
	commands := []string{
		"report --out page.html --forecast 5d", "run --seconds 5d --dry-run", "tree", "overview fleet:1", "list ships",
		"doctor", "logistics", "repair --dry-run", "navy group fleets --where name=* --by class --dry-run",
	}
	for column, id := range map[string]int{
		"ShipID": 16, "FleetID": 2, "SubFleetID": 1, "SquadronID": 1, "NavalAdminCommandID": 2, "RaceID": 2,
		"ShipClassID": 1, "PopulationID": 1, "SystemID": 1, "WarpPointID": 1, "SystemBodyID": 1, "ShipyardID": 1,
		"MissileID": 1, "CommanderID": 1, "MoveOrderID": 1, "GameID": 1,
	} {
		for _, odd := range []int{0, -1} {
			writeFile(t, "game.db", demo)
			// Every column of that name changes, so that the row keeps what hangs from it.
			db := editSave(t, "game.db", "")
			var script string
			update := fmt.Sprintf("' SET %s = %d WHERE %[1]s = %[3]d'", column, odd, id)
			require.NoError(t, db.QueryRow(`SELECT group_concat('UPDATE ' || t.name || `+update+`, ';')
				FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = ?`, column).Scan(&script))
			require.NoError(t, db.Close())
			require.NoError(t, editSave(t, "game.db", script).Close())
			for _, line := range commands {
				assert.NotPanics(t, func() {
					if _, stderr, status := invoke(t, line); status == exitError {
						_, message, _ := strings.Cut(stderr, "aurorasim: ")
						assert.Equal(t, 1, strings.Count(message, "\n"), message)
					}
				}, "%s with %s %d", line, column, odd)
			}
		}
	}
}

func TestCheckNamesTheIDOfZeroThatOtherCommandsRefuse(t *testing.T) {
	inDemoFolder(t)
	editSave(t, "game.db", "UPDATE FCT_Ship SET ShipID = 0 WHERE ShipID = 16").Close()
	assertRefused(t, "game.db", "FCT_Ship has a row whose ShipID is 0", "tree")
	assert.Contains(t, expect(t, exitFindings, "check"), "Its ID is 0")
	expect(t, exitDone, "repair --save game.db")
	expect(t, exitDone, "tree")
}

func TestAWritesNotesTellNothingOfNPRs(t *testing.T) {
	inDemoFolder(t)
	const deletion, creation = "org delete fleet:3 --dry-run", "org create-fleet command:2 --dry-run"
	editSave(t, "game.db", `DELETE FROM FCT_Contacts; DELETE FROM FCT_AlienShip;
		UPDATE FCT_Fleet SET SpecificThreatID = 14 WHERE FleetID = 1`).Close()
	unseen := expect(t, exitDone, deletion+" --no-spoilers") + expect(t, exitDone, creation+" --no-spoilers")
	assert.Contains(t, unseen, "ShipID 14 is gone, but is still the SpecificThreatID of FCT_Fleet (FleetID 1)")

	editSave(t, "game.db", `
		INSERT INTO FCT_Contacts (GameID, ContactID, ContactType, DetectRaceID) VALUES (1, 14, 1, 2);
		INSERT INTO FCT_AlienShip (GameID, ShipID, ViewRaceID) VALUES (1, 14, 2);
		UPDATE FCT_Fleet SET SpecificThreatID = 14 WHERE FleetID = 123;
		UPDATE FCT_Fleet SET AnchorFleetID = (SELECT max(FleetID) + 1 FROM FCT_Fleet) WHERE FleetID = 124`).Close()
	assert.Contains(t, expect(t, exitDone, deletion), "FCT_Fleet (FleetID 123)")
	assert.Contains(t, expect(t, exitDone, creation), "FCT_Fleet (FleetID 124)")
	assert.Equal(
		t,
		unseen,
		expect(t, exitDone, deletion+" --no-spoilers")+expect(t, exitDone, creation+" --no-spoilers"),
	)
}
