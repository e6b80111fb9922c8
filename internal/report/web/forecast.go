package web

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
)

// mostColonies is how many of a race's colonies get a chart.
const mostColonies = 6

// Outlook is one race's part of a comparing forecast.
type Outlook struct {
	*report.Forecast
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

// AddForecast gives each race its part of a forecast that holds a comparison.
func (p *Page) AddForecast(w *game.World, v *report.Forecast) {
	for _, r := range p.Races {
		fuel := fuelCharts(v, w.ColoniesOf(r.ID))
		r.Outlook = &Outlook{
			Forecast: v, Fates: fates(w, v, r.ID),
			Charts:    append(readinessCharts(v, r.ID), lo.Slice(fuel, 0, mostColonies)...),
			Uncharted: max(len(fuel)-mostColonies, 0),
		}
	}
}

func readinessCharts(v *report.Forecast, race game.RaceID) []Chart {
	own := func(r report.RaceSeries) bool { return r.ID == race }
	asGame, rated := lo.Find(v.Series.Races, own)
	fixed, _ := lo.Find(v.Fixed.Series.Races, own)
	if !rated {
		return nil
	}
	plot := func(counts []int) []float64 { return lo.Map(counts, func(n, _ int) float64 { return float64(n) }) }
	return []Chart{
		{"Fleets in need", "of fuel, repair or missiles", v.Series.Seconds, plot(asGame.InNeed), plot(fixed.InNeed)},
		{"Fleets Unavailable", "as last rated", v.Series.Seconds, plot(asGame.Unavailable), plot(fixed.Unavailable)},
	}
}

// fuelCharts has the greatest change first, and leaves out a stock that never changes.
func fuelCharts(v *report.Forecast, colonies []*game.Colony) []Chart {
	plot := func(series report.ForecastSeries, c *game.Colony) []float64 {
		found, changes := lo.Find(series.Colonies, func(s report.ColonySeries) bool { return s.ID == c.ID })
		if !changes {
			found.Fuel = slices.Repeat([]game.Litres{c.Fuel.Round(2)}, len(series.Seconds))
		}
		return lo.Map(found.Fuel, func(l game.Litres, _ int) float64 { return l.Float() })
	}
	charts := lo.FilterMap(colonies, func(c *game.Colony, _ int) (Chart, bool) {
		chart := Chart{c.Name, "litres of fuel", v.Series.Seconds, plot(v.Series, c), plot(v.Fixed.Series, c)}
		return chart, chart.swing() > 0
	})
	slices.SortStableFunc(charts, func(a, b Chart) int { return cmp.Compare(b.swing(), a.swing()) })
	return charts
}

func fates(w *game.World, v *report.Forecast, race game.RaceID) []Fate {
	day := func(at *forecast.Seconds) string {
		if at == nil {
			return "never"
		}
		return "day " + report.Days(*at)
	}
	fixed := lo.KeyBy(v.Fixed.Fleets, func(f report.FleetForecast) game.FleetID { return f.ID })
	var all []Fate
	for _, f := range slices.Backward(v.Fleets) { // the slowest first
		if f.RaceID != race {
			continue
		}
		fate := Fate{f, day(f.RecoveredAfter), "not in need", w.Fleet(f.ID) != nil && w.Fleet(f.ID).Name == f.Name}
		// A fleet formed during the forecast can have another's ID on the other side.
		if other, found := fixed[f.ID]; found && other.Name == f.Name {
			fate.Fixed = day(other.RecoveredAfter)
		} else if !fate.OnPage {
			fate.Fixed = "no match"
		}
		all = append(all, fate)
	}
	return all
}
