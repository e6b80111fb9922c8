package release_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (f folder) read(name string) []byte {
	f.t.Helper()
	content, err := os.ReadFile(filepath.Join(f.dir, name))
	require.NoError(f.t, err)
	return content
}

// later.db is game.db after a run and then a rename, each with its backup.
func TestBackupsRestore(t *testing.T) {
	t.Parallel()
	const homeFleet, renamed = "\n1,Home Fleet,", "\n1,First,"
	f := releasedFiles(t)
	assert.Contains(t, f.succeeds("list fleets --save later.db --format csv"), renamed)

	f.succeeds("undo --save later.db") // no --yes: the save is as the release left it
	assert.Contains(t, f.succeeds("list fleets --save later.db --format csv"), homeFleet)

	f.succeeds("undo --save later.db --to 1")
	assert.True(t, bytes.Equal(f.read("game.db"), f.read("later.db")), "backup 1 is the save before the run")

	f.succeeds("undo --save later.db --to 3")
	assert.Contains(t, f.succeeds("list fleets --save later.db --format csv"), renamed)
}

func TestScenariosBuildTheSameObjects(t *testing.T) {
	t.Parallel()
	f := releasedFiles(t)
	now := facts{}
	for _, scenario := range []string{"cases/extracted.yaml", "every-key.yaml", "broken.yaml"} {
		f.succeeds("scenario build " + scenario + " --out built.db --overwrite")
		for _, kind := range []string{"races", "fleets", "ships", "commands", "colonies", "systems"} {
			for row := range strings.Lines(f.succeeds("list " + kind + " --save built.db --format csv")) {
				idAndName := strings.SplitN(row, ",", 3)[:2]
				now.add(scenario, kind+":", idAndName[0], idAndName[1])
			}
		}
	}
	assertKept(t, "scenarios.txt", now)
}

// changedOutcome is a line of a diff that is about a save or an exit status, not about printed words.
var changedOutcome = regexp.MustCompile(`(?m)^[-+]\[(exit \d+|.*\.db)\]`)

// The cases are of every form. One of them applies plan.txt, and records all that it changes.
func TestRecordedCasesChangeSavesAsTheyDid(t *testing.T) {
	t.Parallel()
	r := releasedFiles(t).run("regress", "cases", "--format", "json")
	var regression struct {
		Cases []struct{ Case, Status, Detail string }
	}
	require.NoError(t, json.Unmarshal([]byte(r.stdout), &regression), r.stderr)

	var names []string
	for _, c := range regression.Cases {
		names = append(names, c.Case)
		assert.Contains(t, []string{"passed", "differs"}, c.Status, "%s: %s", c.Case, c.Detail)
		assert.False(t, changedOutcome.MatchString(c.Detail), "%s:\n%s", c.Case, c.Detail)
	}
	assert.Equal(t, []string{"extracted.yaml", "named-scenario.txtar", "plan.txtar", "section.txtar"}, names)
}
