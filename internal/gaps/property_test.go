package gaps_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
)

var badValues = []string{"NULL", "NULL", "0", "1", "2", "3", "4", "99", "-1", "'2,5'", "'maybe'", "3000000000", "1.5"}

// corrupt makes one careless edit, and returns it.
func (s save) corrupt(random *rand.Rand, tables []string) string {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	table := pick(tables)
	row := pick(append(s.column("SELECT rowid FROM "+table), "1"))
	column := pick(s.column("SELECT name FROM pragma_table_info('" + table + "') WHERE name LIKE '%ID' OR cid % 5 = 0"))
	edit := fmt.Sprintf("UPDATE %s SET %s = %s WHERE rowid = %s", table, column, pick(badValues), row)
	switch random.IntN(6) {
	case 0:
		edit = fmt.Sprintf("DELETE FROM %s WHERE rowid = %s", table, row)
	case 1:
		edit = expand(fmt.Sprint("REPEAT ", table, " ", row))
	}
	s.exec(edit)
	return edit
}

func TestRepairLeavesOnlyWhatItNames(t *testing.T) {
	const shipNames = "SELECT DISTINCT quote(ShipName) FROM FCT_Ship ORDER BY 1"
	tables := newSave(t).find().Checked
	// These are picked more often, as players edit them most.
	tables = append(tables, "FCT_Ship", "FCT_Ship", "FCT_Fleet", "FCT_Fleet", "FCT_MoveOrders")
	for seed := range uint64(80) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s, random := newSave(t), rand.New(rand.NewPCG(seed, 0))
			var edits []string
			for range 1 + random.IntN(6) {
				edits = append(edits, s.corrupt(random, tables))
			}
			ships := s.value(shipNames)

			left := s.repair()
			require.Equal(t, gapstest.Lines(left), gapstest.Lines(s.find().Gaps), edits)
			assert.Equal(t, ships, s.value(shipNames), edits)
			for _, gap := range left {
				if gap.Severity != gaps.Untidy {
					assert.False(t, gap.Mendable, "%s is left after %q", gap.Text, edits)
					assert.Contains(t, gap.Repair, "Left alone: ")
				}
			}
		})
	}
}
