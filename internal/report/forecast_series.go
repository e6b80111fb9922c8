package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guptarohit/asciigraph"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// ForecastSeries are figures over time. Each list has an entry for each of Seconds.
type ForecastSeries struct {
	Seconds []forecast.Seconds `json:"seconds"`
	Races   []RaceSeries       `json:"races"`
	// Colonies are those whose fuel changes.
	Colonies []ColonySeries `json:"colonies"`
}

// RaceSeries counts an NPR's fleets. Unavailable is the planner's last rating.
type RaceSeries struct {
	ID          game.RaceID `json:"id"`
	Name        string      `json:"name"`
	Fleets      []int       `json:"fleets"`
	InNeed      []int       `json:"in_need"`
	Unavailable []int       `json:"unavailable"`
}

// ColonySeries is a colony's fuel.
type ColonySeries struct {
	ID     game.ColonyID `json:"id"`
	Name   string        `json:"name"`
	RaceID game.RaceID   `json:"race_id"`
	Fuel   []game.Litres `json:"fuel"`
}

func newForecastSeries(series forecast.Series) ForecastSeries {
	v := ForecastSeries{Seconds: series.Times}
	for _, r := range series.Readiness {
		v.Races = append(v.Races, RaceSeries{
			ID:          r.Race.ID,
			Name:        r.Race.Name,
			Fleets:      Each(r.Counts, func(c forecast.Counts) int { return c.Fleets }),
			InNeed:      Each(r.Counts, func(c forecast.Counts) int { return c.InNeed }),
			Unavailable: Each(r.Counts, func(c forecast.Counts) int { return c.Unavailable }),
		})
	}
	for _, c := range series.Fuel {
		v.Colonies = append(v.Colonies, ColonySeries{
			ID:     c.Colony.ID,
			Name:   c.Colony.Name,
			RaceID: c.Colony.Race,
			Fuel:   Each(c.Litres, func(l game.Litres) game.Litres { return l.Round(2) }),
		})
	}
	return v
}

const (
	chartWidth  = 60
	chartHeight = 4
)

// consoleLines are in every Windows console font. The library's rounded corners are not.
var consoleLines = asciigraph.CharSet{
	Horizontal: "─", VerticalLine: "│", ArcDownRight: "┌", ArcDownLeft: "┐", ArcUpRight: "└", ArcUpLeft: "┘",
}

func (v ForecastSeries) document(d *doc.Document) {
	last := len(v.Seconds) - 1
	for i, race := range Only(v.Races, func(r RaceSeries) bool { return slices.Max(r.Fleets) > 0 }) {
		if i == 0 {
			d.Heading("Fleets in need, from day 0 to day %s", Days(v.Seconds[last]))
		}
		low, high := slices.Min(race.InNeed), slices.Max(race.InNeed)
		if low == high {
			d.Text("%s: %d of %s throughout.", Named(race.Name, race.ID), low, Count(race.Fleets[last], "fleet"))
			continue
		}
		d.Text("%s: %d of %s at the start, %d of %d at the end.", Named(race.Name, race.ID),
			race.InNeed[0], Count(race.Fleets[0], "fleet"), race.InNeed[last], race.Fleets[last])
		d.Lines(chartCounts(race.InNeed))
	}
}

func chartCounts(counts []int) []doc.Line {
	// Counts step, so each column takes a sample rather than a blend of two.
	columns := make([]float64, chartWidth)
	for i := range columns {
		columns[i] = float64(counts[i*(len(counts)-1)/(chartWidth-1)])
	}
	chart := asciigraph.Plot(columns,
		asciigraph.Height(min(slices.Max(counts)-slices.Min(counts), chartHeight)),
		asciigraph.SeriesChars(consoleLines),
		asciigraph.YAxisValueFormatter(func(count float64) string { return fmt.Sprintf("%3.0f", count) }))
	return Each(strings.Split(chart, "\n"), func(line string) doc.Line {
		return doc.Line{{Text: strings.TrimRight(line, " ")}}
	})
}

func (v *Forecast) seriesRecords() doc.Records {
	r := doc.Records{Header: []string{
		"fixed", "seconds", "date", "race_id", "colony_id", "name", "fleets", "in_need", "unavailable", "fuel",
	}}
	add := func(fixed string, series ForecastSeries) {
		for i, at := range series.Seconds {
			seconds, date := Digits(at), v.date(at)
			for _, race := range series.Races {
				r.Add(fixed, seconds, date, Digits(race.ID), "", race.Name,
					Digits(race.Fleets[i]), Digits(race.InNeed[i]), Digits(race.Unavailable[i]), "")
			}
			for _, c := range series.Colonies {
				r.Add(fixed, seconds, date, Digits(c.RaceID), Digits(c.ID), c.Name, "", "", "", c.Fuel[i].String())
			}
		}
	}
	add("false", v.Series)
	if v.Fixed != nil {
		add("true", v.Fixed.Series)
	}
	return r
}
