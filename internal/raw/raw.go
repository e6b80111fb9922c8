// Package raw holds a game's tables as plain numbers, with nothing refused and nothing repaired.
// The store fills them from any save, however odd, and package gaps judges and mends them.
package raw

import (
	"github.com/aurorasim/aurorasim/internal/game"
)

// Scope says which of a table's rows belong to a game.
type Scope int

// The scopes.
const (
	OwnRows    Scope = iota // those with its GameID
	OwnOrStock              // also those with GameID 0
	EveryRow                // the table has no GameID
	OwnShips                // those of its ships, whatever their GameID, and its own rows of no ship at all
)

// GameColumn says which game a row belongs to.
const GameColumn = "GameID"

// Type is what the game expects a column to hold.
type Type int

// The types.
const (
	Whole   Type = iota // 32 bits
	Decimal             // fuel, sizes, amounts and times
	Real                // any other number
	Flag
)

// Column is a column whose values are tested.
type Column struct {
	Name string
	Type Type
}

// Want says what to read of one table. A file may lack any of it.
type Want struct {
	Table string
	Scope Scope
	// ID and Label are the columns of a row's own ID and its name, if it has them.
	ID, Label string
	// Kept columns are read from every row.
	Kept []string
	// Tested columns yield only their odd values.
	Tested []Column
	// Newest, unless 0, leaves out all but so many rows at the end of the table.
	// OlderIfOdd then keeps the earlier rows that have an odd value too.
	Newest     int
	OlderIfOdd bool
}

// Game is the tables of one game, by name. Those that the file lacks are left out.
type Game struct {
	Row    game.GameRow
	Layout string
	Tables map[string]*Table
	// NewFleets holds the fleets that a repair made, with their standing orders and history.
	NewFleets game.Rows
}

// Cell is a place in a table. Rows are counted from 0, in the order of the file.
type Cell struct {
	Row    int
	Column string
}

// Insertion is a new row. Every other column takes its default.
type Insertion struct {
	Numbers map[string]float64
	Texts   map[string]string
}

// Table is one table's rows, and the edits made to them since they were read.
type Table struct {
	Len int
	// RowIDs and Labels may be shorter than Len.
	RowIDs []int64
	Labels []string
	// Columns holds the kept columns, as the game reads them. Fetch, if set, supplies them on first use.
	Columns map[string][]float64
	Fetch   func(column string) []float64
	// Odd holds the stored values that are not plainly of their column's type. The game reads some of them rightly.
	Odd map[Cell]any
	// Strays are the rows whose GameID is no number, with what it holds.
	Strays   map[int]any
	Defaults map[string]float64
	// HighestID is across every game of the file.
	HighestID int64

	Changed  map[Cell]float64
	Deleted  map[int]bool
	Inserted []Insertion
}

// NewTable returns a table with no rows.
func NewTable() *Table {
	return &Table{
		Columns:  map[string][]float64{},
		Odd:      map[Cell]any{},
		Strays:   map[int]any{},
		Defaults: map[string]float64{},
		Changed:  map[Cell]float64{},
		Deleted:  map[int]bool{},
	}
}

// Column returns a kept column, or false if the file lacks it.
func (t *Table) Column(name string) ([]float64, bool) {
	values, found := t.Columns[name]
	if !found && t.Fetch != nil {
		values = t.Fetch(name)
		t.Columns[name] = values
	}
	return values, values != nil
}

// Set changes a value. A column that the file lacks is left out.
func (t *Table) Set(cell Cell, value float64) {
	values, kept := t.Column(cell.Column)
	_, odd := t.Odd[cell]
	if kept && (odd || values[cell.Row] != value) {
		values[cell.Row] = value
	} else if !odd {
		return
	}
	delete(t.Odd, cell)
	t.Changed[cell] = value
}

// Adopt gives a stray row to a game.
func (t *Table) Adopt(row int, id game.GameID) {
	delete(t.Strays, row)
	t.Changed[Cell{Row: row, Column: GameColumn}] = float64(id)
}

// Insert adds a row, to be written as it is given.
func (t *Table) Insert(row Insertion) {
	t.Inserted = append(t.Inserted, row)
	t.Mirror(row.Numbers, "")
}

// Mirror adds a row in memory only, for one that is written in some other way.
func (t *Table) Mirror(numbers map[string]float64, label string) {
	for name, values := range t.Columns {
		if values != nil {
			t.Columns[name] = append(values, numbers[name])
		}
	}
	t.SetLabel(t.Len, label)
	t.Len++
}

// SetLabel names a row that comes after all those named so far.
func (t *Table) SetLabel(row int, label string) {
	t.Labels = append(t.Labels, make([]string, row-len(t.Labels))...)
	t.Labels = append(t.Labels, label)
}

// Edited reports whether there is anything to write.
func (t *Table) Edited() bool { return len(t.Changed)+len(t.Deleted)+len(t.Inserted) > 0 }
