package nav

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Chart is one race's graph of known systems. Links and values do not change
// as time passes, so one chart serves many runs.
type Chart struct {
	world *game.World
	race  *game.Race
	// links holds, for each known system by its place in the race's list, the
	// ways out in the list order of the systems that they lead to.
	links [][]link
	// arrivals holds the same links by the system that they lead to.
	arrivals [][]link
	jumps    map[game.SystemID][]int32
	network  []bool
}

type link struct {
	from, to int
	point    *game.JumpPoint
	// taken is the system's first jump point to the same system. The game
	// takes that one even when a later twin passed the tests.
	taken *game.JumpPoint
}

// NewChart follows each explored jump point that leads to a known system.
func NewChart(w *game.World, race *game.Race) *Chart {
	c := &Chart{world: w, race: race, links: make([][]link, len(race.Systems)), jumps: map[game.SystemID][]int32{}}
	c.arrivals = make([][]link, len(race.Systems))
	for from, system := range race.Systems {
		points := w.JumpPointsIn(system.ID)
		for _, point := range points {
			if point.Far == nil || !race.Survey(point.ID).Explored {
				continue
			}
			if to, known := race.SystemPlace(point.Far.System); known {
				first := slices.IndexFunc(points, func(p *game.JumpPoint) bool { return p.Far != nil && p.Far.System == point.Far.System })
				l := link{from, to, point, points[first]}
				c.links[from], c.arrivals[to] = append(c.links[from], l), append(c.arrivals[to], l)
			}
		}
		slices.SortStableFunc(c.links[from], func(a, b link) int { return cmp.Compare(a.to, b.to) })
	}
	return c
}

// Exits lists the departure points by which the race can leave a system.
func (c *Chart) Exits(system game.SystemID) []*game.JumpPoint {
	var points []*game.JumpPoint
	if from, known := c.race.SystemPlace(system); known {
		for _, l := range c.links[from] {
			points = append(points, l.point)
		}
	}
	return points
}

// Unreachable is the jump distance to a system that no known link leads to.
const Unreachable = -1

// Jumps counts the fewest links between two systems, whatever their danger,
// value or stabilisation.
func (c *Chart) Jumps(from, to game.SystemID) int {
	if from == to {
		return 0
	}
	place, known := c.race.SystemPlace(to)
	if !known {
		return Unreachable
	}
	if c.jumps[from] == nil {
		c.jumps[from] = c.spread(from, func(*game.KnownSystem) bool { return true })
	}
	return int(c.jumps[from][place])
}

// spread returns the jump distance to each known system, through those that pass.
func (c *Chart) spread(from game.SystemID, pass func(*game.KnownSystem) bool) []int32 {
	jumps := slices.Repeat([]int32{Unreachable}, len(c.links))
	start, known := c.race.SystemPlace(from)
	if !known {
		return jumps
	}
	jumps[start] = 0
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, l := range c.links[queue[0]] {
			if jumps[l.to] == Unreachable && pass(&c.race.Systems[l.to]) {
				jumps[l.to] = jumps[queue[0]] + 1
				queue = append(queue, l.to)
			}
		}
	}
	return jumps
}

// HasValueless reports whether the race knows a system of value None.
func (c *Chart) HasValueless() bool {
	return slices.ContainsFunc(c.race.Systems, func(s game.KnownSystem) bool { return s.Value == game.NoValue })
}

// InNetwork reports whether a system is the capital's, or is connected to it
// through systems that all have a value.
func (c *Chart) InNetwork(system game.SystemID) bool {
	place, known := c.race.SystemPlace(system)
	return known && c.valuedNetwork()[place]
}

func (c *Chart) valuedNetwork() []bool {
	if c.network == nil {
		for _, jumps := range c.spread(c.world.CapitalSystem(c.race), func(s *game.KnownSystem) bool { return s.Value > game.NoValue }) {
			c.network = append(c.network, jumps != Unreachable)
		}
	}
	return c.network
}
