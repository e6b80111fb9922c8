package org

import (
	"errors"
	"math"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// DropOptions are the state of the window during a drop. Both matter only for a fleet on a fleet.
type DropOptions struct {
	Shift    bool
	Selected []*game.Ship
}

// Drop is drag and drop in the Naval Organization tree.
func (o *Organiser) Drop(dragged, target Node, opts DropOptions) error {
	if dragged.Object == target.Object {
		o.Note("A node dropped on itself does nothing.")
		return nil
	}
	if (dragged.Kind != FleetKind || target.Kind != FleetKind) && (opts.Shift || len(opts.Selected) > 0) {
		o.Note("The game heeds Shift and selected ships only when a fleet is dropped on a fleet.")
	}
	switch dragged.Kind {
	case SubFleetKind:
		return o.dropSubFleetOn(dragged, target)
	case ShipKind:
		return o.dropShipOn(dragged, target)
	case SquadronKind:
		return o.dropSquadronOn(dragged, target)
	case FleetKind:
		return o.dropFleetOn(dragged, target, opts)
	default:
		return errors.New("moving an administrative command is not simulated")
	}
}

// near is how a drop tests for the same position: less than 1 km apart on each axis.
func near(a, b game.Point) bool {
	return math.Abs(float64(a.X-b.X)) < 1 && math.Abs(float64(a.Y-b.Y)) < 1
}

// checkPlace refuses with the message, and says which test failed.
func checkPlace(a, b game.Location, message string) error {
	switch {
	case a.System != b.System:
		return refuse(SystemCheck, "%s (they are in different systems)", message)
	case !near(a.Position, b.Position):
		return refuse(PositionCheck, "%s (they are %.0f km apart)", message, a.Position.DistanceTo(b.Position))
	default:
		return nil
	}
}

// SamePlace reports whether two fleets are near enough to exchange ships.
func SamePlace(a, b *game.Fleet) bool { return a.System == b.System && near(a.Position, b.Position) }

// checkTogether refuses with the message unless the fleets are of one race and in one place.
func checkTogether(a, b *game.Fleet, message string) error {
	if a.Race != b.Race {
		return refuse(RaceCheck, "%s (they are of different races)", message)
	}
	return checkPlace(a.Location, b.Location, message)
}

// checkDocking is the test of every drop that docks. Only the ships that need space are given.
func (o *Organiser) checkDocking(from *game.Fleet, ships []*game.Ship, carrier *game.Ship) error {
	const message = "Ships may only dock in a carrier in the same location"
	to := o.world.Fleet(carrier.Fleet)
	if err := checkPlace(from.Location, to.Location, message); err != nil {
		return err
	}
	if o.Holds(ships, carrier) {
		return refuse(AncestryCheck, "A ship cannot dock in itself or in one of its own parasites")
	}
	if free, needed := o.world.FreeHangar(carrier), game.TotalSize(ships); len(ships) > 0 && free.Below(needed) {
		return refuse(HangarCheck, "%s has %s HS of hangar space available, and %s HS is needed",
			carrier.Name, free, needed)
	}
	if from.Race != to.Race && !o.Bites(quirk.DockingIgnoresRace) {
		return checkTogether(from, to, message)
	}
	return nil
}

// dockAndAssign docks a ship by a drop, which also makes the carrier its assigned mothership.
func (o *Organiser) dockAndAssign(s, carrier *game.Ship) {
	o.dock(s, carrier, carrier.SubFleet)
	o.world.SetAssignedMothership(s, carrier.ID)
}

// subFleetID is the target's ID if it is a sub-fleet, and none for the top level of a fleet.
func (n Node) subFleetID() game.SubFleetID {
	if n.SubFleet == nil {
		return 0
	}
	return n.SubFleet.ID
}
