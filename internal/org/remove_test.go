package org_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

func TestRemovalGuards(t *testing.T) {
	check(t, []rule{
		{
			name: "yard task",
			navy: nested + "\ncolonies: [{name: Earth, yards: [naval]}]\ntasks: [{ship: A}]",
			do:   remove("fleet:F"),
			want: "refused: removal-guard",
		},
		{
			name: "stations",
			navy: nested + "\ncolonies: [{name: Earth, stations_to: F}]",
			do:   remove("fleet:F"),
			want: "refused: removal-guard",
		},
		{
			name: "fighters",
			navy: nested + "\ncolonies: [{name: Earth, fighters_to: F}]",
			do:   remove("fleet:F"),
			want: "refused: removal-guard",
		},
		{
			name: "an emptied source stays",
			navy: "colonies: [{name: Earth, fighters_to: F}]\nfleets: [{name: F, ships: [A]}]",
			do:   perform("F", 8, ""),
			want: "F@1: | DD A@4000: A",
		},
		{
			name: "none",
			navy: nested + "\ncolonies: [{name: Earth, fighters_to: G}]",
			do:   remove("fleet:F"),
			want: "G@4000: N {T}",
			also: func(b bench, r org.Result) {
				assert.Len(b.t, r.Destroyed, 3)
				names := each(r.Removed, func(o org.Object) string { return o.Name })
				assert.Equal(b.t, []string{"S", "C", "F"}, names)
			},
		},
	})
}

const watched = `
colonies: [Earth]
fleets:
- {name: F, ships: [A]}
- {name: P, anchor: F, distance: 5, sub_fleets: [{name: E, anchor: F}],
  orders: [{colony: Earth}, {fleet: F}, {colony: Earth}]}
- {name: Z, race: Aliens, redeploying: true, orders: [{jump_to: Sirius}, {fleet: F}]}`

func TestRemovalClearsWhatPointsAtTheFleet(t *testing.T) {
	for _, c := range []struct {
		node    string
		fix     quirk.Name
		cleared bool
	}{{"fleet:F", "", true}, {"ship:A", "", false}, {"ship:A", quirk.OrphanSubFleet, true}} {
		b := newBench(t, watched, c.fix)
		require.NoError(t, remove(c.node)(b))
		assert.Equal(t, c.cleared, len(b.Finish().Gaps) == 0)
		p, z := b.fleet("P"), b.fleet("Z")
		formation := game.Formation{Anchor: 1, Distance: 5}
		if c.cleared {
			formation.Anchor = 0
		}
		assert.Equal(t, formation, p.Formation)
		assert.Equal(t, p.Anchor, b.node("subfleet:E").SubFleet.Anchor)
		assert.Len(t, p.Orders, 1, "a player loses that order and the later ones")
		assert.Empty(t, z.Orders, "an NPR loses them all")
		assert.False(t, z.Redeploying)
	}
}

func TestAnyOneLinkToADroppedFleetIsAGap(t *testing.T) {
	for _, link := range []string{", {name: P, anchor: F}]", ", {name: P, sub_fleets: [{name: E, anchor: F}]}]",
		"]\ncolonies: [{name: Earth, stations_to: F, fighters_to: F}]",
		"]\ncolonies: [{name: Earth, yards: [naval]}]\ntasks: [{fleet: F}]"} {
		navy := "fleets: [{name: F, ships: [A]}" + link
		b := newBench(t, navy)
		b.RemoveShip(b.ship("A"))
		assert.Equal(t, quirk.Seen{quirk.OrphanSubFleet}, b.Finish().Gaps, link)

		b = newBench(t, navy, quirk.OrphanSubFleet)
		b.RemoveShip(b.ship("A"))
		b.Finish()
		assert.Equal(t, game.Load(b.w.Rows()).Rows().Colonies, b.w.Rows().Colonies, "a reload finds nothing to repair")
		assert.Empty(t, b.w.FleetTasks(1))
	}
}

