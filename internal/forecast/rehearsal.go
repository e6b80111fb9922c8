package forecast

import (
	"math"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Rehearsal carries out one order of one fleet at a time, by the rules of a
// forecast, while everything else stands still and no planner runs. It crosses
// a whole leg in one step, so a long voyage costs no more than a short one.
type Rehearsal struct{ simulation *simulation }

// NewRehearsal changes the world that it is given.
func NewRehearsal(w *game.World) *Rehearsal {
	return &Rehearsal{simulation: start(w, Options{Duration: DefaultStep, Step: DefaultStep})}
}

// Rehearsed is how an order went. It was finished unless there is an Obstacle or a Loss.
type Rehearsed struct {
	Took     Seconds
	Cargo    Cargo
	Obstacle Obstacle
	Loss     nav.Loss
}

// Finished reports whether the fleet can go on to its next order.
func (r Rehearsed) Finished() bool { return r.Obstacle == "" && r.Loss == "" }

// CarryOut has a fleet follow one order to its end. The fleet's own list of orders stays as it is.
func (r *Rehearsal) CarryOut(f *game.Fleet, o game.Order) Rehearsed {
	s, m := r.simulation, r.freshMover(f)
	if loss := nav.Lost(s.world, o, f.System); loss != "" {
		return Rehearsed{Loss: loss}
	}
	if obstacle := s.obstacle(m, o); obstacle != "" {
		return Rehearsed{Obstacle: obstacle}
	}
	queued := f.Orders
	defer func() { f.Orders = queued }()
	f.Orders = []game.Order{o}

	var took, transferring Seconds
	// A transfer at a rate of nothing would never end.
	for transferring < game.Year {
		time := r.nextStep(m)
		left, over := s.pursue(m, time)
		switch {
		case m.holding() != nil:
			return Rehearsed{Took: took, Obstacle: m.holding().Obstacle}
		case len(f.Orders) == 0:
			return Rehearsed{Took: took, Loss: m.fate.Loss}
		case over:
			return Rehearsed{Took: took + time - left, Cargo: m.job.Cargo}
		}
		took += time
		if f.Orders[0].Arrived {
			transferring += min(time, subPulse(DefaultStep))
		}
	}
	return Rehearsed{Took: took, Cargo: m.job.Cargo, Obstacle: NotSimulated}
}

// freshMover forgets all that the last order left behind, since the caller may have changed the fleet.
func (r *Rehearsal) freshMover(f *game.Fleet) *mover {
	m := r.simulation.movers.Get(f.ID)
	m.hold, m.burn, m.job = nil, nil, job{}
	return m
}

// nextStep is the time until the order's delay is over, the fleet arrives or a
// ship runs dry. A transfer goes by sub-pulses, which share out a scarce stock.
func (r *Rehearsal) nextStep(m *mover) Seconds {
	s, o := r.simulation, m.Orders[0]
	if o.DelayRemaining > 0 {
		return Seconds(o.DelayRemaining)
	}
	destination, _ := nav.Destination(s.world, o)
	gap := m.Position.DistanceTo(destination.Position)
	if o.Arrived || gap < game.ArrivalGap {
		return subPulse(DefaultStep)
	}
	if m.Hops == game.DynamicHops {
		if leg := nav.Travel(s.world, m.System, m.Position, destination.Position); leg.Entry != nil {
			gap = m.Position.DistanceTo(leg.Entry.Position)
		}
	}
	s.setSpeed(m)
	arrival := math.Ceil(float64(gap) / float64(max(m.Speed, 1)))
	return max(s.endurance(m, Seconds(min(arrival, longestStep))), 1)
}

// longestStep keeps a voyage to an absurd position within the range of Seconds.
const longestStep = 1e15

// HeldFrom is when a forecast tells of a fleet that runs dry at some moment:
// at the end of the first sub-pulse in which it cannot move.
func HeldFrom(dry Seconds) Seconds {
	pulse := subPulse(DefaultStep)
	return ((dry+pulse-1)/pulse + 1) * pulse
}

// Range is how far the fleet goes until its first ship runs dry, and that
// ship. The ship is nil when none of them burns fuel.
func (r *Rehearsal) Range(f *game.Fleet) (distance game.Km, limiting *game.Ship) {
	m, speed := r.freshMover(f), f.Speed
	defer func() { f.Speed = speed }()
	// Fuel use rises in step with speed, so a fleet that stands still has a range too.
	f.Speed = max(f.Speed, 1)
	r.simulation.setSpeed(m)

	var shortest game.Number
	for _, e := range m.burn {
		fuel := game.Number(e.ship.Fuel.Max(game.Litres{}))
		own := fuel.Times(game.Hour).Times(int(f.Speed)).Div(game.Number(e.perHour))
		if limiting == nil || own.Below(shortest) {
			shortest, limiting = own, e.ship
		}
	}
	return game.Km(shortest.Float()), limiting
}

// CanResupply reports whether supplies would pass from the colony to the ship.
func (r *Rehearsal) CanResupply(c *game.Colony, ship *game.Ship) bool {
	s := r.simulation
	return s.supplyRate(ship, false).Positive() || s.supplyRate(ship, s.helpsToLoad(c)).Positive()
}
