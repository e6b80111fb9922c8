package nav

import "github.com/aurorasim/aurorasim/internal/game"

// Chase is a fleet's pursuit of another.
type Chase struct {
	Order  game.Order
	Quarry *game.Fleet
	Gap    game.Km
}

// HopelessChase returns the fleet's pursuit of a target that runs at least as fast and is not
// drawing nearer, or nil. A save shows only the last increment, so this is likely and not certain.
func HopelessChase(w *game.World, f *game.Fleet) *Chase {
	if len(f.Orders) == 0 {
		return nil
	}
	order := f.Orders[0]
	quarry := Quarry(w, order)
	if quarry == nil || Lost(w, order, f.System) != "" {
		return nil
	}
	gap := f.Position.DistanceTo(quarry.Position)
	keepsStation := gap <= order.MinDistance || gap < game.ArrivalGap
	if keepsStation || quarry.Speed < f.Speed || !runsFrom(w, quarry, f) {
		return nil
	}
	return &Chase{Order: order, Quarry: quarry, Gap: gap}
}

// runsFrom goes by the last increment. If the quarry stood still in that, it goes by where it is bound.
func runsFrom(w *game.World, quarry, pursuer *game.Fleet) bool {
	if len(quarry.Orders) == 0 || quarry.Orders[0].Arrived || quarry.UnderMaintenance() {
		return false
	}
	if quarry.IncrementStart != quarry.Position && quarry.IncrementStart != (game.Point{}) {
		earlierGap := pursuer.IncrementStart.DistanceTo(quarry.IncrementStart)
		return pursuer.Position.DistanceTo(quarry.Position) > earlierGap-game.ArrivalGap
	}
	goal, known := Destination(w, quarry.Orders[0])
	if !known || goal.Position.DistanceTo(quarry.Position) < game.ArrivalGap {
		return false
	}
	// The two point the same way when the sum of their products is not negative.
	courseX, courseY := goal.Position.X-quarry.Position.X, goal.Position.Y-quarry.Position.Y
	awayX, awayY := quarry.Position.X-pursuer.Position.X, quarry.Position.Y-pursuer.Position.Y
	return float64(courseX*awayX)+float64(courseY*awayY) >= 0
}

// Cycles reports whether the fleet's orders come round for ever. A lone order ends, whatever the setting.
func Cycles(f *game.Fleet) bool { return f.CycleMoves && len(f.Orders) > 1 }

// CyclesIdly reports whether the fleet's orders come round for ever, and are all transits and hops.
func CyclesIdly(f *game.Fleet) bool {
	for _, order := range f.Orders {
		if order.Action != game.StandardTransit && order.Action != game.IntraSystemJump {
			return false
		}
	}
	return Cycles(f)
}
