package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// An edit is all that a write does to one table. It knows the saved rows by their rowid.
type edit struct {
	table    *table
	shape    *shape
	deleted  map[int64]bool
	cells    map[string]map[int64]any // by column, then row
	added    *insertion
	inserted []raw.Insertion
}

func newEdit(t *table, s *shape) *edit {
	return &edit{table: t, shape: s, deleted: map[int64]bool{}, cells: map[string]map[int64]any{}}
}

func (e *edit) empty() bool {
	return len(e.deleted)+len(e.cells)+len(e.inserted) == 0 && e.added == nil
}

func (e *edit) set(row int64, column string, value any) {
	if e.cells[column] == nil {
		e.cells[column] = map[int64]any{}
	}
	e.cells[column][row] = value
}

// decides reports whether the edit already deletes the row or sets the cell.
func (e *edit) decides(row int64, column string) bool {
	return e.deleted[row] || e.cells[column][row] != nil
}

func (p *plan) apply(ctx context.Context) error {
	for _, e := range p.edits {
		var err error
		if e.table.access == saveAllRows {
			err = e.saveAllRows(ctx, p.save.db, p.game)
		} else {
			err = e.applyTo(ctx, p.save.db, e.shape.sql())
		}
		if err == nil && e.added != nil {
			err = e.added.run(ctx, p.save.db)
		}
		if err == nil {
			err = e.insertRaw(ctx, p.save.db, p.game)
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w", e.table.name, err)
		}
	}
	return nil
}

// saveAllRows deletes the game's rows and writes them again, from a copy that
// never leaves SQLite. So every value and rowid that we did not change survives.
func (e *edit) saveAllRows(ctx context.Context, db *database, id game.GameID) error {
	where, err := e.shape.where(ownRows.filters(id))
	if err != nil {
		return err
	}
	names := make([]string, len(e.shape.columns))
	for i, c := range e.shape.columns {
		names[i] = quote(c.Name)
	}
	const kept = "temp.kept"
	saved, columns := e.shape.sql(), rowID+","+strings.Join(names, ",")
	// The copy's columns have no types, so SQLite converts no value on the way.
	err = db.exec(ctx,
		"CREATE TABLE "+kept+"("+strings.Join(names, ",")+")",
		"INSERT INTO "+kept+"("+columns+") SELECT "+columns+" FROM "+saved+where)
	if err != nil {
		return err
	}
	if err := e.applyTo(ctx, db, kept); err != nil {
		return err
	}
	return db.exec(ctx,
		"DELETE FROM "+saved+where,
		"INSERT OR ABORT INTO "+saved+"("+columns+") SELECT "+columns+" FROM "+kept,
		"DROP TABLE "+kept)
}

// applyTo makes the deletions and updates. OR ABORT overrides any rule in the
// file by which a conflict would silently drop a row.
func (e *edit) applyTo(ctx context.Context, db *database, table string) error {
	if len(e.deleted) > 0 {
		rows := among(rowID, slices.Sorted(maps.Keys(e.deleted))...)
		if err := db.exec(ctx, "DELETE FROM "+table+" WHERE "+rows.sql()); err != nil {
			return err
		}
	}
	for _, column := range slices.Sorted(maps.Keys(e.cells)) {
		values := e.cells[column]
		rows := slices.Sorted(maps.Keys(values))
		statement := "UPDATE OR ABORT " + table + " SET " + quote(column) + " = ? WHERE " + rowID + " = ?"
		arguments := func(row int64) []any { return []any{values[row], row} }
		if err := execForEach(ctx, db, statement, rows, arguments); err != nil {
			return err
		}
	}
	return nil
}

// An insertion is the new rows of one table.
type insertion struct {
	table *table
	shape *shape
	from  cursor
	rows  []int
	// given are the presets that depend on the game.
	given map[string]int64
}

// statement gives each column its field, or else its preset, its default or a blank.
// It inserts so many rows at once. The fields are returned in the order of each row's parameters.
func (in *insertion) statement(rows int) (statement string, bound []field) {
	fields := map[string]field{}
	for _, f := range in.from.fields() {
		fields[strings.ToLower(in.shape.columnOf(f))] = f
	}
	presets := map[string]int64{}
	for _, source := range []map[string]int64{in.table.presets, in.given} {
		for name, value := range source {
			presets[strings.ToLower(name)] = value
		}
	}
	known := in.table.knownColumns()
	var columns, values []string
	for _, c := range in.shape.columns {
		name := strings.ToLower(c.Name)
		f, hasField := fields[name]
		preset, hasPreset := presets[name]
		switch {
		case hasField:
			values = append(values, "?")
			bound = append(bound, f)
		case hasPreset:
			values = append(values, fmt.Sprint(preset))
		case !known[name] && c.hasDefault():
			continue
		default:
			values = append(values, c.blank())
		}
		columns = append(columns, quote(c.Name))
	}
	row := "(" + strings.Join(values, ",") + ")"
	return fmt.Sprintf("INSERT OR ABORT INTO %s(%s) VALUES %s",
		in.shape.sql(), strings.Join(columns, ","), row+strings.Repeat(","+row, rows-1)), bound
}

// rowsAtOnce spreads the cost of running a statement, which is more than that of a row.
const rowsAtOnce = 32

func (in *insertion) run(ctx context.Context, db *database) error {
	inBatches := len(in.rows) - len(in.rows)%rowsAtOnce
	if err := in.insert(ctx, db, in.rows[:inBatches], rowsAtOnce); err != nil {
		return err
	}
	return in.insert(ctx, db, in.rows[inBatches:], 1)
}

func (in *insertion) insert(ctx context.Context, db *database, rows []int, atOnce int) error {
	if len(rows) == 0 {
		return nil
	}
	statement, bound := in.statement(atOnce)
	var args []any
	return execForEach(ctx, db, statement, slices.Collect(slices.Chunk(rows, atOnce)), func(batch []int) []any {
		args = args[:0]
		for _, row := range batch {
			in.from.seek(row)
			for _, f := range bound {
				args = append(args, f.value())
			}
		}
		return args
	})
}

func (c column) hasDefault() bool {
	return c.Default.Valid && !strings.EqualFold(strings.Trim(c.Default.String, "() "), "NULL")
}

// blank stands in for NULL, which stops the game's load of a table.
func (c column) blank() string {
	declared := strings.ToUpper(c.Type)
	if strings.Contains(declared, "TEXT") || strings.Contains(declared, "CHAR") || strings.Contains(declared, "CLOB") {
		return "''"
	}
	return "0"
}

// execForEach prepares a statement once and runs it for each row.
func execForEach[Row any](
	ctx context.Context, db *database, statement string, rows []Row, args func(Row) []any,
) error {
	prepared, err := db.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer prepared.Close()
	// The driver would start a goroutine for each row to watch a live context.
	ctx = context.WithoutCancel(ctx)
	for _, row := range rows {
		if _, err := prepared.ExecContext(ctx, args(row)...); err != nil {
			return err
		}
	}
	return nil
}
