package gaps

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// gone is a link to a ship with no row. One that has a row but is not loaded may yet be rescued.
func (s *survey) gone(id game.ShipID) bool { return id != 0 && !s.savedShips[id] }

// orphanSquadrons takes the race from a member, since a squadron has none of its own.
func (s *survey) orphanSquadrons() {
	races := map[game.SquadronID]game.RaceID{}
	for _, ship := range s.ships {
		races[ship.Squadron] = ship.Race
	}
	for _, q := range s.rows.Squadrons {
		if !s.savedShips[q.ParentShip] {
			s.report(races[q.ID], 0, func() { s.deadSquadrons[q.ID] = true }, org.Object{Kind: org.SquadronKind, ID: int64(q.ID), Name: q.Name})
		}
	}
}

// hiddenShips keep their assigned squadron, as they do through a reload.
func (s *survey) hiddenShips() {
	hidden := s.shipsWhere(func(ship *game.ShipRow) bool { return ship.Squadron != 0 && s.world.Squadron(ship.Squadron) == nil })
	reportShips(s, hidden, func(ship *game.ShipRow) game.SquadronID { return ship.Squadron }, func(ship *game.ShipRow) { ship.Squadron = 0 })
}

func mothership(ship *game.ShipRow) game.ShipID { return ship.Mothership }

func undock(ship *game.ShipRow) { ship.Mothership = 0 }

func (s *survey) missingCarriers() {
	bereft := s.shipsWhere(func(ship *game.ShipRow) bool { return s.gone(ship.Mothership) || s.gone(ship.AssignedMothership) })
	reportShips(s, bereft, func(ship *game.ShipRow) game.ShipID { return ship.AssignedMothership }, func(ship *game.ShipRow) {
		for _, link := range []*game.ShipID{&ship.Mothership, &ship.AssignedMothership} {
			if s.gone(*link) {
				*link = 0
			}
		}
	})
}

func (s *survey) dockingCycles() {
	for _, ring := range rings(s.ships, func(ship *game.ShipRow) (game.ShipID, game.ShipID) { return ship.ID, ship.Mothership }) {
		s.report(ring[0].Race, ring[0].Fleet, func() { undock(ring[0]) }, objects(ring, shipObject)...)
	}
}

func (s *survey) dockedElsewhere() {
	reportShips(s, s.shipsWhere(func(ship *game.ShipRow) bool {
		carrier := s.world.Ship(ship.Mothership)
		return carrier != nil && carrier.Fleet != ship.Fleet
	}), mothership, undock)
}

// brokenTows are links that the other ship does not return, or that cross fleets.
func (s *survey) brokenTows() {
	for _, ship := range s.ships {
		tug, towed := s.world.Ship(ship.Tug), s.world.Ship(ship.TowedShip)
		if ship.Tug != 0 && (tug == nil || tug.TowedShip != ship.ID || tug.Fleet != ship.Fleet) {
			s.report(ship.Race, ship.Fleet, func() { ship.Tug = 0 }, shipObject(ship))
		}
		if ship.TowedShip != 0 && (towed == nil || towed.Tug != ship.ID || towed.Fleet != ship.Fleet) {
			s.report(ship.Race, ship.Fleet, func() { ship.TowedShip = 0 }, shipObject(ship))
		}
	}
}
