package store

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// RawGames is Games, but reads a bad number as the game does.
func (s *Save) RawGames(ctx context.Context) (games []game.GameRow, err error) {
	tolerantFields := func(r *game.GameRow) []field {
		fields := gameFields(r)
		for i, strict := range fields {
			fields[i].load = func(stored any) error {
				if err := strict.load(stored); err == nil || strict.isText() {
					return err
				}
				number, _ := raw.Number(stored)
				_ = strict.load(number) // one that is out of range stays unread, and is judged with the table
				return nil
			}
		}
		return fields
	}
	into := newCursor(nil, tolerantFields, func(rows []game.GameRow) { games = rows })
	err = s.readTable(ctx, gameTable, always, nil, into)
	return games, about(s.path, err)
}

// ReadRaw returns tables of one game as they are saved. Unlike Read, it refuses no value and requires no column.
func (s *Save) ReadRaw(ctx context.Context, of game.GameRow, wanted []raw.Want) (*raw.Game, error) {
	g := &raw.Game{Row: of, Layout: string(s.layout), Tables: map[string]*raw.Table{}}
	err := s.db.reading(ctx, func() error {
		for _, want := range wanted {
			if !s.catalogue.has(want.Table) {
				continue
			}
			table, err := s.readRawTable(ctx, of.ID, want)
			if err != nil {
				return err
			}
			if table != nil {
				g.Tables[want.Table] = table
			}
		}
		return nil
	})
	if err != nil {
		return nil, about(s.path, err)
	}
	return g, nil
}

// A rawQuery reads one table in two passes: the few columns that are kept, and then all
// the values of the few rows in which SQLite found an odd one.
type rawQuery struct {
	save  *Save
	shape *shape
	// from selects the game's rows, and isOurs tells them from those whose GameID is no number.
	from, isOurs string
	label        string
	kept         []string
	tested       []raw.Column
	table        *raw.Table
}

// readRawTable returns nil for a table whose rows cannot be told apart by game.
func (s *Save) readRawTable(ctx context.Context, id game.GameID, want raw.Want) (*raw.Table, error) {
	shape, err := s.catalogue.shape(ctx, want.Table)
	if err != nil {
		return nil, err
	}
	q := &rawQuery{
		save:   s,
		shape:  shape,
		label:  "''",
		kept:   slices.DeleteFunc(slices.Clone(want.Kept), func(name string) bool { return !shape.has(name) }),
		tested: slices.DeleteFunc(slices.Clone(want.Tested), func(c raw.Column) bool { return !shape.has(c.Name) }),
		table:  raw.NewTable(),
	}
	if shape.has(want.Label) {
		q.label = fmt.Sprintf("coalesce(substr(CAST(%s AS TEXT), 1, %d), '')", quote(want.Label), MaxText)
	}
	canTellGames := q.selectGame(ctx, id, want.Scope)
	if !canTellGames {
		return nil, nil
	}
	if shape.has(want.ID) {
		if err := s.highest(ctx, want.Table, want.ID, nil, &q.table.HighestID); err != nil {
			return nil, err
		}
	}
	if want.Newest > 0 {
		if err := q.selectNewest(ctx, want); err != nil {
			return nil, err
		}
	}
	anyOdd, err := q.readKept(ctx)
	if err == nil && anyOdd {
		err = q.readOdd(ctx)
	}
	return q.table, err
}

// selectGame sets from and isOurs, and reports whether the file has the columns that they name.
func (q *rawQuery) selectGame(ctx context.Context, id game.GameID, scope raw.Scope) (canTellGames bool) {
	q.from, q.isOurs = q.shape.sql()+" WHERE 1", "1"
	if scope == raw.EveryRow {
		return true
	}
	ours := among(gameColumn, id).sql()
	if scope == raw.OwnOrStock {
		ours = among(gameColumn, 0, id).sql()
	}
	if scope != raw.OwnShips {
		q.from = fmt.Sprintf("%s WHERE (%s OR %s IS NULL OR %s)", q.shape.sql(), ours, gameColumn, strayRow)
		q.isOurs = ours
		return q.shape.has(gameColumn)
	}
	ships, err := q.save.catalogue.shape(ctx, "FCT_Ship")
	if err != nil || !ships.has("ShipID") || !ships.has(gameColumn) {
		return false
	}
	q.from = fmt.Sprintf(`%s WHERE (ShipID IN (SELECT ShipID FROM %s WHERE %s) OR
		(%[3]s AND ShipID IN (SELECT ShipID FROM %[2]s) IS NOT TRUE))`, q.shape.sql(), ships.sql(), ours)
	return q.shape.has("ShipID") && q.shape.has(gameColumn)
}

