package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

func (g *generator) navies() {
	g.line("fleets:")
	owners := g.owners()
	for _, race := range owners {
		g.navy(race, g.ships/len(owners))
	}
	if g.addFleets != nil {
		g.addFleets(g, player+1)
	}
	if !g.playerless {
		g.mixedFleets()
	}
}

// navy gives a race a fleet of each role in turn, until it has its ships.
func (g *generator) navy(race, ships int) {
	system := 0
	for i := 0; ships > 0; i++ {
		r := roles[i%len(roles)]
		if r != fighters { // they stay in their carrier's system
			system = g.ownSystem(race)
		}
		size := min(r.ships, ships)
		g.fleet(race, system, r, size)
		ships -= size
	}
}

func (g *generator) fleet(race, system int, r role, ships int) {
	g.fleets++
	place := g.place(race, system, r)
	entry := g.shipEntry(race, r, ships)
	if race == player {
		g.line("- {race: %d, %s, sub_fleets: [{ships: [%s]}]}", race, place, entry)
	} else {
		g.line("- {race: %d, group: %s, %s, ships: [%s]}", race, r.group, place, entry)
	}
}

// mixedFleets brings the player to a tenth of all ships, in fleets that are yet to be sorted by class.
func (g *generator) mixedFleets() {
	const usualFleets, shipsOfEachClass = 5, 3
	// With random numbers of their own, these fleets leave the rest of the campaign as it is without them.
	shared := g.random
	g.random = rand.New(rand.NewPCG(2, 7))
	defer func() { g.random = shared }()

	for range usualFleets * g.scale {
		g.fleets++
		var entries []string
		for _, r := range []role{destroyers, cruisers, leaders, scouts} {
			entries = append(entries, g.shipEntry(player, r, shipsOfEachClass))
		}
		place := g.place(player, g.ownSystem(player), cruisers)
		g.line("- {race: %d, %s, ships: [%s]}", player, place, strings.Join(entries, ", "))
	}
}

// place puts bases at the capital, and sends one in six of the free fleets toward it.
func (g *generator) place(race, system int, r role) string {
	anywhere := fmt.Sprintf("system: %d, at: %s", system, g.position())
	switch r {
	case bases:
		return fmt.Sprint("at: Capital ", race)
	case fighters, carriers:
		return anywhere
	}
	if homeward := g.oneIn(6); !homeward {
		return anywhere
	}
	return fmt.Sprintf("system: %d, at: %s, orders: [{colony: Capital %d}], redeploying: %t",
		g.home(race), g.position(), race, g.oneIn(2))
}

func (g *generator) shipEntry(race int, r role, count int) string {
	class := className(race, r.class, g.random.IntN(g.scale))
	return fmt.Sprintf("{name: %s %d, class: %s, count: %d, %s}", r.class, g.fleets, class, count, g.condition(r))
}

// condition leaves half of the ships healthy, and gives the rest one kind of trouble.
func (g *generator) condition(r role) string {
	enoughFuel := fmt.Sprintf("fuel: %d.37%%", 45+g.random.IntN(55))
	lowFuel := fmt.Sprintf("fuel: %d%%", g.random.IntN(30))
	roll := g.random.IntN(10)
	switch {
	case r == fighters && roll%2 == 0:
		return fmt.Sprintf("%s, mothership: Carrier %d", enoughFuel, g.fleets-1)
	case r == fighters:
		return fmt.Sprintf("%s, mothership: Carrier %d", lowFuel, g.fleets-1)
	case roll == 0, r == tankers && roll < 5:
		return lowFuel
	case roll == 1:
		return enoughFuel + ", damage: {armour: 45%, engineering: 1}"
	case roll < 5:
		return fmt.Sprintf("%s, ordnance: %d%%", enoughFuel, (roll-2)*15)
	default:
		return enoughFuel
	}
}
