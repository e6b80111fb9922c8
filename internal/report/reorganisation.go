package report

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Reorganisation is what one org action, or a plan of them, did.
type Reorganisation struct {
	Header
	Saved
	Created   []Object           `json:"created"`
	Removed   []Object           `json:"removed"`
	Destroyed []Ref[game.ShipID] `json:"destroyed"`
	Events    []Event            `json:"events"`
	Quirks    quirk.Seen         `json:"quirks"`
	Actions   []OrgAction        `json:"actions"`
	Refused   *Refused           `json:"refused,omitzero"`
	// The trees are given for the dry run of a plan.
	Before []RaceTree `json:"tree_before,omitzero"`
	After  []RaceTree `json:"tree_after,omitzero"`
}

// Object is a node by kind, ID and name.
type Object struct {
	Kind org.Kind `json:"kind"`
	ID   int64    `json:"id"`
	Name string   `json:"name"`
}

func objects(all []org.Object) []Object {
	return lo.Map(all, func(o org.Object, _ int) Object { return Object(o) })
}

func (o Object) String() string {
	return lo.Ternary(o.Kind == org.SubFleetKind, "sub-fleet", string(o.Kind)) + " " + Named(o.Name, o.ID)
}

func wordObjects(all []Object) string {
	return Series(lo.Map(all, func(o Object, _ int) string { return o.String() }), shortList)
}

// OrgAction is one action that went through.
type OrgAction struct {
	// Line is its place in a plan.
	Line    int      `json:"line,omitzero"`
	Text    string   `json:"text"`
	Effects []string `json:"effects"`
}

// Refused is the rule that stopped an action.
type Refused struct {
	Line  int       `json:"line,omitzero"`
	Check org.Check `json:"check"`
	Text  string    `json:"text"`
}

// Add words an action while the world still stands as that left it.
func (v *Reorganisation) Add(s Scope, line int, text string, r org.Result) {
	if s.hidesPartOf(r) {
		v.Actions = append(v.Actions, OrgAction{line, text, []string{"No spoilers: this touches another race's ships, so its effects are not shown."}})
		return
	}
	w := s.World
	created, removed := objects(r.Created), objects(r.Removed)
	destroyed := lo.Map(r.Destroyed, func(s *game.Ship, _ int) Ref[game.ShipID] { return Ref[game.ShipID]{s.ID, s.Name} })
	v.Created, v.Removed, v.Destroyed = append(v.Created, created...), append(v.Removed, removed...), append(v.Destroyed, destroyed...)
	v.Events = append(v.Events, Events(r.Events)...)
	v.Quirks.Add(r.Quirks...)

	action := OrgAction{Line: line, Text: text + quirkTag(r.Quirks)}
	say := func(count int, format string, args ...any) {
		if count > 0 {
			action.Effects = append(action.Effects, fmt.Sprintf(format, args...))
		}
	}
	say(len(created), "Created %s.", wordObjects(created))
	say(len(r.Moved), "Changed fleet: %s.", shipNames(w, lo.Uniq(r.Moved)))
	say(len(destroyed), "Destroyed %s.", shipNames(w, r.Destroyed))
	say(len(removed), "Removed %s.", wordObjects(removed))
	for _, f := range shorten(r.Fleets, false) {
		say(1, "%s has %s, and is set to %s km/s.", fleetRef(f), Count(len(w.ShipsAssignedTo(f.ID)), "ship"), Whole(f.Speed))
	}
	for _, event := range r.Events {
		say(1, "The game says: %s.", event.Text)
	}
	action.Effects = append(action.Effects, r.Notes...)
	v.Actions = append(v.Actions, action)
}

// hidesPartOf is true when an action reaches an NPR's fighters in a player's carrier.
func (s Scope) hidesPartOf(r org.Result) bool {
	return slices.ContainsFunc(r.Fleets, func(f *game.Fleet) bool { return !s.Visible(f.Race) }) ||
		slices.ContainsFunc(slices.Concat(r.Moved, r.Destroyed), func(ship *game.Ship) bool { return !s.Visible(ship.Race) })
}

func shipNames(w *game.World, ships []*game.Ship) string {
	return Series(lo.Map(ships, func(s *game.Ship, _ int) string { return w.DisplayName(s) }), namesInSentence)
}

// NewRefusal is the whole result when a rule refuses: nothing else has happened.
func NewRefusal(s Scope, line int, r *org.Refusal) *Reorganisation {
	return &Reorganisation{Header: s.Header(), Events: Events([]game.Event{r.Event}), Refused: &Refused{line, r.Check, r.Event.Text}}
}

// AtLine starts a sentence about a line of a plan. Line 0 is the command line.
func AtLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf("Line %d: ", line)
}

// Document lists each action with its effects.
func (v *Reorganisation) Document(d *doc.Document) {
	v.Introduce(d)
	if r := v.Refused; r != nil {
		d.Text("%sRefused by the %s check: %s.", AtLine(r.Line), r.Check, r.Text)
	}
	for _, action := range v.Actions {
		d.Item("%s%s", AtLine(action.Line), action.Text)
		for _, effect := range action.Effects {
			d.SubItem("%s", effect)
		}
	}
	for i := range v.Before {
		v.Before[i].document(d, "Before: ")
		v.After[i].document(d, "After: ")
	}
	v.Conclude(d)
}

// Records has a row for each action and each of its effects.
func (v *Reorganisation) Records() doc.Records {
	r := doc.Records{Header: []string{"line", "kind", "text"}}
	if v.Refused != nil {
		r.Add(Digits(v.Refused.Line), "refused", v.Refused.Text)
	}
	for _, action := range v.Actions {
		r.Add(Digits(action.Line), "action", action.Text)
		for _, effect := range action.Effects {
			r.Add(Digits(action.Line), "effect", effect)
		}
	}
	return r
}
