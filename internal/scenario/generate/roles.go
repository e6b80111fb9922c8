package generate

import "fmt"

// role is a kind of fleet, and the class of its ships.
type role struct {
	group string
	ships int
	class string
	// design is the rest of the class, in a scenario's words.
	design string
}

var (
	destroyers = role{
		group: "Missile Battle Fleet", ships: 6, class: "Destroyer",
		design: "design: MissileDD, size: 150.25, fuel: 4e5, loadout: {Lance: 40}",
	}
	cruisers = role{
		group: "Beam-only Battle Fleet", ships: 5, class: "Cruiser",
		design: "design: BeamCA, size: 300.5, fuel: 8e5",
	}
	tankers = role{
		group: "Tanker", ships: 1, class: "Tanker",
		design: "design: Tanker, size: 800, fuel: 5e6, commercial: true",
	}
	harvesters = role{
		group: "Harvester Group", ships: 2, class: "Harvester",
		design: "design: Harvester, size: 1200, fuel: 3e6, commercial: true",
	}
	leaders = role{
		group: "Missile Battle Fleet - Jump", ships: 3, class: "Leader",
		design: "design: MissileJumpCA, size: 320, fuel: 9e5, loadout: {Lance: 80}",
	}
	scouts = role{
		group: "Scout", ships: 1, class: "Scout",
		design: "design: Scout, size: 60, fuel: 2e5",
	}
	carriers = role{
		group: "Carrier Group - Energy", ships: 1, class: "Carrier",
		design: "design: CarrierEnergy, size: 500, fuel: 15e5, hangar: 80",
	}
	fighters = role{
		group: "Beam Fighter Squadron", ships: 4, class: "Fighter",
		design: "design: EnergyFighter, size: 10, fuel: 12000",
	}
	bases = role{
		group: "Orbital Defences", ships: 2, class: "Base",
		design: "design: MissileDefenceBase, size: 400, speed: 0, fuel: 0, loadout: {Lance: 200}",
	}
	surveyors = role{
		group: "Geological Survey", ships: 1, class: "Surveyor",
		design: "design: Geosurvey, size: 110, fuel: 25e4, jump: 110",
	}
	// No colony stocks the relics' missile, so they end up ramming.
	relics = role{
		group: "Missile Battle Squadron", ships: 2, class: "Relic",
		design: "design: MissileDD, size: 140, fuel: 35e4, loadout: {Pike: 30}",
	}
	freighters = role{
		group: "Civilian", ships: 1, class: "Freighter",
		design: "design: LargeFreighter, size: 700, fuel: 25e4, commercial: true",
	}
)

// roles are in the order in which a race gets its fleets. Fighters must follow their carrier.
var roles = []role{
	destroyers, cruisers, tankers, harvesters, leaders, scouts,
	carriers, fighters, bases, surveyors, relics, freighters,
}

// className names a race's class. A larger scale has more marks of each.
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
