package nav_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

const drives = `
	components:
	  - {name: Small, type: jump drive, value: 50}
	  - {name: Large, type: jump drive, value: 100}
	  - {name: Civil, type: jump drive, value: 100, special_function: 1}
	classes:
	  - {name: Under, size: 99}
	  - {name: Equal, size: 100}
	  - {name: Over, size: 100.5}
	  - {name: Barge, size: 100, commercial: true}
	  - {name: Jumper, size: 50, hangar: 200, parts: {Large: 1}}
	  - {name: Twin, size: 100, parts: {Small: 1, Large: 1}}
	  - {name: Misfit, size: 50, parts: {Civil: 1}}
	  - {name: Tender, size: 50, commercial: true, parts: {Civil: 1}}
	  - {name: Fine Tender, size: 50, commercial: true, parts: {Large: 1}}
	systems: [{name: Home, links: [{to: Away, stabilised: false}, Gate, {far: none}]}, Away, Gate]`

func TestAFleetsOwnDrives(t *testing.T) {
	for ships, want := range map[string]struct{ plans, transits bool }{
		"":                                {false, false},
		"{class: Equal}":                  {false, false},
		"{class: Under}, {class: Jumper}": {true, true},
		"{class: Equal}, {class: Jumper}": {true, true},
		"{class: Over}, {class: Jumper}":  {false, false},
		"{name: Ark, class: Jumper}, {class: Over, docked: Ark}":  {true, true},
		"{name: Ark, class: Equal}, {class: Jumper, docked: Ark}": {false, true},
		"{class: Jumper, sensor_delay: 1}":                        {false, false},
		"{class: Jumper, damage: {Large: 1}}":                     {false, false},
		"{class: Twin}":                                           {false, false},
		"{class: Twin, damage: {Small: 1}}":                       {true, true},
		"{class: Misfit}":                                         {false, false},
		"{class: Barge}, {class: Tender}":                         {true, true},
		"{class: Barge}, {class: Fine Tender}":                    {true, true},
		"{class: Barge}, {class: Jumper}":                         {false, true},
		"{class: Equal}, {class: Tender}":                         {false, false},
		"{class: Barge}, {class: Jumper}, {class: Tender}":        {true, true},
	} {
		g := chart(t, drives+"\nfleets: [{name: F, ships: ["+ships+"]}]")
		f, points := g.fleet("F"), g.JumpPointsIn(g.system("Home"))
		assert.Equal(t, want.plans, nav.CanJump(f), ships)
		assert.Equal(t, want.transits, nav.CanTransit(g.World, f, points[0]), ships)
		assert.True(t, nav.CanTransit(g.World, f, points[1]), "stabilised")
		assert.False(t, nav.CanTransit(g.World, f, points[2]), "not linked")
	}
}

func TestTendersHelpATransitButNotAPlan(t *testing.T) {
	const jumper = ", ships: [{class: Jumper}]"
	for tender, want := range map[string]bool{
		"at: jump point to Away" + jumper:                                            true,
		"system: Away, at: jump point to Home" + jumper:                              true,
		"at: jump point to Gate" + jumper:                                            false,
		"at: jump point to Away, race: Ally" + jumper:                                true,
		"at: jump point to Away, race: Friend" + jumper:                              false,
		"at: jump point to Away, ships: [{name: Ark}, {class: Jumper, docked: Ark}]": false,
	} {
		g := chart(t, drives+`
			races: [{name: Aliens, relations: {Ally: allied, Friend: friendly}}, Ally, Friend]
			fleets: [{name: F, ships: [{class: Equal}]}, {name: T, `+tender+`}]`)
		assert.Equal(t, want, nav.CanTransit(g.World, g.fleet("F"), g.JumpPointsIn(g.system("Home"))[0]), tender)
		assert.False(t, nav.CanJump(g.fleet("F")))
	}
}

func TestCrossLeavesNoTrailBehind(t *testing.T) {
	g := chart(t, "systems: [{name: Home, links: [{to: Away, arrive: [3, 4]}]}, Away]\nfleets: [F]")
	f, arrival := g.fleet("F"), game.Point{X: 3, Y: 4}
	f.OrbitBody = 1
	nav.Cross(g.World, f, g.JumpPointsIn(f.System)[0])
	assert.Equal(t, game.Location{System: g.system("Away"), Position: arrival}, f.Location)
	assert.Equal(t, []game.Point{arrival, arrival}, []game.Point{f.LastPosition, f.IncrementStart})
	assert.Zero(t, f.OrbitBody)
}
