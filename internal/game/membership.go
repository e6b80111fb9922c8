package game

// indexes are the look-ups by link that a world keeps, each from an owner to its members.
type indexes struct {
	fleetRace      index[RaceID, Fleet]
	colonyRace     index[RaceID, Colony]
	shipFleet      index[FleetID, Ship]
	shipSubFleet   index[SubFleetID, Ship]
	shipSquadron   index[SquadronID, Ship]
	mothership     index[ShipID, Ship]
	assigned       index[ShipID, Ship]
	subFleetFleet  index[FleetID, SubFleet]
	subFleetParent index[SubFleetID, SubFleet]
	squadronList   index[ShipID, Squadron]
	fleetLinks
}

// FleetsOf lists a race's fleets.
func (w *World) FleetsOf(id RaceID) []*Fleet {
	return w.by.fleetRace.find(id, w.fleets.items, func(f *Fleet) RaceID { return f.Race })
}

// ColoniesOf lists a race's colonies.
func (w *World) ColoniesOf(id RaceID) []*Colony {
	return w.by.colonyRace.find(id, w.colonies.items, func(c *Colony) RaceID { return c.Race })
}

// ShipsAssignedTo lists the ships whose own link names the fleet.
func (w *World) ShipsAssignedTo(id FleetID) []*Ship {
	return w.by.shipFleet.find(id, w.ships.items, func(s *Ship) FleetID { return s.Fleet })
}

// SubFleetShips lists a sub-fleet's direct members, whatever fleet they are in.
func (w *World) SubFleetShips(id SubFleetID) []*Ship {
	return w.by.shipSubFleet.find(id, w.ships.items, func(s *Ship) SubFleetID { return s.SubFleet })
}

// SquadronShips lists a squadron's members, whatever fleet they are in.
func (w *World) SquadronShips(id SquadronID) []*Ship {
	return w.by.shipSquadron.find(id, w.ships.items, func(s *Ship) SquadronID { return s.Squadron })
}

// Parasites lists the ships docked in a carrier.
func (w *World) Parasites(id ShipID) []*Ship {
	return w.by.mothership.find(id, w.ships.items, func(s *Ship) ShipID { return s.Mothership })
}

// AssignedParasites lists the ships whose assigned mothership is the carrier.
func (w *World) AssignedParasites(id ShipID) []*Ship {
	return w.by.assigned.find(id, w.ships.items, func(s *Ship) ShipID { return s.AssignedMothership })
}

// SubFleetsOf lists the sub-fleets whose parent fleet this is, at any depth.
func (w *World) SubFleetsOf(id FleetID) []*SubFleet {
	return w.by.subFleetFleet.find(id, w.subFleets.items, func(s *SubFleet) FleetID { return s.Fleet })
}

// ChildSubFleets lists the sub-fleets whose parent sub-fleet this is.
func (w *World) ChildSubFleets(id SubFleetID) []*SubFleet {
	return w.by.subFleetParent.find(id, w.subFleets.items, func(s *SubFleet) SubFleetID { return s.Parent })
}

// SquadronsOf returns a ship's squadron list.
func (w *World) SquadronsOf(id ShipID) []*Squadron {
	return w.by.squadronList.find(id, w.squadrons.items, func(q *Squadron) ShipID { return q.ListedBy })
}

// SetFleet changes the ship's link only. The caller must update the Ships of both fleets.
func (w *World) SetFleet(s *Ship, to FleetID) { w.by.shipFleet.set(s, s.place, &s.Fleet, to) }

// SetSubFleet changes the ship's sub-fleet assignment.
func (w *World) SetSubFleet(s *Ship, to SubFleetID) {
	w.by.shipSubFleet.set(s, s.place, &s.SubFleet, to)
}

// SetSquadron changes the ship's squadron.
func (w *World) SetSquadron(s *Ship, to SquadronID) {
	w.by.shipSquadron.set(s, s.place, &s.Squadron, to)
}

// SetMothership docks the ship, or undocks it with 0.
func (w *World) SetMothership(s *Ship, to ShipID) { w.by.mothership.set(s, s.place, &s.Mothership, to) }

// SetAssignedMothership changes the carrier that the ship returns to.
func (w *World) SetAssignedMothership(s *Ship, to ShipID) {
	w.by.assigned.set(s, s.place, &s.AssignedMothership, to)
}

// PlaceSubFleet changes a sub-fleet's parent fleet and parent sub-fleet.
func (w *World) PlaceSubFleet(s *SubFleet, fleet FleetID, parent SubFleetID) {
	place, _ := w.subFleets.place(s.ID)
	w.by.subFleetFleet.set(s, place, &s.Fleet, fleet)
	w.by.subFleetParent.set(s, place, &s.Parent, parent)
}

// ListSquadron moves a squadron to a ship's squadron list.
func (w *World) ListSquadron(q *Squadron, by ShipID) {
	place, _ := w.squadrons.place(q.ID)
	w.by.squadronList.set(q, place, &q.ListedBy, by)
}
