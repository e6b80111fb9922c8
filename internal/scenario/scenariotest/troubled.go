package scenariotest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// The size of a troubled campaign.
const (
	troubledSystems  = 6
	troubledColonies = 4
	troubledFleets   = 9
)

// Troubled writes a random scenario: two NPRs and a player, whose fleets are dry, damaged, out of missiles,
// going in circles or cut off, and whose colonies are often unable to help. A seed always gives the same text.
func Troubled(seed uint64) string {
	g := &generator{random: rand.New(rand.NewPCG(seed, seed))}
	g.line("game: {since_cycle: %dd}", g.random.IntN(5))
	g.line("races: [Vorn, Kesh, {name: Terrans, player: true}]")
	g.line("missiles: [{name: Lance, size: 4}, Dart]")
	races := []string{"Vorn", "Kesh", "Terrans"}
	g.systems()
	g.forEach("classes", races, g.classes)
	g.forEach("colonies", races, g.colonies)
	g.forEach("fleets", races, g.fleets)
	if g.oneIn(3) {
		g.line("contacts: [{race: Vorn, alien: Terrans, system: %d, age: %s}]", g.system(), g.pick("0", "30d"))
	}
	return g.text.String()
}

type generator struct {
	random *rand.Rand
	text   strings.Builder
	// parent is the system that each system but the first is linked to.
	parent [troubledSystems + 1]int
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) pick(choices ...string) string { return choices[g.random.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

func (g *generator) system() int { return 1 + g.random.IntN(troubledSystems) }

func (g *generator) position() string {
	return fmt.Sprintf("[%de6, %de6]", g.random.IntN(2000)-1000, 1+g.random.IntN(2000))
}

func (g *generator) forEach(list string, races []string, write func(race string)) {
	g.line("%s:", list)
	for _, race := range races {
		write(race)
	}
}

func (g *generator) systems() {
	g.line("systems:")
	for id := 1; id <= troubledSystems; id++ {
		value, danger, link := "6", "0", ""
		if id > 1 {
			g.parent[id] = 1 + g.random.IntN(id-1)
			value, danger = g.pick("3", "3", "3", "3", "1", "0"), g.pick("0", "0", "0", "0", "900")
			link = fmt.Sprintf("{to: %d, at: %s, arrive: %s, stabilised: %t}",
				g.parent[id], g.position(), g.position(), !g.oneIn(7))
		}
		g.line("- {name: S%[1]d, value: %s, danger: %s, links: [%s], bodies: [{name: Giant %[1]d, sorium: 9000}]}",
			id, value, danger, link)
	}
}

func (g *generator) classes(race string) {
	for _, class := range []string{
		"Picket, fuel: 60000",
		"Archer, loadout: {Lance: 9, Dart: 7}",
		"Barge, commercial: true, size: 400, speed: 1500, fuel: 3e5",
		"Oiler, design: Tanker, fuel: 9e5",
		"Scoop, design: Harvester, fuel: 3e5",
		"Ark, hangar: 30, jump: 100",
		"Wasp, size: 10, speed: 9000, fuel: 900",
	} {
		g.line("- {race: %[1]s, name: %[1]s %s}", race, class)
	}
}

func (g *generator) colonies(race string) {
	for i := range 1 + g.random.IntN(troubledColonies) {
		system := g.system()
		if i == 0 {
			system = 1
		}
		tooled := "tooled: " + race + " Picket"
		g.line("- {name: %[1]s %d, race: %[1]s, capital: %[3]t, system: %d, at: %s, auto_refuel: %t, %s, %s, %s}",
			race, i, i == 0, system, g.position(), !g.oneIn(3),
			g.pick("refuelling: false", "refuelling: true", "fuel: 7000", "fuel: 150000", "fuel: 2e7"),
			g.pick("ordnance_transfer: false", "ordnance_transfer: true", "ordnance: {Lance: 6}",
				"ordnance: {Lance: 20, Dart: 9}", "ordnance: {Lance: 300, Dart: 300}"),
			g.pick("yards: []", "yards: [naval]", "yards: [{"+tooled+"}]",
				"yards: [commercial, {slipways: 2, "+tooled+"}]", "efficiency: 0, yards: [{"+tooled+"}]"))
	}
}

// fleetKinds are a class and an operational group that suits it.
var fleetKinds = []struct{ class, group string }{
	{class: "Picket", group: "Beam-only Battle Fleet"},
	{class: "Picket", group: "Scout"},
	{class: "Picket", group: "Collier"},
	{class: "Archer", group: "Missile Battle Fleet"},
	{class: "Archer", group: "Missile Battle Fleet"},
	{class: "Archer", group: "Orbital Missile Base"},
	{class: "Barge", group: "Salvage Squadron"},
	{class: "Oiler", group: "Tanker"},
	{class: "Scoop", group: "Harvester Group"},
	{class: "Ark", group: "Beam-only Battle Fleet"},
	{class: "Wasp", group: "Beam Fighter Squadron"},
}

func (g *generator) fleets(race string) {
	for i := range 1 + g.random.IntN(troubledFleets) {
		kind, system := fleetKinds[g.random.IntN(len(fleetKinds))], g.system()
		group, place := "group: "+kind.group+",", g.position()
		if race == "Terrans" {
			group = ""
		}
		if kind.class == "Scoop" {
			place = fmt.Sprint("Giant ", system)
		}
		ships := g.ships(race + " " + kind.class)
		if g.oneIn(4) {
			ships += ", " + g.ships(race+" "+g.pick("Picket", "Archer", "Barge"))
		}
		g.line("- {name: %[1]s fleet %d, race: %[1]s, %[3]s system: %d, at: %s, %s ships: [%s]}",
			race, i, group, system, place, g.orders(race, system), ships)
	}
}

func (g *generator) ships(class string) string {
	return fmt.Sprintf("{class: %s, count: %d, fuel: %s, ordnance: %s, damage: {%s}}", class, 1+g.random.IntN(3),
		g.pick("0", "10%", "25%", "45%", "100%", "100%"),
		g.pick("none", "40%", "100%", "100%"),
		g.pick("", "", "", "", "engine: 3", "armour: 80%"))
}

func (g *generator) orders(race string, system int) string {
	if system == 1 || !g.oneIn(3) {
		return ""
	}
	there, back := fmt.Sprintf("{jump_to: %d}", g.parent[system]), fmt.Sprintf("{jump_to: %d}", system)
	giant := fmt.Sprintf("{body: Giant %d}", system)
	return fmt.Sprintf("redeploying: %t, %s,", g.oneIn(2), g.pick(
		"orders: ["+there+"]",
		"cycle_moves: true, orders: ["+there+", "+back+"]",
		"cycle_moves: true, orders: ["+giant+", "+there+", "+back+"]",
		fmt.Sprintf("orders: [{body: Giant %d, action: Geological Survey}]", system),
		fmt.Sprintf("orders: [{fleet: %s fleet 0, action: Follow}]", race),
	))
}
