package nav

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Homeward is the route that a search from a fleet outside the valued network
// would find into it, or nil. Every fleet that is cut off asks in every run, so
// fleets of one kind share a single search, made outward from the network.
func (r *Router) Homeward(f *game.Fleet) Route {
	at, known := r.race.SystemPlace(f.System)
	if !known {
		return nil
	}
	r.refreshDangers()
	who := r.kindOf(f)
	if r.homeward[who] == nil {
		r.homeward[who] = r.findWaysHome(who)
	}
	ways := r.homeward[who]
	route := slices.Grow(Route(nil), int(ways[at].jumps))
	for ; ways[at].jumps > 0; at = int(ways[at].next) {
		route = append(route, ways[at].point)
	}
	return route
}

// wayHome is how far a system is from the valued network, and the first jump toward it.
// It is zero inside the network, and where there is no way.
type wayHome struct {
	jumps int32
	next  int32 // by place in the race's list
	point *game.JumpPoint
}

// findWaysHome gives each system's way, by its place in the race's list.
func (r *Router) findWaysHome(who fleetKind) []wayHome {
	isOpen := func(l link) bool { return r.bar(who, l) == "" }
	jumps := jumpsTo(r.network, r.approachesBy(isOpen))
	ways := make([]wayHome, len(jumps))
	for at := range ways {
		if jumps[at] <= 0 {
			continue
		}
		// Of the shortest routes, a breadth-first search finds the one that takes the earliest links.
		leadsNearer := func(l link) bool { return jumps[l.to] == jumps[at]-1 && isOpen(l) }
		first := r.links[at][slices.IndexFunc(r.links[at], leadsNearer)]
		ways[at] = wayHome{jumps: jumps[at], next: int32(first.to), point: first.taken}
	}
	return ways
}
