package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

const (
	// suppliesPerShuttle is what one shuttle moves in an hour, before the race's modifier.
	suppliesPerShuttle = 10
	// landerSize is the largest class, in HS, that needs no shuttle.
	landerSize = 10
)

// refuelAndResupply ends when both transfers have.
func (s *simulation) refuelAndResupply(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	fuelLeft, fuelled := s.refuel(m, o, time)
	supplyLeft, supplied := s.resupply(m, o, time)
	if !fuelled || !supplied {
		return 0, false
	}
	if m.isNPR {
		s.refillDecoys(m)
	}
	return min(fuelLeft, supplyLeft), true
}

func (s *simulation) resupply(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	t, c := s.begin(m, time), s.world.Colony(o.Colony)
	wanted := func(ship *game.Ship) game.Number { return s.world.SupplyCapacity(ship).Sub(ship.Supplies) }
	if c == nil || !c.Supplies.Positive() ||
		!slices.ContainsFunc(m.Ships, func(ship *game.Ship) bool { return wanted(ship).Positive() }) {
		return time, true
	}
	full, helped := true, s.helpsToLoad(c)
	for _, ship := range m.Ships {
		rate := s.supplyRate(ship, helped)
		passed := flow(t, wanted(ship).Min(c.Supplies), rate)
		c.Supplies, ship.Supplies = c.Supplies.Sub(passed), ship.Supplies.Add(passed)
		m.job.Supplies = m.job.Supplies.Add(passed)
		full = full && (!rate.Positive() || !wanted(ship).Positive())
	}
	return t.left(), full || c.Supplies.IsZero()
}

func (s *simulation) supplyRate(ship *game.Ship, helped bool) game.Number {
	shuttles := s.world.Capacity(ship, game.ShuttleBay)
	if !ship.Class.Size.Above(game.HS(game.N(landerSize))) {
		shuttles = game.N(1)
	}
	if helped {
		shuttles = shuttles.Add(game.N(1))
	}
	return shuttles.Times(suppliesPerShuttle).Mul(s.world.Race(ship.Race).ShuttleLoadModifier)
}

// helpsToLoad wants shuttles or a maintenance facility at the colony, or a maintenance module above it.
func (s *simulation) helpsToLoad(c *game.Colony) bool {
	hasModule := func(ship *game.Ship) bool { return ship.Has(game.MaintenanceModule) }
	return c.CargoShuttles.AtLeast(game.N(1)) || c.Maintenance.AtLeast(game.N(1)) ||
		slices.ContainsFunc(s.world.FleetsOf(c.Race), func(f *game.Fleet) bool {
			return f.Location == c.Location() && slices.ContainsFunc(f.Ships, hasModule)
		})
}

// refillDecoys costs an NPR nothing.
func (s *simulation) refillDecoys(m *mover) {
	for _, ship := range m.Ships {
		for _, wanted := range ship.Loadout() {
			lacking := wanted.Amount.Sub(game.CountOf(ship.Ordnance, wanted.Missile))
			if wanted.Missile.Decoy && lacking.Positive() {
				ship.Ordnance = addRounds(ship.Ordnance, wanted.Missile, lacking)
				s.help(m)
			}
		}
	}
}
