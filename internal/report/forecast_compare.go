package report

import (
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// QuirkRanking is what each quirk costs a campaign, the dearest first.
type QuirkRanking struct {
	Quirks []QuirkCost `json:"quirks"`
	// Untried counts the quirks that an interruption cut off.
	Untried int `json:"untried"`
}

// QuirkCost is the game's figures less those with one quirk fixed. A quirk that helps has a negative cost.
type QuirkCost struct {
	Name        quirk.Name       `json:"name"`
	InNeed      forecast.Seconds `json:"fleet_seconds_in_need"`
	Never       int              `json:"never_recovered"`
	Unavailable forecast.Seconds `json:"fleet_seconds_unavailable"`
}

func newQuirkRanking(ranking forecast.Ranking) *QuirkRanking {
	costs := Each(ranking.Costs, func(c forecast.Cost) QuirkCost {
		return QuirkCost{Name: c.Quirk, InNeed: c.InNeed, Never: c.Never, Unavailable: c.Unavailable}
	})
	return &QuirkRanking{Quirks: costs, Untried: ranking.Untried}
}

func (v *Forecast) documentRanking(d *doc.Document) {
	d.Heading("What each quirk costs")
	r := v.Ranking
	felt := Only(r.Quirks, func(c QuirkCost) bool { return c != QuirkCost{Name: c.Name} })
	if v.Hidden.noSpoilers { // the result has no times
		table := d.Table("Quirk", "Fleets never recovered>")
		for _, c := range felt {
			table.Add(string(c.Name), Whole(c.Never))
		}
	} else {
		table := d.Table("Quirk", "Fleet-days in need>", "Fleets never recovered>", "Fleet-days Unavailable>")
		for _, c := range felt {
			table.Add(string(c.Name), Days(c.InNeed), Whole(c.Never), Days(c.Unavailable))
		}
	}
	d.Text("Each figure is the game's, less that with this quirk alone fixed; below 0, the quirk helps. "+
		"%s tried made no difference.",
		Count(len(r.Quirks)-len(felt), "other quirk"))
	if r.Untried > 0 {
		d.Text("Interrupted with %s untried.", Count(r.Untried, "quirk"))
	}
}

func (r *QuirkRanking) records() doc.Records {
	records := doc.Records{
		Header: []string{"name", "fleet_seconds_in_need", "never_recovered", "fleet_seconds_unavailable"},
	}
	for _, c := range r.Quirks {
		records.Add(string(c.Name), Digits(c.InNeed), Digits(c.Never), Digits(c.Unavailable))
	}
	return records
}

// Words names what was fixed.
func (o *FixedOutlook) Words() string {
	if len(o.Fixes) == len(quirk.All()) {
		return "every quirk"
	}
	return Join(o.Fixes)
}

func (v *Forecast) documentComparison(d *doc.Document) {
	d.Heading("The game beside the fixes")
	d.Text("Fixed: %s.", v.Fixed.Words())
	v.ComparedTotals(d)

	fixed := map[game.FleetID]FleetForecast{}
	for _, f := range v.Fixed.Fleets {
		fixed[f.ID] = f
	}
	table := d.Table("Fleet", "Game: recovers on day>", "Fixed: recovers on day>")
	for _, f := range v.Fleets {
		other, found := fixed[f.ID]
		before, after := daysOr(f.RecoveredAfter, "never"), daysOr(other.RecoveredAfter, "never")
		// A fleet made during the forecast can have another's ID on the other side.
		if found && other.Name == f.Name && before != after {
			table.Add(Named(f.Name, f.ID), before, after)
		}
	}
}

// ComparedTotals sets the game's totals beside those with the fixes.
func (v *Forecast) ComparedTotals(d *doc.Document) {
	v.documentSummaries(d, "Game", v.Summary, "Fixed", v.Fixed.Summary)
}

// documentSummaries sets two forecasts side by side.
func (v *Forecast) documentSummaries(
	d *doc.Document, leftTitle string, left ForecastSummary, rightTitle string, right ForecastSummary,
) {
	hasTimes := !v.Hidden.noSpoilers
	table := d.Table("Measure", leftTitle+">", rightTitle+">")
	table.Add("Fleets recovered", Whole(left.Recovered), Whole(right.Recovered))
	if hasTimes {
		table.Add("Median days to recover", daysOr(left.Median, "none"), daysOr(right.Median, "none"))
	}
	table.Add("Fleets never recovered", Whole(left.Never), Whole(right.Never))
	table.Add("Fleets stuck", Whole(left.Stuck+left.StuckLater), Whole(right.Stuck+right.StuckLater))
	if hasTimes {
		table.Add("Fleet-days in need", Days(left.InNeed), Days(right.InNeed))
		table.Add("Fleet-days Unavailable", Days(left.Unavailable), Days(right.Unavailable))
	}
}

func daysOr(at *forecast.Seconds, none string) string {
	if at == nil {
		return none
	}
	return Days(*at)
}
