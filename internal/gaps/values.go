package gaps

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/raw"
)

// A reading is what the game makes of an odd value.
type reading int

const (
	readRightly reading = iota
	isNull
	isBinary
	isTooLarge
	isNoFlag
	isCutText
	isCutFraction
)

func (how reading) isCut() bool { return how == isCutText || how == isCutFraction }

var readingTexts = map[reading]string{
	isNull:        "is NULL",
	isBinary:      "holds binary data",
	isTooLarge:    "holds a number that is too large for the game",
	isNoFlag:      "holds text that means neither true nor false",
	isCutText:     "holds text, of which the game reads only the leading number, or else 0",
	isCutFraction: "has a fraction, which the game cuts off",
}

const (
	largestDecimal = 7.9e28
	// noFlagError is the number of the box that a table with an unreadable flag shows.
	noFlagError = 483
)

func read(stored any, as raw.Type) reading {
	switch stored.(type) {
	case nil:
		return isNull
	case []byte:
		return isBinary
	}
	if as == raw.Flag {
		if _, readable := raw.Boolean(stored); !readable {
			return isNoFlag
		}
		return readRightly
	}
	number, isExact := raw.Number(stored)
	cut := math.Trunc(number)
	switch {
	case as == raw.Whole && (cut > math.MaxInt32 || cut < math.MinInt32):
		return isTooLarge
	case as == raw.Decimal && math.Abs(number) > largestDecimal:
		return isTooLarge
	case !isExact:
		return isCutText
	case as == raw.Whole && cut != number:
		return isCutFraction
	}
	return readRightly
}

// oldestOnly are the columns that the game stopped reading after layout 2.5.
var oldestOnly = strings.Fields(`SpecialOrderID SpecialOrderID2 ConditionOne ConditionTwo ConditionalOrderOne
	ConditionalOrderTwo ConventionalStart PreIndustrial LastDamageTime RefuellingHub DetonationRange`)

// droppedIn3 are the columns that 3.x ignores or no longer has.
var droppedIn3 = []string{"AutoLP", "FighterClass"}

// isMisread reports whether an odd value of this row does any harm.
func (r row) isMisread(column string, how reading, unread []string) bool {
	switch {
	case how == readRightly:
		return false
	case how == isNoFlag:
		return true // it fails the query itself, before any row is looked at
	case how == isNull && !r.sheet.table.isTraced():
		return false
	case how.isCut() && column == r.sheet.table.loose:
		return false
	}
	return r.reads(column, unread)
}

// reads reports whether the game reads a column of this row.
func (r row) reads(column string, unread []string) bool {
	layout := r.run().game.Layout
	switch {
	case slices.Contains(unread, column):
		return false
	case slices.Contains(oldestOnly, column):
		return layout == oldestLayout
	case slices.Contains(droppedIn3, column):
		return layout != newestLayout
	}
	only := r.sheet.table.readIf[column]
	return only == nil || only(r)
}

// badCells are the values of one column that the game misreads in one way.
type badCells struct {
	column  string
	reading reading
	rule    *rule
	rows    []row
}

// badValues sorts a table's odd values by what is wrong with them, and leaves out those that are in doubt.
func (d *dryRun) badValues(sh *sheet) []*badCells {
	if len(sh.data.Odd) == 0 {
		return nil
	}
	types := map[string]raw.Type{}
	for _, column := range sh.table.tested() {
		types[column.Name] = column.Type
	}
	unread := strings.Fields(sh.table.unread)
	cells := slices.SortedFunc(maps.Keys(sh.data.Odd), func(a, b raw.Cell) int {
		return cmp.Or(cmp.Compare(a.Column, b.Column), cmp.Compare(a.Row, b.Row))
	})
	var found []*badCells
	for _, cell := range cells {
		r, how := row{sh, cell.Row}, read(sh.data.Odd[cell], types[cell.Column])
		if sh.fates[r.at] == notOurs || !r.isMisread(cell.Column, how, unread) {
			continue
		}
		isAlike := func(bad *badCells) bool { return bad.column == cell.Column && bad.reading == how }
		at := slices.IndexFunc(found, isAlike)
		if at < 0 {
			at = len(found)
			rule := valueRule(sh.table, cell.Column, types[cell.Column], how)
			found = append(found, &badCells{column: cell.Column, reading: how, rule: rule})
		}
		found[at].rows = append(found[at].rows, r)
	}
	var certain []*badCells
	for _, bad := range found {
		if d.isInDoubt(sh, bad.rule, len(bad.rows)) {
			d.noteDoubt(sh, bad.rule)
			continue
		}
		certain = append(certain, bad)
	}
	return certain
}

