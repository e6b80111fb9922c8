package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// After a deliberate change: go run ./cmd/aurorasim regress testdata/saves --update
func TestSampleSaves(t *testing.T) {
	assert.Regexp(t, `^\d+ cases: \d+ passed\.\n$`, afresh(t, exitDone, "regress ../../testdata/saves"))
}

func TestExtractedScenarioIsACase(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("cases", 0o700))
	afresh(t, exitDone, "demo --out game.db")
	afresh(t, exitDone, "scenario extract --fleet 123 --out cases/claw.yaml")

	assert.Contains(t, afresh(t, exitFindings, "regress cases"), "claw.yaml has no expected result yet")
	assert.NotContains(t, afresh(t, exitFindings, "regress cases --no-spoilers --format json"), "Third Claw")
	assert.Contains(t, afresh(t, exitDone, "regress cases --update"), "fuel,123,Third Claw,waiting")
	assert.Equal(t, "case,status,detail\nclaw.yaml,passed,\n", afresh(t, exitDone, "regress cases --format csv"))
	assert.Contains(t, afresh(t, exitError, "regress cases --fix all"), "each case names its own")

	require.NoError(t, os.WriteFile("cases/bad.yaml", []byte("flets: []"), 0o600))
	assert.Contains(t, afresh(t, exitError, "regress cases"), "2 cases: 1 passed, 1 could not be run.")
}
