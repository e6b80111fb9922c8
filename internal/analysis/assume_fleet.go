package analysis

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// fleetFuel takes litres for the whole fleet, or a percentage. Every ship gets the same share of its tanks.
func fleetFuel(w *game.World, id int64, text string) (func(*game.World), error) {
	figure, percent := strings.CutSuffix(text, "%")
	fuel, err := readFigure(figure)
	if err != nil {
		return nil, err
	}
	whole := game.N(100)
	if !percent {
		whole = game.Number(game.Sum(w.Fleet(game.FleetID(id)).Ships, w.FuelCapacity))
	}
	if fuel.Above(whole) {
		return nil, fmt.Errorf("%s is more than the fleet's tanks hold (%s)", text, strings.Replace(text, figure, whole.String(), 1))
	}
	return func(w *game.World) {
		for _, s := range w.Fleet(game.FleetID(id)).Ships {
			s.Fuel = w.FuelCapacity(s).Mul(fuel).Div(whole)
		}
	}, nil
}

func fleetOrders(_ *game.World, id int64, text string) (func(*game.World), error) {
	if lookup.Fold(text) != "none" {
		return nil, fmt.Errorf("%q will not do: a fleet's orders can only be assumed to be none", text)
	}
	return func(w *game.World) { w.Fleet(game.FleetID(id)).ClearOrders() }, nil
}
