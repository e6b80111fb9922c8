package forecast

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/quirk"
)

func TestRefuelling(t *testing.T) {
	for name, c := range map[string]struct {
		colony, order, first, second string
		over, dry                    bool
	}{
		"every ship fills at the rate": {"fuel: 1e6", "", "50000", "50000", false, false},
		// The first sub-pulse of 120 s gives the first ship 1,666.67.
		"scarce stock goes in list order": {"fuel: 2000", "", "1666.666667", "333.333333", true, true},
		"a maximum cuts it short":         {"fuel: 1e6", ", max_items: 700", "700", "700", true, false},
		"no refuelling capacity":          {"fuel: 1e6, refuelling: false", "", "0", "0", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, fmt.Sprintf(`
	colonies: [{name: Luna, %s}]
	fleets: [{name: F, at: Luna, orders: [{colony: Luna, action: 7 %s}], ships: [{name: S, count: 2, fuel: 0}]}]`, c.colony, c.order), hour)
			is(t, c.first, p.ship("S 1").Fuel)
			is(t, c.second, p.ship("S 2").Fuel)
			assert.Equal(t, c.over, len(p.fleet("F").Orders) == 0)
			assert.Equal(t, c.dry, len(p.Dry) == 1)
		})
	}
}

func TestTimeLeftOverPassesToTheNextOrder(t *testing.T) {
	// 25,000 litres take half of the hour, which leaves 1,800 s to travel.
	p := play(t, `
	colonies: [{name: Luna, at: [1e8, 1e8], fuel: 1e6}, {name: Mars, at: [9e9, 1e8]}]
	fleets: [{name: F, at: Luna, orders: [{colony: Luna, action: 7}, {colony: Mars}], ships: [{fuel: 75000}]}]`, hour)
	assert.InDelta(t, 107.2e6, float64(p.fleet("F").Position.X), 4000)
	assert.Zero(t, p.fleet("F").OrbitBody)
}

func TestResupplyRate(t *testing.T) {
	for name, c := range map[string]struct{ class, colony, other, want string }{
		"no shuttle and no help": {"size: 10.01", "", "", "0"},
		"10 HS needs no shuttle": {"size: 10", "", "", "10"},
		"nor does less":          {"size: 9.99", "", "", "10"},
		"two shuttles":           {"parts: {shuttle bay: 2}", "", "", "20"},
		"a spaceport helps":      {"size: 100", ", installations: {Spaceport: 1}", "", "10"},
		"part of one does not":   {"size: 100", ", installations: {Spaceport: 0.99}", "", "0"},
		"a facility helps":       {"size: 100", ", installations: {Maintenance Facility: 1}", "", "10"},
		"a module helps":         {"size: 100", "", ", {at: Luna, ships: [{class: Base}]}", "10"},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, fmt.Sprintf(`
	classes: [{name: C, cost: 1000, %s}, {name: Base, parts: {maintenance module: 1}}]
	colonies: [{name: Luna, supplies: 5000 %s}]
	fleets: [{name: F, at: Luna, orders: [{colony: Luna, action: 206}], ships: [{name: S, class: C, supplies: 0}]} %s]`, c.class, c.colony, c.other), hour)
			is(t, c.want, p.ship("S").Supplies)
			is(t, "5000", p.ship("S").Supplies.Add(p.colony("Luna").Supplies))
			assert.Equal(t, c.want == "0", len(p.fleet("F").Orders) == 0)
		})
	}
}

func TestOnlyAnNPRsDecoysAreFree(t *testing.T) {
	const yaml = `
	missiles: [Lance, {name: Ghost, decoy: true}]
	classes: [{name: C, loadout: {Lance: 5, Ghost: 3}}]
	colonies: [Luna]
	fleets: [{name: F, at: Luna, redeploying: true, orders: [{colony: Luna, action: 206}], ships: [{name: S, class: C, ordnance: {Lance: 4}}]}]`
	assert.Equal(t, map[string]int{"Lance": 4, "Ghost": 3}, missiles(play(t, yaml, hour).ship("S").Ordnance))
	assert.Equal(t, map[string]int{"Lance": 4}, missiles(play(t, player+yaml, hour).ship("S").Ordnance))
}

