package totals_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/quirk"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func of(t *testing.T, w *game.World, node string, fixes ...quirk.Name) totals.Totals {
	return totals.Of(w, orgtest.Node(t, w, node), game.Number{}, quirk.Fix(fixes...))
}

func TestThreeFightersShowAs350Tons(t *testing.T) {
	w := st.World(t, `
		classes: [{name: Wasp, size: 2.4}, {name: Barge, commercial: true}]
		fleets: [{name: F, sub_fleets: [{name: S, ships: [{class: Wasp, count: 3}, {class: Barge}],
		  sub_fleets: [{name: C, ships: [{class: Wasp, count: 5}]}]}]}]`)
	assert.Equal(t, "350", of(t, w, "subfleet:S").MilitaryTons.String())
	assert.Equal(t, "360", of(t, w, "subfleet:S", quirk.HullTonsTruncated).MilitaryTons.String())
	assert.Equal(t, "600", of(t, w, "subfleet:C").MilitaryTons.String(), "five times 2.4 is exactly 12")
	assert.NotContains(t, of(t, w, "subfleet:C").Quirks, quirk.HullTonsTruncated)
}

const holds = `
races: [{name: Terrans, player: true, maintenance_capacity: 1000}, Aliens]
components:
- {name: Tank, type: fuel tank, value: 500.7}
- {name: Hold, type: cargo hold, value: 25000}
- {name: Cryo, type: colonist berth, value: 10000}
- {name: Cabin, type: passenger berth, value: 250}
- {name: Bay, type: troop bay, value: 1000.3}
- {name: Locker, type: maintenance storage, value: 400}
- {name: Dock, type: maintenance module}
- {name: Laser, type: beam weapon, size: 3}
- {name: Gatling, type: ciws, size: 7, weapon: true}
- {name: Spare, type: engine, size: 2}
classes:
- {name: Mule, bare: true, cost: 1000, crew: 30, parts: {Tank: 1, Hold: 2, Cryo: 1, Cabin: 1, Bay: 1, Locker: 1,
  Dock: 2, Laser: 2, Gatling: 1}}
- {name: Liner, bare: true, commercial: true, cost: 300, crew: 5, parts: {Bay: 1, Laser: 1}}
fleets:
- name: F
  ships: [{name: L, class: Liner, troops: 100}]
  sub_fleets:
  - name: S
    ships:
    - {name: A, class: Mule, fuel: 100.25, supplies: 10.5, crew: 1, troops: 500.9,
      cargo: [{trade_good: 1, amount: 2}, {mineral: 1, amount: 100.3}, {component: Spare, amount: 3}]}
    - {name: B, class: Mule, fuel: 200, supplies: 20, docked: A, damage: {Hold: 1, Laser: 1},
      cargo: [{trade_good: 1, amount: 11}]}`

func TestSums(t *testing.T) {
	w := st.World(t, holds)
	s := of(t, w, "subfleet:S")
	assert.Equal(t, "300.25 1001 30.5 800 4000 20500 2000 75000 44499 9 2000 60",
		fmt.Sprint(s.Fuel, s.FuelCapacity, s.Supplies, s.SupplyCapacity,
			s.MaintenanceSupport, s.Colonists, s.Troops, s.Cargo, s.AvailableCargo, s.Protection, s.Cost, s.Crew))
	assert.Equal(t, "250 2400", fmt.Sprint(s.AnnualSupplies, s.AvailableTroops), "the whole fleet's 3,000 less 600")
	assert.Equal(t, quirk.Seen{quirk.OverviewWholeFleet}, s.Quirks)
	assert.Equal(t, "1500", of(t, w, "subfleet:S", quirk.OverviewWholeFleet).AvailableTroops.String())
	brief := totals.Brief(w, orgtest.Node(t, w, "subfleet:S"), nil)
	assert.Equal(t, "300.25 1001 2000", fmt.Sprint(brief.Fuel, brief.FuelCapacity, brief.Cost))
	f := of(t, w, "fleet:F")
	assert.Equal(t, "9", f.Protection.String(), "a commercial ship has none")
	assert.Empty(t, f.Quirks)
}

func TestAnInstallationTakesItsCargoPoints(t *testing.T) {
	w := st.World(t, `
		reference: {installations: [{id: 900, name: Shed, cargo_points: 3000}]}
		classes: [{name: Barge, parts: {cargo hold: 1}}]
		fleets: [{name: F, ships: [{class: Barge, cargo: [{installation: Shed, amount: 2}]}]}]`)
	assert.Equal(t, "19000", of(t, w, "fleet:F").AvailableCargo.String())
}

