package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// StuckFleets is the NPR fleets in trouble now, with their verdicts.
type StuckFleets struct {
	Header
	Horizon forecast.Seconds `json:"horizon_seconds"`
	// Stuck counts the stuck, the looping and the chasing, hidden or not. Causes divides it up.
	Stuck  int          `json:"stuck"`
	Causes []CauseCount `json:"causes"`
	Fleets []StuckFleet `json:"fleets"`
	Hidden HiddenStuck  `json:"hidden"`
}

// CauseCount is how many fleets share a verdict and a cause.
type CauseCount struct {
	Verdict analysis.Verdict `json:"verdict"`
	Cause   ai.Cause         `json:"cause"`
	Fleets  int              `json:"fleets"`
}

// HiddenStuck counts the stuck fleets that are left out as spoilers.
type HiddenStuck struct {
	Hidden
	Stuck int `json:"stuck"`
}

// StuckFleet is one fleet, its verdict, its cause and its remedy.
type StuckFleet struct {
	ID      game.FleetID       `json:"id"`
	Name    string             `json:"name"`
	RaceID  game.RaceID        `json:"race_id"`
	System  Ref[game.SystemID] `json:"system"`
	Verdict analysis.Verdict   `json:"verdict"`
	// Need is empty for a sound fleet that loops or chases.
	Need  ai.Step  `json:"need"`
	Cause ai.Cause `json:"cause"`
	Text  string   `json:"text"`
	// Blocks counts the fleets that wait behind this one.
	Blocks        int          `json:"blocks"`
	BehindFleetID game.FleetID `json:"behind_fleet_id,omitzero"`
	Quirks        []quirk.Name `json:"quirks"`
	Remedy        *Remedy      `json:"remedy,omitzero"`
	RemedySought  bool         `json:"remedy_sought"`

	race string
}

// NewStuckFleets words the verdicts.
func NewStuckFleets(result campaign.StuckResult) *StuckFleets {
	s := NewScope(result.Scope)
	return &StuckFleets{
		Header:  s.Header(),
		Horizon: result.Horizon,
		Stuck:   result.Stuck,
		Causes:  Each(result.Causes, func(c campaign.CauseCount) CauseCount { return CauseCount(c) }),
		Fleets:  Each(result.Fleets, func(t *analysis.Trouble) StuckFleet { return s.StuckFleet(t, result.Horizon) }),
		Hidden:  HiddenStuck{Hidden: s.Hidden(), Stuck: result.HiddenStuck},
	}
}

// StuckFleet words one fleet's trouble, as a forecast of that length judged it.
func (s Scope) StuckFleet(t *analysis.Trouble, horizon forecast.Seconds) StuckFleet {
	f, race, j := t.Fleet, s.World.Race(t.Fleet.Race), t.Judgement
	view := StuckFleet{
		ID: f.ID, Name: f.Name, RaceID: f.Race, System: systemRef(race, f.System), Verdict: j.Verdict,
		Need: t.Need, Cause: t.Cause, Blocks: t.Blocks, BehindFleetID: t.Behind(),
		Text:   sentences(s.wordUnserved(t.Unserved), s.wordSequel(t, horizon), s.wordEvidence(j)),
		Remedy: s.remedy(race, t.Remedy), RemedySought: t.Sought, race: race.Name,
	}
	if t.Unserved != nil && t.Unserved.Decision != nil {
		view.Quirks = t.Unserved.Decision.Quirks
	} else if j.Ending.Decision != nil {
		view.Quirks = j.Ending.Decision.Quirks
	}
	return view
}

