package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const repairWorld = `
	races: [Aliens, Enemy]
	systems: [{name: Home, links: [{to: Near, arrive: [1000, -1000]}]}, {name: Near, links: [Far]}, Far, Island]
	classes:
	  - {name: Frigate, size: 100}
	  - {name: Cruiser, size: 200}
	  - {name: Barge, size: 200, commercial: true}
	  - {name: Hulk, size: 500, commercial: true}`

const damagedFleet = `
	fleets: [{name: F, at: [100, 0], ships: [{class: Frigate, damage: {armour: 50}}], orders: [{jump_to: Near}]}]`

func TestRepairQueueIsWorstFirstAndServesOne(t *testing.T) {
	const yaml = repairWorld + `
		colonies: [{name: Dock, yards: [naval]}]
		fleets:
		  - {name: Light, ships: [{damage: {armour: 50}}, {}]}
		  - {name: Severe 1, ships: [{damage: {armour: 41}}]}
		  - {name: Severe 2, ships: [{damage: {armour: 60}}]}
		  - {name: Busy, redeploying: true, orders: [{jump_to: Near}], ships: [{damage: {armour: 99}}]}
		  - Husk
		  - {name: Wreck, ships: [{damage: {armour: 61}}]}`
	tr := forced(t, yaml).logs(
		"fuel Husk: no-source",
		"repair Husk: no-ships",
		"repair Wreck: Dock",
		"repair Severe 1: queued [one-repair-attempt]",
		"repair Severe 2: queued [one-repair-attempt]",
	).committed("Wreck", "resupply Dock").free("Severe 1", "").
		excludes(ai.Repair, "Light", ai.NotNeeded).excludes(ai.Repair, "Busy", ai.Redeploying)
	assert.Same(t, tr.fleet("Wreck"), tr.decision(ai.Repair, "Severe 2").Behind)
	assert.Empty(t, tr.world.Tasks())

	forced(t, yaml, quirk.OneRepairAttempt).committed("Severe 1", "resupply Dock").
		committed("Severe 2", "resupply Dock")
}

func TestAFailedYardSearchUsesUpTheAttempt(t *testing.T) {
	const yaml = repairWorld + `
		colonies: [{name: Dock, yards: [naval]}]
		fleets:
		  - {name: Lost, system: Island, ships: [{damage: {armour: 50}}]}
		  - {name: Next, ships: [{damage: {armour: 50}}]}`
	forced(t, yaml).logs("repair Lost: no-route", "repair Next: queued [one-repair-attempt]")
	forced(t, yaml, quirk.OneRepairAttempt).logs("repair Lost: no-route", "repair Next: Dock")
}

func TestShippingLinesAreRepairedAndReloaded(t *testing.T) {
	forced(t, `
		races: [{name: Aliens, lines: [Line]}]
		missiles: [Dart]
		classes: [{name: C, loadout: {Dart: 10}}]
		colonies: [{name: Dock, yards: [naval], ordnance: {Dart: 10}}]
		fleets:
		  - {name: A, line: Line, ships: [{damage: {armour: 50}}]}
		  - {name: B, line: Line, ships: [{class: C, ordnance: 50%}]}`).logs("repair A: Dock", "reload B: Dock")
}

func TestNearestSuitableYardRepairs(t *testing.T) {
	forced(t, repairWorld+damagedFleet+`
		colonies:
		  - {name: Civil, at: [101, 0], yards: [commercial, repair]}
		  - {name: Besieged, at: [102, 0], yards: [naval]}
		  - {name: Guns, race: Enemy, body: Besieged}
		  - {name: Theirs, race: Enemy, at: [103, 0], yards: [naval]}
		  - {name: Distant, at: [900, 0], yards: [naval]}
		  - {name: First, at: [100, 50], yards: [{slipways: 0, tooled: Hulk}]}
		  - {name: Second, at: [100, -50], yards: [naval]}
		contacts: [{type: sto, colony: Guns}]`).
		logs("repair F: First").committed("F", "resupply First").
		rejects(ai.Repair, "F", "Civil: wrong-yard-type", "Civil: wrong-yard-type", "Besieged: hostile-sto",
			"Theirs: foreign", "Distant: outranked", "Second: outranked")
}

