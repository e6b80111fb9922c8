package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Source is the nearest own colony that can meet a need, and the way there.
type Source struct {
	nav.Way
	// Reachable means that the fleet can move and has the fuel for the way.
	Reachable bool
}

// offersOrder is whether the game's menu has the orders of a facility: it takes a whole one.
func offersOrder(capacity game.Number) bool { return capacity.AtLeast(game.N(1)) }

func refuels(c *game.Colony) bool { return offersOrder(c.Refuelling) && c.Fuel.Positive() }

// sourceTest says whether a colony can meet one need of one fleet.
type sourceTest func(*game.Colony) bool

func (s *stage) sourceTest(f *game.Fleet, need Need) sourceTest {
	switch need {
	case Fuel:
		return refuels
	case Missiles:
		wanted := wantedMissiles(f)
		return func(c *game.Colony) bool { return reloads(c, wanted) }
	case Repair:
		classes := classesToRepair(f)
		yardsAt := s.empire(f.Race).yardsAt
		return func(c *game.Colony) bool { return repairsAll(yardsAt[c.ID], classes) }
	default:
		return func(c *game.Colony) bool { return s.resupplies(c, f) }
	}
}

// wantedMissiles are the types that the fleet's loadouts lack or, if they are full, all their types.
func wantedMissiles(f *game.Fleet) []*game.Missile {
	var lacking, all []*game.Missile
	for _, ship := range f.Ships {
		for _, wanted := range ship.Loadout() {
			if !slices.Contains(all, wanted.Missile) {
				all = append(all, wanted.Missile)
			}
			isShort := game.CountOf(ship.Ordnance, wanted.Missile).Below(wanted.Amount)
			if isShort && !slices.Contains(lacking, wanted.Missile) {
				lacking = append(lacking, wanted.Missile)
			}
		}
	}
	if len(lacking) == 0 {
		return all
	}
	return lacking
}

func reloads(c *game.Colony, wanted []*game.Missile) bool {
	// Only whole missiles are loaded.
	isStocked := func(missile *game.Missile) bool { return game.CountOf(c.Ordnance, missile).AtLeast(game.N(1)) }
	return offersOrder(c.OrdnanceTransfer) && slices.ContainsFunc(wanted, isStocked)
}

// classesToRepair are those of the damaged ships or, if there are none, of all the ships.
func classesToRepair(f *game.Fleet) []*game.Class {
	anyDamaged := slices.ContainsFunc(f.Ships, hasLostSomething)
	var classes []*game.Class
	for _, ship := range f.Ships {
		if (!anyDamaged || hasLostSomething(ship)) && !slices.Contains(classes, ship.Class) {
			classes = append(classes, ship.Class)
		}
	}
	return classes
}

func repairsAll(yards []game.Shipyard, classes []*game.Class) bool {
	for _, class := range classes {
		if !slices.ContainsFunc(yards, func(yard game.Shipyard) bool { return fits(yard, class) }) {
			return false
		}
	}
	return len(yards) > 0
}

// lightNavalTons is the largest ship that a Light Naval yard takes.
const lightNavalTons = 1000

// fits compares tons with tons, unlike an NPR's search for a yard. The yard need not be tooled.
func fits(yard game.Shipyard, class *game.Class) bool {
	tons := game.Number(class.Size).Times(game.TonsPerHS)
	switch {
	case yard.Tons.Below(tons):
		return false
	case yard.Type == game.LightNavalYard:
		return !class.Commercial && !tons.Above(game.N(lightNavalTons))
	default:
		return yard.Type == class.YardType() || yard.Type == game.RepairYard
	}
}

// resupplies wants some stock, an order for it in the game's menu, and a way to lift it to a ship that is short.
func (s *stage) resupplies(c *game.Colony, f *game.Fleet) bool {
	if !c.Supplies.Positive() {
		return false
	}
	canLift := func(ship *game.Ship) bool { return s.rehearsal.CanResupply(c, ship) }
	hasShuttles := func(ship *game.Ship) bool { return ship.Has(game.ShuttleBay) }
	allCanLift := !slices.ContainsFunc(f.Ships, func(ship *game.Ship) bool { return !canLift(ship) })
	offered := offersOrder(c.Refuelling) || allCanLift || slices.ContainsFunc(f.Ships, hasShuttles)
	return offered && slices.ContainsFunc(f.Ships, func(ship *game.Ship) bool {
		return ship.Supplies.Below(s.world.SupplyCapacity(ship)) && canLift(ship)
	})
}

// nearestSource is nil when no route that the fleet may take leads to a colony that passes the test.
func (s *stage) nearestSource(f *game.Fleet, reach Reach, passes sourceTest) *Source {
	e := s.empire(f.Race)
	if !slices.ContainsFunc(e.colonies, passes) {
		return nil // which spares a search of the whole map
	}
	way, found := e.router.Nearest(f, func(system game.SystemID) []*game.Colony {
		var sources []*game.Colony
		for _, c := range e.coloniesIn[system] {
			if passes(c) {
				sources = append(sources, c)
			}
		}
		return sources
	})
	if !found {
		return nil
	}
	way.Colony = s.saved.Colony(way.Colony.ID)
	return &Source{Way: way, Reachable: reach.covers(way.Distance)}
}
