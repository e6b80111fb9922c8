package org_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

func TestRemovingAShipCancelsTheOrdersAimedAtItsFleet(t *testing.T) {
	ordersLeft := func(want int) func(bench, org.Result) {
		return func(b bench, _ org.Result) { assert.Len(b.t, b.fleet("P").Orders, want) }
	}
	check(t, []rule{{
		name: "the fleet survives",
		navy: `colonies: [Earth]
fleets:
- {name: F, ships: [{name: A, class: Slow}, B]}
- {name: P, orders: [{colony: Earth}, {fleet: F}, {colony: Earth}]}`,
		do:   remove("ship:A"),
		want: "F@4000: B | P@1:", also: ordersLeft(1),
		quirk: quirk.RemovalCancelsOrders, fixed: "F@4000: B | P@1:", alsoFixed: ordersLeft(3),
	}})
}

func TestRemovingAShipEndsItsContactsAndTheOrdersOnThem(t *testing.T) {
	b := newBench(t, `contacts: [{id: 7, race: Aliens, ship: A}, {id: 8, race: Aliens, ship: B}]
fleets:
- {name: F, ships: [A, B]}
- {name: Y, race: Aliens, redeploying: true, orders: [{action: Follow, destination_type: 6, destination: 7}]}
- {name: Z, race: Aliens, orders: [{action: Follow, destination_type: 6, destination: 8}]}`)
	untouched := b.w.Clone()
	b.RemoveShip(b.ship("A"))
	assert.Empty(t, b.Finish().Notes, "nothing tells that an NPR saw the ship")
	assert.Empty(t, b.fleet("Y").Orders)
	assert.False(t, b.fleet("Y").Redeploying)
	assert.Len(t, b.fleet("Z").Orders, 1)
	assert.Len(t, b.w.Race(2).Hostiles, 1)
	assert.Len(t, untouched.Race(2).Hostiles, 2)
}

func TestRemovingAShipEndsItsYardTaskAndWithItTheGuard(t *testing.T) {
	b := newBench(t, "colonies: [{name: Earth, yards: [naval]}]\ntasks: [{ship: A}]\nfleets: [{name: F, ships: [A]}]")
	b.RemoveShip(b.ship("A"))
	assert.Empty(t, b.Finish().Gaps)
	assert.Empty(t, b.w.Tasks())
	assert.Empty(t, b.w.Fleets())
}

func TestACommandAboardMovesToItsParentsColonyOrTheRoots(t *testing.T) {
	b := newBench(t, `colonies: [Earth, Mars]
commands:
- {name: Root, colony: Earth}
- {name: Ashore, colony: Mars}
- {name: Afloat, parent: Ashore, ship: A}
- {name: Nested, parent: Afloat, ship: B}
fleets: [{name: F, ships: [A, B]}]`)
	site := func(name string) game.CommandRow { return *b.node("command:" + name).Command }
	b.RemoveShip(b.ship("B"))
	b.RemoveShip(b.ship("A"))
	assert.Equal(t, site("Ashore").Colony, site("Afloat").Colony)
	assert.Equal(t, site("Root").Colony, site("Nested").Colony)
	assert.Zero(t, site("Afloat").Ship)
}

func TestTroopsLandOnlyAtAnOwnColonyOnTheSpot(t *testing.T) {
	b := newBench(t, `colonies: [Earth, {name: Nest, race: Aliens}]
fleets: [{at: Earth, ships: [A]}, {at: Nest, ships: [B]}, {ships: [C]}]`)
	for _, s := range b.w.Ships() {
		b.RemoveShip(s)
	}
	assert.Equal(t, []game.TroopLanding{{Ship: 1, Colony: 1}}, b.w.Rows().Landings)
}
