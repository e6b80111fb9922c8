package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
)

// mostRounds bounds the rounds of a cycle that are really followed. A cycle settles within a few.
const mostRounds = 12

// longestCycle is how far ahead a cycle counts as running a fleet dry.
const longestCycle = forecast.MaxYears * game.Year

// Drain is the stock at an order's target, and how long it would serve a cycle.
type Drain struct {
	Order game.Order
	Lasts forecast.Seconds
}

// shortStock is how long a stock must serve a cycle for its restocking to go without saying.
const shortStock = game.Year

// followCycle goes round until the fleet halts, or ends a round with no less
// fuel than it began. Colonies produce, so each round finds its targets restocked.
func (v *voyager) followCycle(targets snapshot) {
	firstRound := len(v.voyage.Legs)
	defer func() { v.voyage.Legs = v.voyage.Legs[:firstRound] }()
	orders := slices.Clone(v.fleet.Orders)
	for i := range orders {
		orders[i].Arrived, orders[i].DelayRemaining = false, orders[i].Delay
	}

	for round := range mostRounds {
		targets.restore()
		fuelBefore, began := fuelAboard(v.fleet), v.voyage.Took
		stocksBefore := v.stocksAt(orders)
		if finished := v.followAll(orders); !finished {
			return
		}
		// The saved orders start anywhere in the cycle, so the round after them can still differ from the rest.
		if round == 0 {
			continue
		}
		if losesFuel := v.skipRounds(fuelBefore, v.voyage.Took-began); !losesFuel {
			v.voyage.Drain = firstDrain(orders, stocksBefore, v.stocksAt(orders), v.voyage.Took-began)
			return
		}
	}
}

// stocksAt is the fuel at each order's colony or fleet.
func (v *voyager) stocksAt(orders []game.Order) []game.Litres {
	stocks := make([]game.Litres, len(orders))
	for i, o := range orders {
		if c := v.stage.world.Colony(o.Colony); c != nil {
			stocks[i] = c.Fuel
		} else if target := v.stage.world.Fleet(o.TargetFleet()); target != nil {
			for _, ship := range target.Ships {
				stocks[i] = stocks[i].Add(ship.Fuel)
			}
		}
	}
	return stocks
}

// firstDrain goes by what one round took from each stock. It is nil when they all last long.
func firstDrain(orders []game.Order, before, after []game.Litres, roundTime forecast.Seconds) *Drain {
	var first *Drain
	for i, o := range orders {
		taken := before[i].Sub(after[i])
		if !taken.Positive() {
			continue
		}
		lasts := float64(roundTime) * before[i].Float() / taken.Float()
		if lasts < shortStock && (first == nil || forecast.Seconds(lasts) < first.Lasts) {
			first = &Drain{Order: o, Lasts: forecast.Seconds(lasts)}
		}
	}
	return first
}

func fuelAboard(f *game.Fleet) []game.Litres {
	fuel := make([]game.Litres, len(f.Ships))
	for i, ship := range f.Ships {
		fuel[i] = ship.Fuel
	}
	return fuel
}

// skipRounds repeats the last round's losses by arithmetic, up to the round before the first ship's last.
func (v *voyager) skipRounds(fuelBefore []game.Litres, roundTime forecast.Seconds) (losesFuel bool) {
	losses := make([]game.Litres, len(fuelBefore))
	rounds := 0
	for i, ship := range v.fleet.Ships {
		losses[i] = fuelBefore[i].Sub(ship.Fuel)
		if !losses[i].Positive() || !ship.Untractored() {
			continue
		}
		lasts := ship.Fuel.Div(game.Number(losses[i])).Int()
		if !losesFuel || lasts < rounds {
			rounds, losesFuel = lasts, true
		}
	}
	if !losesFuel || forecast.Seconds(rounds) > (longestCycle-v.voyage.Took)/max(roundTime, 1) {
		return false
	}
	skipped := max(rounds-1, 0)
	for i, ship := range v.fleet.Ships {
		ship.Fuel = ship.Fuel.Sub(losses[i].Max(game.Litres{}).Times(skipped)).Max(game.Litres{})
	}
	v.voyage.Took += roundTime * forecast.Seconds(skipped)
	return true
}
