package org_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

func (b bench) newest() *game.Fleet { return b.w.Fleets()[len(b.w.Fleets())-1] }

func TestDetachButton(t *testing.T) {
	const rest = " | " + carriersG + " | " + carriersH
	const forgetful = "fleets: [{name: F, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K}]}, " +
		"{name: H, ships: [{name: x, class: FT}]}]"
	remembers := func(b bench, _ org.Result) {
		assert.Equal(b.t, b.node("squadron:Q").Squadron.ID, b.ship("a").AssignedSquadron)
		assert.Equal(b.t, b.ship("K").ID, b.ship("a").AssignedMothership)
	}
	check(t, []rule{
		{
			name: "a ship", navy: carriers, do: detach("ship:a"),
			want: "F@2000: K b^K#Q {S}" + rest + " | FT a@10000: a", also: remembers,
		},
		{
			name: "the last ship", navy: carriers, do: detach("ship:L"),
			want: carriersF + " | G@1: {T} | " + carriersH + " | CV L@2000: L",
		},
		{
			name: "a ship whose squadron is not its assigned one", navy: forgetful,
			do: then(drop("fleet:H", "squadron:Q"), detach("ship:x")), want: "F@2000: K | FT x@10000: x",
			quirk: quirk.DetachForgetsSquadron, fixed: "F@2000: K | FT x@10000: x", also: func(b bench, _ org.Result) {
				assert.Zero(b.t, b.ship("x").AssignedSquadron)
			},
		},
		{name: "a fleet with no selection", navy: carriers, do: detach("fleet:F"), want: "refused: selection"},
		{name: "a command", navy: carriers, do: detach("command:1"), want: "refused: node-type"},
		{
			name: "one row", navy: nested, do: detach("subfleet:C", "B"),
			want: "F@2500: M A/S {S} {C<S} | G@4000: N {T} | DD B@1000: B",
		},
		{
			name: "one parasite's row", navy: carriers, do: detach("squadron:Q", "a"),
			want: "F@2000: K b^K#Q {S}" + rest + " | FT a@1: a", also: remembers,
			quirk: quirk.SpeedOne, gap: true, fixed: "F@2000: K b^K#Q {S}" + rest + " | FT a@10000: a",
		},
		{
			name: "a carrier with its parasites", navy: strings.Replace(carriers, "name: F,", "name: Fleet,", 1),
			do:   detach("fleet:Fleet", "K", "a", "b"),
			want: "Fleet@1: {S}" + rest + " | Fleet 02@2000: K a^K b^K", also: remembers,
		},
		{
			name: "a squadron", navy: carriers, do: detach("squadron:Q"),
			want: "F@2000: K {S}" + rest + " | Q@10000: a b", also: remembers,
		},
		{
			name: "a sub-fleet", navy: nested, do: detach("subfleet:S"),
			want:  "F@1000: M | G@4000: N {T} | S@1000: A B/C {C}",
			quirk: quirk.SubtreeKeepsSpeed, fixed: "F@3000: M | G@4000: N {T} | S@1000: A B/C {C}",
		},
		{name: "an empty sub-fleet", navy: nested, do: detach("subfleet:T"), want: nestedF + " | G@4000: N | T@1:"},
		{
			name: "a squadron that is not its ships' assigned one", navy: forgetful,
			do: then(drop("fleet:H", "squadron:Q"), detach("squadron:Q")), want: "F@2000: K | Q@10000: x",
			also: func(b bench, _ org.Result) { assert.EqualValues(b.t, 1, b.ship("x").AssignedSquadron) },
		},
		{
			name: "a list leaves its sub-fleet", navy: nested,
			want: "F@1000: M B/C {S} {C<S} | G@4000: N {T} | F - Detached@2500: A",
			do:   func(b bench) error { b.DetachList(b.fleet("F"), b.ships("A"), 0); return nil },
		},
		{
			name: "a sub-fleet in a cycle",
			navy: "fleets: [{name: F, sub_fleets: [{name: S, parent: C}, {name: C, parent: S}]}]",
			do:   detach("subfleet:S"), want: "F@1: | S@1: {C}",
		},
		{
			name: "a sub-fleet's own ships leave their squadron, and its children's do not", do: detach("subfleet:S"),
			want: "F@2000: | S@2000: K a^K L/D b/D^L#R {C} {D<C}",
			navy: `fleets: [{name: F, sub_fleets: [{name: S, ships: [{name: K, class: CV}],
				  squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}],
			  sub_fleets: [{name: C, sub_fleets: [{name: D, ships: [{name: L, class: CV}],
			    squadrons: [{name: R, carrier: L, ships: [{name: b, class: FT}]}]}]}]}]}]`,
			quirk: quirk.SubtreeKeepsSpeed, fixed: "F@1: | S@2000: K a^K L/D b/D^L#R {C} {D<C}",
		},
		{
			name: "nested escorts", want: "F@1: | S@1: {D} | C@1:",
			navy: "fleets: [{name: F, sub_fleets: [{name: S, anchor: F, sub_fleets: [{name: C, anchor: F}, D]}]}]",
			do:   func(b bench) error { b.DetachEscorts(b.fleet("F")); return nil },
		},
		{
			name: "a list", navy: carriers, want: "F@2000: K b^K#Q {S}" + rest + " | F - Detached@1: a^K",
			quirk: quirk.DockedElsewhere, gap: true,
			fixed: "F@2000: K b^K#Q {S}" + rest + " | F - Detached@10000: a", do: func(b bench) error {
				b.DetachList(b.fleet("F"), b.ships("a"), 0)
				return nil
			},
		},
	})

	b := newBench(t, forgetful, quirk.DetachForgetsSquadron)
	require.NoError(t, then(drop("fleet:H", "squadron:Q"), detach("ship:x"))(b))
	assert.NotZero(t, b.ship("x").AssignedSquadron)
	assert.ErrorContains(t, detach("squadron:Q", "K")(b), "not in the ship list")
	assert.ErrorContains(t, detach("subfleet:S", "B")(newBench(t, nested)), "not in the ship list")
}

