package regress_test

import (
	"context"
	"fmt"
	"io"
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
	return func(ctx context.Context, args []string, stdout, stderr io.Writer) int {
		switch args[0] {
		case "rename":
			rows := scenariotest.Rows(t, "fleets: ["+args[2]+"]")
			require.NoError(t, store.Create(ctx, args[1], store.Layout27, true, rows))
		case "cat":
			text, err := os.ReadFile(args[1])
			require.NoError(t, err)
			fmt.Fprintf(stdout, "%s-- not a section --\n", text)
		case "refuse":
			fmt.Fprintln(stderr, "Backup: somewhere\nwarning: careful")
			return 1
		default:
			fmt.Fprintf(stdout, "%q %s\n", args, os.Getenv("AURORASIM_SAVE"))
		}
		return 0
	}
}

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func only(t *testing.T, dir string, update bool) regress.Result {
	t.Helper()
	results, err := regress.Run(t.Context(), dir, program(t), update)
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
	t.Setenv("AURORASIM_SAVE", "mine.db")
	dir := folder(t, map[string]string{"sub/case.txtar": script, ".git/hidden.yaml": "", "notes.md": ""})
	assert.Equal(t, regress.Unrecorded, only(t, dir, false).Status)
	assert.Equal(t, regress.Updated, only(t, dir, true).Status)
	text, err := os.ReadFile(filepath.Join(dir, "sub", "case.txtar"))
	require.NoError(t, err)
	assert.Equal(t, script+expected, string(text))
	assert.Equal(t, regress.Result{Case: "sub/case.txtar", Status: regress.Passed}, only(t, dir, false))
	assert.Equal(t, "mine.db", os.Getenv("AURORASIM_SAVE"))
}

func TestWindowsCheckout(t *testing.T) {
	dir := folder(t, map[string]string{"case.txtar": "\ufeff" + strings.ReplaceAll(script+expected+"\n", "\n", "\r\n")})
	assert.Equal(t, regress.Passed, only(t, dir, false).Status)
}

func TestDifference(t *testing.T) {
	result := only(t, folder(t, map[string]string{"case.txtar": script + strings.Replace(expected, "exit 1", "exit 2", 1)}), false)
	assert.Equal(t, regress.Differs, result.Status)
	assert.Contains(t, result.Detail, "\n-[exit 2]\n+[exit 1]\n")
}

func TestBareScenario(t *testing.T) {
	dir := folder(t, map[string]string{"report.yaml": "fleets: [A]"})
	assert.Equal(t, regress.Updated, only(t, dir, true).Status)
	assert.FileExists(t, filepath.Join(dir, "report.yaml.expected"))
	assert.Equal(t, regress.Passed, only(t, dir, false).Status)
}

func TestStoredSaveIsOnlyCopied(t *testing.T) {
	dir := folder(t, map[string]string{"case.txtar": "save mine.db\naurorasim rename game.db B"})
	save := filepath.Join(dir, "mine.db")
	require.NoError(t, store.Create(t.Context(), save, store.Layout27, false, scenariotest.Rows(t, "fleets: [A]")))
	before, err := os.ReadFile(save)
	require.NoError(t, err)
	assert.Contains(t, only(t, dir, false).Detail, "FleetName 'A' -> 'B'")
	after, err := os.ReadFile(save)
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestBrokenCases(t *testing.T) {
	for text, want := range map[string]string{
		"":                                            "a case needs from 1 to 1000",
		"\nsh -c true":                                "line 2: a line starts with",
		`aurorasim "open`:                             "a quote is not closed",
		"aurorasim regress .":                         "cannot run regress",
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
		result := only(t, folder(t, map[string]string{"case.txtar": text}), true)
		assert.Equal(t, regress.Broken, result.Status, text)
		assert.Contains(t, result.Detail, want, text)
	}
}

func TestLinkOutOfTheFolder(t *testing.T) {
	outside := folder(t, map[string]string{"precious.txt": "mine"})
	dir := folder(t, map[string]string{"report.yaml": "fleets: [A]"})
	if err := os.Symlink(filepath.Join(outside, "precious.txt"), filepath.Join(dir, "report.yaml.expected")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	result := only(t, dir, true)
	assert.Equal(t, regress.Broken, result.Status)
	assert.NotContains(t, result.Detail, "mine")
}

func TestEmptyFolder(t *testing.T) {
	_, err := regress.Run(t.Context(), t.TempDir(), program(t), false)
	assert.ErrorContains(t, err, "holds no case")
}
