package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// A cell takes one column's values from the driver, and keeps what was wrong with them.
type cell struct {
	field
	problem error
	warned  bool
}

func (c *cell) Scan(stored any) error {
	c.problem = c.scan(stored)
	return nil
}

// scan loads each row that passes the filters into the fields, in row order,
// and calls each with its rowid. keyed is how many leading fields name a row in messages.
func (s *Save) scan(ctx context.Context, shape *shape, fields []field, keyed int, filters []filter,
	each func(row int64) error,
) (warnings []string, err error) {
	query, err := shape.selectQuery(fields, filters)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// The driver checks a context that can be cancelled at every row, which is slow. A table takes only milliseconds.
	rows, err := s.db.QueryContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shape.name, err)
	}
	defer rows.Close()

	var row sql.NullInt64
	cells, targets := make([]cell, len(fields)), []any{&row}
	for i, f := range fields {
		cells[i].field = f
		targets = append(targets, &cells[i])
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		if !row.Valid {
			return nil, s.refuseStray(shape, fields[:keyed])
		}
		for i := range cells {
			c := &cells[i]
			if c.problem == nil {
				continue
			}
			odd, readable := errors.AsType[oddity](c.problem)
			if !readable {
				return nil, unsound("%s %w", s.locate(shape, fields, i, keyed, row.Int64), c.problem)
			}
			if !c.warned {
				c.warned = true
				warnings = append(warnings, fmt.Sprint(s.locate(shape, fields, i, keyed, row.Int64), " ", odd))
			}
		}
		if err := each(row.Int64); err != nil {
			return nil, err
		}
	}
	return warnings, rows.Err()
}

// refuseStray refuses the current row, whose GameID is no number.
func (s *Save) refuseStray(shape *shape, keyFields []field) error {
	where := unnamedRow
	if len(keyFields) > 0 && !s.OmitRowIDs {
		where = describe(keyFields)
	}
	return unsound("%s.%s (%s) is not a number", shape.name, gameColumn, where)
}

// unsound refuses a value or row that only ReadRaw takes.
func unsound(format string, args ...any) error {
	return fault.WithHint(fault.RunCheck, fault.New(fault.BadSave, format, args...))
}

// strayRow is true of a row whose GameID is no number. The filter by game would skip such a row unnoticed.
const strayRow = "(" + gameColumn + " > '' AND CAST(" + gameColumn + " AS NUMERIC) <> " + gameColumn + ")"

// selectQuery asks for the rowid, which is NULL for a stray row, and then the fields.
func (s *shape) selectQuery(fields []field, filters []filter) (string, error) {
	where, err := s.where(filters)
	if err != nil {
		return "", err
	}
	columns := []string{rowID}
	if len(filters) > 0 && filters[0].column == gameColumn {
		columns[0], where = "iif("+strayRow+", NULL, "+rowID+")", where+" OR "+strayRow
	}
	for _, f := range fields {
		name := s.columnOf(f)
		if name == "" {
			return "", s.missing(f.column)
		}
		// The plus stops the driver from turning text in a DATE column into a time.
		columns = append(columns, "+"+quote(name))
	}
	return "SELECT " + strings.Join(columns, ",") + " FROM " + s.sql() + where + " ORDER BY " + rowID, nil
}

const unnamedRow = "in one row"

// locate names a cell of the current row, by its key unless the key is what is wrong.
func (s *Save) locate(shape *shape, fields []field, at, keyed int, row int64) string {
	if at < keyed {
		keyed = 0
	}
	where := nameRow(fields[:keyed], row)
	if s.OmitRowIDs {
		where = unnamedRow
	}
	return fmt.Sprintf("%s.%s (%s)", shape.name, shape.columnOf(fields[at]), where)
}

func nameRow(keyFields []field, row int64) string {
	if len(keyFields) == 0 {
		return fmt.Sprint("rowid ", row)
	}
	return describe(keyFields)
}