func TestSpeedsAndMembers(t *testing.T) {
	w := orgtest.Navy(t, `
fleets:
- {name: F, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K, ships: [{class: FT, count: 4}]}],
  sub_fleets: [S]}
- {name: G, ships: [{name: Stray, class: Slow, sub_fleet: S}, {class: Ship}]}`)
	q := of(t, w, "squadron:Q")
	assert.Equal(t, []game.Speed{1, 1}, []game.Speed{q.MaxSpeed, q.SpeedOnSelection})
	assert.Len(t, q.Members, 4)
	assert.EqualValues(t, 2000, of(t, w, "squadron:Q", quirk.SpeedOne).SpeedOnSelection)
	s := of(t, w, "subfleet:S")
	assert.Equal(t, []game.Speed{1000, 1000}, []game.Speed{s.MaxSpeed, s.SpeedOnSelection},
		"a member in another fleet counts")
	assert.EqualValues(t, 2000, of(t, w, "fleet:F").MaxSpeed)
	assert.False(t, totals.NamedInEvents(st.Fleet(t, w, "F")))
	assert.True(t, totals.NamedInEvents(st.Fleet(t, w, "G")))
}

func TestCrewShortfallScalesTheRunningTotal(t *testing.T) {
	w := st.World(t, `
		game: {survey_speed: 50}
		components: [{name: Geo, type: geo sensor, value: 8}, {name: Grav, type: grav sensor, value: 16}]
		classes: [{name: Surveyor, crew: 100, parts: {Geo: 1, Grav: 1, harvester: 1, terraformer: 1, mining module: 1}},
		  Plain]
		fleets:
		- name: F
		  squadrons: [{name: Q, carrier: A}]
		  sub_fleets: [S]
		  ships:
		  - {name: A, class: Surveyor, squadron: Q, sub_fleet: S, docked: none, captain: {bonuses: {mining: 1.5}}}
		  - {name: B, class: Surveyor, squadron: Q, docked: none, crew: 25}
		  - {class: Plain, crew: 1}
		  - {class: Surveyor, squadron: Q, docked: none}
		- {name: G, ships: [{class: Surveyor, sub_fleet: S}]}
		- {name: H, ships: [{class: Surveyor, crew: 25}, {class: Surveyor}]}`)
	survey := func(s totals.Totals) string { return fmt.Sprint(s.GeoSurvey, s.GravSurvey) }
	f := of(t, w, "fleet:F")
	assert.Equal(t, "6 12", survey(f), "((8 + 8) / 4 + 8) at half survey speed")
	assert.Equal(t, "110000 0.0005625 27.5", fmt.Sprint(f.Harvesting, f.Terraforming, f.OrbitalMining))
	assert.Equal(t, "9 18", survey(of(t, w, "fleet:F", quirk.SurveyCrewRunningTotal)))
	assert.Equal(t, "12 24", survey(of(t, w, "squadron:Q")), "a squadron has no crew factor")
	s := of(t, w, "subfleet:S")
	assert.Equal(t, "4 8", survey(s), "a member in another fleet does not count here")
	assert.NotContains(t, s.Quirks, quirk.SurveyCrewRunningTotal)
	h := of(t, w, "fleet:H")
	assert.Equal(t, "5 10", survey(h), "a short-handed ship that comes first cuts no other")
	assert.Empty(t, h.Quirks)
}

