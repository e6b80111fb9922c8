package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/store"
)

// The limits of a forecast.
const (
	MaxForecastYears      = forecast.MaxYears
	MaxForecastIncrements = forecast.MaxIncrements
)

// DefaultStep is the length of a forecast's increments when none is given.
const DefaultStep = "5d"

const forecastParts = store.Ships | store.Planning | store.Movement

// Span is how far a forecast runs, and in what increments.
type Span struct {
	// Days is a number of days, or a length such as 12h or 2y.
	Days string
	// Step is a number of seconds, or a length such as 8h. It may be empty.
	Step string
}

// Check refuses a span that is past the limits. It needs no save.
func (s Span) Check() error {
	_, err := s.options()
	return err
}

func (s Span) options() (forecast.Options, error) {
	duration, err := lookup.Duration(s.Days, game.Day)
	if err != nil {
		return forecast.Options{}, fault.New(fault.BadRequest,
			"%q is no length for a forecast: give days, such as 180, up to the limit of %d years",
			s.Days, forecast.MaxYears)
	}
	step, err := lookup.Duration(cmp.Or(s.Step, DefaultStep), 1)
	if err != nil {
		return forecast.Options{}, fault.In("step", err)
	}
	options := forecast.Options{Duration: forecast.Seconds(duration.Int()), Step: forecast.Seconds(step.Int())}
	return options, fault.Wrap(fault.BadRequest, options.Check())
}

// ForecastRequest asks which fleets recover, and when.
type ForecastRequest struct {
	Span Span
	// Fleet asks for one fleet's timeline. Race limits the result, but not the simulation.
	Fleet, Race string
	// Assume may end with a time, as in colony:Luna.fuel=0@20d.
	Assume []string
	// Compare sets the game beside the fixes, or beside every fix if none is set.
	Compare bool
	// RankQuirks measures what each of those quirks costs.
	RankQuirks bool
	// Impact sets the campaign as it is beside the campaign with the assumptions.
	Impact bool
	// Tick visits every fleet in every sub-pulse. The result is the same.
	Tick bool
	// Out is where to save the final state, if it has a path.
	Out NewFile
}

// ForecastResult is what a forecast saw. The scope's world is the one that it started from.
type ForecastResult struct {
	Scope          Scope
	Duration, Step forecast.Seconds
	// Followed is the fleet whose timeline is kept, or 0.
	Followed game.FleetID
	Outlook  Outlook
	// Fixed is the same forecast with ComparedFixes. It is nil without a comparison.
	Fixed         *Outlook
	ComparedFixes quirk.Fixes
	// Ranking and Impact are nil unless they were asked for.
	Ranking *forecast.Ranking
	Impact  *Impact
	Written bool
}

// Impact is what the assumptions do to the fleets' recovery.
type Impact struct {
	// Baseline sums up the campaign without the assumptions.
	Baseline       forecast.Tally
	BaselineTotals analysis.Totals
	Fleets         []forecast.Impact
}

// Forecast carries the orders forward. When the context ends after the load, it returns the result so far.
func (c *Campaign) Forecast(ctx context.Context, request ForecastRequest) (ForecastResult, error) {
	if err := request.Check(); err != nil {
		return ForecastResult{}, err
	}
	if request.Out.Path != "" {
		return c.forecastToFile(ctx, request)
	}
	s, err := c.loadForVerdicts(ctx, forecastParts)
	if err != nil {
		return ForecastResult{}, err
	}
	result, _, err := c.forecast(ctx, s, request)
	return result, err
}

// Check refuses a request that contradicts itself or is past the limits. It needs no save.
func (r ForecastRequest) Check() error {
	switch {
	case r.Out.Path != "" && r.measuresFixes():
		return fault.In("out", errors.New("a comparison or a ranking of quirks has no one final state to save"))
	case r.Impact && r.measuresFixes():
		return fault.In("impact", errors.New("it cannot be combined with a comparison or a ranking of quirks"))
	case r.Impact && len(r.Assume) == 0:
		return fault.In("impact", errors.New("it needs an assumption to measure, such as colony:Luna.fuel=0@20d"))
	default:
		return r.Span.Check()
	}
}

func (r ForecastRequest) measuresFixes() bool { return r.Compare || r.RankQuirks }

func (c *Campaign) forecastToFile(ctx context.Context, request ForecastRequest) (ForecastResult, error) {
	e, err := c.beginEdit(ctx, forecastParts, Write{Out: request.Out.Path, Overwrite: request.Out.Overwrite})
	if err != nil {
		return ForecastResult{}, err
	}
	defer e.Close()
	if err := e.session.readHistory(ctx, e.save); err != nil {
		return ForecastResult{}, err
	}
	result, final, err := c.forecast(ctx, e.session, request)
	if err != nil {
		return ForecastResult{}, err
	}
	if result.Outlook.Interrupted {
		c.notify(Note, "the forecast was interrupted, so %s was not written.", request.Out.Path)
		return result, nil
	}
	// The forecast is done and the file is new, so a late Ctrl-C need not throw the result away.
	saved, err := e.commitRows(context.WithoutCancel(ctx), e.before, withContactsHeld(final))
	result.Written = saved.Written
	return result, err
}

