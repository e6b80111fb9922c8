// Package logistics tells whether a player's fleets will get home, and sends
// those in need to a colony. It looks at nothing that belongs to an NPR.
package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Need is something that a fleet or a ship is short of.
type Need string

// The needs.
const (
	Fuel     Need = "fuel"
	Missiles Need = "missiles"
	Repair   Need = "repair"
	Supplies Need = "supplies"
)

// AllNeeds lists the needs in the order in which they are reported.
var AllNeeds = []Need{Fuel, Missiles, Repair, Supplies}

// A store that is below its mark is a need. One exactly on the mark is not.
const (
	FuelMarkPercent     = 30
	MissilesMarkPercent = 50
	SuppliesMarkPercent = 20
)

// Store is how much of something is aboard, and how much there is when it is full.
type Store struct{ Aboard, Full game.Number }

// Exists reports whether there is any room for it.
func (s Store) Exists() bool { return s.Full.Positive() }

// Percent is how full it is.
func (s Store) Percent() game.Number { return s.Aboard.Times(100).Div(s.Full) }

func (s Store) below(percent int) bool {
	return s.Exists() && s.Aboard.Times(100).Below(s.Full.Times(percent))
}

// add counts one more ship. What it holds beyond its own room is no help to the others.
func (s *Store) add(aboard, full game.Number) {
	s.Aboard = s.Aboard.Add(aboard.Min(full).Max(game.Number{}))
	s.Full = s.Full.Add(full)
}

// Condition is what some ships have aboard, and which of them are in a bad way.
type Condition struct {
	// Fuel is in litres, against the undamaged tanks.
	Fuel Store
	// Missiles is by size, against the loadouts.
	Missiles Store
	Supplies Store
	// LowOnFuel are the undocked, untowed ships that are below the fuel mark.
	LowOnFuel []*game.Ship
	Damaged   []*game.Ship
}

func conditionOf(w *game.World, ships []*game.Ship) Condition {
	var c Condition
	for _, ship := range ships {
		tanks := Store{Aboard: game.Number(ship.Fuel), Full: game.Number(w.FuelCapacity(ship))}
		c.Fuel.add(tanks.Aboard, tanks.Full)
		c.Missiles.add(game.Sum(ship.Ordnance, game.Rounds.Size), game.Sum(ship.Loadout(), game.Rounds.Size))
		c.Supplies.add(ship.Supplies, w.SupplyCapacity(ship))
		if ship.Untractored() && tanks.below(FuelMarkPercent) {
			c.LowOnFuel = append(c.LowOnFuel, ship)
		}
		if hasLostSomething(ship) {
			c.Damaged = append(c.Damaged, ship)
		}
	}
	return c
}

// storeFor is empty for a repair.
func (c Condition) storeFor(need Need) Store {
	return map[Need]Store{Fuel: c.Fuel, Missiles: c.Missiles, Supplies: c.Supplies}[need]
}

func hasLostSomething(ship *game.Ship) bool {
	isLoss := func(row game.ComponentDamage) bool { return row.Count > 0 }
	return ship.ArmourLost() > 0 || slices.ContainsFunc(ship.Damage, isLoss)
}

// Needs judges fuel and damage ship by ship, and missiles and supplies by their totals.
func (c Condition) Needs() []Need {
	var needs []Need
	if len(c.LowOnFuel) > 0 {
		needs = append(needs, Fuel)
	}
	if c.Missiles.below(MissilesMarkPercent) {
		needs = append(needs, Missiles)
	}
	if len(c.Damaged) > 0 {
		needs = append(needs, Repair)
	}
	if c.Supplies.below(SuppliesMarkPercent) {
		needs = append(needs, Supplies)
	}
	return needs
}

// FleetNeeds lists what a fleet is short of. One with no ships has no needs.
func FleetNeeds(w *game.World, f *game.Fleet) []Need { return conditionOf(w, f.Ships).Needs() }

// ShipNeeds lists what a ship is short of, by the same marks as a fleet.
func ShipNeeds(w *game.World, ship *game.Ship) []Need {
	return conditionOf(w, []*game.Ship{ship}).Needs()
}
