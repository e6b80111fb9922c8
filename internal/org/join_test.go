package org_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

func TestJoins(t *testing.T) {
	const childFirst = `
fleets:
- {name: F, sub_fleets: [{name: C, parent: S, ships: [{name: B, class: Slow}]},
  {name: S, ships: [{name: A, class: Mid}]}]}
- G`
	const guarded = nested + "\ncolonies: [{name: Earth, fighters_to: F}]"
	check(t, []rule{
		{
			name: "a parent deleted first strands its child's ships", navy: nested, do: perform("F", 3, "G"),
			want:  "G@1000: N M A B/! {T}",
			quirk: quirk.StaleSubFleetLink, gap: true, fixed: "G@1000: N M A B {T}",
		},
		{name: "a child deleted first does not", navy: childFirst, do: perform("F", 3, "G"), want: "G@1000: B A"},
		{name: "a guard leaves orphans", navy: guarded, do: perform("F", 3, "G"), want: "G@1000: N M A/S B/C {T}",
			quirk: quirk.OrphanSubFleet, gap: true, fixed: "G@1000: N M A B/! {T}",
			also: func(b bench, r org.Result) {
				assert.Len(b.t, b.w.SubFleets(), 3)
				says("fighter factory")(b, r)
				_, err := org.Find(b.w, org.SubFleetKind, 1)
				assert.ErrorContains(b.t, err, "gone")
			}},
		{
			name: "squadrons are kept and parasites listed", navy: carriers, do: perform("F", 3, "H"),
			want: carriersG + " | H@2000: x y K a^K#Q b^K#Q",
		},
		{name: "a parasite that the list omits comes too", navy: carriers, want: "G@2000: L/T x y K a#Q b^K#Q? {T}",
			quirk: quirk.ParasiteUnlisted, gap: true, fixed: "G@2000: L/T x y K a#Q b^K#Q {T}",
			do: then(drop("ship:K", "fleet:H"), drop("ship:a", "fleet:H"), remove("fleet:F"), perform("H", 3, "G"))},
		{
			name: "as a sub-fleet", navy: nested, do: perform("F", 182, "G"),
			want: "G@1000: N M/F A/S B/C {S<F} {C<S} {T} {F}",
		},
		{
			name: "into a sub-fleet", navy: nested, do: perform("F", 185, "G", "subfleet:T"),
			want: "G@1000: N M/T A/T B/T {T}", also: silent,
		},
		{name: "into one that is gone", navy: childFirst, do: perform("F", 185, "G", "gone"), want: "G@1000: B A",
			also: says("F has an order to join a sub-fleet that no longer exists. Therefore, " +
				"the fleet will join with the original parent fleet of the sub-fleet")},
		{
			name: "into one that has moved", navy: carriers, do: perform("H", 185, "G", "subfleet:S"),
			want: carriersF + " | G@2000: L/T x y {T}", also: silent,
			quirk: quirk.SubFleetJoinSilent, fixed: carriersF + " | G@2000: L/T x y {T}",
			alsoFixed: says("a sub-fleet that is not in G"),
		},
		{
			name: "into a fleet that has none", navy: childFirst, do: perform("F", 185, "G", "subfleet:S"),
			want: "refused: move-requirement",
		},
		{name: "absorb", navy: nested, do: perform("G", 121, "F"), want: "G@1000: N M A B {T}"},
		{name: "itself", navy: nested, do: perform("F", 3, "F"), want: "refused: ancestry"},
		{name: "its own sub-fleet", navy: nested, do: perform("F", 185, "F", "subfleet:S"), want: "refused: ancestry"},
		{
			name: "from afar", navy: nested + "\n- {name: Far, system: Vega}", do: perform("Far", 3, "F"),
			want: "refused: system",
		},
	})

	b := newBench(t, nested)
	var refusal *org.Refusal
	require.ErrorAs(t, perform("F", 182, "F")(b), &refusal)
	assert.Equal(t, game.Event{Race: 1, Fleet: 1, Type: 140, Text: "F has an order to join with itself. " +
		"While it would be entertaining to watch the attempt, this is not actually possible"}, refusal.Event)
	assert.EqualError(t, org.FindAction(185).Offered(b.w, org.Request{Fleet: b.fleet("F")}),
		"Destination is not a fleet")
	assert.Equal(t, []org.Object{{Kind: org.SubFleetKind, ID: 1, Name: "S"},
		{Kind: org.SubFleetKind, ID: 2, Name: "C"}}, org.FindAction(185).Items(b.w, b.fleet("F")))
	assert.Nil(t, org.FindAction(game.RefuelFromColony))
}

