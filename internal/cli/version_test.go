package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	rulesSentence = "the rules here are those of 2.6"
	yardSentence  = "Light Naval"
)

// lightYardScenario has an NPR whose one yard is of the kind that came with game 3.0.
const lightYardScenario = `
races: [Keth, {name: Terra, player: true}]
classes: [{name: Cutter, race: Keth}, {name: Picket, race: Terra}]
colonies: [{name: Dock, race: Keth, yards: [YARD]}]
fleets:
  - {name: Hurt, race: Keth, ships: [{class: Cutter, DAMAGE}]}
  - {name: Home, race: Terra, ships: [{class: Picket}]}
`

func buildLightYardSave(t *testing.T, layout, yard string, damaged bool) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("AURORASIM_SAVE", "")
	t.Setenv("AURORASIM_NO_SPOILERS", "")
	damage := "damage: {armour: 0%}"
	if damaged {
		damage = "damage: {armour: 90%}"
	}
	text := strings.NewReplacer("YARD", yard, "DAMAGE", damage).Replace(lightYardScenario)
	writeFile(t, "s.yaml", "layout: \""+layout+"\""+text)
	expect(t, exitDone, "scenario build s.yaml --out game.db")
}

func allPrinted(t *testing.T, line string) string {
	t.Helper()
	stdout, stderr, status := invoke(t, line)
	assert.Less(t, status, 2, "%s\n%s", line, stderr)
	return stderr + stdout
}

var ratingCommands = []string{
	"readiness", "readiness --format csv", "readiness --format markdown",
	"run --forced --dry-run", "run --forced --compare", "forecast --days 10", "forecast --days 10 --compare",
	"diff game.db game.db", "diff game.db game.db --predict", "overview fleet:2",
}

func TestAnswersOnLayout3SayOnceWhoseRulesTheyFollow(t *testing.T) {
	buildLightYardSave(t, "3", "light naval", true)
	for _, line := range ratingCommands {
		assert.Equal(t, 1, strings.Count(allPrinted(t, line), rulesSentence), line)
	}
	assert.Contains(t, allPrinted(t, "readiness --format json"), `"rules": "2.6"`)
	for _, line := range []string{"list fleets", "tree", "org rename fleet:2 Away --dry-run"} {
		assert.NotContains(t, allPrinted(t, line), rulesSentence, line)
	}
}

func TestAnswersOnOlderLayoutsSayNothingOfVersions(t *testing.T) {
	buildLightYardSave(t, "2.7", "naval", true)
	for _, line := range ratingCommands {
		assert.NotContains(t, allPrinted(t, line), "3.x", line)
	}
	assert.NotContains(t, allPrinted(t, "readiness --format json"), "version_note")
}

func TestALightYardIsNamedOnlyInAVisibleYardSearch(t *testing.T) {
	buildLightYardSave(t, "3", "light naval", true)
	for _, line := range []string{"run --forced --dry-run", "forecast --days 10"} {
		assert.Contains(t, allPrinted(t, line), yardSentence, line)
		hidden := allPrinted(t, line+" --no-spoilers")
		assert.NotContains(t, hidden, yardSentence, line)
		assert.Contains(t, hidden, rulesSentence, line)
	}
	assert.NotContains(t, allPrinted(t, "readiness"), yardSentence)

	buildLightYardSave(t, "3", "light naval", false)
	assert.NotContains(t, allPrinted(t, "run --forced --dry-run"), yardSentence, "no fleet seeks a yard")
	buildLightYardSave(t, "3", "naval", true)
	assert.NotContains(t, allPrinted(t, "run --forced --dry-run"), yardSentence, "no such yard")
}
