package org_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/quirk"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// bench is an organiser at work on a small navy.
type bench struct {
	*org.Organiser
	t *testing.T
	w *game.World
}

func newBench(t *testing.T, navy string, fixes ...quirk.Name) bench {
	w := orgtest.Navy(t, navy)
	return bench{org.New(w, quirk.Fix(fixes...)), t, w}
}

func (b bench) node(text string) org.Node     { return orgtest.Node(b.t, b.w, text) }
func (b bench) fleet(name string) *game.Fleet { return st.Fleet(b.t, b.w, name) }
func (b bench) ship(name string) *game.Ship   { return st.Ship(b.t, b.w, name) }

func (b bench) ships(names ...string) []*game.Ship {
	return each(names, b.ship)
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// orZero lets a test read a field of something that may be gone.
func orZero[T any](item *T) (value T) {
	if item != nil {
		value = *item
	}
	return value
}

// sketch writes each fleet as "Name@speed: ships {sub-fleets}". A ship is
// Name/sub-fleet^carrier#squadron, with ? when the fleet's list omits it. A
// sub-fleet is Name<parent. A link to something that is gone shows as !.
func (b bench) sketch() string {
	w := b.w
	link := func(sign string, id int64, name string) string {
		if id == 0 {
			return ""
		}
		return sign + cmp.Or(name, "!")
	}
	var fleets []string
	for _, f := range w.Fleets() {
		words := []string{fmt.Sprintf("%s@%d:", f.Name, f.Speed)}
		isListed := func(s *game.Ship) bool { return slices.Contains(f.Ships, s) }
		for _, s := range slices.Concat(f.Ships, slices.DeleteFunc(w.ShipsAssignedTo(f.ID), isListed)) {
			word := s.Name + link("/", int64(s.SubFleet), orZero(w.SubFleet(s.SubFleet)).Name) +
				link("^", int64(s.Mothership), orZero(w.Ship(s.Mothership)).Name) +
				link("#", int64(s.Squadron), orZero(w.Squadron(s.Squadron)).Name)
			if !isListed(s) {
				word += "?"
			}
			words = append(words, word)
		}
		for _, sub := range w.SubFleetsOf(f.ID) {
			words = append(words, "{"+sub.Name+link("<", int64(sub.Parent), orZero(w.SubFleet(sub.Parent)).Name)+"}")
		}
		fleets = append(fleets, strings.Join(words, " "))
	}
	return strings.Join(fleets, " | ")
}

type step func(bench) error

func drop(dragged, target string, selected ...string) step {
	return func(b bench) error {
		return b.Drop(b.node(dragged), b.node(target), org.DropOptions{Selected: b.ships(selected...)})
	}
}

func detach(node string, selected ...string) step {
	return func(b bench) error { return b.Detach(b.node(node), b.ships(selected...), 0) }
}

func remove(node string) step { return func(b bench) error { return b.Delete(b.node(node)) } }

// perform takes the target fleet's name, or the system that a jump point in Sol leads to.
func perform(fleet string, id game.ActionID, target string, item ...string) step {
	return func(b bench) error {
		action, r := org.FindAction(id), org.Request{Fleet: b.fleet(fleet)}
		switch action.Aim {
		case org.AtFleet:
			r.Target = b.fleet(target)
		case org.AtJumpPoint:
			points := b.w.JumpPointsIn(st.System(b.t, b.w, "Sol"))
			leadsThere := func(j *game.JumpPoint) bool { return j.Far.System == st.System(b.t, b.w, target) }
			r.Point = points[slices.IndexFunc(points, leadsThere)]
		}
		if slices.Contains(item, "gone") {
			r.Item = 999
		} else if len(item) > 0 {
			r.Item = b.node(item[0]).ID
		}
		if err := action.Offered(b.w, r); err != nil {
			return err
		}
		return b.Perform(action, r)
	}
}

func then(steps ...step) step {
	return func(b bench) error {
		for _, s := range steps[:len(steps)-1] {
			require.NoError(b.t, s(b))
			b.Finish()
		}
		return steps[len(steps)-1](b)
	}
}

// rule is one action on one navy. With a quirk it is run on both sides of the switch.
type rule struct {
	name, navy string
	do         step
	// want is the sketch afterwards, or "refused: " and the check.
	want  string
	quirk quirk.Name
	fixed string
	gap   bool
	// also and alsoFixed check what the sketch does not show.
	also, alsoFixed func(bench, org.Result)
}

func check(t *testing.T, rules []rule) {
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			b, result := r.play(t, r.want)
			if r.also != nil {
				r.also(b, result)
			}
			if r.quirk == "" {
				assert.Empty(t, result.Quirks)
				return
			}
			assert.Contains(t, result.Quirks, r.quirk)
			assert.Equal(t, r.gap, slices.Contains(result.Gaps, r.quirk))
			b, result = r.play(t, r.fixed, r.quirk)
			if r.alsoFixed != nil {
				r.alsoFixed(b, result)
			}
			assert.NotContains(t, result.Quirks, r.quirk)
		})
	}
}

func (r rule) play(t *testing.T, want string, fixes ...quirk.Name) (bench, org.Result) {
	b := newBench(t, r.navy, fixes...)
	before := b.w.Rows()
	err := r.do(b)
	result := b.Finish()
	if failed, refused := strings.CutPrefix(want, "refused: "); refused {
		var refusal *org.Refusal
		require.ErrorAs(t, err, &refusal)
		assert.EqualValues(t, failed, refusal.Check)
		assert.Equal(t, before, b.w.Rows(), "a refusal changes nothing")
	} else {
		require.NoError(t, err)
		assert.Equal(t, want, b.sketch())
	}
	return b, result
}

func says(part string) func(bench, org.Result) {
	return func(b bench, r org.Result) {
		texts := append(each(r.Events, func(e game.Event) string { return e.Text }), r.Notes...)
		assert.Contains(b.t, strings.Join(texts, "\n"), part)
	}
}

func silent(b bench, r org.Result) {
	assert.Empty(b.t, r.Events)
	assert.Empty(b.t, r.Notes)
}

func all(checks ...func(bench, org.Result)) func(bench, org.Result) {
	return func(b bench, r org.Result) {
		for _, c := range checks {
			c(b, r)
		}
	}
}