func TestDetachedNames(t *testing.T) {
	var escorts []string
	for n := 2; n <= 99; n++ {
		escorts = append(escorts, fmt.Sprintf("Escort %02d", n))
	}
	for _, c := range []struct {
		base, want, fixed string
		taken             []string
		quirk             quirk.Name
	}{
		{base: "Battle Fleet", want: "Battle Fleet 03", taken: []string{"Battle Fleet 02", "battle fleet 03"}},
		{base: "TF-7", want: "TF02", quirk: quirk.SignCountsAsNumber, fixed: "TF-7 02"},
		{base: "Wing 7", want: "Wing02", quirk: quirk.SignCountsAsNumber, fixed: "Wing 7 02"},
		{base: "Wing7 ", want: "Wing02", quirk: quirk.SignCountsAsNumber, fixed: "Wing7  02"},
		{base: "Wing7-", want: "Wing7- 02"},
		{base: "Escort 12", want: "Escort - Detached", taken: escorts},
		{base: "Escort 12", want: "Escort 99", taken: escorts[:97]},
		{base: "Fleet 100", want: "Fleet 102"},
		{base: "02", want: "03"},
		{base: "AB", want: "AB 02"},
		{base: "A", want: "A", quirk: quirk.ShortNameError, fixed: "A 02"},
		{base: "É", want: "É", quirk: quirk.ShortNameError, fixed: "É 02"},
	} {
		for fix, want := range map[quirk.Name]string{c.quirk: cmp.Or(c.fixed, c.want), "none": c.want} {
			b := newBench(t, "fleets: [{name: F, ships: [A, B]}, {name: Battle Fleet 03, race: Aliens}]", fix)
			n := b.node("fleet:F")
			for _, name := range c.taken {
				b.CreateFleet(org.NewFleet{Race: n.Race, Name: name})
			}
			b.Rename(n, c.base)
			require.NoError(t, detach("fleet:1", "A", "B")(b))
			assert.Equal(t, want, b.newest().Name)
			failed := each(b.Finish().Events, func(e game.Event) int { return e.Function })
			if want == c.base {
				assert.Equal(t, []int{2275}, failed)
			} else {
				assert.Empty(t, failed)
			}
		}
	}
}

