package report

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// ForecastLimits says what a forecast leaves out.
const ForecastLimits = "A forecast has no combat, detection, production or orbital motion, " +
	"and no standing or conditional orders. " +
	"The game's combat and survey assignments come before recovery, and are not simulated."

// Forecast is who recovers, and when. Its times are seconds from the save's clock.
type Forecast struct {
	Header
	Written     bool             `json:"written"`
	Duration    forecast.Seconds `json:"duration_seconds"`
	Step        forecast.Seconds `json:"step_seconds"`
	Elapsed     forecast.Seconds `json:"elapsed_seconds"`
	EndDate     string           `json:"end_date"`
	EndDateISO  string           `json:"end_date_iso"`
	Increments  int              `json:"increments"`
	Interrupted bool             `json:"interrupted"`
	Outlook
	Loops    []FleetLoop     `json:"loops"`
	Holds    []FleetHold     `json:"holds"`
	Dry      []DryColony     `json:"dry_colonies"`
	Events   []RepeatedEvent `json:"events"`
	Timeline []TimelineEntry `json:"timeline"`
	// Fixed is the same forecast with the fixes of a comparison.
	Fixed   *FixedOutlook `json:"fixed,omitzero"`
	Ranking *QuirkRanking `json:"quirk_ranking,omitzero"`
	// Impact lists the fleets whose recovery the assumptions change, if that was asked for.
	Impact []FleetImpact `json:"impact,omitzero"`
	Limits string        `json:"limits"`
	Hidden Hidden        `json:"hidden"`

	followed *game.Fleet
	clock    game.GameRow
	// baseline sums up the campaign without the assumptions. It is nil unless the impact was asked for.
	baseline *ForecastSummary
}

// Outlook is the part of a forecast that a comparison has twice.
type Outlook struct {
	Summary ForecastSummary `json:"summary"`
	Fleets  []FleetForecast `json:"fleets"`
	Series  ForecastSeries  `json:"series"`
}

// FixedOutlook is the outlook with some quirks fixed.
type FixedOutlook struct {
	Fixes []quirk.Name `json:"fixes"`
	Outlook
}

// ForecastSummary counts the fleets in trouble, hidden ones included.
type ForecastSummary struct {
	// Recovering, Stuck and StuckLater count the verdicts. The stuck include the looping and the chasing.
	Recovering int `json:"recovering"`
	Stuck      int `json:"stuck"`
	StuckLater int `json:"stuck_later"`
	// Recovered have a day of recovery. Never have none, though some may be on their way.
	Recovered int `json:"recovered"`
	Never     int `json:"never_recovered"`
	// Median runs from need to recovery. It is null when no fleet recovers.
	// Without spoilers, it and the figures below it are withheld, and given as 0.
	Median      *forecast.Seconds `json:"median_seconds_to_recover" jsonschema:"nullable"`
	InNeed      forecast.Seconds  `json:"fleet_seconds_in_need"`
	Unavailable forecast.Seconds  `json:"fleet_seconds_unavailable"`
	Burnt       game.Litres       `json:"fuel_burnt"`
	Harvested   game.Litres       `json:"fuel_harvested"`
}

// FleetForecast is the fate of one fleet in need.
type FleetForecast struct {
	ID     game.FleetID `json:"id"`
	Name   string       `json:"name"`
	RaceID game.RaceID  `json:"race_id"`
	Needs  []ai.Step    `json:"needs"`
	// Verdict is missing for a fleet that an assumption destroys before it recovers.
	Verdict analysis.Verdict `json:"verdict,omitzero"`
	// Later marks a fleet that is in no trouble in the save.
	Later bool `json:"later"`
	// NeedAfter is 0 for a fleet that is in need in the save.
	NeedAfter      forecast.Seconds  `json:"in_need_after_seconds"`
	RecoveredAfter *forecast.Seconds `json:"recovered_after_seconds" jsonschema:"nullable"`
	RecoveredOn    string            `json:"recovered_on,omitzero"`
	RecoveredOnISO string            `json:"recovered_on_iso,omitzero"`
	Relapses       int               `json:"relapses"`
	// Cause is why it is in trouble at the end, if it is.
	Cause  ai.Cause     `json:"cause,omitzero"`
	Text   string       `json:"text"`
	Quirks []quirk.Name `json:"quirks"`

	race string
}

