package cli

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// judgedFleet is what stuck and forecast say of a fleet.
type judgedFleet struct {
	ID                   int
	Verdict, Cause, Text string
	Later                bool
	RecoveredAfter       *int `json:"recovered_after_seconds"`
	Remedy               *struct{ Assume, Fix []string }
}

type judgedFleets struct {
	Stuck   int
	Summary struct {
		Recovering, Stuck int
		Later             int `json:"stuck_later"`
	}
	Fleets, Loops []judgedFleet
	Series        struct {
		Races []struct {
			InNeed []int `json:"in_need"`
		}
	}
	Impact []struct {
		ID                int
		Baseline, Assumed string
	}
}

func (j judgedFleets) fleet(id int) judgedFleet {
	for _, f := range j.Fleets {
		if f.ID == id {
			return f
		}
	}
	return judgedFleet{}
}

func askForJSON[Answer any](t *testing.T, line string) (answer Answer) {
	t.Helper()
	stdout, stderr, status := invoke(t, line+" --format json")
	require.NotEqual(t, exitError, status, "%s\n%s", line, stderr)
	require.NoError(t, json.Unmarshal([]byte(stdout), &answer))
	return answer
}

// buildGame replaces game.db with a scenario. Tabs only indent it.
func buildGame(t *testing.T, yaml string) {
	t.Helper()
	writeFile(t, "game.yaml", strings.ReplaceAll(yaml, "\t", ""))
	expect(t, exitDone, "scenario build game.yaml --out game.db --overwrite")
}

// verdictOnPage reads the tag at the head of a fleet's own part of the page.
func verdictOnPage(page string, id int) string {
	_, rest, _ := strings.Cut(page, fmt.Sprintf(` id="fleet-%d"`, id))
	own, _, _ := strings.Cut(rest, ` id="fleet-`)
	if tag := regexp.MustCompile(`">(Recovering|Stuck|Looping|Chasing)( later)?</span>`).
		FindStringSubmatch(own); tag != nil {
		return strings.ToLower(tag[1])
	}
	return ""
}

// requireOneVerdict holds stuck, explain, doctor, unstick and the page against forecast, and returns what stuck says.
func requireOneVerdict(t *testing.T) judgedFleets {
	t.Helper()
	stuck, seen := askForJSON[judgedFleets](t, "stuck"), askForJSON[judgedFleets](t, "forecast --days 180")
	page := reportPage(t, "")
	for _, f := range append(stuck.Fleets, seen.Loops...) {
		assert.Equal(t, seen.fleet(f.ID).Verdict, f.Verdict, "fleet %d", f.ID)
	}
	for _, f := range askForJSON[judgedFleets](t, "list fleets").Fleets {
		want := seen.fleet(f.ID)
		told := askForJSON[struct{ Fleet judgedFleet }](t, fmt.Sprint("explain --fleet ", f.ID))
		assert.Equal(t, want.Verdict, told.Fleet.Verdict, "explain --fleet %d", f.ID)
		assert.Equal(t, want.Verdict, verdictOnPage(page, f.ID), "fleet %d on the page", f.ID)
		if want.Verdict != "" && want.Verdict != "recovering" {
			assert.Nil(t, want.RecoveredAfter, "fleet %d", f.ID)
			assert.Equal(t, want.Later, stuck.fleet(f.ID).ID == 0, "stuck lists fleet %d if it is in trouble now", f.ID)
		}
	}
	assert.Equal(t, stuck.Stuck, seen.Summary.Stuck)
	assert.Equal(t, stuck.Stuck, askForJSON[unstuck](t, "unstick --dry-run").Before)
	headline := regexp.MustCompile(`^(No|\d+) NPR`).FindStringSubmatch(doctorAfter(t, "", "").topic("npr-fleets").Text)
	assert.Equal(t, fmt.Sprint(stuck.Stuck), strings.Replace(headline[1], "No", "0", 1))
	return stuck
}

