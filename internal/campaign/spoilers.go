package campaign

import (
	"github.com/aurorasim/aurorasim/internal/game"
)

// Spoilers are removed in two ways. A result's world is loaded from rows that lack the NPRs,
// and its records pass through splitVisible. A new result needs both.

// Hidden counts what was kept out of a result. Only the JSON of the first release's commands gives it.
type Hidden struct{ Races, Fleets int }

func (s *session) countHidden() Hidden {
	var hidden Hidden
	for _, race := range s.world.Races() {
		if !s.finder.Visible(race.ID) {
			hidden.Races++
			hidden.Fleets += len(s.world.FleetsOf(race.ID))
		}
	}
	return hidden
}

// splitVisible parts the records that the caller may see from those that it may at most count.
func splitVisible[Record any](s *session, records []Record, owner func(Record) game.RaceID) (visible, hidden []Record) {
	for _, record := range records {
		if s.finder.Visible(owner(record)) {
			visible = append(visible, record)
		} else {
			hidden = append(hidden, record)
		}
	}
	return visible, hidden
}

// withoutNPRs keeps the players' rows, the map and the reference tables.
func withoutNPRs(all *game.Rows) *game.Rows {
	rows := *all
	rows.Last = game.LastIDs{}
	rows.Races = filter(rows.Races, func(r game.RaceRow) bool { return !r.NPR })
	players := idSet(rows.Races, func(r game.RaceRow) game.RaceID { return r.ID })

	rows.Relations = filter(rows.Relations, func(r game.RelationRow) bool { return players[r.Viewer] })
	rows.Contacts = filter(rows.Contacts, func(r game.ContactRow) bool { return players[r.Viewer] })
	rows.AlienShips = filter(rows.AlienShips, func(r game.AlienShipRow) bool { return players[r.Viewer] })
	rows.GroupElements = filter(rows.GroupElements, func(r game.GroupElementRow) bool { return players[r.Race] })
	rows.ShippingLines = filter(rows.ShippingLines, func(r game.ShippingLineRow) bool { return players[r.Race] })
	rows.Commands = filter(rows.Commands, func(r game.CommandRow) bool { return players[r.Race] })
	rows.Fleets = filter(rows.Fleets, func(r game.FleetRow) bool { return players[r.Race] })
	rows.SubFleets = filter(rows.SubFleets, func(r game.SubFleet) bool { return players[r.Race] })
	rows.Ships = filter(rows.Ships, func(r game.ShipRow) bool { return players[r.Race] })
	rows.Salvos = filter(rows.Salvos, func(r game.SalvoRow) bool { return players[r.Race] })
	rows.Colonies = filter(rows.Colonies, func(r game.ColonyRow) bool { return players[r.Race] })
	rows.Shipyards = filter(rows.Shipyards, func(r game.Shipyard) bool { return players[r.Race] })
	rows.Tasks = filter(rows.Tasks, func(r game.Task) bool { return players[r.Race] })
	rows.KnownSystems = filter(rows.KnownSystems, func(r game.KnownSystem) bool { return players[r.Race] })
	rows.JumpSurveys = filter(rows.JumpSurveys, func(r game.JumpSurvey) bool { return players[r.Race] })
	rows.BodyNames = filter(rows.BodyNames, func(r game.BodyNameRow) bool { return players[r.Race] })
	rows.Commanders = filter(rows.Commanders, func(r game.CommanderRow) bool { return players[r.Race] })
	rows.Ranks = filter(rows.Ranks, func(r game.Rank) bool { return players[r.Race] })
	rows.Formations = filter(rows.Formations, func(r game.FormationRow) bool { return players[r.Race] })
	rows.Log = filter(rows.Log, func(r game.LogEntry) bool { return players[r.Race] })

	// A captured ship keeps its alien class, and must not vanish with it.
	flown := idSet(rows.Ships, func(r game.ShipRow) game.ClassID { return r.ClassID })
	rows.Classes = filter(rows.Classes, func(r game.ClassRow) bool { return players[r.Race] || flown[r.ID] })

	// What hangs from a fleet, ship or colony that is gone is skipped by the load.
	return &rows
}
