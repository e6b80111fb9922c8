package nav

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Drive returns the ship's first undamaged jump drive that suits the engines,
// or nil. Military engines need a standard drive.
func Drive(s *game.Ship, military bool) *game.Component {
	for _, p := range s.Class.Parts {
		if p.Type == game.JumpDrive && s.Undamaged(p) > 0 && (p.StandardDrive() || !military) {
			return p.Component
		}
	}
	return nil
}

// Opens reports whether the ship can take a hull of that size through a jump point now.
func Opens(s *game.Ship, military bool, size game.HS) bool {
	drive := Drive(s, military)
	return drive != nil && s.SensorDelay == 0 && game.HS(drive.Value).AtLeast(size)
}

// engineGroup is a fleet's undocked ships with one kind of engine.
type engineGroup struct {
	military bool
	count    int
	largest  game.HS
}

func engineGroups(f *game.Fleet) [2]engineGroup {
	groups := [2]engineGroup{{military: true}, {military: false}}
	for i := range groups {
		group := &groups[i]
		for _, s := range f.Ships {
			if group.has(s) {
				group.count, group.largest = group.count+1, group.largest.Max(s.Class.Size)
			}
		}
	}
	return groups
}

func (g engineGroup) has(s *game.Ship) bool {
	return !s.Docked() && s.Class.MilitaryEngines == g.military
}

func (g engineGroup) openedBy(ships []*game.Ship) bool {
	for _, s := range ships {
		if Opens(s, g.military, g.largest) {
			return true
		}
	}
	return false
}

// CanJump reports whether a route may use unstabilised links: the military and
// the commercial ships each need a large enough drive among themselves.
func CanJump(f *game.Fleet) bool {
	groups := engineGroups(f)
	for _, group := range groups {
		opensForOwnGroup := func(s *game.Ship) bool { return group.has(s) && Opens(s, group.military, group.largest) }
		if group.count > 0 && !slices.ContainsFunc(f.Ships, opensForOwnGroup) {
			return false
		}
	}
	return groups[0].count+groups[1].count > 0
}

// CanTransit reports whether the fleet gets through the point now. Unlike
// planning, any of its ships may lend a drive, and so may a tender at either end.
func CanTransit(w *game.World, f *game.Fleet, point *game.JumpPoint) bool {
	if point.Far == nil {
		return false
	}
	if point.Stabilised() {
		return true
	}
	groups := engineGroups(f)
	for _, group := range groups {
		if group.count > 0 && !group.openedBy(f.Ships) && !group.openedBy(tenders(w, f, point)) {
			return false
		}
	}
	return groups[0].count+groups[1].count > 0
}

// tenders lists the own and allied undocked ships at either end of the link.
func tenders(w *game.World, f *game.Fleet, point *game.JumpPoint) []*game.Ship {
	var friendly []*game.Fleet
	for _, race := range w.Races() {
		if race.ID == f.Race || w.Race(f.Race).Regards(race.ID, game.Allied) {
			friendly = append(friendly, w.FleetsOf(race.ID)...)
		}
	}
	var ships []*game.Ship
	for _, other := range friendly {
		if other.Location != point.Location && other.Location != point.Far.Location {
			continue
		}
		for _, s := range other.Ships {
			if !s.Docked() {
				ships = append(ships, s)
			}
		}
	}
	return ships
}
