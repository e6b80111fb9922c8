package assume_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// Each ship has 100 points of armour. The fleet's tanks hold 101,000 litres.
const outpost = `
missiles: [Lance, Dart, "Mk@2"]
classes:
  - {name: Picket, fuel: 1000}
  - {name: Archer, loadout: {Lance: 9, "Mk@2": 1}}
systems: [{name: Home, links: [{to: Far, id: 70}]}, Far]
colonies:
  - {name: "St. Luna=2", fuel: 5000, ordnance: {Dart: 3}, yards: [{name: Dock, tooled: none}]}
  - {name: Rock, system: Far}
fleets:
  - name: Patrol
    orders: [{colony: 1}, {jump_to: Far}]
    ships: [{class: Picket}, {name: Bow, class: Archer, ordnance: none, damage: {engine: 1, armour: 7%}}]
tasks: [{ship: Bow}]
`

func parse(t testing.TB, w *game.World, text string) assume.Assumption {
	t.Helper()
	assumption, err := assume.Parse(w, lookup.New(w, false), text)
	require.NoError(t, err, text)
	return assumption
}

func describeRounds(list []game.Rounds) (text string) {
	for _, rounds := range list {
		text += fmt.Sprintf("%s x%s;", rounds.Missile.Name, rounds.Amount)
	}
	return text
}

func TestAssumptionsChangeOnlyTheClone(t *testing.T) {
	type reader func(*game.World) any
	var (
		fuel       reader = func(w *game.World) any { return w.Colony(1).Fuel }
		stock      reader = func(w *game.World) any { return describeRounds(w.Colony(1).Ordnance) }
		picketFuel reader = func(w *game.World) any { return w.Ship(1).Fuel }
		dangers    reader = func(w *game.World) any { return nav.Dangers(w, w.Race(1)) }
		yards      reader = func(w *game.World) any { return []int{len(w.Saved().Shipyards), len(w.Tasks())} }
		orders     reader = func(w *game.World) any { return len(w.Fleet(1).Orders) }
		armourLost reader = func(w *game.World) any { return []int{w.Ship(1).ArmourLost(), w.Ship(2).ArmourLost()} }
	)
	w := scenariotest.World(t, outpost)
	for _, c := range []struct {
		text string
		read reader
		want string
	}{
		{"colony:St. Luna=2.fuel=0", fuel, "0"},
		{" Colony:1.Fuel = 2e6 ", fuel, "2000000"},
		{"colony:1.fuel=1_000.5", fuel, "1000.5"},
		{"colony:1.ordnance=lance:5", stock, "Dart x3;Lance x5;"},
		{"colony:1.ordnance=Mk@2:5", stock, "Dart x3;Mk@2 x5;"},
		{"colony:1.ordnance=7", stock, "Dart x7;Lance x7;Mk@2 x7;"},
		{"colony:1.ordnance=None", stock, ""},
		{"colony:1.auto_refuel=OFF", func(w *game.World) any { return w.Colony(1).AutoRefuel }, "false"},
		{"colony:1.refuelling=no", func(w *game.World) any { return w.Colony(1).Refuelling }, "0"},
		{"colony:2.ordnance-transfer=on", func(w *game.World) any { return w.Colony(2).OrdnanceTransfer }, "1"},
		{"colony:1.yard=naval", yards, "[2 1]"},
		{"colony:1.yard=none", yards, "[0 0]"},
		{"colony:1.tooling=dock:Archer", func(w *game.World) any { return w.Shipyard(1).BuildClass }, "2"},
		{"colony:1.sto=yes", dangers, "map[1:hostile-contact]"},
		{"colony:1.destroyed=true", func(w *game.World) any { return len(w.ColoniesOf(1)) }, "1"},
		{"colony:1.destroyed=true", yards, "[0 0]"},
		{"colony:1.destroyed=true", orders, "0"},
		{"fleet:Patrol.fuel=25%", picketFuel, "250"},
		{"fleet:Patrol.fuel=10100", picketFuel, "100"},
		{"fleet:Patrol.orders=none", orders, "0"},
		{"fleet:Patrol.damage=50%", armourLost, "[50 50]"},
		{"fleet:Patrol.damage=100%", armourLost, "[100 100]"},
		{"fleet:Patrol.damage=0", armourLost, "[0 0]"},
		{"fleet:Patrol.repaired=true", func(w *game.World) any { return len(w.Ship(2).Damage) }, "0"},
		{"fleet:Patrol.reloaded=true", func(w *game.World) any {
			return describeRounds(w.Ship(2).Ordnance)
		}, "Lance x9;Mk@2 x1;"},
		{
			"fleet:Patrol.at=Rock",
			func(w *game.World) any { return w.Fleet(1).Location == w.Colony(2).Location() },
			"true",
		},
		{"ship:Bow.destroyed=true", func(w *game.World) any { return len(w.Fleet(1).Ships) }, "1"},
		{"system:Far.danger=5", dangers, "map[2:danger-rating]"},
		{"system:Far.value=0", func(w *game.World) any { return w.Race(1).System(2).Value }, "0"},
		{"system:Far.hostile=true", func(w *game.World) any {
			return ai.NewPlanner(w.Clone(), nil).Run(1, ai.Trigger{}).MainBlock
		}, "true"},
		{
			"jumppoint:70.stabilised=no",
			func(w *game.World) any { return w.JumpPoint(70).Far.Far.Stabilised() },
			"false",
		},
		{"jumppoint:70.blocked=true", func(w *game.World) any {
			return []bool{w.JumpPoint(70).Blocked, w.JumpPointsIn(2)[0].Blocked}
		}, "[true true]"},
	} {
		typed := parse(t, w, c.text)
		for _, assumption := range []assume.Assumption{typed, parse(t, w, typed.String())} {
			clone := w.Clone()
			c.read(clone) // builds the indexes that the edit must keep up
			assert.True(t, assumption.Apply(clone), c.text)
			assert.Equal(t, c.want, fmt.Sprint(c.read(clone)), c.text)
			assert.NotEqual(t, c.want, fmt.Sprint(c.read(w)), c.text)
		}
	}
}

