package org_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// nested is the fleet of the sub-fleet detach example, with a second fleet beside it.
const nested = `
fleets:
- {name: F, ships: [{name: M, class: Fast}], sub_fleets: [{name: S, ships: [{name: A, class: Mid}],
  sub_fleets: [{name: C, ships: [{name: B, class: Slow}]}]}]}
- {name: G, ships: [{name: N, class: Ship}], sub_fleets: [{name: T}]}`

const nestedF = "F@1000: M A/S B/C {S} {C<S}"

// carriers has a carrier with two fighters aboard, an empty one, and two loose fighters.
const carriers = `
fleets:
- {name: F, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K,
  ships: [{name: a, class: FT}, {name: b, class: FT}]}], sub_fleets: [{name: S}]}
- {name: G, sub_fleets: [{name: T, ships: [{name: L, class: CV}]}], squadrons: [{name: R, carrier: L}]}
- {name: H, ships: [{name: x, class: FT}, {name: y, class: FT}]}`

const (
	carriersF = "F@2000: K a^K#Q b^K#Q {S}"
	carriersG = "G@2000: L/T {T}"
	carriersH = "H@10000: x y"
)

// unhurried has set speeds that show whether an action resets them.
const unhurried = `
fleets:
- {name: F, speed: 7, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K}]}
- {name: H, speed: 8, ships: [{name: x, class: FT, mothership: K}, {name: y, class: FT}]}`

func TestDropSubFleet(t *testing.T) {
	check(t, []rule{
		{
			name: "on a sub-fleet of its fleet", navy: "fleets: [{name: F, sub_fleets: [S, T]}]",
			do: drop("subfleet:S", "subfleet:T"), want: "F@1: {S<T} {T}", also: silent,
		},
		{
			name: "on its descendant", navy: nested, do: drop("subfleet:S", "subfleet:C"),
			want:  "F@1000: M A/S B/C {S<C} {C<S} | G@4000: N {T}",
			quirk: quirk.SubFleetCycle, gap: true, fixed: "refused: ancestry",
		},
		{
			name: "on itself", navy: nested, do: drop("subfleet:S", "subfleet:S"), want: nestedF + " | G@4000: N {T}",
			also: says("itself"),
		},
		{
			name: "on a sub-fleet of another fleet", navy: nested, do: drop("subfleet:C", "subfleet:T"),
			want: "F@2500: M A/S {S} | G@1000: N B/C {C<T} {T}",
		},
		{
			name: "on its own fleet", navy: nested, do: drop("subfleet:C", "fleet:F"),
			want: "F@1000: M A/S B/C {S} {C} | G@4000: N {T}",
		},
		{
			name: "on another fleet", navy: nested, do: drop("subfleet:S", "fleet:G"),
			want:  "F@1000: M B/C {C<S} | G@2500: N A/S {S} {T}",
			quirk: quirk.StrandedChild, gap: true, fixed: "F@3000: M | G@1000: N A/S B/C {S} {C<S} {T}",
		},
		{
			name: "a cycle on another fleet",
			navy: "fleets: [{name: F, sub_fleets: [{name: S, parent: C}, {name: C, parent: S}]}, G]",
			do:   drop("subfleet:S", "fleet:G"),
			want: "F@1: {C<S} | G@1: {S}", quirk: quirk.StrandedChild, gap: true, fixed: "F@1: | G@1: {S} {C<S}",
		},
		{
			name: "back to its stranded child", navy: nested, do: then(drop("subfleet:S", "fleet:G"),
				drop("subfleet:S", "fleet:F")), want: "F@1000: M B/C A/S {S} {C<S} | G@4000: N {T}",
		},
		{name: "on a ship", navy: nested, do: drop("subfleet:S", "ship:M"), want: "refused: node-type"},
		{name: "on a command", navy: nested, do: drop("subfleet:S", "command:1"), want: "refused: node-type"},
		{
			name: "on a squadron", navy: carriers, do: drop("subfleet:S", "squadron:Q"),
			want: carriersF + " | " + carriersG + " | " + carriersH,
		},
	})
}

