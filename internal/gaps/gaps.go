// Package gaps is a dry run of the game's load. It finds what would stop the load, what the game would drop,
// and what would load and then go wrong, and it mends these. The rules are the tables in load_order.go,
// play.go, contradictions.go and untidy.go. They work on the rows as saved, before the game's own repairs
// hide some of them.
package gaps

import (
	"cmp"
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// Severity says how much harm a gap does.
type Severity string

// The severities.
const (
	// LosesData means that the game's load or save stops, or drops rows that play needs.
	LosesData Severity = "loses-data"
	// Error means that it loads, and then throws errors or acts wrongly in play.
	Error Severity = "error"
	// Untidy means that the game mends or ignores it.
	Untidy Severity = "untidy"
)

// Severities lists them, the worst first.
func Severities() []Severity { return []Severity{LosesData, Error, Untidy} }

// Object is a row at fault, or the owner of one that has no ID.
type Object struct {
	Kind org.Kind
	ID   int64
	Name string
	// Race is 0 for what no race owns, such as a jump point.
	Race game.RaceID
}

// Gap is one fault, or several with one cause.
type Gap struct {
	Kind     Kind
	Severity Severity
	Race     game.RaceID
	Objects  []Object
	// Fleet is where a player would look for them. Its ID is 0 if there is none.
	Fleet Object
	// Text says what is wrong and what the player would see. It names no object.
	Text string
	// Stop is set when the game gives up on the rest of a table.
	Stop *Stop
	// ShipsLost counts the ships of its race that go with a dropped class or fleet.
	ShipsLost     int
	ReloadRepairs bool
	// Mendable is false where a repair would have to guess or to destroy something.
	Mendable bool
	// Repair says what a repair does, or why it does nothing.
	Repair string

	rule *rule
	rows []row
}

// Stop is what the game loses when it gives up on a table.
type Stop struct {
	// ErrorNumber is that of the game's error box, or 0 where it is not known.
	ErrorNumber int
	// Noun is what one row of the table is called.
	Noun string
	// Later counts, by race, the rows after the first one at fault. They are lost with it.
	Later map[game.RaceID]int
	// WholeTable means that the rows before it are lost too. Later then counts those as well.
	WholeTable bool
	// Saving means that it is the game's save that stops, and not its load.
	Saving bool
	// AlsoLost is what else goes, as "their ships".
	AlsoLost string
}

// Harms reports whether the gap is a race's own, or costs it something all the same.
func (g Gap) Harms(race game.RaceID) bool {
	if g.Race == race {
		return true
	}
	return g.Severity == LosesData && (g.Race == 0 || (g.Stop != nil && g.Stop.Later[race] > 0))
}

// Doubt is a rule that hit so much of a table that it more likely misjudges this version of the game.
type Doubt struct {
	Kind  Kind
	Table string
	Text  string
}

// Findings is the outcome of a dry run.
type Findings struct {
	// Gaps has the worst first.
	Gaps   []Gap
	Doubts []Doubt
	// Checked lists the tables whose load was followed.
	Checked []string
	// Lacking lists the tables and columns that the file lacks. The tests that need them were skipped.
	Lacking []string
}

// Find follows the game's load of the tables that Wanted names.
func Find(ctx context.Context, g *raw.Game) (Findings, error) {
	d := newDryRun(g)
	for _, t := range slices.Concat(loadOrder, valuesOnly) {
		if err := ctx.Err(); err != nil {
			return Findings{}, err
		}
		d.load(t)
	}
	for _, check := range afterLoad {
		if err := ctx.Err(); err != nil {
			return Findings{}, err
		}
		d.apply(d.sheet(check.table), check.rule)
	}
	found := Findings{Gaps: d.worstFirst(), Doubts: d.doubts}
	found.Checked, found.Lacking = coverage(g)
	return found, nil
}

func (d *dryRun) worstFirst() []Gap {
	found := make([]Gap, len(d.found))
	for i, gap := range d.found {
		found[i] = d.describe(gap.rule, gap.rows)
	}
	order := Severities()
	slices.SortStableFunc(found, func(a, b Gap) int {
		return cmp.Compare(slices.Index(order, a.Severity), slices.Index(order, b.Severity))
	})
	return found
}

// NewLosses lists the gaps that lose data in the second state of a game and not in the first.
// It tests only the tables that changed and those that depend on them, and has no doubts.
func NewLosses(before, after *raw.Game, changed []string) []Gap {
	losses := lossesIn(after, changed)
	if len(losses) == 0 {
		return nil
	}
	type fault struct {
		text string
		kind org.Kind
		id   int64
	}
	old := map[fault]bool{}
	for _, gap := range lossesIn(before, changed) {
		for _, object := range gap.Objects {
			old[fault{gap.Text, object.Kind, object.ID}] = true
		}
	}
	return slices.DeleteFunc(losses, func(gap Gap) bool {
		return !slices.ContainsFunc(gap.Objects, func(o Object) bool { return !old[fault{gap.Text, o.Kind, o.ID}] })
	})
}

func lossesIn(g *raw.Game, changed []string) []Gap {
	d := newDryRun(g)
	d.lossesOnly = true
	isChanged := func(name tableName) bool { return slices.Contains(changed, string(name)) }
	for _, t := range loadOrder {
		if isChanged(t.name) || (t.needed && slices.ContainsFunc(t.dependsOn(), isChanged)) {
			d.load(t)
		}
	}
	for _, check := range afterLoad {
		if check.severity == LosesData {
			d.apply(d.sheet(check.table), check.rule)
		}
	}
	return slices.DeleteFunc(d.worstFirst(), func(gap Gap) bool { return gap.Severity != LosesData })
}
