package campaign

import (
	"cmp"
	"context"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// DefaultDays is how far the forecast behind a verdict runs when no length is given.
var DefaultDays = strconv.Itoa(int(analysis.DefaultHorizon / game.Day))

// StuckRequest asks which NPR fleets are in trouble now, and what becomes of them.
type StuckRequest struct {
	// Race is one NPR. With none, all are studied.
	Race string
	// Days is the forecast's length, such as 90 or 2y. It may be empty.
	Days     string
	Planning Planning
	Assume   []string
	// NoRemedies skips the search for remedies, which takes most of the time.
	NoRemedies bool
}

// StuckResult is the fleets in trouble, the worst first.
type StuckResult struct {
	Scope   Scope
	Horizon forecast.Seconds
	// Fleets are those that the caller may see. Some of them may be recovering.
	Fleets []*analysis.Trouble
	// Stuck counts the stuck, the looping and the chasing, hidden or not. HiddenStuck counts the hidden ones.
	Stuck, HiddenStuck int
	// Causes divides Stuck up.
	Causes []CauseCount
}

// CauseCount is how many fleets share a verdict and a cause. It is no spoiler.
type CauseCount struct {
	Verdict analysis.Verdict
	Cause   ai.Cause
	Fleets  int
}

// Stuck lists the NPR fleets in trouble, with their verdicts and remedies.
func (c *Campaign) Stuck(ctx context.Context, request StuckRequest) (StuckResult, error) {
	if _, err := horizon(request.Days); err != nil {
		return StuckResult{}, err
	}
	s, err := c.loadForVerdicts(ctx, forecastParts)
	if err != nil {
		return StuckResult{}, err
	}
	return c.stuck(ctx, s, request)
}

// stuck answers from a session that loadForVerdicts made. Only the assumptions change its world.
func (c *Campaign) stuck(ctx context.Context, s *session, request StuckRequest) (StuckResult, error) {
	question, err := s.question(request.Planning, request.Assume)
	if err != nil {
		return StuckResult{}, err
	}
	races, err := s.plannedRaces(request.Race)
	if err != nil {
		return StuckResult{}, err
	}
	assessment, err := c.assess(ctx, s, question, request.Days)
	if err != nil {
		return StuckResult{}, err
	}
	troubles := assessment.Troubles(races)
	visible, hidden := splitVisible(s, troubles, troubleRace)
	stuck := analysis.OnlyStuck(troubles)
	result := StuckResult{
		Scope: s.scope(), Horizon: assessment.Horizon, Fleets: visible,
		Stuck: len(stuck), HiddenStuck: len(analysis.OnlyStuck(hidden)), Causes: countCauses(stuck),
	}
	result.Scope.noteTroubles(visible)
	if !request.NoRemedies {
		err = c.seekRemedies(ctx, assessment, visible)
	}
	return result, err
}

func troubleRace(t *analysis.Trouble) game.RaceID { return t.Fleet.Race }

func countCauses(troubles []*analysis.Trouble) []CauseCount {
	counts := map[CauseCount]int{}
	for _, t := range troubles {
		counts[CauseCount{Verdict: t.Judgement.Verdict, Cause: t.Cause}]++
	}
	// The order is fixed, since that of the fleets would tell something of them.
	var causes []CauseCount
	for _, cause := range analysis.Causes {
		for _, verdict := range []analysis.Verdict{analysis.Looping, analysis.Chasing, analysis.Stuck} {
			if n := counts[CauseCount{Verdict: verdict, Cause: cause}]; n > 0 {
				causes = append(causes, CauseCount{Verdict: verdict, Cause: cause, Fleets: n})
			}
		}
	}
	return causes
}

func horizon(days string) (forecast.Seconds, error) {
	options, err := Span{Days: cmp.Or(days, DefaultDays)}.options()
	return options.Duration, err
}

// assess forecasts the session's world, which stays as it is, and judges every NPR fleet.
func (c *Campaign) assess(
	ctx context.Context, s *session, question analysis.Question, days string,
) (assessment *analysis.Assessment, err error) {
	length, err := horizon(days)
	if err != nil {
		return nil, err
	}
	c.track("Forecast", func(progress func(float64)) {
		assessment, err = question.Assess(ctx, s.world, length, progress)
	})
	return assessment, err
}

func (c *Campaign) seekRemedies(ctx context.Context, a *analysis.Assessment, troubles []*analysis.Trouble) (err error) {
	if len(troubles) > 0 {
		c.track("Remedies", func(progress func(float64)) { err = a.SeekRemedies(ctx, troubles, progress) })
	}
	return err
}

// loadForVerdicts is load with the fleet history that verdicts rest on. The parts must include forecastParts.
func (c *Campaign) loadForVerdicts(ctx context.Context, parts store.Parts) (*session, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return nil, err
	}
	defer save.Close()
	s, err := c.read(ctx, save, parts)
	if err != nil {
		return nil, err
	}
	return s, s.readHistory(ctx, save)
}

// readHistory gives the session's world the history of the fleets that may be in trouble.
func (s *session) readHistory(ctx context.Context, save *store.Save) error {
	query := store.HistoryQuery{
		Game:   s.world.Game.ID,
		Fleets: analysis.FleetsWithTellingHistory(s.world, s.fixes),
		Since:  s.world.Game.Time.Sub(analysis.RecentHistory.Exact()).Max(game.Seconds{}),
		Latest: analysis.HistoryDepth,
	}
	recent, err := save.History(ctx, query)
	if err != nil {
		return err
	}
	s.world.SetPast(recent)

	// Of a long history, only what could change a verdict is read.
	query.Since = game.Seconds{}
	query.Fleets = filter(query.Fleets, func(id game.FleetID) bool { return analysis.NeedsOlderHistory(s.world, id) })
	whole, err := save.History(ctx, query)
	readAgain := idSet(query.Fleets, func(id game.FleetID) game.FleetID { return id })
	s.world.SetPast(append(filter(recent, func(e game.HistoryEntry) bool { return !readAgain[e.Fleet] }), whole...))
	return err
}

// noteTroubles notes the changes of later game versions that bear on the fleets.
func (s *Scope) noteTroubles(troubles []*analysis.Trouble) {
	s.noteRules()
	for _, t := range troubles {
		s.noteNeeds(t.Fleet, t.Judgement.Fate.FirstNeeds)
		if t.Judgement.Verdict == analysis.Chasing {
			s.noteChanges(t.Fleet, version.Chase)
		}
		if t.Cause == ai.CarrierReturn {
			s.noteChanges(t.Fleet, version.FighterReturn)
		}
	}
}