// wordUnserved says what the next run makes of the fleet's need.
func (s Scope) wordUnserved(u *analysis.Unserved) string {
	switch {
	case u == nil:
		return ""
	case u.Cause == analysis.DeadOrder:
		return fmt.Sprintf("Needs %s, but its redeploy flag is held by the order \"%s\", and %s. "+
			"The game clears its orders when it comes to that one.",
			needWords[u.Need], s.wordOrder(u.Order), losses[u.Loss])
	case u.Cause == analysis.GateClosed:
		return fmt.Sprintf("Needs %s, but the gate to the recovery steps stayed closed.", needWords[u.Need])
	case u.Cause == ai.CarrierReturn:
		return "The return to a carrier fails. " + s.wordPlight(u.Decision)
	default:
		return s.wordPlight(u.Decision)
	}
}

// wordSequel says what the forecast adds to the next run.
func (s Scope) wordSequel(t *analysis.Trouble, horizon forecast.Seconds) string {
	j, u := t.Judgement, t.Unserved
	// A decision is worded as of its own run, so one from the forecast's end has to say when it is made.
	quotesLaterRun := j.Ending.Decision != nil && j.Ending.Cause != analysis.CutOff
	switch {
	case !t.IsStuck():
		return s.wordRecovery(j, horizon)
	case t.EndsAsItStarts():
		return ""
	case u == nil && !quotesLaterRun:
		return s.wordWhyStuck(j)
	default:
		return "In the end: " + s.wordWhyStuck(j)
	}
}

// Title names the fleet's plight in a few words.
func (f StuckFleet) Title() string {
	switch {
	case !f.Verdict.CountsAsStuck():
		return "Recovering, and so not counted"
	case f.Blocks > 0:
		return "Blocking a race's one attempt"
	default:
		return CauseTitles[f.Cause]
	}
}

// Document starts with the fleets that hold others up, and groups the rest by cause.
func (v *StuckFleets) Document(d *doc.Document) {
	v.Introduce(d)
	if v.Stuck == 0 {
		d.Text("No fleet is stuck, by a forecast of %s.", Span(v.Horizon.Exact()))
	} else {
		d.Text(
			"Stuck, looping or chasing, by a forecast of %s: %s.",
			Span(v.Horizon.Exact()),
			Count(v.Stuck, "NPR fleet"),
		)
	}
	if v.Hidden.noSpoilers {
		for _, c := range v.Causes {
			d.Item("%s: %s.", CauseTitles[c.Cause], Count(c.Fleets, "fleet"))
		}
	}
	for _, group := range GroupBy(v.Fleets, StuckFleet.Title) {
		d.Heading("%s", group[0].Title())
		for _, f := range group {
			d.Item("%s of %s, in %s, is %s: %s%s",
				Named(f.Name, f.ID), f.race, f.System.Name, f.Verdict, f.Text, quirkTag(f.Quirks))
			f.advise(d.SubItem)
		}
	}
	v.Hidden.Mention(d)
	if len(v.Fleets) > 0 {
		d.Text("aurorasim explain --fleet %d tells that fleet's whole story.", v.Fleets[0].ID)
	}
	if v.Stuck > 0 {
		d.Text("aurorasim unstick --dry-run shows what can be cured in the save.")
	}
}

func (f StuckFleet) advise(say func(format string, args ...any)) {
	if f.Blocks > 0 {
		say("Waiting behind it: %s.", Count(f.Blocks, "fleet"))
	}
	if f.Remedy != nil {
		say("%s", f.Remedy.sentence())
	} else if f.RemedySought {
		say("No remedy could be confirmed.")
	}
}

// Records has a row for each fleet.
func (v *StuckFleets) Records() doc.Records {
	r := doc.Records{Header: []string{
		"id", "name", "race_id", "system", "need", "cause", "blocks", "text", "remedy", "remedy_flags", "verdict",
	}}
	for _, f := range v.Fleets {
		var remedy Remedy
		if f.Remedy != nil {
			remedy = *f.Remedy
		}
		r.Add(Digits(f.ID), f.Name, Digits(f.RaceID), f.System.Name, string(f.Need), string(f.Cause),
			Digits(f.Blocks), f.Text, remedy.Text, remedy.flags(), string(f.Verdict))
	}
	return r
}
