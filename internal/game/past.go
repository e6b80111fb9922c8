package game

// SetPast gives a world, and the clones made of it later, some of the save's fleet history, oldest first.
func (w *World) SetPast(entries []HistoryEntry) {
	own := *w.shared
	own.past = map[FleetID][]HistoryEntry{}
	for _, entry := range entries {
		own.past[entry.Fleet] = append(own.past[entry.Fleet], entry)
	}
	w.shared = &own
}

// Past returns as much of a fleet's saved history as was read, oldest first.
func (x *shared) Past(id FleetID) []HistoryEntry { return x.past[id] }
