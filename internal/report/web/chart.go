package web

import (
	"html/template"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/go-analyze/charts/chartdraw"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
)

// Chart is one figure over time, as the game plays and with the fixes.
type Chart struct {
	Title, Unit string

	times         []forecast.Seconds
	asGame, fixed []float64
}

// Captions give both ends of each line in words.
func (c Chart) Captions() []string {
	ends := func(line []float64) string {
		return humanize.Commaf(math.Round(line[0])) + " → " + humanize.Commaf(math.Round(line[len(line)-1]))
	}
	return []string{"Game: " + ends(c.asGame), "Fixed: " + ends(c.fixed)}
}

// swing is the distance between the highest and the lowest point.
func (c Chart) swing() float64 {
	all := slices.Concat(c.asGame, c.fixed)
	return slices.Max(all) - slices.Min(all)
}

// SVG draws the lines. It holds figures only, never a name from the save, and takes its colours from the page's styles.
func (c Chart) SVG() (template.HTML, error) {
	seconds := report.Each(c.times, func(at forecast.Seconds) float64 { return float64(at) })
	class := func(name string) chartdraw.Style { return chartdraw.Style{ClassName: name} }
	axis := chartdraw.Style{ClassName: "axis", FontStyle: chartdraw.FontStyle{FontSize: 10}}
	padding := chartdraw.Box{Top: 10, Left: 4, Right: 10, Bottom: 4, IsSet: true}
	var svg strings.Builder
	err := chartdraw.Chart{
		Width: 360, Height: 170,
		Background:     chartdraw.Style{ClassName: "paper", Padding: padding},
		Canvas:         class("paper"),
		XAxis:          chartdraw.XAxis{Style: axis, Ticks: dayTicks(c.times[len(c.times)-1])},
		YAxis:          chartdraw.YAxis{Style: axis, Ticks: roundTicks(max(slices.Max(c.asGame), slices.Max(c.fixed)))},
		YAxisSecondary: chartdraw.HideYAxis(),
		Series: []chartdraw.Series{
			chartdraw.ContinuousSeries{Style: class("as-game"), XValues: seconds, YValues: c.asGame},
			chartdraw.ContinuousSeries{Style: class("fixed"), XValues: seconds, YValues: c.fixed},
		},
	}.Render(chartdraw.SVG, &svg)
	return template.HTML(svg.String()), err
}

func dayTicks(end forecast.Seconds) []chartdraw.Tick {
	tick := func(at forecast.Seconds) chartdraw.Tick {
		return chartdraw.Tick{Value: float64(at), Label: "day " + report.Days(at)}
	}
	if end < game.Day {
		return []chartdraw.Tick{{Label: "now"}, {Value: float64(end), Label: report.Span(end.Exact())}}
	}
	return []chartdraw.Tick{tick(0), tick(end / 2), tick(end)}
}

// roundTicks run from 0 past the top, in whole steps of 1, 2 or 5 times a power of ten.
func roundTicks(top float64) []chartdraw.Tick {
	const mostSteps = 4
	least := max(top/mostSteps, 1)
	power := math.Pow10(int(math.Log10(least)))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	step := steps[slices.IndexFunc(steps, func(step float64) bool { return step >= least })]
	var ticks []chartdraw.Tick
	for i := range max(int(math.Ceil(top/step)), 1) + 1 {
		value := float64(i) * step
		ticks = append(ticks, chartdraw.Tick{Value: value, Label: humanize.SIWithDigits(value, 1, "")})
	}
	return ticks
}
