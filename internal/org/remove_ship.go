package org

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// RemoveShip takes a ship, and all that is docked in it, out of the game. A fleet that
// this empties is dropped without the full removal. What no rule reads, such as the
// ship's officers and the salvos aimed at it, is dealt with when the save is written.
func (o *Organiser) RemoveShip(s *game.Ship) {
	w := o.world
	if w.Ship(s.ID) == nil {
		return
	}
	f := w.Fleet(s.Fleet)
	o.releaseTow(s)
	removeFromList(s, f)
	w.DropShip(s)
	o.result.Destroyed = append(o.result.Destroyed, s)
	for _, parasite := range w.Parasites(s.ID) {
		o.RemoveShip(parasite)
	}
	for _, q := range w.SquadronsOf(s.ID) {
		o.dropSquadron(q)
		o.touched.squadrons = append(o.touched.squadrons, q.ID)
	}
	for _, launched := range w.AssignedParasites(s.ID) {
		w.SetAssignedMothership(launched, 0)
	}
	for _, task := range w.ShipTasks(s.ID) {
		w.DropTask(task)
	}
	o.landTroops(s, f.Location)
	o.moveCommandsAshore(s)
	o.dropContactsOf(s)

	if o.isEmpty(f) {
		o.cancelOrdersAimedAt(f)
		o.dropFleet(f)
		return
	}
	if !slices.Contains(o.touched.reduced, f) {
		o.touched.reduced = append(o.touched.reduced, f)
	}
}

// landTroops puts the ship's troops down at the first colony of its race on the spot.
func (o *Organiser) landTroops(s *game.Ship, at game.Location) {
	for _, colony := range o.world.ColoniesOf(s.Race) {
		if colony.Location() == at {
			o.world.LandTroops(s, colony)
			return
		}
	}
}

// moveCommandsAshore sends each command aboard the ship to its parent's colony, or else to the root's.
func (o *Organiser) moveCommandsAshore(s *game.Ship) {
	w := o.world
	colonyOf := func(id game.CommandID) game.ColonyID {
		if command := w.Command(id); command != nil && w.Colony(command.Colony) != nil {
			return command.Colony
		}
		return 0
	}
	for _, command := range w.Commands() {
		if command.Ship == s.ID {
			command.Ship = 0
			command.Colony = cmp.Or(colonyOf(command.Parent), colonyOf(w.Race(command.Race).RootCommand))
		}
	}
}

// dropContactsOf ends every race's sight of the ship, and the orders that follow it.
func (o *Organiser) dropContactsOf(s *game.Ship) {
	for _, contact := range o.world.DropContactsOf(s.ID) {
		if contact.ID == 0 {
			continue
		}
		for _, f := range o.world.FleetsOf(contact.Viewer) {
			o.cancelOrders(f, func(order game.Order) bool { return order.TargetContact() == contact.ID })
		}
	}
}

// settleSurvivors deals with the ships and fleets that outlive a removed ship.
func (o *Organiser) settleSurvivors() {
	w := o.world
	for _, id := range o.touched.squadrons {
		for _, s := range w.SquadronShips(id) {
			if !o.leavesGap(quirk.HiddenShips) {
				w.SetSquadron(s, 0)
				s.AssignedSquadron = 0
			}
		}
	}
	for _, tug := range o.result.Destroyed {
		towed := w.Ship(tug.TowedShip)
		if towed != nil && towed.Tug == tug.ID && !o.leavesGap(quirk.TowOutlivesTug) {
			o.releaseTow(towed)
		}
	}
	for _, f := range o.touched.reduced {
		if f.Dropped() {
			continue
		}
		o.resetSpeed(f)
		if len(w.Pursuers(f.ID)) > 0 && o.Bites(quirk.RemovalCancelsOrders) {
			o.cancelOrdersAimedAt(f)
		}
	}
}

// Scrap is the end of a yard's scrap task. The parasites are released first, and so survive.
func (o *Organiser) Scrap(carrier *game.Ship) {
	parasites := o.world.Parasites(carrier.ID)
	for _, s := range parasites {
		o.undock(s)
	}
	if len(parasites) > 0 && !o.Bites(quirk.ScrapMakesNoFleet) {
		source := o.world.Fleet(carrier.Fleet)
		o.setSubFleet(parasites, 0)
		o.transferGroup(parasites, source, o.createBeside(source, carrier.Name+" Parasites", 0))
	}
	o.RemoveShip(carrier)
}
