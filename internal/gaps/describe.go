package gaps

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// describe makes a gap of the rows that one rule hit for one cause.
func (d *dryRun) describe(rule *rule, rows []row) Gap {
	first := rows[0]
	gap := Gap{
		Kind:          rule.kind,
		Severity:      rule.severity,
		Race:          rule.object(first).Race,
		Fleet:         first.fleet(),
		Text:          rule.text,
		ReloadRepairs: rule.reloadRepairs,
		Mendable:      rule.mend.apply != nil,
		Repair:        rule.mend.text,
		rule:          rule,
		rows:          rows,
	}
	if gap.Mendable && rule.mend.possible != nil && !rule.mend.possible(first) {
		gap.Mendable, gap.Repair = false, rule.mend.otherwise
	}
	listed := map[Object]bool{}
	for _, r := range rows {
		object := rule.object(r)
		if !listed[object] {
			listed[object] = true
			gap.Objects = append(gap.Objects, object)
		}
		if r.fleet().ID != gap.Fleet.ID {
			gap.Fleet = Object{}
		}
	}
	if rule.stop != nil {
		gap.Stop = first.stop(*rule.stop)
	}
	if rule.shipsBy != "" {
		for _, ship := range d.sheet(ships).where(rule.shipsBy, first.id()) {
			if ship.race() == gap.Race {
				gap.ShipsLost++
			}
		}
	}
	return gap
}

func (rule *rule) object(r row) Object {
	if rule.shownAs != nil {
		return rule.shownAs(r)
	}
	return r.object()
}

// object names a row. An order, or a row with no ID, goes by its owner.
func (r row) object() Object {
	t := r.sheet.table
	if t.owner.column != "" && (t.id == "" || t.name == orders) {
		if owner, found := r.owner(); found {
			return owner.object()
		}
		return Object{Kind: r.run().sheet(t.owner.to).table.kind(), ID: r.get(t.owner.column), Race: r.race()}
	}
	object := Object{Kind: t.kind(), Name: r.label(), Race: r.race()}
	if r.sheet.column(t.id) != nil {
		object.ID = r.id()
	} else if rowIDs := r.sheet.data.RowIDs; r.at < len(rowIDs) {
		object.ID = rowIDs[r.at]
	}
	return object
}

func (t *table) kind() org.Kind {
	if t.name == subFleets {
		return org.SubFleetKind
	}
	return org.Kind(strings.ReplaceAll(strings.ToLower(t.noun), " ", "-"))
}

// fleet is the loaded fleet that a row is, or is part of.
func (r row) fleet() Object {
	for found := true; found; r, found = r.owner() {
		if r.sheet.table.name == fleets && r.isLoaded() {
			return r.object()
		}
	}
	return Object{}
}

// stop fills in what is lost when the game gives up at this row.
func (r row) stop(stop Stop) *Stop {
	sh := r.sheet
	stop.Noun = sh.table.noun
	stop.ErrorNumber = cmp.Or(stop.ErrorNumber, sh.table.errorNumber)
	stop.AlsoLost = cmp.Or(stop.AlsoLost, sh.table.alsoLost)
	positions := sh.loadPositions()
	firstLost := positions.ofRow[r.at] + 1
	if stop.WholeTable {
		firstLost = 0
	}
	stop.Later = map[game.RaceID]int{}
	for race, ofRace := range positions.ofRace {
		kept, _ := slices.BinarySearch(ofRace, firstLost)
		stop.Later[race] = len(ofRace) - kept
	}
	return &stop
}

// loadPositions say when the game meets each row of a table, counting from 0.
type loadPositions struct {
	ofRow []int
	// ofRace lists those of a race's loaded rows, in rising order.
	ofRace map[game.RaceID][]int
}

func (sh *sheet) loadPositions() *loadPositions {
	if sh.positions != nil {
		return sh.positions
	}
	sh.positions = &loadPositions{ofRow: make([]int, len(sh.fates)), ofRace: map[game.RaceID][]int{}}
	for position, at := range sh.inLoadOrder() {
		sh.positions.ofRow[at] = position
		if r := (row{sh, at}); r.isLoaded() {
			sh.positions.ofRace[r.race()] = append(sh.positions.ofRace[r.race()], position)
		}
	}
	return sh.positions
}