func TestLoadingOrdnance(t *testing.T) {
	for name, c := range map[string]struct {
		class, ship, stock string
		time               Seconds
		want               map[string]int
		over               bool
	}{
		"the largest first, in whole missiles": {"", "", "{Dart: 50, Lance: 50}", hour, map[string]int{"Lance": 6}, false},
		"points carry forward":                 {"", "", "{Dart: 50, Lance: 50}", 2 * hour, map[string]int{"Lance": 10, "Dart": 10}, true},
		"no other type stands in":              {"", "", "{Dart: 50, Lance: 2.5}", day, map[string]int{"Lance": 2, "Dart": 10}, true},
		"free space limits it":                 {", magazine: 63", "", "{Dart: 50, Lance: 50}", day, map[string]int{"Lance": 10, "Dart": 3}, true},
		"the ship's own loadout wins":          {"", ", loadout: {Dart: 3}", "{Dart: 50, Lance: 50}", day, map[string]int{"Dart": 3}, true},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, player+fmt.Sprintf(`
	missiles: [Dart, {name: Lance, size: 6}]
	classes: [{name: C, loadout: {Dart: 10, Lance: 10} %s}]
	colonies: [{name: Luna, ordnance: %s}]
	fleets: [{name: F, at: Luna, orders: [{colony: Luna, action: 33}], ships: [{name: S, class: C, ordnance: none %s}]}]`, c.class, c.stock, c.ship), c.time)
			assert.Equal(t, c.want, missiles(p.ship("S").Ordnance))
			assert.Equal(t, c.over, len(p.fleet("F").Orders) == 0)
		})
	}
}

func TestAnExhaustedStockRowIsDeleted(t *testing.T) {
	p := play(t, `
	missiles: [{name: Lance, size: 4}]
	classes: [{name: Archer, loadout: {Lance: 20}}]
	colonies: [{name: Luna, ordnance: {Lance: 20}}]
	fleets: [{at: Luna, ships: [{class: Archer, ordnance: none}]}]`, 5*day)
	assert.Empty(t, p.colony("Luna").Ordnance)
	require.Len(t, p.Dry, 1)
	assert.Equal(t, "Lance", p.Dry[0].Missile.Name)
	assert.Equal(t, 2*hour, p.Dry[0].At)
}

func TestDeliveryNeedsAWorkingTanker(t *testing.T) {
	for damage, want := range map[string]string{"{}": "50000", "{refuelling system: all}": "0"} {
		p := play(t, player+`
	classes: [{name: Oiler, tanker: true}, Plain]
	colonies: [{name: Luna, refuelling: true}]
	fleets: [{at: Luna, orders: [{colony: Luna, action: 67}], ships: [{class: Oiler, damage: `+damage+`}, {class: Plain}]}]`, hour)
		is(t, want, p.colony("Luna").Fuel)
	}
}

const stationary = player + `
	classes: [{name: Oiler, tanker: true, refuelling_rate: %d, minimum_fuel: 1000}, {name: C, size: %s}]
	colonies: [Luna]
	fleets:
	- {name: F, at: [1e8, 1e8], orders: [{fleet: Source, action: 210}], ships: [{name: Late, class: C, fuel: 0, refuel_priority: 2}, {name: Early, class: C, fuel: 90000, refuel_priority: 1}]}
	- {name: Source, at: [1e8, 1e8], orders: [%s], ships: [{name: Oiler, class: Oiler}]}`

func TestStationaryTankers(t *testing.T) {
	for _, c := range []struct {
		rate              int
		size, early, late string
	}{
		{20_001, "21", "100000", "10001"}, {20_000, "21", "100000", "10000"}, {19_999, "20.01", "90000", "0"},
		{19_999, "20", "100000", "9999"}, {19_999, "19.99", "100000", "9999"},
	} {
		p := play(t, fmt.Sprintf(stationary, c.rate, c.size, ""), hour)
		is(t, c.early, p.ship("Early").Fuel)
		is(t, c.late, p.ship("Late").Fuel)
		assert.Equal(t, c.late == "0", len(p.fleet("F").Orders) == 0)
	}

	p := play(t, fmt.Sprintf(stationary, 50_000, "100", ""), day)
	is(t, "1000", p.ship("Oiler").Fuel)
	assert.Empty(t, p.fleet("F").Orders)

	p = play(t, fmt.Sprintf(stationary, 50_000, "100", "{colony: Luna, delay_remaining: 9000}"), hour)
	is(t, "0", p.ship("Late").Fuel)
	assert.Equal(t, SourceMoving, p.Timeline[0].Loss)
}

func TestTheFullestDonorGivesFirst(t *testing.T) {
	p := play(t, player+`
	classes: [{name: Big, tanker: true, fuel: 1e6}, {name: Small, tanker: true}, Plain]
	fleets:
	- {orders: [{fleet: Source, action: 210}], ships: [{class: Plain, fuel: 99000}]}
	- {name: Source, ships: [{name: Big, class: Big, fuel: 50%}, {name: Small, class: Small, fuel: 60%}]}`, hour)
	is(t, "59000", p.ship("Small").Fuel)
}

