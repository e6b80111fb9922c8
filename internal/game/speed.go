package game

const (
	speedLimit Speed = 270_000
	// A towed yard weighs 1 HS for each yardTonsPerHS tons of capacity of each slipway.
	yardTonsPerHS = 25
)

// EffectiveSpeed is the ship's own top speed as it is now. An NPR ship keeps
// its speed without fuel.
func (w *World) EffectiveSpeed(s *Ship) Speed {
	if s.Tug != 0 || s.Maintenance == InOverhaul || (s.Fuel.IsZero() && !w.Race(s.Race).NPR) {
		return 1
	}
	thrust := w.Capacity(s, Engine).Mul(s.OverhaulFactor).Times(1000)
	return min(max(Speed(thrust.Div(Number(w.mass(s))).Int()), 1), speedLimit)
}

func (w *World) mass(s *Ship) HS {
	if towed := w.Ship(s.TowedShip); towed != nil {
		return s.Class.Size.Add(towed.Class.Size)
	}
	if yard := w.Shipyard(s.TowedYard); yard != nil {
		return s.Class.Size.Add(HS(yard.Tons.Mul(yard.Slipways).Div(N(yardTonsPerHS))))
	}
	return s.Class.Size
}

// MaxSpeed is the lowest effective speed among the untractored independent
// ships, or 1 when there are none.
func (w *World) MaxSpeed(ships []*Ship) Speed {
	slowest, found := speedLimit, false
	for _, s := range ships {
		if s.Untractored() {
			slowest, found = min(slowest, w.EffectiveSpeed(s)), true
		}
	}
	if !found {
		return 1
	}
	return slowest
}
