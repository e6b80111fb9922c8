package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// tankerWorld has Near and Barred one jump from Home, and Far two. No tanker can cross to Barred.
func tankerWorld(colonies string, fleets ...string) string {
	return `
		races: [{name: Aliens, lines: [Line]}, Enemy]
		systems: [{name: Home, links: [Near, {to: Barred, stabilised: false}]}, {name: Near, links: [Far]}, Far, Barred,
		  Island]
		classes: [{name: T, design: Tanker, fuel: 1000, parts: {fuel tank: 10}},
		  {name: H, design: Harvester, fuel: 1000}]
		colonies: [` + colonies + `]
		fleets: [` + strings.Join(fleets, ", ") + `]`
}

func tanker(name string, litres float64) string {
	return fmt.Sprintf("{name: %s, group: Tanker, at: [100, 0], orders: [{jump_to: Barred}], "+
		"ships: [{class: T, fuel: %v}]}", name, litres)
}

func harvester(name, keys string, litres int) string {
	return fmt.Sprintf("{name: %s, group: Harvester Group, %s, ships: [{class: H, fuel: %d}]}", name, keys, litres)
}

var loaded, low = tanker("T", 900), tanker("T", 200)

const rich = "{name: Rich, fuel: 30e6}"

func TestHalfFullDividesDeliveryFromCollection(t *testing.T) {
	forced(t, tankerWorld(rich, tanker("T", 500.5))).logs("tanker-deliver T: Rich").committed("T", "transfer Rich")
	forced(t, tankerWorld(rich, tanker("T", 499.5))).logs("tanker-collect T: Rich").committed("T", "refuel Rich")

	half := tankerWorld(rich, tanker("T", 500))
	tr := forced(t, half).logs().excludes(ai.TankerDeliver, "T", ai.NotNeeded).
		excludes(ai.TankerCollect, "T", ai.HalfFull)
	assert.Equal(t, quirk.Seen{quirk.HalfFullTanker}, tr.decision(ai.TankerCollect, "T").Quirks)
	assert.Empty(t, tr.decision(ai.TankerDeliver, "T").Quirks)
	forced(t, half, quirk.HalfFullTanker).logs("tanker-collect T: Rich")
}

func TestTankersAreChosenByGroupAndLiveCapacity(t *testing.T) {
	tr := forced(t, tankerWorld(rich,
		"{name: Holed, group: Tanker, ships: [{class: T, fuel: 301, damage: {fuel tank: 4}}]}",
		"{name: Escort, ships: [{class: T}]}",
		"{name: Busy, group: Tanker, redeploying: true, orders: [{jump_to: Near}], ships: [{class: T}]}",
	)).logs("tanker-deliver Holed: Rich")
	for _, step := range []ai.Step{ai.TankerDeliver, ai.TankerCollect} {
		tr.excludes(step, "Escort", ai.WrongGroup).excludes(step, "Busy", ai.Redeploying)
	}
	d := tr.decision(ai.TankerDeliver, "Holed")
	assert.Equal(t, "301 600", fmt.Sprint(d.Fuel, d.FuelCapacity))
}

func TestDeliveryBands(t *testing.T) {
	for _, c := range []struct{ first, second, want, band string }{
		{"5000000", "4999999", "Second", "5000000"},
		{"4999999", "0", "First", "5000000"},
		{"9999999", "5000000", "First", "10000000"},
		{"10000000", "9999999", "Second", "10000000"},
		{"19999999", "10000000", "First", "20000000"},
		{"20000000", "19999999", "Second", "20000000"},
		{"90000000", "20000000", "First", "0"},
	} {
		tr := forced(t, tankerWorld(fmt.Sprintf(`{name: No Station}, {name: First, at: [9e9, 0], fuel: %s,
			  auto_refuel: false},
			  {name: Second, at: [100, 1], fuel: %s, refuelling: true}`, c.first, c.second), loaded)).
			logs("tanker-deliver T: " + c.want)
		assert.Equal(t, c.band, tr.decision(ai.TankerDeliver, "T").Band.String(), c)
	}
}

