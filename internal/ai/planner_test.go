package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

// everyNeed has a fleet for each of the six steps, listed in the opposite order.
const everyNeed = `
	missiles: [Dart]
	classes: [{name: C, loadout: {Dart: 20}}, {name: T, design: Tanker}]
	colonies: [{name: Base, fuel: 30e6, yards: [naval], ordnance: {Dart: 999}}]
	fleets:
	  - {name: Short, ships: [{class: C, ordnance: 20%}]}
	  - {name: Damaged, ships: [{class: C, ordnance: 50%, damage: {armour: 50}}]}
	  - {name: Dry, ships: [{class: C, ordnance: 50%, damage: {armour: 99}, fuel: 0}]}
	  - {name: Fort, group: 46, at: Base, redeploying: true, orders: [{colony: Base}],
	    ships: [{class: C, ordnance: 50%}]}
	  - {name: Collector, group: Tanker, ships: [{class: T, fuel: 0}]}
	  - {name: Deliverer, group: Tanker, ships: [{class: T}]}`

func TestStepsRunInOrderOfPriorityByFaction(t *testing.T) {
	early := []string{
		"tanker-deliver Deliverer: Base", "tanker-collect Collector: Base", "orbital-reload Fort: Base",
		"fuel Dry: Base",
	}
	standard := slices.Concat(early, []string{"repair Damaged: Base", "reload Short: Base"})
	noYards := slices.Concat(early, []string{"reload Short: Base", "reload Damaged: Base"})
	for faction, want := range map[string][]string{
		"standard": standard, "precursors": noYards, "invaders": noYards, "rakhas": noYards,
		"star swarm": nil, "raiders": nil, "ancients": nil,
	} {
		t.Run(faction, func(t *testing.T) {
			yaml := everyNeed + "\nraces: [{name: Aliens, faction: " + faction + "}]"
			forced(t, yaml).logs(want...)
			assert.Equal(t, want != nil, prepare(t, yaml).run(increment(10_001)).fleet("Short").Redeploying)
		})
	}
}

func TestARecoveryOrderSurvivesTheNextRun(t *testing.T) {
	tr := forced(t, everyNeed)
	before := tr.fleet("Dry").Orders
	tr.run(ai.Forced).excludes(ai.Fuel, "Dry", ai.Redeploying)
	assert.Equal(t, before, tr.fleet("Dry").Orders)
}

func TestEveryRunRefreshesFleetState(t *testing.T) {
	tr := prepare(t, `
		races: [{name: Aliens, faction: raiders}]
		systems: [{name: Home, links: [Near]}, Near]
		colonies: [Base]
		fleets:
		  - {name: Idle, group: Tanker, avoid_danger: false, redeploying: true}
		  - {name: Leaving, avoid_danger: true, redeploying: true, orders: [{colony: Base}, {jump_to: Near}]}
		  - {name: Staying, group: none, avoid_danger: true, orders: [{colony: Base}]}`)
	tr.fleet("Idle").RedeployTarget = 2
	tr.run(increment(5))
	for name, want := range map[string]string{"Idle": "true false 0", "Leaving": "false true 2",
		"Staying": "true false 1"} {
		f := tr.fleet(name)
		assert.Equal(t, want, fmt.Sprint(f.AvoidDanger, f.Redeploying, f.RedeployTarget),
			"%s: avoid danger, flag, target", name)
	}
}

func TestARaceWithNoShipsAndNoColoniesIsDormant(t *testing.T) {
	for yaml, dormant := range map[string]bool{
		"fleets: [Husk]":                         true,
		"fleets: [Husk]\ncolonies: [Base]":       false,
		"fleets: [{name: F, ships: [{}]}, Husk]": false,
	} {
		tr := forced(t, yaml)
		assert.Equal(t, dormant, tr.Dormant, yaml)
		assert.Equal(t, !dormant, tr.MainBlock, yaml)
	}
}

