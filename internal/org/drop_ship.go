package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const shipDropRule = "Ships may only be moved to a fleet of the same race in the same location"

func (o *Organiser) dropShipOn(dragged, target Node) error {
	w, s := o.world, dragged.Ship
	switch target.Kind {
	case SquadronKind:
		return o.dropShipOnSquadron(dragged, target)
	case CommandKind, ShipKind:
		return refuse(NodeTypeCheck, "A ship can only be dropped on a fleet, a sub-fleet or a squadron")
	}
	if err := checkTogether(dragged.Fleet, target.Fleet, shipDropRule); err != nil {
		return err
	}
	w.SetSubFleet(s, target.subFleetID())
	o.undock(s)
	if target.Fleet != dragged.Fleet {
		o.Transfer(s, target.Fleet, TransferOptions{UpdateSpeed: true, ClearSquadron: true})
		return nil
	}
	// Dropped on the node of its own fleet, a ship stays in its squadron.
	if target.Kind == SubFleetKind {
		w.SetSquadron(s, 0)
	}
	o.setSubFleet(w.Parasites(s.ID), s.SubFleet)
	return nil
}

func (o *Organiser) dropShipOnSquadron(dragged, target Node) error {
	s, carrier := dragged.Ship, target.Ship
	var docking []*game.Ship
	if s.Mothership != carrier.ID {
		docking = append(docking, s)
	}
	if err := o.checkDocking(dragged.Fleet, docking, carrier); err != nil {
		return err
	}
	o.world.SetSquadron(s, target.Squadron.ID)
	s.AssignedSquadron = target.Squadron.ID
	if len(docking) > 0 {
		o.dockAndAssign(s, carrier)
		o.resetSpeed(dragged.Fleet, target.Fleet)
		o.removeIfEmpty(dragged.Fleet)
	}
	return nil
}

// dropSquadronOn counts every member against the space, even one already docked in the target.
func (o *Organiser) dropSquadronOn(dragged, target Node) error {
	if target.Kind != ShipKind {
		o.Note("A squadron dropped on anything but a ship does nothing.")
		return nil
	}
	w, q, carrier := o.world, dragged.Squadron, target.Ship
	members := w.SquadronShips(q.ID)
	if err := o.checkDocking(dragged.Fleet, members, carrier); err != nil {
		return err
	}
	for _, s := range members {
		from := w.Fleet(s.Fleet)
		o.dockAndAssign(s, carrier)
		if from != target.Fleet {
			o.resetSpeed(from, target.Fleet)
		}
	}
	q.ParentShip = carrier.ID
	if q.ListedBy != carrier.ID && !o.leavesGap(quirk.SquadronWrongCarrier) {
		w.ListSquadron(q, carrier.ID)
	}
	return nil
}
