package extract_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/extract"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func cut(t *testing.T, w *game.World, f *game.Fleet, anonymous bool) *extract.Result {
	t.Helper()
	result, err := extract.Fleet(w, f, extract.Options{
		Layout:    "2.7",
		Anonymous: anonymous,
		Fixes:     quirk.Fix(quirk.OneRepairAttempt),
	})
	require.NoError(t, err, f.Name)
	return result
}

func fleetNames(r *extract.Result) []string {
	var names []string
	for _, f := range r.Rows.Fleets {
		names = append(names, f.Name)
	}
	return names
}

func TestEveryFleetCanBeExtracted(t *testing.T) {
	everyKey, err := os.ReadFile("../testdata/every-key.yaml")
	require.NoError(t, err)
	for _, w := range []*game.World{game.Load(scenario.Demo().Rows), st.World(t, string(everyKey))} {
		for _, f := range w.Fleets() {
			assert.Contains(t, fleetNames(cut(t, w, f, false)), f.Name)
		}
	}
}

func TestKeepsTheBlockerAndItsCause(t *testing.T) {
	w := game.Load(scenario.Demo().Rows)
	result := cut(t, w, w.Fleet(123), false)
	assert.Equal(t, []string{"Far Watch", "Third Claw"}, fleetNames(result))
	assert.False(t, st.Colony(t, game.Load(result.Rows), "Last Well").AutoRefuel)
	assert.NotContains(t, string(result.Text), "Oru")
}

func TestKeepsForeignThingsThatDecide(t *testing.T) {
	w := st.World(t, `
		races: [Aliens, {name: Humans, player: true}, Bystanders]
		systems: [{name: Home, bodies: [Moon]}]
		classes: [{name: Nest, race: Humans, hangar: 40}, {name: Gnat, design: EnergyFighter, size: 10}]
		colonies: [{name: Depot, body: Moon, fuel: 1e6}, {name: Guns, race: Humans, body: Moon},
		           {name: Elsewhere, race: Bystanders}]
		contacts: [{type: sto, colony: Guns}]
		fleets:
		  - {name: Wing, group: Beam Fighter Squadron, ships: [{class: Gnat, fuel: 10%}]}
		  - {name: Carrier, race: Humans, ships: [{class: Nest}]}
		  - {name: Idle, ships: [Spare]}`)
	result := cut(t, w, st.Fleet(t, w, "Wing"), false)
	assert.Equal(t, []string{"Wing", "Carrier"}, fleetNames(result))
	assert.Len(t, result.Rows.Contacts, 1)
	assert.NotContains(t, string(result.Text), "Bystanders")
}

func TestKeepsACycleOfOrders(t *testing.T) {
	w := st.World(t, `
		colonies: [Luna]
		fleets: [{name: Patrol, cycle_moves: true, orders: [{colony: Luna}], ships: [Ajax]}]`)
	got := game.Load(cut(t, w, st.Fleet(t, w, "Patrol"), false).Rows)
	assert.True(t, st.Fleet(t, got, "Patrol").CycleMoves)
}

func TestReplacedNamesAreGone(t *testing.T) {
	w := game.Load(scenario.Demo().Rows)
	text := string(cut(t, w, w.Fleet(123), true).Text)
	for _, name := range []string{
		"Procyon", "Keth", "Commonwealth", "Cinder", "Ashfall", "Claw", "Harvest", "Reaver", "Fang",
	} {
		assert.NotContains(t, text, name)
	}
	assert.Contains(t, text, "name: Fleet 123")
}

func TestAwkwardNamesSurvive(t *testing.T) {
	w := st.World(t, `
		components: [{name: Armour, type: engine, value: 100}]
		classes: [{name: "none", parts: {1: 4}}, {name: "12"}, {name: "missing 3"},
		          {name: " a: [b], #c\n"}, {name: Twin}, {name: twin}]
		fleets:
		  - name: "true"
		    ships: [{class: 1, damage: {1: 1, armour: 30}},
		            {class: 2}, {class: 3}, {class: 4}, {class: 5}, {class: 6}]`)
	got := game.Load(cut(t, w, w.Fleet(1), false).Rows)
	classes := func(w *game.World) []string {
		var names []string
		for _, s := range w.Ships() {
			names = append(names, s.Class.Name)
		}
		return names
	}
	assert.Equal(t, classes(w), classes(got))
}

func TestRefusesWhatAScenarioCannotHold(t *testing.T) {
	rows := st.Rows(t, `fleets: [{ships: [Ajax]}]`)
	rows.Classes[0].ArmourWidth = -1
	w := game.Load(rows)
	_, err := extract.Fleet(w, w.Fleet(1), extract.Options{Layout: "2.7"})
	assert.ErrorContains(t, err, "depends on something that a scenario cannot hold")
}
