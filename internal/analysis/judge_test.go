package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// verdictOn gives a fleet's verdict and, if it is stuck, the cause. It is empty for a fleet with no trouble.
func verdictOn(t *testing.T, w *game.World, fleet string) string {
	t.Helper()
	switch j := assess(t, forced, w, 180).Judgements.Of(scenariotest.Fleet(t, w, fleet).ID); {
	case j == nil:
		return ""
	case j.Verdict.CountsAsStuck():
		return fmt.Sprintf("%s %s", j.Verdict, j.Ending.Cause)
	default:
		return string(j.Verdict)
	}
}

const twoSystems = "systems: [{name: Home, links: Far, bodies: [Rock, Ice]}, Far]\n"

func TestNoCryingWolf(t *testing.T) {
	for name, c := range map[string]struct{ yaml, want string }{
		"a patrol": {yaml: twoSystems + `fleets: [{name: F, cycle_moves: true,
			 orders: [{body: Rock}, {jump_to: Far}, {jump_to: Home}], ships: [{class: Liner}]}]`},
		"an idle fleet with cycling left on": {
			yaml: twoSystems + `fleets: [{name: F, cycle_moves: true, orders: [{jump_to: Far}],
				 ships: [{class: Liner}]}]`,
		},
		"an escort on station": {yaml: twoSystems + `fleets:
			- {name: Convoy, at: [1e6, 1e6], orders: [{body: Ice}], ships: [{class: Liner}]}
			- {name: F, at: [1e6, 9e5], orders: [{fleet: Convoy, action: Follow, min_distance: 1e5}],
			   ships: [{class: Liner}]}`},
		"an empty fleet, which the game removes": {yaml: "colonies: [Luna]\nfleets: [F]", want: "recovering"},
		"a long way home": {
			yaml: "colonies: [{at: [1e12, 1], fuel: 5000}]\nfleets: [{name: F, ships: [{class: Picket, fuel: 0}]}]",
			want: "recovering",
		},
		"a long way to a foreign yard, from which it is sent on to its own": {yaml: `
			races: [Aliens, Others]
			systems: [{name: Out, links: [{to: Home, at: [1e12, 1]}]}, Home]
			colonies: [{name: Theirs, race: Others, system: Home, yards: [naval]},
			           {name: Ours, system: Home, fuel: 1e10, yards: [{tooled: Liner}]}]
			fleets: [{name: F, system: Out, redeploying: true, orders: [{jump_to: Home}, {colony: Theirs}],
			          ships: [{class: Liner, damage: {armour: 80%}}]}]`,
			want: "recovering",
		},
		"a survey, which is not simulated": {yaml: twoSystems + `fleets: [{name: F, redeploying: true,
			 orders: [{body: Rock, action: Geological Survey}], ships: [{class: Picket, fuel: 0}]}]`,
			want: "recovering",
		},
		"an unexplored jump point": {yaml: `
			systems: [{name: Home, links: [{id: 70, explored: false}]}]
			fleets: [{name: F, redeploying: true, orders: [{jump_point: 70, action: 1}],
			          ships: [{class: Picket, fuel: 0}]}]`,
			want: "recovering",
		},
		"the last of a queue that outlasts the forecast": {
			yaml: "colonies: [{fuel: 1e6}]\nfleets:\n" +
				strings.Repeat("- {ships: [{class: Picket, fuel: 0}]}\n", 40) +
				"- {name: F, ships: [{class: Picket, fuel: 0}]}",
			want: "recovering",
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := world(t, c.yaml)
			assert.Equal(t, c.want, verdictOn(t, w, "F"))
			assert.Zero(t, assess(t, forced, w, 180).Judgements.Totals().StuckNow)
		})
	}
}

func TestATankerAtWorkIsNotStuck(t *testing.T) {
	w := scenariotest.World(t, `
		systems: [{name: Home, bodies: [{name: Giant, sorium: 1e6}]}]
		classes: [{name: Oiler, design: Tanker, fuel: 1e5}, {name: Scoop, design: Harvester, fuel: 1e8}]
		colonies: [{name: Luna, fuel: 1}]
		fleets:
		- {name: Tanker, group: Tanker, ships: [{class: Oiler}]}
		- {group: Harvester Group, at: Giant, ships: [{class: Scoop}]}`)
	assert.Equal(t, "recovering", verdictOn(t, w, "Tanker"), "each delivery leaves it in need for a while")
	assert.Empty(t, assess(t, forced, w, 180).Troubles(ai.NPRs(w)))
}

func TestACycleOfJumpsAloneIsLoopingEvenWithFullTanks(t *testing.T) {
	w := world(t, twoSystems+`fleets: [{name: F, cycle_moves: true, orders: [{jump_to: Far}, {jump_to: Home}],
		 ships: [{class: Liner}]}]`)
	assert.Equal(t, "looping idle-cycle", verdictOn(t, w, "F"))
}

