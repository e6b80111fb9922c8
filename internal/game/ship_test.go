package game_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// shipOf builds a world around the keys of one class and one ship.
func shipOf(t *testing.T, class, ship string) (*game.World, *game.Ship) {
	t.Helper()
	w := scenariotest.World(t, fmt.Sprintf(`
		races: [{name: Aliens, fuel_production: 100, terraforming_rate: 0.5, mine_production: 20,
		  maintenance_capacity: 300}]
		missiles: [{name: Lance, size: 2.5}, {name: Chaff, size: 3, decoy: true}]
		components:
		  - {name: Science, id: 65739, type: 99}
		  - {name: Bay, type: fighter pod bay, value: 7}
		  - {name: Tube, type: launcher, value: 5}
		  - {name: Store, type: magazine, value: 20}
		  - {name: Rack, type: decoy launcher, value: 9}
		classes: [{name: C, %s}]
		fleets: [{name: F, ships: [{name: S, class: C, %s}]}]`, class, ship))
	return w, scenariotest.Ship(t, w, "S")
}

func TestCapacityCountsUndamagedPartsAtTheRacesRates(t *testing.T) {
	w, s := shipOf(t,
		"parts: {cargo hold: 3, harvester: 2, terraformer: 3, mining module: 4, maintenance module: 5, "+
			"salvage module: 1}",
		"damage: {cargo hold: 1, salvage module: 1, mining module: 1}, crew: 1, captain: {bonuses: {mining: 2}}")
	for kind, want := range map[game.ComponentType]string{4: "50000", 32: "200", 33: "1.5", 38: "60", 48: "1500",
		39: "0", 16: "0"} {
		assert.Equal(t, want, w.Capacity(s, kind).String(), kind)
		assert.Equal(t, want != "0", s.Has(kind), kind)
	}
}

func TestMagazine(t *testing.T) {
	for _, c := range []struct{ ship, capacity, free string }{
		{"ordnance: none", "57", "57"},
		{"ordnance: {Lance: 3, Chaff: 2}", "57", "49.5"},
		{"ordnance: {Lance: 8}, damage: {Store: 2}", "17", "-3"},
	} {
		w, s := shipOf(t, "parts: {Store: 2, Tube: 2, Bay: 1, Rack: 1}", c.ship)
		assert.Equal(t, c.capacity, w.MagazineCapacity(s).String(), c)
		assert.Equal(t, c.free, w.FreeMagazine(s).String(), c)
	}
}

func TestHangarSpace(t *testing.T) {
	w := scenariotest.World(t, `
		classes: [{name: CV, hangar: 40, parts: {commercial hangar: 1}}, {name: A, size: 1}, {name: B, size: 10},
		  {name: C, size: 100}]
		fleets:
		  - name: F
		    ships:
		      - {name: Ark, class: CV, damage: {hangar deck: 1}}
		      - {class: A, docked: Ark}
		      - {class: B, docked: Ark, mothership: none}
		      - {class: C, mothership: Ark}`)
	ark := scenariotest.Ship(t, w, "Ark")
	assert.Equal(t, "39", w.FreeHangar(ark).String())
	assert.Equal(t, "-61", w.FreeAssignedHangar(ark).String())
}

func TestSupplyCapacity(t *testing.T) {
	for parts, want := range map[string]string{
		"engineering: 4":                         "500",
		"engineering: 1, maintenance storage: 1": "525",
		"engineering: 0, maintenance storage: 2": "800",
	} {
		w, s := shipOf(t, "size: 100, cost: 1001, parts: {"+parts+"}", "")
		assert.Equal(t, want, w.SupplyCapacity(s).String(), parts)
	}
}

func TestArmourLostSumsTheColumns(t *testing.T) {
	s := game.Ship{ArmourDamage: []game.ArmourDamage{{Column: 1, Damage: 2}, {Column: 7, Damage: 3}}}
	assert.Equal(t, 5, s.ArmourLost())
}

func TestEffectiveSpeed(t *testing.T) {
	for _, c := range []struct {
		race, ships string
		want        game.Speed
	}{
		{"", "}", 4000},
		{"", "damage: {engine: 1}}", 3000},
		{"", "damage: {engine: all}}", 1},
		{"", "overhaul: true}", 1},
		{"", "overhaul_factor: 0.33349}", 1333},
		{"", "overhaul_factor: 67.5}", 270_000},
		{"", "overhaul_factor: 68}", 270_000},
		{"", "fuel: 0}", 4000},
		{"player: true", "fuel: 0}", 1},
		{"player: true", "fuel: 0.1}", 4000},
		{"", "towed_by: Tug}, {name: Tug}", 1},
		{"", "tows: Hulk}, {name: Hulk, class: Big}", 1000},
		{"", "tows_yard: Slip}", 800},
	} {
		w := scenariotest.World(t, fmt.Sprintf(`
			races: [{name: R, %s}]
			classes: [{name: C, size: 100, speed: 4000}, {name: Big, size: 300}]
			colonies: [{name: Dock, yards: [{name: Slip, tons: 5000, slipways: 2}]}]
			fleets: [{name: F, ships: [{name: S, class: C, %s]}]`, c.race, c.ships))
		assert.Equal(t, c.want, w.EffectiveSpeed(scenariotest.Ship(t, w, "S")), c)
	}
}