const train = `
fleets:
- {name: F, ships: [{name: O, class: Oiler, refuel_mode: 3 %s}, {name: C, class: Collier, ordnance_mode: 2 %s},
  {name: St, class: Store, resupply_mode: 2}, {name: K, class: CV, shields: 5}]}
- {name: G %s}`

func TestJoinVariantsSetModes(t *testing.T) {
	for id, want := range map[game.ActionID][3]game.SupportMode{
		3: {3, 2, 2}, 5: {1, 2, 2}, 204: {3, 1, 2}, 208: {1, 1, 2}, 209: {1, 1, 1}, 195: {3, 2, 1}, 197: {3, 2, 2},
		199: {3, 2, 3},
		184: {2, 2, 2}, 205: {3, 2, 2}, 196: {3, 2, 4}, 198: {3, 2, 5}, 200: {3, 2, 6},
	} {
		b := newBench(t, fmt.Sprintf(train, "", "", ", sub_fleets: [T]"))
		require.NoError(t, perform("F", id, "G")(b))
		assert.Equal(t, want,
			[3]game.SupportMode{b.ship("O").RefuelMode, b.ship("St").ResupplyMode, b.ship("C").OrdnanceMode}, id)
		k := b.ship("K")
		assert.Zero(t, k.RefuelMode+k.ResupplyMode+k.OrdnanceMode)
		assert.Equal(t, "G@2000: O C St K {T}", b.sketch())
	}
}

func TestJoinRequirements(t *testing.T) {
	const sub = ", sub_fleets: [T]"
	check(t, []rule{
		{
			name: "mode only", navy: fmt.Sprintf(train, "", "", sub), do: perform("F", 184, "G", "subfleet:T"),
			want:  "G@2000: O C St K {T}",
			quirk: quirk.SubFleetJoinModeOnly, fixed: "G@2000: O/T C/T St/T K/T {T}",
		},
		{
			name: "no sub-fleet to refuel", navy: fmt.Sprintf(train, "", "", ""), do: perform("F", 184, "G", "gone"),
			want: "refused: move-requirement",
		},
		{
			name: "no sub-fleet to arm", navy: fmt.Sprintf(train, "", "", ""), do: perform("F", 196, "G"),
			want: "refused: move-requirement",
		},
		{
			name: "resupply needs none", navy: fmt.Sprintf(train, "", "", ""), do: perform("F", 205, "G"),
			want: "G@2000: O C St K",
		},
		{
			name: "docked tanker", navy: fmt.Sprintf(train, ", docked: K", "", sub), do: perform("F", 184, "G"),
			want: "refused: move-requirement",
		},
		{
			name: "damaged tanker", navy: fmt.Sprintf(train, ", damage: {refuelling system: all}", "", sub),
			do: perform("F", 184, "G"), want: "refused: move-requirement",
		},
		{
			name: "damaged collier", navy: fmt.Sprintf(train, "", ", damage: {ordnance transfer: all}", sub),
			do: perform("F", 200, "G"), want: "refused: move-requirement",
		},
	})
}

func TestJoinAndOverhaul(t *testing.T) {
	for facilities, begins := range map[string]bool{"0.99": false, "1": true, "2": true} {
		b := newBench(t, fmt.Sprintf(train, ", docked: K", "", ", colony: Earth")+
			"\ncolonies: [{name: Earth, installations: {Maintenance Facility: "+facilities+"}}]")
		require.NoError(t, perform("F", 10, "G")(b))
		assert.Equal(t, begins, b.ship("K").Maintenance == game.InOverhaul)
		assert.Equal(t, begins, b.ship("K").Shields.IsZero())
		assert.Zero(t, b.ship("O").Maintenance+b.ship("St").Maintenance, "docked and commercial ships are spared")
		assert.Len(t, b.fleet("G").Ships, 4)
	}
}

