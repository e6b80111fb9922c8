package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A plan is a write worked out to the last cell. Making it only reads, so
// whatever is refused is refused before the backup, and in a dry run too.
type plan struct {
	save  *Save
	game  game.GameID
	edits []*edit
	notes []Note
	// landings are the colonies that take in the troops of removed ships.
	landings map[game.ShipID]game.ColonyID
}

func (s *Save) plan(ctx context.Context, changed []*change, before, after *game.Rows) (*plan, error) {
	p := &plan{save: s, game: after.Game.ID, landings: map[game.ShipID]game.ColonyID{}}
	for _, landing := range after.Landings {
		p.landings[landing.Ship] = landing.Colony
	}
	return p, p.complete(ctx, changed, before, after)
}

// complete adds the changes, and all that follows from them.
func (p *plan) complete(ctx context.Context, changed []*change, before, after *game.Rows) error {
	for _, c := range changed {
		if err := p.addChange(ctx, c, before); err != nil {
			return err
		}
	}
	if err := p.rememberSquadrons(ctx, before, after); err != nil {
		return err
	}
	for _, c := range changed {
		if err := p.followLinks(ctx, c); err != nil {
			return err
		}
	}
	p.edits = slices.DeleteFunc(p.edits, (*edit).empty)
	for _, e := range p.edits {
		if e.shape.triggered {
			return fmt.Errorf(
				"%s has a trigger, which could change anything when the table is written; nothing was written",
				e.table.name,
			)
		}
	}
	return nil
}

// editOf returns the plan's edit of a table, which it starts if there is none yet.
func (p *plan) editOf(ctx context.Context, name string) (*edit, error) {
	for _, e := range p.edits {
		if e.table.name == name {
			return e, nil
		}
	}
	shape, err := p.save.catalogue.shape(ctx, name)
	if err != nil {
		return nil, err
	}
	t := &table{name: name} // one that we know only for its links
	for _, known := range append(tablesOf(p.save.layout), gameTable) {
		if known.name == name {
			t = known
		}
	}
	e := newEdit(t, shape)
	p.edits = append(p.edits, e)
	return e, nil
}

func (p *plan) addChange(ctx context.Context, c *change, before *game.Rows) error {
	e, err := p.editOf(ctx, c.table.name)
	if err != nil {
		return err
	}
	if err := p.addRows(ctx, e, c); err != nil {
		return err
	}
	if len(c.updated)+len(c.removed) == 0 {
		return nil
	}
	rowOf, err := p.locate(ctx, e, before)
	if err != nil {
		return err
	}
	for _, k := range c.removed {
		row, err := rowOf(k)
		if err != nil {
			return err
		}
		e.deleted[row] = true
	}
	for _, u := range c.updated {
		row, err := rowOf(u.key)
		if err != nil {
			return err
		}
		c.after.seek(u.row)
		if err := c.table.checkValues(c.after, u.fields); err != nil {
			return err
		}
		for _, f := range u.fields {
			column := e.shape.columnOf(f)
			if column != "" {
				e.set(row, column, f.value())
			} else if !f.incidental {
				return p.noColumn(e, f)
			}
		}
	}
	return nil
}

// locate finds rows by key. Keys are decoded as on reading, so an ID stored as text is found too.
func (p *plan) locate(ctx context.Context, e *edit, before *game.Rows) (func(key) (int64, error), error) {
	t := e.table
	rows := make(map[key]int64, t.rows(before).len())
	seen, keyFields := t.counter(), t.fields()[:t.key]
	_, err := p.save.scan(ctx, e.shape, keyFields, t.key, t.filtersFor(before), func(row int64) error {
		rows[seen.next(keyFields)] = row
		return nil
	})
	return func(k key) (int64, error) {
		row, found := rows[k]
		if !found {
			return 0, fmt.Errorf("%s has no row with %s %d to change", t.name, keyFields[0].column, k.ids[0])
		}
		return row, nil
	}, err
}

func (p *plan) noColumn(e *edit, f field) error {
	return fmt.Errorf("this save (layout %s) has no column %s.%s, so that setting cannot be saved",
		p.save.layout, e.table.name, f.column)
}

func (p *plan) addRows(ctx context.Context, e *edit, c *change) error {
	if len(c.added) == 0 {
		return nil
	}
	given := map[string]int64{gameColumn: int64(p.game)}
	if _, logged := c.table.presets[incrementColumn]; logged {
		var latest int64
		err := p.save.highest(ctx, "FCT_Increments", incrementColumn, ownRows.filters(p.game), &latest)
		if err != nil {
			return err
		}
		given[incrementColumn] = latest
	}
	// A column that the file lacks is no loss while its value is blank.
	fields, blanks := c.after.fields(), c.table.fields()
	var lacking []int
	for i, f := range fields {
		if e.shape.columnOf(f) == "" && !f.incidental {
			lacking = append(lacking, i)
		}
	}
	for _, row := range c.added {
		c.after.seek(row)
		for _, i := range lacking {
			if fields[i].value() != blanks[i].value() {
				return p.noColumn(e, fields[i])
			}
		}
		if err := c.table.checkValues(c.after, fields); err != nil {
			return err
		}
	}
	e.added = &insertion{table: c.table, shape: e.shape, from: c.after, rows: c.added, given: given}
	return nil
}

// rememberSquadrons saves the assigned squadron of a ship that changes squadron.
// A load sets it to the ship's squadron in memory only, so the file may differ from both states.
func (p *plan) rememberSquadrons(ctx context.Context, before, after *game.Rows) error {
	was := make(map[game.ShipID]game.SquadronID, len(before.Ships))
	for i := range before.Ships {
		was[before.Ships[i].ID] = before.Ships[i].Squadron
	}
	var moved []game.ShipID
	assigned := map[game.ShipID]game.SquadronID{}
	for i := range after.Ships {
		if ship := &after.Ships[i]; ship.Squadron != was[ship.ID] {
			moved = append(moved, ship.ID)
			assigned[ship.ID] = ship.AssignedSquadron
		}
	}
	if len(moved) == 0 {
		return nil
	}
	e, err := p.editOf(ctx, "FCT_Ship")
	if err != nil {
		return err
	}
	var saved game.ShipRow
	fields := []field{id("ShipID", &saved.ID), id("AssignedSquadronID", &saved.AssignedSquadron)}
	filters := append(ownRows.filters(p.game), among("ShipID", moved...))
	_, err = p.save.scan(ctx, e.shape, fields, 1, filters, func(row int64) error {
		// Written even if the file holds it already. Otherwise a link to
		// a new squadron would be taken for a dead one, and cleared.
		if want := assigned[saved.ID]; want != 0 || saved.AssignedSquadron != 0 {
			e.set(row, "AssignedSquadronID", int64(want))
		}
		return nil
	})
	return err
}
