package org_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const armada = `- {name: Nest, race: Aliens, size: 500, speed: 2000, hangar: 10}
- {name: Drone, race: Aliens, size: 2.5, speed: 10000}
- {name: Leaper, race: Aliens, jump: 100, jump_rating: 2}
colonies: [{name: Earth, at: [1000, 0], fighters_to: H, yards: [naval]}]
tasks: [{ship: M}]
fleets:
- name: F
  at: Earth
  copy_standing: true
  standing: [31]
  ships: [{name: K, class: CV}, {name: M, class: Jumper}, {name: Bo, class: Boat, docked: L},
    {name: c, class: FT, docked: Bo, sub_fleet: S}]
  squadrons: [{name: Q, carrier: K, ships: [{class: FT, count: 2}]}]
  sub_fleets: [{name: S, anchor: F, ships: [{name: L, class: CV}],
    sub_fleets: [{name: C, ships: [{class: Jumper}, {class: Oiler}], sub_fleets: [D]}]}]
- {name: G, at: Earth, anchor: F, sub_fleets: [{name: T,
  ships: [{name: Tug, class: Ship, tows: Hulk}, {name: Hulk, class: Slow}, {name: J, class: CV}]}],
    squadrons: [{name: Q, carrier: J}]}
- {name: H, at: Earth, orders: [{fleet: G}], ships: [{class: FT, count: 2, mothership: J},
  {class: Geo, damage: {engine: 2}}, {class: Collier}]}
- {name: Z, at: Earth, race: Aliens, ships: [{name: Hive, class: Nest}],
  sub_fleets: [{name: U, ships: [{class: Leaper}]}], squadrons: [{name: V, carrier: Hive, ships: [{class: Drone}]}]}`

// monkey presses random buttons.
type monkey struct {
	*rand.Rand
	*org.Organiser
	w *game.World
}

func (m monkey) node(kinds ...lookup.Kind) org.Node {
	var nodes []org.Node
	for _, kind := range kinds {
		for _, found := range lookup.New(m.w, false).All(kind) {
			if n, err := org.Find(m.w, org.Kind(kind), found.ID); err == nil {
				nodes = append(nodes, n)
			}
		}
	}
	return nodes[m.IntN(len(nodes))]
}

func (m monkey) act() (name string, err error) {
	kinds := []lookup.Kind{lookup.FleetKind, lookup.SubFleetKind, lookup.SquadronKind, lookup.ShipKind}
	n, other, f, s := m.node(kinds...), m.node(kinds...), m.node(lookup.FleetKind).Fleet, m.node(lookup.ShipKind).Ship
	var selected []*game.Ship
	for _, ship := range n.Fleet.Ships {
		if n.Kind != org.ShipKind && n.Lists(ship) && m.IntN(3) == 0 {
			selected = append(selected, ship)
		}
	}
	action := &org.Actions[m.IntN(len(org.Actions))]
	perform := func() {
		point := m.w.JumpPointsIn(f.System)[0]
		err = m.Perform(action, org.Request{Fleet: f, Target: other.Fleet, Point: point, Item: other.ID})
	}
	drop := func() { err = m.Drop(n, other, org.DropOptions{Shift: m.IntN(2) == 0, Selected: selected}) }
	moves := []func(){
		drop, drop, drop, drop, drop, drop, perform, perform, perform, perform,
		func() { err = m.Detach(n, selected, 0) },
		func() { err = m.CreateSubFleet(n, "New", selected) },
		func() { err = m.PromptSquadron(n, "New") },
		func() { err = m.LaunchAll(n) },
		func() {
			doomed := n
			if n.Kind == org.FleetKind && m.IntN(4) > 0 {
				doomed = other
			}
			err = m.Delete(doomed)
		},
		func() {
			release := org.Release{AtFleet: true}
			if m.IntN(2) == 0 {
				release.Fleet = f
			}
			err = m.ReleaseTractor(s, release)
		},
		func() { m.Select(n) },
		func() { m.DetachEscorts(f) },
		func() { m.RecallEscorts(f) },
		func() { m.ReturnToMothership(f) },
		func() { m.CombatDamage(s, false) },
		func() { m.DetachList(n.Fleet, selected, 0) },
		func() { m.Scrap(s) },
	}
	move := m.IntN(len(moves))
	moves[move]()
	const story = "move %d (%s) on %v, %v, fleet %d, ship %d"
	return fmt.Sprintf(story, move, action.Name, n.Object, other.Object, f.ID, s.ID), err
}