// selectNewest narrows from to the end of a long table.
func (q *rawQuery) selectNewest(ctx context.Context, want raw.Want) error {
	var lastLeftOut []int64
	query := "SELECT " + rowID + " FROM " + q.from + " ORDER BY " + rowID + " DESC LIMIT 1 OFFSET ?"
	if err := q.save.db.SelectContext(ctx, &lastLeftOut, query, want.Newest); err != nil || len(lastLeftOut) == 0 {
		return err
	}
	isWanted := fmt.Sprint(rowID, " > ", lastLeftOut[0])
	if want.OlderIfOdd {
		isWanted += " OR " + q.isOdd()
	}
	q.from += " AND (" + isWanted + ")"
	return nil
}

// isOdd holds for a row in which any value is not plainly of its type. It is written for
// speed, since it meets every cell of the save: a plain value costs two or three steps.
func (q *rawQuery) isOdd() string {
	tests := []string{q.isOurs}
	for _, column := range q.tested {
		test := "+%s BETWEEN -1e28 AND 1e28"
		switch column.Type {
		case raw.Whole:
			test = "+%[1]s = %[1]s & 0x7fffffff"
		case raw.Flag:
			test = "(+%[1]s BETWEEN 0 AND 1 OR +%[1]s = 'FALSE' OR +%[1]s = 'TRUE')"
		}
		tests = append(tests, fmt.Sprintf(test, quote(column.Name)))
	}
	return "CASE WHEN " + strings.Join(tests, " AND ") + " THEN 0 ELSE 1 END"
}

// A numberCell takes a value as the game reads it.
type numberCell struct {
	isFlag bool
	values []float64
}

func (c *numberCell) Scan(stored any) error {
	read := raw.Number
	if c.isFlag {
		read = raw.Boolean
	}
	number, _ := read(stored)
	c.values = append(c.values, number)
	return nil
}

func (q *rawQuery) readKept(ctx context.Context) (anyOdd bool, err error) {
	var row int64
	var label string
	var odd int64
	columns, targets := []string{rowID, q.isOdd(), q.label}, []any{&row, &odd, &label}
	cells := make([]numberCell, len(q.kept))
	for i, name := range q.kept {
		isFlag := slices.Contains(q.tested, raw.Column{Name: name, Type: raw.Flag})
		cells[i] = numberCell{values: []float64{}, isFlag: isFlag}
		columns, targets = append(columns, "+"+quote(name)), append(targets, &cells[i])
	}
	t := q.table
	err = q.each(ctx, columns, "", targets, func() error {
		t.Len++
		if t.Len > MaxRows {
			return fmt.Errorf("%s has more rows than the limit of %s", q.shape.name, humanize.Comma(MaxRows))
		}
		t.RowIDs = append(t.RowIDs, row)
		if label != "" {
			t.SetLabel(t.Len-1, label)
		}
		anyOdd = anyOdd || odd != 0
		return nil
	})
	for i, name := range q.kept {
		t.Columns[name] = cells[i].values
	}
	return anyOdd, err
}

func (q *rawQuery) readOdd(ctx context.Context) error {
	var row int64
	var ours, gameID any
	columns, targets := []string{rowID, q.isOurs}, []any{&row, &ours}
	if q.shape.has(gameColumn) {
		columns, targets = append(columns, "+"+gameColumn), append(targets, &gameID)
	}
	values := make([]any, len(q.tested))
	for i, column := range q.tested {
		columns, targets = append(columns, "+"+quote(column.Name)), append(targets, &values[i])
		q.table.Defaults[column.Name] = q.shape.defaultNumber(column.Name)
	}
	return q.each(ctx, columns, " AND "+q.isOdd(), targets, func() error {
		at, _ := slices.BinarySearch(q.table.RowIDs, row)
		if ours != int64(1) {
			q.table.Strays[at] = gameID
		}
		for i, column := range q.tested {
			if !isPlain(values[i], column.Type) {
				q.table.Odd[raw.Cell{Row: at, Column: column.Name}] = values[i]
			}
		}
		return nil
	})
}

// isPlain picks the values that need no judging out of a row that has an odd one.
func isPlain(stored any, as raw.Type) bool {
	switch number := stored.(type) {
	case int64:
		return as != raw.Whole || (number >= math.MinInt32 && number <= math.MaxInt32)
	case float64:
		return as != raw.Whole && math.Abs(number) <= 1e28
	}
	return stored == "TRUE" || stored == "FALSE"
}

func (s *shape) defaultNumber(name string) float64 {
	at := slices.IndexFunc(s.columns, func(c column) bool { return strings.EqualFold(c.Name, name) })
	number, _ := raw.Number(strings.Trim(s.columns[at].Default.String, `()'" `))
	return number
}

// each scans the columns of every row into the targets, and then calls take.
func (q *rawQuery) each(
	ctx context.Context, columns []string, condition string, targets []any, take func() error,
) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	query := "SELECT " + strings.Join(columns, ",") + " FROM " + q.from + condition + " ORDER BY " + rowID
	// The driver would watch a live context at every row.
	rows, err := q.save.db.QueryContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return fmt.Errorf("%s: %w", q.shape.name, err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if err := take(); err != nil {
			return err
		}
	}
	return rows.Err()
}