func TestAChaseIsHopelessFromEqualSpeed(t *testing.T) {
	for speed, want := range map[int]string{3999: "", 4000: "chasing outrun", 4001: "chasing outrun"} {
		w := scenariotest.World(t, fmt.Sprintf(`
			systems: [{name: Home, bodies: [{name: Rim, at: [-1e12, 1e6]}]}]
			classes: [{name: Hound, speed: 4000, fuel: 1e9}, {name: Hare, speed: %d, fuel: 1e9}]
			fleets:
			- {name: Prey, at: [1e6, 1e6], orders: [{body: Rim}], ships: [{class: Hare}]}
			- {name: F, at: [2e6, 1e6], orders: [{fleet: Prey, action: Follow}], ships: [{class: Hound}]}`, speed))
		assert.Equal(t, want, verdictOn(t, w, "F"), "against %d km/s", speed)
	}
}

// In each case the first fleet takes every attempt of its queue, so F never has a turn.
func TestWhateverHeadsAQueueInVainBlocksIt(t *testing.T) {
	const dry, damaged = "ships: [{class: Picket, fuel: 0}]", "ships: [{class: Picket, damage: {armour: 80%}}]"
	const depot = "systems: [Home, {name: Lost, links: Void, bodies: [{name: Rim, at: [1e12, 1]}]}, Void]\n" +
		"colonies: [{name: Luna, fuel: 5000}]\n"
	for name, yaml := range map[string]string{
		"a fleet that cycles": depot + `fleets:
			- {system: Lost, cycle_moves: true, orders: [{jump_to: Void}, {jump_to: Lost}], ` + dry + `}
			- {name: F, ` + dry + `}`,
		"a fleet that chases": depot + `fleets:
			- {name: Prey, system: Lost, at: [2e6, 1], orders: [{body: Rim}], ships: [{class: Liner}]}
			- {system: Lost, at: [1e6, 1], orders: [{fleet: Prey, action: Follow}], ` + dry + `}
			- {name: F, ` + dry + `}`,
		"an empty fleet that awaits new ships": `
			colonies: [{name: Luna, fuel: 5000, fighters_to: Hangar}]
			fleets: [{name: Hangar, at: Luna}, {name: F, ` + dry + `}]`,
		"a fleet at a yard that gets no work done": `
			systems: [Home, Far]
			colonies: [{name: Luna, efficiency: 0, yards: [{tooled: Picket}]}, {system: Far, yards: [{tooled: Picket}]}]
			fleets: [{at: Luna, ` + damaged + `}, {name: F, system: Far, ` + damaged + `}]`,
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, "stuck queued", verdictOn(t, world(t, yaml), "F")) })
	}
}

func TestALoopBlocksItsQueueOnlyIfItIsBackForEveryRun(t *testing.T) {
	// The search for a remote yard has no test of owner, so Shuttle is sent from one foreign yard to the other.
	const yaml = `
		races: [Aliens, Others]
		systems: [{name: East, links: [{to: West, at: [1e6, 1], arrive: [1e6, 1]}]}, West, Home]
		colonies:
		- {race: Others, system: East, at: [%[1]s, 1], yards: [naval]}
		- {race: Others, system: West, at: [%[1]s, 1], yards: [naval]}
		- {system: Home, yards: [{tooled: Liner}]}
		fleets:
		- {name: Shuttle, system: East, at: [%[1]s, 1], ships: [{class: Liner, damage: {armour: 80%%}}]}
		- {name: F, system: Home, ships: [{class: Liner, damage: {armour: 80%%}}]}`
	for distance, want := range map[string]string{"2e6": "stuck queued", "3e9": "recovering"} {
		w := world(t, fmt.Sprintf(yaml, distance))
		assert.Contains(t, verdictOn(t, w, "Shuttle"), "looping")
		assert.Equal(t, want, verdictOn(t, w, "F"), "with the yards %s km out", distance)
	}
}

func TestAFleetThatIsCutOffNowIsStuckNowThoughItRunsDryLater(t *testing.T) {
	w := world(t, `
		systems: [Home, {name: Void, value: 0, bodies: [{name: Rim, at: [1e12, 1]}]}]
		colonies: [Luna]
		fleets: [{name: F, system: Void, orders: [{body: Rim}], ships: [{class: Picket}]}]`)
	assert.Equal(t, "stuck cut-off", verdictOn(t, w, "F"))
	assert.Equal(t, analysis.Totals{StuckNow: 1}, assess(t, forced, w, 180).Judgements.Totals())
}

func TestABusyYardIsASourceOnWhicheverDayTheForecastEnds(t *testing.T) {
	w := world(t, `
		colonies: [{name: Luna, yards: [{tooled: Picket}]}]
		tasks: [{class: Picket}]
		fleets: [{name: F, at: Luna, ships: [{class: Picket, damage: {armour: 80%}}]}]`)
	for _, days := range []forecast.Seconds{175, 180} {
		assert.Equal(t, analysis.Recovering, assess(t, forced, w, days).Judgements.Verdict(1), "%d days", days)
	}
}

func TestAYardThatGetsNoWorkDoneIsNoSource(t *testing.T) {
	w := world(t, `
		races: [{name: Aliens, economic_modifier: 0}]
		colonies: [{name: Luna, at: [1e12, 1], fuel: 1e10, yards: [{tooled: Liner}]}]
		fleets: [{name: F, ships: [{class: Liner, damage: {armour: 80%}}]}]`)
	assert.Equal(t, "looping yard-refuses", verdictOn(t, w, "F"))
}

