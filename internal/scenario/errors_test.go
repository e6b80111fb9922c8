package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

var faults = []struct{ text, want string }{
	{"", "the scenario is empty"},
	{"# only a comment", "the scenario is empty"},
	{"- a list", "line 1: expected keys and values"},
	{"version: 2\nnew_key: 1", "line 1: this release reads scenario version 1, not 2"},
	{"layout: 2.8", `line 1: unknown layout "2.8"`},
	{"fleets: []\n---\nfleets: []", "line 2: a second document"},
	{"fleets:\n\t- A", "line 2: not valid YAML"},
	{"systems: [Sol]\nfleets: [Caf\xe9]", "line 2: this is not UTF-8"},
	{"\nflets: []", `line 2: unknown key "flets"; the nearest is "fleets"`},
	{"fleets: []\nFleets: []", "line 2: Fleets is already given on line 1"},
	{"classes:\n- fuel:\n", "line 2: fuel has no value"},
	{"classes:\n- fuel: 1,000", `line 2: "1,000" is not a plain number`},
	{"classes:\n- fuel: 1 000", `line 2: "1 000" is not a plain number`},
	{"classes:\n- fuel: 1.000.000", `line 2: "1.000.000" is not a plain number`},
	{"classes: [{fuel: 1,000}]", `a comma splits the number before "000"`},
	{"classes: [{fuel: 1,500, size: 2}]", `a comma splits the number before "500"`},
	{"fleets: [{at: [1,000]}]", `"000" is not a plain number`},
	{"fleets: [{at: [1, 2, 3]}]", "a position is two numbers"},
	{"classes: [{fuel: .inf}]", "not a plain number"},
	{"classes: [{fuel: 1e18}]", "too large"},
	{"classes: [{fuel: [1]}]", "expected a number, not a list"},
	{"classes: [{speed: 1.5}]", "1.5 is not a whole number"},
	{"classes: [{speed: -1}]", "-1 is not a whole number"},
	{"fleets: [{id: 2147483648}]", "is not a whole number from 0 to 2147483647"},
	{"classes: [{size: 0}]", "needs a size above 0"},
	{"classes: [{commercial: maybe}]", `"maybe" is neither true nor false`},
	{"game: {time: 5 weeks}", "is not a time such as"},
	{"systems: [Sirius]\nfleets:\n- system: Sirus", `line 3: unknown system "Sirus"; the nearest is "Sirius"`},
	{"fleets: [{ships: [{class: Picket}]}]", `unknown class "Picket"; the scenario has none`},
	{"fleets: [{group: Tankr}]", `the nearest is "Tanker"`},
	{"races: [{faction: swarm}]", `the nearest is "star swarm"`},
	{"fleets: [{anchor: 9}]", `no fleet has ID 9; write "missing 9"`},
	{"fleets: [{name: A, anchor: missing 1}]", `fleet 1 is not missing: it is "A"`},
	{"fleets: [{system: missing 4}]", "this needs a system that exists"},
	{"fleets: [A, A, {anchor: A}]", `"A" could be fleet 1 or 2`},
	{"fleets:\n- id: 4\n- id: 4", "line 3: fleet 4 is already on line 2"},
	{"fleets: [{at: B}, B]", "list B before a fleet that is at it"},
	{"systems: [A, B]\ncolonies: [C]\nfleets: [{system: B, at: C}]", "line 3: C is not in B"},
	{"systems: [{name: A, bodies: [Rock]}, B]\ncolonies: [{system: B, body: Rock}]", "is on Rock, in A"},
	{
		"systems: [A, B]\nraces: [{knows: [A]}]\nfleets: [{system: B}]",
		"line 3: Fleet 1 is in B, which Race 1 does not know",
	},
	{"races: [{knows: [Home, Home]}]", "already knows Home"},
	{"systems: [{name: A, links: [A]}]", "A cannot link to itself"},
	{"systems: [{lagrange: [L1]}]", "needs a position"},
	{"systems: [A, B]\nfleets: [{orders: [{jump_to: B}]}]", "A has no link to B"},
	{"colonies: [C]\nfleets: [{orders: [{colony: C, fleet: 1}]}]", "an order has one destination"},
	{"ships: [Ajax]", "ship Ajax needs a fleet"},
	{"fleets: [{squadrons: [Red]}]", "squadron Red needs a carrier"},
	{"tasks: [Refit]", "a task needs a yard"},
	{"components: [Widget]", "needs a type"},
	{"reference: {groups: [New]}", "needs an id"},
	{"classes: [{parts: {engin: 1}}]", `unknown part "engin"; the nearest is "engine"`},
	{"classes: [{parts: {engine: -1}}]", "a class has from 0 to"},
	{"classes: [{loadout: [A]}]", "expected names and values"},
	{"fleets: [{ships: [{damage: {engine: 5}}]}]", `has 4 of "engine"`},
	{"fleets: [{ships: [{damage: {launcher: 1}}]}]", `has 0 of "launcher"`},
	{"fleets: [{ships: [{ordnance: 4}]}]", "ordnance is a percentage, none, or counts"},
	{"fleets: [{ships: [{cargo: [{amount: 1}]}]}]", "cargo is one"},
	{"fleets: [{ships: [{captain: {rank: 5}}]}]", "has only 4 ranks"},
	{"races: [{ranks: [" + strings.Repeat("A, ", 31) + "]}]", "at most 30 ranks"},
	{"fleets: [{ships: [{count: 100001}]}]", "at most 100000 ships"},
	{"fleets: [{sub_fleets: &loop [{sub_fleets: *loop}]}]", "nested more than 200 deep"},
	{"fleets: [" + strings.Repeat("x", 501) + "]", "at most 500 bytes"},
}

