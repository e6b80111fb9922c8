package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const reloadWorld = `
	races: [Aliens, Enemy]
	systems: [{name: Home, links: [Near]}, {name: Near, links: [Far]}, Far, Island]
	missiles: [A, {name: B, size: 4}, {name: Chaff, decoy: true}, Other]
	classes:
	  - {name: C, loadout: {B: 10, A: 20}}
	  - {name: Darter, loadout: {A: 20}}
	  - {name: Screen, loadout: {Chaff: 6, A: 20}}
	  - {name: Blank, design: MissileDD, magazine: 20}`

// shortFleet lacks 9 A and 4 B.
const shortFleet = `
	fleets: [{name: F, at: [100, 0], ships: [{class: C, ordnance: {A: 11, B: 6}}], orders: [{jump_to: Near}]}]`

func TestReloadServesEveryFleetWorstFirst(t *testing.T) {
	forced(t, reloadWorld+`
		colonies: [{name: Arsenal, ordnance: {A: 1000}}]
		fleets:
		  - {name: Full, ships: [{class: Darter}]}
		  - {name: Unarmed, ships: [{}]}
		  - {name: Partial 1, ships: [{class: Darter, ordnance: {A: 19}}]}
		  - {name: Partial 2, ships: [{class: Darter, ordnance: {A: 10}}]}
		  - {name: Lost, system: Island, ships: [{class: Darter, ordnance: {A: 4}}]}
		  - {name: Low, ships: [{class: Darter, ordnance: {A: 4}}]}
		  - {name: Busy, redeploying: true, orders: [{jump_to: Near}], ships: [{class: Darter, ordnance: none}]}
		  - {name: Empty, ships: [{class: Darter, ordnance: none}]}`).
		logs("reload Empty: Arsenal", "reload Lost: no-route", "reload Low: Arsenal", "reload Partial 1: Arsenal",
			"reload Partial 2: Arsenal").
		committed("Empty", "load Arsenal").
		excludes(ai.Reload, "Full", ai.NotNeeded).excludes(ai.Reload, "Unarmed", ai.NotNeeded).
		excludes(ai.Reload, "Busy", ai.Redeploying)
}

func TestShortagesAreNettedAndSortedByCount(t *testing.T) {
	for ships, want := range map[string][]string{
		"{class: C, ordnance: {A: 11, B: 6}}":                                     {"9 A", "4 B"},
		"{class: C, ordnance: {A: 16, B: 6, Other: 1}}":                           {"4 B", "4 A"},
		"{class: Darter, ordnance: {A: 16}}, {class: C, ordnance: {A: 20, B: 6}}": {"4 A", "4 B"},
		"{class: Darter, ordnance: {A: 16}}, {class: C, ordnance: {A: 24, B: 6}}": {"4 B"},
		"{class: Screen, ordnance: {A: 15}}":                                      {"6 Chaff", "5 A"},
		"{class: Darter, loadout: {B: 5}, ordnance: {B: 2}}":                      {"20 A"},
	} {
		var got []string
		for _, lack := range forced(t, reloadWorld+"\nfleets: [{name: F, ships: ["+ships+"]}]").
			decision(ai.Reload, "F").Shortages {
			got = append(got, fmt.Sprint(lack.Amount, " ", lack.Missile.Name))
		}
		assert.Equal(t, want, got, ships)
	}
}

func TestAColonyNeedsHalfTheShortage(t *testing.T) {
	for system, route := range map[string]string{"Home": "", "Near": "jump Near, "} {
		stocked := func(shortage, stock int) *trial {
			return forced(t, reloadWorld+fmt.Sprintf(`
				colonies: [{name: Arsenal, system: %s, ordnance: {A: %d}}]
				fleets: [{name: F, ships: [{class: Darter, ordnance: {A: %d}}], orders: [{jump_to: Near}]}]`, system,
				stock, 20-shortage))
		}
		stocked(5, 2).logs("reload F: too-little-stock").free("F", "jump Near").
			rejects(ai.Reload, "F", "Arsenal: below-half-shortage 2/5")
		stocked(5, 3).committed("F", route+"load Arsenal")
		stocked(6, 2).logs("reload F: too-little-stock")
		stocked(6, 3).committed("F", route+"load Arsenal")
	}
}

func TestTheLargestStockWinsWhateverTheDistance(t *testing.T) {
	forced(t, reloadWorld+shortFleet+`
		colonies:
		  - {name: No Station, ordnance: {A: 99}, ordnance_transfer: false}
		  - {name: No Stock, ordnance_transfer: true}
		  - {name: Besieged, ordnance: {A: 99}}
		  - {name: Guns, race: Enemy, body: Besieged}
		  - {name: Wrong Kind, ordnance: {Other: 99}}
		  - {name: Few B, ordnance: {B: 1}}
		  - {name: Few Of Both, ordnance: {B: 1, A: 1}}
		  - {name: Only B, ordnance: {B: 99}}
		  - {name: Close, at: [101, 0], ordnance: {A: 49}}
		  - {name: First, at: [9000, 0], ordnance: {A: 50}}
		  - {name: Second, at: [102, 0], ordnance: {A: 50}}
		contacts: [{type: sto, colony: Guns, age: 431999}]`).
		logs("reload F: First").
		rejects(ai.Reload, "F", "No Station: no-ordnance-transfer", "No Stock: no-ordnance", "Besieged: hostile-sto",
			"Wrong Kind: type-not-stocked", "Few B: below-half-shortage 1/4", "Few Of Both: below-half-shortage 1/9",
			"Only B: outranked", "Close: outranked", "Second: outranked")
}