func TestYardTonsAreComparedWithHullSpaces(t *testing.T) {
	yard := func(tons int, fixes ...quirk.Name) *trial {
		return forced(t,
			repairWorld+damagedFleet+fmt.Sprintf("\ncolonies: [{name: Dock, yards: [{tons: %d}]}]", tons), fixes...)
	}
	yard(99).logs("repair F: no-source").free("F", "jump Near").rejects(ai.Repair, "F", "Dock: yard-too-small 99/100")
	yard(100).logs("repair F: Dock [yard-tons-as-hs]")
	yard(4999).logs("repair F: Dock [yard-tons-as-hs]")
	yard(5000).logs("repair F: Dock")
	yard(4999, quirk.YardTonsAsHS).logs("repair F: no-source").rejects(ai.Repair, "F", "Dock: yard-too-small 4999/5000")
	yard(5000, quirk.YardTonsAsHS).logs("repair F: Dock")
}

func TestTheLargestDamagedHullSetsTheYard(t *testing.T) {
	const yards = repairWorld + `
		colonies:
		  - {name: Naval, at: [110, 0], yards: [naval]}
		  - {name: Civil, at: [120, 0], yards: [commercial]}
		  - {name: Both, at: [130, 0], yards: [commercial, naval]}`
	const (
		frigate = "{class: Frigate, count: 3, damage: {armour: 99}}, "
		cruiser = "{class: Cruiser, damage: {armour: 21}}, "
		barge   = "{class: Barge, damage: {armour: 21}}, "
	)
	for _, c := range []struct{ ships, hull, game, fixed string }{
		{frigate + cruiser + "{class: Hulk, damage: {armour: 20}}", "Cruiser", "Naval", "Naval"},
		{frigate + barge, "Barge", "Civil [largest-hull-sets-yard]", "Both"},
		{cruiser + barge + frigate, "Cruiser", "Naval [largest-hull-sets-yard]", "Both"},
		{barge + cruiser + frigate, "Barge", "Civil [largest-hull-sets-yard]", "Both"},
	} {
		yaml := yards + "\nfleets: [{name: F, at: [100, 0], ships: [" + c.ships + "]}]"
		assert.Equal(t, c.hull, forced(t, yaml).logs("repair F: "+c.game).decision(ai.Repair, "F").Hull.Class.Name)
		forced(t, yaml, quirk.LargestHullSetsYard).logs("repair F: " + c.fixed)
	}
}

func TestRemoteYardSearchTestsNeitherOwnerNorSTO(t *testing.T) {
	for _, near := range []string{
		"{name: Risky, system: Near, race: Enemy, yards: [naval]}]",
		"{name: Risky, system: Near, yards: [naval]}, {name: Guns, race: Enemy, body: Risky}]\n" +
			"contacts: [{type: sto, colony: Guns}]",
	} {
		yaml := repairWorld + damagedFleet + "\ncolonies: [{name: Own, system: Far, yards: [naval]}, " + near
		forced(t, yaml).logs("repair F: Risky [remote-yard-unfiltered]").committed("F", "jump Near, resupply Risky")
		forced(t, yaml, quirk.RemoteYardUnfiltered).logs("repair F: Own").
			committed("F", "jump Near, jump Far, resupply Own")
	}
}

func TestWithNoYardOfItsOwnARaceMakesNoSearch(t *testing.T) {
	forced(t, repairWorld+`
		colonies: [{name: Theirs, system: Near, race: Enemy, yards: [naval]}]
		fleets: [{name: A, ships: [{damage: {armour: 50}}]}, {name: B, ships: [{damage: {armour: 50}}]}]`).
		logs("repair A: no-source", "repair B: no-source").rejects(ai.Repair, "B", "Theirs: foreign")
}

func TestForeignYardsInUnknownSystemsAreNotMentioned(t *testing.T) {
	forced(t, `
		races: [{name: Aliens, knows: [Home]}, Enemy]
		systems: [Home, Secret]
		colonies: [{name: Theirs, system: Secret, race: Enemy, yards: [naval]},
		  {name: Ours, system: Secret, yards: [naval]}]
		fleets: [{name: F, ships: [{damage: {armour: 50}}]}]`).rejects(ai.Repair, "F", "Ours: unreachable")
}

func TestRemoteYardChoiceMeasuresFromTheWrongPoint(t *testing.T) {
	const yaml = repairWorld + damagedFleet + `
		colonies: [{name: True, system: Near, at: [1000, -900], yards: [naval]},
		  {name: Mirror, system: Near, at: [1000, 900], yards: [naval]}]`
	forced(t, yaml).logs("repair F: Mirror [arrival-x-as-y]")
	forced(t, yaml, quirk.ArrivalXAsY).logs("repair F: True")
}
