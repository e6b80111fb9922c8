package nav

import "github.com/aurorasim/aurorasim/internal/game"

// Jump shock, in seconds. The game draws it at random, from about 121 to 180, or from 11 to 30 after a
// squadron transit, and scales it by crew quality. We take the middle, so that a result repeats.
const (
	standardShock = 150
	squadronShock = 20
)

// Cross puts the fleet on the far side of a linked jump point, and records the transit. It causes no jump shock.
func Cross(w *game.World, f *game.Fleet, point *game.JumpPoint) {
	now := w.Game.Time.Float()
	f.Location = point.Far.Location
	f.LastPosition, f.IncrementStart = f.Position, f.Position
	f.LeaveOrbit()
	f.LastTransit = game.Transit{Arrival: point.Far.ID, Time: now}
	for _, s := range f.Ships {
		s.LastTransitTime = now
	}
}

// StandardTransit crosses, and leaves the ships in jump shock. An NPR's passes in half the time.
func StandardTransit(w *game.World, f *game.Fleet, point *game.JumpPoint) {
	Cross(w, f, point)
	if w.Race(f.Race).NPR {
		shock(f, standardShock/2)
	} else {
		shock(f, standardShock)
	}
}

// SquadronTransit crosses with a much shorter jump shock.
func SquadronTransit(w *game.World, f *game.Fleet, point *game.JumpPoint) {
	Cross(w, f, point)
	shock(f, squadronShock)
}

func shock(f *game.Fleet, seconds int) {
	for _, s := range f.Ships {
		s.SensorDelay, s.FireDelay = seconds, seconds
	}
}

// EndJumpShock lets the ships' shock pass, as a few minutes of play would.
func EndJumpShock(ships []*game.Ship) {
	for _, s := range ships {
		s.SensorDelay, s.FireDelay = 0, 0
	}
}
