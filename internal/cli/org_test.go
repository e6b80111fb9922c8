package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHouseRulesWriteOnlyOnce(t *testing.T) {
	inDemoFolder(t)
	gapsBefore := expect(t, exitFindings, "check")
	writeFile(t, "rules.txt", `navy group fleets --where id=1,2 --by class
.\aurorasim navy put ships --where hull=FT --where squadron!=Wing --into squadron:Wing
navy rename ships --where hull=FT --to "Hornet {n:2}"`)
	assert.Contains(t, expect(t, exitDone, "apply rules.txt --save game.db --format json"), `"written": true`)
	assert.Contains(t, expect(t, exitDone, "list ships --where squadron=Wing"), "Hornet 06")
	assert.Equal(t, gapsBefore, expect(t, exitFindings, "check"))
	assert.Contains(t, expect(t, exitDone, "apply rules.txt --save game.db --format json"), `"written": false`)
}

func TestARefusedPlanChangesNothing(t *testing.T) {
	inDemoFolder(t)
	before, err := os.ReadFile("game.db")
	require.NoError(t, err)
	writeFile(t, "plan.txt", "rename fleet:1 First\nnavy put ships --where name=Zephyr --into fleet:1")
	assert.Contains(t, expect(t, exitFindings, "apply plan.txt --save game.db"),
		"Line 2: Refused by the system check: DD-05 Zephyr is in Procyon, and First is in Sol.")
	assert.Contains(t, expect(t, exitError, "navy put ships --where name=Zefyr --into fleet:1 --save game.db"),
		"did you mean name=Zephyr?")
	assert.Contains(t, expect(t, exitError, "org delete fleet:3 --save game.db"), "use --out or --dry-run")
	after, err := os.ReadFile("game.db")
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

func TestApplyReadsStandardInput(t *testing.T) {
	inDemoFolder(t)
	var printed strings.Builder
	a := &app{stdin: strings.NewReader(`rename fleet:1 "TF 1\2"`), stdout: &printed, stderr: &printed}
	require.Equal(t, exitDone, a.execute(t.Context(), []string{"apply", "-", "--save", "game.db"}), printed.String())
	assert.Contains(t, expect(t, exitDone, "list fleets --where id=1"), `TF 1\2`)
}

func TestADryRunShowsOnlyWhatChanges(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "plan.txt", "move ship:Wellspring subfleet:2")
	brief := expect(t, exitDone, "apply plan.txt --dry-run")
	assert.Contains(t, brief, "AO-01 Wellspring  ship:2  <- from Home Fleet")
	assert.NotContains(t, brief, "Tempest")
	assert.Equal(t, 2, strings.Count(expect(t, exitDone, "apply plan.txt --dry-run --full"), "Tempest"))
}

func TestALongPlanEndsInASummary(t *testing.T) {
	inDemoFolder(t)
	var plan strings.Builder
	for i := range 100 {
		fmt.Fprintf(&plan, "create-subfleet fleet:2 --name S%d\n", i)
		fmt.Fprintf(&plan, "create-subfleet subfleet:S%d --name T%[1]d\n", i)
		fmt.Fprintf(&plan, "move subfleet:S%d subfleet:T%[1]d\n", i)
	}
	writeFile(t, "plan.txt", plan.String())
	brief := expect(t, exitDone, "apply plan.txt --dry-run")
	assert.Contains(t, brief, "warning: 100 times, from line 3: this leaves a gap")
	assert.Equal(t, 1, strings.Count(brief, "leaves a gap"))
	assert.Contains(t, brief, "Summary of 300 lines: 200 create-subfleet and 100 move. In all: 200 created.")
	assert.Less(t, strings.Count(brief, "\n"), 40, brief)
	assert.Contains(t, expect(t, exitDone, "apply plan.txt --dry-run --full"), "Line 300: ")
}

func TestAPlanIsListedWholeUpToTwentyLines(t *testing.T) {
	inDemoFolder(t)
	for lines, isLong := range map[int]bool{19: false, 20: false, 21: true} {
		writeFile(t, "plan.txt", strings.Repeat("select fleet:1\n", lines))
		printed := expect(t, exitDone, "apply plan.txt --dry-run")
		assert.Equal(t, isLong, strings.Contains(printed, "Summary of"), lines)
		assert.Equal(t, !isLong, strings.Contains(printed, "Line 19: "), lines)
	}
}

func TestASubFleetThatAPlanMakesAndEmptiesIsNotWritten(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "plan.txt", "navy group fleets --where id=2 --by class\nnavy put ships --where fleet=2 --into fleet:2")
	assert.Contains(t, expect(t, exitDone, "apply plan.txt --save game.db --format json"), `"written": false`)
}

func TestOrgNamesTheNavyCommandThatWasProbablyMeant(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "plan.txt", "detach ship:Tempest\nrename fleet:302 Reserve")
	expect(t, exitDone, "apply plan.txt --save game.db")
	for line, want := range map[string]string{
		"org move fleet:1 fleet:Reserve --ships Wellspring": "--where id=2 --into fleet:302",
		"org move fleet:Reserve subfleet:2 --ships Tempest": "--where id=11 --into subfleet:2",
		"org create-subfleet subfleet:1 --ships Resolute":   "--where id=9 --into subfleet:3",
		"org move subfleet:1 subfleet:2":                    "--where subfleet=1 --into subfleet:2",
	} {
		assert.Contains(t, expect(t, exitDone, line+" --dry-run"), "aurorasim navy put ships "+want+"\n", line)
	}
}

func TestAPlanThatWouldNotSettleIsWarnedOf(t *testing.T) {
	inDemoFolder(t)
	const number = "navy rename ships --where subfleet=Train --to T{n}\n"
	const put = "navy put ships --where hull=AO --into subfleet:Train\n"
	writeFile(t, "backwards.txt", number+put)
	writeFile(t, "forwards.txt", put+number)
	assert.Contains(t, expect(t, exitDone, "apply backwards.txt --dry-run"), "this plan would change more")
	assert.NotContains(t, expect(t, exitDone, "apply forwards.txt --dry-run"), "warning")
}

// The demo's Zephyr still names sub-fleet 9, which is gone, and the grouping uses that ID again.
func TestGroupingEveryFleetLeavesEveryShipInItsSubFleet(t *testing.T) {
	inDemoFolder(t)
	expect(t, exitDone, "navy group fleets --where name=* --by class --save game.db")
	assert.Contains(t, expect(t, exitDone, "list ships --where fleet=3 --where subfleet=Tempest"), "Zephyr")
	assert.Contains(t, expect(t, exitDone, "navy group fleets --where name=* --by class --save game.db"),
		"Nothing changed")
}
