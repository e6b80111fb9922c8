package store

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// WriteRaw stores the edits made to tables that ReadRaw returned from this save, as safely as Write does.
func (s *Save) WriteRaw(ctx context.Context, g *raw.Game, options WriteOptions) (Receipt, error) {
	nothing, newFleets := &game.Rows{Game: g.Row}, g.NewFleets
	newFleets.Game = g.Row
	added, err := changes(s.layout, nothing, &newFleets)
	if err != nil {
		return Receipt{}, aboutWrite(s.path, err)
	}
	edited := slices.DeleteFunc(slices.Sorted(maps.Keys(g.Tables)), func(name string) bool {
		return !g.Tables[name].Edited()
	})
	return s.commit(ctx, options, len(edited)+len(added) > 0, func(ctx context.Context, target *Save) (*plan, error) {
		p := &plan{save: target, game: g.Row.ID}
		for _, name := range edited {
			if err := p.addRawEdits(ctx, name, g.Tables[name]); err != nil {
				return nil, err
			}
		}
		return p, p.complete(ctx, added, nothing, &newFleets)
	})
}

// addRawEdits changes rows where they are, so that even one with no GameID is reached.
func (p *plan) addRawEdits(ctx context.Context, name string, from *raw.Table) error {
	shape, err := p.save.catalogue.shape(ctx, name)
	if err != nil {
		return err
	}
	e := newEdit(&table{name: name}, shape)
	// A row past the saved ones mirrors one that is inserted.
	for at := range from.Deleted {
		if at < len(from.RowIDs) {
			e.deleted[from.RowIDs[at]] = true
		}
	}
	for cell, number := range from.Changed {
		if cell.Row < len(from.RowIDs) {
			e.set(from.RowIDs[cell.Row], cell.Column, storable(number))
		}
	}
	e.inserted = from.Inserted
	p.edits = append(p.edits, e)
	return nil
}

// storable keeps a whole number whole, even in a column with no declared type.
func storable(number float64) any {
	if number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32 {
		return int64(number)
	}
	return number
}

func (e *edit) insertRaw(ctx context.Context, db *database, id game.GameID) error {
	for _, row := range e.inserted {
		if err := e.insertRow(ctx, db, id, row); err != nil {
			return err
		}
	}
	return nil
}

// insertRow leaves no column NULL.
func (e *edit) insertRow(ctx context.Context, db *database, id game.GameID, row raw.Insertion) error {
	given := map[string]any{strings.ToLower(gameColumn): int64(id)}
	for name, number := range row.Numbers {
		given[strings.ToLower(name)] = storable(number)
	}
	for name, text := range row.Texts {
		given[strings.ToLower(name)] = text
	}
	var columns, values []string
	var args []any
	for _, c := range e.shape.columns {
		if value, isGiven := given[strings.ToLower(c.Name)]; isGiven {
			columns, values, args = append(columns, quote(c.Name)), append(values, "?"), append(args, value)
		} else if !c.hasDefault() {
			columns, values = append(columns, quote(c.Name)), append(values, c.blank())
		}
	}
	_, err := db.ExecContext(ctx, "INSERT OR ABORT INTO "+e.shape.sql()+
		"("+strings.Join(columns, ",")+") VALUES ("+strings.Join(values, ",")+")", args...)
	return err
}