func TestOneTypeIsEnoughAndEveryTypeIsReserved(t *testing.T) {
	const twins = reloadWorld + `
		fleets:
		  - {name: F, ships: [{class: C, ordnance: {A: 11, B: 6}}]}
		  - {name: G, ships: [{class: Darter, ordnance: {A: 19}}]}
		  - {name: H, ships: [{class: C, ordnance: {A: 20, B: 6}}]}`
	tr := forced(t, twins+"\ncolonies: [{name: Arsenal, ordnance: {A: 5}}]").
		logs("reload F: Arsenal", "reload G: too-little-stock", "reload H: no-source").
		rejects(ai.Reload, "G", "Arsenal: below-half-shortage 0/1").rejects(ai.Reload, "H", "Arsenal: type-not-stocked")
	assert.Equal(t, "5", tr.world.Colonies()[0].Ordnance[0].Amount.String())

	forced(t, twins+"\ncolonies: [{name: Arsenal, ordnance: {A: 10, B: 5}}]").
		logs("reload F: Arsenal", "reload G: Arsenal", "reload H: too-little-stock").
		rejects(ai.Reload, "H", "Arsenal: below-half-shortage 1/4")
}

func TestOnlyTheLargestShortageIsTriedLocally(t *testing.T) {
	const alone = reloadWorld + shortFleet + "\ncolonies:\n  - {name: Local, ordnance: {B: 99}}"
	forced(t, alone).logs("reload F: no-source [first-shortage-only]").
		rejects(ai.Reload, "F", "Local: type-not-stocked")
	forced(t, alone, quirk.FirstShortageOnly).logs("reload F: Local")

	const withRemote = alone + "\n  - {name: Remote, system: Near, ordnance: {B: 2}}"
	forced(t, withRemote).logs("reload F: Remote [first-shortage-only]")
	forced(t, withRemote, quirk.FirstShortageOnly).logs("reload F: Local")
}

func TestRemoteReloadGoesBySystemThenShortageThenStock(t *testing.T) {
	const colonies = reloadWorld + shortFleet + `
		colonies:
		  - {name: Farther, system: Far, ordnance: {A: 999}}
		  - {name: Much B, system: Near, ordnance: {A: 4, B: 99}}`
	forced(t, colonies).committed("F", "jump Near, load Much B")
	forced(t, colonies+`
		  - {name: Some A, system: Near, ordnance: {A: 5}}
		  - {name: More A, system: Near, ordnance: {A: 6}}`).committed("F", "jump Near, load More A").
		rejects(ai.Reload, "F", "Farther: outranked", "Much B: outranked", "Some A: outranked")
}

func TestAShipWithoutATemplateHasNoShortage(t *testing.T) {
	forced(t, reloadWorld+`
		colonies: [{name: Arsenal, ordnance: {A: 99}}]
		fleets: [{name: F, ships: [{class: Blank, ordnance: {A: 10}}]},
		  {name: Base, group: 20, ships: [{class: Blank, ordnance: {A: 10}}]}]`).
		logs("reload F: no-shortage", "reload Base: no-shortage").free("Base", "")
}

func TestABaseReloadsFromTheFirstColonyBeneathIt(t *testing.T) {
	forced(t, reloadWorld+`
		colonies:
		  - {name: Beside, at: [100, 0.001], ordnance: {A: 99}}
		  - {name: Abroad, system: Near, at: [100, 0], ordnance: {A: 99}}
		  - {name: Only B, at: [100, 0], ordnance: {B: 99}}
		  - {name: First, at: [100, 0], ordnance: {A: 0, B: 1}}
		  - {name: Second, at: [100, 0], ordnance: {A: 99}}
		fleets: [{name: Base, group: 20, at: [100, 0], ships: [{class: C, ordnance: {A: 11, B: 6}}]}]`).
		committed("Base", "load First").
		rejects(ai.Reload, "Base", "Beside: not-at-position", "Abroad: not-at-position", "Only B: type-not-stocked",
			"Second: outranked")
}

func TestABaseWithoutStockIsFlaggedAndNeverRams(t *testing.T) {
	for _, group := range []string{"4", "20"} {
		yaml := reloadWorld + `
			colonies: [{name: Arsenal, ordnance: {A: 99}}]
			fleets: [{name: Base, group: ` + group + `, ships: [{class: Darter, ordnance: none}]}]`
		tr := forced(t, yaml).committed("Base", "")
		assert.Equal(t, "reload Base: no-source [orbital-flag-no-order]", logLine(tr.decision(ai.Reload, "Base")))
		assert.Len(t, tr.world.Fleets(), 1)
		tr.run(increment(5)).free("Base", "")

		assert.Len(t, forced(t, yaml, quirk.OrbitalFlagNoOrder).free("Base", "").world.Fleets(), 1)
	}
}

func TestAStockOfZeroIsStillASource(t *testing.T) {
	const yaml = reloadWorld + `
		colonies: [{name: Hollow, ordnance: {A: 0}}]
		fleets: [{name: Base, group: 20, at: Hollow, ships: [{class: Darter, ordnance: none}]}]`
	forced(t, yaml).logs("reload Base: Hollow [zero-stock-is-source]")
	forced(t, yaml, quirk.ZeroStockIsSource).rejects(ai.Reload, "Base", "Hollow: no-ordnance").free("Base", "")
}
