package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Compare lists, one a line, every difference between two saves: in the schema,
// and in the rows, values, storage types and row order of every table, known or not.
// It leaves out SQLite's own counters, which the game ignores.
func Compare(ctx context.Context, before, after string) ([]string, error) {
	old, err := Open(ctx, before, false)
	if err != nil {
		return nil, err
	}
	defer old.Close()
	now, err := Open(ctx, after, false)
	if err != nil {
		return nil, err
	}
	defer now.Close()

	lines, err := compareTable(ctx, old, now, "sqlite_schema", []string{"name", "type", "sql"}, []string{"name"})
	if err != nil {
		return nil, err
	}
	known := map[string]*table{}
	for _, t := range tablesOf(now.layout) {
		known[strings.ToLower(t.name)] = t
	}
	for _, name := range slices.Sorted(maps.Keys(now.catalogue.tables)) {
		isInBoth := old.catalogue.hasPlainTable(name) && now.catalogue.hasPlainTable(name)
		if !isInBoth || strings.HasPrefix(name, "sqlite_") {
			continue
		}
		was, err := old.catalogue.shape(ctx, name)
		if err != nil {
			return nil, about(before, err)
		}
		is, err := now.catalogue.shape(ctx, name)
		if err != nil {
			return nil, about(after, err)
		}
		var columns []string
		for _, c := range is.columns {
			if was.has(c.Name) {
				columns = append(columns, c.Name)
			}
		}
		if len(columns) == 0 {
			continue
		}
		changes, err := compareTable(ctx, old, now, is.name, columns, namingColumns(known[name], columns))
		if err != nil {
			return nil, err
		}
		lines = append(lines, changes...)
	}
	return lines, nil
}

// namingColumns picks what tells a changed row from a new one: the key that we know, or else the first column.
func namingColumns(t *table, columns []string) []string {
	if t != nil {
		key := slices.DeleteFunc(slices.Clone(columns), func(name string) bool {
			isNamed := func(f field) bool { return strings.EqualFold(f.column, name) }
			return !slices.ContainsFunc(t.fields()[:t.key], isNamed)
		})
		if len(key) > 0 {
			return key
		}
	}
	return columns[:1]
}

// literals is a row's values as SQL, which tells 1 from 1.0 and '1'. No literal holds the separator.
type literals string

const literalSeparator = "\x00"

func (l literals) values() []string { return strings.Split(string(l), literalSeparator) }

func (s *Save) literalRows(ctx context.Context, table string, columns []string) ([]literals, error) {
	asLiterals := make([]string, len(columns))
	for i, name := range columns {
		asLiterals[i] = "quote(" + quote(name) + ")"
	}
	query := "SELECT " + strings.Join(asLiterals, ",") + " FROM main." + quote(table) + " NOT INDEXED"
	rows, err := s.db.QueryContext(ctx, query)
	if err != nil {
		return nil, about(s.path, err)
	}
	defer rows.Close()
	var all []literals
	values := make([]string, len(columns))
	targets := make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return nil, about(s.path, err)
		}
		all = append(all, literals(strings.Join(values, literalSeparator)))
	}
	return all, about(s.path, rows.Err())
}

func compareTable(ctx context.Context, old, now *Save, table string, columns, key []string) ([]string, error) {
	before, err := old.literalRows(ctx, table, columns)
	if err != nil {
		return nil, err
	}
	after, err := now.literalRows(ctx, table, columns)
	if err != nil || slices.Equal(before, after) {
		return nil, err
	}
	c := comparison{
		columns: columns,
		key:     key,
		before:  before,
		after:   after,
		origin:  slices.Repeat([]int{unmatched}, len(after)),
		kept:    make([]bool, len(before)),
	}
	c.match(func(row literals) string { return string(row) })
	c.match(c.name)
	lines := c.describe()
	for i, line := range lines {
		lines[i] = table + ": " + line
	}
	return lines, nil
}

// comparison pairs a table's new rows with its old ones.
type comparison struct {
	columns, key  []string
	before, after []literals
	origin        []int // for each row of after, its place in before
	kept          []bool
}

const unmatched = -1

// match pairs, in order, the rows that are still unmatched and look the same.
func (c *comparison) match(look func(literals) string) {
	free := map[string][]int{}
	for i, row := range c.before {
		if !c.kept[i] {
			free[look(row)] = append(free[look(row)], i)
		}
	}
	for i, row := range c.after {
		if c.origin[i] != unmatched {
			continue
		}
		if like := free[look(row)]; len(like) > 0 {
			c.origin[i], c.kept[like[0]], free[look(row)] = like[0], true, like[1:]
		}
	}
}

// list writes out the values that pass, such as "FleetID=7".
func (c *comparison) list(row literals, pass func(column, value string) bool) string {
	var pairs []string
	for i, value := range row.values() {
		if pass(c.columns[i], value) {
			pairs = append(pairs, c.columns[i]+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}

func (c *comparison) name(row literals) string {
	return c.list(row, func(column, _ string) bool { return slices.Contains(c.key, column) })
}

func (c *comparison) describe() []string {
	var lines []string
	for i, row := range c.before {
		if !c.kept[i] {
			lines = append(lines, "removed "+c.name(row))
		}
	}
	for i, row := range c.after {
		if c.origin[i] == unmatched {
			isSet := func(_, value string) bool { return value != "0" && value != "0.0" && value != "''" }
			lines = append(lines, "added "+c.list(row, isSet))
		} else if old := c.before[c.origin[i]]; old != row {
			was := old.values()
			var changes []string
			for at, value := range row.values() {
				if value != was[at] {
					changes = append(changes, fmt.Sprintf("%s %s -> %s", c.columns[at], was[at], value))
				}
			}
			lines = append(lines, "changed "+c.name(row)+": "+strings.Join(changes, ", "))
		}
	}
	oldPlaces := slices.DeleteFunc(slices.Clone(c.origin), func(place int) bool { return place == unmatched })
	if !slices.IsSorted(oldPlaces) {
		lines = append(lines, "the order of the rows changed")
	}
	return lines
}
