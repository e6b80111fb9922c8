package org

import (
	"cmp"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// copyOrders copies standing and conditional orders, each under its own flag.
// With either flag the game first clears both lists of the new fleet.
func (o *Organiser) copyOrders(from, to *game.Fleet) {
	losesStanding := from.DetachedConditional && !from.DetachedStanding && len(to.Standing) > 0
	if losesStanding && o.Bites(quirk.CopyClearsBothLists) {
		to.Standing = nil
	}
	if from.DetachedStanding {
		to.Standing = nil
		for _, order := range from.Standing {
			order.Fleet = to.ID
			to.Standing = append(to.Standing, order)
		}
	}
	if from.DetachedConditional {
		for _, order := range from.Conditional {
			order.Fleet = to.ID
			to.Conditional = append(to.Conditional, order)
		}
	}
}

// DetachEach gives each of the ships a fleet of its own, by the game's single-ship detach.
// Each keeps its mothership and its assigned squadron.
func (o *Organiser) DetachEach(
	source *game.Fleet, ships []*game.Ship, group game.GroupID, removeEmptySource bool,
) []*game.Fleet {
	var created []*game.Fleet
	for _, s := range ships {
		// A towed ship or a parasite may have followed an earlier one.
		from, requested := o.world.Fleet(s.Fleet), group
		if from.Group.Fighters() {
			requested = from.Group
		}
		f := o.createBeside(from, o.world.DisplayName(s), requested)
		o.world.SetSubFleet(s, 0)
		o.copyOrders(from, f)
		// Only the source's last speed counts, so a large fleet is not measured once for each ship.
		o.Transfer(s, f, TransferOptions{
			UpdateSpeed:       from != source,
			ClearSquadron:     true,
			RemoveEmptySource: removeEmptySource,
		})
		o.resetSpeed(f)
		created = append(created, f)
	}
	if len(ships) > 0 {
		o.resetSpeed(source)
	}
	return created
}

func (o *Organiser) detachShip(s *game.Ship, group game.GroupID, removeEmptySource bool) *game.Fleet {
	return o.DetachEach(o.world.Fleet(s.Fleet), []*game.Ship{s}, group, removeEmptySource)[0]
}

// DetachList is ship-list detach: the ships form one fleet, and keep their motherships.
func (o *Organiser) DetachList(source *game.Fleet, ships []*game.Ship, group game.GroupID) {
	f := o.createBeside(source, source.Name+" - Detached", group)
	o.copyOrders(source, f)
	for _, s := range ships {
		o.world.SetSubFleet(s, 0)
		o.world.SetSquadron(s, 0)
	}
	o.transferGroup(ships, source, f)
}

// leaveGroups takes ships out of their sub-fleet and squadron, and remembers the squadron for a landing.
func (o *Organiser) leaveGroups(ships []*game.Ship) {
	for _, s := range ships {
		s.AssignedSquadron = cmp.Or(s.Squadron, s.AssignedSquadron)
		o.world.SetSquadron(s, 0)
		o.world.SetSubFleet(s, 0)
	}
}

// detachSubFleet turns a sub-fleet into a fleet, and its children into that fleet's top level.
func (o *Organiser) detachSubFleet(sub *game.SubFleet) *game.Fleet {
	w, source := o.world, o.world.Fleet(sub.Fleet)
	members := w.SubFleetShips(sub.ID)
	f := o.createBeside(source, sub.Name, source.Group)
	w.SetFormation(f, sub.Formation)
	o.copyOrders(source, f)
	o.leaveGroups(members)
	o.transferGroup(members, source, f)

	seen := map[*game.SubFleet]bool{sub: true}
	for _, child := range w.ChildSubFleets(sub.ID) {
		w.PlaceSubFleet(child, child.Fleet, 0)
		o.moveSubtree(child, f, seen)
	}
	o.resetSpeed(f)
	if source.Speed != w.MaxSpeed(source.Ships) && !o.Bites(quirk.SubtreeKeepsSpeed) {
		o.resetSpeed(source)
	}
	o.deleteSubFleet(sub)
	return f
}

// DetachSquadron launches a squadron as a fleet. The squadron itself stays on its carrier, empty.
func (o *Organiser) DetachSquadron(q *game.Squadron, group game.GroupID) {
	w := o.world
	source, members := w.Fleet(w.Ship(q.ParentShip).Fleet), w.SquadronShips(q.ID)
	f := o.createBeside(source, q.Name, cmp.Or(group, source.Group))
	if source.IncludeSquadrons {
		o.copyOrders(source, f)
	}
	o.leaveGroups(members)
	for _, s := range members {
		o.undock(s)
	}
	o.transferGroup(members, source, f)
}
