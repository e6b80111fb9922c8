package org_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const sited = `
game: {start_year: 2100, time: 1d}
colonies: [{name: Earth, capital: true, at: [10, 20]}, {name: Haven, system: Sirius, at: [30, 40]}]
commands: [Root, {name: Colonial, colony: Haven}, {name: Afloat, colony: none, ship: Flag},
  {name: Orbiting, colony: none, ship: Guard}, {name: Nowhere, colony: none}]
fleets: [{name: F, system: Vega, at: [50, 60], ships: [Flag]}, {name: G, at: [11, 21], orbit: Earth, ships: [Guard]}]`

func TestQuickCreate(t *testing.T) {
	for command, want := range map[string]game.FleetRow{
		"Colonial": {Location: game.Location{System: 2, Position: game.Point{X: 30, Y: 40}}, OrbitBody: 2, Command: 2},
		"Afloat":   {Location: game.Location{System: 3, Position: game.Point{X: 50, Y: 60}}, Command: 3},
		"Orbiting": {Location: game.Location{System: 1, Position: game.Point{X: 10, Y: 20}}, OrbitBody: 1, Command: 4},
	} {
		b := newBench(t, sited)
		require.NoError(t, b.QuickCreate(b.w.Race(1), b.node("command:"+command).Command, "New"))
		want.ID, want.Race, want.Name, want.Speed, want.UseMaximumSpeed, want.AvoidDanger = 3, 1, "New", 1, true, true
		want.LastPosition, want.IncrementStart = want.Position, want.Position
		assert.Equal(t, want, b.newest().FleetRow)
		assert.Equal(t, "Created on Saturday, January 2, 2100", b.w.Rows().History[0].Text)
		assert.Equal(t, []org.Object{{Kind: org.FleetKind, ID: 3, Name: "New"}}, b.Finish().Created)
	}

	create := func(command, name string) step {
		return func(b bench) error {
			if command == "" {
				return b.QuickCreate(b.w.Race(1), nil, name)
			}
			return b.QuickCreate(b.w.Race(1), b.node(command).Command, name)
		}
	}
	const old = "F@4000: Flag | G@4000: Guard"
	check(t, []rule{
		{
			name: "a command with no site", navy: sited, do: create("command:Nowhere", "New"), want: old,
			also: says("creates nothing"),
		},
		{
			name: "no command", navy: sited, do: create("", "New"), want: "refused: parent-command",
			quirk: quirk.CreateNeedsCommand, fixed: old + " | New@1:",
		},
		{
			name: "no name", navy: sited, do: create("command:Root", ""), want: old + " | @1:",
			quirk: quirk.UnnamedFleet, fixed: old + " | New Fleet #3@1:",
		},
	})
	var refusal *org.Refusal
	require.ErrorAs(t, create("", "New")(newBench(t, sited)), &refusal)
	assert.Equal(t, 2467, refusal.Event.Function)
	b := newBench(t, sited, quirk.CreateNeedsCommand)
	require.NoError(t, create("", "New")(b))
	assert.Equal(t, [2]any{game.Location{System: 1}, game.CommandID(1)},
		[2]any{b.newest().Location, b.newest().Command})
}

func TestNewNPRFleetTakesItsGroupsOrders(t *testing.T) {
	for group, want := range map[game.GroupID]map[int]game.StandingOrderID{0: {1: 48}, 200: {1: 31, 2: 33},
		201: {2: 33}, 202: {}} {
		b := newBench(t,
			"reference: {groups: [{id: 200, name: Both, primary_order: 31, secondary_order: 33}, "+
				"{id: 201, name: Odd, primary_order: 9999, secondary_order: 33}]}")
		f := b.CreateFleet(org.NewFleet{Race: 2, Name: "New", Group: group})
		assert.Equal(t, cmp.Or(group, 11), f.Group)
		standing := map[int]game.StandingOrderID{}
		for _, order := range f.Standing {
			standing[order.Priority] = order.Order
		}
		assert.Equal(t, want, standing)
		assert.Equal(t, group == 202, len(b.Finish().Notes) > 0, "a missing group is reported")
	}
}

func TestCreateAndDeleteGroups(t *testing.T) {
	subFleet := func(node string, selected ...string) step {
		return func(b bench) error { return b.CreateSubFleet(b.node(node), "New", b.ships(selected...)) }
	}
	squadron := func(node string) step { return func(b bench) error { return b.PromptSquadron(b.node(node), "New") } }
	const rest, g = " | " + carriersG + " | " + carriersH, " | G@4000: N {T}"
	check(t, []rule{
		{
			name: "a sub-fleet with ships", navy: carriers, do: subFleet("fleet:F", "a"),
			want: "F@2000: K a/New^K#Q b^K#Q {S} {New}" + rest,
		},
		{
			name: "a child takes none", navy: nested, do: subFleet("subfleet:S", "A"), want: nestedF + " {New<S}" + g,
			also:  says("does not move"),
			quirk: quirk.ChildIgnoresSelection, fixed: "F@1000: M A/New B/C {S} {C<S} {New<S}" + g,
		},
		{
			name: "an empty child", navy: nested, do: subFleet("subfleet:S"), want: nestedF + " {New<S}" + g,
			also: silent,
		},
		{name: "a sub-fleet of a ship", navy: nested, do: subFleet("ship:A"), want: "refused: node-type"},
		{
			name: "a squadron", navy: carriers, do: then(squadron("ship:K"), drop("ship:a", "squadron:New")),
			want: "F@2000: K a^K#New b^K#Q {S}" + rest,
		},
		{
			name: "a squadron with no hangar", navy: nested, do: squadron("ship:A"), want: nestedF + g,
			quirk: quirk.SquadronWithoutHangar, fixed: "refused: hangar-space",
		},
		{name: "a squadron of a fleet", navy: nested, do: squadron("fleet:F"), want: "refused: node-type"},
		{name: "deleting a child", navy: nested, do: remove("subfleet:C"), want: "F@1000: M A/S B/S {S}" + g},
		{
			name: "deleting a parent", navy: nested, do: remove("subfleet:S"), want: "F@1000: M A B/C {C<!}" + g,
			quirk: quirk.StaleSubFleetLink, gap: true, fixed: "F@1000: M A B/C {C}" + g,
		},
		{
			name: "and then its child", navy: nested, do: then(remove("subfleet:S"), remove("subfleet:C")),
			want: "F@1000: M A B/!" + g, quirk: quirk.StaleSubFleetLink, gap: true, fixed: "F@1000: M A B" + g,
		},
		{name: "deleting a squadron", navy: carriers, do: remove("squadron:Q"), want: "F@2000: K a^K b^K {S}" + rest,
			also: func(b bench, _ org.Result) {
				assert.Zero(b.t, b.ship("a").AssignedSquadron)
				assert.Empty(b.t, b.w.SquadronsOf(b.ship("K").ID))
			}},
	})
	assert.ErrorContains(t, subFleet("fleet:G", "A")(newBench(t, nested)), "not in the ship list")
	assert.ErrorContains(t, remove("command:1")(newBench(t, nested)), "not simulated")
}

