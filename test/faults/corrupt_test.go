package faults_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// check runs a property on the same cases each time. -rapid.seed and -rapid.checks ask for others.
func check(t *testing.T, property func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	require.NoError(t, flag.Set("rapid.nofailfile", "true"))
	rapid.Check(t, property)
}

// Most of these can be read, so that they reach the rules.
var corruptions = []string{
	"0", "-1", "1", "2", "3", "123", "9999", "2147483647", "-2147483648", "0.5", "1e-300", "NULL", "''", "'TRUE'",
	"rowid", "rowid + 1", "999999999999999999", "-9.9e17", "9223372036854775807", "9e999", "'1234,5'", "x'00ff'",
}

// filledColumns lists the columns of every table that has rows, as Table.Column, less the keys.
func (f *folder) filledColumns() []string {
	var columns []string
	tables := f.ask(
		"SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
	)
	for table := range strings.FieldsSeq(tables) {
		if f.ask("SELECT count(*) FROM "+table) == "0" {
			continue
		}
		names := f.ask("SELECT group_concat(name, ' ') FROM pragma_table_info('" + table + "') WHERE NOT pk")
		for name := range strings.FieldsSeq(names) {
			columns = append(columns, table+"."+name)
		}
	}
	return columns
}

// corrupt puts one odd value into some rows of a column.
func (f *folder) corrupt(t *rapid.T, column string) {
	table, name, _ := strings.Cut(column, ".")
	every := rapid.IntRange(1, 4).Draw(t, "every")
	value := rapid.SampledFrom(corruptions).Draw(t, "value")
	script := fmt.Sprintf("UPDATE OR IGNORE %s SET %s = %s WHERE rowid %% %d = 1 %% %[4]d", table, name, value, every)
	t.Log(script)
	f.alter(script)
}

func TestCorruptCellsCauseNoPanicAndNoHarm(t *testing.T) {
	clean := newFolder(t)
	columns := clean.filledColumns()
	allWriters := slices.Concat(writers, []string{"run --forced --fix all"})
	check(t, func(t *rapid.T) {
		f := *clean
		f.t = t
		f.put(saveName, f.read(demo))
		require.NoError(t, os.RemoveAll(f.save+".backups"))
		// rapid favours the start of a list, and a shuffled one spreads the cases.
		shuffled := rapid.Permutation(columns).Draw(t, "columns")
		for _, column := range shuffled[:rapid.IntRange(1, 8).Draw(t, "count")] {
			f.corrupt(t, column)
		}
		before := f.read(f.save)
		f.run(rapid.SampledFrom(readers).Draw(t, "reader"))
		f.assertSaveIs(before)

		r := f.run(rapid.SampledFrom(allWriters).Draw(t, "writer") + " --save game.db")
		if r.status == exitError {
			f.assertRefusal(r, "")
			f.assertSaveIs(before)
			return
		}
		// A writer may not have needed the value that stops another command.
		if f.run("list fleets").status == exitError {
			f.put(saveName, before)
			assert.Equal(t, exitError, f.run("list fleets").status, "the write made the save unreadable")
		}
	})
}
