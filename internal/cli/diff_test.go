package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDiffWordsAReorganisation(t *testing.T) {
	inDemoFolder(t)
	assert.Contains(t, expect(t, exitDone, "diff game.db game.db"), "No differences")

	expect(t, exitDone, `org detach "subfleet:Destroyer Screen" --out split.db`)
	changes := expect(t, exitFindings, "diff game.db split.db --format csv")
	assert.Contains(t, changes, "1,fleet,302,Destroyer Screen,made,,Sol (1)\n")
	assert.Regexp(t, `1,subfleet,\d+,Destroyer Screen,removed,Home Fleet \(1\),\n`, changes)
	assert.Contains(t, changes, "Squall,fleet,Home Fleet (1),Destroyer Screen (302)\n")
	expect(t, exitDone, "diff game.db split.db --race Keth")
	expect(t, exitFindings, "diff game.db split.db --race Commonwealth")
}

func TestDiffPredictsTheIncrementBetweenTheClocks(t *testing.T) {
	inDemoFolder(t)
	expect(t, exitDone, "forecast --days 5 --out later.db")
	agreed := expect(t, exitDone, "diff game.db later.db --predict")
	assert.Contains(t, agreed, "the unforced run before an increment of 5 days and the forced run")
	assert.Contains(t, agreed, "Old Guard (127): DDG Spent Fury sent to ram")

	const fixed = "diff game.db later.db --predict --fix one-refuel-attempt --format csv"
	assert.Contains(
		t,
		expect(t, exitFindings, fixed),
		"123,Third Claw,2,differs,Ashfall: Refuel and Resupply from Colony,no new orders\n",
	)
	expect(t, exitDone, fixed+" --race Oru")
	assert.Contains(
		t,
		expect(t, exitFindings, "diff game.db game.db --predict --format csv"),
		"127,Old Guard,2,differs,DDG Spent Fury sent to ram,no new orders\n",
	)

	for line, want := range map[string]string{
		"diff game.db":                             "missing the later save",
		"diff game.db gone.db":                     "gone.db",
		"diff game.db later.db --save game.db":     "leave out --save",
		"diff game.db later.db --forced":           "add --predict",
		"diff game.db later.db --game 7":           `unknown game "7"`,
		"diff game.db later.db --race Kth":         `did you mean "Keth"`,
		"diff later.db game.db --predict":          "the second save is the earlier one",
		"diff game.db later.db --predict --race 1": "a player's race",
	} {
		assert.Contains(t, expect(t, exitError, line), want, line)
	}
}

func TestDiffHidesARaceThatIsAnNPRInEitherSave(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "aliens.yaml", "fleets: [Secret Armada]")
	expect(t, exitDone, "scenario build aliens.yaml --out aliens.db")
	for _, pair := range []string{"game.db aliens.db", "aliens.db game.db"} {
		assert.Contains(t, expect(t, exitFindings, "diff "+pair), "Secret Armada")
		assert.NotContains(t, expect(t, exitFindings, "diff --no-spoilers "+pair), "Secret Armada")
	}
}
