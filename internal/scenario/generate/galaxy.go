package generate

import (
	"fmt"
	"strings"
)

// owners lists the races that have ships and colonies.
func (g *generator) owners() []int {
	var races []int
	for race := player; race <= player+g.nprs; race++ {
		if race != player || !g.playerless {
			races = append(races, race)
		}
	}
	return races
}

// territory is the run of systems that a race has settled.
func (g *generator) territory(race int) (first, count int) {
	owners := g.owners()
	place := race - owners[0]
	first = place * g.systems / len(owners)
	return first + 1, (place+1)*g.systems/len(owners) - first
}

func (g *generator) home(race int) int {
	first, _ := g.territory(race)
	return first
}

func (g *generator) ownSystem(race int) int {
	first, count := g.territory(race)
	return first + g.IntN(count)
}

// races know their own territory and as much again on either side.
func (g *generator) races() {
	g.line("races:")
	if g.playerless {
		g.line("- {name: Player, player: true, knows: [1]}")
	}
	for _, race := range g.owners() {
		first, count := g.territory(race)
		var known []string
		for system := max(1, first-count); system < min(g.systems+1, first+2*count); system++ {
			known = append(known, fmt.Sprint(system))
		}
		kind := "key_elements: {Missile Battle Fleet: MissileDD, Beam-only Battle Fleet: BeamCA}"
		switch race {
		case player:
			kind = "player: true"
		case 13:
			kind = "faction: precursors"
		case 14:
			kind = "faction: star swarm"
		}
		g.line("- {name: Race %d, %s, knows: [%s]}", race, kind, strings.Join(known, ", "))
	}
	g.line("contacts:")
	for race := player + 1; race <= player+g.nprs; race += 2 {
		for i := range 4 * g.scale {
			g.line("- {race: %d, alien: %d, system: %d, age: %dd}", race, player, g.ownSystem(race), i%4*120)
		}
	}
}

// galaxy links each system to one shortly before it, and some to a second.
// A larger scale makes it wider. In a longer chain, each valueless system would
// cut off more of an empire, and ten times the fleets would get sixty times the orders.
func (g *generator) galaxy() {
	g.line("systems:")
	for system := 1; system <= g.systems; system++ {
		value := 1 + g.IntN(4)
		if g.oneIn(15) {
			value = 0
		}
		g.line("- name: System %d\n  value: %d\n  map: [%d, %d]", system, value, system/12*140, system%12*140)
		if g.oneIn(25) {
			g.line("  danger: 150")
		}
		if g.oneIn(5) {
			g.line("  lagrange: [{at: %s}, {at: %s}]", g.position(), g.position())
		}
		g.line("  links:")
		for i := 0; system > 1 && (i == 0 || (i == 1 && g.oneIn(3))); i++ {
			g.line("  - {to: %d, at: %s, arrive: %s, stabilised: %t}", system-1-g.IntN(min(system-1, 4*g.scale)), g.position(), g.position(), !g.oneIn(10))
		}
	}
}

func (g *generator) colonies() {
	g.line("colonies:")
	for _, race := range g.owners() {
		_, systems := g.territory(race)
		g.line("- {name: Capital %d, race: %[1]d, system: %d, at: %s, capital: true, fuel: 60e6, supplies: 90000, ordnance: {Lance: %d}, yards: [{tooled: %s}, commercial]}",
			race, g.home(race), g.position(), 3000*g.scale, className(race, "Destroyer", 0))
		for range min(systems, 400) {
			stock := ""
			switch g.IntN(6) {
			case 0:
				stock = fmt.Sprintf(", fuel: 25e6, ordnance: {Lance: %d}, yards: [{tooled: %s}]", g.IntN(600), className(race, "Cruiser", 0))
			case 1, 2:
				stock = fmt.Sprintf(", fuel: %de4, auto_refuel: %t", g.IntN(1500), !g.oneIn(4))
			}
			g.line("- {race: %d, system: %d, at: %s%s}", race, g.ownSystem(race), g.position(), stock)
		}
	}
}
