package forecast

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// At a jump point that is assumed to be blocked, an NPR's fleet loses its orders and a player's waits.
const (
	TransitBlocked nav.Loss = "transit-blocked"
	Blocked        Obstacle = "blocked"
)

// transit is instant and free. An NPR that cannot make it gives up; a player's fleet waits.
func (s *simulation) transit(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	race, point := s.world.Race(m.Race), s.jumpPoint(o)
	switch {
	case point == nil:
		s.holdFleet(m, NotSimulated)
	case point.Blocked:
		s.stopAtBlockade(m)
	case point.Far == nil || race.System(point.Far.System) == nil:
		s.holdFleet(m, Unexplored)
	case nav.CanTransit(s.world, m.Fleet, point):
		nav.Cross(s.world, m.Fleet, point)
		return time, true
	case race.NPR:
		s.dropOrders(m, TransitFailed)
	default:
		s.holdFleet(m, NoDrive)
	}
	return 0, false
}

func (s *simulation) stopAtBlockade(m *mover) {
	if m.isNPR {
		s.dropOrders(m, TransitBlocked)
	} else {
		s.holdFleet(m, Blocked)
	}
}

func (s *simulation) jumpPoint(o game.Order) *game.JumpPoint {
	if o.DestinationType != game.ToJumpPoint {
		return nil
	}
	return s.world.JumpPoint(game.JumpPointID(o.Destination))
}

func (s *simulation) hop(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	exit := nav.HopExit(s.world, o)
	if exit == nil || exit.System != m.System {
		s.dropOrders(m, nav.TargetGone)
		return 0, false
	}
	m.LeaveOrbit()
	m.Position, m.LastPosition = exit.Position, exit.Position
	return time, true
}
