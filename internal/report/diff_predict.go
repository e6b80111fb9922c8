package report

import (
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Predictions sets our planner's orders beside those of a later save.
type Predictions struct {
	Pair
	// Runs names those that were made on the first save.
	Runs []string `json:"runs"`
	// The counts include the fleets that --no-spoilers leaves out.
	Agrees    int              `json:"agrees"`
	Differs   int              `json:"differs"`
	Undecided int              `json:"undecided"`
	Fleets    []PredictedFleet `json:"fleets"`
	Hidden    Hidden           `json:"hidden"`
}

// PredictedFleet is one fleet that our planner or the game's dealt with.
type PredictedFleet struct {
	ID        game.FleetID     `json:"id"`
	Name      string           `json:"name"`
	RaceID    game.RaceID      `json:"race_id"`
	Verdict   analysis.Verdict `json:"verdict"`
	Predicted string           `json:"predicted"`
	Actual    string           `json:"actual"`
	Decisions []Decision       `json:"decisions"`
}

// NewPredictions words and counts the verdicts.
func NewPredictions(before, after Scope, triggers []ai.Trigger, predictions []analysis.Prediction) *Predictions {
	count := lo.CountValuesBy(predictions, func(p analysis.Prediction) analysis.Verdict { return p.Verdict })
	v := &Predictions{
		Pair: Pair{before.Header(), gameRef(after.World.Game)}, Hidden: before.Hidden(),
		Agrees: count[analysis.Agrees], Differs: count[analysis.Differs], Undecided: count[analysis.Undecided],
	}
	for _, t := range triggers {
		v.Runs = append(v.Runs, lo.Ternary(t.Forced, "the forced run", "the unforced run before an increment of "+Span(t.Elapsed)))
	}
	for _, p := range predictions {
		if !before.Visible(p.Fleet.Race) {
			continue
		}
		actual := before.wordDispatch(p.Theirs)
		if p.Gone && len(p.Theirs.Rammers) == 0 {
			actual = "the fleet is gone"
		}
		decisions := lo.Map(p.Decisions, func(d *ai.Decision, _ int) Decision { return before.Decision(d) })
		v.Fleets = append(v.Fleets, PredictedFleet{p.Fleet.ID, p.Fleet.Name, p.Fleet.Race, p.Verdict, before.wordDispatch(p.Ours), actual, decisions})
	}
	return v
}

func (s Scope) wordDispatch(d analysis.Dispatch) string {
	parts := []string{wordOrders(d.Orders)}
	if len(d.Rammers) > 0 {
		parts = append(parts, shipNames(s.World, lo.Map(d.Rammers, func(id game.ShipID, _ int) *game.Ship { return s.World.Ship(id) }))+" sent to ram")
	}
	return lo.CoalesceOrEmpty(strings.Join(lo.Compact(parts), "; "), "no new orders")
}

// Document puts the disagreements first.
func (v *Predictions) Document(d *doc.Document) {
	v.Introduce(d)
	d.Text("Predicted from the first save: %s.", Series(v.Runs, len(v.Runs)))
	d.Text("Compared: %s. Agreeing: %s. Differing: %s. Undecided: %s.",
		Count(v.Agrees+v.Differs+v.Undecided, "fleet"), Whole(v.Agrees), Whole(v.Differs), Whole(v.Undecided))
	v.section(d, analysis.Differs, "Differing")
	v.section(d, analysis.Undecided, "Undecided: gone, or perhaps done with its orders")
	v.section(d, analysis.Agrees, "Agreeing")
	v.Hidden.Mention(d)
	if v.Differs > 0 {
		d.Text("The game's combat and survey assignments come first and are not simulated, so not every difference is a wrong rule.")
	}
}

func (v *Predictions) section(d *doc.Document, verdict analysis.Verdict, title string) {
	fleets := lo.Filter(v.Fleets, func(f PredictedFleet, _ int) bool { return f.Verdict == verdict })
	if len(fleets) > 0 {
		d.Heading("%s", title)
	}
	for _, f := range fleets {
		if verdict == analysis.Agrees {
			d.Item("%s: %s", Named(f.Name, f.ID), f.Predicted)
			continue
		}
		d.Item("%s", Named(f.Name, f.ID))
		d.SubItem("Predicted: %s", f.Predicted)
		d.SubItem("In the second save: %s", f.Actual)
	}
}

// Records has a row for each fleet.
func (v *Predictions) Records() doc.Records {
	r := doc.Records{Header: []string{"id", "name", "race_id", "verdict", "predicted", "actual"}}
	for _, f := range v.Fleets {
		r.Add(Digits(f.ID), f.Name, Digits(f.RaceID), string(f.Verdict), f.Predicted, f.Actual)
	}
	return r
}
