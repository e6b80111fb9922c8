package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// A row is one row of a sheet.
type row struct {
	sheet *sheet
	at    int
}

func (r row) run() *dryRun { return r.sheet.run }

func (r row) isLoaded() bool {
	fate := r.sheet.fates[r.at]
	return fate == loaded || fate == unreadable
}

// number is 0 for a column that the file lacks, and the rule that asked is then skipped for this row.
func (r row) number(column string) float64 {
	values := r.sheet.column(column)
	if values == nil {
		r.run().lacksData = true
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
	target, found := r.run().sheet(to).find(id)
	return target, found && target.isLoaded()
}

// dangles reports whether a link leads to no row at all. A row that is there but not loaded may yet be rescued.
func (r row) dangles(column string, to tableName) bool {
	id := r.get(column)
	if id == 0 {
		return false
	}
	_, found := r.run().sheet(to).find(id)
	return !found
}

// owner returns the row that this one is part of, loaded or not.
func (r row) owner() (row, bool) {
	owner := r.sheet.table.owner
	if owner.column == "" {
		return row{}, false
	}
	return r.run().sheet(owner.to).find(r.get(owner.column))
}

// race is the row's own, or else its owner's.
func (r row) race() game.RaceID {
	if r.sheet.table.name == races {
		return game.RaceID(r.id())
	}
	if column := r.sheet.column(r.sheet.table.race); column != nil {
		isUnreadable := column[r.at] == 0 && r.sheet.fates[r.at] == unreadable
		if !isUnreadable {
			return game.RaceID(column[r.at])
		}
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
