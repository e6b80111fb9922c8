package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
)

// scope says which of a table's rows a game sees.
type scope int

const (
	ownRows      scope = iota // those with its GameID
	ownOrStock                // also those with GameID 0
	everyRow                  // the table has no GameID
	anyGamesRows              // the game ignores the table's GameID
)

// access says what a write may do to a table.
type access int

const (
	readOnly    access = iota
	updateOnly         // rows change or go, but none is added
	inPlace            // rows change, go and come
	saveAllRows        // as the game saves: its rows are deleted and written again
	appendOnly         // never read
)

// A table describes one save table. Its fields drive reading, writing and
// creating alike, so the three cannot drift apart.
type table struct {
	name  string
	parts Parts
	scope scope
	// key is how many of the leading fields identify a row: one or two.
	key int
	// unique tables cannot repeat a key.
	unique bool
	// optional tables may be absent. ifAbsent, if set, is the warning to give then.
	optional bool
	ifAbsent string
	// filters narrow a large table, given the tables read before it.
	filters func(*game.Rows) []filter

	access access
	// presets and zeroed are the columns that no field holds. A new row gets the preset, or else 0.
	presets map[string]int64
	zeroed  string

	rows func(*game.Rows) cursor
}

// complete reports whether the table takes new rows. We then list all its columns, and warn of any other.
func (t *table) complete() bool { return t.access >= inPlace }

func (t *table) fields() []field { return t.rows(&game.Rows{}).fields() }

// A filter keeps the rows whose column holds one of the values.
type filter struct {
	column string
	values []int64
}

func among[T ~int | ~int64](column string, values ...T) filter {
	f := filter{column: column}
	for _, v := range values {
		f.values = append(f.values, int64(v))
	}
	return f
}

// amongIDs keeps the rows that refer to one of the rows already read.
func amongIDs[Row any, ID ~int64](column string, rows []Row, idOf func(*Row) ID) filter {
	f := filter{column: column, values: make([]int64, len(rows))}
	for i := range rows {
		f.values[i] = int64(idOf(&rows[i]))
	}
	return f
}

// longestList is the most values that are written as an SQL list. SQLite compiles a list value by
// value, but reads a JSON array only when a row gets as far as the test.
const longestList = 100

func (f filter) sql() string {
	var list []byte
	for i, v := range f.values {
		if i > 0 {
			list = append(list, ',')
		}
		list = strconv.AppendInt(list, v, 10)
	}
	if len(f.values) > longestList {
		// Few rows pass the first test when the IDs are new. The plus signs let an ID that is stored as text pass both.
		return fmt.Sprintf("(+%[1]s >= %[2]d AND %[1]s IN (SELECT +value FROM json_each('[%[3]s]')))",
			quote(f.column), slices.Min(f.values), list)
	}
	return quote(f.column) + " IN (" + string(list) + ")"
}

func (s scope) filters(id game.GameID) []filter {
	switch s {
	case ownRows:
		return []filter{among(gameColumn, id)}
	case ownOrStock:
		return []filter{among(gameColumn, 0, id)}
	default:
		return nil
	}
}

const gameColumn = "GameID"

// A cursor hides a table's row type. Its fields read and write the current row.
type cursor interface {
	fields() []field
	len() int
	// seek makes a row current.
	seek(i int)
	// add collects the current row, and finish hands those collected over to their game.
	add()
	finish()
	sameRow(other cursor) bool
	sameRows(other cursor) bool
}

type typedCursor[R comparable] struct {
	rows    []R
	added   [][]R
	current R
	bound   []field
	keep    func([]R)
}

func newCursor[R comparable](rows []R, fields func(*R) []field, keep func([]R)) cursor {
	c := &typedCursor[R]{rows: rows, keep: keep}
	c.bound = fields(&c.current)
	return c
}

// over binds a table to one of the slices of game.Rows.
func over[R comparable](slice func(*game.Rows) *[]R, fields func(*R) []field) func(*game.Rows) cursor {
	return func(r *game.Rows) cursor {
		return newCursor(*slice(r), fields, func(rows []R) { *slice(r) = rows })
	}
}

func (c *typedCursor[R]) fields() []field { return c.bound }
func (c *typedCursor[R]) len() int        { return len(c.rows) }
func (c *typedCursor[R]) seek(i int)      { c.current = c.rows[i] }
func (c *typedCursor[R]) finish()         { c.keep(slices.Concat(c.added...)) }

// add collects rows in blocks, which finish joins: a long table is then copied once, and wastes no capacity.
func (c *typedCursor[R]) add() {
	last := len(c.added) - 1
	if last < 0 || len(c.added[last]) == cap(c.added[last]) {
		last++
		c.added = append(c.added, make([]R, 0, 8<<min(last, 5)))
	}
	c.added[last] = append(c.added[last], c.current)
}

func (c *typedCursor[R]) sameRow(other cursor) bool {
	return c.current == other.(*typedCursor[R]).current
}

func (c *typedCursor[R]) sameRows(other cursor) bool {
	return slices.Equal(c.rows, other.(*typedCursor[R]).rows)
}

// A key identifies a row. Where a table repeats one, nth tells the rows apart.
type key struct {
	ids [2]int64
	nth int
}

// keyCounter gives each row of one pass over a table its key.
type keyCounter map[[2]int64]int

// counter is nil for a unique table, which has nothing to count.
func (t *table) counter() keyCounter {
	if t.unique {
		return nil
	}
	return keyCounter{}
}

func (seen keyCounter) next(keyFields []field) key {
	var k key
	for i, f := range keyFields {
		k.ids[i] = f.value().(int64)
	}
	if seen != nil {
		k.nth = seen[k.ids]
		seen[k.ids]++
	}
	return k
}

// describe names the current row by its key, such as "ShipID 7".
func describe(keyFields []field) string {
	words := make([]string, len(keyFields))
	for i, f := range keyFields {
		words[i] = fmt.Sprint(f.column, " ", f.value())
	}
	return strings.Join(words, ", ")
}

// tablesOf lists a layout's tables, each after those that its filters look at.
func tablesOf(layout Layout) []*table {
	fleets := []*table{fleetTable, standingTable, conditionalTable}
	if layout == Layout25 {
		fleets = []*table{legacyFleetTable}
	}
	tables := slices.Concat(raceTables, referenceTables, designTables, fleets, navyTables, shipTables,
		colonyTables, spaceTables, crewTables)
	if layout == Layout3 {
		tables = append(tables, seriesTable)
	}
	return tables
}
