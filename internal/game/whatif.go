package game

import (
	"maps"
	"slices"
)

// Stabilise gives this world its own map, with the jump point stabilised. That is never saved.
func (w *World) Stabilise(id JumpPointID, stabilised bool) {
	rows := Rows{JumpPoints: make([]JumpPointRow, len(w.saved.JumpPoints))}
	for i, saved := range w.saved.JumpPoints {
		row := w.JumpPoint(saved.ID).JumpPointRow
		if row.ID == id {
			row.GateStrength = 0
			if stabilised {
				row.GateStrength = 1
			}
		}
		rows.JumpPoints[i] = row
	}
	remapped := World{fixed: &fixed{}}
	remapped.loadSpace(&rows)
	own := *w.fixed
	own.jumpPoints, own.jumpPointsIn = remapped.jumpPoints, remapped.jumpPointsIn
	w.fixed = &own
}

// AddShipyard gives this world a yard of its own, with a new ID. It is never saved.
func (w *World) AddShipyard(yard Shipyard) {
	own, saved := *w.fixed, *w.saved
	for id := range w.yards {
		yard.ID = max(yard.ID, id)
	}
	yard.ID++
	saved.Shipyards = append(slices.Clip(saved.Shipyards), yard)
	own.saved, own.yards = &saved, maps.Clone(w.yards)
	own.yards[yard.ID] = &yard
	w.fixed = &own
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
