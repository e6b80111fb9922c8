package game

import (
	"math"
	"time"
)

// Speed is in km/s.
type Speed int

// Km is a distance. The game holds coordinates and distances as floats.
type Km float64

// ArrivalGap is the least distance that a fleet travels. Anything nearer counts as reached.
const ArrivalGap Km = 1

// Point is a place within a system.
type Point struct{ X, Y Km }

// DistanceTo is the straight line.
func (p Point) DistanceTo(q Point) Km {
	dx, dy := float64(p.X-q.X), float64(p.Y-q.Y)
	// The conversions forbid fused multiply-add, which would differ between processors.
	return Km(math.Sqrt(float64(dx*dx) + float64(dy*dy)))
}

// Location is a place in the galaxy.
type Location struct {
	System   SystemID
	Position Point
}

// Lengths of game time, in seconds. A year has no leap day.
const (
	Hour = 3600
	Day  = 86_400
	Year = 31_536_000
)

// TonsPerHS converts sizes for display.
const TonsPerHS = 50

// Date turns a time on the game's clock into a calendar date.
func (g GameRow) Date(at Seconds) time.Time {
	start := time.Date(g.StartYear, time.January, 1, 0, 0, 0, 0, time.UTC)
	return time.Unix(start.Unix()+int64(at.Int()), 0).UTC()
}

// CycleDue reports whether a construction cycle runs once the clock shows at.
func (g GameRow) CycleDue(at Seconds) bool {
	return at.Sub(g.LastGrowthTime).Above(g.MinConstructionPeriod)
}
