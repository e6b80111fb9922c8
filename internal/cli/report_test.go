package cli

import (
	"html"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fileText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func reportPage(t *testing.T, flags string) string {
	t.Helper()
	expect(t, exitDone, "report --out report.html "+flags)
	return fileText(t, "report.html")
}

func TestReportReplacesOnlyAReportUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, exitDone, "demo --out game.db")
	expect(t, exitDone, "demo --out other.db")
	require.NoError(t, os.WriteFile("notes.html", []byte("<!doctype html>mine"), 0o600))
	require.NoError(t, os.Link("game.db", "alias.html"))
	save, other := fileText(t, "game.db"), fileText(t, "other.db")

	for flags, want := range map[string]string{
		"":                             "name the page with --out",
		"--out ./game.db --overwrite":  "game.db itself",
		"--out alias.html --overwrite": "game.db itself",
		"--out other.db --overwrite":   "is a save",
		"--out notes.html":             "already exists",
		"--out a.html --forecast soon": "no length for a forecast",
		"--out a.html --step 1d":       "--step needs --forecast",
	} {
		assert.Contains(t, expect(t, exitError, "report "+flags), want, flags)
	}
	assert.Equal(t, "<!doctype html>mine", fileText(t, "notes.html"))
	assert.NoFileExists(t, "a.html")

	first := reportPage(t, "--forecast 30d")
	assert.NotEqual(t, first, reportPage(t, "--race Oru"))
	expect(t, exitDone, "report --forecast 30d --out notes.html --overwrite")
	assert.Equal(t, first, fileText(t, "notes.html"), "the same save gives the same page")
	assert.Equal(t, save, fileText(t, "game.db"))
	assert.Equal(t, other, fileText(t, "other.db"))
}

func TestReportLeavesHiddenDataOutOfTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, exitDone, "demo --out game.db")
	all, own := reportPage(t, "--forecast 30d"), reportPage(t, "--forecast 30d --no-spoilers")
	for _, secret := range []string{"Keth", "Oru", "Wardens", "Third Claw", "Unbowed", "Ashfall", "Cinder", "Redgate", "Great Forge", "Old Fang", "fleet-123", "race-2"} {
		assert.NotContains(t, own, secret)
		assert.Contains(t, all, secret)
	}
	assert.Contains(t, own, "Home Fleet")
	assert.Contains(t, own, "No spoilers: nothing of the other races is shown.")
	expect(t, exitError, "report --out keth.html --race 2 --no-spoilers")
	assert.NoFileExists(t, "keth.html")
}

func TestReportTellsWhatTheTerminalTells(t *testing.T) {
	t.Chdir(t.TempDir())
	expect(t, exitDone, "demo --out game.db")
	page := html.UnescapeString(reportPage(t, "--race Keth --forecast 180d"))
	assert.NotContains(t, page, "Home Fleet")

	for _, fleet := range []string{"118", "123", "124", "130"} {
		items := regexp.MustCompile(`(?m)^ *- (.*)$`).
			FindAllStringSubmatch(expect(t, exitDone, "explain --fleet "+fleet), -1)
		require.NotEmpty(t, items)
		for _, item := range items {
			assert.Contains(t, page, item[1])
		}
	}
	days := regexp.MustCompile(`Third Claw \(123\) +never +([\d.]+)`).
		FindStringSubmatch(expect(t, exitDone, "forecast --days 180 --compare"))
	require.NotNil(t, days)
	assert.Regexp(t, `Third Claw</a></td><td[^>]*>Stuck</td><td[^>]*>not by then</td><td[^>]*>day `+days[1]+`<`, page)
}
