package store

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPartsListOnlyColumnsThatAreRead(t *testing.T) {
	known := map[string][]string{}
	for _, table := range append(tablesOf(Layout3), gameTable) {
		for _, f := range table.fields() {
			known[table.name] = append(known[table.name], f.column)
		}
	}
	for _, set := range slices.Concat((^Parts(0)).listed(), []columnSet{unusedByPlanner, unusedByOrganiser}) {
		for table, columns := range set {
			assert.Contains(t, known, table)
			assert.Subset(t, known[table], strings.Fields(columns), table)
		}
	}
}
