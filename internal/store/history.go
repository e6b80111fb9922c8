package store

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
)

// HistoryQuery picks a small part of the fleet history, which is one of a save's largest tables.
type HistoryQuery struct {
	Game   game.GameID
	Fleets []game.FleetID
	Since  game.Seconds
	// Latest is the most entries to read for each fleet.
	Latest int
}

// History reads some fleets' latest entries, oldest first. A save that lacks the table has none.
func (s *Save) History(ctx context.Context, query HistoryQuery) ([]game.HistoryEntry, error) {
	if len(query.Fleets) == 0 {
		return nil, nil
	}
	var rows []struct {
		Fleet game.FleetID `db:"fleet"`
		Time  float64      `db:"time"`
		Text  string       `db:"text"`
	}
	_, err := s.selectEvidence(ctx, &rows, evidenceQuery{
		table:   "FCT_FleetHistory",
		columns: "GameID FleetID GameTime Description",
		statement: `SELECT fleet, time, text FROM (
			SELECT CAST(FleetID AS INTEGER) AS fleet, CAST(GameTime AS REAL) AS time,
				substr(CAST(coalesce(Description, '') AS TEXT), 1, ?) AS text,
				row_number() OVER (
					PARTITION BY FleetID ORDER BY CAST(GameTime AS REAL) DESC, ` + rowID + ` DESC) AS age
			FROM %[1]s
			WHERE GameID = ? AND ` + among("FleetID", query.Fleets...).sql() + ` AND CAST(GameTime AS REAL) >= ?)
		WHERE age <= ? ORDER BY fleet, age DESC`,
	}, longestHistoryText, query.Game, query.Since.Float(), query.Latest)
	entries := make([]game.HistoryEntry, 0, len(rows))
	for _, row := range rows {
		if time, err := game.FromFloat(row.Time); err == nil {
			entries = append(entries, game.HistoryEntry{Fleet: row.Fleet, Time: game.Seconds(time), Text: row.Text})
		}
	}
	return entries, about(s.path, err)
}

// longestHistoryText is far more characters than the description of an order has.
const longestHistoryText = 500
