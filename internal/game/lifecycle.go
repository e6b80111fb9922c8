package game

// These functions only update the lists and their indexes. The game's rules of
// creation and removal, and all that a removal takes with it, are in package org.

// AddFleet gives the row a new ID and puts it at the end of the fleet list.
func (w *World) AddFleet(row FleetRow) *Fleet {
	w.last.Fleet++
	row.ID = w.last.Fleet
	f := &Fleet{FleetRow: row}
	w.by.fleetRace.move(f, len(w.fleets.items), 0, f.Race)
	w.by.fleetAnchor.move(f, len(w.fleets.items), 0, f.Anchor)
	w.fleets.add(f.ID, f)
	return f
}

// DropFleet takes a fleet off the fleet list.
func (w *World) DropFleet(f *Fleet) {
	place, _ := w.fleets.place(f.ID)
	w.by.fleetRace.move(f, place, f.Race, 0)
	w.by.fleetAnchor.move(f, place, f.Anchor, 0)
	w.fleets.remove(f.ID)
	f.dropped = true
}

// Dropped reports whether the fleet has been taken off the fleet list.
func (f *Fleet) Dropped() bool { return f.dropped }

// AddSubFleet gives the sub-fleet a new ID and puts it at the end of its list.
func (w *World) AddSubFleet(s SubFleet) *SubFleet {
	w.last.SubFleet++
	added := &SubFleet{ID: w.last.SubFleet, Race: s.Race, Name: s.Name}
	w.subFleets.add(added.ID, added)
	w.PlaceSubFleet(added, s.Fleet, s.Parent)
	w.SetSubFleetFormation(added, s.Formation)
	return added
}

// DropSubFleet takes a sub-fleet off its list. No link to it or from it is cleared.
func (w *World) DropSubFleet(s *SubFleet) {
	place, _ := w.subFleets.place(s.ID)
	w.by.subFleetFleet.move(s, place, s.Fleet, 0)
	w.by.subFleetParent.move(s, place, s.Parent, 0)
	w.by.subFleetAnchor.move(s, place, s.Anchor, 0)
	w.subFleets.remove(s.ID)
}

// AddSquadron makes a squadron with a new ID in the ship's squadron list.
func (w *World) AddSquadron(name string, parent ShipID) *Squadron {
	w.last.Squadron++
	q := &Squadron{SquadronRow: SquadronRow{ID: w.last.Squadron, Name: name, ParentShip: parent}}
	w.squadrons.add(q.ID, q)
	w.ListSquadron(q, parent)
	return q
}

// DropSquadron takes a squadron out of the game. Links to it go stale.
func (w *World) DropSquadron(q *Squadron) {
	w.ListSquadron(q, 0)
	w.squadrons.remove(q.ID)
}

// DropShip takes a ship off the ship list and clears its own links. Take it
// out of its fleet's list first.
func (w *World) DropShip(s *Ship) {
	w.SetFleet(s, 0)
	w.SetSubFleet(s, 0)
	w.SetSquadron(s, 0)
	w.SetMothership(s, 0)
	w.SetAssignedMothership(s, 0)
	w.ships.remove(s.ID)
}

// HasShip reports whether one of the world's ships is still on the ship list.
func (w *World) HasShip(s *Ship) bool { return w.ships.items[s.place] != nil }

// AddTask gives the task a new ID and puts it at the end of the task list.
func (w *World) AddTask(t Task) *Task {
	w.last.Task++
	t.ID = w.last.Task
	w.by.taskFleet.move(&t, len(w.tasks.items), 0, t.Fleet)
	w.by.taskShip.move(&t, len(w.tasks.items), 0, t.Ship)
	w.tasks.add(t.ID, &t)
	return &t
}

// DropTask takes a shipyard task off its list.
func (w *World) DropTask(t *Task) {
	place, _ := w.tasks.place(t.ID)
	w.by.taskFleet.move(t, place, t.Fleet, 0)
	w.by.taskShip.move(t, place, t.Ship, 0)
	w.tasks.remove(t.ID)
}
