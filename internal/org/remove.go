package org

import (
	"errors"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Delete is the Delete button. Deleting a fleet destroys its ships.
func (o *Organiser) Delete(n Node) error {
	switch n.Kind {
	case FleetKind:
		if guard := o.removalGuard(n.Fleet); guard != "" {
			return refuse(GuardCheck, "%s cannot be removed, because it %s", n.Name, guard)
		}
		o.removeFleet(n.Fleet)
	case SubFleetKind:
		o.deleteSubFleet(n.SubFleet)
	case SquadronKind:
		o.deleteSquadron(n.Squadron)
	case ShipKind:
		o.RemoveShip(n.Ship)
	case CommandKind:
		return errors.New("deleting an administrative command is not simulated")
	}
	return nil
}

// deleteSubFleet sends its ships to its parent, which may itself be gone.
func (o *Organiser) deleteSubFleet(sub *game.SubFleet) {
	w := o.world
	o.setSubFleet(w.SubFleetShips(sub.ID), sub.Parent)
	if o.fixes.Has(quirk.StaleSubFleetLink) {
		for _, child := range w.ChildSubFleets(sub.ID) {
			w.PlaceSubFleet(child, child.Fleet, sub.Parent)
		}
	}
	w.DropSubFleet(sub)
	o.touched.subFleets = append(o.touched.subFleets, sub.ID)
	if w.SubFleet(sub.Parent) == nil {
		o.touched.subFleets = append(o.touched.subFleets, sub.Parent)
	}
	o.result.Removed = append(o.result.Removed, Object{Kind: SubFleetKind, ID: int64(sub.ID), Name: sub.Name})
}

// deleteSquadron leaves the members docked. It goes through the parent ship's
// list, so it misses a squadron that a drag has left in another.
func (o *Organiser) deleteSquadron(q *game.Squadron) {
	for _, s := range o.world.SquadronShips(q.ID) {
		o.world.SetSquadron(s, 0)
		s.AssignedSquadron = 0
	}
	if q.ListedBy == q.ParentShip || !o.leavesGap(quirk.SquadronWrongCarrier) {
		o.dropSquadron(q)
	}
}

func (o *Organiser) dropSquadron(q *game.Squadron) {
	o.world.DropSquadron(q)
	o.result.Removed = append(o.result.Removed, Object{Kind: SquadronKind, ID: int64(q.ID), Name: q.Name})
}

// removalGuard says what stops the removal of a fleet, or "".
func (o *Organiser) removalGuard(f *game.Fleet) string {
	switch w := o.world; {
	case len(w.FleetTasks(f.ID)) > 0:
		return "has a shipyard task"
	case len(w.SendingStations(f.ID)) > 0:
		return "is the destination for space station construction"
	case len(w.SendingFighters(f.ID)) > 0:
		return "is the destination for fighter factory construction"
	default:
		return ""
	}
}

// isEmpty reports whether a fleet has no ships, not even a parasite that its list omits.
func (o *Organiser) isEmpty(f *game.Fleet) bool {
	return len(f.Ships) == 0 && len(o.world.ShipsAssignedTo(f.ID)) == 0
}

func (o *Organiser) removeIfEmpty(f *game.Fleet) {
	if f.Dropped() || !o.isEmpty(f) {
		return
	}
	if guard := o.removalGuard(f); guard != "" {
		o.Note("The removal of %s was blocked, because it %s.", f.Name, guard)
		return
	}
	o.removeFleet(f)
}

// removeFleet is the full fleet removal, once past the guards.
func (o *Organiser) removeFleet(f *game.Fleet) {
	o.cutLinks(f)
	for _, s := range o.world.ShipsAssignedTo(f.ID) {
		o.RemoveShip(s)
	}
	o.dropFleet(f)
}

// cutLinks deletes the sub-fleets in stored order, which decides where their
// ships end up, and then clears all that points at the fleet.
func (o *Organiser) cutLinks(f *game.Fleet) {
	w := o.world
	for _, sub := range w.SubFleetsOf(f.ID) {
		o.deleteSubFleet(sub)
	}
	for _, escort := range w.Escorts(f.ID) {
		w.SetFormation(escort, unanchored(escort.Formation))
	}
	for _, escort := range w.EscortSubFleets(f.ID) {
		w.SetSubFleetFormation(escort, unanchored(escort.Formation))
	}
	o.cancelOrdersAimedAt(f)
	for _, task := range w.FleetTasks(f.ID) {
		w.SetTaskFleet(task, 0)
	}
	w.StopSending(f.ID)
}

func (o *Organiser) stillLinked(f *game.Fleet) bool {
	w := o.world
	return o.removalGuard(f) != "" ||
		len(w.SubFleetsOf(f.ID))+len(w.Escorts(f.ID))+len(w.EscortSubFleets(f.ID))+len(w.Pursuers(f.ID)) > 0
}

func unanchored(f game.Formation) game.Formation {
	f.Anchor = 0
	return f
}

// cancelOrdersAimedAt cuts the orders of every fleet that is on its way to the target.
func (o *Organiser) cancelOrdersAimedAt(target *game.Fleet) {
	for _, pursuer := range o.world.Pursuers(target.ID) {
		o.cancelOrders(pursuer, func(order game.Order) bool { return order.TargetFleet() == target.ID })
	}
}

// cancelOrders cuts a fleet's orders if one has lost its target. An NPR fleet loses
// them all. A player's loses that order, and those that were given after it.
func (o *Organiser) cancelOrders(f *game.Fleet, lostTarget func(game.Order) bool) {
	for _, lost := range keep(f.Orders, lostTarget) {
		if o.world.Race(f.Race).NPR {
			f.ClearOrders()
			return
		}
		f.Orders = slices.DeleteFunc(f.Orders, func(order game.Order) bool { return order.ID >= lost.ID })
	}
}

// dropFleet takes a fleet off the list with no guard and no cascade.
func (o *Organiser) dropFleet(f *game.Fleet) {
	if f.Dropped() {
		return
	}
	o.world.DropFleet(f)
	o.countName(f, -1)
	o.touched.dropped = append(o.touched.dropped, f)
	o.result.Removed = append(o.result.Removed, fleetObject(f))
}
