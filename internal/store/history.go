package store

import (
	"context"
	"slices"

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

// History reads some fleets' latest entries, oldest first. It is only evidence, so a save that lacks
// the table has none, and odd values are taken as SQLite converts them.
func (s *Save) History(ctx context.Context, query HistoryQuery) ([]game.HistoryEntry, error) {
	entries, err := s.history(ctx, query)
	return entries, about(s.path, err)
}

func (s *Save) history(ctx context.Context, query HistoryQuery) ([]game.HistoryEntry, error) {
	const table = "FCT_FleetHistory"
	if len(query.Fleets) == 0 || !s.catalogue.has(table) {
		return nil, nil
	}
	shape, err := s.catalogue.shape(ctx, table)
	if err != nil {
		return nil, err
	}
	lacks := func(column string) bool { return !shape.has(column) }
	if slices.ContainsFunc([]string{gameColumn, "FleetID", "GameTime", "Description"}, lacks) {
		return nil, nil
	}
	where, err := shape.where([]filter{among(gameColumn, query.Game), among("FleetID", query.Fleets...)})
	if err != nil {
		return nil, err
	}
	var rows []struct {
		Fleet game.FleetID `db:"fleet"`
		Time  float64      `db:"time"`
		Text  string       `db:"text"`
	}
	err = s.db.SelectContext(ctx, &rows, `
		SELECT fleet, time, text FROM (
			SELECT CAST(FleetID AS INTEGER) AS fleet, CAST(GameTime AS REAL) AS time,
				substr(CAST(coalesce(Description, '') AS TEXT), 1, ?) AS text,
				row_number() OVER (PARTITION BY FleetID ORDER BY CAST(GameTime AS REAL) DESC, `+rowID+` DESC) AS age
			FROM `+shape.sql()+where+` AND CAST(GameTime AS REAL) >= ?)
		WHERE age <= ? ORDER BY fleet, age DESC`, longestHistoryText, query.Since.Float(), query.Latest)
	entries := make([]game.HistoryEntry, 0, len(rows))
	for _, row := range rows {
		if time, err := game.FromFloat(row.Time); err == nil {
			entries = append(entries, game.HistoryEntry{Fleet: row.Fleet, Time: game.Seconds(time), Text: row.Text})
		}
	}
	return entries, err
}

// longestHistoryText is far more characters than the description of an order has.
const longestHistoryText = 500