func (d *dryRun) reportValues(bad *badCells) {
	sh := bad.rows[0].sheet
	if keys := sh.column(sh.table.orderBy); keys != nil {
		slices.SortStableFunc(bad.rows, func(a, b row) int { return cmp.Compare(keys[a.at], keys[b.at]) })
	}
	isLink := slices.Contains(sh.table.columns(), bad.column)
	for _, r := range bad.rows {
		if r.isLoaded() && isLink && bad.rule.stop != nil {
			sh.fates[r.at] = unreadable
		}
		if r.isLoaded() || bad.reading == isNoFlag {
			d.report(bad.rule, r)
		}
	}
}

func valueRule(t *table, column string, as raw.Type, how reading) *rule {
	found := &rule{
		text:      fmt.Sprintf("%s.%s %s.", t.name, column, readingTexts[how]),
		together:  allOfARace,
		doubtable: true,
	}
	if how.isCut() {
		found.kind, found.severity, found.reloadRepairs = CutValue, Untidy, true
		found.mend = each("It is set to the number that the game reads.", func(r row) {
			number, _ := raw.Number(r.sheet.data.Odd[raw.Cell{Row: r.at, Column: column}])
			if as == raw.Whole {
				number = math.Trunc(number)
			}
			r.setNumber(column, number)
		})
		return found
	}
	found.kind, found.severity, found.stop = BadValue, LosesData, &Stop{}
	if how == isNoFlag {
		found.stop = &Stop{ErrorNumber: noFlagError, WholeTable: true}
	}
	switch column {
	case t.id:
		found.mend = leave("other rows may name it by the ID that it had, so restore that from a backup")
	case t.race:
		found.mend = each("It is set to the race of its fleet, colony or ships, or else 0.", func(r row) {
			r.set(column, int64(r.evidentRace()))
		})
	default:
		found.mend = each("It is set to the column's default, or 0.", func(r row) {
			r.setNumber(column, r.sheet.data.Defaults[column])
		})
	}
	return found
}

// findStrays reports the rows that seem to be this game's, but that it cannot find, since their GameID is no number.
func (d *dryRun) findStrays(sh *sheet) {
	for _, at := range slices.Sorted(maps.Keys(sh.data.Strays)) {
		r := row{sh, at}
		leading, _ := raw.Number(sh.data.Strays[at])
		isOurs := leading == float64(d.game.Row.ID) || (sh.table.name != races && d.sheet(races).has(int64(r.race())))
		switch {
		case !isOurs || sh.data.Deleted[at]:
		case sh.table.needed || sh.table.name == races:
			d.report(neededStray, r)
		default:
			d.report(otherStray, r)
		}
	}
}

var (
	neededStray = strayRule(LosesData)
	otherStray  = strayRule(Untidy)
)

func strayRule(severity Severity) *rule {
	return &rule{
		kind:     NoGame,
		severity: severity,
		text:     "A row's GameID is not a number, so the game never loads it.",
		together: allOfARace,
		mend:     each("It is given to this game.", func(r row) { r.sheet.data.Adopt(r.at, r.run().game.Row.ID) }),
	}
}
