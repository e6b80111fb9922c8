package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// A dryRun follows the game through one load, and gathers the gaps that it meets.
type dryRun struct {
	game   *raw.Game
	sheets map[tableName]*sheet
	// lossesOnly is the check before a write, which trusts every rule.
	lossesOnly bool
	// lacksData is set whenever a rule asks for a table or column that the file lacks. rowsThat then
	// discards the rule's answer, so that no rule has to test for what it reads.
	lacksData bool

	found   []*finding
	byCause map[cause]*finding
	doubts  []Doubt

	// The rest are caches, each filled by the function that is named beside it.
	known     map[raceAndSystem]bool // knows
	lostRaces map[game.RaceID]bool   // isLostRace
	roots     map[game.RaceID]int64  // rootCommand
	species   map[game.RaceID]int64  // speciesOf
	offCourse map[int]bool           // isOffCourse
	topSpeeds map[int64]game.Speed   // topSpeed
	homes     *game.World            // homeWorld
}

type raceAndSystem struct {
	race   game.RaceID
	system int64
}

// A finding is a gap that is still gathering its rows.
type finding struct {
	rule *rule
	rows []row
}

// A cause is what the rows of one gap share.
type cause struct {
	rule   *rule
	race   game.RaceID
	figure int64
}

func newDryRun(g *raw.Game) *dryRun {
	d := &dryRun{
		game:      g,
		sheets:    map[tableName]*sheet{},
		byCause:   map[cause]*finding{},
		lostRaces: map[game.RaceID]bool{},
		roots:     map[game.RaceID]int64{},
		species:   map[game.RaceID]int64{},
	}
	for _, t := range allTables {
		d.sheets[t.name] = newSheet(d, t)
	}
	return d
}

func (d *dryRun) sheet(name tableName) *sheet { return d.sheets[name] }

// load follows the game through one table. It tests whether to drop a row before it reads most of its values.
func (d *dryRun) load(t *table) {
	sh := d.sheet(t.name)
	if sh.data == nil {
		return
	}
	d.findStrays(sh)
	if t.skipped != nil {
		sh.setFate(d.rowsThat(sh, t.skipped), dropped)
	}
	badValues := d.badValues(sh)
	for _, bad := range badValues {
		if t.decidesDrop(bad.column) {
			d.reportValues(bad)
		}
	}
	d.dropMissingRaces(sh)
	for _, drop := range t.drops {
		d.drop(sh, drop)
	}
	for _, bad := range badValues {
		if !t.decidesDrop(bad.column) {
			d.reportValues(bad)
		}
	}
	sh.byID = nil // which of two rows with one ID counts depends on the drops
	if t.id != "" {
		d.apply(sh, repeatedID)
	}
	if raw.ZeroMeansNone(string(t.name)) {
		d.apply(sh, zeroID)
	}
	for _, stop := range t.stops {
		d.apply(sh, stop)
	}
}

// decidesDrop reports a column that the game reads even from a row that it then drops.
func (t *table) decidesDrop(column string) bool {
	return column == t.race || slices.ContainsFunc(t.drops, func(r *rule) bool { return r.missing.column == column })
}

func (sh *sheet) setFate(rows []row, f fate) {
	for _, r := range rows {
		sh.fates[r.at] = f
	}
}

// rowsThat lists the loaded rows that pass a test, but none for which the file lacks what the test needs.
func (d *dryRun) rowsThat(sh *sheet, test func(row) bool) []row {
	var passed []row
	for r := range sh.loadedRows {
		d.lacksData = false
		passes := test(r)
		if passes && !d.lacksData {
			passed = append(passed, r)
		}
	}
	return passed
}

func (rule *rule) isHit(r row) bool {
	if rule.hits != nil && !rule.hits(r) {
		return false
	}
	return rule.missing.column == "" || !r.run().sheet(rule.missing.to).has(r.get(rule.missing.column))
}

