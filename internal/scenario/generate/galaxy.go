package generate

import (
	"fmt"
	"strings"
)

// owners lists the races that have ships and colonies.
func (g *generator) owners() []int {
	var races []int
	if !g.playerless {
		races = append(races, player)
	}
	for npr := range g.nprs {
		races = append(races, player+1+npr)
	}
	return races
}

// territory is the run of systems that a race has settled.
func (g *generator) territory(race int) (first, count int) {
	owners := g.owners()
	place := race - owners[0]
	before := place * g.systems / len(owners)
	return before + 1, (place+1)*g.systems/len(owners) - before
}

func (g *generator) home(race int) int {
	first, _ := g.territory(race)
	return first
}

// ownSystem picks one at random.
func (g *generator) ownSystem(race int) int {
	first, count := g.territory(race)
	return first + g.random.IntN(count)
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
		case precursors:
			kind = "faction: precursors"
		case starSwarm:
			kind = "faction: star swarm"
		}
		g.line("- {name: Race %d, %s, knows: [%s]}", race, kind, strings.Join(known, ", "))
	}
}

// contacts has every second NPR see the player's ships, some lately and some long ago.
func (g *generator) contacts() {
	g.line("contacts:")
	for race := player + 1; race <= player+g.nprs; race += 2 {
		for i := range 4 * g.scale {
			g.line("- {race: %d, alien: %d, system: %d, age: %dd}", race, player, g.ownSystem(race), i%4*120)
		}
	}
}

// galaxy links each system to one shortly before it, and a third of them to a second.
func (g *generator) galaxy() {
	g.line("systems:")
	for system := 1; system <= g.systems; system++ {
		value := 1 + g.random.IntN(4)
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
		if system == 1 {
			continue
		}
		g.linkBack(system)
		if g.oneIn(3) {
			g.linkBack(system)
		}
	}
}

func (g *generator) linkBack(system int) {
	to := system - 1 - g.random.IntN(min(system-1, g.width))
	g.line("  - {to: %d, at: %s, arrive: %s, stabilised: %t}", to, g.position(), g.position(), !g.oneIn(10))
}

// colonies gives each race a capital that has everything, and about one colony for each of its systems.
func (g *generator) colonies() {
	const mostColonies = 400
	g.line("colonies:")
	for _, race := range g.owners() {
		g.line("- {name: Capital %d, race: %[1]d, system: %d, at: %s, capital: true, fuel: 60e6, supplies: 90000, "+
			"ordnance: {Lance: %d}, yards: [{tooled: %s}, commercial]}",
			race, g.home(race), g.position(), 3000*g.scale, className(race, destroyers.class, 0))
		_, systems := g.territory(race)
		for range min(systems, mostColonies) {
			stock := g.stock(race)
			g.line("- {race: %d, system: %d, at: %s%s}", race, g.ownSystem(race), g.position(), stock)
		}
	}
}

// stock makes one colony in six a naval base and two a fuel depot, and leaves the rest bare.
func (g *generator) stock(race int) string {
	switch g.random.IntN(6) {
	case 0:
		return fmt.Sprintf(", fuel: 25e6, ordnance: {Lance: %d}, yards: [{tooled: %s}]",
			g.random.IntN(600), className(race, cruisers.class, 0))
	case 1, 2:
		return fmt.Sprintf(", fuel: %de4, auto_refuel: %t", g.random.IntN(1500), !g.oneIn(4))
	default:
		return ""
	}
}
