package scenario

import (
	"cmp"

	"github.com/aurorasim/aurorasim/internal/game"
)

func (b *builder) addOrders() {
	for _, f := range b.fleets.all {
		system := f.row.System
		for i, e := range f.Orders {
			order := b.order(e, system)
			order.Race, order.Fleet, order.Sequence = f.row.Race, f.row.ID, i+1
			b.rows.Orders = append(b.rows.Orders, order)
			system = order.EndSystem()
		}
		for i, order := range f.Standing {
			b.rows.StandingOrders = append(b.rows.StandingOrders, game.StandingOrder{
				Fleet:    f.row.ID,
				Priority: i + 1,
				Order:    b.catalogue.id(order),
			})
		}
		for i, c := range f.Conditional {
			b.rows.ConditionalOrders = append(b.rows.ConditionalOrders, game.ConditionalOrder{
				Fleet:          f.row.ID,
				Priority:       i + 1,
				Order:          b.catalogue.id(c.Then),
				Condition:      b.conditions.id(c.If),
				CreateWaypoint: c.Waypoint,
			})
		}
	}
}

// order reads an order of a fleet that will by then be in the system.
func (b *builder) order(e *orderEntry, system game.SystemID) game.Order {
	o := game.Order{
		ID:              b.orders.idOf(e),
		Action:          game.MoveToLocation,
		System:          b.systems.idOr(e.System, system),
		DestinationType: game.DestinationType(e.DestinationType),
		Destination:     e.Destination,
		ItemType:        game.ItemType(e.ItemType),
		Item:            e.Item,
		MinDistance:     game.Km(e.MinDistance.Float()),
		MaxItems:        e.MaxItems,
		Delay:           e.Delay,
		DelayRemaining:  e.DelayRemaining,
		Arrived:         e.Arrived,
	}
	targets := []ref{e.JumpTo, e.JumpPoint, e.Colony, e.Body, e.Fleet, e.Lagrange, {given: e.DestinationType != 0}}
	if stated := without(targets, func(r ref) bool { return !r.given }); len(stated) > 1 {
		fail(e.line, "an order has one destination: jump_to, jump_point, colony, body, fleet or lagrange")
	}
	target := b.aim(e, &o)
	o.System, o.Action = b.systems.idOr(e.System, o.System), b.actions.idOr(e.Action, o.Action)
	switch {
	case e.Exit.given:
		o.ItemType, o.Item = game.LagrangeItem, int64(b.lagrange.id(e.Exit))
	case e.Ship.given:
		o.ItemType, o.Item = game.MothershipItem, int64(b.ships.id(e.Ship))
	case e.SubFleet.given:
		o.ItemType, o.Item = game.SubFleetItem, int64(b.subFleets.id(e.SubFleet))
	case e.Squadron.given:
		o.ItemType, o.Item = game.SquadronItem, int64(b.squadrons.id(e.Squadron))
	}
	description := cmp.Or(b.actions.byID[int64(o.Action)], &actionEntry{}).Name
	if target != "" {
		description = target + ": " + description
	}
	o.Description = valueOr(e.Description, description)
	return o
}

// aim sets the order's destination, and returns its name.
func (b *builder) aim(e *orderEntry, o *game.Order) string {
	switch {
	case e.JumpTo.given:
		return b.aimAtJumpPoint(b.exitTo(b.systems.need(ref{line: e.line, id: int64(o.System)}), e.JumpTo), true, o)
	case e.JumpPoint.given:
		return b.aimAtJumpPoint(b.jumpPoints.need(e.JumpPoint), b.actions.id(e.Action) != game.MoveToLocation, o)
	case e.Colony.given:
		o.Colony, o.DestinationType = b.colonies.id(e.Colony), game.ToBody
		if colony := b.colonies.find(e.Colony); colony != nil {
			aimAtBody(colony.body, o)
			return colony.Name
		}
	case e.Body.given:
		body := b.bodies.need(e.Body)
		aimAtBody(body, o)
		return body.Name
	case e.Fleet.given:
		o.DestinationType, o.Destination = game.ToFleet, int64(b.fleets.id(e.Fleet))
		if fleet := b.fleets.find(e.Fleet); fleet != nil {
			o.System = fleet.row.System
			return "FLT: " + fleet.Name
		}
	case e.Lagrange.given:
		point := b.lagrange.need(e.Lagrange)
		o.DestinationType, o.Destination, o.System = game.ToLagrange, point.ID, game.SystemID(point.in.ID)
		if e.Exit.given {
			o.Action = game.IntraSystemJump
		}
		return point.Name
	}
	return ""
}

func aimAtBody(body *bodyEntry, o *game.Order) {
	o.DestinationType, o.Destination = game.ToBody, body.ID
	if body.Fixed {
		o.DestinationType = game.ToFixedBody
	}
	o.System = game.SystemID(body.in.ID)
}

func (b *builder) aimAtJumpPoint(l *linkEntry, transit bool, o *game.Order) string {
	o.DestinationType, o.Destination, o.System = game.ToJumpPoint, l.point.ID, game.SystemID(l.in.ID)
	if transit && l.far != nil {
		o.Action = game.StandardTransit
		o.NewSystem, o.NewJumpPoint = game.SystemID(l.far.in.ID), b.jumpPoints.idOf(l.far)
	}
	if l.far == nil {
		return "JP: Unexplored"
	}
	return "JP: " + l.far.in.Name
}
