package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSlipsGetTheNearestName(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "plan.txt", "\ncreate-subfleet fleet:1 --nam Train\n")
	for line, want := range map[string]string{
		"stuk":                              `did you mean "stuck"?`,
		"stuck game.db":                     "a save is named with --save",
		"explain 123":                       "a fleet is named with --fleet",
		"explain --fleet Third Claw":        "put a name with spaces in quotes",
		"explain --fleet 'Third Clw'":       `did you mean "Third Claw"?`,
		"run --second 5d":                   "did you mean --seconds?",
		"run --sav game.db":                 "did you mean --save?",
		"apply plan.txt --dry-run":          "line 2: unknown flag: --nam: did you mean --name?",
		"stuck --fix one-refuel":            `did you mean "one-refuel-attempt"?`,
		"stuck --assume colony:Luna.feul=0": `did you mean "fuel"?`,
		"stuck --assume Luna.fuel=0":        `did you mean "colony:Luna"?`,
		"org detach Gale --dry-run":         `did you mean "ship:Gale"?`,
		"overview Nothing":                  "such as fleet:12",
	} {
		assert.Contains(t, expect(t, exitError, line), want, line)
	}
}

func TestCompletionOffers(t *testing.T) {
	inDemoFolder(t)
	for line, want := range map[string]string{
		"explain --fleet 12":            "123\tThird Claw\n",
		"stuck --race ''":               "2\tKeth\n",
		"stuck --game ''":               "1\tThe Procyon War\n",
		"stuck --fix one":               "one-refuel-attempt\n",
		"stuck --assume col":            "colony:6.\tLast Well\n",
		"stuck --assume colony:6.":      "colony:6.auto-refuel=\n",
		"org perform fleet:1 ''":        "join-as-sub-fleet\n",
		"org move fleet:1 comm":         "command:1\tAdmiralty\n",
		"org detach fleet:1 --ships ''": "13\tDD-03 Gale\n",
		"org set fleet:2 --anchor ''":   "1\tHome Fleet\n",
	} {
		assert.Contains(t, expect(t, exitDone, "__complete "+line), want, line)
	}
	assert.NotContains(t, expect(t, exitDone, "__complete org rename fleet:1 ''"), "fleet:", "the new name is no node")
}

func TestExplainNamesTheLinkThatCutsAColonyOff(t *testing.T) {
	inDemoFolder(t)
	assert.Regexp(t, `Anvil.*stabilised`, expect(t, exitDone, "explain --fleet 118"))
}

func TestAnEmptyPlanIsPointedOut(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "plan.txt", "# nothing yet\n")
	assert.Contains(t, expect(t, exitDone, "apply plan.txt --dry-run"), "warning: plan.txt holds no command")
}

func TestOutStoresAnAssumptionOrNamesIt(t *testing.T) {
	inDemoFolder(t)
	_, stderr, status := invoke(t,
		"run --forced --out new.db --assume colony:Luna.yard=naval --assume colony:Luna.fuel=4321")
	assert.Equal(t, exitDone, status)
	assert.Contains(t, stderr, "colony:2.yard=naval could not be stored in new.db")
	assert.NotContains(t, stderr, "fuel")
	assert.Contains(t, expect(t, exitDone, "list colonies --save new.db --format csv"), ",4321,")
}