func TestLocationTest(t *testing.T) {
	for where, want := range map[string]string{
		"at: [100.999, 199.001]": "F@1: | G@1: {S}", "at: [99.001, 200.999]": "F@1: | G@1: {S}",
		"at: [101, 200]": "refused: position", "at: [100, 201]": "refused: position",
		"at: [99, 200]": "refused: position", "at: [100, 198.5]": "refused: position",
		"at: [100, 200], system: Sirius": "refused: system", "at: [100, 200], race: Aliens": "refused: race",
	} {
		navy := fmt.Sprintf("fleets: [{name: F, at: [100, 200], sub_fleets: [S]}, {name: G, %s}]", where)
		check(t, []rule{{name: where, navy: navy, do: drop("subfleet:S", "fleet:G"), want: want}})
	}
	b := newBench(t, "fleets: [{name: F, sub_fleets: [S]}, {name: G, system: Sirius}]")
	assert.ErrorContains(t, drop("subfleet:S", "fleet:G")(b),
		"Sub-fleets may only be moved within their current fleet (including sub-fleets) "+
			"or to a fleet or sub-fleet of the same race in the same location as their parent fleet")
}

func TestDropShip(t *testing.T) {
	const rest = " | " + carriersG + " | " + carriersH
	remembers := func(b bench, _ org.Result) {
		assert.Equal(b.t, b.node("squadron:Q").Squadron.ID, b.ship("a").AssignedSquadron)
	}
	check(t, []rule{
		{
			name: "parasite on a sub-fleet of its fleet", navy: carriers, do: drop("ship:a", "subfleet:S"),
			want: "F@2000: K a/S b^K#Q {S}" + rest, also: remembers,
		},
		{
			name: "carrier on a sub-fleet of its fleet", navy: carriers, do: drop("ship:K", "subfleet:S"),
			want: "F@2000: K/S a/S^K#Q b/S^K#Q {S}" + rest,
		},
		{
			name: "on a sub-fleet of another fleet", navy: carriers, do: drop("ship:a", "subfleet:T"),
			want: "F@2000: K b^K#Q {S} | G@2000: L/T a/T {T} | " + carriersH,
		},
		{
			name: "parasite on its own fleet", navy: carriers, do: drop("ship:a", "fleet:F"),
			want: "F@2000: K a#Q b^K#Q {S}" + rest,
		},
		{
			name: "carrier on its own fleet", navy: carriers,
			do: then(drop("ship:K", "subfleet:S"), drop("ship:K", "fleet:F")), want: carriersF + rest,
		},
		{
			name: "carrier on another fleet", navy: carriers, do: drop("ship:K", "fleet:H"),
			want:  "F@1: {S} | " + carriersG + " | H@2000: x y K a^K#Q? b^K#Q?",
			quirk: quirk.ParasiteUnlisted, gap: true, fixed: "F@1: {S} | " + carriersG + " | H@2000: x y K a^K#Q b^K#Q",
			also: func(b bench, r org.Result) { assert.Equal(b.t, b.ships("K", "a", "b"), r.Moved) },
		},
		{
			name: "on a squadron", navy: carriers, do: drop("ship:x", "squadron:R"),
			want: carriersF + " | G@2000: L/T x/T^L#R {T} | H@10000: y",
			also: func(b bench, _ org.Result) {
				assert.Equal(b.t, b.ship("L").ID, b.ship("x").AssignedMothership)
				assert.Equal(b.t, b.ship("x").Squadron, b.ship("x").AssignedSquadron)
			},
		},
		{
			name: "last ship on a squadron", navy: carriers, do: then(drop("ship:x", "squadron:Q"),
				drop("ship:y", "squadron:Q")), want: "F@2000: K a^K#Q b^K#Q x^K#Q y^K#Q {S} | " + carriersG,
		},
		{name: "on a squadron of a full carrier that it is in", do: drop("ship:a", "squadron:R"), want: "F@7: K a^K#R",
			navy: "fleets: [{name: F, speed: 7, ships: [{name: K, class: Boat}], " +
				"squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}, {name: R, carrier: K}]}]"},
		{
			name: "on a squadron of an overfull carrier that it is in", do: drop("ship:a", "squadron:Q"),
			want: "F@7: K a^K#Q b^K",
			navy: "fleets: [{name: F, speed: 7, ships: [{name: K, class: Boat}, {name: a, class: FT, docked: K}, " +
				"{name: b, class: FT, docked: K}], squadrons: [{name: Q, carrier: K}]}]",
		},
		{
			name: "docking resets both speeds", navy: unhurried, do: drop("ship:x", "squadron:Q"),
			want: "F@2000: K x^K#Q | H@10000: y",
		},
		{
			name: "too large for a squadron", navy: carriers, do: drop("ship:L", "squadron:Q"),
			want: "refused: hangar-space",
		},
		{name: "on its own squadron", navy: carriers, do: drop("ship:K", "squadron:Q"), want: "refused: ancestry"},
		{name: "on its parasite's squadron", do: drop("ship:K", "squadron:Q"), want: "refused: ancestry",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}, " +
				"{name: Bo, class: Boat, docked: K}], squadrons: [{name: Q, carrier: Bo}]}]"},
		{
			name: "on a distant squadron",
			navy: carriers + "\n- {name: Far, at: [5, 5], ships: [{name: z, class: FT}]}",
			do:   drop("ship:z", "squadron:Q"), want: "refused: position",
		},
		{
			name: "on a distant fleet", navy: carriers + "\n- {name: Far, at: [5, 5]}",
			do: drop("ship:x", "fleet:Far"), want: "refused: position",
		},
		{name: "on a ship", navy: carriers, do: drop("ship:x", "ship:K"), want: "refused: node-type"},
		{
			name: "on another race's squadron", do: drop("ship:z", "squadron:Q"), want: "F@2000: K z^K#Q",
			quirk: quirk.DockingIgnoresRace, fixed: "refused: race",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K}]}, " +
				"{name: Z, race: Aliens, ships: [{name: z, class: FT}]}]",
		},
	})
}

