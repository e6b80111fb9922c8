package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// merge moves every ship, and drops the source even when a guard blocks its removal.
func (o *Organiser) merge(f, into *game.Fleet) {
	o.transferGroup(f.Ships, f, into)
	// The fleet's own list can omit a parasite, which must not be lost with it.
	if omitted := o.world.ShipsAssignedTo(f.ID); len(omitted) > 0 {
		o.transferGroup(omitted, f, into)
	}
	o.removeIfEmpty(f)
	o.dropFleet(f)
}

// absorb puts all of a fleet's ships into one sub-fleet of another, or at its top level.
func (o *Organiser) absorb(f, into *game.Fleet, sub game.SubFleetID) {
	o.setSubFleet(o.world.ShipsAssignedTo(f.ID), sub)
	o.merge(f, into)
}

// modes are what a join sets on its tankers, supply ships and colliers. 0 leaves one alone.
type modes struct{ refuel, resupply, ordnance game.SupportMode }

// The support modes.
const (
	serveFleet    game.SupportMode = 1
	serveSubFleet game.SupportMode = 2

	addToFleet         game.SupportMode = 1
	replaceInFleet     game.SupportMode = 2
	removeFromFleet    game.SupportMode = 3
	addToSubFleet      game.SupportMode = 4
	replaceInSubFleet  game.SupportMode = 5
	removeFromSubFleet game.SupportMode = 6
)

// join is Join Fleet and its variants. The ships keep their sub-fleet assignments.
func (m modes) join(o *Organiser, r Request) error {
	for _, s := range r.Fleet.Ships {
		if m.refuel != 0 && s.Class.FuelTanker {
			s.RefuelMode = m.refuel
		}
		if m.resupply != 0 && s.Class.SupplyShip {
			s.ResupplyMode = m.resupply
		}
		if m.ordnance != 0 && s.Class.Collier {
			s.OrdnanceMode = m.ordnance
		}
	}
	o.merge(r.Fleet, r.Target)
	return nil
}

// joinToServe sets a sub-fleet mode, but puts no ship in the sub-fleet.
func (m modes) joinToServe(o *Organiser, r Request) error {
	sub := o.world.SubFleet(game.SubFleetID(r.Item))
	if sub != nil && sub.Fleet == r.Target.ID && !o.Bites(quirk.SubFleetJoinModeOnly) {
		o.setSubFleet(r.Fleet.Ships, sub.ID)
	}
	return m.join(o, r)
}

// joinAndOverhaul starts the overhaul only at a colony with a maintenance facility, and joins either way.
func joinAndOverhaul(o *Organiser, r Request) error {
	if o.world.AtMaintenanceFacility(r.Target) {
		for _, s := range Independent(r.Fleet.Ships) {
			if !s.Class.Commercial {
				s.Maintenance, s.Shields = game.InOverhaul, game.Number{}
			}
		}
	} else {
		o.Note("%s is not at a colony with a maintenance facility, so no overhaul begins.", r.Target.Name)
	}
	o.merge(r.Fleet, r.Target)
	return nil
}

func joinAsSubFleet(o *Organiser, r Request) error {
	w, f := o.world, r.Fleet
	top := o.addSubFleet(r.Target, 0, f.Name, f.Formation)
	o.setSubFleet(keep(w.ShipsAssignedTo(f.ID), func(s *game.Ship) bool { return s.SubFleet == 0 }), top.ID)
	for _, sub := range w.SubFleetsOf(f.ID) {
		parent := sub.Parent
		if parent == 0 {
			parent = top.ID
		}
		w.PlaceSubFleet(sub, r.Target.ID, parent)
	}
	o.merge(f, r.Target)
	return nil
}

func joinSubFleet(o *Organiser, r Request) error {
	f := r.Fleet
	switch sub := o.world.SubFleet(game.SubFleetID(r.Item)); {
	case sub == nil:
		o.log(f, game.IllegalOrder, "%s has an order to join a sub-fleet that no longer exists. "+
			"Therefore, the fleet will join with the original parent fleet of the sub-fleet", f.Name)
	case sub.Fleet == r.Target.ID:
		o.setSubFleet(f.Ships, sub.ID)
	case !o.Bites(quirk.SubFleetJoinSilent):
		o.log(f, game.IllegalOrder,
			"%s has an order to join a sub-fleet that is not in %s, so it joins the fleet", f.Name, r.Target.Name)
	}
	o.merge(f, r.Target)
	return nil
}

// absorbTarget is the one join in which the fleet with the order survives.
func absorbTarget(o *Organiser, r Request) error {
	o.absorb(r.Target, r.Fleet, 0)
	return nil
}