// FleetLoop is a fleet that is given the same orders again and again.
type FleetLoop struct {
	ID      game.FleetID     `json:"id"`
	Name    string           `json:"name"`
	RaceID  game.RaceID      `json:"race_id"`
	Verdict analysis.Verdict `json:"verdict,omitzero"`
	Since   forecast.Seconds `json:"since_seconds"`
	Rounds  int              `json:"rounds"`
	Legs    []string         `json:"legs"`
}

// FleetHold is a fleet that holds with its orders kept.
type FleetHold struct {
	ID       game.FleetID      `json:"id"`
	Name     string            `json:"name"`
	RaceID   game.RaceID       `json:"race_id"`
	Since    forecast.Seconds  `json:"since_seconds"`
	Obstacle forecast.Obstacle `json:"obstacle"`
	ActionID game.ActionID     `json:"action_id"`
	Text     string            `json:"text"`
}

// DryColony is a colony that runs out of fuel or, if one is named, of a missile.
type DryColony struct {
	ID      game.ColonyID    `json:"id"`
	Name    string           `json:"name"`
	RaceID  game.RaceID      `json:"race_id"`
	Missile string           `json:"missile,omitzero"`
	After   forecast.Seconds `json:"after_seconds"`
	Date    string           `json:"date"`
	DateISO string           `json:"date_iso"`
}

// RepeatedEvent is a message of the game, with how often it comes.
type RepeatedEvent struct {
	Event
	First forecast.Seconds `json:"first_after_seconds"`
	Count int              `json:"count"`
}

// NewForecast words a result.
func NewForecast(result campaign.ForecastResult) *Forecast {
	s, seen := NewScope(result.Scope), result.Outlook
	v := &Forecast{
		Header:      s.Header(),
		Written:     result.Written,
		Duration:    result.Duration,
		Step:        result.Step,
		Elapsed:     seen.Elapsed,
		Increments:  seen.Increments,
		Interrupted: seen.Interrupted,
		Limits:      ForecastLimits,
		Hidden:      s.Hidden(),
		followed:    s.World.Fleet(result.Followed),
		clock:       s.World.Game,
	}
	v.EndDate, v.EndDateISO = v.date(seen.Elapsed), v.dateISO(seen.Elapsed)
	v.Outlook, v.Timeline = v.outlook(s, seen), v.timeline(s, seen.Timeline)
	v.addTroubles(s, seen)
	if result.Fixed != nil {
		v.Fixed = &FixedOutlook{Fixes: result.ComparedFixes.Names(), Outlook: v.outlook(s, *result.Fixed)}
	}
	if result.Ranking != nil {
		v.Ranking = newQuirkRanking(*result.Ranking)
	}
	if result.Impact != nil {
		v.addImpact(result.Impact)
	}
	return v
}

