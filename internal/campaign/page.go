package campaign

import (
	"context"
	"iter"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// PageRequest asks for all that a web page tells of some races.
type PageRequest struct {
	// Race is one race. With none they are all covered, or with OneNPR the NPR that has most fleets stuck.
	Race   string
	OneNPR bool

	Planning Planning
	Assume   []string
	// Gaps adds a check of the save.
	Gaps bool
	// Forecast, unless nil, adds a forecast of the game beside the fixes.
	Forecast *Span
}

// PageResult comes from one load.
type PageResult struct {
	Scope Scope
	Races []RacePage
	// Troubles are those of all the races, the worst first.
	Troubles []*analysis.Trouble
	// OwnFleets are those of the players among the races.
	OwnFleets LogisticsResult
	Totals    TreeTotals
	// Gaps are those of the races, and of no race if every race is covered.
	Gaps     []gaps.Gap
	Forecast *ForecastResult
}

// RacePage is one race's part of a page.
type RacePage struct {
	RaceTree
	// Troubles are an NPR's fleets in trouble now, the worst first.
	Troubles []*analysis.Trouble
	// Stories tells of each of an NPR's fleets. They take much memory, so they are made only when asked for.
	Stories iter.Seq[analysis.Story]
}

// Page gathers the verdicts, logistics, trees, gaps and forecast of some races.
func (c *Campaign) Page(ctx context.Context, request PageRequest) (PageResult, error) {
	if request.Forecast != nil {
		if err := request.Forecast.Check(); err != nil {
			return PageResult{}, err
		}
	}
	s, found, err := c.loadForPage(ctx, request.Gaps)
	if err != nil {
		return PageResult{}, err
	}
	question, err := s.question(request.Planning, request.Assume)
	if err != nil {
		return PageResult{}, err
	}
	result := PageResult{Scope: s.scope()}
	races, err := chooseRaces(result.Scope.finder(), request.Race, anyRace)
	if err != nil {
		return PageResult{}, err
	}
	assessment := &analysis.Assessment{}
	if slices.ContainsFunc(races, isNPR) {
		if assessment, err = c.assess(ctx, s, question, DefaultDays); err != nil {
			return PageResult{}, err
		}
	}
	troubles := assessment.Troubles(filter(races, isNPR))
	if request.OneNPR {
		races = mostStuck(filter(races, isNPR), troubles)
	}
	covered := idSet(races, func(race *game.Race) game.RaceID { return race.ID })
	troubles = filter(troubles, func(t *analysis.Trouble) bool { return covered[t.Fleet.Race] })
	if err := c.seekRemedies(ctx, assessment, troubles); err != nil {
		return PageResult{}, err
	}
	result.Troubles = troubles
	result.Scope.noteTroubles(troubles)
	result.addRaces(races, assessment)
	result.Gaps = filter(found, func(gap gaps.Gap) bool { return request.Race == "" || covered[gap.Race] })

	if slices.ContainsFunc(races, isPlayer) {
		if result.OwnFleets, err = result.Scope.logistics(ctx, LogisticsRequest{Race: request.Race}); err != nil {
			return PageResult{}, err
		}
	}
	if request.Forecast != nil {
		compared, _, err := c.forecast(ctx, s, ForecastRequest{Span: *request.Forecast, Compare: true})
		if err != nil {
			return PageResult{}, err
		}
		result.Forecast = &compared
	}
	return result, ctx.Err()
}

// loadForPage also returns the gaps that the caller may see, if they are wanted.
func (c *Campaign) loadForPage(ctx context.Context, withGaps bool) (*session, []gaps.Gap, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return nil, nil, err
	}
	defer save.Close()
	var checked CheckResult
	if withGaps {
		if checked, err = c.check(ctx, save, CheckRequest{}); err != nil {
			return nil, nil, err
		}
	}
	s, err := c.read(ctx, save, forecastParts|logisticsParts)
	if err != nil {
		return nil, nil, err
	}
	return s, checked.Gaps, s.readHistory(ctx, save)
}

// mostStuck picks one race, or none out of none.
func mostStuck(races []*game.Race, troubles []*analysis.Trouble) []*game.Race {
	if len(races) == 0 {
		return nil
	}
	stuck := map[game.RaceID]int{}
	for _, trouble := range analysis.OnlyStuck(troubles) {
		stuck[trouble.Fleet.Race]++
	}
	return []*game.Race{slices.MaxFunc(races, func(a, b *game.Race) int { return stuck[a.ID] - stuck[b.ID] })}
}

func (r *PageResult) addRaces(races []*game.Race, assessment *analysis.Assessment) {
	trees := r.Scope.trees(races, tree.Options{Civilians: true})
	r.Totals = r.Scope.treeTotals(trees)
	for _, navy := range trees {
		race := navy.Race
		own := filter(r.Troubles, func(t *analysis.Trouble) bool { return t.Fleet.Race == race.ID })
		stories := assessment.Stories(r.Scope.World, race, own)
		r.Races = append(r.Races, RacePage{RaceTree: navy, Troubles: own, Stories: stories})
	}
}

// CheckPageFile returns the refusal that WritePage would, so that it can come before any work.
func (c *Campaign) CheckPageFile(file NewFile) error {
	if err := file.checkIsNot(c.options.Save); err != nil {
		return err
	}
	return savefile.CheckText(file.Path, file.Overwrite)
}

// WritePage stores a page. It never replaces a save, a side file or a backup.
func WritePage(file NewFile, page []byte) error {
	return savefile.WriteText(file.Path, file.Overwrite, page)
}
