package cli

import (
	"encoding/xml"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// After a deliberate change: go run ./cmd/aurorasim regress testdata/saves --update
func TestSampleSaves(t *testing.T) {
	assert.Regexp(t, `^\d+ cases: \d+ passed\.\n$`, expect(t, exitDone, "regress ../../testdata/saves"))
}

func TestExtractedScenarioIsACase(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("cases", 0o700))
	expect(t, exitDone, "demo --out game.db")
	expect(t, exitDone, "scenario extract --fleet 123 --out cases/claw.yaml")

	assert.Contains(t, expect(t, exitFindings, "regress cases"), "claw.yaml has no expected result yet")
	assert.NotContains(t, expect(t, exitFindings, "regress cases --no-spoilers --format json"), "Third Claw")
	assert.Contains(t, expect(t, exitDone, "regress cases --update"), "fuel,123,Third Claw,waiting")
	assert.Equal(t, "case,status,detail,difference\nclaw.yaml,passed,,\n",
		expect(t, exitDone, "regress cases --format csv"))
	assert.Contains(t, expect(t, exitError, "regress cases --save game.db"), "each case names its own")

	require.NoError(t, os.WriteFile("cases/bad.yaml", []byte("flets: []"), 0o600))
	assert.Contains(t, expect(t, exitError, "regress cases"), "2 cases: 1 passed, 1 could not be run.")
}

func TestFolderOfSavesAsJUnit(t *testing.T) {
	inDemoFolder(t)
	require.NoError(t, os.Mkdir("saves", 0o700))
	for _, name := range []string{"a", "b", "c&d"} {
		expect(t, exitDone, "demo --out saves/"+name+".db")
	}
	expect(t, exitDone, "regress saves --update")
	recorded, err := os.ReadFile("saves/a.db.expected")
	require.NoError(t, err)
	writeFile(t, "saves/b.db.expected", strings.Replace(string(recorded), "Third Claw", "<Claw>\x01", 1))
	writeFile(t, "saves/c&d.db.expected", strings.Replace(string(recorded), "[game.db] FCT_", "[game.db] X_", 1))
	writeFile(t, "saves/e.db", "no save")

	printed := expect(t, exitError, "regress saves --junit report.xml")
	assert.Contains(t, printed, "Different in the save: c&d.db.")
	assert.Contains(t, printed, "Different only in what is printed: b.db.")

	type problem struct {
		Type string `xml:"type,attr"`
	}
	type junitCase struct {
		Name    string  `xml:"name,attr"`
		Failure problem `xml:"failure"`
		Error   problem `xml:"error"`
	}
	var junit struct {
		Cases []junitCase `xml:"testsuite>testcase"`
	}
	text, err := os.ReadFile("report.xml")
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal(text, &junit))
	assert.Contains(t, string(text), `tests="4" failures="2" errors="1"`)
	assert.Equal(t, []junitCase{
		{Name: "a.db"},
		{Name: "b.db", Failure: problem{"printed"}},
		{Name: "c&d.db", Failure: problem{"save"}},
		{Name: "e.db", Error: problem{"broken"}},
	}, junit.Cases)

	for _, precious := range []string{"game.db", "saves/a.db-wal", "saves/a.db.expected"} {
		assert.Contains(t, expect(t, exitError, "regress saves --junit "+precious), "--junit: ")
	}
}

func TestRegressTriesAFixAndRecordsNothing(t *testing.T) {
	inDemoFolder(t)
	assert.Contains(t, expect(t, exitFindings, "regress . --fix all"), "game.db differs in the save")
	assert.Contains(t, expect(t, exitError, "regress . --fix all --update"), "cannot be recorded")
	assert.NoFileExists(t, "game.db.expected")
}

func TestACaseIsKeptApart(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("AURORASIM_SAVE", "mine.db")
	writeFile(t, "case.txtar", "aurorasim list fleets\n-- scenario.yaml --\nfleets: [Patrol]")
	assert.Contains(t, expect(t, exitDone, "regress . --update"), "Patrol")
	assert.Equal(t, "mine.db", os.Getenv("AURORASIM_SAVE"))

	writeFile(t, "case.txtar", "aurorasim --format json REGRESS .")
	assert.Contains(t, expect(t, exitError, "regress ."), "a case cannot run regress")
}
