package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// raceSet is the races that a trial is about.
type raceSet map[game.RaceID]bool

// everyRace is the nil set, which has them all.
var everyRace raceSet

func (races raceSet) has(race game.RaceID) bool { return races == nil || races[race] }

// share is the races' part of the world's ships, from 0 to 1.
func (races raceSet) share(w *game.World) float64 {
	own := 0
	for _, ship := range w.Ships() {
		if races.has(ship.Race) {
			own++
		}
	}
	return float64(own) / float64(max(len(w.Ships()), 1))
}

// partOf copies the world with only the fleets that the races' planners can look at: their own,
// the targets of their orders, and the other races' carriers beside their fighters.
func (races raceSet) partOf(w *game.World) *game.World {
	if races == nil {
		return w.Clone()
	}
	targets, hasFighters := map[game.FleetID]bool{}, map[game.SystemID]bool{}
	for _, f := range w.Fleets() {
		if !races[f.Race] {
			continue
		}
		hasFighters[f.System] = hasFighters[f.System] || f.Group.Fighters()
		for _, order := range f.Orders {
			if target := nav.Quarry(w, order); target != nil {
				targets[target.ID] = true
			}
		}
	}
	isCarrier := func(s *game.Ship) bool { return s.Class.Function == game.CarrierClass }
	return w.Part(func(f *game.Fleet) bool {
		return races[f.Race] || targets[f.ID] || (hasFighters[f.System] && slices.ContainsFunc(f.Ships, isCarrier))
	})
}