// dangerousWayHome has a dry fleet whose nearest fuel lies beyond Front. Its race sees a hostile ship elsewhere now.
const dangerousWayHome = `
	systems: [{name: Edge, links: [Front, Detour]}, {name: Front, links: Home}, {name: Detour, links: Long},
	          {name: Long, links: Home}, Home, Elsewhere]
	colonies: [{name: Depot, system: Home, fuel: 5000}]
	contacts: [{system: Front, age: %s}, {system: Elsewhere, age: %s}]
	fleets: [{name: F, group: %s, system: Edge, ships: [{class: Picket, fuel: 0}]}]
	races: [{name: Aliens, faction: %s, key_elements: {Scout: Scout}}]`

const (
	jumpIn  = "JP1: Front (S): Standard Transit"
	jumpOut = "JP2: Edge: Standard Transit"
)

func withHistory(w *game.World, texts ...string) *game.World {
	var past []game.HistoryEntry
	for i, text := range texts {
		past = append(past, game.HistoryEntry{Fleet: 1, Time: game.Seconds(game.N(i * game.Hour)), Text: text})
	}
	w.SetPast(past)
	return w
}

func turnedBack(t *testing.T, history ...string) *game.World {
	t.Helper()
	return withHistory(world(t, fmt.Sprintf(dangerousWayHome, "30d", "0", "Scout", "standard")), history...)
}

func TestADryFleetThatIsTurnedBackJumpsToAndFro(t *testing.T) {
	w := turnedBack(t, jumpIn, jumpOut, jumpIn, jumpOut, jumpIn, jumpOut)
	j := assess(t, forced, w, 180).Judgements.Of(1)
	assert.Equal(t, "looping turned-back", verdictOn(t, w, "F"))
	assert.False(t, j.Fate.Recovered, "it has no day of recovery, though the forecast gets it home")
	assert.Equal(t, scenariotest.System(t, w, "Front"), j.Retreat)
	assert.Equal(t, 6, j.History.Count)
	assert.Equal(t, 5*game.Hour, j.History.Span.Int())

	scenariotest.Fleet(t, w, "F").ClearOrders()
	assert.Equal(t, "looping turned-back", verdictOn(t, w, "F"), "clearing its orders is no cure")
}

func TestAToAndFroTakesFourTransitsWithNoWorkBetween(t *testing.T) {
	const hop, move, refuel = "LP1: Intra-system Jump to LP2", "Rock: Move to Location", "Rock: Refuel from Colony"
	for name, c := range map[string]struct {
		history []string
		loops   bool
	}{
		"no history":           {},
		"three transits":       {history: []string{jumpOut, jumpIn, jumpOut}},
		"four transits":        {history: []string{jumpIn, jumpOut, jumpIn, jumpOut}, loops: true},
		"five transits":        {history: []string{jumpOut, jumpIn, jumpOut, jumpIn, jumpOut}, loops: true},
		"a hop and a move":     {history: []string{jumpIn, hop, jumpOut, jumpIn, move, jumpOut}, loops: true},
		"a refuelling between": {history: []string{jumpIn, jumpOut, refuel, jumpIn, jumpOut}},
		"a refuelling since":   {history: []string{jumpIn, jumpOut, jumpIn, jumpOut, refuel}},
		"a third system":       {history: []string{jumpIn, "JP3: Long: Standard Transit", jumpIn, jumpOut}},
		"one failing transit":  {history: []string{jumpIn, jumpIn, jumpIn, jumpIn}},
	} {
		t.Run(name, func(t *testing.T) {
			w := turnedBack(t, c.history...)
			troubles := assess(t, forced, w, 180).Troubles(ai.NPRs(w))
			require.Len(t, troubles, 1, "the danger alone is worth a warning")
			assert.NotZero(t, troubles[0].Judgement.Retreat)
			assert.Equal(t, c.loops, troubles[0].Judgement.Verdict == analysis.Looping)
		})
	}
}

func TestAToAndFroIsOverOnceItsConditionsEnd(t *testing.T) {
	for name, c := range map[string]struct{ inFront, elsewhere, group, faction, want string }{
		"a contact just under a year old": {"31535999", "0", "Scout", "standard", "looping turned-back"},
		"a contact a year old":            {"31536000", "0", "Scout", "standard", "recovering"},
		"no recent hostile ship anywhere": {"30d", "30d", "Scout", "standard", "recovering"},
		"a group that avoids danger":      {"30d", "0", "Collier", "standard", "recovering"},
		"the Precursors":                  {"30d", "0", "Scout", "precursors", "recovering"},
	} {
		t.Run(name, func(t *testing.T) {
			w := world(t, fmt.Sprintf(dangerousWayHome, c.inFront, c.elsewhere, c.group, c.faction))
			assert.Equal(t, c.want, verdictOn(t, withHistory(w, jumpIn, jumpOut, jumpIn, jumpOut), "F"))
		})
	}
}
