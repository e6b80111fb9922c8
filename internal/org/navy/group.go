package navy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

// ClassName names a ship's sub-fleet after its class.
func ClassName(ship *game.Ship) string {
	return cmp.Or(strings.TrimSpace(ship.Class.Name), "Unnamed class")
}

// HullName names a ship's sub-fleet after its hull.
func HullName(ship *game.Ship) string {
	return cmp.Or(strings.TrimSpace(ship.Class.HullAbbr), "No hull")
}

// OwnShips leaves out the civilians and the ships of other races that an edited save can have in a fleet.
func OwnShips(w *game.World, fleet *game.Fleet) []*game.Ship {
	return slices.DeleteFunc(slices.Clone(w.ShipsAssignedTo(fleet.ID)), func(ship *game.Ship) bool {
		return ship.Race != fleet.Race || ship.ShippingLine != fleet.ShippingLine
	})
}

// Group puts each undocked ship into the top-level sub-fleet of its name. It also returns
// the sub-fleets that it emptied or made, which are not to be left empty: pass them to DeleteIfEmpty.
func (n *Navy) Group(fleets []*game.Fleet, nameOf func(*game.Ship) string) (result Result, toCheck []*game.SubFleet) {
	for _, fleet := range fleets {
		wasInUse := n.subFleetsInUse(fleet.ID)
		n.groupFleet(fleet, nameOf, &result)
		isInUse := n.subFleetsInUse(fleet.ID)
		for _, sub := range n.world.SubFleetsOf(fleet.ID) {
			if wasInUse[sub.ID] && !isInUse[sub.ID] {
				toCheck = append(toCheck, sub)
			}
		}
	}
	for _, made := range result.Created {
		toCheck = append(toCheck, n.world.SubFleet(game.SubFleetID(made.ID)))
	}
	return result, toCheck
}

func (n *Navy) groupFleet(fleet *game.Fleet, nameOf func(*game.Ship) string, result *Result) {
	w := n.world
	homes := n.subFleetsByName(fleet)
	for _, ship := range org.Independent(OwnShips(w, fleet)) {
		name := nameOf(ship)
		folded := lookup.Fold(name)
		if homes[folded] == nil {
			homes[folded] = n.addSubFleet(fleet, name, result)
		}
		home := homes[folded]
		if home.Parent != 0 {
			w.PlaceSubFleet(home, fleet.ID, 0)
			result.Notes = append(result.Notes, fmt.Sprintf("%s moves to the top level of %s.", home.Name, fleet.Name))
		}
		if ship.SubFleet != home.ID || ship.Squadron != 0 {
			result.Placed = append(result.Placed, n.shipObject(ship))
		}
		w.SetSquadron(ship, 0)
		n.setSubFleet(ship, home.ID)
	}
}

// subFleetsByName has folded names. Of several namesakes it takes the first at the top level, or else the first.
func (n *Navy) subFleetsByName(fleet *game.Fleet) map[string]*game.SubFleet {
	named := map[string]*game.SubFleet{}
	for _, sub := range n.world.SubFleetsOf(fleet.ID) {
		name := lookup.Fold(sub.Name)
		if first := named[name]; first == nil || (first.Parent != 0 && sub.Parent == 0) {
			named[name] = sub
		}
	}
	return named
}

// subFleetsInUse are those with one of the fleet's ships in them or below them.
func (n *Navy) subFleetsInUse(fleet game.FleetID) map[game.SubFleetID]bool {
	w := n.world
	inUse := map[game.SubFleetID]bool{}
	for _, ship := range w.ShipsAssignedTo(fleet) {
		for sub := w.SubFleet(ship.SubFleet); sub != nil && !inUse[sub.ID]; sub = w.SubFleet(sub.Parent) {
			inUse[sub.ID] = true
		}
	}
	return inUse
}

// DeleteIfEmpty deletes those of the sub-fleets that have no ship in them or below them.
func (n *Navy) DeleteIfEmpty(subFleets []*game.SubFleet) (Result, error) {
	inUse := map[game.FleetID]map[game.SubFleetID]bool{}
	deleted := map[game.SubFleetID]string{}
	for _, sub := range subFleets {
		if inUse[sub.Fleet] == nil {
			inUse[sub.Fleet] = n.subFleetsInUse(sub.Fleet)
		}
		if n.world.SubFleet(sub.ID) == nil || inUse[sub.Fleet][sub.ID] {
			continue
		}
		node, err := org.Find(n.world, org.SubFleetKind, int64(sub.ID))
		if err != nil {
			return Result{}, err
		}
		if anchor := n.world.Fleet(sub.Anchor); anchor != nil {
			n.organiser.Note("%s was an escort of %s, and its formation settings go with it.", sub.Name, anchor.Name)
		}
		if err := n.organiser.Delete(node); err != nil {
			return Result{}, err
		}
		deleted[sub.ID] = sub.Name
	}
	if len(deleted) > 0 {
		n.noteOrdersThatName(deleted)
	}
	return Result{Result: n.organiser.Finish()}, nil
}

// noteOrdersThatName tells of the orders that have lost their sub-fleet. As in the game, they are left as they are.
func (n *Navy) noteOrdersThatName(deleted map[game.SubFleetID]string) {
	for _, fleet := range n.world.Fleets() {
		for _, order := range fleet.Orders {
			name, isDeleted := deleted[game.SubFleetID(order.Item)]
			if isDeleted && order.ItemType == game.SubFleetItem && !n.world.Race(fleet.Race).NPR {
				n.organiser.Note("%s has an order that names the sub-fleet %s, which is gone: give it a new order.",
					fleet.Name, name)
			}
		}
	}
}
