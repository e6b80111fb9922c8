package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

// A catalogue is what a file says about its own tables, by lower-case name.
type catalogue struct {
	db     *database
	tables map[string]*shape
}

// A shape is one table as the file has it.
type shape struct {
	name string
	// kind is "table", or what stands in its place.
	kind      string
	triggered bool
	columns   []column
}

type column struct {
	Position int            `db:"cid"`
	Name     string         `db:"name"`
	Type     string         `db:"type"`
	NotNull  bool           `db:"notnull"`
	Default  sql.NullString `db:"dflt_value"`
	KeyPart  int            `db:"pk"`
}

// rowID names a row's number. Of SQLite's three names for it, this is the least likely to be a column's.
const rowID = "_rowid_"

func readCatalogue(ctx context.Context, db *database) (*catalogue, error) {
	var entries []struct {
		Kind  string `db:"kind"`
		Table string `db:"tbl_name"`
	}
	err := db.SelectContext(ctx, &entries, `
		SELECT iif(type = 'table' AND rootpage = 0, 'virtual table', type) AS kind, tbl_name
		FROM sqlite_schema WHERE type <> 'index' ORDER BY type = 'trigger'`)
	c := &catalogue{db: db, tables: map[string]*shape{}}
	for _, entry := range entries {
		name := strings.ToLower(entry.Table)
		if entry.Kind != "trigger" {
			c.tables[name] = &shape{name: entry.Table, kind: entry.Kind}
		} else if s := c.tables[name]; s != nil {
			s.triggered = true
		}
	}
	return c, err
}

func (c *catalogue) has(table string) bool { return c.tables[strings.ToLower(table)] != nil }

// hasPlainTable is false for a view, and for a virtual table.
func (c *catalogue) hasPlainTable(table string) bool {
	return c.has(table) && c.tables[strings.ToLower(table)].kind == "table"
}

// shape describes a table. It refuses anything but a plain one, since reading a view might never end.
func (c *catalogue) shape(ctx context.Context, table string) (*shape, error) {
	s := c.tables[strings.ToLower(table)]
	switch {
	case s == nil:
		return nil, fmt.Errorf("table %s is missing", table)
	case s.kind != "table":
		return nil, fmt.Errorf("%s is a %s, where the game has a table", table, s.kind)
	case s.columns == nil:
		// table_info leaves out generated columns, which we may neither write nor trust.
		if err := c.db.SelectContext(ctx, &s.columns, "PRAGMA main.table_info("+quote(s.name)+")"); err != nil {
			return nil, err
		}
	}
	if s.has(rowID) {
		return nil, fmt.Errorf("%s has a column named %s, which hides the order of its rows", table, rowID)
	}
	return s, nil
}

func (s *shape) has(name string) bool {
	for i := range s.columns {
		if strings.EqualFold(s.columns[i].Name, name) {
			return true
		}
	}
	return false
}

// columnOf returns the field's column in this file, or "".
func (s *shape) columnOf(f field) string {
	switch {
	case f.replacement != "" && s.has(f.replacement):
		return ""
	case s.has(f.column):
		return f.column
	case f.formerly != "" && s.has(f.formerly):
		return f.formerly
	}
	return ""
}

func (s *shape) missing(column string) error {
	return fmt.Errorf("column %s.%s is missing", s.name, column)
}

func (s *shape) sql() string { return "main." + quote(s.name) }

// where is the clause that applies the filters.
func (s *shape) where(filters []filter) (string, error) {
	clause := " WHERE 1"
	for _, f := range filters {
		if !s.has(f.column) {
			return "", s.missing(f.column)
		}
		clause += " AND " + f.sql()
	}
	return clause, nil
}
