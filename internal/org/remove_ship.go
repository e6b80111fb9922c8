package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// RemoveShip destroys a ship and all that is docked in it. A fleet that this
// empties is dropped without the full removal.
func (o *Organiser) RemoveShip(s *game.Ship) {
	w := o.world
	if w.Ship(s.ID) == nil {
		return
	}
	f := w.Fleet(s.Fleet)
	o.releaseTow(s)
	if towed := w.Ship(s.TowedShip); towed != nil {
		o.releaseTow(towed)
	}
	unlist(s, f)
	w.DropShip(s)
	o.result.Destroyed = append(o.result.Destroyed, s)
	for _, parasite := range w.Parasites(s.ID) {
		o.RemoveShip(parasite)
	}
	for _, q := range w.SquadronsOf(s.ID) {
		o.dropSquadron(q)
		o.touched.squadrons = append(o.touched.squadrons, q.ID)
	}
	if o.empty(f) {
		o.dropFleet(f)
	}
}

// settleSurvivors deals with the ships that still name a destroyed carrier or its squadrons.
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
	for _, carrier := range o.result.Destroyed {
		for _, s := range w.AssignedParasites(carrier.ID) {
			if !o.leavesGap(quirk.HiddenShips) {
				w.SetAssignedMothership(s, 0)
			}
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
		o.assign(parasites, 0)
		o.transferGroup(parasites, source, o.beside(source, carrier.Name+" Parasites", 0))
	}
	o.RemoveShip(carrier)
}
