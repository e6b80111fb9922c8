package regress_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/regress"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

// program stands in for aurorasim.
func program(t *testing.T) regress.Program {
	return func(ctx context.Context, call regress.Invocation) (int, error) {
		switch args := call.Args; args[0] {
		case "rename":
			rows := scenariotest.Rows(t, "fleets: ["+args[2]+"]")
			require.NoError(t, store.Create(ctx, filepath.Join(call.Folder, args[1]), store.Layout27, true, rows))
		case "cat":
			fmt.Fprintf(call.Stdout, "%s-- not a section --\n", read(t, call.Folder, args[1]))
		case "refuse":
			fmt.Fprintln(call.Stderr, "Backup: somewhere\nwarning: careful")
			return 1, nil
		default:
			fmt.Fprintf(call.Stdout, "%q\n", args)
		}
		return 0, nil
	}
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return string(text)
}

// aSave gives the bytes of a small save.
func aSave(t *testing.T) string {
	dir := t.TempDir()
	rows := scenariotest.Rows(t, "fleets: [A]")
	require.NoError(t, store.Create(t.Context(), filepath.Join(dir, "a.db"), store.Layout27, false, rows))
	return read(t, dir, "a.db")
}

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func only(t *testing.T, dir string, update regress.Update) regress.Result {
	t.Helper()
	results, err := regress.Run(t.Context(), dir, regress.Options{Program: program(t), Update: update})
	require.NoError(t, err)
	require.Len(t, results, 1)
	return results[0]
}

const script = `# A comment
aurorasim echo "two words" $HOME ; rm
aurorasim cat plan.txt
quiet aurorasim echo
aurorasim refuse
aurorasim rename copy.db B
aurorasim rename game.db C
-- scenario.yaml --
fleets: [A]
-- plan.txt --
a plan
`

const expected = `-- expected --
$ aurorasim echo "two words" $HOME ; rm
["echo" "two words" "$HOME" ";" "rm"]
$ aurorasim cat plan.txt
a plan
 -- not a section --
$ quiet aurorasim echo
$ aurorasim refuse
[stderr] warning: careful
[exit 1]
$ aurorasim rename copy.db B
[copy.db] created
[copy.db] FCT_Fleet: changed FleetID=1: FleetName 'A' -> 'B'
$ aurorasim rename game.db C
[game.db] FCT_Fleet: changed FleetID=1: FleetName 'A' -> 'C'
`

func TestRecordThenPass(t *testing.T) {
	dir := folder(t, map[string]string{"sub/case.txtar": script, ".git/hidden.yaml": "", "notes.md": ""})
	assert.Equal(t, regress.Unrecorded, only(t, dir, regress.UpdateNothing).Status)
	assert.Equal(t, regress.Updated, only(t, dir, regress.UpdateAll).Status)
	text, err := os.ReadFile(filepath.Join(dir, "sub", "case.txtar"))
	require.NoError(t, err)
	assert.Equal(t, script+expected, string(text))
	assert.Equal(t, regress.Result{Case: "sub/case.txtar", Status: regress.Passed}, only(t, dir, regress.UpdateNothing))
}

func TestCaseAsEditorsSaveIt(t *testing.T) {
	for name, lineEnd := range map[string]string{
		"Windows": "\r\n", "spaces": " \n", "tabs": "\t\r\n", "old Mac": "\r",
	} {
		text := "\ufeff" + strings.ReplaceAll(script+expected+"\n", "\n", lineEnd)
		result := only(t, folder(t, map[string]string{"Case.TXTAR": text}), regress.UpdateNothing)
		assert.Equal(t, regress.Passed, result.Status, "%s: %s", name, result.Detail)
	}
}

func TestLinesPastedFromWindows(t *testing.T) {
	dir := folder(t, map[string]string{
		"case.txtar":  `save .\old\mine.db` + "\n" + `.\aurorasim.exe echo --save .\game.db`,
		"old/mine.db": aSave(t),
	})
	assert.Contains(t, only(t, dir, regress.UpdateNothing).Detail, `["echo" "--save" "game.db"]`)
}

func TestTheGravestDifferenceIsNamed(t *testing.T) {
	for _, c := range []struct {
		edits []string
		want  regress.Difference
	}{
		{[]string{"a plan", "a plot"}, regress.InPrint},
		{[]string{"careful", "look out"}, regress.InPrint},
		{[]string{"exit 1", "exit 2", "a plan", "a plot"}, regress.InExitStatus},
		{[]string{"-> 'C'", "-> 'D'", "exit 1", "exit 2"}, regress.InSave},
		{[]string{"[copy.db] created\n", ""}, regress.InSave},
	} {
		text := script + strings.NewReplacer(c.edits...).Replace(expected)
		dir := folder(t, map[string]string{"case.txtar": text})
		result := only(t, dir, regress.UpdateNothing)
		assert.Equal(t, regress.Differs, result.Status, c.edits)
		assert.Equal(t, c.want, result.Difference, c.edits)

		only(t, dir, regress.UpdatePrinted)
		if c.want == regress.InPrint {
			text = script + expected
		}
		assert.Equal(t, text, read(t, dir, "case.txtar"), c.edits)
	}
}

