package lookup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const navy = `
races:
  - {name: Terrans, player: true, knows: [Sol]}
  - {name: Zorg}
systems: [Sol, Zorgheim]
fleets:
  - {id: 1, name: "Admiral’s Café", ships: [{id: 7, name: Ajax}], sub_fleets: [{id: 3, name: Screen}]}
  - {id: 2, name: Twin}
  - {id: 3, name: Twin}
  - {id: 4, name: "1999"}
  - {id: 5, name: "TF: 7"}
  - {id: 9, name: Zorg Horde, race: Zorg, system: Zorgheim}
`

func TestNodes(t *testing.T) {
	find := lookup.New(scenariotest.World(t, navy), false)
	for text, want := range map[string]string{
		"fleet:1":                         "fleet:1",
		" Fleet : admiral's  cafe\u0301 ": "fleet:1",
		"fleet:1999":                      "fleet:4",
		"fleet:TF: 7":                     "fleet:5",
		"sub-fleet:screen":                "subfleet:3",
		"ship:Ajax":                       "ship:7",
		"ship:DD Ajax":                    "ship:7",
		"system:zorgheim":                 "system:2",
	} {
		node, err := find.Node(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, node.String())
	}
	for text, want := range map[string]string{
		"12":              "is not a node",
		"fleet:":          "is not a node",
		"flet:1":          `did you mean "fleet"`,
		"fleet:Twin":      "fleet:2 Twin (Terrans), fleet:3 Twin (Terrans)",
		"fleet:Zorg Hord": `did you mean "Zorg Horde"`,
		"fleet:77":        `unknown fleet "77"`,
		"fleet:0":         `unknown fleet "0"`,
	} {
		_, err := find.Node(text)
		assert.ErrorContains(t, err, want, text)
	}
	_, err := find.Node("ship:7", lookup.FleetKind, lookup.SubFleetKind)
	assert.ErrorContains(t, err, "give a fleet or subfleet")
}

func TestNamesFollowTheWorld(t *testing.T) {
	w := scenariotest.World(t, navy)
	find := lookup.New(w, false)
	_, err := find.Fleet("Twin")
	require.Error(t, err)

	w.Fleet(2).Name = "twin"
	find.Learn(lookup.Node{Kind: lookup.FleetKind, ID: 2})
	for name, want := range map[string]game.FleetID{"twin": 2, "Twin": 3, "fleet:3": 3} {
		f, err := find.Fleet(name)
		require.NoError(t, err)
		assert.Equal(t, want, f.ID, "the exact letter case settles it")
	}

	w.DropFleet(w.Fleet(3))
	f, err := find.Fleet("TWIN")
	require.NoError(t, err)
	assert.EqualValues(t, 2, f.ID)
}

func TestNoSpoilersGivesNothingAway(t *testing.T) {
	find := lookup.New(scenariotest.World(t, navy), true)
	for _, text := range []string{"fleet:9", "fleet:Horde", "system:2", "system:heim", "race:2", "race:Zor"} {
		_, err := find.Node(text)
		require.Error(t, err, text)
		assert.NotContains(t, err.Error(), "Zorg")
	}
	assert.Len(t, find.Races(), 1)
}

func TestGameChoice(t *testing.T) {
	games := []game.GameRow{
		{ID: 1, Name: "Old", LastViewed: 5}, {ID: 2, Name: "New", LastViewed: 9}, {ID: 3, Name: "old", LastViewed: 9},
	}
	for ref, want := range map[string]game.GameID{"": 2, "1": 1, "  new  ": 2} {
		g, err := lookup.Game(games, ref)
		require.NoError(t, err)
		assert.Equal(t, want, g.ID)
	}
	for ref, want := range map[string]string{"Old": "1 Old, 3 old", "Newt": `did you mean "New"`} {
		_, err := lookup.Game(games, ref)
		assert.ErrorContains(t, err, want)
	}
	_, err := lookup.Game(nil, "")
	assert.ErrorContains(t, err, "no game")
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]int{
		"432000": 432_000, "5d": 432_000, "  5 Days  ": 432_000, "8h": 28_800,
		"1.5h": 5400, "30m": 1800, "0": 0, "1000y": 1000 * game.Year,
	} {
		got, err := lookup.Duration(text, 1)
		require.NoError(t, err, text)
		assert.Equal(t, want, got.Int())
	}
	for _, text := range []string{
		"", "-5", "5w", "1,5d", "432,000", "0.5", "NaN", "1e9", "31536000001", "999999999999999y",
	} {
		_, err := lookup.Duration(text, 1)
		assert.Error(t, err, text)
	}
	days, err := lookup.Duration("2", game.Day)
	require.NoError(t, err)
	assert.Equal(t, 172_800, days.Int())
}

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"5d", "1.5 hours", "432000", "-1", "1e400"} {
		f.Add(seed)
	}
	typed := rapid.StringMatching(`[ -]?\d{0,17}([.,e]\d{0,10})? ?(s|m|h|D|y|days|.)?`)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if length, err := lookup.Duration(text, 1); err == nil {
			again, err := lookup.Duration(length.String(), 1)
			require.NoError(t, err)
			assert.True(t, again.Equal(length))
		}
	})
}

func FuzzNode(f *testing.F) {
	for _, seed := range []string{"fleet:1", "ship:DD Ajax", "jumppoint:4", "squadron::", "colony:\xff"} {
		f.Add(seed)
	}
	typed := rapid.StringMatching(`(fleet|Ship|sub-fleet|squadron|command|colony|system|jump point|race|.?)` +
		`:? ?(-?\d{1,2}|\d{20}|twin|Ajax|Sol|TF: 7|.{0,4})`)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	find := lookup.New(scenariotest.World(f, navy), false)
	f.Fuzz(func(t *testing.T, text string) {
		if node, err := find.Node(text); err == nil {
			again, err := find.Node(node.String())
			require.NoError(t, err)
			assert.Equal(t, node, again)
		}
	})
}
