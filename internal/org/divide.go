package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// divide gives every independent ship a fleet of its own. Parasites follow their carriers.
func divide(o *Organiser, r Request) error {
	source := r.Fleet
	created := o.DetachEach(source, Independent(source.Ships), 0, true)
	for _, f := range created {
		f.AvoidAlienSystems, f.AvoidDanger = source.AvoidAlienSystems, source.AvoidDanger
	}
	return nil
}

// transitAndDivide divides even when the transit fails. An NPR fleet that can
// make a squadron transit does that instead, and stays whole.
func transitAndDivide(o *Organiser, r Request) error {
	f, npr := r.Fleet, o.world.Race(r.Fleet.Race).NPR
	switch {
	case npr && canSquadronTransit(Independent(f.Ships)):
		nav.SquadronTransit(o.world, f, r.Point)
		o.Note("%s makes a squadron transit instead, and is not divided.", f.Name)
		return nil
	case nav.CanTransit(o.world, f, r.Point):
		nav.StandardTransit(o.world, f, r.Point)
	default:
		o.log(f, game.OrdersNotPossible,
			"%s cannot transit, as the jump point is not stabilised and no jump drive there will serve", f.Name)
		if npr {
			f.ClearOrders()
		}
	}
	return divide(o, r)
}

// canSquadronTransit reports whether one of the ships has a drive that takes the largest, and is rated for
// their number.
func canSquadronTransit(ships []*game.Ship) bool {
	var largest game.HS
	military := false
	for _, s := range ships {
		largest, military = largest.Max(s.Class.Size), military || s.Class.MilitaryEngines
	}
	return slices.ContainsFunc(ships, func(s *game.Ship) bool {
		return nav.Opens(s, military, largest) && nav.Drive(s, military).JumpRating >= max(len(ships), 2)
	})
}

// transitBySubFleet treats each sub-fleet, at any depth, as a group of its own.
// No children, orders or formation settings go along.
func transitBySubFleet(o *Organiser, r Request) error {
	w, source := o.world, r.Fleet
	for _, sub := range w.SubFleetsOf(source.ID) {
		members := w.SubFleetShips(sub.ID)
		if !canSquadronTransit(members) {
			o.Note("%s stays behind: none of its ships has a jump drive for the whole group.", sub.Name)
			continue
		}
		f := o.createBeside(source, sub.Name, source.Group)
		o.setSubFleet(members, 0)
		o.transferGroup(members, source, f)
		o.deleteSubFleet(sub)
		if w.Race(f.Race).NPR || !o.Bites(quirk.PlayerSubFleetsStay) {
			nav.SquadronTransit(w, f, r.Point)
		}
	}
	o.removeIfEmpty(source)
	return nil
}
