package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// TimelineEntry is something that happens to the fleet that a forecast follows.
type TimelineEntry struct {
	After   forecast.Seconds   `json:"after_seconds"`
	Date    string             `json:"date"`
	DateISO string             `json:"date_iso"`
	Kind    forecast.Kind      `json:"kind"`
	System  Ref[game.SystemID] `json:"system"`
	Fuel    game.Litres        `json:"fuel"`
	Text    string             `json:"text"`
	Quirks  []quirk.Name       `json:"quirks"`

	// routine entries change nothing, so a stretch of them is summed up.
	routine bool
}

func (v *Forecast) timeline(s Scope, moments []forecast.Moment) (entries []TimelineEntry) {
	for _, m := range moments {
		entry := TimelineEntry{
			After:   m.At,
			Date:    v.date(m.At),
			DateISO: v.dateISO(m.At),
			Kind:    m.Kind,
			System:  systemRef(s.World.Race(v.followed.Race), m.System),
			Fuel:    m.Fuel.Round(2),
			Text:    s.wordMoment(m),
			routine: isRoutine(m),
		}
		if m.Decision != nil {
			entry.Quirks = m.Decision.Quirks
		}
		entries = append(entries, entry)
	}
	return entries
}

func isRoutine(m forecast.Moment) bool {
	switch m.Kind {
	case forecast.Decided, forecast.GameEvent, forecast.OrdersLost:
		return true
	case forecast.OrderDone:
		return m.Order.NewSystem == 0 && wordCargo(m.Cargo) == ""
	default:
		return false
	}
}

func (s Scope) wordMoment(m forecast.Moment) string {
	switch m.Kind {
	case forecast.NeedsChanged:
		if len(m.Needs) == 0 {
			return "Recovered: it qualifies for no recovery queue."
		}
		return "Needs " + wordNeeds(m.Needs) + "."
	case forecast.Decided:
		return s.WordDecision(m.Decision)
	case forecast.Arrival:
		return fmt.Sprintf("Arrives for \"%s\".", s.wordOrder(m.Order))
	case forecast.OrderDone:
		return fmt.Sprintf("Completes \"%s\"%s.", s.wordOrder(m.Order), wordCargo(m.Cargo))
	case forecast.OrdersLost:
		return fmt.Sprintf("Loses its orders at \"%s\": %s.", s.wordOrder(m.Order), wordLoss(m.Loss))
	case forecast.Holding:
		return s.wordHold(m.Order, m.Obstacle)
	case forecast.RepairBegun:
		return fmt.Sprintf("%s starts on %s, at %s build points.",
			Named(m.Yard.Name, m.Yard.ID), m.Ship.Name, Figure(m.Cost))
	case forecast.RepairDone:
		return m.Ship.Name + " is repaired."
	default:
		return m.Text
	}
}

func wordCargo(c forecast.Cargo) string {
	var parts []string
	if c.Fuel.Positive() {
		parts = append(parts, Figure(c.Fuel.Round(0))+" litres")
	}
	if c.Supplies.Positive() {
		parts = append(parts, Figure(c.Supplies.Round(0))+" supplies")
	}
	if c.Missiles.Positive() {
		parts = append(parts, Count(c.Missiles.Int(), "missile"))
	}
	if len(parts) == 0 {
		return ""
	}
	return ", with " + Series(parts, len(parts))
}

func (v *Forecast) documentTimeline(d *doc.Document) {
	type line struct {
		TimelineEntry
		again int
		last  forecast.Seconds
	}
	var lines []*line
	stretch := map[string]*line{}
	for _, e := range v.Timeline {
		if earlier := stretch[e.Text]; earlier != nil {
			earlier.again, earlier.last = earlier.again+1, e.After
			continue
		}
		lines = append(lines, &line{TimelineEntry: e})
		stretch[e.Text] = lines[len(lines)-1]
		if !e.routine {
			clear(stretch)
		}
	}
	d.Heading("Timeline of %s", fleetRef(v.followed))
	for _, l := range lines {
		d.Item("Day %s, %s: %s%s", Days(l.After), l.System.Name, l.Text, quirkTag(l.Quirks))
		if l.again > 0 {
			d.SubItem("Again %s, up to day %s.", times(l.again), Days(l.last))
		}
	}
	if len(lines) == 0 {
		d.Text("Nothing happens to it: it has no orders and gets none.")
	}
}

func (v *Forecast) timelineRecords() doc.Records {
	r := doc.Records{Header: []string{"after_seconds", "date", "kind", "system", "fuel", "text", "quirks"}}
	for _, e := range v.Timeline {
		r.Add(Digits(e.After), e.Date, string(e.Kind), e.System.Name, e.Fuel.String(), e.Text, Join(e.Quirks))
	}
	return r
}
