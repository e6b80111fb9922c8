package logistics

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
)

func TestRangeIsThatOfTheFirstShipToRunDry(t *testing.T) {
	for _, speed := range []string{"", "speed: 1000, use_maximum_speed: false,", "speed: 0, use_maximum_speed: false,"} {
		status := firstStatus(t, `
		fleets:
		  - {`+speed+` ships: [
		      {name: Ark, class: Cutter, fuel: 5000}, {name: Short, class: Cutter, fuel: 4000},
		      {class: Cutter, fuel: 0, docked: Ark}]}`)
		assert.Equal(t, "Short", status.Limiting.Name)
		assert.InDelta(t, 4000*kmALitre, float64(status.Range), 0.001, speed)
		assert.Equal(t, "30", status.Fuel.Percent().String())
		assert.Equal(t, OK, status.Severity)
	}
}

func TestATowHalvesTheRangeAndAnOverhaulDoesNot(t *testing.T) {
	towing := firstStatus(t, `fleets: [{ships: [{class: Cutter, tows: Hulk}, {name: Hulk, class: Cutter, fuel: 0}]}]`)
	assert.InDelta(t, 5000*kmALitre, float64(towing.Range), 0.001)
	assert.Equal(t, OK, towing.Severity)

	inOverhaul := firstStatus(t, `fleets: [{ships: [{class: Cutter, overhaul: true}]}]`)
	assert.InDelta(t, 10_000*kmALitre, float64(inOverhaul.Range), 0.001)
}

func TestOneDryShipAndEmptyMagazinesAreProblems(t *testing.T) {
	status := firstStatus(t, `
		colonies: [{name: Luna, fuel: 1e6}]
		fleets: [{at: Luna, ships: [{class: Archer, count: 5, ordnance: none}, {name: Dry, class: Cutter, fuel: 0}]}]`)
	assert.Equal(t, Problem, status.Severity)
	assert.Equal(t, []Trouble{OutOfFuel, NoMissiles}, status.Troubles)
	assert.Equal(t, "Dry", status.Limiting.Name)
	assert.Zero(t, status.Range)
	assert.True(t, status.Sources[Fuel].Reachable, "it is there already")

	oneLeft := firstStatus(t, `
		fleets: [{ships: [{class: Archer, count: 5, ordnance: none}, {class: Archer, ordnance: {Lance: 1}}]}]`)
	assert.Equal(t, Warning, oneLeft.Severity)
}

func TestFuelIsInReachUpToTheLastLitre(t *testing.T) {
	for fuel, want := range map[string]Severity{"999.999": Problem, "1000": Warning, "1000.001": Warning} {
		status := firstStatus(t, `
		colonies: [{name: Luna, at: [361e6, 0], fuel: 1}]
		fleets: [{at: [1e6, 0], ships: [{class: Cutter, fuel: `+fuel+`}]}]`)
		assert.Equal(t, want, status.Severity, fuel)
		assert.Equal(t, want == Warning, status.Sources[Fuel].Reachable, fuel)
		assert.Equal(t, game.Km(360e6), status.Sources[Fuel].Distance)
	}
}

func TestNothingIsWrongWithStandingStill(t *testing.T) {
	for ships, want := range map[string]Severity{
		``:                       OK,
		`{class: Base}`:          OK,
		`{class: Base, fuel: 0}`: Warning,

		`{class: Base, fuel: 0}, {class: Cutter}`: Warning,
		`{class: Cutter, damage: {engine: all}}`:  Warning,

		// A ship that has lost its engines is no station.
		`{class: Cutter, fuel: 2999, damage: {engine: all}}`: Problem,
	} {
		status := firstStatus(t, fmt.Sprintf(`
		colonies: [{name: Luna, fuel: 1e6}]
		fleets: [{ships: [%s]}]`, ships))
		assert.Equal(t, want, status.Severity, ships)
	}
}