func TestEscortRoundTrip(t *testing.T) {
	b := newBench(t, `
fleets:
- {name: F, ships: [{name: M, class: Fast}], sub_fleets: [{name: E, anchor: F, distance: 50000, bearing: 90,
  guard_nearest_hostile: true, ships: [{name: A, class: Ship}]}, Plain]}
- {name: Away, system: Vega, anchor: F}`)
	f, before := b.fleet("F"), *b.node("subfleet:E").SubFleet
	b.DetachEscorts(f)
	silent(b, b.Finish())
	assert.Equal(t, "F@3000: M {Plain} | Away@1: | E@4000: A", b.sketch())
	assert.Equal(t, game.Formation{Anchor: f.ID, Distance: 50000, BearingOffset: 90, GuardNearestHostile: true},
		b.fleet("E").Formation)

	b.w.AppendOrder(b.fleet("E"), game.Order{Action: game.MoveToLocation})
	b.RecallEscorts(f)
	assert.Len(t, b.Finish().Notes, 1)
	require.Len(t, b.fleet("E").Orders, 1)
	assert.Equal(t, [2]any{org.JoinAsSubFleet, f.ID},
		[2]any{b.fleet("E").Orders[0].Action, b.fleet("E").Orders[0].TargetFleet()})
	assert.Empty(t, b.fleet("Away").Orders)

	require.NoError(t, perform("E", 182, "F")(b))
	assert.Equal(t, "F@3000: M A/E {Plain} {E} | Away@1:", b.sketch())
	assert.Equal(t, before.Formation, b.node("subfleet:E").SubFleet.Formation)
	assert.EqualValues(t, 3, b.node("subfleet:E").ID, "it has a new ID")
}

func TestLandings(t *testing.T) {
	const wing = `
fleets:
- {name: F, sub_fleets: [{name: S, ships: [{name: K, class: CV}]}],
  squadrons: [{name: Q, id: 40, carrier: K, ships: [{name: a, class: FT}]}]}
- {name: G, ships: [{name: L, class: CV}], squadrons: [{name: R, carrier: L}]}
- name: W
  distance: 7
  ships:
  - {name: big, class: Boat, mothership: K}
  - {name: x, class: FT, mothership: K, assigned_squadron: Q}
  - {name: y, class: FT, mothership: K, assigned_squadron: R}
  - {name: z, class: FT, mothership: L}`
	const g = " | G@2000: L | "
	assigned := func(ship, squadron string) func(bench, org.Result) {
		return func(b bench, _ org.Result) {
			z := b.ship("z")
			assert.Equal(b.t, b.ship(ship).ID, z.AssignedMothership)
			assert.Equal(b.t, squadron != "", z.AssignedSquadron != 0)
			assert.Equal(b.t, z.Squadron, b.ship("y").AssignedSquadron)
		}
	}
	check(t, []rule{
		{
			name: "assigned", navy: wing, do: perform("W", 38, "F"),
			want: "F@2000: a/S^K#Q K/S x^K#Q y^K {S}" + g + "W@5000: big z",
			also: func(b bench, r org.Result) { assert.Len(b.t, r.Events, 2) },
		},
		{
			name: "assigned, as a sub-fleet", navy: wing, do: perform("W", 222, "F"),
			want: "F@2000: a/S^K#Q K/S x/W^K#Q y/W^K {S} {W}" + g + "W@5000: big z",
			also: func(b bench, _ org.Result) { assert.EqualValues(b.t, 7, b.node("subfleet:W").SubFleet.Distance) },
		},
		{
			name: "specified", navy: wing, do: perform("W", 157, "F", "ship:K"),
			want: "F@2000: a/S^K#Q K/S x/S^K y/S^K z/S^K {S}" + g + "W@5000: big", also: assigned("L", ""),
		},
		{
			name: "specified, assigning", navy: wing, do: perform("W", 158, "F", "ship:K"),
			want: "F@2000: a/S^K#Q K/S x/S^K y/S^K z/S^K {S}" + g + "W@5000: big", also: assigned("K", ""),
		},
		{
			name: "as a squadron", navy: wing, do: perform("W", 228, "F", "ship:K"),
			want: "F@2000: a/S^K#Q K/S x/S^K#W y/S^K#W z/S^K#W {S}" + g + "W@5000: big", also: assigned("K", "W"),
		},
		{
			name: "into a squadron", navy: wing, do: perform("W", 229, "F", "squadron:Q"),
			want: "F@2000: a/S^K#Q K/S x/S^K#Q y/S^K#Q z/S^K#Q {S}" + g + "W@5000: big", also: assigned("K", "Q"),
		},
		{
			name: "a ship without a mothership holds up no other",
			navy: strings.Replace(unhurried, "ships: [{name: x", "ships: [{name: w, class: FT}, {name: x", 1),
			do:   perform("H", 38, "F"), want: "F@2000: K x^K | H@10000: w y",
		},
		{
			name: "an emptied fleet goes", navy: unhurried, do: perform("H", 157, "F", "ship:K"),
			want: "F@2000: K x^K y^K",
		},
		{
			name: "on a carrier of another fleet", navy: wing, do: perform("W", 228, "F", "ship:L"),
			want: "F@2000: a/S^K#Q K/S {S}" + g + "W@5000: big x y z", also: says("not in F"),
		},
		{
			name: "into a squadron that is gone", navy: wing, do: perform("W", 229, "F", "gone"),
			want: "F@2000: a/S^K#Q K/S {S}" + g + "W@5000: big x y z", also: says("not in F"),
		},
	})
	b := newBench(t, wing)
	assert.Equal(t, []org.Object{{Kind: org.SquadronKind, ID: 40, Name: "Q"}},
		org.FindAction(229).Items(b.w, b.fleet("F")))
	assert.Equal(t, []org.Object{b.node("ship:K").Object}, org.FindAction(157).Items(b.w, b.fleet("F")))
}

