package version_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/version"
)

const (
	twoPoints = "systems: [{name: Sol, lagrange: [{name: L, at: [1, 1]}, {at: [2, 2]}]}]\n"
	onePoint  = "systems: [{name: Sol, lagrange: [{name: L, at: [1, 1]}]}]\n"
	armed     = "classes: [{name: C, loadout: {Lance: 1}}]\nfleets: [{ships: [{class: C}]}]\n"
	captained = "fleets: [{ships: [{class: C, captain: Skipper}]}]\n"
	chase     = `contacts: [{id: 7, race: A, alien: B}]
		fleets: [{race: A, orders: [{action: Follow, destination_type: 6, destination: 7}]}]
		`
)

func TestAChangeIsNamedOnlyWhereItTouchesTheAnswer(t *testing.T) {
	for change, c := range map[version.Change]struct {
		subject         version.Subject
		touched, spared string
	}{
		version.LightNavalYard: {
			subject: version.YardSearch,
			touched: "fleets: [F]\ncolonies: [{name: Dock, yards: [{type: 9}]}]",
			spared: `races: [A, B]
				fleets: [F]
				colonies: [{name: Dock, yards: [naval, commercial, repair]}, {race: B, yards: [light naval]}]`,
		},
		version.OrdnanceSeries: {
			subject: version.Reload,
			touched: armed + "missiles: [{name: Lance, series: 1}]",
			spared:  armed + "missiles: [Lance, {name: Dart, series: 1}]",
		},
		version.DynamicHops: {
			subject: version.Travel,
			touched: twoPoints + "fleets: [{dynamic_lagrange: true}]",
			spared:  onePoint + "fleets: [{dynamic_lagrange: true}]",
		},
		version.LagrangeOrbit: {
			subject: version.Travel,
			touched: twoPoints + "fleets: [{orbit_lagrange: L}]",
			spared:  twoPoints + "fleets: [F]",
		},
		version.FighterLaunches: {
			subject: version.FighterReturn,
			touched: "fleets: [{group: 84}]",
			spared:  "fleets: [{group: 85}]",
		},
		version.NPRChase: {
			subject: version.Chase,
			touched: chase + "races: [A, B]",
			spared:  chase + "races: [A, {name: B, player: true}]",
		},
		version.DeepSpaceOverhaul: {
			subject: version.Overhaul,
			touched: "fleets: [F]",
			spared:  "fleets: [{at: Dock}]\ncolonies: [{name: Dock, installations: {Maintenance Facility: 1}}]",
		},
		version.SmallShipBonuses: {
			subject: version.Bonuses,
			touched: captained + "classes: [{name: C, size: 20}]",
			spared:  captained + "classes: [{name: C, size: 20.01}]",
		},
	} {
		var none version.Changes
		w := scenariotest.World(t, c.touched)
		assert.Equal(t, version.Changes{change}, none.With(w, w.Fleet(1), c.subject))
		assert.NotContains(t, none.With(w, w.Fleet(1), ^c.subject), change, "another subject")
		w = scenariotest.World(t, c.spared)
		assert.Empty(t, none.With(w, w.Fleet(1), c.subject), change)
	}
}

func TestAChangeIsNamedOnce(t *testing.T) {
	w := scenariotest.World(t, twoPoints+"fleets: [{dynamic_lagrange: true, orbit_lagrange: L}]")
	got := version.Changes{version.LagrangeOrbit}.With(w, w.Fleet(1), version.Travel)
	assert.Equal(t, version.Changes{version.DynamicHops, version.LagrangeOrbit}, got)
}
