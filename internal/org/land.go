package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// landOnAssigned leaves the landers in no sub-fleet, even when their carrier is in one.
func landOnAssigned(o *Organiser, r Request) error {
	o.landAssigned(r, 0)
	return nil
}

func landAsSubFleet(o *Organiser, r Request) error {
	o.landAssigned(r, o.addSubFleet(r.Target, 0, r.Fleet.Name, r.Fleet.Formation).ID)
	return nil
}

func (o *Organiser) landAssigned(r Request, sub game.SubFleetID) {
	w := o.world
	for _, s := range Independent(r.Fleet.Ships) {
		carrier := w.Ship(s.AssignedMothership)
		if carrier == nil || carrier.Fleet != r.Target.ID {
			o.log(r.Fleet, game.OrdersNotPossible, "%s cannot land, as its assigned mothership is not in %s",
				w.DisplayName(s), r.Target.Name)
			continue
		}
		if !o.fitsIn(s, carrier) {
			o.logNoRoom(r.Fleet, s, carrier)
			continue
		}
		o.dock(s, carrier, sub)
		if q := w.Squadron(s.AssignedSquadron); q != nil && q.ListedBy == carrier.ID {
			w.SetSquadron(s, q.ID)
		}
	}
	o.endLanding(r)
}

// fitsIn reports whether a ship can land in the carrier. One that cannot stays behind, and later ones still try.
func (o *Organiser) fitsIn(s, carrier *game.Ship) bool {
	return o.world.FreeHangar(carrier).AtLeast(s.Class.Size) && !o.Holds([]*game.Ship{s}, carrier)
}

func (o *Organiser) logNoRoom(f *game.Fleet, s, carrier *game.Ship) {
	o.log(f, game.OrdersNotPossible, "%s cannot land, as %s has no hangar space for it",
		o.world.DisplayName(s), o.world.DisplayName(carrier))
}

func (o *Organiser) endLanding(r Request) {
	o.resetSpeed(r.Fleet, r.Target)
	o.removeIfEmpty(r.Fleet)
}

// landing is one of the orders to land on a specified mothership.
type landing struct{ assign, newSquadron, intoSquadron bool }

func (l landing) land(o *Organiser, r Request) error {
	w := o.world
	carrier, squadron := l.destination(w, r.Item)
	if carrier == nil || carrier.Fleet != r.Target.ID {
		o.log(r.Fleet, game.OrdersNotPossible, "%s cannot land, as the mothership in its order is not in %s",
			r.Fleet.Name, r.Target.Name)
		return nil
	}
	if l.newSquadron {
		squadron = o.CreateSquadron(carrier, r.Fleet.Name).ID
	}
	for _, s := range Independent(r.Fleet.Ships) {
		if !o.fitsIn(s, carrier) {
			o.logNoRoom(r.Fleet, s, carrier)
			continue
		}
		o.dock(s, carrier, carrier.SubFleet)
		w.SetSquadron(s, squadron)
		s.AssignedSquadron = squadron
		if l.assign {
			w.SetAssignedMothership(s, carrier.ID)
		}
	}
	o.endLanding(r)
	return nil
}

func (l landing) destination(w *game.World, item int64) (*game.Ship, game.SquadronID) {
	if !l.intoSquadron {
		return w.Ship(game.ShipID(item)), 0
	}
	if q := w.Squadron(game.SquadronID(item)); q != nil {
		return w.Ship(q.ParentShip), q.ID
	}
	return nil, 0
}

// ReturnToMothership is the standing order MV: Assigned Mothership. It needs
// exactly one assigned carrier in the system; two in one fleet count as two.
func (o *Organiser) ReturnToMothership(f *game.Fleet) {
	w := o.world
	carriers := map[*game.Ship]bool{}
	var home *game.Fleet
	for _, s := range f.Ships {
		if carrier := w.Ship(s.AssignedMothership); carrier != nil && w.Fleet(carrier.Fleet).System == f.System {
			carriers[carrier], home = true, w.Fleet(carrier.Fleet)
		}
	}
	if len(carriers) != 1 {
		o.Note("The order needs exactly one assigned mothership in the system, and %s has %d.", f.Name, len(carriers))
		return
	}
	nav.QueueAtFleet(w, f, game.LandOnAssigned, home)
	o.Note("%s is ordered to land at %s.", f.Name, home.Name)
}
