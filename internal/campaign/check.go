package campaign

import (
	"context"
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/raw"
	"github.com/aurorasim/aurorasim/internal/store"
)

// CheckRequest asks for a dry run of the game's load.
type CheckRequest struct {
	// Race keeps the gaps of one race, and those of others by which it would lose rows.
	Race string
}

// CheckResult is what the game would make of the save. Its scope's world holds nothing but the races.
type CheckResult struct {
	Scope Scope
	// Gaps has the worst first.
	Gaps       []gaps.Gap
	HiddenGaps int
	// WorstHidden is the severity of the worst hidden gap. A stop at an NPR's row loses the players' later rows too.
	WorstHidden gaps.Severity
	// Worst is the severity of the worst gap, hidden or not. It is empty when there is none.
	Worst gaps.Severity
	// Doubts are the rules that hit so much that they more likely misjudge this version of the game.
	Doubts []gaps.Doubt
	// Checked are the tables whose load was followed, and Lacking the tables and columns that the save lacks.
	Checked, Lacking []string
}

// Check follows the game's load. It works on saves that every other call refuses.
func (c *Campaign) Check(ctx context.Context, request CheckRequest) (CheckResult, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return CheckResult{}, err
	}
	defer save.Close()
	return c.check(ctx, save, request)
}

func (c *Campaign) check(ctx context.Context, save *store.Save, request CheckRequest) (CheckResult, error) {
	s, tables, err := c.readRaw(ctx, save, gaps.Wanted())
	if err != nil {
		return CheckResult{}, err
	}
	race, err := s.raceOrAll(request.Race)
	if err != nil {
		return CheckResult{}, err
	}
	found, err := gaps.Find(ctx, tables)
	if err != nil {
		return CheckResult{}, err
	}
	return s.checkResult(found, race), nil
}

// readRaw is read for the calls that must not depend on the save being sound.
func (c *Campaign) readRaw(ctx context.Context, save *store.Save, wanted []raw.Want) (*session, *raw.Game, error) {
	games, err := save.RawGames(ctx)
	if err != nil {
		return nil, nil, save.BlameHalfWritten(err)
	}
	chosen, err := lookup.Game(games, c.options.Game)
	if err != nil {
		return nil, nil, err
	}
	tables, err := save.ReadRaw(ctx, chosen, wanted)
	if err != nil {
		return nil, nil, save.BlameHalfWritten(err)
	}
	s := c.newSession(game.Load(&game.Rows{Game: chosen, Races: gaps.Races(tables)}), save.Layout())
	s.games = games
	return s, tables, nil
}

// raceOrAll is nil for all races.
func (s *session) raceOrAll(ref string) (*game.Race, error) {
	if ref == "" {
		return nil, nil
	}
	return s.finder.Race(ref)
}

func (s *session) checkResult(found gaps.Findings, race *game.Race) CheckResult {
	chosen := filter(found.Gaps, func(gap gaps.Gap) bool { return race == nil || gap.Harms(race.ID) })
	result := CheckResult{Scope: s.scope(), Doubts: found.Doubts, Checked: found.Checked, Lacking: found.Lacking}
	result.Gaps, result.HiddenGaps = s.visibleGaps(chosen)
	if at := slices.IndexFunc(chosen, func(gap gaps.Gap) bool { return !s.finder.Visible(gap.Race) }); at >= 0 {
		result.WorstHidden = chosen[at].Severity
	}
	if len(chosen) > 0 {
		result.Worst = chosen[0].Severity
	}
	return result
}

// visibleGaps keeps the gaps of the visible races, less what they would tell of the others.
func (s *session) visibleGaps(all []gaps.Gap) (visible []gaps.Gap, hidden int) {
	visible, others := splitVisible(s, all, func(gap gaps.Gap) game.RaceID { return gap.Race })
	for i := range visible {
		gap := &visible[i]
		gap.Objects = filter(gap.Objects, func(o gaps.Object) bool { return s.finder.Visible(o.Race) })
		if !s.finder.Visible(gap.Fleet.Race) {
			gap.Fleet = gaps.Object{}
		}
		if gap.Stop != nil {
			maps.DeleteFunc(gap.Stop.Later, func(race game.RaceID, _ int) bool { return !s.finder.Visible(race) })
		}
	}
	return visible, len(others)
}