func TestEveryCommandGivesTheSameVerdict(t *testing.T) {
	inDemoFolder(t)
	assert.Equal(t, 4, requireOneVerdict(t).Stuck)
	for seed := range uint64(2) {
		buildGame(t, scenariotest.Troubled(seed))
		assert.Positive(t, requireOneVerdict(t).Stuck)
	}
}

func TestTroublesThatOneRunOfThePlannerDoesNotShow(t *testing.T) {
	for name, c := range map[string]struct{ yaml, verdict, cause, says string }{
		"a flagged fleet whose orders cycle through a jump point": {
			yaml: `
				systems: [{name: Near, links: Next}, {name: Next, links: Last}, Last]
				colonies: [{system: Last, fuel: 1e6}]
				fleets: [{redeploying: true, cycle_moves: true, orders: [{jump_to: Next}, {jump_to: Near}],
				          ships: [{fuel: 0}]}]`,
			verdict: "looping", cause: "idle-cycle", says: "to and fro",
		},
		"a fleet that follows a contact of its own speed": {
			yaml: `
				races: [Cats, Mice]
				systems: [{name: Home, bodies: [{name: Hole, at: [9e11, 1]}]}]
				fleets:
				- {at: [1e6, 1], orders: [{action: Follow, destination_type: 6, destination: 7}], ships: [Tom]}
				- {race: Mice, at: [3e6, 1], orders: [{body: Hole}], ships: [Jerry]}
				contacts: [{id: 7, race: Cats, ship: Jerry}]`,
			verdict: "chasing", cause: "outrun", says: "likely",
		},
		"a fleet that follows a contact which is gone": {
			yaml: `
				colonies: [{fuel: 1e6}]
				fleets: [{redeploying: true, orders: [{action: Follow, destination_type: 6, destination: 404}],
				          ships: [{fuel: 0}]}]`,
			verdict: "recovering", cause: "dead-order", says: "In the forecast it recovers",
		},
		"a sound fleet behind a jump point that it cannot pass": {
			yaml: `
				systems: [{name: Home, links: Waste}, Rim,
				          {name: Waste, value: 0, links: [{to: Rim, stabilised: false}]}]
				colonies: [Capital]
				fleets: [{system: Rim, ships: [Castaway]}]`,
			verdict: "stuck", cause: "cut-off", says: "not stabilised",
		},
		"a fleet that the planner keeps sending to a yard that is not tooled": {
			yaml: `
				colonies: [{yards: [naval]}]
				fleets: [{ships: [{damage: {armour: 80%}}]}]`,
			verdict: "looping", cause: "yard-refuses", says: "not tooled",
		},
		"a fleet that waits its turn for such a yard": {
			yaml: `
				colonies: [{yards: [naval]}]
				fleets: [{ships: [{damage: {engine: 2}}]}, {ships: [{damage: {engine: all}}]}]`,
			verdict: "looping", cause: "yard-refuses", says: "Waits behind",
		},
	} {
		t.Run(name, func(t *testing.T) {
			inDemoFolder(t)
			buildGame(t, c.yaml)
			got := requireOneVerdict(t).fleet(1)
			assert.Equal(t, c.verdict, got.Verdict)
			assert.Equal(t, c.cause, got.Cause)
			assert.Contains(t, got.Text, c.says)
		})
	}
}