func TestTheBandLeavesOutTheLocalColony(t *testing.T) {
	yaml := tankerWorld("{name: Local, fuel: 6e6}, {name: Farther, system: Far, fuel: 1}, "+
		"{name: Needy, system: Near, fuel: 4e6}, {name: Twin, system: Near, fuel: 1}", loaded)
	forced(t, yaml).logs("tanker-deliver T: Needy [tanker-route-only]").committed("T", "jump Near").
		rejects(ai.TankerDeliver, "T", "Local: outside-band 6000000/5000000", "Farther: outranked", "Twin: outranked")
	forced(t, yaml, quirk.TankerRouteOnly).logs("tanker-deliver T: Needy").committed("T", "jump Near, transfer Needy")
}

func TestATankerWithNowhereToGoKeepsItsOrders(t *testing.T) {
	forced(t, tankerWorld("Bare", loaded)).logs("tanker-deliver T: no-source").free("T", "jump Barred").
		rejects(ai.TankerDeliver, "T", "Bare: no-refuelling").excludes(ai.TankerCollect, "T", ai.NotNeeded)
	forced(t, tankerWorld("{name: Lost, system: Island, fuel: 1}", loaded)).logs("tanker-deliver T: no-route").
		rejects(ai.TankerDeliver, "T", "Lost: unreachable")
}

func TestTankersShareTargets(t *testing.T) {
	for _, system := range []string{"Home", "Near"} {
		yaml := tankerWorld(fmt.Sprintf("{name: X, system: %s, fuel: 1}, {name: Y, system: %[1]s, fuel: 1}", system),
			tanker("A", 900), tanker("B", 900), tanker("C", 900))
		forced(t, yaml, quirk.TankerRouteOnly).
			logs("tanker-deliver A: X", "tanker-deliver B: X [tankers-share-target]",
				"tanker-deliver C: X [tankers-share-target]")
		forced(t, yaml, quirk.TankerRouteOnly, quirk.TankersShareTarget).
			logs("tanker-deliver A: X", "tanker-deliver B: Y", "tanker-deliver C: X")
	}
	yaml := tankerWorld(rich, tanker("A", 200), tanker("B", 200), harvester("X", "at: [101, 0]", 900),
		harvester("Y", "at: [102, 0]", 900))
	forced(t, yaml).logs("tanker-collect A: X", "tanker-collect B: X [tankers-share-target]")
	forced(t, yaml, quirk.TankersShareTarget).logs("tanker-collect A: X", "tanker-collect B: Y")
}

func TestTankersIgnoreSTO(t *testing.T) {
	for fleet, step := range map[string]string{loaded: "tanker-deliver", low: "tanker-collect"} {
		yaml := tankerWorld(rich+", {name: Guns, race: Enemy, body: Rich}, {name: Safe, fuel: 30e6}", fleet) +
			"\ncontacts: [{type: sto, colony: Guns}]"
		forced(t, yaml).logs(step + " T: Rich [tankers-ignore-sto]")
		forced(t, yaml, quirk.TankersIgnoreSTO).logs(step + " T: Safe")
	}
}

func TestAnUnlinkedSystemRanksAsNearest(t *testing.T) {
	yaml := tankerWorld("{name: Needy, system: Near, fuel: 1}, {name: Lost, system: Island, fuel: 1}", loaded)
	tr := forced(t, yaml).logs("tanker-deliver T: no-route [unreachable-is-nearest one-tanker-route]").
		free("T", "jump Barred")
	assert.Equal(t, "Lost", tr.decision(ai.TankerDeliver, "T").Colony.Name)
	forced(t, yaml, quirk.UnreachableIsNearest).logs("tanker-deliver T: Needy [tanker-route-only]")
}

func TestATankerTriesOneColonyRoute(t *testing.T) {
	for fleet, step := range map[string]ai.Step{loaded: ai.TankerDeliver, low: ai.TankerCollect} {
		yaml := tankerWorld("{name: Open, system: Far, fuel: 30e6}, {name: Shut, system: Barred, fuel: 30e6}", fleet)
		tr := forced(t, yaml).logs(string(step) + " T: no-route [one-tanker-route]")
		assert.Len(t, tr.decision(step, "T").Blocks, 1)
		tr = forced(t, yaml, quirk.OneTankerRoute).committed("T", "jump Near, jump Far")
		assert.Empty(t, tr.decision(step, "T").Blocks)
	}
}

