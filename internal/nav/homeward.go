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
	who := r.kindOf(f)
	if r.homeward[who] == nil {
		r.homeward[who] = r.jumpsToNetwork(who)
	}
	var route Route
	for jumps := r.homeward[who]; jumps[at] > 0; {
		// Of the shortest routes, a breadth-first search finds the one that takes the earliest links.
		next := r.links[at][slices.IndexFunc(r.links[at], func(l link) bool {
			return jumps[l.to] == jumps[at]-1 && r.bar(who, l) == ""
		})]
		route, at = append(route, next.taken), next.to
	}
	return route
}

// jumpsToNetwork is indexed by place in the race's list.
func (r *Router) jumpsToNetwork(who kind) []int32 {
	jumps := slices.Repeat([]int32{Unreachable}, len(r.links))
	var queue []int
	for place, inside := range r.valuedNetwork() {
		if inside {
			jumps[place], queue = 0, append(queue, place)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, l := range r.arrivals[queue[0]] {
			if jumps[l.from] == Unreachable && r.bar(who, l) == "" {
				jumps[l.from], queue = jumps[l.to]+1, append(queue, l.from)
			}
		}
	}
	return jumps
}
