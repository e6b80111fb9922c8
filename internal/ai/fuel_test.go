package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// fuelWorld has Home, with Near one jump away and Far two, and a class of 1,000 litres.
const fuelWorld = `
	systems: [{name: Home, links: [{to: Near, arrive: [1000, -1000]}]}, {name: Near, links: [Far]}, Far, Island]
	classes: [{name: C, fuel: 1000, parts: {fuel tank: 10}}]`

const dryFleet = `
	fleets: [{name: F, at: [100, 0], ships: [{class: C, fuel: 0}], orders: [{jump_to: Near}]}]`

func TestFuelQueueIsWorstFirstThenInListOrder(t *testing.T) {
	const yaml = fuelWorld + `
		races: [{name: Aliens, lines: [Line]}]
		colonies: [{name: Depot, fuel: 1e6}]
		fleets:
		  - {name: Low, ships: [{class: C, fuel: 299}]}
		  - {name: Enough, ships: [{class: C, fuel: 300}]}
		  - {name: Busy, redeploying: true, orders: [{jump_to: Near}], ships: [{class: C, fuel: 0}]}
		  - {name: Trader, line: Line, ships: [{class: C, fuel: 0}]}
		  - {name: Critical 1, ships: [{class: C, fuel: 199}]}
		  - {name: Critical 2, ships: [{class: C, fuel: 1}]}
		  - {name: Dry, group: Scout, ships: [{class: C, fuel: 0}]}`
	tr := forced(t, yaml).logs(
		"fuel Dry: Depot",
		"fuel Critical 1: queued [one-refuel-attempt]",
		"fuel Critical 2: queued [one-refuel-attempt]",
		"fuel Low: queued [one-refuel-attempt]",
	).committed("Dry", "resupply Depot").free("Low", "").committed("Busy", "jump Near").
		excludes(ai.Fuel, "Enough", ai.NotNeeded).excludes(ai.Fuel, "Busy", ai.Redeploying).
		excludes(ai.Fuel, "Trader", ai.ShippingLine)
	assert.Equal(t, ai.Waiting, tr.decision(ai.Fuel, "Low").Outcome)
	assert.Same(t, tr.fleet("Dry"), tr.decision(ai.Fuel, "Low").Behind)

	forced(t, yaml, quirk.OneRefuelAttempt).
		logs("fuel Dry: Depot", "fuel Critical 1: Depot", "fuel Critical 2: Depot", "fuel Low: Depot")
}

func TestAFailedFuelSearchUsesUpTheAttempt(t *testing.T) {
	const yaml = fuelWorld + `
		colonies: [{name: Depot, fuel: 1e6}]
		fleets:
		  - {name: Critical, system: Island, ships: [{class: C, fuel: 100}]}
		  - {name: Low, at: Depot, ships: [{class: C, fuel: 250}]}`
	forced(t, yaml).logs("fuel Critical: no-route", "fuel Low: queued [one-refuel-attempt]").
		free("Critical", "").free("Low", "").rejects(ai.Fuel, "Critical", "Depot: unreachable")
	forced(t, yaml, quirk.OneRefuelAttempt).logs("fuel Critical: no-route", "fuel Low: Depot")
}

func TestFuelStockMustExceedTheShortfall(t *testing.T) {
	for system, route := range map[string]string{"Home": "", "Near": "jump Near, "} {
		stocked := func(litres int) *trial {
			return forced(t,
				fuelWorld+dryFleet+fmt.Sprintf("\ncolonies: [{name: Depot, system: %s, fuel: %d}]", system, litres))
		}
		stocked(999).logs("fuel F: too-little-stock")
		stocked(1000).logs("fuel F: too-little-stock").free("F", "jump Near").
			rejects(ai.Fuel, "F", "Depot: reserved-too-low 1000/1000")
		tr := stocked(1001).logs("fuel F: Depot").committed("F", route+"resupply Depot")
		assert.Equal(t, tr.fleet("F").Orders, tr.decision(ai.Fuel, "F").Orders)
	}
}

func TestFuelReservationsMoveNoFuelAndLastOneRun(t *testing.T) {
	tr := forced(t, fuelWorld+`
		colonies: [{name: Depot, fuel: 1001}]
		fleets: [{name: A, ships: [{class: C, fuel: 0}]}, {name: B, ships: [{class: C, fuel: 0}]}]`,
		quirk.OneRefuelAttempt)
	tr.logs("fuel A: Depot", "fuel B: too-little-stock").rejects(ai.Fuel, "B", "Depot: reserved-too-low 1/1000")
	assert.Equal(t, "1001", tr.world.Colonies()[0].Fuel.String())
	tr.run(ai.Forced).logs("fuel B: Depot")
}

