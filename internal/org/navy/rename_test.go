package navy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/org/navy"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
)

func template(t *testing.T, text string) navy.Template {
	t.Helper()
	parsed, err := navy.ParseTemplate(text)
	require.NoError(t, err)
	return parsed
}

func TestATemplateThatCannotBeFilledIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"{n:0}":     "from {n:1} to {n:9}",
		"{n:1}":     "",
		"{n:9}":     "",
		"{n:10}":    "from {n:1} to {n:9}",
		"{class:2}": "only {n} takes a width",
		"{N} {{":    "",
		"{name}":    "cannot hold {name}",
		"Wing {n":   "has a { with no partner",
		"Wing n}":   "has a } with no partner",
	} {
		_, err := navy.ParseTemplate(text)
		if want == "" {
			assert.NoError(t, err, text)
		} else {
			assert.ErrorContains(t, err, want, text)
		}
	}
}

func TestANumberIsPaddedButNeverCut(t *testing.T) {
	w := orgtest.Navy(t, "fleets: [{ships: [{class: FT, count: 100}]}]")
	renamings, err := navy.New(w).ShipNames(w.Ships(), template(t, "{n:2}"))
	require.NoError(t, err)
	for number, want := range map[int]string{9: "09", 10: "10", 99: "99", 100: "100"} {
		assert.Equal(t, want, renamings[number-1].Object.Name)
	}
}

func TestShipsAreCountedInIDOrderAcrossFleets(t *testing.T) {
	w := orgtest.Navy(t, `
fleets:
- ships: [{id: 30, name: last, class: FT}, {id: 10, name: F1, class: FT}]
- ships: [{id: 20, name: middle, class: FT}]`)
	n := navy.New(w)
	renamings, err := n.ShipNames(ships(t, w, "last", "F1", "middle"), template(t, "F{n}"))
	require.NoError(t, err)
	assert.Len(t, renamings, 2, "one has its name already")
	_, err = n.Rename(renamings)
	require.NoError(t, err)
	assert.Equal(t, []string{"F1", "F2", "F3"}, []string{w.Ship(10).Name, w.Ship(20).Name, w.Ship(30).Name})
}

func TestAFleetWithNoShipsHasNoClassToBeNamedAfter(t *testing.T) {
	w := orgtest.Navy(t, "fleets: [{name: Shell}]")
	for _, text := range []string{"{class} Group", "{hull}"} {
		_, err := navy.New(w).FleetNames(w.Fleets(), template(t, text))
		requireRefusal(t, err, navy.NameCheck, "Shell has no ships")
	}
}