func TestUniqueName(t *testing.T) {
	b := newBench(t, `fleets: [New Fighters - Luna, "New Fighters - Luna #2", {name: Free, race: Aliens}]`)
	assert.Equal(t, "New Fighters - Luna #3", b.UniqueName(1, "New Fighters - Luna"))
	assert.Equal(t, "Free", b.UniqueName(1, "Free"))
	b.Rename(b.node("fleet:2"), "Free")
	assert.Equal(t, "New Fighters - Luna #2", b.UniqueName(1, "New Fighters - Luna"))
	assert.Equal(t, "Free #2", b.UniqueName(1, "Free"))
	require.NoError(t, remove("fleet:2")(b))
	b.CreateFleet(org.NewFleet{Race: 1, Name: "Late"})
	assert.Equal(t, "Late #2", b.UniqueName(1, "Late"))
	b.CreateFleet(org.NewFleet{Race: 1, Name: "Late"})
	b.Rename(b.node("fleet:4"), "Later")
	assert.Equal(t, "Late #2", b.UniqueName(1, "Late"), "a namesake still holds the name")
	assert.Equal(t, "Free", b.UniqueName(1, "Free"))
}

const ordered = `
fleets:
- name: Fleet
  standing: [31, 33]
  conditional: [{if: 2, then: 33, waypoint: true}]
  ships: [{name: K, class: CV}]
  sub_fleets: [{name: S, ships: [{name: O, class: Oiler}]}]
  squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}]
  `

func TestCopiedOrders(t *testing.T) {
	const both = "copy_standing: true\n  copy_conditional: true"
	list := func(b bench) error { b.DetachList(b.fleet("Fleet"), b.ships("O"), 0); return nil }
	for i, c := range []struct {
		flags                 string
		do                    step
		standing, conditional int
	}{
		{"copy_conditional: true", detach("ship:O"), 0, 1},
		{"copy_standing: true", detach("ship:O"), 2, 0},
		{"include_squadrons: true", detach("ship:O"), 0, 0},
		{both, detach("subfleet:S"), 2, 1},
		{both, detach("fleet:Fleet", "O"), 2, 1},
		{both, list, 2, 1},
		{both, perform("Fleet", 100, ""), 0, 0},
		{both, launch("ship:K"), 0, 0},
		{both, detach("squadron:Q"), 0, 0},
		{both, detach("squadron:Q", "a"), 0, 0},
		{both + "\n  include_squadrons: true", detach("squadron:Q"), 2, 1},
		{both + "\n  include_squadrons: true", detach("squadron:Q", "a"), 2, 1},
	} {
		b := newBench(t, ordered+c.flags)
		require.NoError(t, c.do(b))
		f := b.newest()
		assert.ElementsMatch(t, []game.StandingOrder{{Fleet: f.ID, Priority: 1, Order: 31},
			{Fleet: f.ID, Priority: 2, Order: 33}}[:c.standing], f.Standing, i)
		assert.ElementsMatch(t, []game.ConditionalOrder{{Fleet: f.ID, Priority: 1, Order: 33, Condition: 2,
			CreateWaypoint: true}}[:c.conditional], f.Conditional, i)
		assert.False(t, f.DetachedStanding || f.DetachedConditional || f.IncludeSquadrons,
			"the flags are not inherited")
		assert.NotContains(t, b.Finish().Quirks, quirk.CopyClearsBothLists)
	}

	for flags, want := range map[string][2]int{"copy_conditional: true": {0, 1}, "copy_conditional: false": {1, 1},
		"copy_standing: true": {2, 2}} {
		for i, fix := range []quirk.Name{"none", quirk.CopyClearsBothLists} {
			b := newBench(t, ordered+"race: Aliens\n  "+flags, fix)
			require.NoError(t, detach("ship:O")(b))
			assert.Len(t, b.newest().Standing, want[i], flags)
		}
	}
}

