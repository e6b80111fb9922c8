package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// defences is a fleet that is already redeploying, so that only the orbital pass can touch it.
func defences(group, ships string) string {
	return reloadWorld + `
		colonies:
		  - {name: Beside, at: [100, 1], ordnance: {A: 99}}
		  - {name: No Station, at: [100, 0], ordnance: {A: 99}, ordnance_transfer: false}
		  - {name: No Stock, at: [100, 0], ordnance_transfer: true}
		  - {name: Below, at: [100, 0], ordnance: {Other: 1}}
		  - {name: Second, at: [100, 0], ordnance: {A: 99}}
		fleets: [{name: F, group: ` + group +
		`, at: [100, 0], redeploying: true, orders: [{colony: Beside}], ships: [` + ships + `]}]`
}

const roomy = "{class: Darter, ordnance: {A: 18}}"

func TestOrbitalDefencesAppendALoadOrder(t *testing.T) {
	for _, group := range []string{"4", "46"} {
		tr := forced(t, defences(group, "{}, {class: Darter}, "+roomy)).
			logs("orbital-reload F: Below").queued("F", "move Beside, load Below").
			rejects(ai.OrbitalReload, "F", "Beside: not-at-position", "No Station: no-ordnance-transfer",
				"No Stock: no-ordnance", "Second: outranked")
		assert.Equal(t, tr.fleet("F").Orders[1:], tr.decision(ai.OrbitalReload, "F").Orders)
	}
	forced(t, defences("20", roomy)).excludes(ai.OrbitalReload, "F", ai.WrongGroup)
}

func TestOrbitalReloadNeedsMoreRoomThanOneMissile(t *testing.T) {
	for _, ship := range []string{"{class: Darter}", "{class: Darter, ordnance: {A: 19}}", "{class: Blank}", "{}"} {
		forced(t, defences("4", ship)).excludes(ai.OrbitalReload, "F", ai.NotNeeded)
	}
}

func TestOrbitalReloadCountsDecoysAndSetsNoFlag(t *testing.T) {
	forced(t, `
		missiles: [{name: Big, size: 5}, {name: Chaff, decoy: true}]
		classes: [{name: C, loadout: {Big: 4, Chaff: 2}, magazine: 22}]
		colonies: [{name: Below, ordnance: {Big: 1}}]
		fleets: [{name: F, group: 4, at: Below, ships: [{class: C}]}, {name: Adrift, group: 4, ships: [{class: C}]}]`).
		logs("orbital-reload F: Below", "orbital-reload Adrift: no-source").free("F", "load Below").free("Adrift", "")
}

func TestAShipWithoutATemplateStopsTheOrbitalReload(t *testing.T) {
	forced(t, defences("4", "{class: Blank}, "+roomy)).logs("orbital-reload F: no-template [orbital-no-template]").
		queued("F", "move Beside")
	forced(t, defences("4", "{class: Blank}, "+roomy), quirk.OrbitalNoTemplate).logs("orbital-reload F: Below")
	forced(t, defences("4", roomy+", {class: Blank}")).logs("orbital-reload F: Below")
	forced(t, defences("4", "{class: Blank}, "+roomy+"]}, {name: Next, group: 4, at: Below, ships: ["+roomy)).
		logs("orbital-reload F: no-template [orbital-no-template]", "orbital-reload Next: Below", "reload Next: Second")
}

func TestOrbitalReloadRepeatsItsOrder(t *testing.T) {
	forced(t, defences("4", roomy)).run(ai.Forced).
		logs("orbital-reload F: Below [orbital-duplicate-order]").queued("F", "move Beside, load Below, load Below")
	forced(t, defences("4", roomy), quirk.OrbitalDuplicateOrder).run(ai.Forced).
		logs("orbital-reload F: redeploying").queued("F", "move Beside, load Below")
}
