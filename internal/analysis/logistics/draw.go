package logistics

import "github.com/aurorasim/aurorasim/internal/game"

// A draw is what one fleet takes from a colony of the stage, from its beginning until now.
type draw struct {
	stage  *stage
	fleet  *game.Fleet
	colony *game.Colony
	before map[Need][]game.Number
}

func (s *stage) beginDraw(f *game.Fleet, c *game.Colony) draw {
	d := draw{stage: s, fleet: f, colony: c, before: map[Need][]game.Number{}}
	for _, need := range AllNeeds {
		d.before[need] = s.stockOf(c, need)
	}
	return d
}

// stockOf lists what a colony holds for a need, with one figure for each of its saved missile types.
func (s *stage) stockOf(c *game.Colony, need Need) []game.Number {
	var stock []game.Number
	switch need {
	case Fuel:
		stock = append(stock, game.Number(c.Fuel))
	case Supplies:
		stock = append(stock, c.Supplies)
	case Missiles:
		for _, rounds := range s.saved.Colony(c.ID).Ordnance {
			stock = append(stock, game.CountOf(c.Ordnance, rounds.Missile))
		}
	}
	return stock
}

func (d draw) tookAny(need Need) bool {
	for i, now := range d.stage.stockOf(d.colony, need) {
		if now.Below(d.before[need][i]) {
			return true
		}
	}
	return false
}

// deprivesOthers is true when the fleet has emptied a stock that others draw on
// too, and would take more. If it arrived before them, it would take their share.
func (d draw) deprivesOthers(need Need) bool {
	s := d.stage
	store := conditionOf(s.world, d.fleet.Ships).storeFor(need)
	if store.Aboard.AtLeast(store.Full) {
		return false
	}
	saved := s.stockOf(s.saved.Colony(d.colony.ID), need)
	for i, now := range s.stockOf(d.colony, need) {
		before := d.before[need][i]
		isEmptied, isShared := now.Below(before) && now.Below(game.N(1)), before.Below(saved[i])
		if isEmptied && isShared {
			return true
		}
	}
	return false
}
