package analysis_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
)

func treat(t *testing.T, w *game.World, generous bool) *analysis.Treatment {
	t.Helper()
	assessment := assess(t, forced, w, 180)
	stuck := analysis.OnlyStuck(assessment.Troubles(ai.NPRs(w)))
	treatment, err := assessment.Treat(t.Context(), stuck, generous, quietly)
	require.NoError(t, err)
	return treatment
}

func listCures(treatment *analysis.Treatment) (lines []string) {
	for _, cure := range treatment.Cures {
		lines = append(lines, fmt.Sprintf("%s: %s %v", cure.Fleet.Name, cure.Kind, describe(cure.Changes)))
	}
	slices.Sort(lines)
	return lines
}

func TestTheLeastCureIsTaken(t *testing.T) {
	const damaged = "fleets: [{name: Patrol, ships: [{class: Picket, damage: {armour: 80%}}]}]"
	for name, c := range map[string]struct {
		yaml, cure    string
		needsGenerous bool
	}{
		"a loop is cleared": {
			yaml: twoSystems + `fleets: [{name: Patrol, cycle_moves: true, orders: [{jump_to: Far}, {jump_to: Home}],
				 ships: [{class: Liner}]}]`,
			cure: "clear [fleet:1.orders=none]",
		},
		"orders come before a setting": {
			yaml: twoSystems + "colonies: [{name: Luna, system: Far, fuel: 5000, auto_refuel: false}]\n" + dryFleet,
			cure: "orders [fuel at Luna]",
		},
		"a yard is tooled": {yaml: "colonies: [{yards: [naval]}]\n" + damaged, cure: "setting [colony:1.tooling=1:1]"},
		"a stock is raised past the shortfall": {
			yaml: "colonies: [{fuel: 1000}]\n" + dryFleet,
			cure: "stock [colony:1.fuel=1001]",
		},
		"no station is built": {
			yaml: "colonies: [Luna]\n" + dryFleet, cure: "supply [fleet:1.fuel=100%]", needsGenerous: true,
		},
		"no yard is built": {
			yaml: "colonies: [Luna]\n" + damaged, cure: "supply [fleet:1.repaired=true]", needsGenerous: true,
		},
		"a fleet that is cut off is moved": {
			yaml: `
				systems: [Home, {name: Void, value: 0}]
				colonies: [Luna]
				fleets: [{name: Patrol, system: Void, ships: [{class: Picket}]}]`,
			cure: "move [fleet:1.at=1]", needsGenerous: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, want := world(t, c.yaml), []string{"Patrol: " + c.cure}
			assert.Equal(t, want, listCures(treat(t, w, true)))
			if ordinary := treat(t, w, false); c.needsGenerous {
				assert.Empty(t, ordinary.Cures)
				assert.Equal(t, 1, ordinary.GenerousWouldCure)
			} else {
				assert.Equal(t, want, listCures(ordinary))
			}
		})
	}
}

func TestAFleetThatIsTurnedBackIsSentRoundTheDanger(t *testing.T) {
	w := turnedBack(t, jumpIn, jumpOut, jumpIn, jumpOut)
	treatment := treat(t, w, false)
	require.Equal(t, []string{"F: orders [fuel at Depot]"}, listCures(treatment))
	assert.Empty(t, treatment.Cures[0].Risk)

	treatment.Apply(w)
	var way []string
	for _, order := range w.Fleet(1).Orders {
		way = append(way, w.Race(1).SystemName(order.EndSystem()))
	}
	assert.Equal(t, []string{"Detour", "Long", "Home", "Home"}, way)
	assert.Equal(t, "recovering", verdictOn(t, w, "F"))
}

func TestACureThatLeadsPastHostileShipsMayNotLast(t *testing.T) {
	w := turnedBack(t)
	w.Colony(1).AutoRefuel = false
	cures := treat(t, w, false).Cures
	require.Len(t, cures, 1)
	assert.Equal(t, analysis.TurnsBack, cures[0].Risk)
}

