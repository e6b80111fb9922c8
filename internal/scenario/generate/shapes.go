// Package generate makes large campaigns for benchmarks. The same call always
// gives the same rows.
package generate

import "github.com/aurorasim/aurorasim/internal/game"

// shape is the size of a campaign.
type shape struct {
	nprs, systems int
	// ships are shared equally among the races. The player's mixed fleets come on top.
	ships int
	// scale multiplies the usual numbers of classes, bodies, commanders, bonuses and mixed fleets.
	scale int
	// width is how far back in the list of systems a link may reach. A narrow galaxy is a long chain.
	width int
	// playerless leaves the player nothing, so that the NPRs have it all.
	playerless bool
	// addFleets gives the first NPR more fleets. It may be nil.
	addFleets func(g *generator, race int)
}

var (
	usual   = shape{nprs: 14, systems: 170, ships: 1500, scale: 1, width: 4}
	tenfold = shape{nprs: 14, systems: 1700, ships: 15_000, scale: 10, width: 40}
)

// Usual is the size of a real 300-year campaign: 14 NPRs with 1,400 ships, a player with 160,
// 170 systems, 10,000 bodies, and 20,000 commanders with 50,000 bonuses.
func Usual() *game.Rows { return usual.rows() }

// Tenfold is Usual with the same races and ten times everything else. Its galaxy is wider, and no longer.
func Tenfold() *game.Rows { return tenfold.rows() }

// LongTenfold is Tenfold in a galaxy ten times as long as Usual's. There each valueless system
// cuts off more of an empire, so the planner gives far more than ten times the orders.
func LongTenfold() *game.Rows {
	s := tenfold
	s.width = usual.width
	return s.rows()
}

// OneRace has 1,500 ships, and every colony and system of Usual, in the hands of one NPR.
func OneRace() *game.Rows {
	s := usual
	s.nprs, s.playerless = 1, true
	return s.rows()
}

// CrowdedSystem is Usual with 2,000 more fleets of one NPR in its capital system.
func CrowdedSystem() *game.Rows {
	s := usual
	s.addFleets = func(g *generator, race int) {
		for i := range 2000 {
			g.fleet(race, g.home(race), roles[i%len(roles)], 1)
		}
	}
	return s.rows()
}

// ManyTankers is OneRace with 5,000 systems and 500 more tankers.
func ManyTankers() *game.Rows {
	s := usual
	s.nprs, s.playerless, s.systems = 1, true, 5000
	s.addFleets = func(g *generator, race int) {
		for range 500 {
			g.fleet(race, g.ownSystem(race), tankers, 1)
		}
	}
	return s.rows()
}

// HugeFleet is Usual with one more NPR fleet, of 5,000 ships that are out of missiles.
func HugeFleet() *game.Rows {
	s := usual
	s.addFleets = func(g *generator, race int) {
		g.line("- {name: Armada, race: %d, system: %d, ships: [{class: %s, count: 5000, fuel: 60%%, ordnance: none}]}",
			race, g.home(race), className(race, relics.class, 0))
	}
	return s.rows()
}
