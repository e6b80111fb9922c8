package store

import (
	"context"
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
)

// An evidenceQuery picks a few rows from a table that may hold centuries of play. Such a table changes no
// rule's result, so a missing table or column is no error, and odd values are taken as SQLite converts them.
type evidenceQuery struct {
	table string
	// columns are those that the statement names, with spaces between them.
	columns string
	// statement has %[1]s in place of the table.
	statement string
}

// selectEvidence fills a slice of rows, and reports whether the save has the table and columns.
func (s *Save) selectEvidence(ctx context.Context, into any, query evidenceQuery, args ...any) (bool, error) {
	if !s.catalogue.hasPlainTable(query.table) {
		return false, nil
	}
	shape, err := s.catalogue.shape(ctx, query.table)
	if err != nil {
		return false, err
	}
	for column := range strings.FieldsSeq(query.columns) {
		if !shape.has(column) {
			return false, nil
		}
	}
	return true, s.db.SelectContext(ctx, into, fmt.Sprintf(query.statement, shape.sql()), args...)
}

// evidenceSeconds reads a time that is out of all range as 0.
func evidenceSeconds(stored float64) game.Seconds {
	number, _ := game.FromFloat(stored)
	return game.Seconds(number)
}

// isSet tests a flag, which converted saves hold as text.
func isSet(column string) string {
	return fmt.Sprintf("coalesce(CAST(%[1]s AS INTEGER) <> 0 OR upper(%[1]s) = 'TRUE', 0)", quote(column))
}