// withContactsHeld is the final state, with the contacts that fleets still steer by seen at the final time.
// The forecast takes them to stay live, and a save that called them lost would end a chase that goes on.
func withContactsHeld(final *game.World) *game.Rows {
	held := map[game.ContactID]bool{}
	for _, fleet := range final.Fleets() {
		for _, order := range fleet.Orders {
			if id := order.TargetContact(); id != 0 && nav.Lost(final, order, fleet.System) == "" {
				held[id] = true
			}
		}
	}
	rows := final.Rows()
	rows.Contacts = slices.Clone(rows.Contacts)
	for i, contact := range rows.Contacts {
		if held[contact.ID] {
			rows.Contacts[i].LastUpdate = final.Game.Time
		}
	}
	return rows
}

// forecast answers a request from a session that loadForVerdicts made, and also returns the final state.
// The session's world gets the assumptions that hold from the start, and is otherwise left as it is.
func (c *Campaign) forecast(
	ctx context.Context, s *session, request ForecastRequest,
) (ForecastResult, *game.World, error) {
	var asSaved *game.World
	if request.Impact {
		asSaved = s.world.Clone()
	}
	options, err := s.forecastOptions(request)
	if err != nil {
		return ForecastResult{}, nil, err
	}
	result := ForecastResult{Scope: s.scope(), Duration: options.Duration, Step: options.Step, Followed: options.Follow}
	if request.measuresFixes() {
		// The fixes are what is measured, against the game as it is.
		result.Scope.Fixes, options.Fixes = nil, nil
	}
	withFixes := options
	withFixes.Fixes = c.fixesToCompare()

	var seen, fixed, baseline *forecast.Result
	c.track("Forecast", func(progress func(float64)) {
		switch {
		case request.Compare:
			seen, fixed = forecast.Compare(ctx, s.world, withFixes, progress)
		case request.Impact:
			baseline, seen = forecast.WhatIf(ctx, asSaved.Clone(), s.world.Clone(), options, progress)
		default:
			seen = forecast.Run(ctx, s.world.Clone(), options, progress)
		}
	})
	// The ranking sets unjudged forecasts side by side, so it comes before the verdicts.
	if request.RankQuirks {
		c.track("Quirks", func(progress func(float64)) {
			result.Ranking = s.ranking(forecast.Rank(ctx, s.world, withFixes, seen, progress))
		})
	}
	judged := judgeForecast(s.world, seen, options.Fixes)
	result.Outlook = s.outlook(judged)
	result.Scope.noteOutlook(result.Outlook, options.Follow)
	c.warnOfUnusedAssumptions(options, seen)
	if request.Compare {
		result.Fixed = new(s.outlook(judgeForecast(s.world, fixed, withFixes.Fixes)))
		result.ComparedFixes = withFixes.Fixes
	}
	if request.Impact {
		result.Impact = s.impact(judgeForecast(asSaved, baseline, options.Fixes), judged)
	}
	return result, seen.World, nil
}

func (s *session) forecastOptions(request ForecastRequest) (forecast.Options, error) {
	options, err := request.Span.options()
	if err != nil {
		return options, err
	}
	options.Fixes, options.Tick, options.History = s.fixes, request.Tick, request.Out.Path != ""
	if options.Timed, err = s.assumeOverTime(request.Assume); err != nil {
		return options, err
	}
	if err := checkTimes(options.Timed, options.Duration); err != nil {
		return options, err
	}
	switch {
	case request.Fleet != "":
		fleets, err := chooseFleets(s.world, s.finder, request.Fleet, request.Race, isNPR)
		if err != nil {
			return options, err
		}
		options.Follow, options.Race = fleets[0].ID, fleets[0].Race
	case request.Race != "":
		race, err := s.finder.Race(request.Race)
		if err != nil {
			return options, err
		}
		options.Race = race.ID
	}
	return options, nil
}

// checkTimes refuses an assumption that would be listed in the result and yet never happen.
func checkTimes(timed []assume.Assumption, duration forecast.Seconds) error {
	for _, assumption := range timed {
		if assumption.After.Above(duration.Exact()) {
			return fault.In("assume", fmt.Errorf("%s would happen after the forecast ends", assumption))
		}
	}
	return nil
}

func (c *Campaign) warnOfUnusedAssumptions(options forecast.Options, seen *forecast.Result) {
	for _, assumption := range seen.Moot {
		c.notify(Warning, "%s changed nothing: what it names was gone by then", assumption)
	}
	for _, assumption := range options.Timed {
		if !seen.Interrupted && assumption.After.Above(seen.Elapsed.Exact()) {
			c.notify(Warning, "%s changed nothing: the last increment ended just before it", assumption)
		}
	}
}