func TestFaults(t *testing.T) {
	for _, fault := range faults {
		_, err := scenario.Parse([]byte(fault.text))
		assert.ErrorContains(t, err, fault.want, fault.text)
	}
}

func TestLimits(t *testing.T) {
	_, err := scenario.Parse([]byte("#" + strings.Repeat("x", 4<<20)))
	assert.ErrorContains(t, err, "larger than the limit of 4 MB")

	bomb := "fleets:\n- sub_fleets: &n0 [A]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("- sub_fleets: &n%d [{sub_fleets: *n%[2]d}, {sub_fleets: *n%[2]d}]\n", i+1, i)
	}
	_, err = scenario.Parse([]byte(bomb))
	assert.ErrorContains(t, err, "at most 1000000 values")

	_, err = scenario.Parse(
		[]byte("classes: [{name: Wide, armour_width: 2e9}]\nfleets: [{ships: [{class: Wide, damage: {armour: all}}]}]"),
	)
	assert.ErrorContains(t, err, "line 2: a scenario can make at most 1000000 rows")
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	const clean = "systems: [Sol, Éta]\nfleets:\n" +
		"  - {name: Patrol, system: Éta, avoid_danger: true, ships: [{fuel: 1000}]}\n"
	want, err := scenario.Parse([]byte(clean))
	require.NoError(t, err)
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"BOM":                "\ufeff" + clean,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             notepad,
		"stray spaces":       "\n" + strings.ReplaceAll(clean, "\n", "  \n\n"),
		"decomposed accents": strings.ReplaceAll(clean, "É", "E\u0301"),
		"name as typed":      strings.Replace(clean, "system: Éta", "system: ETA", 1),
		"keys as typed": strings.NewReplacer("avoid_danger: true", "Avoid Danger : Yes", "fleets", "FLEETS").
			Replace(clean),
		"pasted from a web page": strings.NewReplacer("systems: ", "systems:\u00a0", "  - ", "\u00a0\u00a0-\u00a0").
			Replace(clean),
		"numbers as typed":  strings.Replace(clean, "1000", "1_000.0", 1),
		"version and start": "---\nversion: 1\n" + clean,
	} {
		got, err := scenario.Parse([]byte(text))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func FuzzParse(f *testing.F) {
	for _, fault := range faults {
		f.Add([]byte(fault.text))
	}
	f.Add([]byte(everyKey))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := scenario.Parse(text)
		if err != nil {
			assert.IsType(t, &scenario.Error{}, err)
			return
		}
		assert.Len(t, game.Load(s.Rows).Races(), len(s.Rows.Races))
	})
}