func TestDropSquadron(t *testing.T) {
	const moved = "F@2000: K {S} | G@2000: L/T a/T^L#Q b/T^L#Q {T} | " + carriersH
	check(t, []rule{
		{
			name: "on a ship", navy: carriers, do: drop("squadron:Q", "ship:L"), want: moved,
			quirk: quirk.SquadronWrongCarrier, gap: true, fixed: moved,
			alsoFixed: func(b bench, _ org.Result) { assert.Len(b.t, b.w.SquadronsOf(b.ship("L").ID), 2) },
			also: func(b bench, _ org.Result) {
				q := b.node("squadron:Q").Squadron
				assert.Equal(b.t, [2]any{b.ship("L").ID, b.ship("K").ID}, [2]any{q.ParentShip, q.ListedBy})
				assert.Equal(b.t, b.ship("L").ID, b.ship("a").AssignedMothership)
			},
		},
		{
			name: "on its own carrier, which has room for it twice", navy: carriers, do: drop("squadron:Q", "ship:K"),
			want: carriersF + " | " + carriersG + " | " + carriersH,
		},
		{
			name: "on a ship without room", navy: carriers, do: drop("squadron:Q", "ship:x"),
			want: "refused: hangar-space",
		},
		{
			name: "on a fleet", navy: carriers, do: drop("squadron:Q", "fleet:G"),
			want: carriersF + " | " + carriersG + " | " + carriersH,
		},
		{
			name: "speeds follow a member from another fleet", do: drop("squadron:Q", "ship:K"),
			want: "F@2000: K a^K#Q | H@1:",
			navy: "fleets: [{name: F, speed: 7, ships: [{name: K, class: CV}], squadrons: [{name: Q, carrier: K}]}, " +
				"{name: H, ships: [{name: a, class: FT, squadron: Q}]}]",
		},
	})
	for _, fixes := range [][]quirk.Name{nil, {quirk.SquadronWrongCarrier}} {
		b := newBench(t, carriers, fixes...)
		assert.NoError(t, then(drop("squadron:Q", "ship:L"), remove("squadron:Q"))(b))
		assert.Len(t, b.w.Squadrons(), 2-len(fixes), "the game cannot delete it from the old carrier's list")
		assert.Zero(t, b.ship("a").Squadron)
	}
}