func TestMaxSpeedSkipsDockedAndTowedShips(t *testing.T) {
	w := scenariotest.World(t, `
		classes: [{name: Slow, speed: 10}, {name: Middling, speed: 2000}]
		fleets: [{name: F, ships: [{name: Tug}, {name: Ark, class: Middling}, {}, {class: Slow, docked: Ark},
		  {class: Slow, towed_by: Tug}]}]`)
	assert.Equal(t, game.Speed(2000), w.MaxSpeed(w.Ships()[1:]))
	assert.Equal(t, game.Speed(1), w.MaxSpeed(w.Ships()[3:]))
	assert.Equal(t, game.Speed(1), w.MaxSpeed(nil))
}

func TestCaptainsBonusesAndShortCrews(t *testing.T) {
	const class = "crew: 100, parts: {harvester: 1, mining module: 1, terraformer: 1, salvage module: 1, " +
		"shuttle bay: 1, maintenance module: 1, cargo hold: 1}"
	const captain = "captain: {bonuses: {mining: 1.2514, terraforming: 1.2, production: 1.1, logistics: 1.5}}"
	for ship, want := range map[string]string{
		"crew: 100":             "[100 20 0.5 500 1 300 25000]",
		"crew: 101":             "[100 20 0.5 500 1 300 25000]",
		"crew: 99":              "[99 19.8 0.495 495 1 297 25000]",
		"captain: {}":           "[100 20 0.5 500 1 300 25000]",
		"morale: 0.5":           "[100 20 0.5 500 1 300 25000]",
		captain:                 "[125.1 25.02 0.6 550 1.5 300 25000]",
		captain + ", crew: 50%": "[62.55 12.51 0.3 275 1.5 150 25000]",
	} {
		w, s := shipOf(t, class, ship)
		var got []game.Number
		for _, kind := range []game.ComponentType{32, 38, 33, 39, 14, 48, 4} {
			got = append(got, w.CapacityWithBonuses(s, kind))
		}
		assert.Equal(t, want, fmt.Sprint(got), ship)
	}
}

func TestAClassWithoutCrewIsNeverShort(t *testing.T) {
	_, s := shipOf(t, "crew: 0", "crew: 0")
	assert.Equal(t, "7", s.ScaleByCrew(game.N(7)).String())
}

func TestSurveyBonuses(t *testing.T) {
	const captain, scientist = "captain: {bonuses: {survey: 1.2}}, ", "science_officer: {bonuses: {survey: 1.5}}, "
	for _, c := range []struct{ size, parts, ship, want string }{
		{"100", "", "morale: 0.5, crew: 50%", "5"},
		{"100", "", captain, "10"},
		{"100", "bridge: 1", captain, "11"},
		{"100", "bridge: 1", captain + "damage: {bridge: 1}", "10"},
		{"20", "", captain, "11"},
		{"20.1", "", captain, "10"},
		{"100", "Science: 1", scientist, "10"},
		{"100", "Science: 1", captain, "10"},
		{"100", "", captain + scientist, "10"},
		{"100", "Science: 1", captain + scientist, "15"},
		{"100", "Science: 1", captain + scientist + "damage: {Science: 1}", "10"},
		{"100", "Science: 1, bridge: 1", captain + scientist, "16.5"},
	} {
		w, s := shipOf(t, "size: "+c.size+", parts: {geo sensor: 10, grav sensor: 10, "+c.parts+"}", c.ship)
		assert.Equal(t, c.want, w.CapacityWithBonuses(s, game.GeoSurveySensor).String(), c)
		assert.Equal(t, c.want, w.CapacityWithBonuses(s, game.GravSurveySensor).String(), c)
	}
}

func TestDisplayName(t *testing.T) {
	for _, c := range []struct {
		race, class bool
		fleet       string
		number      int
		want        string
	}{
		{true, true, "", 7, "DD-07 Ajax"},
		{true, true, "", 112, "DD-112 Ajax"},
		{false, true, "", 7, "DD Ajax"},
		{true, false, "", 7, "DD Ajax"},
		{true, true, "line: Line", 7, "DD Ajax"},
	} {
		w := scenariotest.World(t, fmt.Sprintf(`
			races: [{name: R, lines: [Line], hull_numbers: %t}]
			classes: [{name: C, hull: DD, hull_numbers: %t}]
			fleets: [{name: F, ships: [{name: Ajax, class: C, hull_number: %d}], %s}]`, c.race, c.class, c.number,
			c.fleet))
		assert.Equal(t, c.want, w.DisplayName(w.Ships()[0]), c)
	}
}

func TestYardTypeOfAClass(t *testing.T) {
	assert.EqualValues(t, 1, (&game.Class{}).YardType())
	assert.EqualValues(t, 2, (&game.Class{ClassRow: game.ClassRow{Commercial: true}}).YardType())
}

func TestProtectionIsTheSizeOfAWarshipsWorkingWeapons(t *testing.T) {
	for commercial, want := range map[string]string{"false": "7", "true": "0"} {
		w := scenariotest.World(t, `
			components:
			  - {name: Gun, type: beam weapon, size: 3.5}
			  - {name: Flak, type: ciws, weapon: true}
			  - {name: Rack, type: decoy launcher, weapon: true}
			classes: [{name: C, commercial: `+commercial+`, parts: {Gun: 3, Flak: 1, Rack: 1}}]
			fleets: [{name: F, ships: [{class: C, damage: {Gun: 1}}]}]`)
		assert.Equal(t, want, w.Ships()[0].Protection().String())
	}
}
