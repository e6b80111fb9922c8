package scenario_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestDefaults(t *testing.T) {
	w := st.World(t, `
		systems: [{name: Sol, links: [Sirius]}, Sirius]
		missiles: [{name: Lance, size: 5}]
		classes: [{name: Picket, fuel: 1001, speed: 3001, loadout: {Lance: 20}, parts: {engines: 3}},
		          {name: Ark, hangar: 60}]
		colonies: [{name: Luna, fuel: 5000, yards: [naval]}]
		contacts: [Sirius]
		fleets:
		  - {name: Patrol, system: Sirius, orders: [{jump_to: Sol}, {action: 206, colony: Luna}],
		     ships: [{name: Ajax, class: Picket, fuel: 10%}]}
		  - name: Wing
		    at: Luna
		    sub_fleets: [{name: Core, ships: [{name: Ark, class: Ark, damage: {engine: 1, armour: 21%}}]}]
		    squadrons: [{name: Red, carrier: Ark, ships: [{name: Wasp, count: 2}]}]`)
	race := st.Race(t, w, "Aliens")
	ajax, ark, wasp := st.Ship(t, w, "Ajax"), st.Ship(t, w, "Ark"), st.Ship(t, w, "Wasp 2")
	assert.True(t, race.Standard())
	assert.Len(t, race.Hostiles, 1)
	assert.Equal(t, "100.1", ajax.Fuel.String())
	assert.Equal(t, "100", w.MagazineCapacity(ajax).String())
	assert.Equal(t, "0", w.FreeMagazine(ajax).String())
	assert.Equal(t, game.Speed(3001), w.EffectiveSpeed(ajax))
	assert.Equal(t, st.System(t, w, "Sol"), st.Fleet(t, w, "Patrol").Orders[0].NewSystem)
	assert.Equal(t, game.Speed(3000), st.Fleet(t, w, "Wing").Speed)
	assert.Equal(t, st.Colony(t, w, "Luna").Location(), st.Fleet(t, w, "Wing").Location)
	assert.Equal(t, 21, ark.ArmourLost())
	assert.Equal(t, ark.ID, wasp.Mothership)
	assert.Equal(t, st.SubFleet(t, w, "Core").ID, wasp.SubFleet)
	assert.Equal(t, st.Squadron(t, w, "Red").ID, wasp.Squadron)
}
