package gaps

import "github.com/aurorasim/aurorasim/internal/game"

func (s *survey) orphanSubFleets() {
	for _, sub := range rowsWhere(s.rows.SubFleets, func(sub *game.SubFleet) bool {
		return s.world.Race(sub.Race) != nil && !s.savedFleets[sub.Fleet]
	}) {
		s.report(sub.Race, 0, func() { s.deadSubFleets[sub.ID] = true }, subFleetObject(sub))
	}
}

func (s *survey) stale(id game.SubFleetID) bool { return id != 0 && s.world.SubFleet(id) == nil }

func (s *survey) staleSubFleetLinks() {
	for _, sub := range s.subFleets {
		if s.stale(sub.Parent) {
			s.report(sub.Race, sub.Fleet, func() { sub.Parent = 0 }, subFleetObject(sub))
		}
	}
	reportShips(s, s.shipsWhere(func(ship *game.ShipRow) bool { return s.stale(ship.SubFleet) }), subFleetOf, leaveSubFleet)
}

func subFleetOf(ship *game.ShipRow) game.SubFleetID { return ship.SubFleet }

func leaveSubFleet(ship *game.ShipRow) { ship.SubFleet = 0 }

// subFleetCycles opens each cycle at its oldest member.
func (s *survey) subFleetCycles() {
	for _, ring := range rings(s.subFleets, func(sub *game.SubFleet) (game.SubFleetID, game.SubFleetID) { return sub.ID, sub.Parent }) {
		s.report(ring[0].Race, ring[0].Fleet, func() { ring[0].Parent = 0 }, objects(ring, subFleetObject)...)
	}
}

// strandedChildren go to the top level of the fleet that their ships are in. The two fleets may be far apart by now.
func (s *survey) strandedChildren() {
	for _, sub := range s.subFleets {
		if parent := s.world.SubFleet(sub.Parent); parent != nil && parent.Fleet != sub.Fleet {
			s.report(sub.Race, sub.Fleet, func() { sub.Parent = 0 }, subFleetObject(sub))
		}
	}
}

func (s *survey) foreignSubFleets() {
	reportShips(s, s.shipsWhere(func(ship *game.ShipRow) bool {
		sub := s.world.SubFleet(ship.SubFleet)
		return sub != nil && sub.Fleet != ship.Fleet
	}), subFleetOf, leaveSubFleet)
}
