package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Reach is how far a fleet can go.
type Reach struct {
	// Range is that of Limiting, the undocked, untowed ship that runs dry first.
	// With no such ship, nothing in the fleet burns fuel.
	Range    game.Km
	Limiting *game.Ship
	// Adrift is an undocked, untowed ship with no working engine. It holds the fleet to 1 km/s.
	Adrift *game.Ship
}

func (s *stage) reachOf(f *game.Fleet) Reach {
	var reach Reach
	distance, limiting := s.rehearsal.Range(f)
	if limiting != nil {
		reach.Range, reach.Limiting = distance, s.saved.Ship(limiting.ID)
	}
	if adrift := shipAdrift(f); adrift != nil {
		reach.Adrift = s.saved.Ship(adrift.ID)
	}
	return reach
}

func shipAdrift(f *game.Fleet) *game.Ship {
	for _, ship := range f.Ships {
		if ship.Untractored() && !ship.Has(game.Engine) {
			return ship
		}
	}
	return nil
}

// OutOfFuel reports whether a ship that has engines has nothing to run them on.
func (r Reach) OutOfFuel() bool { return r.Limiting != nil && r.Range == 0 }

func (r Reach) covers(distance game.Km) bool {
	switch {
	case distance < game.ArrivalGap:
		return true
	case r.Adrift != nil:
		return false
	default:
		return r.Limiting == nil || distance <= r.Range
	}
}

// isStation reports whether the ship was built without engines.
func isStation(ship *game.Ship) bool {
	return !slices.ContainsFunc(ship.Class.Parts, func(p game.Part) bool { return p.Type == game.Engine })
}
