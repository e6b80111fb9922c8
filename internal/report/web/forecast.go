package web

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// mostColonies is how many of a race's colonies get a chart.
const mostColonies = 6

// Outlook is one race's part of a comparing forecast.
type Outlook struct {
	*report.Forecast
	// Totals set the game beside the fixes, over all the NPRs.
	Totals []doc.Part
	Charts []Chart
	// Uncharted counts the colonies whose fuel changes less than that of the charted ones.
	Uncharted int
	Fates     []Fate
}

// Fate is when a fleet in need recovers, in the game and with the fixes.
type Fate struct {
	report.FleetForecast
	AsGame, Fixed string
	// OnPage is false for a fleet that is formed during the forecast.
	OnPage bool
}

// Span words the length of the forecast.
func (o *Outlook) Span() string { return report.Span(o.Elapsed.Exact()) }

// addForecast gives each race its part of a forecast that holds a comparison.
func (p *Page) addForecast(w *game.World, v *report.Forecast) {
	totals := doc.Outline(v.ComparedTotals)
	for _, r := range p.Races {
		fuel := fuelCharts(v, w.ColoniesOf(r.ID))
		r.Outlook = &Outlook{
			Forecast:  v,
			Totals:    totals,
			Charts:    append(readinessCharts(v, r.ID), first(fuel, mostColonies)...),
			Uncharted: max(len(fuel)-mostColonies, 0),
			Fates:     fates(w, v, r.ID),
		}
	}
}

func readinessCharts(v *report.Forecast, race game.RaceID) []Chart {
	isOwn := func(r report.RaceSeries) bool { return r.ID == race }
	asGame, fixed := report.Only(v.Series.Races, isOwn), report.Only(v.Fixed.Series.Races, isOwn)
	if len(asGame) == 0 || len(fixed) == 0 {
		return nil
	}
	plot := func(counts []int) []float64 { return report.Each(counts, func(n int) float64 { return float64(n) }) }
	return []Chart{
		{
			Title:  "Fleets in need",
			Unit:   "of fuel, repair or missiles",
			times:  v.Series.Seconds,
			asGame: plot(asGame[0].InNeed),
			fixed:  plot(fixed[0].InNeed),
		},
		{
			Title:  "Fleets Unavailable",
			Unit:   "as last rated",
			times:  v.Series.Seconds,
			asGame: plot(asGame[0].Unavailable),
			fixed:  plot(fixed[0].Unavailable),
		},
	}
}

// fuelCharts has the greatest change first, and leaves out a stock that never changes.
func fuelCharts(v *report.Forecast, colonies []*game.Colony) []Chart {
	plot := func(series report.ForecastSeries, c *game.Colony) []float64 {
		at := slices.IndexFunc(series.Colonies, func(s report.ColonySeries) bool { return s.ID == c.ID })
		if at < 0 {
			return slices.Repeat([]float64{c.Fuel.Round(2).Float()}, len(series.Seconds))
		}
		return report.Each(series.Colonies[at].Fuel, game.Litres.Float)
	}
	var charts []Chart
	for _, c := range colonies {
		chart := Chart{Title: c.Name, Unit: "litres of fuel", times: v.Series.Seconds}
		chart.asGame, chart.fixed = plot(v.Series, c), plot(v.Fixed.Series, c)
		if chart.swing() > 0 {
			charts = append(charts, chart)
		}
	}
	slices.SortStableFunc(charts, func(a, b Chart) int { return cmp.Compare(b.swing(), a.swing()) })
	return charts
}

// fates has the slowest first.
func fates(w *game.World, v *report.Forecast, race game.RaceID) []Fate {
	fixed := map[game.FleetID]report.FleetForecast{}
	for _, f := range v.Fixed.Fleets {
		fixed[f.ID] = f
	}
	var all []Fate
	for _, f := range slices.Backward(v.Fleets) {
		if f.RaceID != race {
			continue
		}
		saved := w.Fleet(f.ID)
		fate := Fate{FleetForecast: f, AsGame: dayOrNot(f.RecoveredAfter), OnPage: saved != nil && saved.Name == f.Name}
		// A fleet formed during the forecast can have another's ID on the other side.
		switch other, found := fixed[f.ID]; {
		case found && other.Name == f.Name:
			fate.Fixed = dayOrNot(other.RecoveredAfter)
		case fate.OnPage:
			fate.Fixed = "not in need"
		default:
			fate.Fixed = "no match"
		}
		all = append(all, fate)
	}
	return all
}

func dayOrNot(at *forecast.Seconds) string {
	if at == nil {
		return "not by then"
	}
	return "day " + report.Days(*at)
}