func TestTextOfAnAssumption(t *testing.T) {
	w := scenariotest.World(t, outpost)
	for typed, want := range map[string]string{
		"colony:Rock.fuel=2e3":            "colony:2.fuel=2000",
		"colony:Rock.sto=ON":              "colony:2.sto=true",
		"colony:1.ordnance=Lance:5@2":     "colony:1.ordnance=1:5@2d",
		"colony:1.destroyed=yes @ 48h":    "colony:1.destroyed=true@2d",
		"colony:1.yard=None@90m":          "colony:1.yard=none@5400s",
		"fleet:Patrol.damage=12.5%@0d":    "fleet:1.damage=12.5%",
		"fleet:Patrol.at=colony:Rock@20d": "fleet:1.at=2@20d",
	} {
		assert.Equal(t, want, parse(t, w, typed).String())
	}
	assert.Equal(t, "Lance:5", parse(t, w, "colony:1.ordnance=Lance:5@2d").ValueText())

	built := assume.OfFleet(1, assume.Fuel, assume.Value{Amount: game.N(30), Percent: true})
	assert.Equal(t, "fleet:1.fuel=30%", built.String())
	assert.Equal(t, "30%", built.ValueText())
}

func TestEveryChoiceOfAFormParses(t *testing.T) {
	w := scenariotest.World(t, outpost)
	for _, spec := range assume.Specs() {
		assert.NotEmpty(t, spec.Takes.Form(), spec.Field)
		node := lookup.New(w, false).All(spec.Kind)[0]
		for _, choice := range spec.Takes.Choices() {
			text := fmt.Sprintf("%s.%s=%s", node, spec.Field, choice)
			assert.Equal(t, text, parse(t, w, text).String())
		}
	}
}

func TestAnObjectThatIsGoneIsLeftAlone(t *testing.T) {
	w := scenariotest.World(t, outpost)
	var later []assume.Assumption
	for _, text := range []string{"colony:1.fuel=1", "colony:1.tooling=1:1", "fleet:1.at=1", "ship:2.destroyed=true"} {
		later = append(later, parse(t, w, text))
	}
	parse(t, w, "colony:1.destroyed=true").Apply(w)
	parse(t, w, "ship:2.destroyed=true").Apply(w)
	for _, assumption := range later {
		assert.False(t, assumption.Apply(w), assumption)
	}
}

func TestOnlyStoredFieldsReachTheRows(t *testing.T) {
	w := scenariotest.World(t, outpost)
	w.Fleet(1).ClearOrders()
	for _, text := range []string{
		"colony:1.fuel=1", "colony:1.ordnance=1", "colony:1.auto-refuel=false", "colony:1.refuelling=false",
		"colony:1.ordnance-transfer=false", "colony:1.yard=naval", "colony:1.yard=none", "colony:1.tooling=1:1",
		"colony:1.sto=true", "colony:1.destroyed=true", "fleet:1.fuel=1", "fleet:1.damage=1%", "fleet:1.repaired=true",
		"fleet:1.reloaded=true", "fleet:1.at=2", "ship:1.destroyed=true", "system:1.danger=1", "system:1.value=1",
		"system:1.hostile=true", "jumppoint:70.stabilised=false", "jumppoint:70.blocked=true",
	} {
		assumption, clone := parse(t, w, text), w.Clone()
		assumption.Apply(clone)
		before, after := w.Rows(), clone.Rows()
		assume.KeepStorable(before, after)
		assert.ElementsMatch(t, colonyIDs(before), colonyIDs(after), text)
		if assumption.Field == assume.Destroyed && assumption.Node.Kind == lookup.ColonyKind {
			assert.ElementsMatch(t, before.Colonies, after.Colonies)
			after.Colonies = before.Colonies
		}
		assert.Equal(t, assumption.Spec().Stored, !assert.ObjectsAreEqual(before, after), text)
	}
}

