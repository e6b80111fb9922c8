package store

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// RawOf shows rows in memory as they would be saved. It has only the tables and columns of the
// parts that were read, and copies a column only when it is first used.
func RawOf(layout Layout, parts Parts, rows *game.Rows) *raw.Game {
	g := &raw.Game{Row: rows.Game, Layout: string(layout), Tables: map[string]*raw.Table{}}
	for _, t := range tablesOf(layout) {
		if t.access == appendOnly || !parts.needsTable(t) {
			continue
		}
		source := t.rows(rows)
		table := raw.NewTable()
		table.Len = source.len()
		table.Fetch = func(column string) []float64 { return numbersOf(t, source, column, parts) }
		g.Tables[t.name] = table
	}
	return g
}

func numbersOf(t *table, source cursor, column string, parts Parts) []float64 {
	for at, f := range source.fields() {
		isKey := at < t.key
		if f.column != column || (!isKey && !parts.needsField(t, f)) {
			continue
		}
		numbers := make([]float64, source.len())
		for i := range numbers {
			source.seek(i)
			numbers[i], _ = raw.Number(f.value())
		}
		// An optional column that the file lacks reads as all 0.
		if f.optional && !slices.ContainsFunc(numbers, func(n float64) bool { return n != 0 }) {
			return nil
		}
		return numbers
	}
	return nil
}

// ChangedTables names the tables that differ between two states of a game.
func ChangedTables(layout Layout, before, after *game.Rows) []string {
	var names []string
	for _, t := range tablesOf(layout) {
		if !t.rows(before).sameRows(t.rows(after)) {
			names = append(names, t.name)
		}
	}
	return names
}
