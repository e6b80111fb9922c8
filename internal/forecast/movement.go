package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

// mover is a fleet, with what movement remembers about it.
type mover struct {
	*game.Fleet
	fate *Fate
	// changed means that its ratings may no longer hold.
	changed bool
	// refreshed means that it has not changed since the planner rated it.
	refreshed bool
	// inherited is the planner's rating of the fleet whose place it took, until it has one of its own.
	inherited *rating.Fleet
	needs     []ai.Step
	hold      *Hold
	// burn is nil until it is needed, and again in a new increment or once the ships have changed.
	burn []engine
	// unburnt counts the sub-pulses of cruising whose fuel is still to be taken from the ships.
	unburnt int
	isNPR   bool
	job     job
}

// engine is one ship's fuel use at the fleet's speed.
type engine struct {
	ship    *game.Ship
	perHour game.Litres
	// used is the last answer, which every whole sub-pulse repeats.
	used     game.Litres
	usedOver Seconds
}

// move runs an increment's sub-pulses for the fleets that have something to
// do. Only the planner gives orders, so once they are all idle the rest is skipped.
func (s *simulation) move(length, pulse Seconds) {
	end := s.now + length
	s.pulse = pulse
	busy := slices.Clone(s.fleets)
	for _, m := range busy {
		if len(m.Orders) > 0 {
			m.IncrementStart, m.burn = m.Position, nil
		}
	}
	for s.now < end && (s.Tick || len(busy) > 0) {
		s.setClock(s.now + pulse)
		stillBusy := busy[:0]
		for _, m := range busy {
			hasWorkLeft := s.advance(m, pulse)
			if hasWorkLeft || s.Tick {
				stillBusy = append(stillBusy, m)
			}
		}
		busy = stillBusy
		s.observeHelped()
	}
	for _, m := range busy {
		s.settleFuel(m)
	}
	s.setClock(end)
	s.prune()
}

// advance gives a fleet one sub-pulse, and reports whether the next could find it something to do.
func (s *simulation) advance(m *mover, pulse Seconds) bool {
	if s.canCruise(m, pulse) {
		s.cruise(m, pulse)
		return true
	}
	s.settleFuel(m)
	return s.carryOut(m, pulse)
}

// canCruise allows the short way through a sub-pulse, for a fleet whose order has
// passed every test and whose destination is fixed and still out of reach.
func (s *simulation) canCruise(m *mover, pulse Seconds) bool {
	onCourse := m.job.cruising && m.burn != nil && len(m.Orders) > 0 && m.Orders[0].ID == m.job.order
	return onCourse && !s.Tick && !m.Dropped() && m.Speed > 0 &&
		m.Position.DistanceTo(m.job.heading) > game.Km(m.Speed)*game.Km(pulse)
}

// cruise is a whole sub-pulse of travel. An NPR's fleet moves with or without fuel,
// so what it burns is taken only when something is about to look at its tanks.
func (s *simulation) cruise(m *mover, pulse Seconds) {
	if !m.isNPR {
		s.travel(m, m.job.heading, pulse)
		return
	}
	m.setOff()
	m.closeIn(m.job.heading, game.Km(m.Speed)*game.Km(pulse)/m.Position.DistanceTo(m.job.heading))
	m.unburnt++
}

// settleFuel takes the fuel that a fleet has burnt while cruising.
func (s *simulation) settleFuel(m *mover) {
	if m.unburnt > 0 {
		s.burnFuel(m, s.pulse, m.unburnt)
		m.unburnt = 0
	}
}

func (m *mover) setOff() {
	m.LastPosition, m.hold = m.Position, nil
	m.LeaveOrbit()
}

// closeIn moves the fleet by a share of its way to a point.
func (m *mover) closeIn(to game.Point, share game.Km) {
	// The conversions forbid fused multiply-add, which would differ between processors.
	m.Position.X += game.Km(float64((to.X - m.Position.X) * share))
	m.Position.Y += game.Km(float64((to.Y - m.Position.Y) * share))
}

// travel takes the fleet toward a point, and returns the time left if it gets there.
func (s *simulation) travel(m *mover, to game.Point, time Seconds) (left Seconds, arrived bool) {
	gap := m.Position.DistanceTo(to)
	if gap < game.ArrivalGap {
		m.Position = to
		return time, true
	}
	s.setSpeed(m)
	if m.Speed <= 0 {
		s.holdFleet(m, NoSpeed)
		return 0, false
	}
	time = s.endurance(m, time)
	if time == 0 {
		s.holdFleet(m, OutOfFuel)
		return 0, false
	}
	m.setOff()
	reach := game.Km(m.Speed) * game.Km(time)
	if gap <= reach {
		taken := Seconds(gap / game.Km(m.Speed))
		m.Position = to
		s.burnFuel(m, taken, 1)
		return time - taken, true
	}
	m.closeIn(to, reach/gap)
	s.burnFuel(m, time, 1)
	return 0, false
}

// setSpeed resets the speed where the fleet asks for that, and works out the fuel use.
func (s *simulation) setSpeed(m *mover) {
	if m.burn != nil && !s.Tick {
		return
	}
	w := s.world
	if m.UseMaximumSpeed {
		m.Speed = w.MaxSpeed(m.Ships)
	}
	m.burn = make([]engine, 0, len(m.Ships))
	if m.ShippingLine != 0 || w.Race(m.Race).Faction == game.StarSwarm {
		return
	}
	for _, ship := range m.Ships {
		atFullSpeed := w.Capacity(ship, game.Engine).Mul(ship.Class.FuelEfficiency)
		perHour := atFullSpeed.Times(int(m.Speed)).Div(game.N(w.EffectiveSpeed(ship)))
		if ship.Untractored() && perHour.Positive() {
			m.burn = append(m.burn, engine{ship: ship, perHour: game.Litres(perHour)})
		}
	}
}

func (e *engine) over(time Seconds) game.Litres {
	if time != e.usedOver {
		e.used, e.usedOver = hourly(e.perHour, time), time
	}
	return e.used
}

// endurance cuts the time short where a player's first ship runs dry. An NPR's keeps moving.
func (s *simulation) endurance(m *mover, time Seconds) Seconds {
	if m.isNPR {
		return time
	}
	for i := range m.burn {
		if e := &m.burn[i]; e.ship.Fuel.Below(e.over(time)) {
			time = timeFor(e.ship.Fuel.Max(game.Litres{}), e.perHour)
		}
	}
	return time
}

// burnFuel takes the fuel for so many stretches of one length. The use is rounded for each stretch.
func (s *simulation) burnFuel(m *mover, time Seconds, stretches int) {
	dry := false
	for i := range m.burn {
		ship := m.burn[i].ship
		if !ship.Fuel.Positive() {
			continue
		}
		used := m.burn[i].over(time).Times(stretches).Min(ship.Fuel)
		ship.Fuel, s.Burnt, m.changed = ship.Fuel.Sub(used), s.Burnt.Add(used), true
		dry = dry || ship.Fuel.IsZero()
	}
	if dry {
		m.burn = nil // a player's dry ship has lost its speed
	}
}

// hourly is what a rate for an hour comes to over a time.
func hourly[U game.Unit](rate game.Amount[U], time Seconds) game.Amount[U] {
	return rate.Mul(game.N(time)).Div(game.N(game.Hour))
}

// timeFor is how long an amount takes at a rate for an hour, rounded up.
func timeFor[U game.Unit](amount, rate game.Amount[U]) Seconds {
	return Seconds(amount.Times(game.Hour).Div(game.Number(rate)).Ceil().Int())
}
