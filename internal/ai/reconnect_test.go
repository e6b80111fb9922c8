package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// cutOff has Beyond joined to the capital's network only through the valueless Waste.
const cutOff = `
	systems:
	  - {name: Home, links: [Near]}
	  - {name: Near, links: [Waste]}
	  - {name: Waste, value: 0, links: [Beyond]}
	  - {name: Beyond, links: [{to: Trap, stabilised: false}]}
	  - Trap
	colonies: [{name: Capital, capital: true, fuel: 1e6}]
	fleets:
	  - {name: Inside, system: Near, ships: [{}]}
	  - {name: Stray, system: Beyond, redeploying: true, orders: [{jump_to: Trap}], ships: [{fuel: 0}]}
	  - {name: Trapped, system: Trap, orders: [{jump_to: Beyond}], ships: [{}]}
	  - {name: Wanderer, system: Waste, ships: [{}]}
	  - {name: Envoy, system: Waste, group: Diplomatic Ship, ships: [{}]}`

func TestCutOffFleetsHeadForTheNetworkWhateverTheGate(t *testing.T) {
	for _, trigger := range []ai.Trigger{increment(5), ai.Forced} {
		tr := prepare(t, cutOff).run(trigger).
			logs("reconnect Stray: routed", "reconnect Trapped: no-route", "reconnect Wanderer: routed").
			committed("Stray", "jump Waste, jump Near").committed("Wanderer", "jump Near").
			free("Trapped", "jump Beyond").
			excludes(ai.Reconnect, "Inside", ai.NotNeeded).excludes(ai.Reconnect, "Envoy", ai.WrongGroup)
		assert.Equal(t, rating.FuelEmpty, tr.decision(ai.Reconnect, "Stray").Rating.Fuel)
		assert.Equal(t, nav.Unstabilised, tr.decision(ai.Reconnect, "Trapped").Blocks[0].Bar)
		assert.Len(t, tr.decision(ai.Reconnect, "Stray").Route, 2)
		assert.True(t, tr.fleet("Trapped").ValuelessAllowed)
		assert.False(t, tr.fleet("Inside").ValuelessAllowed)
	}
}

func TestTheMainBlockDoesNotCountTheReconnectRefresh(t *testing.T) {
	tr := forced(t, cutOff)
	assert.NotSame(t, tr.decision(ai.Reconnect, "Stray").Rating, tr.decision(ai.Fuel, "Stray").Rating)
}

func TestNobodyReconnectsWithoutAValuelessSystem(t *testing.T) {
	forced(t, "systems: [Home, Island]\ncolonies: [Capital]\nfleets: [{name: F, system: Island, ships: [{}]}]").logs()
}

func TestTheAllowanceLastsUntilOrdersEndInsideTheNetwork(t *testing.T) {
	tr := forced(t, cutOff)
	stray := tr.fleet("Stray")
	tr.planner.OrdersDone(stray)
	tr.free("Stray", "")
	assert.True(t, stray.ValuelessAllowed)

	stray.System = tr.fleet("Inside").System
	tr.planner.OrdersDone(stray)
	assert.False(t, stray.ValuelessAllowed)
}

func TestEachRunSeesTheDangersAfresh(t *testing.T) {
	tr := prepare(t, `
		races: [Aliens, Enemy]
		systems: [{name: Home, links: [Waste]}, {name: Waste, value: 0, links: [Beyond]}, Beyond]
		colonies: [{name: Capital, capital: true}]
		contacts: [{alien: Enemy, system: Waste, age: 0s}]
		fleets: [{name: Stray, system: Beyond, group: none, avoid_danger: true, ships: [{}]}]`)
	tr.run(increment(5)).logs("reconnect Stray: no-route")
	tr.pass(nav.DangerMemory).run(increment(5)).committed("Stray", "jump Waste, jump Home")
}
