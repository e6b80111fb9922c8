package store

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// Games lists the games in the save, in row order.
func (s *Save) Games(ctx context.Context) ([]game.GameRow, error) {
	games, err := s.games(ctx, always)
	return games, about(s.path, err)
}

func (s *Save) games(ctx context.Context, parts Parts, filters ...filter) (games []game.GameRow, err error) {
	into := newCursor(nil, gameFields, func(rows []game.GameRow) { games = rows })
	err = s.readTable(ctx, gameTable, parts, filters, into)
	return games, err
}

// Read returns the wanted parts of one game, as saved.
func (s *Save) Read(ctx context.Context, id game.GameID, parts Parts) (*game.Rows, error) {
	rows := &game.Rows{}
	if err := s.db.reading(ctx, func() error { return s.read(ctx, id, parts, rows) }); err != nil {
		return nil, about(s.path, err)
	}
	return rows, nil
}

func (s *Save) read(ctx context.Context, id game.GameID, parts Parts, rows *game.Rows) error {
	games, err := s.games(ctx, parts, among(gameColumn, id))
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return fmt.Errorf("holds no game %d", id)
	}
	rows.Game = games[0]
	for _, t := range tablesOf(s.layout) {
		if t.access == appendOnly || !parts.needsTable(t) {
			continue
		}
		if t.optional && !s.catalogue.has(t.name) {
			if t.ifAbsent != "" {
				s.warnings = appendNew(s.warnings, t.ifAbsent)
			}
			continue
		}
		if err := s.readTable(ctx, t, parts, t.filtersFor(rows), t.rows(rows)); err != nil {
			return err
		}
	}
	if Planning.wantedBy(parts.broad()) {
		if err := s.readLastIDs(ctx, &rows.Last); err != nil {
			return err
		}
	}
	if Waypoints.wantedBy(parts) {
		if rows.Waypoints, err = s.waypoints(ctx, id); err != nil {
			return err
		}
	}
	return checkNesting(rows)
}

func (t *table) filtersFor(rows *game.Rows) []filter {
	filters := t.scope.filters(rows.Game.ID)
	if t.filters != nil {
		filters = append(filters, t.filters(rows)...)
	}
	return filters
}

func (s *Save) readTable(ctx context.Context, t *table, parts Parts, filters []filter, into cursor) error {
	shape, err := s.catalogue.shape(ctx, t.name)
	if err != nil {
		return err
	}
	if t.complete() {
		s.noteUnknown(t, shape)
	}
	fields := parts.neededFields(t, shape, into.fields())
	var ids []int64
	count := 0
	warnings, err := s.scan(ctx, shape, fields, t.key, filters, func(int64) error {
		if t.unique {
			ids = append(ids, fields[0].value().(int64))
		}
		count++
		if count > MaxRows {
			return fmt.Errorf("%s has more rows than the limit of %s", t.name, humanize.Comma(MaxRows))
		}
		into.add()
		return nil
	})
	for _, warning := range warnings {
		s.warnings = appendNew(s.warnings, warning)
	}
	if err != nil {
		return err
	}
	into.finish()
	if !t.unique {
		return nil
	}
	return s.checkIDs(t.name, fields[0].column, ids)
}

// checkIDs refuses a repeated ID, and an ID of 0, at which every empty link would seem to point.
func (s *Save) checkIDs(table, column string, ids []int64) error {
	if raw.ZeroMeansNone(table) && slices.Contains(ids, 0) {
		return unsound("%s has a row whose %s is 0, which stands for none", table, column)
	}
	// IDs come nearly sorted, so this is cheaper than a set.
	slices.Sort(ids)
	for i := 1; i < len(ids); i++ {
		if ids[i] != ids[i-1] {
			continue
		}
		if s.OmitRowIDs {
			return unsound("%s holds one %s more than once", table, column)
		}
		return unsound("%s holds %s %d more than once", table, column, ids[i])
	}
	return nil
}

func (s *Save) noteUnknown(t *table, shape *shape) {
	known := t.knownColumns()
	for _, c := range shape.columns {
		if !known[strings.ToLower(c.Name)] {
			// The name comes from the file and goes to the terminal, so control characters are escaped.
			quoted := strconv.Quote(c.Name)
			s.unknown = appendNew(s.unknown, t.name+"."+quoted[1:len(quoted)-1])
		}
	}
}

func (t *table) knownColumns() map[string]bool {
	names := append(strings.Fields(t.zeroed), gameColumn)
	for _, f := range t.fields() {
		names = append(names, f.column)
	}
	for name := range t.presets {
		names = append(names, name)
	}
	known := map[string]bool{}
	for _, name := range names {
		known[strings.ToLower(name)] = true
	}
	return known
}

// readLastIDs looks across every game, as the game does when it picks a new ID.
func (s *Save) readLastIDs(ctx context.Context, last *game.LastIDs) error {
	for _, id := range []struct {
		table, column string
		into          any
	}{
		{"FCT_Fleet", "FleetID", &last.Fleet},
		{"FCT_SubFleets", "SubFleetID", &last.SubFleet},
		{"FCT_Squadron", "SquadronID", &last.Squadron},
		{"FCT_MoveOrders", "MoveOrderID", &last.Order},
		{"FCT_ShipyardTask", "TaskID", &last.Task},
	} {
		if err := s.highest(ctx, id.table, id.column, nil, id.into); err != nil {
			return err
		}
	}
	return nil
}

// highest finds the highest ID in a column, or 0.
func (s *Save) highest(ctx context.Context, table, column string, filters []filter, into any) error {
	shape, err := s.catalogue.shape(ctx, table)
	if err != nil {
		return err
	}
	if !shape.has(column) {
		return shape.missing(column)
	}
	where, err := shape.where(filters)
	if err != nil {
		return err
	}
	query := "SELECT max(0, coalesce(max(CAST(" + quote(column) + " AS INTEGER)), 0)) FROM " + shape.sql() + where
	return s.db.GetContext(ctx, into, query)
}
