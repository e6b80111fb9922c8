package report

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Reorganisation is what one org or navy action, or a plan of them, did.
type Reorganisation struct {
	Header
	Saved
	Created   []Object           `json:"created"`
	Removed   []Object           `json:"removed"`
	Destroyed []Ref[game.ShipID] `json:"destroyed"`
	// Placed and Renamed are what the navy actions changed.
	Placed  []Object  `json:"placed,omitzero"`
	Renamed []Renamed `json:"renamed,omitzero"`
	// Recoveries are the fleets in need that navy recover sent, or left.
	Recoveries []FleetRecovery `json:"recoveries,omitzero"`
	Events     []Event         `json:"events"`
	Quirks     quirk.Seen      `json:"quirks"`
	Actions    []OrgAction     `json:"actions"`
	Refused    *Refused        `json:"refused,omitzero"`
	// The trees, and the changes between them, are given for the dry run of a plan.
	Changes []TreeChange `json:"tree_changes,omitzero"`
	Before  []RaceTree   `json:"tree_before,omitzero"`
	After   []RaceTree   `json:"tree_after,omitzero"`

	// Full lists every line of a long plan, and draws the whole trees.
	Full     bool `json:"-"`
	outcomes []campaign.Outcome
}

// Object is a node by kind, ID and name.
type Object struct {
	Kind org.Kind `json:"kind"`
	ID   int64    `json:"id"`
	Name string   `json:"name"`
}

func objects(all []org.Object) []Object {
	return Each(all, func(o org.Object) Object { return Object(o) })
}

func (o Object) String() string { return kindWord(o.Kind) + " " + Named(o.Name, o.ID) }

func wordObjects(all []Object) string { return Series(Each(all, Object.String), shortList) }

func kindWord(kind org.Kind) string {
	if kind == org.SubFleetKind {
		return "sub-fleet"
	}
	return string(kind)
}

// Renamed is an object under its new name.
type Renamed struct {
	Object
	Was string `json:"was"`
}

// OrgAction is one action that went through.
type OrgAction struct {
	// Line is its place in a plan.
	Line    int      `json:"line,omitzero"`
	Text    string   `json:"text"`
	Effects []string `json:"effects"`
	// Suggestion is the navy command that does what was probably meant.
	Suggestion string `json:"suggestion,omitzero"`
}

// Refused is the rule that stopped an action.
type Refused struct {
	Line       int       `json:"line,omitzero"`
	Check      org.Check `json:"check"`
	Text       string    `json:"text"`
	Suggestion string    `json:"suggestion,omitzero"`
}

// NewReorganisation words what a plan did, or why it was refused.
func NewReorganisation(result campaign.ApplyResult) *Reorganisation {
	s := NewScope(result.Scope)
	v := &Reorganisation{Header: s.Header(), Saved: newSaved(result.Saved), outcomes: result.Outcomes}
	if r := result.Refusal; r != nil {
		v.Refused = &Refused{Line: r.Step.Line, Check: r.Check, Text: r.Event.Text, Suggestion: commandOf(r.Instead)}
		if r.Step.Action.Verb.Family() != action.NavyFamily {
			v.Events = Events([]game.Event{r.Event})
		}
	}
	for _, outcome := range result.Outcomes {
		v.add(s, outcome)
	}
	for i := range result.Before {
		before, after := s.RaceTree(result.Before[i]), s.RaceTree(result.After[i])
		v.Before, v.After = append(v.Before, before), append(v.After, after)
		v.Changes = append(v.Changes, treeChanges(before, after)...)
	}
	return v
}

func (v *Reorganisation) add(s Scope, outcome campaign.Outcome) {
	recoveries := Each(outcome.Recoveries, s.fleetRecovery)
	v.Recoveries = append(v.Recoveries, recoveries...)
	v.Created = append(v.Created, objects(outcome.Created)...)
	v.Removed = append(v.Removed, objects(outcome.Removed)...)
	v.Placed = append(v.Placed, objects(outcome.Placed)...)
	for _, ship := range outcome.Destroyed {
		v.Destroyed = append(v.Destroyed, Ref[game.ShipID]{ID: ship.ID, Name: ship.Name})
	}
	for _, renaming := range outcome.Renamed {
		v.Renamed = append(v.Renamed, Renamed{Object: Object(renaming.Object), Was: renaming.Was})
	}
	v.Events = append(v.Events, Events(outcome.Events)...)
	v.Quirks.Add(outcome.Quirks...)
	v.Actions = append(v.Actions, OrgAction{
		Line:       outcome.Step.Line,
		Text:       wordRequest(outcome) + quirkTag(outcome.Quirks),
		Effects:    slices.Concat(wordEffects(outcome), Each(recoveries, FleetRecovery.String), wordRemarks(outcome)),
		Suggestion: commandOf(outcome.Instead),
	})
}

func commandOf(suggestion *campaign.Suggestion) string {
	if suggestion == nil {
		return ""
	}
	return suggestion.Action.CommandLine()
}

// AtLine starts a sentence about a line of a plan. Line 0 is the command line.
func AtLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf("Line %d: ", line)
}

const (
	// longPlan is the most lines that are all listed, with no summary.
	longPlan = 20
	// linesOfLongPlan are listed when there are more.
	linesOfLongPlan = 5
)

// Document lists each action with its effects, and what a dry run would change in the tree.
func (v *Reorganisation) Document(d *doc.Document) {
	v.Introduce(d)
	if r := v.Refused; r != nil {
		d.Text("%sRefused by the %s check: %s.", AtLine(r.Line), r.Check, r.Text)
		if r.Suggestion != "" {
			d.Text("To dock them, use: %s", r.Suggestion)
		}
	}
	isLong, listed := len(v.Actions) > longPlan, len(v.Actions)
	if isLong && !v.Full {
		listed = linesOfLongPlan
	}
	for _, done := range v.Actions[:listed] {
		d.Item("%s%s", AtLine(done.Line), done.Text)
		for _, effect := range done.Effects {
			d.SubItem("%s", effect)
		}
	}
	documentUnlisted(d, v.outcomes[listed:])
	for i := range v.Before {
		if v.Full {
			v.Before[i].document(d, "Before: ")
			v.After[i].document(d, "After: ")
		} else {
			documentChanges(d, v.Before[i], v.After[i])
		}
	}
	if isLong {
		d.Text("%s", wordSummary(v.outcomes))
	}
	v.Conclude(d)
}

// Records has a row for each action and each of its effects.
func (v *Reorganisation) Records() doc.Records {
	r := doc.Records{Header: []string{"line", "kind", "text"}}
	if v.Refused != nil {
		r.Add(Digits(v.Refused.Line), "refused", v.Refused.Text)
	}
	for _, done := range v.Actions {
		r.Add(Digits(done.Line), "action", done.Text)
		for _, effect := range done.Effects {
			r.Add(Digits(done.Line), "effect", effect)
		}
	}
	return r
}