func TestRanges(t *testing.T) {
	armed := func(ship string) *game.World {
		return st.World(t, `
		missiles: [{name: Bus, size: 4, range: 700, second_stage: Dart}, {name: Dart, range: 200},
		  {name: Huge, size: 4.1, range: 5000}, {name: Lure, decoy: true, range: 6000}]
		components:
		- {name: Radar, type: active sensor, sensor_range: 90}
		- {name: Eye, type: active sensor, sensor_range: 30}
		- {name: Director, type: beam fire control, value: 50}
		- {name: Laser, type: beam weapon, weapon_range: 60}
		- {name: Gun, type: beam weapon, weapon_range: 0, damage: 3, range_modifier: 13.5}
		- {name: Tube, type: launcher, value: 4}
		- {name: Far, type: missile fire control, sensor_range: 1000, resolution: 10}
		- {name: Near, type: missile fire control, sensor_range: 100, resolution: 1}
		classes: [{name: W, bare: true, parts: {Radar: 1, Eye: 1, Director: 1, Laser: 1, Gun: 1, Tube: 1, Far: 1,
		  Near: 1}}]
		fleets: [{name: F, sub_fleets: [Empty], ships: [{class: W, ordnance: {Huge: 1, Lure: 1, Bus: 1}`+ship+`}]}]`)
	}
	ranges := func(s totals.Totals) string { return fmt.Sprint(s.SensorRange, s.BeamRange, s.MissileRange) }
	w := armed("")
	assert.Equal(t, "90 50 100", ranges(of(t, w, "fleet:F")))
	assert.Equal(t, "90 50 900", ranges(of(t, w, "fleet:F", quirk.LastFireControl)))
	assert.Equal(t, "0 0 0", ranges(of(t, w, "subfleet:Empty")))
	damaged := of(t, armed(", damage: {Radar: 1, Laser: 1, Near: 1}"), "fleet:F")
	assert.Equal(t, "30 40 900", ranges(damaged))
	assert.Empty(t, damaged.Quirks)
	assert.Equal(t, "90 0 0", ranges(of(t, armed(", damage: {Director: 1, Tube: 1}"), "fleet:F")))
	for resolution, want := range map[int]string{1: "100", 5: "250", 9: "810", 10: "900", 11: "900"} {
		assert.Equal(t, want,
			totals.Of(w, orgtest.Node(t, w, "fleet:F"), game.N(resolution), nil).MissileRange.String())
	}
}

func TestAMissileThatIsItsOwnSecondStageCountsOnce(t *testing.T) {
	rows := st.Rows(t, `
		missiles: [{name: Loop, range: 700}]
		components: [{name: Far, type: missile fire control, sensor_range: 5000},
		  {name: Tube, type: launcher, value: 1}]
		classes: [{name: W, bare: true, parts: {Far: 1, Tube: 1}}]
		fleets: [{name: F, ships: [{class: W, ordnance: {Loop: 1}}]}]`)
	rows.Missiles[0].SecondStage = rows.Missiles[0].ID
	assert.Equal(t, "700", of(t, game.Load(rows), "fleet:F").MissileRange.String())
}

func TestCommanders(t *testing.T) {
	w := orgtest.Navy(t, `
commands: [Root, Other, Idle]
fleets:
- name: F
  ships:
  - {name: K, class: CV, captain: {name: Junior, rank: 2, seniority: 5}}
  - {class: Geo, captain: {name: Surveyor, rank: 4, seniority: 1}}
  - {class: Geo, damage: {geo sensor: all}, captain: {name: First, rank: 2, seniority: 3}}
  - {class: Ship, captain: {name: Second, rank: 2, seniority: 3}}
  squadrons: [{name: Q, carrier: K, ships: [{class: FT, captain: {name: Pilot, rank: 3}}]}]
  sub_fleets: [{name: S, ships: [{class: Ship}]}]
- {name: G, command: Other, ships: [{class: Ship, captain: {name: Top, rank: 1}}]}
- {name: None, ships: [A, B]}
- {name: Pair, command: Other, ships: [{captain: {rank: 4}}, C]}
- {name: Z, race: Aliens}`)
	f, g, none := st.Fleet(t, w, "F"), st.Fleet(t, w, "G"), st.Fleet(t, w, "None")
	assert.Equal(t, "First", of(t, w, "fleet:F").Commander.Name)
	assert.Equal(t, "Pilot", of(t, w, "squadron:Q").Commander.Name)
	assert.Nil(t, of(t, w, "subfleet:S").Commander)
	assert.Equal(t, "F under the command of First", totals.NameWithCommander(w, f))
	assert.Equal(t, "None", totals.NameWithCommander(w, none))
	assert.Equal(t, []string{"Fleet Commander", "", ""},
		[]string{totals.AssignmentText(w, f), totals.AssignmentText(w, g), totals.AssignmentText(w, none)})
	assert.Equal(t, "Fleet Commander", totals.AssignmentText(w, st.Fleet(t, w, "Pair")))
	assert.Equal(t, 2, totals.HighestSubordinateRank(w, w.Command(1)).Priority, "only directly attached fleets count")
	assert.Nil(t, totals.HighestSubordinateRank(w, w.Command(3)))
	var credited []string
	for _, credit := range totals.Credits(w, f) {
		name := ""
		if credit.Commander != nil {
			name = credit.Commander.Name
		}
		credited = append(credited, name)
	}
	assert.Equal(t, []string{"", "", "", "", "Surveyor", "Surveyor", "First"},
		credited)
	assert.Empty(t, totals.Credits(w, st.Fleet(t, w, "Z")))
}
