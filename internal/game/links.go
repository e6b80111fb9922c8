package game

import "slices"

// fleetLinks indexes all that points at a fleet, so that removing one needs no scan of the lists.
type fleetLinks struct {
	fleetAnchor    index[FleetID, Fleet]
	subFleetAnchor index[FleetID, SubFleet]
	taskFleet      index[FleetID, Task]
	taskShip       index[ShipID, Task]
	fightersTo     index[FleetID, Colony]
	stationsTo     index[FleetID, Colony]
	// aimedAt holds the fleets that have, or once had, an order aimed at a fleet.
	aimedAt map[FleetID][]*Fleet
}

// Escorts lists the fleets that are anchored to a fleet.
func (w *World) Escorts(id FleetID) []*Fleet {
	return w.by.fleetAnchor.find(id, w.fleets.items, func(f *Fleet) FleetID { return f.Anchor })
}

// EscortSubFleets lists the sub-fleets that are anchored to a fleet.
func (w *World) EscortSubFleets(id FleetID) []*SubFleet {
	return w.by.subFleetAnchor.find(id, w.subFleets.items, func(s *SubFleet) FleetID { return s.Anchor })
}

// SetFormation changes a fleet's formation settings.
func (w *World) SetFormation(f *Fleet, to Formation) {
	place, _ := w.fleets.place(f.ID)
	w.by.fleetAnchor.move(f, place, f.Anchor, to.Anchor)
	f.Formation = to
}

// SetSubFleetFormation changes a sub-fleet's formation settings.
func (w *World) SetSubFleetFormation(s *SubFleet, to Formation) {
	place, _ := w.subFleets.place(s.ID)
	w.by.subFleetAnchor.move(s, place, s.Anchor, to.Anchor)
	s.Formation = to
}

// FleetTasks lists the shipyard tasks that name a fleet.
func (w *World) FleetTasks(id FleetID) []*Task {
	return w.by.taskFleet.find(id, w.tasks.items, func(t *Task) FleetID { return t.Fleet })
}

// ShipTasks lists the shipyard tasks that work on a ship.
func (w *World) ShipTasks(id ShipID) []*Task {
	return w.by.taskShip.find(id, w.tasks.items, func(t *Task) ShipID { return t.Ship })
}

// SetTaskFleet changes the fleet that a shipyard task names.
func (w *World) SetTaskFleet(t *Task, to FleetID) {
	place, _ := w.tasks.place(t.ID)
	w.by.taskFleet.set(t, place, &t.Fleet, to)
}

// SendingFighters lists the colonies whose new fighters go to a fleet.
func (w *World) SendingFighters(id FleetID) []*Colony {
	return w.by.fightersTo.find(id, w.colonies.items, func(c *Colony) FleetID { return c.FighterDestination })
}

// SendingStations lists the colonies whose new space stations go to a fleet.
func (w *World) SendingStations(id FleetID) []*Colony {
	return w.by.stationsTo.find(id, w.colonies.items, func(c *Colony) FleetID { return c.StationDestination })
}

// StopSending makes a fleet the destination of no colony's fighters or stations.
func (w *World) StopSending(id FleetID) {
	for _, c := range w.SendingFighters(id) {
		c.FighterDestination = 0
	}
	for _, c := range w.SendingStations(id) {
		c.StationDestination = 0
	}
	w.by.fightersTo.groups.Delete(id)
	w.by.stationsTo.groups.Delete(id)
}

// Pursuers lists the fleets with an order that is aimed at a fleet.
func (w *World) Pursuers(id FleetID) []*Fleet {
	if w.by.aimedAt == nil {
		w.by.aimedAt = map[FleetID][]*Fleet{}
		for _, f := range w.Fleets() {
			for _, o := range f.Orders {
				w.by.noteOrder(f, o)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(w.by.aimedAt[id]), func(f *Fleet) bool {
		return f.Dropped() || !slices.ContainsFunc(f.Orders, func(o Order) bool { return o.TargetFleet() == id })
	})
}

func (l *fleetLinks) noteOrder(f *Fleet, o Order) {
	if target := o.TargetFleet(); l.aimedAt != nil && target != 0 && !slices.Contains(l.aimedAt[target], f) {
		l.aimedAt[target] = append(l.aimedAt[target], f)
	}
}