func TestRename(t *testing.T) {
	b := newBench(t, carriers)
	for _, node := range []string{"fleet:1", "subfleet:1", "squadron:1", "ship:1", "command:1"} {
		b.Rename(b.node(node), "Renamed")
		b.Rename(b.node(node), "")
		assert.Equal(t, "Renamed", b.node(node).Name)
	}
}

func TestSettings(t *testing.T) {
	set := func(node string, flags org.DetachFlags, anchor game.FleetID) step {
		return func(b bench) error { return b.Set(b.node(node), flags, func(f *game.Formation) { f.Anchor = anchor }) }
	}
	const navy = "fleets: [{name: F, copy_standing: true, include_squadrons: true, sub_fleets: [S]}, " +
		"G, {name: Z, race: Aliens}]"
	const same = "F@1: {S} | G@1: | Z@1:"
	const stalked = "fleets: [{name: F, sub_fleets: [S]}, " +
		"{name: Z, race: Aliens, ships: [{name: Fang, id: 7, seen_by: Terrans}]}]"
	threat := func(id game.ShipID) step {
		return func(b bench) error {
			return b.Set(b.node("subfleet:S"), org.DetachFlags{}, func(f *game.Formation) { f.SpecificThreat = id })
		}
	}
	flags := org.DetachFlags{Standing: new(false), Conditional: new(true)}
	check(t, []rule{
		{name: "a fleet", navy: navy, do: set("fleet:F", flags, 2), want: same, also: func(b bench, _ org.Result) {
			f := b.fleet("F")
			assert.Equal(b.t, []bool{false, true, true},
				[]bool{f.DetachedStanding, f.DetachedConditional, f.IncludeSquadrons})
			assert.Equal(b.t, []*game.Fleet{f}, b.w.Escorts(2))
		}},
		{name: "a sub-fleet's anchor", navy: navy, do: set("subfleet:S", org.DetachFlags{}, 1), want: same,
			also: func(b bench, _ org.Result) { assert.Len(b.t, b.w.EscortSubFleets(1), 1) }},
		{name: "a known threat", navy: stalked, do: threat(7), want: "F@1: {S} | Z@4000: Fang", also: silent},
		{name: "no threat", navy: stalked, do: threat(0), want: "F@1: {S} | Z@4000: Fang", also: silent},
		{
			name: "an unknown threat", navy: stalked, do: threat(8), want: "F@1: {S} | Z@4000: Fang",
			also: says("forgets"),
		},
		{name: "a sub-fleet's flags", navy: navy, do: set("subfleet:S", flags, 0), want: "refused: node-type"},
		{name: "a squadron", navy: carriers, do: set("squadron:Q", org.DetachFlags{}, 0), want: "refused: node-type"},
		{name: "its own anchor", navy: navy, do: set("fleet:F", flags, 1), want: "refused: ancestry"},
		{name: "an alien anchor", navy: navy, do: set("fleet:F", flags, 3), want: "refused: race"},
	})
}

func TestSelect(t *testing.T) {
	click := func(node string) step { return func(b bench) error { b.Select(b.node(node)); return nil } }
	const rest = " | " + carriersG + " | " + carriersH
	check(t, []rule{
		{
			name: "a docked squadron", navy: carriers, do: click("squadron:Q"), want: "F@1: K a^K#Q b^K#Q {S}" + rest,
			quirk: quirk.SpeedOne, gap: true, fixed: carriersF + rest,
		},
		{
			name: "an empty sub-fleet", navy: carriers, do: click("subfleet:S"),
			want: "F@1: K a^K#Q b^K#Q {S}" + rest, quirk: quirk.SpeedOne, gap: true, fixed: carriersF + rest,
		},
		{name: "a sub-fleet as fast as its fleet", navy: carriers, do: click("subfleet:T"), want: carriersF + rest},
		{
			name: "the fleet again", navy: carriers, do: then(click("squadron:Q"), click("fleet:F")),
			want: "F@1: K a^K#Q b^K#Q {S}" + rest,
		},
		{name: "a command", navy: carriers, do: click("command:1"), want: carriersF + rest},
	})
}
