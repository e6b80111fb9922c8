// Package web lays the other reports out as one self-contained page. The
// results and their wording come from package report; no rule is repeated here.
package web

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Page is the report on a campaign.
type Page struct {
	report.Header
	// Notes say how the page departs from the game, and what it leaves out.
	Notes []doc.Part
	// Races has the one in most trouble first.
	Races []*Race
	// Findings are the few that matter most, and MoreFindings counts the rest.
	Findings     []Finding
	MoreFindings int
	// Ownerless are the gaps of races that are not in the save.
	Ownerless []Gap
}

// Race is one race's part of the page.
type Race struct {
	report.RaceReadiness
	Kind   string
	Player bool
	// Fleets has the worst first.
	Fleets []*Fleet
	Stuck  []*Fleet
	Gaps   []Gap
	Map    Map
	Navy   Navy
	// Outlook is nil unless a forecast was asked for.
	Outlook *Outlook
}

// NewPage studies the races, which must be visible in the scope.
func NewPage(s report.Scope, q analysis.Question, races []*game.Race, found []report.Gap) *Page {
	p := &Page{Header: s.Header()}
	p.Notes = doc.Outline(func(d *doc.Document) {
		p.Departures(d)
		s.Hidden().Mention(d)
	})
	gapsOf := lo.GroupBy(
		numberGaps(found),
		func(g Gap) game.RaceID { return lo.Ternary(s.World.Race(g.RaceID) == nil, 0, g.RaceID) },
	)
	if len(races) == len(s.Races()) {
		p.Ownerless = gapsOf[0]
	}
	// Only the end of its context makes an assessment fail.
	assessment, _ := q.Assess(context.Background(), s.World, analysis.DefaultHorizon, func(float64) {})
	troubles := assessment.Troubles(races)
	_ = assessment.SeekRemedies(context.Background(), troubles, func(float64) {})
	for batch := range slices.Chunk(races, studiedAtOnce) {
		for _, studied := range study(s.World, q, batch) {
			studied.assessment, studied.stuck = assessment, troubles
			p.Races = append(p.Races, newRace(s, studied, gapsOf[studied.Race.ID]))
		}
	}
	slices.SortStableFunc(p.Races, mostTroubleFirst)
	p.chooseFindings()
	return p
}

// studiedRace is a race's planner runs, with every fleet traced, and the fleets that they leave stuck.
type studiedRace struct {
	*analysis.Study
	assessment *analysis.Assessment
	stuck      []*analysis.Trouble
}

// studiedAtOnce bounds memory: a study is far larger than its part of the page.
const studiedAtOnce = 2

func study(w *game.World, q analysis.Question, races []*game.Race) []studiedRace {
	studies := make([]studiedRace, len(races))
	var group sync.WaitGroup
	for i, race := range races {
		group.Go(func() {
			one := q.Study(w, race, func(*game.Fleet) bool { return true })
			studies[i] = studiedRace{Study: one}
		})
	}
	group.Wait()
	return studies
}

func newRace(s report.Scope, studied studiedRace, ownGaps []Gap) *Race {
	race := s.World.Race(studied.Race.ID)
	readiness := report.RateFleets(s, s.World.FleetsOf(race.ID))
	r := &Race{
		RaceReadiness: lo.FirstOr(readiness.Races, report.RaceReadiness{ID: race.ID, Name: race.Name}),
		Kind:          report.RaceKind(race), Player: !race.NPR, Gaps: ownGaps,
		Fleets: newFleets(s, studied),
	}
	r.Stuck = lo.Filter(r.Fleets, func(f *Fleet, _ int) bool { return f.Stuck != nil })
	r.Map = newMap(s.World, race, r.Fleets)
	r.Navy = newNavy(s, race, ownGaps)
	return r
}

func mostTroubleFirst(a, b *Race) int {
	// A fleet that only waits its turn will be served, so it weighs less.
	stranded := func(r *Race) int {
		return lo.CountBy(r.Stuck, func(f *Fleet) bool { return f.Stuck.Verdict.CountsAsStuck() })
	}
	return cmp.Or(
		cmp.Compare(
			stranded(b),
			stranded(a),
		),
		cmp.Compare(len(b.Stuck), len(a.Stuck)),
		cmp.Compare(len(b.Gaps), len(a.Gaps)),
		cmp.Compare(b.Unavailable, a.Unavailable),
		cmp.Compare(len(b.Fleets), len(a.Fleets)),
	)
}
