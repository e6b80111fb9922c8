package generate

import "fmt"

// role is a kind of fleet, and the class of its ships.
type role struct {
	group, class, design string
	ships                int
}

var (
	tankers  = role{"Tanker", "Tanker", "design: Tanker, size: 800, fuel: 5e6, commercial: true", 1}
	carriers = role{"Carrier Group - Energy", "Carrier", "design: CarrierEnergy, size: 500, fuel: 15e5, hangar: 80", 1}
	fighters = role{"Beam Fighter Squadron", "Fighter", "design: EnergyFighter, size: 10, fuel: 12000", 4}
	bases    = role{"Orbital Defences", "Base", "design: MissileDefenceBase, size: 400, speed: 0, fuel: 0, loadout: {Lance: 200}", 2}
)

var roles = []role{
	{"Missile Battle Fleet", "Destroyer", "design: MissileDD, size: 150.25, fuel: 4e5, loadout: {Lance: 40}", 6},
	{"Beam-only Battle Fleet", "Cruiser", "design: BeamCA, size: 300.5, fuel: 8e5", 5},
	tankers,
	{"Harvester Group", "Harvester", "design: Harvester, size: 1200, fuel: 3e6, commercial: true", 2},
	{"Missile Battle Fleet - Jump", "Leader", "design: MissileJumpCA, size: 320, fuel: 9e5, loadout: {Lance: 80}", 3},
	{"Scout", "Scout", "design: Scout, size: 60, fuel: 2e5", 1},
	carriers,
	fighters,
	bases,
	{"Geological Survey", "Surveyor", "design: Geosurvey, size: 110, fuel: 25e4, jump: 110", 1},
	// No colony stocks this one's missile, so it ends up ramming.
	{"Missile Battle Squadron", "Relic", "design: MissileDD, size: 140, fuel: 35e4, loadout: {Pike: 30}", 2},
	{"Civilian", "Freighter", "design: LargeFreighter, size: 700, fuel: 25e4, commercial: true", 1},
}

func className(race int, class string, mark int) string {
	return fmt.Sprintf("%s %d.%d", class, race, mark)
}

func (g *generator) classes() {
	g.line("missiles: [{name: Lance, size: 4.5}, {name: Pike, size: 6}]\nclasses:")
	for _, race := range g.owners() {
		for mark := range g.scale {
			for _, r := range roles {
				g.line("- {name: %s, race: %d, %s}", className(race, r.class, mark), race, r.design)
			}
		}
	}
}

func (g *generator) navies() {
	g.line("fleets:")
	owners := g.owners()
	for _, race := range owners {
		system := 0
		for i, left := 0, g.ships/len(owners); left > 0; i++ {
			r := roles[i%len(roles)]
			if r != fighters { // they stay in their carrier's system
				system = g.ownSystem(race)
			}
			ships := min(r.ships, left)
			g.fleet(race, system, r, ships)
			left -= ships
		}
	}
	if g.extra != nil {
		g.extra(g, player+1)
	}
}

func (g *generator) fleet(race, system int, r role, ships int) {
	g.fleets++
	where := fmt.Sprintf("system: %d, at: %s", system, g.position())
	switch {
	case r == bases:
		where = fmt.Sprint("at: Capital ", race)
	case r != fighters && r != carriers && g.oneIn(6):
		where = fmt.Sprintf("system: %d, at: %s, orders: [{colony: Capital %d}], redeploying: %t", g.home(race), g.position(), race, g.oneIn(2))
	}
	list := fmt.Sprintf("ships: [{name: %s %d, class: %s, count: %d, %s}]", r.class, g.fleets, className(race, r.class, g.IntN(g.scale)), ships, g.state(r))
	if race == player {
		g.line("- {race: %d, %s, sub_fleets: [{%s}]}", race, where, list)
	} else {
		g.line("- {race: %d, group: %s, %s, %s}", race, r.group, where, list)
	}
}

// state leaves most ships healthy, and gives the rest one kind of trouble.
func (g *generator) state(r role) string {
	fuel := fmt.Sprintf("fuel: %d.37%%", 45+g.IntN(55))
	low := fmt.Sprintf("fuel: %d%%", g.IntN(30))
	switch trouble := g.IntN(10); {
	case r == fighters:
		return fmt.Sprintf("%s, mothership: Carrier %d", []string{fuel, low}[trouble%2], g.fleets-1)
	case trouble == 0, r == tankers && trouble < 5:
		return low
	case trouble == 1:
		return fuel + ", damage: {armour: 45%, engineering: 1}"
	case trouble < 5:
		return fmt.Sprintf("%s, ordnance: %d%%", fuel, (trouble-2)*15)
	default:
		return fuel
	}
}
