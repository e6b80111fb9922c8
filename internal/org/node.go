package org

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Kind is a type of node in the Naval Organization tree.
type Kind string

// The kinds.
const (
	CommandKind  Kind = "command"
	FleetKind    Kind = "fleet"
	SubFleetKind Kind = "subfleet"
	SquadronKind Kind = "squadron"
	ShipKind     Kind = "ship"
)

// Node is what is selected, dragged or dropped on.
type Node struct {
	Object
	Race game.RaceID
	// Fleet is the node itself or the fleet that holds it; a squadron's is its
	// carrier's. It is nil for a command.
	Fleet    *game.Fleet
	Command  *game.CommandRow
	SubFleet *game.SubFleet
	Squadron *game.Squadron
	// Ship is the node itself, or a squadron's carrier.
	Ship *game.Ship
}

// Find returns a node that exists. It fails for one that has outlived its fleet or carrier.
func Find(w *game.World, kind Kind, id int64) (Node, error) {
	n := Node{Object: Object{Kind: kind, ID: id}}
	switch kind {
	case CommandKind:
		n.Command = w.Command(game.CommandID(id))
		n.Name, n.Race = n.Command.Name, n.Command.Race
		return n, nil
	case FleetKind:
		n.Fleet = w.Fleet(game.FleetID(id))
		n.Name = n.Fleet.Name
	case SubFleetKind:
		n.SubFleet = w.SubFleet(game.SubFleetID(id))
		n.Name, n.Fleet = n.SubFleet.Name, w.Fleet(n.SubFleet.Fleet)
	case SquadronKind:
		n.Squadron = w.Squadron(game.SquadronID(id))
		n.Name, n.Ship = n.Squadron.Name, w.Ship(n.Squadron.ParentShip)
	case ShipKind:
		n.Ship = w.Ship(game.ShipID(id))
		n.Name = n.Ship.Name
	}
	if n.Ship != nil {
		n.Fleet = w.Fleet(n.Ship.Fleet)
	}
	if n.Fleet == nil {
		return n, fmt.Errorf("%s:%d belongs to a fleet that is gone", kind, id)
	}
	n.Race = n.Fleet.Race
	return n, nil
}

// Members lists the ships that a fleet's, sub-fleet's or squadron's totals count:
// direct members only, and for the last two whatever fleet they are in.
func (n Node) Members(w *game.World) []*game.Ship {
	switch n.Kind {
	case SubFleetKind:
		return w.SubFleetShips(n.SubFleet.ID)
	case SquadronKind:
		return w.SquadronShips(n.Squadron.ID)
	default:
		return slices.Clone(n.Fleet.Ships)
	}
}

// Lists reports whether the window's ship list shows the ship while the node is selected.
func (n Node) Lists(s *game.Ship) bool {
	return s.Fleet == n.Fleet.ID &&
		(n.SubFleet == nil || s.SubFleet == n.SubFleet.ID) && (n.Squadron == nil || s.Squadron == n.Squadron.ID)
}

// checkSelection allows only rows that the window's ship list would offer.
func (n Node) checkSelection(selected []*game.Ship) error {
	for _, s := range selected {
		if !n.Lists(s) {
			return fmt.Errorf("ship %d (%s) is not in the ship list of %s:%d (%s)", s.ID, s.Name, n.Kind, n.ID, n.Name)
		}
	}
	return nil
}

// Independent keeps the ships that are in no carrier.
func Independent(ships []*game.Ship) []*game.Ship {
	return keep(ships, func(s *game.Ship) bool { return !s.Docked() })
}

// Untractored keeps the ships that are neither docked nor towed.
func Untractored(ships []*game.Ship) []*game.Ship { return keep(ships, (*game.Ship).Untractored) }

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