func colonyIDs(rows *game.Rows) (ids []game.ColonyID) {
	for _, colony := range rows.Colonies {
		ids = append(ids, colony.ID)
	}
	return ids
}

func TestWorkInAnAssumedYardIsNotStored(t *testing.T) {
	w := scenariotest.World(t, outpost)
	before := w.Rows()
	parse(t, w, "colony:1.yard=none").Apply(w)
	parse(t, w, "colony:1.yard=naval").Apply(w)
	w.AddTask(game.Task{Shipyard: w.Saved().Shipyards[0].ID, Colony: 1, Ship: 1})
	after := w.Rows()
	assume.KeepStorable(before, after)
	assert.Equal(t, before.Shipyards, after.Shipyards)
	assert.Equal(t, before.Tasks, after.Tasks)
}

func TestBadAssumptionsNameTheCause(t *testing.T) {
	w := scenariotest.World(t, outpost)
	for text, want := range map[string]string{
		"colony:1":                  "NODE.FIELD=VALUE",
		"race:1.fuel=0":             "give a colony, fleet, jumppoint, ship or system",
		"colony:1.fule=0":           `did you mean "fuel"`,
		"fleet:Petrol.fuel=0":       `did you mean "Patrol"`,
		"colony:1.fuel=1,000":       "no comma",
		"colony:1.fuel=-1":          "0 or more",
		"colony:1.fuel=":            "0 or more",
		"colony:1.fuel=0@soon":      "not a length of time",
		"colony:1.fuel=0@":          "not a length of time",
		"colony:1.ordnance=Lanc:5":  `did you mean "Lance"`,
		"colony:1.auto-refuel=half": "neither true nor false",
		"colony:1.destroyed=false":  "only be assumed to be true",
		"colony:1.yard=navl":        `did you mean "naval"`,
		"colony:1.tooling=Dock":     "a shipyard, a colon and a class",
		"colony:2.tooling=Dock:1":   "unknown shipyard",
		"fleet:1.fuel=101001":       "more than the fleet's tanks hold (101000)",
		"fleet:1.fuel=101%":         "(100%)",
		"fleet:1.damage=100.1%":     "from 0% to 100%",
		"fleet:1.damage=0.5":        "like 50%",
		"fleet:1.orders=some":       "none",
		"fleet:1.at=Rok":            `did you mean "Rock"`,
		"system:1.value=7":          "from 0 to 6",
	} {
		_, err := assume.Parse(w, lookup.New(w, false), text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzAssumption(f *testing.F) {
	const (
		fields = `(colony:1\.(fuel|ordnance|yard|sto|destroyed)|fleet:1\.(fuel|orders|damage|at)|` +
			`system:2\.(danger|value|hostile)|jumppoint:70\.(stabilised|blocked))`
		values = `((Lance:|-)?\d{1,19}(\.\d{1,25})?(e\d)?%?|on|none|naval|.{0,3})(@\d{1,3}[dhs]?)?`
	)
	typed := rapid.StringMatching(fields + "=" + values)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	w := scenariotest.World(f, outpost)
	find := lookup.New(w, false)
	f.Fuzz(func(t *testing.T, text string) {
		assumption, err := assume.Parse(w, find, text)
		if err != nil {
			return
		}
		assumption.Apply(w.Clone())
		assert.Equal(t, assumption.String(), parse(t, w, assumption.String()).String())
	})
}

func TestARepairedFleetFreesItsSlipway(t *testing.T) {
	w := scenariotest.World(t, `
		classes: [Picket]
		colonies: [{name: Luna, yards: [{slipways: 2}]}]
		fleets: [{at: Luna, ships: [{name: Ajax, class: Picket, damage: {engine: 1}}]}]
		tasks: [{ship: Ajax}, {class: Picket}]`)
	assume.OfFleet(1, assume.Repaired, assume.Value{}).Apply(w)
	require.Len(t, w.Tasks(), 1, "the ship that is being built stays")
	assert.Zero(t, w.Tasks()[0].Ship)
}