func TestTheHistoryOfAToAndFroIsReadFromTheSaveAndQuoted(t *testing.T) {
	inDemoFolder(t)
	buildGame(t, `
		systems: [{name: Edge, links: Front}, {name: Front, links: Home}, Home]
		races: [{name: Aliens, key_elements: {Scout: Scout}}]
		colonies: [{system: Home, fuel: 1e6}]
		contacts: [{system: Front}]
		fleets: [{group: Scout, ships: [{fuel: 0}]}]`)
	warned := requireOneVerdict(t).fleet(1)
	assert.Equal(t, "recovering", warned.Verdict)
	assert.Contains(t, warned.Text, "The game may turn it back in Front")

	doctorAfter(t, `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 13)
		INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime, Description)
		SELECT 1, 1, 315e6 + i * 20000, iif(i % 2, 'JP1: Edge (S)', 'JP1: Front (S)') || ': Standard Transit'
		FROM n`, "")
	looping := requireOneVerdict(t).fleet(1)
	assert.Equal(t, "looping", looping.Verdict)
	assert.Contains(t, looping.Text, "14 transits between the same two systems in 3 days")

	refused := askForJSON[unstuck](t, "unstick --save game.db")
	assert.False(t, refused.Written, "there is no other way home, and clearing its orders is no cure")
	assert.Zero(t, askForJSON[unstuck](t, "unstick --generous --save game.db").After)
	assert.Empty(t, requireOneVerdict(t).Fleets)
}

func TestAConfirmedRemedyHasItsFleetRecoverAsPrinted(t *testing.T) {
	inDemoFolder(t)
	confirmed := 0
	for _, f := range askForJSON[judgedFleets](t, "stuck").Fleets {
		if f.Remedy == nil {
			continue
		}
		line := "forecast --days 180"
		for _, assumption := range f.Remedy.Assume {
			line += " --assume " + assumption
		}
		for _, fix := range f.Remedy.Fix {
			line += " --fix " + fix
		}
		assert.NotNil(t, askForJSON[judgedFleets](t, line).fleet(f.ID).RecoveredAfter, line)
		confirmed++
	}
	assert.Equal(t, 4, confirmed)

	half := askForJSON[judgedFleets](t, "forecast --days 180 --assume colony:5.ordnance=4:15")
	assert.Equal(t, "stuck", half.fleet(127).Verdict, "half of a shortage gets it orders, and leaves it in need")
}

func TestAFleetThatRelapsesForGoodIsStuckAndTheTotalsAgree(t *testing.T) {
	inDemoFolder(t)
	seen := askForJSON[judgedFleets](t, "forecast --days 180 --race Keth --assume colony:Ashfall.fuel=0")
	tanker, chart := seen.fleet(120), seen.Series.Races[0].InNeed
	assert.Equal(t, "stuck", tanker.Verdict)
	assert.True(t, tanker.Later)
	assert.Equal(t, chart[len(chart)-1], seen.Summary.Stuck+seen.Summary.Later)
	assert.Len(t, seen.Fleets, seen.Summary.Recovering+seen.Summary.Stuck+seen.Summary.Later)
}

func TestImpactGoesByTheVerdicts(t *testing.T) {
	inDemoFolder(t)
	buildGame(t, `
		systems: [{name: Home, links: [{to: Waste, id: 70}]}, {name: Waste, value: 0}]
		colonies: [{name: Depot, at: [1e12, 1], fuel: 1e6}]
		fleets: [{ships: [{name: Thirsty, fuel: 0}]}, {system: Waste, ships: [Wanderer]}]`)
	for assumption, want := range map[string]string{
		"colony:Depot.destroyed=true@20d": "[{1 not-yet never-recovers}]",
		"ship:Thirsty.destroyed=true@20d": "[{1 not-yet destroyed}]",
		"jumppoint:70.blocked=true@1h":    "[{2 no-need never-recovers}]",
		"fleet:2.damage=80%@20d":          "[{2 no-need never-recovers}]",
		"colony:Depot.yard=none":          "[]",
	} {
		seen := askForJSON[judgedFleets](t, "forecast --days 180 --impact --assume "+assumption)
		assert.Equal(t, want, fmt.Sprint(seen.Impact), assumption)
	}

	destroyed := askForJSON[judgedFleets](t, "forecast --days 180 --assume ship:Thirsty.destroyed=true@20d")
	assert.Empty(t, destroyed.fleet(1).Verdict)
	assert.Zero(t, destroyed.Summary.Recovering)
}
