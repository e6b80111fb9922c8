package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const subFleetDropRule = "Sub-fleets may only be moved within their current fleet (including sub-fleets) " +
	"or to a fleet or sub-fleet of the same race in the same location as their parent fleet"

func (o *Organiser) dropSubFleetOn(dragged, target Node) error {
	w, sub := o.world, dragged.SubFleet
	switch target.Kind {
	case SquadronKind:
		o.Note("A sub-fleet dropped on a squadron does nothing.")
		return nil
	case CommandKind, ShipKind:
		return refuse(NodeTypeCheck, "A sub-fleet can only be dropped on a fleet or a sub-fleet")
	}
	if err := checkTogether(dragged.Fleet, target.Fleet, subFleetDropRule); err != nil {
		return err
	}
	if o.descendsFrom(target.SubFleet, sub) && !o.leavesGap(quirk.SubFleetCycle) {
		return refuse(AncestryCheck, "%s cannot be moved under its own descendant %s", sub.Name, target.Name)
	}
	if target.Fleet != dragged.Fleet {
		o.transferGroup(w.SubFleetShips(sub.ID), dragged.Fleet, target.Fleet)
		isLeftBehind := func(child *game.SubFleet) bool { return child.Fleet != target.Fleet.ID }
		if slices.ContainsFunc(w.ChildSubFleets(sub.ID), isLeftBehind) && !o.leavesGap(quirk.StrandedChild) {
			o.moveSubtree(sub, target.Fleet, map[*game.SubFleet]bool{})
			o.resetSpeed(dragged.Fleet, target.Fleet)
		}
	}
	w.PlaceSubFleet(sub, target.Fleet.ID, target.subFleetID())
	return nil
}

// descendsFrom reports whether the ancestor is on the way up from a sub-fleet. That way may be a cycle.
func (o *Organiser) descendsFrom(sub, ancestor *game.SubFleet) bool {
	seen := map[*game.SubFleet]bool{}
	for ; sub != nil && !seen[sub]; sub = o.world.SubFleet(sub.Parent) {
		seen[sub] = true
	}
	return seen[ancestor]
}
