package nav

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// QueueRoute replaces the fleet's orders with one transit for each jump.
func QueueRoute(w *game.World, f *game.Fleet, route Route) {
	f.ClearOrders()
	for _, point := range route {
		queueTransit(w, f, point)
	}
}

func queueTransit(w *game.World, f *game.Fleet, point *game.JumpPoint) {
	queue(w, f, point.Location, w.Race(f.Race).JumpPointName(point), game.Order{
		Action: game.StandardTransit, DestinationType: game.ToJumpPoint, Destination: int64(point.ID),
		NewSystem: point.Far.System, NewJumpPoint: point.Far.ID,
	})
}

// crossing is all that decides the orders which take a fleet across a system, between two jumps.
type crossing struct {
	arrival, departure game.JumpPointID
	hops               game.HopMode
}

// QueueRoute gives the same orders as the function of that name, but works each crossing out only once.
// A fleet that is cut off gets its whole route anew in every run, and that can be a thousand jumps.
func (c *Chart) QueueRoute(f *game.Fleet, route Route) {
	room := f.Orders[:0]
	f.ClearOrders()
	if len(route) == 0 {
		return
	}
	f.Orders = room
	if cap(room) < len(route) {
		const jumpsPerHop = 12 // only a guess, to spare the list from growing
		f.Orders = make([]game.Order, 0, len(route)+len(route)/jumpsPerHop+1)
	}
	queueTransit(c.world, f, route[0])
	for i, point := range route[1:] {
		way := crossing{arrival: route[i].Far.ID, departure: point.ID, hops: f.Hops}
		orders, known := c.crossings[way]
		if !known {
			queued := len(f.Orders)
			queueTransit(c.world, f, point)
			c.crossings[way] = slices.Clone(f.Orders[queued:])
		}
		for _, order := range orders {
			c.world.AppendOrder(f, order)
		}
	}
}
