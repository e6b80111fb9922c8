package forecast

import "github.com/aurorasim/aurorasim/internal/game"

const (
	litresPerTon = 2000
	// lastAccessibility is where a deposit's accessibility ends up, in hundredths.
	lastAccessibility = 10
)

// soriumGiants finds the gas giants with Sorium by their place, since bodies do not move.
func soriumGiants(w *game.World) map[game.Location]game.BodyID {
	giants := map[game.Location]game.BodyID{}
	for _, deposit := range w.Saved().Deposits {
		if body := w.Body(deposit.Body); body != nil && (body.Type == game.GasGiant || body.Type == game.SuperJovian) {
			giants[body.Location] = body.ID
		}
	}
	return giants
}

// harvest is one construction cycle's work for every harvester at a gas giant.
func (s *simulation) harvest(cycle game.Seconds) {
	for _, m := range s.fleets {
		deposit := s.world.Deposit(s.giants[m.Location])
		if deposit == nil {
			continue
		}
		for _, ship := range m.Ships {
			yearly := s.world.CapacityWithBonuses(ship, game.SoriumHarvester).Mul(deposit.Accessibility)
			litres := game.Litres(overCycle(yearly, cycle).Min(deposit.Amount.Times(litresPerTon))).Min(s.room(ship))
			if litres.Positive() {
				ship.Fuel, s.Harvested = ship.Fuel.Add(litres), s.Harvested.Add(litres)
				m.changed = true
				mine(deposit, game.Number(litres).Div(game.N(litresPerTon)))
			}
		}
	}
}

func overCycle(yearly game.Number, cycle game.Seconds) game.Number {
	return yearly.Mul(game.Number(cycle)).Div(game.N(game.Year))
}

// mine takes tons from a deposit, which gets harder to reach once half is gone.
func mine(d *game.Deposit, tons game.Number) {
	d.Amount = d.Amount.Sub(tons)
	if d.Amount.Below(d.HalfOriginalAmount) {
		floor := game.Percent(lastAccessibility)
		d.Accessibility = d.OriginalAccessibility.Sub(floor).Mul(d.Amount).Div(d.HalfOriginalAmount).Add(floor).Round(2)
	}
}
