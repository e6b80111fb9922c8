package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// TransferOptions are the choices of a single ship transfer.
type TransferOptions struct{ UpdateSpeed, ClearSquadron, RemoveEmptySource bool }

// Transfer moves a ship with its parasites, its yard task and any ship that it tows.
func (o *Organiser) Transfer(s *game.Ship, to *game.Fleet, opts TransferOptions) {
	from := o.world.Fleet(s.Fleet)
	if opts.ClearSquadron {
		o.world.SetSquadron(s, 0)
	}
	o.move(s, to)
	if opts.UpdateSpeed {
		o.resetSpeed(from, to)
	}
	if opts.RemoveEmptySource {
		o.removeIfEmpty(from)
	}
}

// transferGroup moves each ship, and then sets the speed of the two fleets named.
func (o *Organiser) transferGroup(ships []*game.Ship, from, to *game.Fleet) {
	for _, s := range slices.Clone(ships) {
		o.move(s, to)
	}
	o.resetSpeed(from, to)
}

func (o *Organiser) move(s *game.Ship, to *game.Fleet) {
	w := o.world
	o.changeFleet(s, to)
	o.addToList(s, to)
	o.carryParasites(s, to)
	for _, task := range w.ShipTasks(s.ID) {
		w.SetTaskFleet(task, to.ID)
	}
	if towed := w.Ship(s.TowedShip); towed != nil && towed.Fleet != to.ID {
		o.move(towed, to)
	}
	if tug := w.Ship(s.Tug); tug != nil && tug.Fleet != to.ID {
		o.touched.tows = append(o.touched.tows, Tow{Tug: tug, Towed: s})
		o.releaseTow(s)
	}
}

// changeFleet takes a ship out of its fleet's list and points it at another fleet.
func (o *Organiser) changeFleet(s *game.Ship, to *game.Fleet) {
	from := o.world.Fleet(s.Fleet)
	o.touch(from)
	o.touch(to)
	if from != to {
		removeFromList(s, from)
		o.world.SetFleet(s, to.ID)
		o.touched.ships = append(o.touched.ships, s)
		o.result.Moved = append(o.result.Moved, s)
	}
}

func removeFromList(s *game.Ship, from *game.Fleet) {
	if at := slices.Index(from.Ships, s); at >= 0 {
		from.Ships = slices.Delete(from.Ships, at, at+1)
	}
}

// carryParasites takes the ships docked in a carrier along, but not those docked in them. They stay off the
// new fleet's list: where the game should add each parasite to it, it adds the carrier again.
func (o *Organiser) carryParasites(carrier *game.Ship, to *game.Fleet) {
	for _, s := range o.world.Parasites(carrier.ID) {
		o.world.SetSubFleet(s, carrier.SubFleet)
		o.touched.ships = append(o.touched.ships, s)
		if s.Fleet == to.ID {
			continue
		}
		o.changeFleet(s, to)
		o.touched.unlisted[s] = true
		if o.fixes.Has(quirk.DockedElsewhere) {
			o.carryParasites(s, to)
		}
	}
}

// resetSpeed sets each fleet to its maximum, whatever UseMaximumSpeed says.
func (o *Organiser) resetSpeed(fleets ...*game.Fleet) {
	for _, f := range fleets {
		f.Speed = o.world.MaxSpeed(f.Ships)
	}
}

// moveSubtree carries a sub-fleet and all below it into a fleet. The game names
// the destination as the source too, so the true source keeps its speed.
func (o *Organiser) moveSubtree(top *game.SubFleet, to *game.Fleet, seen map[*game.SubFleet]bool) {
	if seen[top] {
		return
	}
	seen[top] = true
	o.world.PlaceSubFleet(top, to.ID, top.Parent)
	for _, s := range o.world.SubFleetShips(top.ID) {
		o.move(s, to)
	}
	for _, child := range o.world.ChildSubFleets(top.ID) {
		o.moveSubtree(child, to, seen)
	}
}

func (o *Organiser) undock(s *game.Ship) {
	o.touch(o.world.Fleet(s.Fleet))
	o.world.SetMothership(s, 0)
}

// dock puts a ship in a carrier, and so in the carrier's fleet and the given sub-fleet.
func (o *Organiser) dock(s, carrier *game.Ship, sub game.SubFleetID) {
	o.touch(o.world.Fleet(s.Fleet))
	o.world.SetMothership(s, carrier.ID)
	o.world.SetSubFleet(s, sub)
	if s.Fleet != carrier.Fleet {
		o.move(s, o.world.Fleet(carrier.Fleet))
	}
}

// Holds reports whether the carrier is one of the ships, or is docked in one at any depth.
// The game has no such test, but a ship cannot be inside itself.
func (o *Organiser) Holds(ships []*game.Ship, carrier *game.Ship) bool {
	seen := map[*game.Ship]bool{}
	for s := carrier; s != nil && !seen[s]; s = o.world.Ship(s.Mothership) {
		seen[s] = true
	}
	return slices.ContainsFunc(ships, func(s *game.Ship) bool { return seen[s] })
}