func (v *Forecast) addTroubles(s Scope, seen campaign.Outlook) {
	for _, loop := range seen.Loops {
		if f := loop.Fleet; v.shows(f.ID) {
			v.Loops = append(v.Loops, FleetLoop{
				ID: f.ID, Name: f.Name, RaceID: f.Race, Since: loop.Since, Rounds: loop.Rounds,
				Verdict: seen.Judgements[f.ID].Verdict,
				Legs:    Each(loop.Legs, func(leg *forecast.Leg) string { return s.WordDecision(leg.Decision) }),
			})
		}
	}
	for _, hold := range seen.Holds {
		if f := hold.Fleet; v.shows(f.ID) {
			v.Holds = append(v.Holds, FleetHold{
				ID: f.ID, Name: f.Name, RaceID: f.Race, Since: hold.Since,
				Obstacle: hold.Obstacle, ActionID: hold.Order.Action, Text: s.wordHold(hold.Order, hold.Obstacle),
			})
		}
	}
	for _, drought := range seen.Dry {
		c, at := drought.Colony, drought.At
		dry := DryColony{ID: c.ID, Name: c.Name, RaceID: c.Race, After: at, Date: v.date(at), DateISO: v.dateISO(at)}
		if drought.Missile != nil {
			dry.Missile = drought.Missile.Name
		}
		v.Dry = append(v.Dry, dry)
	}
	for _, e := range seen.Events {
		if v.shows(e.Fleet) {
			event := Event{FleetID: e.Fleet, EventType: e.Type, Function: e.Function, Text: e.Text}
			v.Events = append(v.Events, RepeatedEvent{Event: event, First: e.First, Count: e.Count})
		}
	}
}

// shows leaves out the other fleets when one is followed.
func (v *Forecast) shows(fleet game.FleetID) bool { return v.followed == nil || v.followed.ID == fleet }

func (v *Forecast) date(at forecast.Seconds) string {
	return Date(v.clock, v.clock.Time.Add(at.Exact()))
}

func (v *Forecast) dateISO(at forecast.Seconds) string {
	return DateISO(v.clock, v.clock.Time.Add(at.Exact()))
}

// outlook lists the fleets in the order in which they recover.
func (v *Forecast) outlook(s Scope, seen campaign.Outlook) Outlook {
	o := Outlook{Summary: newForecastSummary(seen), Series: newForecastSeries(seen.Series)}
	for _, fate := range seen.Fates {
		if v.shows(fate.Fleet.ID) {
			o.Fleets = append(o.Fleets, v.fleet(s, seen.Judgements[fate.Fleet.ID]))
		}
	}
	recovery := func(f FleetForecast) forecast.Seconds {
		if f.RecoveredAfter == nil {
			return v.Duration + 1
		}
		return *f.RecoveredAfter
	}
	slices.SortStableFunc(o.Fleets, func(a, b FleetForecast) int { return cmp.Compare(recovery(a), recovery(b)) })
	return o
}

func newForecastSummary(seen campaign.Outlook) ForecastSummary {
	tally := seen.Tally
	summary := ForecastSummary{
		Recovering:  seen.Totals.Recovering,
		Stuck:       seen.Totals.StuckNow,
		StuckLater:  seen.Totals.StuckLater,
		Recovered:   tally.Recovered,
		Never:       tally.Never,
		InNeed:      tally.InNeed,
		Unavailable: tally.Unavailable,
		Burnt:       seen.Burnt.Round(2),
		Harvested:   seen.Harvested.Round(2),
	}
	if tally.Recovered > 0 {
		summary.Median = &tally.Median
	}
	return summary
}

func (v *Forecast) fleet(s Scope, j *analysis.Judgement) FleetForecast {
	fate, f := j.Fate, j.Fate.Fleet
	view := FleetForecast{
		ID:        f.ID,
		Name:      f.Name,
		RaceID:    f.Race,
		Needs:     fate.Needs,
		NeedAfter: fate.NeedSince,
		Relapses:  fate.Relapses,
		Text:      s.wordFate(j),
		Verdict:   j.Verdict,
		Later:     !j.Now,
		Quirks:    fate.Quirks,
		race:      s.World.Race(f.Race).Name,
	}
	if fate.Recovered {
		view.RecoveredAfter = &fate.RecoveredAt
		view.RecoveredOn, view.RecoveredOnISO = v.date(fate.RecoveredAt), v.dateISO(fate.RecoveredAt)
	}
	if j.Verdict.CountsAsStuck() {
		view.Cause = j.Ending.Cause
	} else if fate.Ending != nil {
		view.Cause = fate.Ending.Cause
	}
	return view
}
