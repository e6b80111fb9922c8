package report

import (
	"github.com/samber/lo"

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

// Rank adds the quirks' costs.
func (v *Forecast) Rank(r forecast.Ranking) {
	v.Ranking = &QuirkRanking{lo.Map(r.Costs, func(c forecast.Cost, _ int) QuirkCost { return QuirkCost{c.Quirk, c.InNeed, c.Never, c.Unavailable} }), r.Untried}
}

func (r *QuirkRanking) document(d *doc.Document) {
	d.Heading("What each quirk costs")
	felt := lo.Filter(r.Quirks, func(c QuirkCost, _ int) bool { return c != QuirkCost{Name: c.Name} })
	table := d.Table("Quirk", "Fleet-days in need>", "Fleets never recovered>", "Fleet-days Unavailable>")
	for _, c := range felt {
		table.Add(string(c.Name), Days(c.InNeed), Whole(c.Never), Days(c.Unavailable))
	}
	d.Text("Each figure is the game's, less that with this quirk alone fixed; below 0, the quirk helps. %s tried made no difference.",
		Count(len(r.Quirks)-len(felt), "other quirk"))
	if r.Untried > 0 {
		d.Text("Interrupted with %s untried.", Count(r.Untried, "quirk"))
	}
}

func (r *QuirkRanking) records() doc.Records {
	records := doc.Records{Header: []string{"name", "fleet_seconds_in_need", "never_recovered", "fleet_seconds_unavailable"}}
	for _, c := range r.Quirks {
		records.Add(string(c.Name), Digits(c.InNeed), Digits(c.Never), Digits(c.Unavailable))
	}
	return records
}

// Words names what was fixed.
func (o *FixedOutlook) Words() string {
	return lo.Ternary(len(o.Fixes) == len(quirk.All()), "every quirk", Join(o.Fixes))
}

func (v *Forecast) documentComparison(d *doc.Document) {
	d.Heading("The game beside the fixes")
	d.Text("Fixed: %s.", v.Fixed.Words())
	table := d.Table("Measure", "Game>", "Fixed>")
	row := func(name string, figure func(ForecastSummary) string) {
		table.Add(name, figure(v.Summary), figure(v.Fixed.Summary))
	}
	row("Fleets recovered", func(s ForecastSummary) string { return Whole(s.Recovered) })
	row("Median days to recover", func(s ForecastSummary) string { return daysOr(s.Median, "none") })
	row("Fleets never recovered", func(s ForecastSummary) string { return Whole(s.Never) })
	row("Fleet-days in need", func(s ForecastSummary) string { return Days(s.InNeed) })
	row("Fleet-days Unavailable", func(s ForecastSummary) string { return Days(s.Unavailable) })

	fixed := lo.KeyBy(v.Fixed.Fleets, func(f FleetForecast) game.FleetID { return f.ID })
	table = d.Table("Fleet", "Game: recovers on day>", "Fixed: recovers on day>")
	for _, f := range v.Fleets {
		// A fleet made during the forecast can have another's ID on the other side.
		other, found := fixed[f.ID]
		if before, after := daysOr(f.RecoveredAfter, "never"), daysOr(other.RecoveredAfter, "never"); found && other.Name == f.Name && before != after {
			table.Add(Named(f.Name, f.ID), before, after)
		}
	}
}

func daysOr(at *forecast.Seconds, none string) string {
	if at == nil {
		return none
	}
	return Days(*at)
}