// playRandomly makes seeded sequences of actions, and calls back after each one.
func playRandomly(t *testing.T, fixes quirk.Fixes, after func(w *game.World, story string)) {
	t.Parallel()
	start := orgtest.Navy(t, armada)
	seeds := uint64(40)
	if testing.Short() {
		seeds = 4
	}
	for seed := range seeds {
		w := start.Clone()
		m := monkey{rand.New(rand.NewPCG(seed, 1)), org.New(w, fixes), w}
		alive := len(w.Ships())
		for turn := 0; turn < 25 && alive > 0; turn++ {
			before := w.Rows()
			name, err := m.act()
			story := fmt.Sprintf("seed %d, turn %d: %s", seed, turn, name)
			alive -= len(m.Finish().Destroyed)
			if _, refused := errors.AsType[*org.Refusal](err); refused {
				require.Equal(t, before, w.Rows(), "a refusal changes nothing; %s", story)
				continue
			}
			require.NoError(t, err, story)
			requireEveryShipOnce(t, w, alive, story)
			after(w, story)
		}
	}
}

func requireEveryShipOnce(t *testing.T, w *game.World, alive int, story string) {
	var listed, assigned []*game.Ship
	for _, f := range w.Fleets() {
		require.False(t, slices.ContainsFunc(f.Ships, func(s *game.Ship) bool { return s.Fleet != f.ID }), story)
		listed, assigned = append(listed, f.Ships...), append(assigned, w.ShipsAssignedTo(f.ID)...)
	}
	met := map[*game.Ship]bool{}
	for _, s := range listed {
		require.False(t, met[s], story)
		met[s] = true
	}
	require.Len(t, assigned, alive, story)
}

func TestReloadRepairsWhatItShould(t *testing.T) {
	playRandomly(t, nil, func(w *game.World, story string) {
		reloaded := game.Load(w.Rows())
		subFleet := func(id game.SubFleetID) game.SubFleetID {
			if sub := w.SubFleet(id); sub == nil || w.Fleet(sub.Fleet) == nil {
				return 0
			}
			return id
		}
		for _, s := range w.Ships() {
			want := s.ShipRow
			want.SubFleet = subFleet(s.SubFleet)
			if q := w.Squadron(s.Squadron); q == nil || w.Ship(q.ParentShip) == nil {
				want.Squadron = 0
			}
			want.AssignedSquadron = cmp.Or(want.Squadron, s.AssignedSquadron)
			if w.Ship(s.Tug) == nil {
				want.Tug = 0
			}
			require.Equal(t, want, reloaded.Ship(s.ID).ShipRow, story)
			require.True(t, slices.Contains(reloaded.Fleet(s.Fleet).Ships, reloaded.Ship(s.ID)), story)
		}
		for _, sub := range w.SubFleets() {
			kept := reloaded.SubFleet(sub.ID)
			require.Equal(t, subFleet(sub.ID) != 0, kept != nil, story)
			if kept != nil {
				require.Equal(t, subFleet(sub.Parent), kept.Parent, story)
			}
		}
		for _, q := range reloaded.Squadrons() {
			require.Equal(t, w.Squadron(q.ID).ParentShip, q.ListedBy, story)
		}
	})
}

func TestFixingAllLeavesNoGap(t *testing.T) {
	playRandomly(t, quirk.FixAll(), func(w *game.World, story string) {
		require.Empty(t, gapstest.InRows(t, w.Rows()), story)
		for _, race := range w.Races() {
			require.Empty(t, tree.Build(w, race, tree.Options{}, quirk.FixAll()).Unlisted, story)
		}
		listed := 0
		for _, f := range w.Fleets() {
			listed += len(f.Ships)
		}
		require.Len(t, w.Ships(), listed, story)
	})
}

func TestRepairLeavesNoGapAndLosesNoShip(t *testing.T) {
	playRandomly(t, nil, func(w *game.World, story string) {
		// Neither may hang on a cycle.
		tree.Build(w, w.Race(1), tree.Options{}, nil)
		for _, sub := range w.SubFleets() {
			if n, err := org.Find(w, org.SubFleetKind, int64(sub.ID)); err == nil {
				totals.Of(w, n, game.Number{}, nil)
			}
		}
		tables := gapstest.Raw(w.Rows())
		mended, left, err := gaps.Repair(t.Context(), tables, func(gaps.Gap) bool { return true })
		require.NoError(t, err)
		require.Empty(t, gapstest.Lines(left.Gaps), story)
		for _, gap := range mended {
			require.NotEqual(t, gaps.LosesData, gap.Severity, "a write would refuse %+v; %s", gap, story)
		}
		require.Empty(t, tables.Tables["FCT_Ship"].Deleted, story)
	})
}
