package report

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// ForecastLimits says what a forecast leaves out.
const ForecastLimits = "A forecast has no combat, detection, production or orbital motion, and no standing or conditional orders. " +
	"The game's combat and survey assignments come before recovery, and are not simulated."

// Forecast is who recovers, and when. Its times are seconds from the save's clock.
type Forecast struct {
	Header
	Written     bool             `json:"written"`
	Duration    forecast.Seconds `json:"duration_seconds"`
	Step        forecast.Seconds `json:"step_seconds"`
	Elapsed     forecast.Seconds `json:"elapsed_seconds"`
	EndDate     string           `json:"end_date"`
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
	Limits  string        `json:"limits"`
	Hidden  Hidden        `json:"hidden"`

	followed *game.Fleet
	clock    game.GameRow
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

// ForecastSummary counts the fleets in need, hidden ones included.
type ForecastSummary struct {
	Recovered int `json:"recovered"`
	Never     int `json:"never_recovered"`
	// Median runs from need to recovery. It is null when no fleet recovers.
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
	// NeedAfter is 0 for a fleet that is in need in the save.
	NeedAfter      forecast.Seconds  `json:"in_need_after_seconds"`
	RecoveredAfter *forecast.Seconds `json:"recovered_after_seconds" jsonschema:"nullable"`
	RecoveredOn    string            `json:"recovered_on,omitzero"`
	Relapses       int               `json:"relapses"`
	// Cause is why it is in need at the end, if it is.
	Cause  ai.Cause     `json:"cause,omitzero"`
	Text   string       `json:"text"`
	Quirks []quirk.Name `json:"quirks"`

	race string
}

// FleetLoop is a fleet that is given the same orders again and again.
type FleetLoop struct {
	ID     game.FleetID     `json:"id"`
	Name   string           `json:"name"`
	RaceID game.RaceID      `json:"race_id"`
	Since  forecast.Seconds `json:"since_seconds"`
	Rounds int              `json:"rounds"`
	Legs   []string         `json:"legs"`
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
}

// RepeatedEvent is a message of the game, with how often it comes.
type RepeatedEvent struct {
	Event
	First forecast.Seconds `json:"first_after_seconds"`
	Count int              `json:"count"`
}

// NewForecast words a result. The scope's world must still be as it was saved.
func NewForecast(s Scope, opts forecast.Options, r *forecast.Result) *Forecast {
	v := &Forecast{
		Header: s.Header(), Duration: opts.Duration, Step: opts.Step, Elapsed: r.Elapsed, Increments: r.Increments,
		Interrupted: r.Interrupted, Limits: ForecastLimits, Hidden: s.Hidden(), followed: s.World.Fleet(opts.Follow), clock: s.World.Game,
	}
	v.EndDate, v.Outlook, v.Timeline = v.date(r.Elapsed), v.outlook(s, r), v.timeline(s, r.Timeline)
	for _, loop := range r.Loops {
		if f := loop.Fleet; v.shows(s, f.Race, f.ID) {
			legs := lo.Map(loop.Legs, func(leg *forecast.Leg, _ int) string { return s.WordDecision(leg.Decision) })
			v.Loops = append(v.Loops, FleetLoop{f.ID, f.Name, f.Race, loop.Since, loop.Rounds, legs})
		}
	}
	for _, hold := range r.Holds {
		if f := hold.Fleet; v.shows(s, f.Race, f.ID) {
			v.Holds = append(v.Holds, FleetHold{f.ID, f.Name, f.Race, hold.Since, hold.Obstacle, hold.Order.Action, s.wordHold(hold.Order, hold.Obstacle)})
		}
	}
	for _, dry := range r.Dry {
		if c := dry.Colony; s.Visible(c.Race) {
			v.Dry = append(v.Dry, DryColony{c.ID, c.Name, c.Race, lo.FromPtr(dry.Missile).Name, dry.At, v.date(dry.At)})
		}
	}
	for _, e := range r.Events {
		if v.shows(s, e.Race, e.Fleet) {
			v.Events = append(v.Events, RepeatedEvent{Event{e.Fleet, e.Type, e.Function, e.Text}, e.First, e.Count})
		}
	}
	return v
}

// Compare adds the forecast with the fixes.
func (v *Forecast) Compare(s Scope, fixes quirk.Fixes, r *forecast.Result) {
	v.Fixed = &FixedOutlook{fixes.Names(), v.outlook(s, r)}
}

func (v *Forecast) shows(s Scope, race game.RaceID, fleet game.FleetID) bool {
	return s.Visible(race) && (v.followed == nil || v.followed.ID == fleet)
}

func (v *Forecast) date(at forecast.Seconds) string {
	return Date(v.clock, v.clock.Time.Add(at.Exact()))
}

func (v *Forecast) outlook(s Scope, r *forecast.Result) Outlook {
	t := r.Tally()
	o := Outlook{
		Summary: ForecastSummary{t.Recovered, t.Never, lo.Ternary(t.Recovered > 0, &t.Median, nil), t.InNeed, t.Unavailable, r.Burnt.Round(2), r.Harvested.Round(2)},
		Series:  newForecastSeries(s, r.Series),
	}
	if s.NoSpoilers() {
		o.Summary.Burnt, o.Summary.Harvested = game.Litres{}, game.Litres{}
	}
	for _, fate := range r.Fates {
		if v.shows(s, fate.Fleet.Race, fate.Fleet.ID) {
			o.Fleets = append(o.Fleets, v.fleet(s, fate))
		}
	}
	never := func(f FleetForecast) forecast.Seconds { return lo.FromPtrOr(f.RecoveredAfter, v.Duration+1) }
	slices.SortStableFunc(o.Fleets, func(a, b FleetForecast) int { return cmp.Compare(never(a), never(b)) })
	return o
}

func (v *Forecast) fleet(s Scope, fate *forecast.Fate) FleetForecast {
	f := fate.Fleet
	view := FleetForecast{
		ID: f.ID, Name: f.Name, RaceID: f.Race, Needs: fate.Needs, NeedAfter: fate.NeedSince, Relapses: fate.Relapses,
		Text: s.wordFate(fate), Quirks: fate.Quirks, race: s.World.Race(f.Race).Name,
	}
	if fate.Recovered {
		view.RecoveredAfter, view.RecoveredOn = &fate.RecoveredAt, v.date(fate.RecoveredAt)
	}
	if fate.Verdict != nil {
		view.Cause = fate.Verdict.Cause
	}
	return view
}
