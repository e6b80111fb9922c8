package report

import (
	"cmp"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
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
	ID        game.FleetID       `json:"id"`
	Name      string             `json:"name"`
	RaceID    game.RaceID        `json:"race_id"`
	Verdict   analysis.Agreement `json:"verdict"`
	Predicted string             `json:"predicted"`
	Actual    string             `json:"actual"`
	Decisions []Decision         `json:"decisions"`
}

// NewPredictions words and counts the verdicts.
func NewPredictions(result campaign.PredictResult) *Predictions {
	before := NewScope(result.Before)
	v := &Predictions{
		Pair:      newPair(before, NewScope(result.After)),
		Agrees:    result.Agrees,
		Differs:   result.Differs,
		Undecided: result.Undecided,
		Hidden:    before.Hidden(),
	}
	for _, t := range result.Triggers {
		if t.Forced {
			v.Runs = append(v.Runs, "the forced run")
		} else {
			v.Runs = append(v.Runs, "the unforced run before an increment of "+Span(t.Elapsed))
		}
	}
	for _, p := range result.Predictions {
		actual := before.wordDispatch(p.Theirs)
		if p.Gone && len(p.Theirs.Rammers) == 0 {
			actual = "the fleet is gone"
		}
		v.Fleets = append(v.Fleets, PredictedFleet{
			ID:        p.Fleet.ID,
			Name:      p.Fleet.Name,
			RaceID:    p.Fleet.Race,
			Verdict:   p.Verdict,
			Predicted: before.wordDispatch(p.Ours),
			Actual:    actual,
			Decisions: Each(p.Decisions, before.Decision),
		})
	}
	return v
}

func (s Scope) wordDispatch(d analysis.Dispatch) string {
	var parts []string
	if len(d.Orders) > 0 {
		parts = append(parts, wordOrders(d.Orders))
	}
	if len(d.Rammers) > 0 {
		names := Each(Each(d.Rammers, s.World.Ship), s.World.DisplayName)
		parts = append(parts, Series(names, namesInSentence)+" sent to ram")
	}
	return cmp.Or(strings.Join(parts, "; "), "no new orders")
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
		d.Text("The game's combat and survey assignments come first and are not simulated, " +
			"so not every difference is a wrong rule.")
	}
}

func (v *Predictions) section(d *doc.Document, verdict analysis.Agreement, title string) {
	fleets := Only(v.Fleets, func(f PredictedFleet) bool { return f.Verdict == verdict })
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
