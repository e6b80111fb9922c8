package game

import "slices"

// This file changes what no rule of the game changes. Clones share the map and
// the yards, so a world that changes them first takes its own copy.

// ownCopies is what a world has copied, and shares with no clone.
type ownCopies struct {
	jumpPoints bool
	races      map[RaceID]bool
}

// EditTogether makes many changes at the cost of one copy of the map and of each race.
// The changes must not clone the world.
func (w *World) EditTogether(changes func()) {
	w.copied = &ownCopies{races: map[RaceID]bool{}}
	defer func() { w.copied = nil }()
	changes()
}

// Stabilise sets whether any ship can leave through a jump point. That is never saved.
func (w *World) Stabilise(id JumpPointID, stabilised bool) {
	strength := 0
	if stabilised {
		strength = 1
	}
	// Hundreds of fleets can have the same remedy.
	if w.JumpPoint(id).GateStrength != strength {
		w.copyJumpPoints()
		w.JumpPoint(id).GateStrength = strength
	}
}

// Block closes or opens a jump link, at both ends. That is never saved.
func (w *World) Block(id JumpPointID, blocked bool) {
	w.copyJumpPoints()
	point := w.JumpPoint(id)
	point.Blocked = blocked
	if point.Far != nil {
		point.Far.Blocked = blocked
	}
}

func (w *World) copyJumpPoints() {
	if w.copied != nil {
		if w.copied.jumpPoints {
			return
		}
		w.copied.jumpPoints = true
	}
	own := *w.shared
	own.jumpPoints = w.jumpPoints.clone()
	w.shared = &own
}

// AddShipyard adds a yard, with a new ID.
func (w *World) AddShipyard(yard Shipyard) {
	for id := range w.yards {
		yard.ID = max(yard.ID, id)
	}
	yard.ID++
	w.setShipyards(append(slices.Clone(w.saved.Shipyards), yard))
}

// ToolShipyard sets the class that a yard builds.
func (w *World) ToolShipyard(id ShipyardID, class ClassID) {
	yards := slices.Clone(w.saved.Shipyards)
	for i := range yards {
		if yards[i].ID == id {
			yards[i].BuildClass = class
		}
	}
	w.setShipyards(yards)
}

// DropShipyards removes a colony's yards, and the tasks under way in them.
func (w *World) DropShipyards(colony ColonyID) {
	for _, task := range w.Tasks() {
		if task.Colony == colony {
			w.DropTask(task)
		}
	}
	isHere := func(yard Shipyard) bool { return yard.Colony == colony }
	w.setShipyards(slices.DeleteFunc(slices.Clone(w.saved.Shipyards), isHere))
}

func (w *World) setShipyards(yards []Shipyard) {
	own, saved := *w.shared, *w.saved
	saved.Shipyards = yards
	own.saved, own.yards = &saved, byID(yards, func(yard *Shipyard) ShipyardID { return yard.ID })
	w.shared = &own
}

// DropColony takes a colony off the colony list. Links to it go stale.
func (w *World) DropColony(c *Colony) {
	w.colonies.remove(c.ID)
	w.by.colonyRace.reset()
	w.by.fightersTo.reset()
	w.by.stationsTo.reset()
}

// Part is a Clone with only some of the fleets and their ships, for trials
// that concern one race. It must not be saved.
func (w *World) Part(keep func(*Fleet) bool) *World {
	part := *w
	part.fleets, part.ships, part.by = list[FleetID, Fleet]{}, list[ShipID, Ship]{}, indexes{}
	for _, f := range w.Fleets() {
		if keep(f) {
			own := *f
			part.fleets.load(f.ID, &own)
		}
	}
	for _, s := range w.ships.items {
		if s != nil && part.Fleet(s.Fleet) != nil {
			own := *s
			own.place = len(part.ships.items)
			part.ships.load(s.ID, &own)
		}
	}
	for _, f := range part.fleets.items {
		f.Ships = slices.Clone(f.Ships)
		for i, s := range f.Ships {
			f.Ships[i] = part.Ship(s.ID)
		}
	}
	return part.Clone()
}
