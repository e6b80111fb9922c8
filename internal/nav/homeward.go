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
		r.homeward[who] = r.jumpsTo(r.network, func(l link) bool { return r.bar(who, l) == "" })
	}
	var route Route
	for jumps := r.homeward[who]; jumps[at] > 0; {
		// Of the shortest routes, a breadth-first search finds the one that takes the earliest links.
		leadsNearer := func(l link) bool { return jumps[l.to] == jumps[at]-1 && r.bar(who, l) == "" }
		next := r.links[at][slices.IndexFunc(r.links[at], leadsNearer)]
		route, at = append(route, next.taken), next.to
	}
	return route
}
