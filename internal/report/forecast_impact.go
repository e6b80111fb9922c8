package report

import (
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// FleetImpact is a fleet whose recovery the assumptions change.
type FleetImpact struct {
	ID     game.FleetID `json:"id"`
	Name   string       `json:"name"`
	RaceID game.RaceID  `json:"race_id"`
	// The seconds run to its recovery. They are 0 when it is never in need, and null without a day of recovery.
	BaselineSeconds *forecast.Seconds `json:"baseline_seconds" jsonschema:"nullable"`
	AssumedSeconds  *forecast.Seconds `json:"assumed_seconds" jsonschema:"nullable"`
	Baseline        forecast.Outcome  `json:"baseline"`
	Assumed         forecast.Outcome  `json:"assumed"`
}

func (v *Forecast) addImpact(impact *campaign.Impact) {
	v.baseline = new(newForecastSummary(campaign.Outlook{Tally: impact.Baseline, Totals: impact.BaselineTotals}))
	fleets := Only(impact.Fleets, func(i forecast.Impact) bool { return v.shows(i.Fleet.ID) })
	v.Impact = Each(fleets, func(i forecast.Impact) FleetImpact {
		return FleetImpact{
			ID:              i.Fleet.ID,
			Name:            i.Fleet.Name,
			RaceID:          i.Fleet.Race,
			BaselineSeconds: secondsToRecover(i.Baseline),
			AssumedSeconds:  secondsToRecover(i.Assumed),
			Baseline:        i.Baseline.Outcome,
			Assumed:         i.Assumed.Outcome,
		}
	})
}

func secondsToRecover(r forecast.Recovery) *forecast.Seconds {
	if r.Outcome != forecast.Recovers && r.Outcome != forecast.NoNeed {
		return nil
	}
	return &r.At
}

// DocumentImpact tells what the assumptions change.
func (v *Forecast) DocumentImpact(d *doc.Document) {
	d.Heading("What the assumptions change")
	v.documentSummaries(d, "As it is", *v.baseline, "Assumed", v.Summary)
	table := d.Table("Fleet", "As it is", "Assumed")
	for _, f := range v.Impact {
		table.Add(Named(f.Name, f.ID),
			wordOutcome(f.Baseline, f.BaselineSeconds), wordOutcome(f.Assumed, f.AssumedSeconds))
	}
	if len(v.Impact) == 0 && !v.Hidden.noSpoilers {
		d.Text("No fleet recovers sooner or later.")
	}
}

func wordOutcome(outcome forecast.Outcome, at *forecast.Seconds) string {
	switch outcome {
	case forecast.Recovers:
		return "recovers on day " + Days(*at)
	case forecast.NoNeed:
		return "never in need"
	case forecast.NotYet:
		return "on its way, or waiting"
	case forecast.Destroyed:
		return "destroyed"
	default:
		return "does not recover"
	}
}

func (v *Forecast) impactRecords() doc.Records {
	r := doc.Records{
		Header: []string{"id", "name", "race_id", "baseline_seconds", "assumed_seconds", "baseline", "assumed"},
	}
	digits := func(at *forecast.Seconds) string {
		if at == nil {
			return ""
		}
		return Digits(*at)
	}
	for _, f := range v.Impact {
		r.Add(Digits(f.ID), f.Name, Digits(f.RaceID),
			digits(f.BaselineSeconds), digits(f.AssumedSeconds), string(f.Baseline), string(f.Assumed))
	}
	return r
}
