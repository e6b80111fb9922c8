package forecast

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// hopOnTheWay takes a fleet with dynamic hops through the Lagrange points that shorten its way.
// It returns the time left once no hop lies ahead.
func (s *simulation) hopOnTheWay(m *mover, to game.Point, time Seconds) (left Seconds, over bool) {
	if m.Hops != game.DynamicHops {
		return time, true
	}
	leg := nav.Travel(s.world, m.System, m.Position, to)
	if leg.Entry == nil {
		return time, true
	}
	m.job.cruising = false
	left, over = s.travel(m, leg.Entry.Position, time)
	if over {
		m.LeaveOrbit()
		m.Position, m.LastPosition = leg.Exit.Position, leg.Exit.Position
	}
	// With no time left, the rest of the way waits for the next sub-pulse.
	return left, over && left > 0
}
