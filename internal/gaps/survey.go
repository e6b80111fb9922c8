package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// A survey is one dry run.
type survey struct {
	game   *raw.Game
	sheets map[tableName]*sheet
	// lossesOnly is the check before a write, which trusts every rule.
	lossesOnly bool
	// lacked is set whenever a rule asks for a table or column that the file lacks.
	lacked bool

	found   []*finding
	byCause map[cause]*finding
	doubts  []Doubt

	// These are filled on first use.
	known     map[[2]int64]bool
	lostRaces map[game.RaceID]bool
	roots     map[game.RaceID]int64
	species   map[game.RaceID]int64
	offCourse map[int]bool
	topSpeeds map[int64]game.Speed
	homes     *game.World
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

func newSurvey(g *raw.Game) *survey {
	s := &survey{
		game:      g,
		sheets:    map[tableName]*sheet{},
		byCause:   map[cause]*finding{},
		lostRaces: map[game.RaceID]bool{},
		roots:     map[game.RaceID]int64{},
		species:   map[game.RaceID]int64{},
	}
	for _, t := range allTables {
		s.sheets[t.name] = newSheet(s, t)
	}
	return s
}

func (s *survey) sheet(name tableName) *sheet { return s.sheets[name] }

// load follows the game through one table. It tests whether to drop a row before it reads most of its values.
func (s *survey) load(t *table) {
	sh := s.sheet(t.name)
	if sh.data == nil {
		return
	}
	s.findStrays(sh)
	if t.skipped != nil {
		sh.setFate(s.rowsThat(sh, t.skipped), dropped)
	}
	badValues := s.badValues(sh)
	for _, bad := range badValues {
		if t.decidesDrop(bad.column) {
			s.reportValues(bad)
		}
	}
	s.dropMissingRaces(sh)
	for _, drop := range t.drops {
		s.drop(sh, drop)
	}
	for _, bad := range badValues {
		if !t.decidesDrop(bad.column) {
			s.reportValues(bad)
		}
	}
	sh.byID = nil // which of two rows with one ID counts depends on the drops
	if t.id != "" {
		s.apply(sh, repeatedID)
	}
	if raw.ZeroMeansNone(string(t.name)) {
		s.apply(sh, zeroID)
	}
	for _, stop := range t.stops {
		s.apply(sh, stop)
	}
}

func (t *table) decidesDrop(column string) bool {
	return column == t.race || slices.ContainsFunc(t.drops, func(r *rule) bool { return r.missing.column == column })
}

func (s *survey) play(test playTest) { s.apply(s.sheet(test.table), test.rule) }

func (sh *sheet) setFate(rows []row, f fate) {
	for _, r := range rows {
		sh.fates[r.at] = f
	}
}

// rowsThat lists the loaded rows that pass a test, but none for which the file lacks what the test needs.
func (s *survey) rowsThat(sh *sheet, test func(row) bool) []row {
	var passed []row
	for r := range sh.loadedRows {
		s.lacked = false
		if test(r) && !s.lacked {
			passed = append(passed, r)
		}
	}
	return passed
}

func (rule *rule) isHit(r row) bool {
	if rule.hits != nil && !rule.hits(r) {
		return false
	}
	return rule.missing.column == "" || !r.survey().sheet(rule.missing.to).has(r.get(rule.missing.column))
}

// hitBy lists the rows that a rule hits, or none if the rule is in doubt.
func (s *survey) hitBy(sh *sheet, rule *rule) []row {
	hit := s.rowsThat(sh, rule.isHit)
	if s.inDoubt(sh, rule, len(hit)) {
		return nil
	}
	return hit
}

// A doubtable rule is in doubt when it hits over so many rows, and so many tenths of its table.
const (
	doubtOverRows = 100
	doubtTenths   = 9
)

// inDoubt notes the doubt, if there is one.
func (s *survey) inDoubt(sh *sheet, rule *rule, hits int) bool {
	if !rule.doubtable || s.lossesOnly || hits <= doubtOverRows {
		return false
	}
	if ours := sh.data.Len - len(sh.data.Deleted) - len(sh.data.Strays); hits*10 < ours*doubtTenths {
		return false
	}
	s.doubts = append(s.doubts, Doubt{Kind: rule.kind, Table: string(sh.table.name), Text: rule.text})
	return true
}

func (s *survey) apply(sh *sheet, rule *rule) {
	for _, r := range s.hitBy(sh, rule) {
		s.report(rule, r)
	}
}

// drop reports only the first loss of a cascade. A row that goes with a needed row is part of that row's gap,
// and comes back when that is mended.
func (s *survey) drop(sh *sheet, rule *rule) {
	hit := s.hitBy(sh, rule)
	for _, r := range hit {
		if !r.goesWith(rule.missing) {
			s.report(rule, r)
		}
	}
	sh.setFate(hit, dropped)
}

func (r row) goesWith(missing link) bool {
	if missing.column == "" {
		return false
	}
	target := r.survey().sheet(missing.to)
	_, exists := target.find(r.get(missing.column))
	return exists && target.table.needed
}

func (s *survey) report(rule *rule, r row) {
	if rule.together == nil {
		s.found = append(s.found, &finding{rule, []row{r}})
		return
	}
	key := cause{rule, rule.object(r).Race, rule.together(r)}
	if s.byCause[key] == nil {
		s.byCause[key] = &finding{rule: rule}
		s.found = append(s.found, s.byCause[key])
	}
	s.byCause[key].rows = append(s.byCause[key].rows, r)
}

// knows reports whether the game loads a race's knowledge of a system.
func (s *survey) knows(race game.RaceID, system int64) bool {
	if s.known == nil {
		sh := s.sheet(knownSystems)
		raceIDs, systemIDs := sh.column("RaceID"), sh.column("SystemID")
		if raceIDs == nil || systemIDs == nil {
			s.lacked = true
			return false
		}
		s.known = make(map[[2]int64]bool, len(sh.fates))
		for at := range sh.fates {
			if (row{sh, at}).isLoaded() {
				s.known[[2]int64{int64(raceIDs[at]), int64(systemIDs[at])}] = true
			}
		}
	}
	return s.known[[2]int64{int64(race), system}]
}

// isNPR is false for a race that is missing.
func (s *survey) isNPR(id game.RaceID) bool {
	race, found := s.sheet(races).find(int64(id))
	return found && race.number("NPR") != 0
}

// Races lists the races of a game. One that cannot be told to be a player's counts as an NPR, and so stays hidden.
func Races(g *raw.Game) []game.RaceRow {
	sh := newSurvey(g).sheet(races)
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
