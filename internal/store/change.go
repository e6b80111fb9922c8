package store

import (
	"cmp"
	"fmt"
	"math"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A change is what differs in one table between two states of a game.
type change struct {
	table  *table
	before cursor
	// after holds the rows that added and updated point into.
	after   cursor
	added   []int
	updated []update
	removed []key
}

type update struct {
	key    key
	row    int
	fields []field // those of change.after whose value differs
}

// changes lists the tables that differ.
func changes(layout Layout, before, after *game.Rows) ([]*change, error) {
	if before.Game.ID != after.Game.ID {
		return nil, fmt.Errorf("game %d cannot be saved as game %d", before.Game.ID, after.Game.ID)
	}
	if err := checkStorable(layout, after); err != nil {
		return nil, err
	}
	var found []*change
	for _, t := range append(tablesOf(layout), gameTable) {
		c := t.diff(t.rows(before), t.rows(after))
		switch {
		case len(c.added)+len(c.updated)+len(c.removed) == 0:
		case t.access == readOnly:
			return nil, fmt.Errorf("aurorasim does not write to %s", t.name)
		case t.access == updateOnly && len(c.added) > 0:
			return nil, fmt.Errorf("aurorasim does not add rows to %s", t.name)
		default:
			found = append(found, c)
		}
	}
	return found, nil
}

// checkStorable refuses rows that the layout cannot hold, or that could not be read back.
func checkStorable(layout Layout, rows *game.Rows) error {
	if layout == Layout25 {
		return cmp.Or(checkLegacy(rows), checkNesting(rows))
	}
	return checkNesting(rows)
}

func (t *table) diff(before, after cursor) *change {
	c := &change{table: t, before: before, after: after}
	if t.access == appendOnly {
		for i := before.len(); i < after.len(); i++ {
			c.added = append(c.added, i)
		}
		return c
	}
	if before.sameRows(after) {
		return c
	}
	oldKeys := t.keys(before)
	old := make(map[key]int, len(oldKeys))
	for i, k := range oldKeys {
		old[k] = i
	}
	for i, k := range t.keys(after) {
		was, existed := old[k]
		if !existed {
			c.added = append(c.added, i)
			continue
		}
		delete(old, k)
		before.seek(was)
		after.seek(i)
		if fields := differing(before, after); len(fields) > 0 {
			c.updated = append(c.updated, update{key: k, row: i, fields: fields})
		}
	}
	for _, k := range oldKeys {
		if _, gone := old[k]; gone {
			c.removed = append(c.removed, k)
		}
	}
	return c
}

func (t *table) keys(rows cursor) []key {
	keys, seen := make([]key, rows.len()), t.counter()
	for i := range keys {
		rows.seek(i)
		keys[i] = seen.next(rows.fields()[:t.key])
	}
	return keys
}

// differing compares the current rows by what would be stored, so 1.0 equals 1.
func differing(before, after cursor) (fields []field) {
	if before.sameRow(after) {
		return nil
	}
	for i, f := range after.fields() {
		if f.value() != before.fields()[i].value() {
			fields = append(fields, f)
		}
	}
	return fields
}

// checkValues refuses what a later read would. SQLite would store a NaN as NULL.
func (t *table) checkValues(rows cursor, fields []field) error {
	for _, f := range fields {
		var err error
		switch v := f.value().(type) {
		case string:
			err = checkText(v)
		case float64:
			_, err = number(v)
		}
		if err != nil {
			return fmt.Errorf("the new %s.%s (%s) %w", t.name, f.column, describe(rows.fields()[:t.key]), err)
		}
	}
	return nil
}

// newIDs lists the IDs of the added rows, which the game must be able to hold in 32 bits.
func (c *change) newIDs() ([]int64, error) {
	ids := make([]int64, len(c.added))
	for i, row := range c.added {
		c.after.seek(row)
		f := c.after.fields()[0]
		ids[i] = f.value().(int64)
		if ids[i] < 1 || ids[i] > math.MaxInt32 {
			return nil, fmt.Errorf("%s has no %s left that the game could read", c.table.name, f.column)
		}
	}
	return ids, nil
}
