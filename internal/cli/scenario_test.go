package cli

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDemoGivesEveryStepWork(t *testing.T) {
	t.Chdir(t.TempDir())
	briefing := expect(t, exitDone, "demo --format csv")
	for _, decision := range []string{
		"false,reconnect,119,Stray Eye,assigned", "false,tanker-deliver,120,Full Cistern,assigned", "false,tanker-collect,121,Dry Cistern,assigned",
		"false,orbital-reload,128,Throne Guard,assigned", "false,fighter-return,131,Shrike Wing,assigned", "false,repair,124,Broken Shield,assigned",
		"false,reload,126,First Claw,assigned", "false,ramming,127,Old Guard,detached", "false,local-reload,201,Evening Verse,assigned",
		"true,fuel,202,Distant Hymn,assigned", "true,fuel,118,Far Watch,failed", "true,fuel,123,Third Claw,waiting",
	} {
		assert.Contains(t, briefing, decision)
	}
	assert.Contains(t, expect(t, exitDone, "demo"), "aurorasim demo --out game.db")
	assert.NotContains(t, expect(t, exitDone, "demo --no-spoilers"), "Keth")
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, files)

	expect(t, exitDone, "demo --out game.db")
	assert.Equal(
		t,
		briefing,
		expect(t, exitDone, "run --seconds 5d --dry-run --format csv"),
		"the save holds the same campaign, not yet planned",
	)
}

func TestScenarioCommandsSpareFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("good.yaml", []byte("fleets: [A]"), 0o600))
	require.NoError(t, os.WriteFile("bad.yaml", []byte("\nflets: [A]"), 0o600))
	expect(t, exitDone, "demo --out game.db")
	assert.Equal(
		t,
		"file,races,systems,colonies,fleets,ships\nother.db,1,1,0,1,0\n",
		expect(t, exitDone, "scenario build good.yaml --out other.db --format csv"),
	)
	before, err := os.ReadFile("game.db")
	require.NoError(t, err)

	for line, want := range map[string]string{
		"demo --out game.db":                                      "already exists",
		"demo --save game.db":                                     "use --out",
		"scenario build good.yaml":                                "--out",
		"scenario build gone.yaml --out new.db":                   "gone.yaml: ",
		"scenario build good.yaml --out game.db":                  "already exists",
		"scenario build good.yaml --out ./good.yaml --overwrite":  "itself",
		"scenario build bad.yaml --out game.db --overwrite":       `bad.yaml: line 2: unknown key "flets"`,
		"scenario extract --out new.yaml":                         "--fleet",
		"scenario extract --fleet 123":                            "--out",
		"scenario extract --fleet 123 --out good.yaml":            "already exists",
		"scenario extract --fleet 123 --out game.db --overwrite":  "itself",
		"scenario extract --fleet 123 --out other.db --overwrite": "is a save",
	} {
		assert.Contains(t, expect(t, exitError, line), want, line)
	}
	assert.NotContains(t, expect(t, exitError, "scenario extract --fleet 123 --out new.yaml --no-spoilers"), "Claw")
	assert.NoFileExists(t, "new.yaml")
	after, err := os.ReadFile("game.db")
	require.NoError(t, err)
	assert.Equal(t, before, after)
}