func TestHarvesting(t *testing.T) {
	for name, c := range map[string]struct{ body, ship, gain, accessibility string }{
		"by accessibility":   {"sorium: {tons: 100, accessibility: 0.5}", "fuel: 0", "500", "0.5"},
		"with a bonus":       {"sorium: 100", "fuel: 0, captain: {bonuses: {mining: 1.2}}", "1200", "1"},
		"up to the tanks":    {"sorium: 100", "fuel: 99900", "100", "1"},
		"up to the deposit":  {"sorium: 0.25", "fuel: 0", "500", "0.1"},
		"down to half":       {"sorium: {tons: 5.5, original_tons: 10}", "fuel: 0", "1000", "1"},
		"below half":         {"sorium: {tons: 4.5, original_tons: 10}", "fuel: 0", "1000", "0.82"},
		"not from a planet":  {"type: planet, sorium: 100", "fuel: 0", "0", "1"},
		"not when it is hit": {"sorium: 100", "fuel: 0, damage: {harvester: all}", "0", "1"},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, everyCycle+fmt.Sprintf(`
	races: [{name: R, fuel_production: 73000}]
	systems: [{name: A, bodies: [{name: Giant, %s}]}]
	classes: [{name: Scoop, design: Harvester, parts: {harvester: 1}}]
	fleets: [{at: Giant, ships: [{class: Scoop, %s}]}]`, c.body, c.ship), 5*day)
			is(t, c.gain, p.Harvested)
			is(t, c.accessibility, p.World.Deposit(p.World.Saved().Deposits[0].Body).Accessibility)
		})
	}
}

func TestYardsThatRefuse(t *testing.T) {
	const yaml = everyCycle + `
	classes: [Picket]
	colonies: [{name: Luna, yards: [{%s}]}]
	fleets: [{name: F, at: Luna, ships: [{class: Picket, damage: {engine: 3}}]}]
	tasks: [%s]`
	for yard, want := range map[string]Refusal{
		"tons: 100":                        NotTooled,
		"tooled: Picket, type: commercial": WrongYardType,
		"tooled: Picket, tons: 99":         YardTooSmall,
		"tooled: Picket, tons: 100":        "",
		"tooled: Picket, tons: 101":        "",
	} {
		assert.Equal(t, want, play(t, fmt.Sprintf(yaml, yard, ""), 5*day).fate("F").Ending.Refusal, yard)
	}
	assert.Equal(
		t,
		YardTooSmall,
		play(
			t,
			fmt.Sprintf(yaml, "tooled: Picket, tons: 4999", ""),
			5*day,
			quirk.YardTonsAsHS,
		).fate("F").
			Ending.Refusal,
	)
	assert.Equal(
		t,
		UnderRepair,
		play(t, fmt.Sprintf(yaml, "tooled: Picket, slipways: 2", "{class: Picket}"), 5*day).fate("F").Ending.Cause,
	)

	p := play(t, fmt.Sprintf(yaml, "tooled: Picket", "{class: Picket}"), 20*day)
	assert.Equal(t, NoSlipway, p.fate("F").Ending.Refusal)
	assert.Len(t, p.Loops, 1)
	assert.Equal(
		t,
		YardStalled,
		play(
			t,
			"races: [{name: R, economic_modifier: 0}]\n"+fmt.Sprintf(yaml, "tooled: Picket", ""),
			20*day,
		).fate("F").
			Ending.Cause,
	)
}

func TestAYardStartsTheLargestShip(t *testing.T) {
	// 800 commercial HS count as 200: 365 x 0.5 x 1.5 a year is 3.75 a cycle.
	// 30 points of armour at 10 build points for 20 come to 15.
	p := play(t, everyCycle+`
	races: [{name: R, ship_building: 365}]
	components: [{name: Plate, type: armour, value: 20, cost: 10}]
	classes: [{name: Small, commercial: true}, {name: Large, commercial: true, size: 800, parts: {Plate: 5}}]
	colonies: [{name: Luna, efficiency: 0.5, yards: [{type: commercial, tooled: Small, slipways: 2}]}]
	fleets: [{at: Luna, ships: [{class: Small, damage: {engine: 1}}, {name: Large, class: Large, damage: {armour: 30}}]}]`, 5*day)
	require.Len(t, p.World.Tasks(), 1)
	task := p.World.Tasks()[0]
	assert.Equal(t, p.ship("Large").ID, task.Ship)
	is(t, "15", task.TotalBP)
	is(t, "3.75", task.CompletedBP)
}
