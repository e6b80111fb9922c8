package nav

import "github.com/aurorasim/aurorasim/internal/game"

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
	ships    []*game.Ship
	largest  game.HS
}

func engineGroups(f *game.Fleet) []engineGroup {
	var groups []engineGroup
	for _, military := range []bool{true, false} {
		group := engineGroup{military: military}
		for _, s := range f.Ships {
			if !s.Docked() && s.Class.MilitaryEngines == military {
				group.ships, group.largest = append(group.ships, s), group.largest.Max(s.Class.Size)
			}
		}
		if len(group.ships) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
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
		if !group.openedBy(group.ships) {
			return false
		}
	}
	return len(groups) > 0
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
		if !group.openedBy(f.Ships) && !group.openedBy(tenders(w, f, point)) {
			return false
		}
	}
	return len(groups) > 0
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
