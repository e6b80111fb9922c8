package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Detach is the Detach button. It never removes an emptied source. Only a ship
// or a whole squadron heeds the requested group.
func (o *Organiser) Detach(n Node, selected []*game.Ship, group game.GroupID) error {
	switch {
	case n.Kind == CommandKind:
		return refuse(NodeTypeCheck, "Please select a fleet, sub-fleet, squadron or ship")
	case n.Kind == ShipKind:
		o.detachShipNode(n.Ship, group)
	case len(selected) > 0:
		return o.detachSelected(n, selected)
	case n.Kind == SubFleetKind:
		o.undockStrays(o.detachSubFleet(n.SubFleet))
	case n.Kind == SquadronKind:
		o.DetachSquadron(n.Squadron, group)
	default:
		return refuse(SelectionCheck, "Please select one or more ships from the ship list to detach")
	}
	return nil
}

func (o *Organiser) detachShipNode(s *game.Ship, group game.GroupID) {
	o.undock(s)
	if s.Squadron != 0 && s.Squadron != s.AssignedSquadron && !o.Bites(quirk.DetachForgetsSquadron) {
		s.AssignedSquadron = s.Squadron
	}
	o.detachShip(s, group, false)
}

func (o *Organiser) detachSelected(n Node, selected []*game.Ship) error {
	if err := n.checkSelection(selected); err != nil {
		return err
	}
	source, name := n.Fleet, o.world.DisplayName(selected[0])
	if len(selected) > 1 {
		name = o.detachedName(source, n.Name)
	}
	f := o.createBeside(source, name, source.Group)
	if n.Kind != SquadronKind || source.IncludeSquadrons {
		o.copyOrders(source, f)
	}
	o.leaveGroups(selected)
	o.transferGroup(selected, source, f)
	o.undockStrays(f)
	return nil
}

// undockStrays frees the parasites whose carrier stayed behind. The speed has been set by then.
func (o *Organiser) undockStrays(f *game.Fleet) {
	for _, s := range o.world.ShipsAssignedTo(f.ID) {
		if s.Docked() && o.world.Ship(s.Mothership).Fleet != f.ID {
			o.undock(s)
		}
	}
}

// DetachEscorts makes a fleet of every anchored sub-fleet. A nested one that
// has moved with its parent is detached again from its new fleet.
func (o *Organiser) DetachEscorts(f *game.Fleet) {
	escorts := keep(o.world.SubFleetsOf(f.ID), func(sub *game.SubFleet) bool { return sub.Anchor != 0 })
	for _, sub := range escorts {
		o.undockStrays(o.detachSubFleet(sub))
	}
	if len(escorts) == 0 {
		o.Note("No sub-fleet of %s has an anchor fleet.", f.Name)
	}
}

// RecallEscorts orders each fleet in the system that is anchored to this one to join it as a sub-fleet.
func (o *Organiser) RecallEscorts(f *game.Fleet) {
	escorts := keep(o.world.Escorts(f.ID), func(escort *game.Fleet) bool { return escort.System == f.System })
	for _, escort := range escorts {
		escort.ClearOrders()
		nav.QueueAtFleet(o.world, escort, JoinAsSubFleet, f)
		o.Note("%s is ordered to join %s as a sub-fleet.", escort.Name, f.Name)
	}
	if len(escorts) == 0 {
		o.Note("No fleet in the system is anchored to %s.", f.Name)
	}
}