func TestRunAllTakesEachNPRInTurnWithItsOwnAttempt(t *testing.T) {
	tr := prepare(t, `
		races: [A, {name: Us, player: true}, B]
		colonies: [{name: X, race: A, fuel: 1e6}, {name: Y, race: B, fuel: 1e6}]
		fleets: [{name: FA, race: A, ships: [{fuel: 0}]}, {name: FB, race: B, ships: [{fuel: 0}]}]`)
	var got []string
	for _, run := range tr.planner.RunAll(ai.NPRs(tr.world), increment(5), ai.Forced) {
		tr.Run = run
		got = append(got, fmt.Sprint(run.Race.Name, " ", run.Forced, tr.log()))
	}
	assert.Equal(t, []string{"A false []", "B false []", "A true [fuel FA: X]", "B true [fuel FB: Y]"}, got)
}

func TestNeeds(t *testing.T) {
	standard, precursors := &game.Race{}, &game.Race{RaceRow: game.RaceRow{Faction: game.Precursors}}
	own, civilian := &game.Fleet{}, &game.Fleet{FleetRow: game.FleetRow{ShippingLine: 1}}
	needy := &rating.Fleet{Fuel: rating.FuelLow, Systems: rating.SeverelyDegraded, Missiles: rating.PartiallyLoaded}
	fit := &rating.Fleet{Fuel: rating.FuelSufficient, Systems: rating.LightlyDegraded, Missiles: rating.ReloadNotNeeded}

	assert.Equal(t, []ai.Step{ai.Fuel, ai.Repair, ai.Reload}, ai.Needs(standard, own, needy))
	assert.Equal(t, []ai.Step{ai.Repair, ai.Reload}, ai.Needs(standard, civilian, needy))
	assert.Equal(t, []ai.Step{ai.Fuel, ai.Reload}, ai.Needs(precursors, own, needy))
	assert.Empty(t, ai.Needs(standard, own, fit))
}

func TestUnserved(t *testing.T) {
	f := &game.Fleet{}
	failed := func(step ai.Step) *ai.Decision { return &ai.Decision{Step: step, Fleet: f, Outcome: ai.Failed} }
	helped := func(step ai.Step) *ai.Decision { return &ai.Decision{Step: step, Fleet: f, Outcome: ai.Assigned} }
	type decisions = []*ai.Decision
	for _, c := range []struct {
		name string
		made decisions
		open []int
	}{
		{"each need once", decisions{failed(ai.Fuel), failed(ai.Repair), failed(ai.Fuel)}, []int{1, 2}},
		{
			"a place in a queue", decisions{{Step: ai.Fuel, Outcome: ai.Waiting, Cause: ai.Queued},
				{Step: ai.Repair, Outcome: ai.NotCandidate}}, []int{0},
		},
		{
			"a yard order refuels",
			decisions{failed(ai.Fuel), failed(ai.Repair), failed(ai.Reload), helped(ai.Repair)}, []int{2},
		},
		{"a fuel order repairs nothing", decisions{failed(ai.Fuel), failed(ai.Repair), helped(ai.Fuel)}, []int{1}},
		{"a carrier serves every need", decisions{failed(ai.Fuel), failed(ai.Reload), helped(ai.FighterReturn)}, nil},
		{"the local pass reloads", decisions{failed(ai.Reload), helped(ai.LocalReload)}, nil},
		{
			"the strategic failure says more",
			decisions{failed(ai.LocalReload), failed(ai.Reload), failed(ai.LocalReload)}, []int{1},
		},
		{"a local failure alone", decisions{failed(ai.Fuel), failed(ai.LocalReload)}, []int{0, 1}},
		{
			"ramming reloads nothing",
			decisions{failed(ai.Reload), {Step: ai.Ramming, Fleet: f, Outcome: ai.Detached}}, []int{0},
		},
		{
			"another fleet's luck",
			decisions{failed(ai.Fuel), {Step: ai.Fuel, Fleet: &game.Fleet{}, Outcome: ai.Assigned}}, []int{0},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			var open []int
			for _, d := range ai.Unserved([]*ai.Run{{Decisions: c.made[:1]}, {Decisions: c.made[1:]}}) {
				open = append(open, slices.Index(c.made, d))
			}
			assert.Equal(t, c.open, open)
		})
	}
}