func TestRemoveShip(t *testing.T) {
	scrap := func(b bench) error { b.Scrap(b.ship("K")); return nil }
	const rest = carriersG + " | " + carriersH
	check(t, []rule{
		{
			name:  "the last ship",
			navy:  carriers,
			do:    remove("ship:L"),
			want:  carriersF + " | " + carriersH,
			quirk: quirk.OrphanSubFleet,
			gap:   true,
			fixed: carriersF + " | " + carriersH,
			also:  func(b bench, _ org.Result) { assert.Len(b.t, b.w.SubFleets(), 2) },
		},
		{
			name: "a carrier takes its parasites",
			navy: carriers,
			do:   then(remove("subfleet:S"), remove("ship:K")),
			want: rest,
			also: func(b bench, r org.Result) { assert.Len(b.t, r.Destroyed, 3) },
		},
		{
			name: "carriers docked in each other",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV, docked: L}, {name: L, class: CV, docked: K}]}]",
			do:   remove("ship:K"),
			want: "",
		},
		{
			name:      "a tug leaves its load under tow",
			navy:      "fleets: [{name: F, ships: [{name: Tug, class: Ship, tows: A}, {name: A, class: Ship}]}]",
			do:        remove("ship:Tug"),
			want:      "F@1: A",
			quirk:     quirk.TowOutlivesTug,
			gap:       true,
			fixed:     "F@4000: A",
			also:      func(b bench, _ org.Result) { assert.EqualValues(b.t, 1, b.ship("A").Tug) },
			alsoFixed: func(b bench, _ org.Result) { assert.Zero(b.t, b.ship("A").Tug) },
		},
		{
			name:  "scrapping hides the squadron's ships",
			navy:  carriers,
			do:    scrap,
			want:  "F@10000: a#! b#! {S} | " + rest,
			quirk: quirk.HiddenShips,
			gap:   true,
			fixed: "F@10000: a b {S} | " + rest,
			also:  func(b bench, _ org.Result) { assert.Zero(b.t, b.ship("a").AssignedMothership) },
			alsoFixed: func(b bench, _ org.Result) {
				assert.Zero(b.t, b.ship("a").AssignedMothership)
				assert.Zero(b.t, b.ship("a").AssignedSquadron)
			},
		},
		{
			name: "a load frees its tug",
			navy: "fleets: [{name: F, ships: [{name: Tug, class: Ship, tows: A}, {name: A, class: Ship}]}]",
			do:   remove("ship:A"),
			want: "F@4000: Tug",
			also: func(b bench, _ org.Result) { assert.Zero(b.t, b.ship("Tug").TowedShip) },
		},
		{
			name:  "an unlisted parasite keeps its fleet",
			navy:  carriers,
			want:  "F@1: {S} | " + carriersG + " | H@1: a#!? b#!?",
			quirk: quirk.HiddenShips,
			gap:   true,
			do: then(
				drop("ship:K", "fleet:H"),
				remove("ship:x"),
				remove("ship:y"),
				scrap,
			),
			fixed: "F@1: {S} | " + carriersG + " | H@1: a? b?",
		},
		{
			name:  "scrapping makes no fleet",
			navy:  carriers,
			do:    then(remove("squadron:Q"), drop("ship:x", "fleet:F"), scrap),
			want:  "F@10000: a b x {S} | " + carriersG + " | H@10000: y",
			quirk: quirk.ScrapMakesNoFleet,
			fixed: "F@10000: x {S} | " + carriersG + " | H@10000: y | K Parasites@10000: a b",
		},
		{
			name: "scrapping in a sub-fleet",
			navy: "fleets: [{name: F, sub_fleets: [{name: S, ships: [M, {name: K, class: CV}, " +
				"{name: a, class: FT, docked: K, mothership: none}]}]}]",
			do:    scrap,
			want:  "F@4000: M/S a/S {S}",
			quirk: quirk.ScrapMakesNoFleet,
			fixed: "F@4000: M/S {S} | K Parasites@10000: a",
		},
		{
			name: "scrapping an empty carrier",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}]}]",
			do:   scrap,
			want: "",
		},
	})
}