func launch(node string) step { return func(b bench) error { return b.LaunchAll(b.node(node)) } }

func TestLaunchAll(t *testing.T) {
	const twins = `
fleets:
- name: F
  ships: [{name: K, class: CV}, {name: Bo, class: Boat, docked: L}, {name: c, class: FT, docked: Bo}]
  sub_fleets: [{name: S, ships: [{name: L, class: CV}]}]
  squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]},
    {name: Q, carrier: K, ships: [{name: b, class: FT}]}]`
	const rest = " | " + carriersG + " | " + carriersH
	const merged = "F@2000: K Bo/S^L c^Bo L/S {S} | K Strikegroup@10000: a/Q b/Q {Q} {Q}"
	check(t, []rule{
		{
			name: "a ship", navy: carriers, do: launch("ship:K"),
			want: "F@2000: K {S}" + rest + " | K Strikegroup@10000: a/Q b/Q {Q}",
		},
		{
			name: "and land", navy: carriers, do: then(launch("ship:K"), perform("K Strikegroup", 38, "F")),
			want: carriersF + rest,
		},
		{
			name: "nothing aboard", navy: "fleets: [{name: F, speed: 7, ships: [{name: K, class: CV}]}]",
			do: launch("fleet:F"), want: "F@7: K | F Strikegroup@1:",
		},
		{name: "a squadron", navy: carriers, do: launch("squadron:Q"), want: "refused: node-type"},
		{name: "a loose parasite first", do: launch("ship:K"), want: "F@2000: K | K Strikegroup@10000: x a/Q {Q}",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}, " +
				"{name: x, class: FT, docked: K}], " +
				"squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}]}]"},
		{
			name: "a sub-fleet, without the parasites of a parasite", navy: twins, do: launch("subfleet:S"),
			want:  "F@2000: K a^K#Q b^K#Q L/S {S} | S Strikegroup@5000: Bo c^Bo?",
			quirk: quirk.ParasiteUnlisted, gap: true,
			fixed: "F@2000: K a^K#Q b^K#Q L/S {S} | S Strikegroup@5000: Bo c^Bo",
		},
		{
			name: "namesakes", navy: twins, do: launch("ship:K"), want: merged, quirk: quirk.LaunchMergesNamesakes,
			fixed: merged,
			also:  func(b bench, _ org.Result) { assert.Equal(b.t, b.ship("a").SubFleet, b.ship("b").SubFleet) },
		},
	})
	b := newBench(t, twins, quirk.LaunchMergesNamesakes)
	require.NoError(t, launch("ship:K")(b))
	assert.NotEqual(t, b.ship("a").SubFleet, b.ship("b").SubFleet)
}

func TestAssignedMothershipLookup(t *testing.T) {
	for second, orders := range map[string]int{"K": 1, "Distant": 1, "L": 0} {
		b := newBench(t, `
fleets:
- {name: F, ships: [{name: K, class: CV}, {name: L, class: CV}]}
- {name: G, system: Vega, ships: [{name: Distant, class: CV}]}
- {name: W, ships: [{class: FT, mothership: K}, {class: FT}, {class: FT, mothership: `+second+`}]}`)
		b.ReturnToMothership(b.fleet("W"))
		require.Len(t, b.fleet("W").Orders, orders, second)
		for _, order := range b.fleet("W").Orders {
			assert.Equal(t, [2]any{game.LandOnAssigned, b.fleet("F").ID}, [2]any{order.Action, order.TargetFleet()})
		}
	}
}

func TestRecallTestsOnlyTheAnchorAndTheSystem(t *testing.T) {
	b := newBench(t, "fleets: [{name: F, anchor: F}, G]")
	b.RecallEscorts(b.fleet("F"))
	require.Len(t, b.fleet("F").Orders, 1, "even its own anchor")
	assert.Equal(t, b.fleet("F").ID, b.fleet("F").Orders[0].TargetFleet())
	b.RecallEscorts(b.fleet("G"))
	says("No fleet in the system is anchored to G")(b, b.Finish())
}