func TestTheNearestThenFullestIdleHarvesterIsChosen(t *testing.T) {
	forced(t, tankerWorld(rich, low,
		harvester("Moving", "at: [101, 0], orders: [{jump_to: Near}]", 1000),
		harvester("Half", "at: [102, 0]", 500),
		"{name: Warship, at: [103, 0], ships: [{class: H}]}",
		"{name: Theirs, race: Enemy, group: Harvester Group, at: [104, 0], ships: [{}]}",
		harvester("Distant", "at: [151, 0]", 1000),
		"{name: Bigger, group: Harvester Group, at: [100, 50], ships: [{class: H, count: 3, fuel: 600}]}",
		harvester("Fuller", "at: [100, -50]", 601),
		harvester("Twin", "at: [150, 0]", 601),
		harvester("Abroad", "system: Near, at: [100, 0]", 1000),
	)).logs("tanker-collect T: Fuller").committed("T", "draw Fuller").
		rejects(ai.TankerCollect, "T", "Moving: has-orders 1000/1000", "Half: not-above-half 500/1000",
			"Distant: outranked", "Bigger: outranked", "Twin: outranked", "Abroad: outranked", "Rich: outranked")
}

func TestACivilianHarvesterIsASource(t *testing.T) {
	forced(t, tankerWorld(rich, low,
		"{name: Civil, group: Civilian, line: Line, civilian: harvester, ships: [{class: H, fuel: 501}]}")).
		committed("T", "draw Civil")
}

func TestARemoteHarvesterBeatsALocalColony(t *testing.T) {
	fleets := []string{low, harvester("Farther", "system: Far", 1000), harvester("Nearer", "system: Near", 501)}
	forced(t, tankerWorld(rich, fleets...)).
		logs("tanker-collect T: Nearer [tanker-route-only remote-harvester-first]").committed("T", "jump Near")
	forced(t, tankerWorld(rich, fleets...), quirk.TankerRouteOnly).committed("T", "jump Near, draw Nearer")
	forced(t, tankerWorld(rich, fleets...), quirk.RemoteHarvesterFirst).logs("tanker-collect T: Rich")

	remote := tankerWorld("{name: Rich, system: Near, fuel: 30e6}", fleets...)
	forced(t, remote).logs("tanker-collect T: Nearer [tanker-route-only]")
	forced(t, remote, quirk.RemoteHarvesterFirst).logs("tanker-collect T: Nearer [tanker-route-only]")
}

func TestAfterOneHarvesterRouteATankerTriesColonies(t *testing.T) {
	fleets := []string{low, harvester("Open", "system: Far", 1000), harvester("Shut", "system: Barred", 1000)}
	tr := forced(t, tankerWorld(rich, fleets...)).logs("tanker-collect T: Rich [one-tanker-route]").
		rejects(ai.TankerCollect, "T", "Open: outranked", "Shut: unreachable")
	assert.Nil(t, tr.decision(ai.TankerCollect, "T").Target)
	forced(t, tankerWorld("{name: Rich, system: Near, fuel: 30e6}", fleets...)).committed("T", "jump Near")
	forced(t, tankerWorld(rich, fleets...), quirk.OneTankerRoute).committed("T", "jump Near, jump Far")
	forced(t, tankerWorld("", fleets...)).logs("tanker-collect T: no-route [one-tanker-route]").
		rejects(ai.TankerCollect, "T", "Open: outranked", "Shut: unreachable")
}

func TestCollectionNeedsMoreThanTwentyMillion(t *testing.T) {
	forced(t, tankerWorld(`{name: Abroad, system: Near, fuel: 90e6}, {name: No Station, fuel: 90e6, refuelling: false},
		  {name: Exact, fuel: 20e6}, {name: First, at: [9e9, 0], fuel: 20000001}, {name: Second, at: [100, 1],
		    fuel: 90e6}`, low)).
		committed("T", "refuel First").
		rejects(ai.TankerCollect, "T", "Abroad: outranked", "No Station: no-refuelling",
			"Exact: no-surplus 20000000/20000000", "Second: outranked")
}

func TestAnUnassignedTankerCanStillRefuel(t *testing.T) {
	forced(t, tankerWorld("{name: Depot, fuel: 1e6}", tanker("T", 99))).
		logs("tanker-collect T: no-source", "fuel T: Depot")
}
