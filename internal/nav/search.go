package nav

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Route is the departure jump point of each jump, in order.
type Route []*game.JumpPoint

// Arrival is the jump point on which the route ends.
func (r Route) Arrival() *game.JumpPoint { return r[len(r)-1].Far }

// Bar is the rule that keeps a fleet out of a system.
type Bar string

// The bars, in the order tested.
const (
	Blocked        Bar = "blocked"
	Unstabilised   Bar = "unstabilised"
	Restricted     Bar = "military-restricted"
	HostileContact Bar = "hostile-contact"
	DangerRating   Bar = "danger-rating"
	Valueless      Bar = "valueless"
	BelowMedium    Bar = "below-medium-value"
)

// Block is a link that a search could not take.
type Block struct {
	Point *game.JumpPoint
	To    game.SystemID
	Bar   Bar
}

// Search is the breadth-first exploration from one system. It goes only as far
// as it has been asked to.
type Search struct {
	router *Router
	who    traveller
	// found starts with the fleet's own system, and expanded counts those whose links were tried.
	found    []visit
	expanded int
	seen     game.IDMap[int64, int32] // by place in the race's list: 1 + the index in found, or 0
	blocks   []Block
}

// visit is a system that the search has reached, and the jump point by which it did.
type visit struct {
	place int // in the race's list of systems
	from  int // index in found
	point *game.JumpPoint
}

// First returns the route to the first system that the test accepts, or nil.
// The test gets the arrival jump point. The starting system is never tested.
func (s *Search) First(accept func(arrival *game.JumpPoint) bool) Route {
	for i := 1; ; i++ {
		s.growUntil(func() bool { return i < len(s.found) })
		if i >= len(s.found) {
			return nil
		}
		if accept(s.found[i].point.Far) {
			return s.route(i)
		}
	}
}

// To returns the route to another system, or nil.
func (s *Search) To(system game.SystemID) Route {
	if !s.Reaches(system) {
		return nil
	}
	place, _ := s.router.race.SystemPlace(system)
	return s.route(int(s.seen.Get(int64(place))) - 1)
}

// Reaches reports whether the fleet has a way to a system.
func (s *Search) Reaches(system game.SystemID) bool {
	place, known := s.router.race.SystemPlace(system)
	if !known {
		return false
	}
	s.growUntil(func() bool { return s.hasFound(place) })
	return s.hasFound(place)
}

// Blocks lists the links at the edge of all that the fleet can reach.
func (s *Search) Blocks() []Block {
	s.growUntil(func() bool { return false })
	s.blocks = slices.DeleteFunc(s.blocks, func(b Block) bool { return s.Reaches(b.To) })
	return slices.Clip(s.blocks)
}

// growUntil searches on until it is done, or has found all that the fleet can reach.
func (s *Search) growUntil(done func() bool) {
	for !done() && s.expanded < len(s.found) {
		s.expand(s.expanded)
		s.expanded++
	}
}

// expand tries each link out of a system. A barred system is not marked as seen, so another link can still reach it.
func (s *Search) expand(from int) {
	systems, place := s.router.race.Systems, s.found[from].place
	for _, l := range s.router.links[place] {
		if s.hasFound(l.to) {
			continue
		}
		if bar := s.router.bar(s.who.fleetKind, l); bar != "" {
			s.blocks = append(s.blocks, Block{Point: l.point, To: systems[l.to].ID, Bar: bar})
			continue
		}
		s.add(visit{place: l.to, from: from, point: l.taken})
	}
}

func (s *Search) hasFound(place int) bool { return s.seen.Get(int64(place)) != 0 }

func (s *Search) add(v visit) {
	s.found = append(s.found, v)
	s.seen.Set(int64(v.place), int32(len(s.found)))
	s.router.visits++
}

func (s *Search) route(to int) Route {
	var route Route
	for ; to != 0; to = s.found[to].from {
		route = append(route, s.found[to].point)
	}
	slices.Reverse(route)
	return route
}
