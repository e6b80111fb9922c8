package gaps

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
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

// A sheet is a table's rows with their fates.
type sheet struct {
	survey *survey
	table  *table
	// data is nil if the file lacks the table.
	data  *raw.Table
	fates []fate

	// These are built on first use.
	order    []int
	byID     map[int64]int
	byValue  map[string]map[int64][]row
	rings    map[string]map[int]int
	places   map[game.RaceID][]int
	placeOf  []int
	firsts   map[[3]int64]int
	firstsBy []string
}

func newSheet(s *survey, t *table) *sheet {
	sh := &sheet{
		survey:  s,
		table:   t,
		data:    rowsOf(s.game, t.name),
		byValue: map[string]map[int64][]row{},
		rings:   map[string]map[int]int{},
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
	values, _ := sh.data.Column(name)
	return values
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
			sh.survey.lacked = true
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
			sh.survey.lacked = true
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

// A row is one row of a sheet.
type row struct {
	sheet *sheet
	at    int
}

func (r row) survey() *survey { return r.sheet.survey }

func (r row) isLoaded() bool { return r.sheet.fates[r.at] <= unreadable }

// number is 0 for a column that the file lacks, and the rule that asked is then skipped for this row.
func (r row) number(column string) float64 {
	values := r.sheet.column(column)
	if values == nil {
		r.survey().lacked = true
		return 0
	}
	return values[r.at]
}

func (r row) get(column string) int64 { return int64(r.number(column)) }

func (r row) id() int64 { return r.get(r.sheet.table.id) }

func (r row) label() string {
	if labels := r.sheet.data.Labels; r.at < len(labels) {
		return labels[r.at]
	}
	return ""
}

// follow returns the loaded row that a link leads to. A link of 0 leads nowhere.
func (r row) follow(column string, to tableName) (row, bool) {
	id := r.get(column)
	if id == 0 {
		return row{}, false
	}
	target, found := r.survey().sheet(to).find(id)
	return target, found && target.isLoaded()
}

// dangles reports whether a link leads to no row at all. A row that is there but not loaded may yet be rescued.
func (r row) dangles(column string, to tableName) bool {
	id := r.get(column)
	if id == 0 {
		return false
	}
	_, found := r.survey().sheet(to).find(id)
	return !found
}

// owner returns the row that this one is part of, loaded or not.
func (r row) owner() (row, bool) {
	owner := r.sheet.table.owner
	if owner.column == "" {
		return row{}, false
	}
	return r.survey().sheet(owner.to).find(r.get(owner.column))
}

// race is the row's own, or else its owner's.
func (r row) race() game.RaceID {
	if r.sheet.table.name == races {
		return game.RaceID(r.id())
	}
	if own := r.sheet.column(r.sheet.table.race); own != nil && (own[r.at] != 0 || r.sheet.fates[r.at] != unreadable) {
		return game.RaceID(own[r.at])
	}
	if owner, found := r.owner(); found {
		return owner.race()
	}
	return 0
}

func (r row) set(column string, value int64) { r.setNumber(column, float64(value)) }

func (r row) setNumber(column string, value float64) {
	r.sheet.data.Set(raw.Cell{Row: r.at, Column: column}, value)
}

// delete takes a move order together with those after it, since they may assume another system.
func (r row) delete() {
	if r.sheet.data.Deleted[r.at] {
		return
	}
	r.sheet.data.Deleted[r.at] = true
	if r.sheet.table.name == orders {
		queue := r.sheet.where("FleetID", r.get("FleetID"))
		for _, later := range queue[slices.Index(queue, r)+1:] {
			r.sheet.data.Deleted[later.at] = true
		}
	}
}

// ring returns the first row of the cycle of parent links that this row is in, if it is in one.
func (r row) ring(parentColumn string) (first int, found bool) {
	sh := r.sheet
	if sh.rings[parentColumn] == nil {
		sh.rings[parentColumn] = sh.findRings(parentColumn)
	}
	first, found = sh.rings[parentColumn][r.at]
	return first, found
}

func (sh *sheet) findRings(parentColumn string) map[int]int {
	firstOf := map[int]int{}
	walkedFrom := make([]int, len(sh.fates)) // 1 + the start of the walk that reached a row
	var path []int
	for start := range sh.loadedRows {
		path = path[:0]
		current, exists := start, true
		for exists && walkedFrom[current.at] == 0 {
			walkedFrom[current.at] = start.at + 1
			path = append(path, current.at)
			current, exists = current.follow(parentColumn, sh.table.name)
		}
		if exists && walkedFrom[current.at] == start.at+1 {
			ring := path[slices.Index(path, current.at):]
			first := slices.Min(ring)
			for _, member := range ring {
				firstOf[member] = first
			}
		}
	}
	return firstOf
}
