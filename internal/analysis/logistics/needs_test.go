package logistics

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// A Warship holds 1,000 litres, 1,000 supplies, and a loadout of size 100.
const warships = `
	races: [{name: Terrans, player: true}]
	missiles: [{name: Lance, size: 4}, {name: Dart, size: 1}]
	components: [{name: Locker, type: maintenance storage, value: 1000}]
	classes:
	  - {name: Warship, fuel: 1000, hangar: 100, loadout: {Lance: 20, Dart: 20}, parts: {Locker: 1, engineering: 0}}
	  - {name: Hulk, bare: true}
	fleets: [{name: Patrol, ships: [%s]}]`

func TestAFleetNeedsWhatIsBelowItsMark(t *testing.T) {
	for ships, want := range map[string][]Need{
		``:                               nil,
		`{class: Warship}`:               nil,
		`{class: Hulk}`:                  nil,
		`{class: Warship, fuel: 299.99}`: {Fuel},
		`{class: Warship, fuel: 300}`:    nil,
		`{class: Warship, fuel: 300.01}`: nil,

		// One ship is enough, unless it is carried.
		`{class: Warship, count: 9}, {class: Warship, fuel: 299}`:               {Fuel},
		`{class: Warship, name: Ark}, {class: Warship, fuel: 0, docked: Ark}`:   nil,
		`{class: Warship, name: Tug}, {class: Warship, fuel: 0, towed_by: Tug}`: nil,

		`{class: Warship, ordnance: {Lance: 12, Dart: 1}}`: {Missiles},
		`{class: Warship, ordnance: {Lance: 12, Dart: 2}}`: nil,
		`{class: Warship, ordnance: {Lance: 12, Dart: 3}}`: nil,

		// A ship's own loadout replaces its class's.
		`{class: Warship, loadout: {Dart: 10}, ordnance: {Dart: 5}}`: nil,
		`{class: Warship, loadout: {Dart: 10}, ordnance: {Dart: 4}}`: {Missiles},

		// What a ship without a loadout carries fills no magazine.
		`{class: Warship, ordnance: none}, {class: Hulk, ordnance: {Lance: 99}}`: {Missiles},

		`{class: Warship, supplies: 199.99}`: {Supplies},
		`{class: Warship, supplies: 200}`:    nil,
		`{class: Warship, supplies: 200.01}`: nil,

		`{class: Warship, damage: {engine: 1}}`:  {Repair},
		`{class: Warship, damage: {armour: 1%}}`: {Repair},

		`{class: Warship, fuel: 0, ordnance: none, supplies: 0, damage: {engine: 1}}`: {Fuel, Missiles, Repair, Supplies},
	} {
		w := scenariotest.World(t, fmt.Sprintf(warships, ships))
		assert.Equal(t, want, FleetNeeds(w, scenariotest.Fleet(t, w, "Patrol")), ships)
	}
}

func TestAShipIsJudgedByItself(t *testing.T) {
	w := scenariotest.World(t, fmt.Sprintf(warships,
		`{name: Spent, class: Warship, ordnance: none, supplies: 0}, {name: Fresh, class: Warship}`))
	assert.Equal(t, []Need{Missiles, Supplies}, ShipNeeds(w, scenariotest.Ship(t, w, "Spent")))
	assert.Empty(t, ShipNeeds(w, scenariotest.Ship(t, w, "Fresh")))
	assert.Empty(t, FleetNeeds(w, scenariotest.Fleet(t, w, "Patrol")), "half of the missiles are left")
}
