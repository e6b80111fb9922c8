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
	// approaches is what approachesBy gives when every link is open.
	approaches [][]int32
	// jumps keeps the result of jumpsTo for each destination asked for.
	jumps map[game.SystemID][]int32
	// network lists the systems of the capital's valued network, and inNetwork marks them, by place.
	network   []int
	inNetwork []bool
	// crossings keeps the orders for each crossing that a route has had.
	crossings    map[crossing][]game.Order
	hasValueless bool
}

// link is one way out of a system.
type link struct {
	to    int // by place in the race's list
	point *game.JumpPoint
	// taken is the system's first jump point to the same system. The game
	// takes that one even when a later twin passed the tests.
	taken *game.JumpPoint
}

// NewChart follows each explored jump point that leads to a known system.
func NewChart(w *game.World, race *game.Race) *Chart {
	c := &Chart{
		world: w, race: race, links: make([][]link, len(race.Systems)),
		jumps: map[game.SystemID][]int32{}, crossings: map[crossing][]game.Order{},
	}
	for from, system := range race.Systems {
		c.hasValueless = c.hasValueless || system.Value == game.NoValue
		points := w.JumpPointsIn(system.ID)
		for _, point := range points {
			if point.Far == nil || !race.Survey(point.ID).Explored {
				continue
			}
			if to, known := race.SystemPlace(point.Far.System); known {
				first := slices.IndexFunc(points, func(p *game.JumpPoint) bool {
					return p.Far != nil && p.Far.System == point.Far.System && p.Blocked == point.Blocked
				})
				c.links[from] = append(c.links[from], link{to: to, point: point, taken: points[first]})
			}
		}
		slices.SortStableFunc(c.links[from], func(a, b link) int { return cmp.Compare(a.to, b.to) })
	}
	c.findNetwork()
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
// value or stabilisation. It searches from the destination, since many fleets
// on the move share a few of those.
func (c *Chart) Jumps(from, to game.SystemID) int {
	if from == to {
		return 0
	}
	start, knownStart := c.race.SystemPlace(from)
	end, knownEnd := c.race.SystemPlace(to)
	if !knownStart || !knownEnd {
		return Unreachable
	}
	if c.approaches == nil {
		c.approaches = c.approachesBy(func(link) bool { return true })
	}
	if c.jumps[to] == nil {
		c.jumps[to] = jumpsTo([]int{end}, c.approaches)
	}
	return int(c.jumps[to][start])
}

// approachesBy lists, for each system, those from which an open link leads to it, all by their places.
func (c *Chart) approachesBy(open func(link) bool) [][]int32 {
	approaches := make([][]int32, len(c.links))
	for from, links := range c.links {
		for _, l := range links {
			if open(l) {
				approaches[l.to] = append(approaches[l.to], int32(from))
			}
		}
	}
	return approaches
}

// jumpsTo gives, by place in the race's list, the fewest links to any of the goals.
func jumpsTo(goals []int, approaches [][]int32) []int32 {
	jumps := slices.Repeat([]int32{Unreachable}, len(approaches))
	queue := make([]int32, 0, len(approaches))
	for _, place := range goals {
		jumps[place], queue = 0, append(queue, int32(place))
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		for _, from := range approaches[to] {
			if jumps[from] == Unreachable {
				jumps[from], queue = jumps[to]+1, append(queue, from)
			}
		}
	}
	return jumps
}

// HasValueless reports whether the race knows a system of value None.
func (c *Chart) HasValueless() bool { return c.hasValueless }

// InNetwork reports whether a system is the capital's, or is connected to it
// through systems that all have a value.
func (c *Chart) InNetwork(system game.SystemID) bool {
	place, known := c.race.SystemPlace(system)
	return known && c.inNetwork[place]
}

func (c *Chart) findNetwork() {
	c.inNetwork = make([]bool, len(c.links))
	if capital, known := c.race.SystemPlace(c.world.CapitalSystem(c.race)); known {
		c.network, c.inNetwork[capital] = []int{capital}, true
	}
	for i := 0; i < len(c.network); i++ {
		for _, l := range c.links[c.network[i]] {
			if !c.inNetwork[l.to] && c.race.Systems[l.to].Value > game.NoValue {
				c.network, c.inNetwork[l.to] = append(c.network, l.to), true
			}
		}
	}
}
