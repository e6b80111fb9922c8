package nav

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// QueueAtColony appends an order that is carried out at a colony.
func QueueAtColony(w *game.World, f *game.Fleet, action game.ActionID, c *game.Colony) {
	kind := game.ToBody
	if c.Body.Fixed {
		kind = game.ToFixedBody
	}
	order := game.Order{Action: action, DestinationType: kind, Destination: int64(c.BodyID), Colony: c.ID}
	queue(w, f, c.Location(), c.Name, order)
}

// QueueAtFleet appends an order that is aimed at another fleet.
func QueueAtFleet(w *game.World, f *game.Fleet, action game.ActionID, target *game.Fleet) {
	label := "FLT: "
	if target.ShippingLine != 0 {
		label = "CIV: "
	}
	order := game.Order{Action: action, DestinationType: game.ToFleet, Destination: int64(target.ID)}
	queue(w, f, target.Location, label+target.Name, order)
}

// queue appends an order, after a Lagrange hop when that shortens the way to it.
func queue(w *game.World, f *game.Fleet, at game.Location, target string, order game.Order) {
	if from, known := EndOfOrders(w, f); known && from.System == at.System && f.Hops == game.PlottedHops {
		if leg := Travel(w, at.System, from.Position, at.Position); leg.Entry != nil {
			queueHop(w, f, leg)
		}
	}
	order.System, order.Description = at.System, describe(w, target, order.Action)
	w.AppendOrder(f, order)
}

func queueHop(w *game.World, f *game.Fleet, leg Leg) {
	race := w.Race(f.Race)
	entry, exit := lagrangeName(w, race, leg.Entry), lagrangeName(w, race, leg.Exit)
	w.AppendOrder(f, game.Order{
		Action:          game.IntraSystemJump,
		System:          leg.Entry.System,
		DestinationType: game.ToLagrange,
		Destination:     int64(leg.Entry.ID),
		ItemType:        game.LagrangeItem,
		Item:            int64(leg.Exit.ID),
		Description:     describe(w, entry, game.IntraSystemJump) + " to " + exit,
	})
}

func describe(w *game.World, target string, id game.ActionID) string {
	return target + ": " + ActionName(w, id)
}

// ActionName is the save's own name for a move action.
func ActionName(w *game.World, id game.ActionID) string {
	if action := w.Action(id); action != nil {
		return action.Name
	}
	return fmt.Sprintf("Move action %d", id)
}

func lagrangeName(w *game.World, race *game.Race, point *game.LagrangePoint) string {
	name := fmt.Sprintf("LP%d", slices.Index(w.LagrangePointsIn(point.System), point)+1)
	if planet := w.Body(point.Planet); planet != nil {
		name += " (" + race.BodyName(planet) + ")"
	}
	return name
}

// EndOfOrders is where the fleet will be when it has done what is queued.
func EndOfOrders(w *game.World, f *game.Fleet) (at game.Location, known bool) {
	if len(f.Orders) == 0 {
		return f.Location, true
	}
	last := f.Orders[len(f.Orders)-1]
	if far := w.JumpPoint(last.NewJumpPoint); far != nil {
		return far.Location, true
	}
	if exit := HopExit(w, last); exit != nil {
		return exit.Location, true
	}
	return Destination(w, last)
}

// HopExit returns the far end of an intra-system jump, or nil.
func HopExit(w *game.World, o game.Order) *game.LagrangePoint {
	if o.ItemType != game.LagrangeItem {
		return nil
	}
	return w.LagrangePoint(game.LagrangeID(o.Item))
}

// Destination is where an order's target is now. It is not known when the
// target is gone or is of a kind that is not loaded, such as a wreck.
func Destination(w *game.World, o game.Order) (at game.Location, known bool) {
	switch o.DestinationType {
	case game.ToJumpPoint:
		if point := w.JumpPoint(game.JumpPointID(o.Destination)); point != nil {
			return point.Location, true
		}
	case game.ToBody, game.ToFixedBody:
		if body := w.Body(game.BodyID(o.Destination)); body != nil {
			return body.Location, true
		}
	case game.ToFleet:
		if target := w.Fleet(o.TargetFleet()); target != nil {
			return target.Location, true
		}
	case game.ToLagrange:
		if point := w.LagrangePoint(game.LagrangeID(o.Destination)); point != nil {
			return point.Location, true
		}
	case game.ToWaypoint:
		at, known = w.Waypoints[game.WaypointID(o.Destination)]
	}
	return at, known
}

// Loss says why movement gives up on an order, and clears all the fleet's orders.
type Loss string

// The ways to lose a destination.
const (
	TargetGone      Loss = "target-gone"
	TargetElsewhere Loss = "target-elsewhere"
	TargetAtOrigin  Loss = "target-at-origin"
	ContactLost     Loss = "contact-lost"
)

// Lost tests the order for a fleet that starts on it in the given system. It
// returns "" when the order can go ahead, or its kind of target is not loaded.
func Lost(w *game.World, o game.Order, in game.SystemID) Loss {
	loaded := []game.DestinationType{game.ToJumpPoint, game.ToBody, game.ToFixedBody, game.ToFleet, game.ToLagrange}
	at, known := Destination(w, o)
	switch {
	case o.DestinationType == game.ToContact:
		return lostContact(w, o, in)
	case !slices.Contains(loaded, o.DestinationType):
		return ""
	case !known:
		return TargetGone
	case o.DestinationType == game.ToFleet && at.System != in:
		return TargetElsewhere
	case at.Position == game.Point{}:
		// The game takes (0, 0) to mean that it found nothing.
		return TargetAtOrigin
	default:
		return ""
	}
}