func TestWhatMakesAColonyASource(t *testing.T) {
	const (
		spent   = "class: Archer, ordnance: none"
		damaged = "class: Cutter, damage: {armour: 1}"
		hungry  = "class: Cutter, supplies: 0"
	)
	for _, c := range []struct {
		need         Need
		ship, colony string
		want         bool
	}{
		{Fuel, "class: Cutter", "fuel: 1, installations: {Refuelling Station: 0.99}", false},
		{Fuel, "class: Cutter", "fuel: 1, installations: {Refuelling Station: 1}", true},
		{Fuel, "class: Cutter", "fuel: 1, installations: {Refuelling Station: 1.01}", true},
		{Fuel, "class: Cutter", "fuel: 0, refuelling: true", false},
		{Fuel, "class: Cutter", "fuel: 1, auto_refuel: false", true},
		{Fuel, "class: Cutter", "fuel: 1, race: Partners", false},

		{Missiles, spent, "ordnance: {Lance: 1}, installations: {Ordnance Transfer Station: 0.99}", false},
		{Missiles, spent, "ordnance: {Lance: 1}, installations: {Ordnance Transfer Station: 1}", true},
		{Missiles, spent, "ordnance: {Lance: 0.99}", false},
		{Missiles, spent, "ordnance: {Lance: 1.01}", true},
		{Missiles, spent, "ordnance: {Dart: 99}", false},
		{Missiles, spent + ", loadout: {Dart: 5}", "ordnance: {Lance: 99}", false},
		{Missiles, "class: Archer, loadout: {Dart: 4, Lance: 9}, ordnance: {Dart: 4}", "ordnance: {Dart: 99}", false},
		{Missiles, "class: Archer", "ordnance: {Lance: 1}", true},
		{Missiles, "class: Cutter", "ordnance: {Lance: 1}", false},

		{Repair, damaged, "yards: [{type: naval, tons: 4999}]", false},
		{Repair, damaged, "yards: [{type: naval, tons: 5000}]", true},
		{Repair, damaged, "yards: [{type: naval, tons: 5001}]", true},
		{Repair, damaged, "yards: [commercial]", false},
		{Repair, damaged, "yards: [repair]", true},
		{Repair, "class: Boat19, damage: {armour: 1}", "yards: [light naval]", true},
		{Repair, "class: Boat20, damage: {armour: 1}", "yards: [light naval]", true},
		{Repair, "class: Boat21, damage: {armour: 1}", "yards: [light naval]", false},
		{Repair, damaged, "yards: [{type: naval, race: Keth}]", false},
		{Repair, damaged + "}, {class: Freighter", "yards: [naval]", true},
		{Repair, damaged + "}, {class: Freighter, damage: {armour: 1}", "yards: [naval]", false},
		{Repair, damaged + "}, {class: Freighter, damage: {armour: 1}", "yards: [naval, commercial]", true},

		{Supplies, hungry, "supplies: 1, installations: {Cargo Shuttle Station: 1}", true},
		{Supplies, hungry, "supplies: 0, installations: {Cargo Shuttle Station: 1}", false},
		{Supplies, hungry, "supplies: 1, installations: {Cargo Shuttle Station: 0.99}", false},
		{Supplies, hungry, "supplies: 1, installations: {Refuelling Station: 1}", false},
	} {
		const text = "colonies: [{name: Luna, %s}]\nfleets: [{ships: [{%s}]}]"
		status := firstStatus(t, fmt.Sprintf(text, c.colony, c.ship))
		assert.Equal(t, c.want, sourceName(status, c.need) == "Luna", "%+v", c)
	}
}

func TestTheNearestSourceIsByDistanceAndNotByJumps(t *testing.T) {
	status := firstStatus(t, `
		systems:
		  - {name: Sol, links: [{to: Vega, at: [2e6, 0], arrive: [0, 1e6]}]}
		  - {name: Vega, links: [{to: Rigel, at: [0, 3e6], arrive: [5e6, 0]}]}
		  - Rigel
		colonies:
		  - {name: Pluto, system: Sol, at: [9e6, 0], fuel: 1}
		  - {name: Lyre, system: Vega, at: [0, 9e6], fuel: 1}
		  - {name: Foot, system: Rigel, at: [9e6, 0], fuel: 1}
		fleets: [{at: [1e6, 0], ships: [{class: Cutter}]}]`)
	assert.Equal(t, "Foot", sourceName(status, Fuel))
	assert.Equal(t, game.Km(1e6+2e6+4e6), status.Sources[Fuel].Distance)
	assert.Len(t, status.Sources[Fuel].Route, 2)
}

func TestTheWorstFleetsComeFirst(t *testing.T) {
	w := world(t, `
		colonies: [{name: Luna, at: [9e9, 0], fuel: 1}]
		fleets:
		  - {name: Sound, ships: [{class: Cutter}]}
		  - {name: Scratched, ships: [{class: Cutter, damage: {armour: 1}}]}
		  - {name: Spent, ships: [{class: Archer, ordnance: none}]}
		  - {name: Late, orders: [{colony: Luna}], ships: [{class: Cutter}]}
		  - {name: Soon, orders: [{colony: Luna}], ships: [{class: Cutter, fuel: 50%}]}
		  - {name: Dry, ships: [{class: Cutter, fuel: 0}]}
		  - {name: Alien, race: Keth, ships: [{fuel: 0}]}`)
	statuses, err := Survey(t.Context(), w, ownFleets(w))
	require.NoError(t, err)
	var names []string
	for _, status := range statuses {
		names = append(names, status.Fleet.Name)
	}
	assert.Equal(t, []string{"Dry", "Soon", "Late", "Spent", "Scratched", "Sound"}, names)
}

func TestACancelledSurveyStops(t *testing.T) {
	w := world(t, `fleets: [{ships: [{class: Cutter, fuel: 0}]}]`)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Survey(ctx, w, w.Fleets())
	require.ErrorIs(t, err, context.Canceled)
	_, err = Recover(ctx, w, w.Fleets(), false)
	require.ErrorIs(t, err, context.Canceled)
}
