package gaps

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/raw"
)

// A fate is what becomes of a row on its own merits. Stops are left out of it, so that one stop
// does not hide the faults of the rows that come after.
type fate uint8

const (
	loaded fate = iota
	// unreadable rows count as loaded, but their links cannot be trusted, so no more is asked of them.
	unreadable
	dropped
	// notOurs are the rows that were deleted or belong to no game.
	notOurs
)

// A sheet is the rows that a save has in one table, with the fate of each in this dry run.
type sheet struct {
	run   *dryRun
	table *table
	// data is nil if the file lacks the table.
	data  *raw.Table
	fates []fate

	lastName   string
	lastColumn []float64

	// The rest are caches, each filled by the function that is named beside it.
	order       []int                      // inLoadOrder
	byID        map[int64]int              // find
	byValue     map[string]map[int64][]row // where
	cycles      map[string]map[int]int     // row.cycle
	positions   *loadPositions             // loadPositions
	firstAlikes map[[3]int64]int           // row.firstAlike, for the columns in alikeIn
	alikeIn     []string
}

func newSheet(d *dryRun, t *table) *sheet {
	sh := &sheet{
		run:     d,
		table:   t,
		data:    rowsOf(d.game, t.name),
		byValue: map[string]map[int64][]row{},
		cycles:  map[string]map[int]int{},
	}
	if sh.data == nil {
		return sh
	}
	sh.fates = make([]fate, sh.data.Len)
	for at := range sh.data.Deleted {
		sh.fates[at] = notOurs
	}
	for at := range sh.data.Strays {
		sh.fates[at] = notOurs
	}
	return sh
}

// column is nil if the file lacks it.
func (sh *sheet) column(name string) []float64 {
	if sh.data == nil {
		return nil
	}
	// A rule asks for the same column in row after row. A mend that adds a row replaces the columns.
	if name != sh.lastName || len(sh.lastColumn) != sh.data.Len {
		sh.lastName = name
		sh.lastColumn, _ = sh.data.Column(name)
	}
	return sh.lastColumn
}

// inLoadOrder lists the places of all rows in the order in which the game meets them.
func (sh *sheet) inLoadOrder() []int {
	if sh.order == nil {
		sh.order = make([]int, len(sh.fates))
		for at := range sh.order {
			sh.order[at] = at
		}
		if keys := sh.column(sh.table.orderBy); keys != nil {
			slices.SortFunc(sh.order, func(a, b int) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), a-b) })
		}
	}
	return sh.order
}

// loadedRows yields the rows that the game has not dropped so far, in its order.
func (sh *sheet) loadedRows(yield func(row) bool) {
	for _, at := range sh.inLoadOrder() {
		if sh.fates[at] == loaded && !yield(row{sh, at}) {
			return
		}
	}
}

// find returns the row with an ID, loaded or not. Of several, it is the first that is loaded.
func (sh *sheet) find(id int64) (row, bool) {
	if sh.byID == nil {
		ids := sh.column(sh.table.id)
		if ids == nil {
			sh.run.lacksData = true
			return row{}, false
		}
		sh.byID = make(map[int64]int, len(sh.fates))
		for _, at := range slices.Backward(sh.inLoadOrder()) {
			if sh.fates[at] == notOurs {
				continue
			}
			if sh.fates[at] == dropped {
				if _, taken := sh.byID[int64(ids[at])]; taken {
					continue
				}
			}
			sh.byID[int64(ids[at])] = at
		}
	}
	at, found := sh.byID[id]
	return row{sh, at}, found
}

// has reports whether the game loads a row with that ID.
func (sh *sheet) has(id int64) bool {
	found, exists := sh.find(id)
	return exists && found.isLoaded()
}

// where lists the rows that hold a value, loaded or not, in the game's order.
func (sh *sheet) where(column string, value int64) []row {
	index := sh.byValue[column]
	if index == nil {
		values := sh.column(column)
		if values == nil {
			sh.run.lacksData = true
			return nil
		}
		index = map[int64][]row{}
		for _, at := range sh.inLoadOrder() {
			if sh.fates[at] != notOurs {
				index[int64(values[at])] = append(index[int64(values[at])], row{sh, at})
			}
		}
		sh.byValue[column] = index
	}
	return index[value]
}