func TestWhichSavesAreCases(t *testing.T) {
	save := aSave(t)
	dir := folder(t, map[string]string{
		"alone.db":                   save,
		"alone.db.backups/000001.db": save,
		"named.db":                   save,
		"recorded.db":                save,
		"recorded.db.expected":       "old",
		"sub/UPPER.DB":               save,
		"sub/one.txtar":              "save ../named.db\naurorasim echo",
		"Thumbs.db":                  "pictures",
		"two.txtar":                  "save recorded.db\naurorasim echo",
	})
	results, err := regress.Run(t.Context(), dir, regress.Options{Program: program(t), Update: regress.UpdateAll})
	require.NoError(t, err)
	var names []string
	for _, result := range results {
		assert.Equal(t, regress.Updated, result.Status, result.Detail)
		names = append(names, result.Case)
	}
	assert.Equal(t, []string{"alone.db", "recorded.db", "sub/UPPER.DB", "sub/one.txtar", "two.txtar"}, names)
	assert.Contains(t, read(t, dir, "alone.db.expected"), "$ aurorasim run --save game.db --forced")
}

func TestAFileThatIsNoSaveNeverPasses(t *testing.T) {
	result := only(t, folder(t, map[string]string{"notes.db": "some text"}), regress.UpdateAll)
	assert.Equal(t, regress.Broken, result.Status)
	assert.Contains(t, result.Detail, "notes.db")
}

func TestBareScenario(t *testing.T) {
	dir := folder(t, map[string]string{"report.yaml": "fleets: [A]"})
	assert.Equal(t, regress.Updated, only(t, dir, regress.UpdateAll).Status)
	assert.FileExists(t, filepath.Join(dir, "report.yaml.expected"))
	assert.Equal(t, regress.Passed, only(t, dir, regress.UpdateNothing).Status)
}

func TestStoredSaveIsOnlyCopied(t *testing.T) {
	save := aSave(t)
	dir := folder(t, map[string]string{"case.txtar": "save mine.db\naurorasim rename game.db B", "mine.db": save})
	assert.Contains(t, only(t, dir, regress.UpdateNothing).Detail, "FleetName 'A' -> 'B'")
	assert.Equal(t, save, read(t, dir, "mine.db"))
}

func TestBrokenCases(t *testing.T) {
	for text, want := range map[string]string{
		"":                                            "a case needs from 1 to 1000",
		"\nsh -c true":                                "line 2: a line starts with",
		`aurorasim "open`:                             "a quote is not closed",
		"aurorasim demo --out ../x.db":                "outside the case's own folder",
		"aurorasim demo --out=..":                     "outside the case's own folder",
		"aurorasim demo --out=C:x.db":                 "outside the case's own folder",
		`aurorasim demo --out '..\x.db'`:              "outside the case's own folder",
		"aurorasim x\n-- ../plan --":                  "needs a plain file name",
		"aurorasim x\n-- a --\n-- A --":               "needs a plain file name",
		"save ../x.db\naurorasim x":                   "escapes",
		"save gone.db\naurorasim x":                   "gone.db",
		"save .\naurorasim x":                         "not an ordinary file",
		"save a\nsave b":                              "one save line",
		"save a.db\naurorasim x\n-- scenario.yaml --": "not both",
		"aurorasim x\n-- a --\nb\n-- scenario.yaml --\n\nflets: []\n": `line 6: unknown key "flets"`,
	} {
		result := only(t, folder(t, map[string]string{"case.txtar": text}), regress.UpdateAll)
		assert.Equal(t, regress.Broken, result.Status, text)
		assert.Contains(t, result.Detail, want, text)
	}
}

func TestLinkOutOfTheFolder(t *testing.T) {
	outside := folder(t, map[string]string{"precious.txt": "mine"})
	dir := folder(t, map[string]string{"report.yaml": "fleets: [A]"})
	err := os.Symlink(filepath.Join(outside, "precious.txt"), filepath.Join(dir, "report.yaml.expected"))
	if err != nil {
		t.Skip("no symbolic links here:", err)
	}
	result := only(t, dir, regress.UpdateAll)
	assert.Equal(t, regress.Broken, result.Status)
	assert.NotContains(t, result.Detail, "mine")
}

func TestEmptyFolder(t *testing.T) {
	_, err := regress.Run(t.Context(), t.TempDir(), regress.Options{Program: program(t)})
	assert.ErrorContains(t, err, "holds no case")
}
