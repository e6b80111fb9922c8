package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
)

// Obstacle is why a fleet holds with its orders kept.
type Obstacle string

// The obstacles.
const (
	NotSimulated Obstacle = "not-simulated"
	Overhaul     Obstacle = "overhaul"
	Unexplored   Obstacle = "unexplored"
	OtherSystem  Obstacle = "other-system"
	NoSpeed      Obstacle = "no-speed"
	// Only a player's fleet waits for these two.
	OutOfFuel Obstacle = "out-of-fuel"
	NoDrive   Obstacle = "no-jump-drive"
)

// Hold is a fleet that cannot go on with its first order.
type Hold struct {
	Fleet    *game.Fleet
	Order    game.Order
	Obstacle Obstacle
	Since    Seconds
}

// GoesOnInTheGame reports whether only the forecast holds here: the order is valid, but we cannot follow it.
func (h *Hold) GoesOnInTheGame() bool {
	return h != nil && (h.Obstacle == NotSimulated || h.Obstacle == Unexplored || h.Obstacle == Overhaul)
}

// The ways to lose every order, besides those of a lost destination.
const (
	TransitFailed nav.Loss = "transit-failed"
	SourceMoving  nav.Loss = "source-moving"
)

// job is the progress of a fleet's first order. No save holds it.
type job struct {
	order     game.OrderID
	travelled bool
	// cruising means that it is on its way to heading, which does not move.
	cruising bool
	heading  game.Point
	Cargo
	// handling is each ship's unused ordnance transfer, in size points x seconds an hour.
	handling map[game.ShipID]game.Number
}

// Cargo is what changed hands under an order.
type Cargo struct {
	Fuel               game.Litres
	Supplies, Missiles game.Number
}

// work is what a fleet does once it has arrived. It returns the time left when the order is over.
type work func(s *simulation, m *mover, o game.Order, time Seconds) (left Seconds, over bool)

func workFor(action game.ActionID) work {
	switch action {
	case game.MoveToLocation:
		return func(_ *simulation, _ *mover, _ game.Order, time Seconds) (Seconds, bool) { return time, true }
	case game.StandardTransit:
		return (*simulation).transit
	case game.IntraSystemJump:
		return (*simulation).hop
	case game.RefuelFromColony:
		return (*simulation).refuel
	case game.RefuelAndResupply:
		return (*simulation).refuelAndResupply
	case game.Resupply:
		return (*simulation).resupply
	case game.LoadOrdnance:
		return (*simulation).loadOrdnance
	case game.TransferFuel:
		return (*simulation).deliverFuel
	case game.RefuelFromStationed:
		return (*simulation).collectFuel
	}
	if org.FindAction(action) != nil {
		return (*simulation).reorganise
	}
	return nil
}

// carryOut gives a fleet one sub-pulse, and reports whether the next could find it something to do.
func (s *simulation) carryOut(m *mover, time Seconds) bool {
	// A cycle of orders that take no time would never end, so it goes round once.
	for instant := len(m.Orders); time > 0 && instant > 0 && len(m.Orders) > 0 && !m.Dropped(); {
		o := m.Orders[0]
		if loss := nav.Lost(s.world, o, m.System); loss != "" && !m.UnderMaintenance() {
			s.dropOrders(m, loss)
			break
		}
		if obstacle := s.obstacle(m, o); obstacle != "" {
			s.holdFleet(m, obstacle)
			return false
		}
		left, over := s.pursue(m, time)
		if !over {
			break
		}
		s.finish(m, o)
		if left == time {
			instant--
		}
		time = left
	}
	return len(m.Orders) > 0 && !m.Dropped()
}

func (s *simulation) obstacle(m *mover, o game.Order) Obstacle {
	at, known := nav.Destination(s.world, o)
	switch {
	case m.UnderMaintenance():
		return Overhaul
	case !known || workFor(o.Action) == nil:
		return NotSimulated
	case at.System != m.System:
		return OtherSystem
	default:
		return ""
	}
}

// pursue spends the order's delay, then travels, then does the work.
func (s *simulation) pursue(m *mover, time Seconds) (left Seconds, over bool) {
	o := &m.Orders[0]
	if m.job.order != o.ID {
		m.job = job{order: o.ID}
	}
	if o.DelayRemaining > 0 {
		wait := min(Seconds(o.DelayRemaining), time)
		o.DelayRemaining, time = o.DelayRemaining-int(wait), time-wait
		if time == 0 {
			return 0, false
		}
	}
	if at, _ := nav.Destination(s.world, *o); !o.Arrived {
		m.job.travelled = m.job.travelled || m.Position != at.Position
		time, over = s.hopOnTheWay(m, at.Position, time)
		if !over {
			return 0, false
		}
		time, over = s.travel(m, at.Position, time)
		m.job.cruising, m.job.heading = !over && o.DestinationType != game.ToFleet, at.Position
		if !over {
			return 0, false
		}
		arrive(m, *o)
	}
	return workFor(o.Action)(s, m, *o, time)
}

func arrive(m *mover, o game.Order) {
	if o.DestinationType == game.ToBody || o.DestinationType == game.ToFixedBody {
		m.OrbitBody = game.BodyID(o.Destination)
	}
	if o.Colony != 0 {
		m.AssignedColony = o.Colony
	}
}

// finish takes a completed order off the list, unless its work has cleared the list.
func (s *simulation) finish(m *mover, o game.Order) {
	if m.Dropped() || len(m.Orders) == 0 || m.Orders[0].ID != o.ID {
		return
	}
	s.noteDone(m, o)
	if s.History {
		s.world.AddHistory(m.Fleet, o.Description)
	}
	m.Orders, m.hold = slices.Delete(m.Orders, 0, 1), nil
	switch {
	case len(m.Orders) == 0:
		s.planner.OrdersDone(m.Fleet)
	case m.CycleMoves:
		o.Arrived, o.DelayRemaining = false, o.Delay
		s.world.AppendOrder(m.Fleet, o)
	}
}

func (s *simulation) dropOrders(m *mover, why nav.Loss) {
	s.tell(m, Moment{Kind: OrdersLost, Order: m.Orders[0], Loss: why})
	m.fate.Loss = why
	m.ClearOrders()
}

func (s *simulation) holdFleet(m *mover, why Obstacle) {
	if o := m.Orders[0]; m.hold == nil || m.hold.Order.ID != o.ID || m.hold.Obstacle != why {
		m.hold = &Hold{Fleet: m.Fleet, Order: o, Obstacle: why, Since: s.now}
		s.tell(m, Moment{Kind: Holding, Order: o, Obstacle: why})
	}
}

// holding returns the fleet's hold, unless the planner has replaced that order since.
func (m *mover) holding() *Hold {
	if m.hold == nil || len(m.Orders) == 0 || m.Orders[0].ID != m.hold.Order.ID {
		return nil
	}
	return m.hold
}
