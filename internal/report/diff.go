package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Pair starts the JSON of a result about two saves. The header describes the first.
type Pair struct {
	Header
	Second GameRef `json:"second_game"`
}

func newPair(first, second Scope) Pair {
	return Pair{Header: first.Header(), Second: gameRef(second.World.Game)}
}

// Introduce names the game and both its clocks.
func (p Pair) Introduce(d *doc.Document) {
	p.Header.Introduce(d)
	if p.Second.Name != p.Game.Name {
		d.Item("In the second save this game is called %s.", p.Second.Name)
	}
	if !p.Second.Seconds.Equal(p.Game.Seconds) {
		d.Item("The second save stands at %s.", p.Second.Date)
	}
}

// Diff is what differs between two saves.
type Diff struct {
	Pair
	Changes []Change      `json:"changes"`
	Hidden  HiddenChanges `json:"hidden"`

	noSpoilers bool
}

// HiddenChanges counts the differences that --no-spoilers leaves out.
type HiddenChanges struct {
	Changes int `json:"changes"`
}

// Change is one aspect of one object, in both saves.
type Change struct {
	RaceID game.RaceID     `json:"race_id"`
	Kind   lookup.Kind     `json:"kind"`
	ID     int64           `json:"id"`
	Name   string          `json:"name"`
	Aspect analysis.Aspect `json:"aspect"`
	// For an object that was made or removed, one of these says where it is or was.
	Before string `json:"before"`
	After  string `json:"after"`

	race *game.Race
}

// NewDiff words the changes, each value with the names of its own save.
func NewDiff(result campaign.DiffResult) *Diff {
	before, after := NewScope(result.Before), NewScope(result.After)
	v := &Diff{
		Pair:       newPair(before, after),
		Hidden:     HiddenChanges{Changes: result.HiddenChanges},
		noSpoilers: before.NoSpoilers(),
	}
	for _, c := range result.Changes {
		holder := before
		if c.Aspect == analysis.Made {
			holder = after
		}
		v.Changes = append(v.Changes, Change{
			RaceID: c.Race,
			Kind:   c.Node.Kind,
			ID:     c.Node.ID,
			Name:   holder.finder.Name(c.Node),
			Aspect: c.Aspect,
			Before: before.wordValue(c.Race, c.Before),
			After:  after.wordValue(c.Race, c.After),
			race:   holder.World.Race(c.Race),
		})
	}
	return v
}

func (s Scope) wordValue(owner game.RaceID, v analysis.Value) string {
	switch race := s.World.Race(owner); {
	case v.Link.ID == 0:
		return cmp.Or(v.Text, wordOrders(v.Orders))
	case v.Link.Kind == lookup.SystemKind && race != nil:
		return systemRef(race, game.SystemID(v.Link.ID)).String()
	case s.finder.Name(v.Link) == "":
		return v.Link.String()
	default:
		return Named(s.finder.Name(v.Link), v.Link.ID)
	}
}

func wordOrders(orders []game.Order) string {
	return strings.Join(Each(orders, func(o game.Order) string {
		return cmp.Or(o.Description, "Move action "+Digits(o.Action))
	}), "; ")
}

func (c Change) subject() string {
	if c.Kind == lookup.SubFleetKind {
		return "Sub-fleet " + Named(c.Name, c.ID)
	}
	return Capitalise(string(c.Kind)) + " " + Named(c.Name, c.ID)
}

func (c Change) words() string {
	switch c.Aspect {
	case analysis.Made:
		return strings.TrimSuffix("new, in "+c.After, ", in ")
	case analysis.Removed:
		return strings.TrimSuffix("gone, from "+c.Before, ", from ")
	default:
		aspect := strings.NewReplacer("sub-fleet", "sub-fleet", "-", " ").Replace(string(c.Aspect))
		return aspect + ": " + cmp.Or(c.Before, "none") + " -> " + cmp.Or(c.After, "none")
	}
}

// Document lists each race's objects, with what differs under each.
func (v *Diff) Document(d *doc.Document) {
	v.Introduce(d)
	switch {
	case len(v.Changes) > 0:
		d.Text("Found %s.", Count(len(v.Changes), "difference"))
	case v.noSpoilers:
		d.Text("No differences among your own races.")
	default:
		d.Text("No differences in ratings, orders, flags or organisation. Positions, fuel and stocks are not compared.")
	}
	for _, ofRace := range GroupBy(v.Changes, func(c Change) game.RaceID { return c.RaceID }) {
		var race game.RaceRow
		if ofRace[0].race != nil {
			race = ofRace[0].race.RaceRow
		}
		d.Heading("%s", Named(race.Name, ofRace[0].RaceID))
		for _, ofObject := range GroupBy(ofRace, Change.subject) {
			if len(ofObject) == 1 {
				d.Item("%s, %s", ofObject[0].subject(), ofObject[0].words())
				continue
			}
			d.Item("%s", ofObject[0].subject())
			for _, c := range ofObject {
				d.SubItem("%s", c.words())
			}
		}
		if !race.NPR && slices.ContainsFunc(ofRace, func(c Change) bool { return c.Aspect.Rating() }) {
			d.Text("The ratings are what an NPR would make of these fleets.")
		}
	}
	if v.noSpoilers {
		d.Text("No spoilers: any differences among the other races are not shown.")
	}
}

// Records has a row for each change.
func (v *Diff) Records() doc.Records {
	r := doc.Records{Header: []string{"race_id", "kind", "id", "name", "aspect", "before", "after"}}
	for _, c := range v.Changes {
		r.Add(Digits(c.RaceID), string(c.Kind), Digits(c.ID), c.Name, string(c.Aspect), c.Before, c.After)
	}
	return r
}
