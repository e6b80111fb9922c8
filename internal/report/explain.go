package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Explanation is one fleet's story.
type Explanation struct {
	Header
	Story

	// everything lists each candidate and ship, where long lists would be summed up.
	everything bool
}

// NewExplanation prints a story.
func NewExplanation(result campaign.ExplainResult, everything bool) *Explanation {
	s := NewScope(result.Scope)
	return &Explanation{Header: s.Header(), Story: NewStory(s, result.Story), everything: everything}
}

// StepTitles name the steps for reading.
var StepTitles = map[ai.Step]string{
	ai.Reconnect:     "Reconnect",
	ai.TankerDeliver: "Tanker delivery",
	ai.TankerCollect: "Tanker collection",
	ai.OrbitalReload: "Orbital defence reload",
	ai.Fuel:          "Fuel",
	ai.Repair:        "Repair",
	ai.Reload:        "Reload",
	ai.Ramming:       "Ramming",
	ai.FighterReturn: "Fighter return",
	ai.Rejoin:        "Rejoin",
	ai.LocalReload:   "Per-system reload",
}

// shortList is the longest list that is given in full without being asked.
const shortList = 8

// Document leads with the answer, and then gives the ratings, the steps and the quirks.
func (v *Explanation) Document(d *doc.Document) {
	v.Introduce(d)
	f := v.Fleet
	d.Heading("%s of %s, in %s", Named(f.Name, f.ID), Named(f.race, f.RaceID), f.System.Name)
	v.Answer(d)
	v.ratings(d)
	v.Account(d)
}

// Answer gives the verdict, the fleet at fault and the remedies.
func (v *Explanation) Answer(d *doc.Document) {
	d.Text("%s", v.Verdict)
	if b := v.Blocker; b != nil {
		d.Item("The fleet at fault is %s, in %s. %s", Named(b.Name, b.ID), b.System.Name, b.Text)
		b.advise(d.SubItem)
	}
	if v.Stuck != nil {
		v.Stuck.advise(d.Item)
	}
}

// Account tells each run step by step, and then the quirks.
func (v *Explanation) Account(d *doc.Document) {
	for _, run := range v.Runs {
		kind := "Unforced"
		if run.Forced {
			kind = "Forced"
		}
		d.Heading("%s run", kind)
		d.Text("The gate was %s: %s.", gateState(run.MainBlock), run.Reason)
		v.steps(d, run.Steps)
	}
	if len(v.Quirks) > 0 {
		d.Heading("Quirks involved")
	}
	for _, q := range v.Quirks {
		d.Item("%s: %s", q.Name, q.Game)
	}
	if len(v.Runs) > 0 {
		d.Text(
			"The game's combat and survey assignments come first and are not simulated, so they may take this fleet.",
		)
	}
}

func (v *Explanation) ratings(d *doc.Document) {
	d.Heading("Ratings")
	for _, sentence := range v.Ratings {
		d.Item("%s", sentence)
	}
	downgraded := Only(v.Fleet.Ships, func(s ShipReadiness) bool { return len(s.Findings) > 0 })
	table := d.Table(shipColumns...)
	for _, s := range shorten(downgraded, v.everything) {
		table.Add(s.cells()...)
	}
	if more := len(downgraded) - shortList; more > 0 && !v.everything {
		d.Text("Not listed: %s with a downgrade. --all lists them.", Count(more, "more ship"))
	}
}

func shorten[T any](items []T, everything bool) []T {
	if everything {
		return items
	}
	return items[:min(len(items), shortList)]
}

func (v *Explanation) steps(d *doc.Document, steps []StoryStep) {
	foreign, own := Split(steps, func(s StoryStep) bool { return s.Cause == ai.WrongGroup })
	for _, step := range own {
		d.Item("%s step. %s%s", StepTitles[step.Step], step.Text, quirkTag(step.Quirks))
		for _, line := range step.Details(v.everything) {
			d.SubItem("%s", line)
		}
	}
	if len(foreign) > 0 {
		titles := Each(foreign, func(s StoryStep) string { return strings.ToLower(StepTitles[s.Step]) })
		d.Item("Not for its operational group: %s.", Series(titles, len(titles)))
	}
}

// Details has a line for the route, and for each block and each candidate
// passed over. Unless everything is wanted, long lists are summed up by reason.
func (s StoryStep) Details(everything bool) []string {
	var lines []string
	if len(s.Route) > 0 {
		systems := Each(s.Route, func(r Ref[game.SystemID]) string { return r.Name })
		lines = append(lines, "Route: "+strings.Join(systems, ", then ")+".")
	}
	for _, b := range shorten(s.Blocked, everything) {
		lines = append(lines, b.Text+".")
	}
	if more := len(s.Blocked) - shortList; more > 0 && !everything {
		lines = append(lines, Count(more, "more blocked link")+". --all lists them.")
	}
	const fewAlike = 2
	for _, alike := range GroupBy(s.PassedOver, func(p PassedOver) ai.Reason { return p.Reason }) {
		if everything || len(s.PassedOver) <= shortList || len(alike) <= fewAlike {
			lines = append(lines, Each(alike, func(p PassedOver) string { return p.Name + ": " + p.Text + "." })...)
			continue
		}
		names := Each(alike, func(p PassedOver) string { return p.Name })
		lines = append(lines, fmt.Sprintf("%s: %s.", Series(names, fewAlike), reasonWords[alike[0].Reason].general))
	}
	return lines
}

// Records has a row for each rating, each step, and each thing that a step passed over.
func (v *Explanation) Records() doc.Records {
	r := doc.Records{Header: []string{"forced", "step", "outcome", "candidate", "reason", "text"}}
	var cause ai.Cause
	if v.Stuck != nil {
		cause = v.Stuck.Cause
	}
	r.Add("", "", "verdict", "", string(cause), v.Verdict)
	for _, sentence := range v.Ratings {
		r.Add("", "", "rating", "", "", sentence)
	}
	for _, run := range v.Runs {
		for _, s := range run.Steps {
			forced, step := fmt.Sprint(run.Forced), string(s.Step)
			r.Add(forced, step, string(s.Outcome), "", string(s.Cause), s.Text)
			for _, b := range s.Blocked {
				r.Add(forced, step, "blocked", Digits(b.To), string(b.Rule), b.Text)
			}
			for _, p := range s.PassedOver {
				r.Add(forced, step, "passed-over", p.Name, string(p.Reason), p.Text)
			}
		}
	}
	return r
}