func TestDropFleet(t *testing.T) {
	shift := func(selected ...string) step {
		return func(b bench) error {
			return b.Drop(b.node("fleet:F"), b.node("fleet:G"),
				org.DropOptions{Shift: true, Selected: b.ships(selected...)})
		}
	}
	const commands = "commands: [Root, Other, {name: Theirs, race: Aliens}]\nfleets: [F]"
	const docked = carriersF + " | G@2000: L/T x/T^L#R y/T^L#R {T}"
	check(t, []rule{
		{name: "on a command", navy: commands, do: drop("fleet:F", "command:Other"), want: "F@1:",
			also: func(b bench, _ org.Result) {
				assert.Equal(b.t, b.node("command:Other").Command.ID, b.fleet("F").Command)
			}},
		{
			name: "on another race's command", navy: commands, do: drop("fleet:F", "command:Theirs"),
			want: "refused: race",
		},
		{name: "on a fleet", navy: nested, do: drop("fleet:F", "fleet:G"), want: "G@1000: N M A B {T}", also: silent},
		{
			name: "with one ship selected", navy: nested, do: drop("fleet:F", "fleet:G", "A"),
			want: "G@1000: N M A B {T}", also: says("absorbs the whole fleet"),
			quirk: quirk.OneSelectedMovesAll, fixed: "F@1000: M B/C {S} {C<S} | G@2500: N A {T}",
		},
		{
			name: "with two selected", navy: nested, do: drop("fleet:F", "fleet:G", "M", "B"),
			want: "F@2500: A/S {S} {C<S} | G@1000: N M B {T}", also: silent,
		},
		{name: "with Shift", navy: nested, do: shift(), want: "G@1000: N M/F A/F B/F {T} {F}"},
		{
			name: "with Shift and all selected", navy: nested, do: shift("M", "A", "B"),
			want: "F@1: {S} {C<S} | G@1000: N M/F A/F B/F {T} {F}",
		},
		{
			name: "selected parasites stay docked", navy: carriers, do: drop("fleet:F", "fleet:H", "a", "b"),
			want:  "F@2000: K {S} | " + carriersG + " | H@10000: x y a^K#Q b^K#Q",
			quirk: quirk.DockedElsewhere, gap: true, fixed: "F@2000: K {S} | " + carriersG + " | H@10000: x y a#Q b#Q",
		},
		{
			name: "on a sub-fleet", navy: nested, do: drop("fleet:F", "subfleet:T", "M"),
			want: "G@1000: N M/T A/T B/T {T}", also: says("only when a fleet is dropped on a fleet"),
		},
		{name: "on its own sub-fleet", navy: nested, do: drop("fleet:F", "subfleet:C"), want: "refused: ancestry"},
		{
			name: "on a distant fleet", navy: nested + "\n- {name: Far, at: [5, 5]}",
			do: drop("fleet:Far", "fleet:G"), want: "refused: position",
		},
		{
			name: "on a distant sub-fleet", navy: nested + "\n- {name: Far, at: [5, 5]}",
			do: drop("fleet:Far", "subfleet:T"), want: "refused: position",
		},
		{name: "on a ship", navy: nested, do: drop("fleet:F", "ship:N"), want: "refused: node-type"},
		{
			name: "on a squadron", navy: carriers, do: drop("fleet:H", "squadron:R"), want: docked,
			quirk: quirk.FleetDropUnassigned, fixed: docked,
			also: func(b bench, _ org.Result) { assert.Zero(b.t, b.ship("x").AssignedSquadron) },
		},
		{
			name: "docking resets the speed", navy: unhurried, do: drop("fleet:H", "squadron:Q"),
			want:  "F@2000: K x^K#Q y^K#Q",
			quirk: quirk.FleetDropUnassigned, fixed: "F@2000: K x^K#Q y^K#Q",
		},
		{
			name: "empty, on a squadron", navy: carriers + "\n- E", do: drop("fleet:E", "squadron:R"),
			want: carriersF + " | " + carriersG + " | " + carriersH + " | E@1:",
		},
		{
			name: "one fighter too many", navy: carriers + "\n- {name: I, ships: [{class: FT, count: 3}]}",
			do: drop("fleet:I", "squadron:Q"), want: "refused: hangar-space",
		},
	})

	b := newBench(t, carriers, quirk.FleetDropUnassigned)
	assert.NoError(t, drop("fleet:H", "squadron:R")(b))
	assert.Equal(t, b.ship("x").Squadron, b.ship("x").AssignedSquadron)
	assert.ErrorContains(t, drop("fleet:F", "fleet:G", "a", "L")(b), "(L) is not in the ship list")
	assert.ErrorContains(t, drop("command:1", "fleet:F")(b), "not simulated")
}

