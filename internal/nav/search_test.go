package nav_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// galaxy is a world as its first race sees it.
type galaxy struct {
	*game.World
	t      *testing.T
	race   *game.Race
	router *nav.Router
}

func chart(t *testing.T, yaml string) *galaxy {
	t.Helper()
	w := scenariotest.World(t, yaml)
	return &galaxy{w, t, w.Races()[0], nav.NewRouter(nav.NewChart(w, w.Races()[0]))}
}

func (g *galaxy) system(name string) game.SystemID { return scenariotest.System(g.t, g.World, name) }

func (g *galaxy) fleet(name string) *game.Fleet { return scenariotest.Fleet(g.t, g.World, name) }

func (g *galaxy) from(fleet string) *nav.Search { return g.router.From(g.fleet(fleet)) }

// path names the system behind each jump point.
func (g *galaxy) path(points []*game.JumpPoint) string {
	var names []string
	for _, point := range points {
		names = append(names, g.race.SystemName(point.Far.System))
	}
	return strings.Join(names, " ")
}

// tested names the systems that a search offers, in order.
func (g *galaxy) tested(fleet string) string {
	var names []string
	assert.Nil(g.t, g.from(fleet).First(func(arrival *game.JumpPoint) bool {
		names = append(names, g.race.SystemName(arrival.System))
		return false
	}))
	return strings.Join(names, " ")
}

func (g *galaxy) blocks(fleet string) []string {
	var lines []string
	for _, b := range g.from(fleet).Blocks() {
		lines = append(lines,
			fmt.Sprintf("%s to %s: %s", g.race.SystemName(b.Point.System), g.race.SystemName(b.To), b.Bar))
	}
	return lines
}

const diamond = `
	races: [{name: Aliens, knows: [Y, X, Both, B, A, Home, Island]}, Other]
	systems: [{name: Home, links: [A, B]}, {name: A, links: [Y, Both]}, {name: B, links: [X, Both, Secret]}, X, Y, Both,
	  Island, Secret]
	fleets: [{name: F, system: Home, ships: [{}]}, {name: Lost, system: Home, ships: [{}]}]`

func TestSearchGoesLayerByLayerInTheRacesOwnOrder(t *testing.T) {
	g := chart(t, diamond)
	assert.Equal(t, "B A X Both Y", g.tested("F"))
	assert.Equal(t, "B A X Both Y", g.tested("F"), "a second search starts from the beginning")
	g.fleet("Lost").System = g.system("Secret")
	assert.Empty(t, g.tested("Lost"))
}

func TestSearchStopsAtTheFirstSuccess(t *testing.T) {
	g := chart(t, diamond)
	tests := 0
	route := g.from("F").First(func(arrival *game.JumpPoint) bool {
		tests++
		return arrival.System == g.system("Both") || arrival.System == g.system("Y")
	})
	assert.Equal(t, "B Both", g.path(route))
	assert.Equal(t, g.system("Both"), route.Arrival().System)
	assert.Equal(t, 4, tests)
}

func TestRouteToASystem(t *testing.T) {
	g := chart(t, diamond)
	for to, want := range map[string]string{"A": "A", "Y": "A Y", "Both": "B Both", "Home": "", "Island": "",
		"Secret": ""} {
		assert.Equal(t, want, g.path(g.from("F").To(g.system(to))), to)
	}
}

func TestBars(t *testing.T) {
	const terraformer, diplomat, cautious = "group: Terraformer Group", "group: Diplomatic Ship", "avoid_danger: true"
	for _, c := range []struct {
		link, system, fleet, ship string
		want                      nav.Bar
	}{
		{link: "stabilised: false", want: nav.Unstabilised},
		{link: "stabilised: false", ship: "class: Jumper"},
		{link: "restricted: true", system: "restricted: true"},
		{link: "restricted: true", fleet: "line: Line", want: nav.Restricted},
		{system: "restricted: true", fleet: "line: Line", want: nav.Restricted},
		{fleet: "line: Line"},
		{system: "danger: 5"},
		{system: "danger: 5", fleet: cautious, want: nav.DangerRating},
		{system: "value: 1", fleet: cautious},
		{system: "value: 0", want: nav.Valueless},
		{system: "value: 0", fleet: diplomat},
		{system: "value: 2", fleet: terraformer, want: nav.BelowMedium},
		{system: "value: 3", fleet: terraformer},
		{system: "value: 4", fleet: terraformer},
		{fleet: "avoid_alien_systems: true"},
	} {
		g := chart(t, fmt.Sprintf(`
			races: [{name: Aliens, lines: [Line]}]
			systems: [{name: Home, links: [{to: Gate, %s}]}, {name: Gate, links: [End], %s}, End]
			classes: [{name: Jumper, jump: 100}]
			fleets: [{name: F, ships: [{%s}], %s}]`, c.link, c.system, c.ship, c.fleet))
		if c.want == "" {
			assert.Equal(t, "Gate End", g.tested("F"), c)
			assert.Empty(t, g.blocks("F"), c)
		} else {
			assert.Equal(t, []string{"Home to Gate: " + string(c.want)}, g.blocks("F"), c)
			assert.Empty(t, g.tested("F"), c)
		}
	}
}

