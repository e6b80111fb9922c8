package action_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const navy = `
races: [{name: Terrans, player: true}]
systems: [Sol, Vega]
commands: [{id: 1, name: Admiralty}, {id: 2, name: Frontier, parent: Admiralty}]
classes:
- {name: Ark, hull: CV, size: 500, hangar: 20}
- {name: Wasp, hull: F, size: 5}
- {name: Ajax, hull: DD}
- {name: Unbuilt, hull: DD}
fleets:
- id: 12
  name: Home
  ships: [{id: 1, name: Fury, class: Ark}, {id: 2, name: Loose, class: Wasp, docked: Fury}]
  squadrons: [{name: Red, carrier: Fury, ships: [{id: 3, name: Red 1, class: Wasp}]}]
  sub_fleets: [{name: Screen, ships: [{id: 4, name: "Hawk’s Éclair", class: Ajax}]}, Spare]
- id: 20
  name: 1st Picket
  system: Vega
  command: Frontier
  ships: [{id: 7, name: "Dry, Very", class: Ajax, fuel: 0}, {id: 8, name: 'Why? \2', class: Ajax}]
- {id: 30, name: Empty}`

// chosen returns the names of what the conditions choose, which have " & " between them.
func chosen[T any](t *testing.T, pool action.Pool[T], conditions string, name func(T) string) string {
	t.Helper()
	selector, err := action.ParseSelector(strings.Split(conditions, " & ")...)
	require.NoError(t, err, conditions)
	objects, err := pool.Choose(selector)
	require.NoError(t, err, conditions)
	var names []string
	for _, object := range objects {
		names = append(names, name(object))
	}
	return strings.Join(names, "|")
}

func TestSelectorsChooseShips(t *testing.T) {
	w := scenariotest.World(t, navy)
	for conditions, want := range map[string]string{
		"id=1,003":                     "Fury|Red 1",
		"id=? & hull=F":                "Loose|Red 1",
		"name=F*":                      "Fury",
		"name=CV Fury":                 "Fury",
		"NAME = hawk's  e\u0301clair ": "Hawk’s Éclair",
		"name=R?d ?, l*":               "Loose|Red 1",
		"name=Red":                     "",
		"name=Red.1":                   "",
		`name=Dry\, Very`:              "Dry, Very",
		`name=*\?*`:                    `Why? \2`,
		`name=* \2`:                    `Why? \2`,
		"class=Wasp & squadron!=*":     "Loose",
		"class=Wasp & squadron=":       "Loose",
		"squadron=red":                 "Red 1",
		"carrier=Fury":                 "Loose|Red 1",
		"carrier=1 & name!=Loose":      "Red 1",
		"sub-fleet=Screen":             "Hawk’s Éclair",
		"hull!=F,DD":                   "Fury",
		"fleet=fleet:20 & id=8":        `Why? \2`,
		"fleet=1* & needs=fuel":        "Dry, Very",
		"system=Vega & needs!=fuel":    `Why? \2`,
		"command=Admiralty & hull=DD":  "Hawk’s Éclair",
		"race=Terrans & class=Ark":     "Fury",
	} {
		got := chosen(t, action.Ships(w, w.Ships()), conditions, func(s *game.Ship) string { return s.Name })
		assert.Equal(t, want, got, conditions)
	}
}

func TestAFleetMatchesByAnyOfItsShips(t *testing.T) {
	w := scenariotest.World(t, navy)
	for conditions, want := range map[string]string{
		"class=Ajax":           "Home|1st Picket",
		"class=Ajax & hull=CV": "Home",
		"hull!=F":              "1st Picket|Empty",
		"fleet=1*":             "1st Picket",
		"subfleet=Spare":       "Home",
		"squadron=Red":         "Home",
		"needs=fuel,repair":    "1st Picket",
		"command=Frontier":     "1st Picket",
		"name=*":               "Home|1st Picket|Empty",
	} {
		got := chosen(t, action.Fleets(w, w.Fleets()), conditions, func(f *game.Fleet) string { return f.Name })
		assert.Equal(t, want, got, conditions)
	}
}

func TestSelectorsChooseSubFleetsSquadronsAndClasses(t *testing.T) {
	w := scenariotest.World(t, navy)
	subFleets, subFleetName := action.SubFleets(w, w.SubFleets()), func(s *game.SubFleet) string { return s.Name }
	assert.Equal(t, "Screen|Spare", chosen(t, subFleets, "fleet=Home", subFleetName))
	assert.Equal(t, "Screen", chosen(t, subFleets, "hull=DD", subFleetName))

	squadrons, squadronName := action.Squadrons(w, w.Squadrons()), func(s *game.Squadron) string { return s.Name }
	assert.Equal(t, "Red", chosen(t, squadrons, "carrier=Fury & class=Wasp & system=Sol", squadronName))
	assert.Empty(t, chosen(t, squadrons, "class=Ark", squadronName))

	classes := action.Classes(w, w.ClassesOf(w.Races()[0].ID))
	className := func(c *game.Class) string { return c.Name }
	assert.Equal(t, "Ajax|Unbuilt", chosen(t, classes, "hull=DD & race=Terrans", className))
	assert.Equal(t, "Ajax", chosen(t, classes, "system=Vega", className))
}

func TestAConditionThatCouldNeverMatchIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Ajax":       `"Ajax" is not a condition`,
		"klass=Ajax": `unknown key "klass": did you mean "class"?`,
		"fleet!=":    "fleet has no pattern",
		"name=, ,":   "name has no pattern",
		"id=4-9":     `"4-9" is not an ID`,
		"id=0x10":    `"0x10" is not an ID`,
		"needs!=ful": `did you mean "fuel"?`,
	} {
		_, err := action.ParseCondition(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestNoMatchSuggestsAConditionThatWorks(t *testing.T) {
	w := scenariotest.World(t, navy)
	selector, err := action.ParseSelector("hull=DD", "name=Dry, Very")
	require.NoError(t, err)
	assert.EqualError(t, action.Ships(w, w.Ships()).NoMatch(selector),
		`no ships match hull=DD and name=Dry, Very: did you mean "name=Dry\\, Very"?`)
}
