package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Document leads with the answer to what was asked.
func (v *Forecast) Document(d *doc.Document) {
	v.Introduce(d)
	if v.Interrupted {
		d.Text("Interrupted: this is the result after %s of %s days.", Days(v.Elapsed), Days(v.Duration))
	}
	d.Text("Forecast to %s: %s in %s of up to %s.",
		v.EndDate, Span(v.Elapsed.Exact()), Count(v.Increments, "increment"), Span(v.Step.Exact()))
	if v.followed == nil {
		v.documentSummary(d)
	}
	if v.Fixed != nil {
		v.documentComparison(d)
	}
	if v.Ranking != nil {
		v.documentRanking(d)
	}
	if v.baseline != nil {
		v.DocumentImpact(d)
	}
	if v.Fixed == nil && v.Ranking == nil && v.baseline == nil {
		v.documentFleets(d)
		v.documentTroubles(d)
		if v.followed == nil {
			v.Series.document(d)
		}
	}
	if v.followed != nil {
		v.documentTimeline(d)
	}
	v.Hidden.Mention(d)
	d.Text("%s", v.Limits)
	if v.Written {
		d.Text("The final state was written to the new file, for aurorasim's own commands. " +
			"It is no substitute for playing the increments.")
	}
}

func (v *Forecast) documentSummary(d *doc.Document) {
	s := v.Summary
	if s.Recovered+s.Never == 0 {
		d.Text("No NPR fleet is in need of recovery in that time.")
		return
	}
	recovering := Whole(s.Recovering)
	if s.Recovered < s.Recovering {
		recovering += fmt.Sprintf(", of which %s within that time", Whole(s.Recovered))
	}
	if s.Median != nil && !v.Hidden.noSpoilers {
		recovering += fmt.Sprintf(", in a median of %s days", Days(*s.Median))
	}
	d.Text("In trouble: %s. Recovering: %s. Stuck, looping or chasing: %s now, and %s later.",
		Count(s.Recovering+s.Stuck+s.StuckLater, "NPR fleet"), recovering, Whole(s.Stuck), Whole(s.StuckLater))
}

func (v *Forecast) documentFleets(d *doc.Document) {
	stuck, others := Split(v.Fleets, func(f FleetForecast) bool { return f.Verdict.CountsAsStuck() })
	destroyed, recovering := Split(others, func(f FleetForecast) bool { return f.Verdict == "" })
	section(d, "Recovering", recovering, func(f FleetForecast) {
		name := Named(f.Name, f.ID) + " of " + f.race
		if f.RecoveredAfter == nil {
			d.Item("%s, not yet recovered: %s", name, f.Text)
			return
		}
		text := fmt.Sprintf("%s, needing %s: %s, after %s days. %s",
			name, wordNeeds(f.Needs), f.RecoveredOn, Days(*f.RecoveredAfter), f.Text)
		d.Item("%s", strings.TrimSuffix(text, " "))
	})
	tell := func(f FleetForecast) {
		d.Item("%s of %s is %s: %s%s", Named(f.Name, f.ID), f.race, f.Verdict, f.Text, quirkTag(f.Quirks))
	}
	later, now := Split(stuck, func(f FleetForecast) bool { return f.Later })
	section(d, "Not recovering", now, tell)
	section(d, "In trouble only later", later, tell)
	section(d, "Destroyed", destroyed, func(f FleetForecast) {
		d.Item("%s of %s: %s", Named(f.Name, f.ID), f.race, f.Text)
	})
}

func (v *Forecast) documentTroubles(d *doc.Document) {
	section(d, "Caught in a loop", v.Loops, func(loop FleetLoop) {
		d.Item("%s, %s since day %s:", Named(loop.Name, loop.ID), Count(loop.Rounds, "round"), Days(loop.Since))
		for _, leg := range loop.Legs {
			d.SubItem("%s", leg)
		}
	})
	section(d, "Running dry", v.Dry, func(c DryColony) {
		d.Item("%s is out of %s on %s, after %s days.",
			Named(c.Name, c.ID), cmp.Or(c.Missile, "fuel"), c.Date, Days(c.After))
	})
	type alike struct {
		obstacle forecast.Obstacle
		action   game.ActionID
	}
	groups := GroupBy(v.Holds, func(h FleetHold) alike { return alike{obstacle: h.Obstacle, action: h.ActionID} })
	section(d, "Holding", groups, func(holds []FleetHold) {
		d.Item("%s, from day %s: %s", Named(holds[0].Name, holds[0].ID), Days(holds[0].Since), holds[0].Text)
		others := Each(holds[1:], func(h FleetHold) string { return Named(h.Name, h.ID) })
		if len(others) > 0 {
			d.SubItem("Likewise %s.", Series(others, namesInSentence))
		}
	})
	section(d, "The game's messages", v.Events, func(e RepeatedEvent) {
		d.Item("%s (%s, from day %s)", e.Text, times(e.Count), Days(e.First))
	})
}

// section heads a list, unless it is empty.
func section[T any](d *doc.Document, title string, items []T, write func(T)) {
	if len(items) > 0 {
		d.Heading("%s", title)
	}
	for _, item := range items {
		write(item)
	}
}

// Records are the series, unless a ranking, an impact or a timeline was asked for.
func (v *Forecast) Records() doc.Records {
	switch {
	case v.Ranking != nil:
		return v.Ranking.records()
	case v.baseline != nil:
		return v.impactRecords()
	case v.followed != nil:
		return v.timelineRecords()
	default:
		return v.seriesRecords()
	}
}
