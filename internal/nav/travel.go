// Package nav finds the way: travel distance within a system, the graph of
// known systems, the route search, and the orders that follow a route.
package nav

import "github.com/aurorasim/aurorasim/internal/game"

// Leg is the shortest way between two points of a system.
type Leg struct {
	Distance game.Km
	// Entry and Exit are the Lagrange hop, or nil for a straight line.
	Entry, Exit *game.LagrangePoint
}

// Travel takes one free hop between Lagrange points when that is strictly shorter.
func Travel(w *game.World, system game.SystemID, from, to game.Point) Leg {
	best := Leg{Distance: from.DistanceTo(to)}
	points := w.LagrangePointsIn(system)
	for _, entry := range points {
		in := from.DistanceTo(entry.Position)
		for _, exit := range points {
			if distance := in + exit.Position.DistanceTo(to); exit != entry && distance < best.Distance {
				best = Leg{Distance: distance, Entry: entry, Exit: exit}
			}
		}
	}
	return best
}

// FleetTravel is the way that the fleet itself would go: with no hop if it leaves them to the player.
func FleetTravel(w *game.World, f *game.Fleet, system game.SystemID, from, to game.Point) Leg {
	if f.Hops == game.ManualHops {
		return Leg{Distance: from.DistanceTo(to)}
	}
	return Travel(w, system, from, to)
}