func TestOperationalGroupOfDetachment(t *testing.T) {
	request := func(node string, group game.GroupID) step {
		return func(b bench) error { return b.Detach(b.node(node), nil, group) }
	}
	for i, c := range []struct {
		source string
		do     step
		want   game.GroupID
	}{
		{"group: 84", request("ship:O", 27), 84},
		{"group: 85", request("ship:O", 0), 85},
		{"group: 14", request("ship:O", 27), 27},
		{"group: 14", request("ship:O", 0), 11},
		{"group: 14", request("squadron:Q", 0), 14},
		{"group: 14", request("squadron:Q", 85), 85},
		{"group: 16", request("subfleet:S", 27), 16},
		{"group: 16", detach("fleet:Fleet", "O"), 16},
		{"group: 16", perform("Fleet", 100, ""), 14},
		{"group: 16", launch("ship:K"), 11},
	} {
		b := newBench(t, ordered+"race: Aliens\n  "+c.source)
		require.NoError(t, c.do(b))
		assert.Equal(t, c.want, b.newest().Group, i)
	}
	b := newBench(t, ordered)
	require.NoError(t, request("ship:O", 27)(b))
	assert.Zero(t, b.newest().Group, "a player's fleet has none")
}

func TestCategoryDetach(t *testing.T) {
	const mixed = "fleets: [{name: F, sub_fleets: [{name: S, ships: [{name: O, class: Oiler}, " +
		"{name: C, class: Collier}, {name: St, class: Store}, {name: Ge, class: Geo}]}]}]"
	check(t, []rule{
		{
			name: "tankers", navy: mixed, do: perform("F", 100, ""),
			want: "F@4000: C/S St/S Ge/S {S} | F - Tanker Detachment@4000: O",
		},
		{
			name: "colliers", navy: mixed, do: perform("F", 101, ""),
			want: "F@4000: O/S St/S Ge/S {S} | F - Collier Detachment@4000: C",
		},
		{
			name: "supply ships", navy: mixed, do: perform("F", 188, ""),
			want: "F@4000: O/S C/S Ge/S {S} | F - Supply Ship Detachment@4000: St",
		},
		{
			name: "non-survey", navy: mixed, do: perform("F", 95, ""),
			want: "F@4000: Ge/S {S} | F - Non-Survey Ship Detachment@4000: O C St",
		},
		{name: "none", navy: nested, do: perform("F", 100, ""), want: "refused: category"},
		{name: "all", navy: nested, do: perform("F", 95, ""), want: "refused: category"},
		{
			name: "a parasite",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}], " +
				"squadrons: [{name: Q, carrier: K, ships: [{name: O, class: Oiler}]}]}]", do: perform("F", 100, ""),
			want: "F@2000: K | F - Tanker Detachment@1: O^K#Q", quirk: quirk.DockedElsewhere, gap: true,
			fixed: "F@2000: K | F - Tanker Detachment@4000: O#Q",
		},
	})
	b := newBench(t, nested)
	var refusal *org.Refusal
	require.ErrorAs(t, perform("F", 100, "")(b), &refusal)
	assert.Equal(t, game.Event{Race: 1, Fleet: 1, Type: 45,
		Text: "F cannot carry out detachment order as no ships qualify for detachment"}, refusal.Event)
	assert.EqualError(t, perform("F", 95, "")(b),
		"F cannot carry out detachment order as no ships would remain in fleet")
}