func TestOneFleetsFuelIsNotAnothersLoss(t *testing.T) {
	// Luna has fuel for one. Second is on its way there, and would find it gone if First were simply sent.
	w := world(t, twoSystems+`
		colonies: [{name: Luna, at: [1e9, 1], fuel: 1100, auto_refuel: false}]
		fleets:
		- {name: First, system: Far, ships: [{class: Picket, fuel: 0}]}
		- {name: Second, at: [2e10, 1], redeploying: true, orders: [{colony: Luna, action: 7}],
		   ships: [{class: Picket, fuel: 0}]}`)
	require.Equal(t, "recovering", verdictOn(t, w, "Second"))
	treat(t, w, false).Apply(w)
	assert.Equal(t, "recovering", verdictOn(t, w, "First"))
	assert.Equal(t, "recovering", verdictOn(t, w, "Second"))
}

func TestACureThatHarmsIsLeftOutAndCostsNoOther(t *testing.T) {
	// Rid of its orders, Yoyo would head the fuel queue in vain, ahead of Later, which runs low on its way.
	const cycle = "cycle_moves: true, redeploying: true, orders: [{jump_to: Void}, {jump_to: Lost}], system: Lost"
	w := world(t, `
		systems: [{name: Home, bodies: [{name: Rock, at: [5e9, 1]}]}, {name: Lost, links: Void}, Void]
		colonies: [{name: Luna, body: Rock, fuel: 5000}]
		fleets:
		- {name: Before, `+cycle+`, ships: [{class: Liner}]}
		- {name: Yoyo, `+cycle+`, ships: [{class: Picket, fuel: 0}]}
		- {name: After, `+cycle+`, ships: [{class: Liner}]}
		- {name: Later, orders: [{body: Rock}], ships: [{class: Picket}]}`)
	require.Equal(t, "recovering", verdictOn(t, w, "Later"))
	treatment := treat(t, w, false)
	assert.Equal(t, []string{"After: clear [fleet:3.orders=none]", "Before: clear [fleet:1.orders=none]"},
		listCures(treatment))
	assert.Equal(t, 1, treatment.GenerousWouldCure)
}

func TestACarrierIsNotMovedHomeWithoutItsFighters(t *testing.T) {
	w := world(t, `
		systems: [Home, {name: Void, value: 0}]
		colonies: [Luna]
		fleets:
		- {name: Carrier, system: Void, ships: [{name: Ark, class: Ark}]}
		- {name: Wing, system: Void, group: Beam Fighter Squadron, ships: [{class: Wasp, fuel: 0, mothership: Ark}]}`)
	require.Equal(t, "recovering", verdictOn(t, w, "Wing"))
	treatment := treat(t, w, true)
	treatment.Apply(w)
	assert.Equal(t, w.Colony(1).Location(), w.Fleet(1).Location)
	assert.Equal(t, w.Colony(1).Location(), w.Fleet(2).Location)
	assert.Zero(t, treatment.After.Totals().StuckNow)
}

func TestOrdersThatAreNotSimulatedAreNeverCleared(t *testing.T) {
	w := world(t, twoSystems+`
		colonies: [{fuel: 10}]
		fleets: [{name: F, orders: [{body: Rock, action: Geological Survey}], ships: [{class: Picket, fuel: 0}]}]`)
	treat(t, w, true).Apply(w)
	assert.Len(t, w.Fleet(1).Orders, 1)
	assert.Equal(t, "recovering", verdictOn(t, w, "F"))
}

func TestASearchShowsProgressAndStopsWhenCancelled(t *testing.T) {
	w := world(t, "colonies: [{fuel: 10}]\n"+dryFleet)
	assessment := assess(t, forced, w, 180)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shown []float64
	_, err := assessment.Treat(ctx, assessment.Troubles(ai.NPRs(w)), false, func(done float64) {
		shown = append(shown, done)
		if len(shown) == 3 {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Len(t, shown, 3)
	assert.IsIncreasing(t, shown)
}