func TestTheAllowanceOpensValuelessSystemsToOneFleet(t *testing.T) {
	g := chart(t,
		"systems: [{name: Home, links: [Waste]}, {name: Waste, value: 0}]\n"+
			"fleets: [A, B, {name: T, group: Terraformer Group}]")
	g.fleet("B").ValuelessAllowed, g.fleet("T").ValuelessAllowed = true, true
	assert.Empty(t, g.tested("A"))
	assert.Equal(t, "Waste", g.tested("B"))
	assert.Empty(t, g.tested("T"))
}

func TestABarredLinkLeavesOtherWaysIn(t *testing.T) {
	g := chart(t, `
		systems: [{name: Home, links: [{to: Goal, stabilised: false}, Detour]}, Goal, {name: Detour, links: [Goal]}]
		fleets: [{name: F, ships: [{}]}]`)
	assert.Equal(t, "Detour Goal", g.path(g.from("F").To(g.system("Goal"))))
	assert.Empty(t, g.blocks("F"))
}

func TestOnlyTheDepartureSideMustBeStabilisedAndExplored(t *testing.T) {
	for _, side := range []string{"stabilised: false", "explored: false"} {
		g := chart(t, `
			systems: [{name: Home, links: [{to: Away, stabilised: true, explored: true}]},
			  {name: Away, links: [{to: Home, `+side+`}]}]
			fleets: [{name: Out, ships: [{}]}, {name: Back, system: Away, ships: [{}]}]`)
		assert.Equal(t, "Away", g.tested("Out"), side)
		assert.Empty(t, g.tested("Back"), side)
	}
}

func TestARouteTakesTheFirstOfTwinJumpPoints(t *testing.T) {
	g := chart(t, `
		systems: [{name: Home, links: [{to: Away, at: [900, 0]}, {to: Away, at: [500, 0], stabilised: false},
		  {at: [100, 0], far: none}]}, Away]
		fleets: [{name: F, ships: [{}]}]`)
	assert.Equal(t, game.Point{X: 500}, g.from("F").To(g.system("Away"))[0].Position)
}

func TestJumpsIgnoreEveryBar(t *testing.T) {
	g := chart(t, `
		races: [{name: Aliens, knows: [Home, Waste, End, Short, Unexplored]}, Other]
		systems:
		  - {name: Home, links: [{to: Waste, stabilised: false}, {to: Unexplored, explored: false}, Secret, Short]}
		  - {name: Waste, value: 0, danger: 9, links: [End, Short]}
		  - End
		  - Short
		  - Unexplored
		  - Secret`)
	for to, want := range map[string]int{"Home": 0, "Waste": 1, "Short": 1, "End": 2, "Unexplored": -1, "Secret": -1} {
		assert.Equal(t, want, g.router.Jumps(g.system("Home"), g.system(to)), to)
	}
	assert.Equal(t, -1, g.router.Jumps(g.system("Secret"), g.system("Home")))
	assert.Equal(t, 0, g.router.Jumps(g.system("Secret"), g.system("Secret")))
	assert.Equal(t, "Waste Short", g.path(g.router.Exits(g.system("Home"))))
	assert.Empty(t, g.router.Exits(g.system("Secret")))
}

func TestValuedNetwork(t *testing.T) {
	g := chart(t, `
		races: [{name: Aliens, knows: [Beyond, Waste, Poor, Capital, Island]}, Other]
		systems:
		  - {name: Capital, value: 0, links: [{to: Poor, stabilised: false}, Secret]}
		  - {name: Poor, value: 1, links: [Waste]}
		  - {name: Waste, value: 0, links: [Beyond]}
		  - Beyond
		  - Island
		  - Secret
		colonies: [{name: Seat, system: Capital, capital: true}]`)
	for system, want := range map[string]bool{"Capital": true, "Poor": true, "Waste": false, "Beyond": false,
		"Island": false, "Secret": false} {
		assert.Equal(t, want, g.router.InNetwork(g.system(system)), system)
	}
	assert.True(t, g.router.HasValueless())
	assert.False(t, chart(t, "systems: [{name: Home, value: 1}]").router.HasValueless())
}
