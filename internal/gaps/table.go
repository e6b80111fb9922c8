package gaps

import (
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/raw"
)

// A table says how the game loads one table of the save.
//
// A stop shows an error box, and abandons that row and the rest of the table. A drop skips one row in silence.
// Besides its own stops and drops, every table stops on a bad value or a repeated ID, and drops the rows
// of a missing race.
type table struct {
	name  tableName
	scope raw.Scope
	// noun is what a player calls one row.
	noun string
	// id, label and race are the columns of a row's own ID, its name and its race, if it has them.
	id, label, race string
	// owner leads to the row that this one is part of.
	owner link
	// kept names the other columns that rules and mends use.
	kept string
	// orderBy is the column by which the game sorts the rows, if any.
	orderBy string

	// needed rows are those that play needs: to drop one loses data.
	needed bool
	// skipped holds for the rows that the game drops from a sound save too.
	skipped func(row) bool
	drops   []*rule
	stops   []*rule
	// errorNumber is in the box that a stop shows. It is 0 where it is not known.
	errorNumber int
	// alsoLost is what a stop loses besides the later rows.
	alsoLost string

	// unread columns may hold NULL.
	unread string
	// loose names a column in which sound saves hold text or fractions, which the game cuts short.
	loose string
	// readIf names the columns that the game reads only from some rows.
	readIf map[string]func(row) bool
}

// A link is a column that holds the ID of a row in another table.
type link struct {
	column string
	to     tableName
}

// A rule finds one fault in single rows.
type rule struct {
	kind     Kind
	severity Severity
	text     string
	// missing, if set, is the fault: that link leads to no row that is loaded.
	missing link
	// hits is the fault otherwise. With missing, it narrows the rows that are tested.
	hits func(row) bool
	// together makes one gap of a race's rows that give the same figure. Without it, each row is a gap.
	together func(row) int64
	// shownAs says what to call a row, where the usual object will not do.
	shownAs func(row) Object
	// stop says that the game gives up on the table there, and holds whatever differs from the table's usual stop.
	stop *Stop
	// shipsBy is the column by which ships depend on a row that the rule drops.
	shipsBy       string
	reloadRepairs bool
	// doubtable rules rest on values or DIM_ rows, which a later version of the game may treat otherwise.
	doubtable bool
	mend      mend
}

// A mend is the least harmful way to close a gap.
type mend struct {
	text string
	// apply is nil where the gap is left to the player. The text then says why.
	apply func(rows []row)
	// possible, if set, says whether the save has what the mend needs, and otherwise why it is left.
	possible  func(row) bool
	otherwise string
}

// dependsOn lists the tables whose missing rows can make the game drop this one's.
func (t *table) dependsOn() []tableName {
	var names []tableName
	for _, drop := range t.drops {
		names = append(names, drop.missing.to)
	}
	return names
}

// columns lists all that is read from every row.
func (t *table) columns() []string {
	names := append([]string{t.id, t.race, t.owner.column, t.orderBy}, strings.Fields(t.kept)...)
	for _, r := range slices.Concat(t.drops, t.stops) {
		names = append(names, r.missing.column)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

func (t *table) tested() []raw.Column {
	var columns []raw.Column
	add := func(names string, kind raw.Type) {
		for _, name := range strings.Fields(names) {
			columns = append(columns, raw.Column{Name: name, Type: kind})
		}
	}
	known := columnsOf[t.name]
	add(known.whole, raw.Whole)
	add(known.decimal, raw.Decimal)
	add(known.real, raw.Real)
	add(known.flag, raw.Flag)
	return columns
}

// Wanted says what Find and Repair need of a save.
func Wanted() []raw.Want {
	var wanted []raw.Want
	for _, t := range allTables {
		wanted = append(wanted, raw.Want{
			Table:  string(t.name),
			Scope:  t.scope,
			ID:     t.id,
			Label:  t.label,
			Kept:   t.columns(),
			Tested: t.tested(),
		})
	}
	return wanted
}

// newestRecords is how many rows of the log the game loads.
const newestRecords = 10_000

// WantedInBrief is Wanted for a quick Find, without the centuries of log and fleet history that a save can hold.
// Of the older history it has the entries that could stop the load, so it misses only untidy ones.
func WantedInBrief() []raw.Want {
	wanted := Wanted()
	for i := range wanted {
		switch want := &wanted[i]; tableName(want.Table) {
		case gameLog:
			want.Newest = newestRecords
		case history:
			want.Newest, want.OlderIfOdd = newestRecords, true
		}
	}
	return wanted
}

// The layouts that the game loads in a way of their own.
const (
	oldestLayout = "2.5"
	newestLayout = "3"
)

// coverage lists the tables whose load could be followed, and what the file lacks.
func coverage(g *raw.Game) (checked, lacking []string) {
	for _, t := range slices.Concat(loadOrder, lookedUp) {
		data := rowsOf(g, t.name)
		if data == nil {
			lacking = append(lacking, string(t.name))
			continue
		}
		if slices.Contains(loadOrder, t) {
			checked = append(checked, string(t.name))
		}
		for _, column := range t.columns() {
			if _, found := data.Column(column); !found {
				lacking = append(lacking, string(t.name)+"."+column)
			}
		}
	}
	return checked, slices.DeleteFunc(lacking, func(name string) bool { return cameLater(name, g.Layout) })
}

// cameLater reports a table or column that no save of the layout has, so that nothing is skipped without it.
func cameLater(name, layout string) bool {
	switch name {
	case "FCT_Fleet.OrbitLagrangeID":
		return layout != newestLayout
	case string(standingOrders), string(conditionalOrders), "FCT_Waypoint.FleetID", "FCT_NavalAdminCommand.ShipID":
		return layout == oldestLayout
	default:
		return false
	}
}

// rowsOf is nil for a table that the file lacks, and for a reference table that was left empty.
func rowsOf(g *raw.Game, name tableName) *raw.Table {
	data := g.Tables[string(name)]
	if data != nil && data.Len == 0 && strings.HasPrefix(string(name), "DIM_") {
		return nil
	}
	return data
}
