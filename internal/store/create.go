package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
	"github.com/aurorasim/aurorasim/schema"
)

// Create is Build for a caller that has no options, and nobody to tell of a backup.
func Create(ctx context.Context, path string, layout Layout, overwrite bool, games ...*game.Rows) error {
	_, err := Build(ctx, path, layout, savefile.Options{Overwrite: overwrite}, games...)
	return err
}

// Build makes a new save that holds the games. It has only the tables and
// columns that aurorasim uses, and leaves out a setting that the layout has no column for.
func Build(
	ctx context.Context, path string, layout Layout, options savefile.Options, games ...*game.Rows,
) (savefile.Outcome, error) {
	ddl, err := schema.DDL(string(layout))
	if err != nil {
		return savefile.Outcome{}, err
	}
	outcome, err := savefile.Publish(ctx, path, options, func(draft *os.File) error {
		conn, err := savefile.Connect(ctx, draft.Name(), savefile.DraftMode)
		if err != nil {
			return err
		}
		db := &database{conn}
		err = db.writing(ctx, func() error { return fill(ctx, db, ddl, layout, games) })
		return errors.Join(err, db.Close())
	})
	return outcome, aboutWrite(path, err)
}

func fill(ctx context.Context, db *database, ddl string, layout Layout, games []*game.Rows) error {
	for _, g := range games {
		if err := checkStorable(layout, g); err != nil {
			return err
		}
	}
	// Contacts with no IDs are stored without the column, so that an order on one is not taken for dead.
	if slices.ContainsFunc(games, numbersContacts) {
		ddl += "ALTER TABLE FCT_Contacts ADD COLUMN UniqueID INTEGER;"
	}
	if err := db.exec(ctx, ddl); err != nil {
		return err
	}
	catalogue, err := readCatalogue(ctx, db)
	if err != nil {
		return err
	}
	for _, t := range append(tablesOf(layout), gameTable) {
		shape, err := catalogue.shape(ctx, t.name)
		if err != nil {
			return err
		}
		if err := fillTable(ctx, db, t, shape, games); err != nil {
			return fmt.Errorf("writing %s: %w", t.name, err)
		}
	}
	return execForEach(ctx, db, "INSERT INTO FCT_Increments (GameID, GameTime, Length) VALUES (?, ?, 0)", games,
		func(g *game.Rows) []any { return []any{int64(g.Game.ID), g.Game.Time.Float()} })
}

func numbersContacts(rows *game.Rows) bool {
	return slices.ContainsFunc(rows.Contacts, func(contact game.ContactRow) bool { return contact.ID != 0 })
}

// fillTable stores once a row that games share. A shared component becomes a stock one.
func fillTable(ctx context.Context, db *database, t *table, shape *shape, games []*game.Rows) error {
	stored := map[key]bool{}
	var shared []int64
	for i, g := range games {
		in := &insertion{table: t, shape: shape, from: t.rows(g),
			given: map[string]int64{gameColumn: int64(g.Game.ID), incrementColumn: int64(i + 1)}}
		for row, k := range t.keys(in.from) {
			in.from.seek(row)
			if err := t.checkValues(in.from, in.from.fields()); err != nil {
				return err
			}
			if stored[k] && (t.scope == everyRow || t.scope == ownOrStock) {
				shared = append(shared, k.ids[0])
				continue
			}
			stored[k] = true
			in.rows = append(in.rows, row)
		}
		if len(in.rows) == 0 {
			continue
		}
		if err := in.run(ctx, db); err != nil {
			return err
		}
	}
	if t.scope != ownOrStock {
		return nil
	}
	isShared := among(t.fields()[0].column, shared...)
	return db.exec(ctx, "UPDATE "+shape.sql()+" SET "+gameColumn+" = 0 WHERE "+isShared.sql())
}