func TestShortfallUsesLiveCapacity(t *testing.T) {
	d := forced(t, fuelWorld+`
		colonies: [{name: Depot, fuel: 700}]
		fleets: [{name: F, ships: [{class: C, fuel: 0.5, damage: {fuel tank: 3}}]}]`).
		logs("fuel F: Depot").decision(ai.Fuel, "F")
	assert.Equal(t, "0.5 700 699.5", fmt.Sprint(d.Fuel, d.FuelCapacity, d.Shortfall))
}

func TestNearestEligibleColonyRefuels(t *testing.T) {
	forced(t, fuelWorld+dryFleet+`
		colonies:
		  - {name: No Station, at: [101, 0], fuel: 1e6, refuelling: false}
		  - {name: No Fuel, at: [102, 0], refuelling: true}
		  - {name: Besieged, at: [103, 0], fuel: 1e6}
		  - {name: Distant, at: [900, 0], fuel: 9e6}
		  - {name: First, at: [100, 50], fuel: 2000, auto_refuel: false, installations: {Spaceport: 0.1}}
		  - {name: Second, at: [100, -50], fuel: 9e6}
		  - {name: Abroad, system: Near, at: [100, 0], fuel: 9e6}
		  - {name: Theirs, race: Enemy, at: [100, 1], fuel: 9e6}
		  - {name: Guns, race: Enemy, body: Besieged}
		races: [Aliens, Enemy]
		contacts: [{type: sto, colony: Guns, age: 431999}]`).
		logs("fuel F: First").committed("F", "resupply First").
		rejects(ai.Fuel, "F", "No Station: no-refuelling", "No Fuel: no-fuel", "Besieged: hostile-sto",
			"Distant: outranked", "Second: outranked", "Abroad: outranked")
}

func TestNearestGoesByLagrangePoints(t *testing.T) {
	forced(t, `
		systems: [{name: Home, lagrange: [{at: [110, 0]}, {at: [9000, 0]}]}]
		colonies: [{name: Close, at: [200, 0], fuel: 1e6}, {name: Beyond, at: [9010, 0], fuel: 1e6}]
		fleets: [{name: F, at: [100, 0], ships: [{fuel: 0}]}]`).committed("F", "hop, resupply Beyond")
}

func TestOnlyARecentHostileSTOExcludesABody(t *testing.T) {
	for _, c := range []struct{ stance, contact, want string }{
		{"hostile", "type: sto, age: 431999", "no-source"},
		{"hostile", "type: sto, age: 432000", "Depot"},
		{"hostile", "type: sto, age: 432001", "Depot"},
		{"hostile", "type: population", "Depot"},
		{"neutral", "type: sto", "Depot"},
	} {
		forced(t, fuelWorld+dryFleet+fmt.Sprintf(`
			races: [{name: Aliens, relations: {Enemy: %s}}, Enemy]
			colonies: [{name: Depot, fuel: 1e6}, {name: Guns, race: Enemy, body: Depot}]
			contacts: [{colony: Guns, %s}]`, c.stance, c.contact)).logs("fuel F: " + c.want)
	}
}

func TestWithNoFuelSourceNoFleetWaits(t *testing.T) {
	forced(t, `
		colonies: [{name: Bare}]
		fleets: [{name: A, ships: [{fuel: 0}]}, {name: B, ships: [{fuel: 0}]}]`).
		logs("fuel A: no-source", "fuel B: no-source").rejects(ai.Fuel, "B", "Bare: no-refuelling")
}

func TestRemoteRefuellingNeedsAutoRefuel(t *testing.T) {
	const manual = "{name: Manual, system: Near, fuel: 1e6, auto_refuel: false}"
	const both = fuelWorld + dryFleet + "\ncolonies: [{name: Auto, system: Far, fuel: 1e6}, " + manual + "]"
	forced(t, both).logs("fuel F: Auto [remote-needs-auto-refuel]").committed("F", "jump Near, jump Far, resupply Auto")
	forced(t, both, quirk.RemoteNeedsAutoRefuel).logs("fuel F: Manual").committed("F", "jump Near, resupply Manual")
}

