package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// loadOrdnance loads every ship at once, in whole missiles. It ends when nothing more can be loaded.
func (s *simulation) loadOrdnance(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	t, c := s.begin(m, time), s.world.Colony(o.Colony)
	if c == nil || !c.OrdnanceTransfer.Positive() {
		return time, true
	}
	if m.job.handling == nil {
		m.job.handling = map[game.ShipID]game.Number{}
	}
	for _, ship := range m.Ships {
		s.loadShip(t, m, ship, c)
	}
	return t.left(), !CanReload(s.world, c, m.Ships)
}

// CanReload reports whether an order to load ordnance at the colony would give the ships anything.
func CanReload(w *game.World, c *game.Colony, ships []*game.Ship) bool {
	wouldLoad := func(ship *game.Ship) bool { return nextLoad(w, ship, c).Missile != nil }
	return c.OrdnanceTransfer.Positive() && slices.ContainsFunc(ships, wouldLoad)
}

func (s *simulation) loadShip(t *transfer, m *mover, ship *game.Ship, c *game.Colony) {
	rate := s.world.Race(m.Race).OrdnanceTransferRate
	earned := rate.Mul(game.N(t.time))
	points := m.job.handling[ship.ID].Add(earned)
	for next := nextLoad(s.world, ship, c); next.Missile != nil; next = nextLoad(s.world, ship, c) {
		rounds := fitting(next.Amount, points, next.Missile.Size.Times(game.Hour))
		if !rounds.Positive() {
			m.job.handling[ship.ID] = points
			return
		}
		points = points.Sub(next.Missile.Size.Times(game.Hour).Mul(rounds))
		ship.Ordnance = addRounds(ship.Ordnance, next.Missile, rounds)
		c.Ordnance = addRounds(c.Ordnance, next.Missile, rounds.Times(-1))
		m.job.Missiles = m.job.Missiles.Add(rounds)
		s.help(m)
		if game.CountOf(c.Ordnance, next.Missile).IsZero() {
			s.ranDry(c, next.Missile)
		}
	}
	t.longest = max(t.longest, Seconds(earned.Sub(points).Div(rate).Ceil().Int()))
}

// nextLoad is the largest missile of the loadout that is lacking, stocked and has room, and how many.
func nextLoad(w *game.World, ship *game.Ship, c *game.Colony) (next game.Rounds) {
	space := w.MagazineCapacity(ship).
		Add(w.Capacity(ship, game.DecoyLauncher)).
		Sub(game.Sum(ship.Ordnance, game.Rounds.Size))
	for _, wanted := range ship.Loadout() {
		missile := wanted.Missile
		lacking := wanted.Amount.Sub(game.CountOf(ship.Ordnance, missile))
		rounds := fitting(lacking.Min(game.CountOf(c.Ordnance, missile)).Trunc(), space, missile.Size)
		if rounds.Positive() && (next.Missile == nil || missile.Size.Above(next.Missile.Size)) {
			next = game.Rounds{Missile: missile, Amount: rounds}
		}
	}
	return next
}

// fitting is how many of the rounds a budget pays for.
func fitting(rounds, budget, each game.Number) game.Number {
	if !each.Positive() {
		return rounds
	}
	return rounds.Min(budget.Div(each).Trunc())
}

// addRounds changes a stock. A row that is used up is deleted.
func addRounds(held []game.Rounds, missile *game.Missile, rounds game.Number) []game.Rounds {
	at := slices.IndexFunc(held, func(r game.Rounds) bool { return r.Missile == missile })
	if at < 0 {
		return append(held, game.Rounds{Missile: missile, Amount: rounds})
	}
	held[at].Amount = held[at].Amount.Add(rounds)
	if held[at].Amount.IsZero() {
		return slices.Delete(held, at, at+1)
	}
	return held
}