func TestTransferTakesTowsAndTasks(t *testing.T) {
	const towing = `
colonies: [{name: Earth, yards: [naval]}]
tasks: [{ship: Tug}]
fleets:
- {name: F, sub_fleets: [{name: S, ships: [{name: Tug, class: Ship, tows: Hulk}, {name: Hulk, class: Ship}]}]}
- G`
	check(t, []rule{
		{name: "the load follows", navy: towing, do: drop("ship:Tug", "fleet:G"), want: "F@1: {S} | G@2000: Tug Hulk/S",
			quirk: quirk.ForeignSubFleet, gap: true, fixed: "F@1: {S} | G@2000: Tug Hulk",
			also: func(b bench, _ org.Result) { assert.Equal(b.t, b.fleet("G").ID, b.w.Tasks()[0].Fleet) }},
		{
			name: "the tow is released", navy: towing, do: drop("ship:Hulk", "fleet:G"),
			want: "F@4000: Tug/S {S} | G@4000: Hulk",
			also: func(b bench, _ org.Result) { assert.Zero(b.t, b.ship("Tug").TowedShip+b.ship("Hulk").Tug) },
		},
		{
			name: "parasites take the carrier's new sub-fleet", navy: carriers, do: drop("ship:K", "subfleet:T"),
			want:  "F@1: {S} | G@2000: L/T K/T a/T^K#Q? b/T^K#Q? {T} | " + carriersH,
			quirk: quirk.ParasiteUnlisted, gap: true,
			fixed: "F@1: {S} | G@2000: L/T K/T a/T^K#Q b/T^K#Q {T} | " + carriersH,
		},
		{
			name: "a parasite that went ahead holds up no other", do: drop("ship:K", "fleet:G"),
			want: "G@2000: a^K K b^K? | F@1:",
			navy: "fleets: [{name: G, ships: [{name: a, class: FT, docked: K}]}, " +
				"{name: F, ships: [{name: K, class: CV}, {name: b, class: FT, docked: K}]}]",
			quirk: quirk.ParasiteUnlisted, gap: true, fixed: "G@2000: a^K K b^K | F@1:",
		},
		{
			name: "only one level of parasites follows", do: drop("ship:K", "fleet:G"),
			want: "F@1: a^Bo | G@2000: K Bo^K?",
			navy: "fleets: [{name: F, ships: [{name: K, class: CV}, {name: Bo, class: Boat, docked: K}, " +
				"{name: a, class: FT, docked: Bo}]}, G]",
			quirk: quirk.DockedElsewhere, gap: true, fixed: "F@1: | G@2000: K Bo^K? a^Bo?",
		},
	})
}