func TestTheCauseNearestToSuccessIsReported(t *testing.T) {
	const (
		small    = "{name: Small, fuel: 1}, "
		cutOff   = "{name: Cut Off, system: Island, fuel: 1e6}, "
		manual   = "{name: Manual, system: Near, fuel: 1e6, auto_refuel: false}, "
		hopeless = "{name: Hopeless, system: Island, fuel: 1e6, auto_refuel: false}, "
	)
	for colonies, want := range map[string]string{
		small + cutOff + manual: "auto-refuel-off [remote-needs-auto-refuel]",
		cutOff + small:          "no-route",
		hopeless:                "no-route",
	} {
		forced(t, fuelWorld+dryFleet+"\ncolonies: ["+colonies+"]").logs("fuel F: " + want)
	}
}

func TestRemoteChoiceMeasuresFromTheWrongPoint(t *testing.T) {
	const yaml = fuelWorld + dryFleet + `
		colonies: [{name: True, system: Near, at: [1000, -900], fuel: 1e6},
		  {name: Mirror, system: Near, at: [1000, 900], fuel: 1e6}]`
	forced(t, yaml).logs("fuel F: Mirror [arrival-x-as-y]")
	forced(t, yaml, quirk.ArrivalXAsY).logs("fuel F: True")
}

func TestAnEmptyFleetTakesTheFuelAttempt(t *testing.T) {
	const yaml = `
		colonies: [{name: Depot, fuel: 1e6}]
		fleets: [{name: Low, ships: [{fuel: 25%}]}, Husk]`
	forced(t, yaml).logs("fuel Husk: Depot [empty-fleet-takes-refuel]", "fuel Low: queued [one-refuel-attempt]")
	forced(t, yaml, quirk.EmptyFleetTakesRefuel).logs("fuel Low: Depot", "repair Husk: no-ships").
		excludes(ai.Fuel, "Husk", ai.NoShips)
}

func TestANegativeShortfallRaisesTheReservedFigure(t *testing.T) {
	const yaml = fuelWorld + `
		colonies: [{name: Depot, fuel: 700}]
		fleets:
		  - {name: Holed, ships: [{class: C, fuel: 100, damage: {fuel tank: all}}]}
		  - {name: Low, ships: [{class: C, fuel: 250}]}`
	forced(t, yaml, quirk.OneRefuelAttempt).logs("fuel Holed: Depot [negative-shortfall]", "fuel Low: Depot")
	forced(t, yaml, quirk.OneRefuelAttempt, quirk.NegativeShortfall).
		logs("fuel Holed: Depot", "fuel Low: too-little-stock").
		rejects(ai.Fuel, "Low", "Depot: reserved-too-low 700/750")
}

func TestWithoutAShortfallTheRemoteSearchMissesSTO(t *testing.T) {
	world := func(system string, litres int) string {
		return fuelWorld + fmt.Sprintf(`
			races: [Aliens, Enemy]
			colonies:
			  - {name: Besieged, system: %s, fuel: 1e6}
			  - {name: Guns, race: Enemy, body: Besieged}
			  - {name: No Fuel, system: Near, refuelling: true}
			  - {name: Safe, system: Far, fuel: 1e6}
			contacts: [{type: sto, colony: Guns}]
			fleets: [{name: F, ships: [{class: C, fuel: %d, damage: {fuel tank: 9}}]}]`, system, litres)
	}
	forced(t, world("Near", 100)).logs("fuel F: Besieged [remote-refuel-ignores-sto]")
	forced(t, world("Near", 100), quirk.RemoteRefuelIgnoresSTO).logs("fuel F: Safe")
	forced(t, world("Near", 99)).logs("fuel F: Safe")
	forced(t, world("Home", 100)).logs("fuel F: Safe")
}

func TestAFailedSearchNamesTheLinksThatBarredIt(t *testing.T) {
	search := func(colony, cause string) *ai.Decision {
		return forced(t, `
			systems: [{name: Home, links: [{to: Near, stabilised: false}]}, Near]
			colonies: [{name: Depot, `+colony+`}]
			fleets: [{name: F, ships: [{fuel: 0}]}]`).logs("fuel F: "+cause).decision(ai.Fuel, "F")
	}
	assert.Empty(t, search("fuel: 1", "too-little-stock").Blocks, "no colony lies beyond them")
	d := search("system: Near, fuel: 1e6", "no-route")
	require.Len(t, d.Blocks, 1)
	assert.Equal(t, nav.Unstabilised, d.Blocks[0].Bar)
}
