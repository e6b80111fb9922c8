package nav

import (
	"math"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Autorouter finds a player's routes, as the game's Autoroute by System does. It is the planner's search, but
// system values and hostile contacts play no part, and the player's own marks on the map close some systems.
type Autorouter struct {
	world *game.World
	// anywhere serves most fleets, and awayFromAliens those set to avoid alien systems.
	anywhere, awayFromAliens *Router
}

// NewAutorouter takes the dangers as they stand now.
func NewAutorouter(w *game.World, race *game.Race) *Autorouter {
	chart, dangers := NewChart(w, race), ratedDangers(w, race)
	closedAliens := map[game.RaceID]bool{}
	for _, relation := range w.Saved().Relations {
		if relation.Viewer == race.ID {
			closedAliens[relation.Alien] = !relation.TradeTreaty
		}
	}
	isMarked := func(system *game.KnownSystem) bool { return system.NoAutoRoute }
	isMarkedOrAlien := func(system *game.KnownSystem) bool {
		return isMarked(system) || closedAliens[system.Controller]
	}
	return &Autorouter{
		world:          w,
		anywhere:       &Router{Chart: chart.without(isMarked), dangers: dangers},
		awayFromAliens: &Router{Chart: chart.without(isMarkedOrAlien), dangers: dangers},
	}
}

// without is a chart for searches that never enter the closed systems.
func (c *Chart) without(closed func(*game.KnownSystem) bool) *Chart {
	open := *c
	open.links = make([][]link, len(c.links))
	for from, links := range c.links {
		open.links[from] = slices.DeleteFunc(slices.Clone(links), func(l link) bool {
			return closed(&c.race.Systems[l.to])
		})
	}
	return &open
}

func (a *Autorouter) search(f *game.Fleet) *Search {
	router := a.anywhere
	if f.AvoidAlienSystems {
		router = a.awayFromAliens
	}
	who := fleetKind{canJump: f.AssumeJumpCapable || CanJump(f), avoidDanger: f.AvoidDanger, mayEnterValueless: true}
	return router.searchFor(traveller{fleetKind: who, from: f.System})
}

// Way is a route to a colony, and its length.
type Way struct {
	Colony *game.Colony
	// Route is empty for a colony in the fleet's own system.
	Route    Route
	Distance game.Km
}

// entrance is where a fleet enters a system, and how far it has come by then.
type entrance struct {
	at       game.Location
	distance game.Km
}

// Nearest finds the colony that is the shortest travel away, going to each system by the route that the
// game gives. The first of equals wins. It searches only as far as a colony could still be the nearest.
func (a *Autorouter) Nearest(f *game.Fleet, candidatesIn func(game.SystemID) []*game.Colony) (way Way, found bool) {
	distanceVia := func(from entrance, to game.Point) game.Km {
		return from.distance + FleetTravel(a.world, f, from.at.System, from.at.Position, to).Distance
	}
	search := a.search(f)
	way.Distance = game.Km(math.Inf(1))
	// entrances, winner and lastPromising are indexed like search.found. lastPromising is the latest system
	// entered at less than the best distance so far: no system reached through a later one can be nearer.
	var entrances []entrance
	winner, lastPromising := 0, 0
	for i := 0; ; i++ {
		search.growUntil(func() bool { return i < len(search.found) || search.expanded > lastPromising })
		if i == len(search.found) || search.found[i].from > lastPromising {
			break
		}
		here := entrance{at: f.Location}
		if step := search.found[i]; step.point != nil {
			here = entrance{
				at:       step.point.Far.Location,
				distance: distanceVia(entrances[step.from], step.point.Position),
			}
		}
		entrances = append(entrances, here)
		if here.distance >= way.Distance {
			continue
		}
		lastPromising = i
		for _, c := range candidatesIn(here.at.System) {
			if distance := distanceVia(here, c.Body.Position); distance < way.Distance {
				way.Colony, way.Distance, winner = c, distance, i
			}
		}
	}
	if way.Colony == nil {
		return Way{}, false
	}
	way.Route = search.route(winner)
	return way, true
}