// rowsHitBy lists the rows that a rule hits, or none if the rule is in doubt.
func (d *dryRun) rowsHitBy(sh *sheet, rule *rule) []row {
	hit := d.rowsThat(sh, rule.isHit)
	if d.isInDoubt(sh, rule, len(hit)) {
		d.noteDoubt(sh, rule)
		return nil
	}
	return hit
}

// A doubtable rule is in doubt when it hits over so many rows, and so many tenths of its table.
const (
	doubtOverRows = 100
	doubtTenths   = 9
)

func (d *dryRun) isInDoubt(sh *sheet, rule *rule, hits int) bool {
	if !rule.doubtable || d.lossesOnly || hits <= doubtOverRows {
		return false
	}
	rowsOfGame := sh.data.Len - len(sh.data.Deleted) - len(sh.data.Strays)
	return hits*10 >= rowsOfGame*doubtTenths
}

func (d *dryRun) noteDoubt(sh *sheet, rule *rule) {
	d.doubts = append(d.doubts, Doubt{Kind: rule.kind, Table: string(sh.table.name), Text: rule.text})
}

func (d *dryRun) apply(sh *sheet, rule *rule) {
	for _, r := range d.rowsHitBy(sh, rule) {
		d.report(rule, r)
	}
}

// drop reports only the first loss of a cascade. A row that goes with a needed row is part of that row's gap,
// and comes back when that is mended.
func (d *dryRun) drop(sh *sheet, rule *rule) {
	hit := d.rowsHitBy(sh, rule)
	for _, r := range hit {
		if !r.goesWith(rule.missing) {
			d.report(rule, r)
		}
	}
	sh.setFate(hit, dropped)
}

// goesWith reports whether a link leads to a row that play needs, and that is in the file though not loaded.
func (r row) goesWith(missing link) bool {
	if missing.column == "" {
		return false
	}
	target := r.run().sheet(missing.to)
	_, exists := target.find(r.get(missing.column))
	return exists && target.table.needed
}

func (d *dryRun) report(rule *rule, r row) {
	if rule.together == nil {
		d.found = append(d.found, &finding{rule, []row{r}})
		return
	}
	key := cause{rule: rule, race: rule.object(r).Race, figure: rule.together(r)}
	if d.byCause[key] == nil {
		d.byCause[key] = &finding{rule: rule}
		d.found = append(d.found, d.byCause[key])
	}
	d.byCause[key].rows = append(d.byCause[key].rows, r)
}

// knows reports whether the game loads a race's knowledge of a system.
func (d *dryRun) knows(race game.RaceID, system int64) bool {
	if d.known == nil {
		sh := d.sheet(knownSystems)
		raceIDs, systemIDs := sh.column("RaceID"), sh.column("SystemID")
		if raceIDs == nil || systemIDs == nil {
			d.lacksData = true
			return false
		}
		d.known = make(map[raceAndSystem]bool, len(sh.fates))
		for at := range sh.fates {
			if (row{sh, at}).isLoaded() {
				d.known[raceAndSystem{game.RaceID(raceIDs[at]), int64(systemIDs[at])}] = true
			}
		}
	}
	return d.known[raceAndSystem{race, system}]
}

// isNPR is false for a race that is missing.
func (d *dryRun) isNPR(id game.RaceID) bool {
	race, found := d.sheet(races).find(int64(id))
	return found && race.number("NPR") != 0
}

// Races lists the races of a game. One that cannot be told to be a player's counts as an NPR, and so stays hidden.
func Races(g *raw.Game) []game.RaceRow {
	sh := newDryRun(g).sheet(races)
	var found []game.RaceRow
	seen := map[int64]bool{}
	for r := range sh.loadedRows {
		if seen[r.id()] {
			continue
		}
		seen[r.id()] = true
		stored, isOdd := sh.data.Odd[raw.Cell{Row: r.at, Column: "NPR"}]
		_, readable := raw.Number(stored)
		isPlayer := sh.column("NPR") != nil && r.number("NPR") == 0 && (!isOdd || readable)
		found = append(found, game.RaceRow{ID: game.RaceID(r.id()), Name: r.label(), NPR: !isPlayer})
	}
	return found
}
