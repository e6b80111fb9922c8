package report

import (
	"strconv"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Unstuck is the cures that were made, and the fleets that are still stuck.
type Unstuck struct {
	Header
	Saved
	Horizon     forecast.Seconds `json:"horizon_seconds"`
	StuckBefore int              `json:"stuck_before"`
	StuckAfter  int              `json:"stuck_after"`
	Cures       []Cure           `json:"cures"`
	// Freed counts the fleets that need no cure of their own once the others have theirs.
	Freed int         `json:"freed"`
	Left  []LeftStuck `json:"left"`
	// GenerousWouldCure counts the fleets left that supplies or a move would cure, if those were not allowed.
	GenerousWouldCure int `json:"generous_would_cure"`

	generous, narrowed bool
	hidden             Hidden
}

// Cure is what was done for one fleet. A hidden fleet has no ID.
type Cure struct {
	FleetID game.FleetID  `json:"fleet_id,omitzero"`
	Kind    analysis.Kind `json:"kind"`
	// Cause is missing for a fleet that is not stuck, but that the other cures would have left short.
	Cause ai.Cause `json:"cause,omitzero"`
	// Lasting is false when the game's combat steps may undo it.
	Lasting bool   `json:"lasting"`
	Text    string `json:"text"`
}

// LeftStuck is a fleet that is still stuck. A hidden fleet has no ID.
type LeftStuck struct {
	FleetID game.FleetID     `json:"fleet_id,omitzero"`
	Verdict analysis.Verdict `json:"verdict"`
	Cause   ai.Cause         `json:"cause"`
	Text    string           `json:"text"`
}

// NewUnstuck words a treatment.
func NewUnstuck(result campaign.UnstickResult) *Unstuck {
	s := NewScope(result.Scope)
	v := &Unstuck{
		Header:            s.Header(),
		Saved:             newSaved(result.Saved),
		Horizon:           result.Horizon,
		StuckBefore:       result.StuckBefore,
		StuckAfter:        result.StuckAfter,
		Cures:             Each(result.Cures, s.cure),
		Freed:             result.Freed,
		GenerousWouldCure: result.GenerousWouldCure,
		generous:          result.Generous,
		narrowed:          result.Narrowed,
		hidden:            s.Hidden(),
	}
	for _, left := range result.Left {
		view := LeftStuck{Verdict: left.Verdict, Cause: left.Cause, Text: CauseTitles[left.Cause] + "."}
		if t := left.Detail; t != nil {
			view.FleetID = t.Fleet.ID
			view.Text = s.fleetOfRace(t.Fleet) + ": " + s.StuckFleet(t, result.Horizon).Text
		}
		v.Left = append(v.Left, view)
	}
	return v
}

func (s Scope) fleetOfRace(f *game.Fleet) string {
	return Named(f.Name, f.ID) + " of " + s.World.Race(f.Race).Name
}

var cureWords = map[analysis.Kind]string{
	analysis.ClearOrders: "clear its orders",
	analysis.GiveOrders:  "order it to a colony that can serve it",
	analysis.Setting:     "change a setting of one of its race's colonies",
	analysis.Stock:       "top up the stock of one of its race's colonies",
	analysis.Supply:      "give it the fuel, missiles or repairs that it lacks",
	analysis.Move:        "move it home",
}

var riskWords = map[analysis.Risk]string{
	analysis.ChaseResumes: "This may not last, since the game can order the chase again.",
	analysis.TurnsBack:    "This may not last, since the game can turn the fleet back on its way.",
}

func (s Scope) cure(from campaign.Cure) Cure {
	view := Cure{Kind: from.Kind, Cause: from.Cause, Lasting: from.Risk == ""}
	subject, cure := CauseTitles[from.Cause], cureWords[from.Kind]
	if from.Cause == "" {
		subject = "Left short by the other cures"
	}
	if detail := from.Detail; detail != nil {
		view.FleetID = detail.Fleet.ID
		subject = s.fleetOfRace(detail.Fleet) + ". " + subject
		cure = s.wordChanges(s.World.Race(detail.Fleet.Race), detail.Changes)
	}
	view.Text = sentences(subject+": "+cure+".", riskWords[from.Risk])
	return view
}

// Document says what was done, what is left, and what else could be done.
func (v *Unstuck) Document(d *doc.Document) {
	v.Introduce(d)
	switch horizon := Span(v.Horizon.Exact()); {
	case v.StuckBefore == 0 && v.narrowed:
		d.Text("No fleet that you chose is stuck now, by a forecast of %s.", horizon)
	case v.StuckBefore == 0:
		d.Text("No fleet is stuck, by a forecast of %s.", horizon)
	default:
		d.Text("Stuck, looping or chasing: %s before the cures, and %s with them, by a forecast of %s.",
			Count(v.StuckBefore, "NPR fleet"), Whole(v.StuckAfter), horizon)
	}
	listAlike(d, "Cures", Each(v.Cures, func(c Cure) string { return c.Text }))
	if v.Freed > 0 {
		d.Text("Freed by those cures, with no change of their own: %s.", Count(v.Freed, "fleet"))
	}
	listAlike(d, "Still stuck", Each(v.Left, func(l LeftStuck) string { return l.Text }))
	switch {
	case v.GenerousWouldCure > 0:
		d.Text("--generous would cure %s more, by giving fuel, missiles or repairs to a fleet itself, or by moving it.",
			Whole(v.GenerousWouldCure))
	case v.StuckAfter > 0 && !v.generous:
		d.Text("--generous would cure no more.")
	}
	v.hidden.Mention(d)
	v.Conclude(d)
}

// listAlike gives equal lines once, with their number, since those of hidden fleets differ only by cause.
func listAlike(d *doc.Document, title string, lines []string) {
	section(d, title, GroupBy(lines, func(line string) string { return line }), func(alike []string) {
		if len(alike) == 1 {
			d.Item("%s", alike[0])
		} else {
			d.Item("%s (%s)", alike[0], Count(len(alike), "fleet"))
		}
	})
}

// Records has a row for each cure, and for each fleet that is left.
func (v *Unstuck) Records() doc.Records {
	r := doc.Records{Header: []string{"outcome", "fleet_id", "kind", "verdict", "cause", "lasting", "text"}}
	for _, c := range v.Cures {
		id, lasting := blankZero(int(c.FleetID)), strconv.FormatBool(c.Lasting)
		r.Add("cure", id, string(c.Kind), "", string(c.Cause), lasting, c.Text)
	}
	for _, l := range v.Left {
		r.Add("left", blankZero(int(l.FleetID)), "", string(l.Verdict), string(l.Cause), "", l.Text)
	}
	return r
}
