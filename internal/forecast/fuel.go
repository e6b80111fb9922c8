package forecast

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// transfer is one sub-pulse of transfers that run side by side.
type transfer struct {
	time Seconds
	// longest is the time that the slowest of them took.
	longest Seconds
}

// flow returns how much of what is wanted passes at a rate for an hour.
func flow[U game.Unit](t *transfer, wanted, rate game.Amount[U]) game.Amount[U] {
	passed := hourly(rate, t.time).Min(wanted).Max(game.Amount[U]{})
	t.longest = max(t.longest, timeFor(passed, rate))
	return passed
}

func (t *transfer) left() Seconds { return max(t.time-t.longest, 0) }

// begin marks a transfer order as under way, so that a save resumes it.
func (s *simulation) begin(m *mover, time Seconds) *transfer {
	if m.job.travelled {
		s.tell(m, Moment{Kind: Arrival, Order: m.Orders[0]})
	}
	m.Orders[0].Arrived, m.job.travelled = true, false
	return &transfer{time: time}
}

func (s *simulation) room(ship *game.Ship) game.Litres {
	return s.world.FuelCapacity(ship).Sub(ship.Fuel)
}

// CanRefuel reports whether an order to refuel at the colony would yield anything.
func CanRefuel(c *game.Colony) bool { return c.Refuelling.Positive() && c.Fuel.Positive() }

// refuel fills every ship at once. Scarce stock goes in ship list order.
func (s *simulation) refuel(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	t, c := s.begin(m, time), s.world.Colony(o.Colony)
	if c == nil || !CanRefuel(c) {
		return time, true
	}
	full := true
	for _, ship := range m.Ships {
		wanted := s.room(ship)
		if o.MaxItems.Positive() {
			wanted = wanted.Min(game.Litres(o.MaxItems).Sub(ship.Fuel))
		}
		passed := flow(t, wanted.Min(c.Fuel), s.world.Race(m.Race).RefuellingRate)
		s.pump(m, &c.Fuel, &ship.Fuel, passed)
		full = full && !wanted.Above(passed)
	}
	if c.Fuel.IsZero() {
		s.ranDry(c, nil)
	}
	return t.left(), full || c.Fuel.IsZero()
}

func (s *simulation) pump(m *mover, from, to *game.Litres, amount game.Litres) {
	if amount.Positive() {
		*from, *to, m.job.Fuel = from.Sub(amount), to.Add(amount), m.job.Fuel.Add(amount)
		s.help(m)
	}
}

// donors are the tankers that can hand fuel over.
func donors(f *game.Fleet) []*game.Ship {
	var tankers []*game.Ship
	for _, ship := range f.Ships {
		if ship.Class.FuelTanker && ship.Has(game.RefuellingSystem) {
			tankers = append(tankers, ship)
		}
	}
	return tankers
}

func spare(tanker *game.Ship) game.Litres {
	return tanker.Fuel.Sub(tanker.Class.MinimumFuel.Max(game.Litres{}))
}

// deliverFuel empties every tanker at once, down to its class minimum.
func (s *simulation) deliverFuel(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	t, c := s.begin(m, time), s.world.Colony(o.Colony)
	if c == nil || !c.Refuelling.Positive() {
		return time, true
	}
	over := true
	for _, tanker := range donors(m.Fleet) {
		s.pump(m, &tanker.Fuel, &c.Fuel, flow(t, spare(tanker), tanker.Class.RefuellingRate))
		over = over && !spare(tanker).Positive()
	}
	return t.left(), over
}

// A donor with a rate below fullRefuellingRate serves only ships of up to smallCraft HS.
const (
	fullRefuellingRate = 20_000
	smallCraft         = 20
)

// collectFuel draws on a stationary fleet. Each donor serves one receiver at a time.
func (s *simulation) collectFuel(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	source := s.movers.Get(o.TargetFleet())
	if source == nil || len(source.Orders) > 0 {
		s.dropOrders(m, SourceMoving)
		return 0, false
	}
	s.settleFuel(source)
	t := s.begin(m, time)
	givers := s.fullestFirst(donors(source.Fleet))
	for _, donor := range givers {
		receivers := s.receivers(m, donor)
		passed := flow(t, game.Sum(receivers, s.room).Min(spare(donor)), donor.Class.RefuellingRate)
		for _, ship := range receivers {
			share := passed.Min(s.room(ship))
			s.pump(m, &donor.Fuel, &ship.Fuel, share)
			passed = passed.Sub(share)
		}
	}
	source.changed = true
	return t.left(), !slices.ContainsFunc(givers, func(donor *game.Ship) bool {
		return spare(donor).Positive() && len(s.receivers(m, donor)) > 0
	})
}

func (s *simulation) fullestFirst(ships []*game.Ship) []*game.Ship {
	slices.SortStableFunc(ships, func(a, b *game.Ship) int {
		// Cross-multiplied, so that the two fractions compare exactly.
		return b.Fuel.Mul(game.Number(s.world.FuelCapacity(a))).Cmp(a.Fuel.Mul(game.Number(s.world.FuelCapacity(b))))
	})
	return ships
}

// receivers lists the ships with room that a donor can serve, in their turn.
func (s *simulation) receivers(m *mover, donor *game.Ship) []*game.Ship {
	anySize := donor.Class.RefuellingRate.AtLeast(game.Litres(game.N(fullRefuellingRate)))
	var ships []*game.Ship
	for _, ship := range m.Ships {
		isSmall := !ship.Class.Size.Above(game.HS(game.N(smallCraft)))
		if s.room(ship).Positive() && (anySize || isSmall) {
			ships = append(ships, ship)
		}
	}
	slices.SortStableFunc(ships, func(a, b *game.Ship) int {
		return cmp.Or(
			cmp.Compare(a.RefuelPriority, b.RefuelPriority),
			cmp.Compare(a.Class.RefuelPriority, b.Class.RefuelPriority),
			s.world.FuelCapacity(a).Cmp(s.world.FuelCapacity(b)),
		)
	})
	return ships
}
