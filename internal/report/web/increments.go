package web

import (
	"math"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis/increments"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
)

// The chart's bars stand in a box of this size, to the right of the labels.
const (
	plotLeft   = 72.0
	plotWidth  = 320.0
	plotHeight = 150.0
)

// IncrementChart is a bar for each recent increment. The scale is logarithmic, to hold seconds beside days.
type IncrementChart struct {
	Bars  []Bar
	Ticks []Tick
	Short int
}

// Bar is one increment.
type Bar struct {
	X, Y, Width, Height float64
	Length              string
	Short               bool
}

// Tick is a level line.
type Tick struct {
	Y     float64
	Label string
}

// NewIncrementChart draws the increments, oldest first.
func NewIncrementChart(from *increments.Analysis) IncrementChart {
	const minute, hour, month = 60, 3600, 30 * game.Day
	lengths := report.Each(from.Steps, func(step increments.Step) float64 { return step.Length.Float() })
	longest := slices.Max(append(lengths, month))
	top := func(seconds float64) float64 {
		return math.Round(plotHeight * (1 - math.Log(max(seconds, 2))/math.Log(longest)))
	}
	chart := IncrementChart{Short: from.Short()}
	chart.Ticks = []Tick{
		{Y: top(5), Label: "5 seconds"},
		{Y: top(minute), Label: "1 minute"},
		{Y: top(hour), Label: "1 hour"},
		{Y: top(game.Day), Label: "1 day"},
		{Y: top(month), Label: "30 days"},
	}
	width := math.Floor(100*plotWidth/float64(max(len(lengths), 1))) / 100
	for i, step := range from.Steps {
		chart.Bars = append(chart.Bars, Bar{
			X:      math.Round(100*(plotLeft+float64(i)*width)) / 100,
			Y:      top(lengths[i]),
			Width:  width,
			Height: plotHeight - top(lengths[i]),
			Length: report.Span(step.Length),
			Short:  increments.IsShort(step.Increment),
		})
	}
	return chart
}
