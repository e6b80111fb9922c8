package gaps_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/gaps"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
)

// Its ships are K 1, a 2, A 3, B 4, Tug 5, Hulk 6 and L 7; its sub-fleets S 1, C 2 and T 3.
const sound = `
commands: [Root, Branch, Twig]
colonies: [{name: Earth, at: [7, 8], fighters_to: F, stations_to: G, yards: [naval]}]
tasks: [{ship: K}]
fleets:
- name: F
  standing: [31]
  conditional: [{if: 2, then: 33}]
  orders: [{colony: Earth}, {fleet: G}, {colony: Earth}]
  ships: [{name: K, class: CV}]
  squadrons: [{name: Q, carrier: K, ships: [{name: a, class: FT}]}]
  sub_fleets: [{name: S, anchor: G, ships: [A], sub_fleets: [{name: C, ships: [B]}]}]
- {name: G, anchor: F, command: Twig, ships: [{name: Tug, tows: Hulk}, Hulk, {name: L, class: CV}], sub_fleets: [T]}
- Empty`

func summary(found []gaps.Gap) []string {
	return lo.Map(found, func(g gaps.Gap, _ int) string {
		return fmt.Sprint(g.Kind, " ", lo.Map(g.Objects, func(o org.Object, _ int) int64 { return o.ID }), lo.Ternary(g.ReloadRepairs, " reload", ""))
	})
}

func everything(gaps.Gap) bool { return true }

type rows = *game.Rows

var damage = []struct {
	spoil func(rows)
	want  []string
	// mended tests the repaired world. It is nil where the gap has to stay.
	mended func(*game.World) bool
}{
	{func(r rows) { r.SubFleets[0].Parent = 2 }, []string{"subfleet-cycle [1 2]"}, func(w *game.World) bool { return w.SubFleet(1).Parent == 0 && w.SubFleet(2).Parent == 1 }},
	{func(r rows) { r.SubFleets[0].Parent, r.SubFleets[1].Parent = 2, 2 }, []string{"subfleet-cycle [2]"}, func(w *game.World) bool { return w.SubFleet(1).Parent == 2 }},
	{func(r rows) { r.SubFleets[1].Parent = 3 }, []string{"stranded-child [2]"}, func(w *game.World) bool { return w.SubFleet(2).Fleet == 1 && w.Ship(4).SubFleet == 2 }},
	{func(r rows) { r.SubFleets = r.SubFleets[1:] }, []string{"stale-subfleet-link [2] reload", "stale-subfleet-link [3] reload"}, func(w *game.World) bool { return w.Ship(4).SubFleet == 2 }},
	{func(r rows) { r.SubFleets[1].Fleet = 99 }, []string{"orphan-subfleet [2] reload", "stale-subfleet-link [4] reload"}, func(w *game.World) bool { return len(w.Saved().SubFleets) == 2 }},
	{func(r rows) { r.Ships[2].SubFleet, r.Ships[3].SubFleet = 3, 3 }, []string{"foreign-subfleet [3 4]"}, func(w *game.World) bool { return w.Ship(3).SubFleet == 0 }},
	{func(r rows) { r.Squadrons = nil }, []string{"hidden-ships [2] reload"}, func(w *game.World) bool { return w.Ship(2).Docked() }},
	{func(r rows) { r.Ships = r.Ships[1:] }, []string{"orphan-squadron [1] reload", "hidden-ships [2] reload", "missing-carrier [2] reload"}, func(w *game.World) bool { return len(w.Saved().Squadrons) == 0 }},
	{func(r rows) { r.Ships[1].AssignedMothership = 99 }, []string{"missing-carrier [2] reload"}, func(w *game.World) bool { return w.Ship(2).Mothership == 1 }},
	{func(r rows) { r.Ships[1].Mothership = 99 }, []string{"missing-carrier [2] reload"}, func(w *game.World) bool { return w.Ship(2).AssignedMothership == 1 }},
	{func(r rows) { r.Ships[0].Mothership = 2 }, []string{"docking-cycle [1 2]"}, func(w *game.World) bool { return !w.Ship(1).Docked() && w.Ship(2).Docked() }},
	{func(r rows) { r.Ships[1].Mothership = 7 }, []string{"docked-elsewhere [2]"}, func(w *game.World) bool { return w.Ship(2).Fleet == 1 }},
	{func(r rows) { r.Ships[5].Tug = 0 }, []string{"broken-tow [5]"}, func(w *game.World) bool { return w.Ship(5).TowedShip == 0 }},
	{func(r rows) { r.Ships[4].TowedShip = 99 }, []string{"broken-tow [5]", "broken-tow [6]"}, func(w *game.World) bool { return w.Ship(6).Tug == 0 }},
	{func(r rows) { r.Ships[5].Fleet = 1 }, []string{"broken-tow [5]", "broken-tow [6]"}, func(w *game.World) bool { return w.Ship(6).Fleet == 1 }},
	{func(r rows) { r.Fleets[1].Command = 99 }, []string{"missing-command [2] reload"}, func(w *game.World) bool { return w.Saved().Fleets[1].Command == 1 }},
	{func(r rows) { r.Commands[2].Parent = 99 }, []string{"detached-command [3]"}, func(w *game.World) bool { return w.Command(3).Parent == 1 }},
	{func(r rows) { r.Commands[1].Parent, r.Commands[2].Parent = 3, 2 }, []string{"detached-command [2]"}, func(w *game.World) bool { return w.Command(3).Parent == 2 }},
	{func(r rows) { r.Orders[1].Destination = 99 }, []string{"dead-order [1]"}, func(w *game.World) bool { return len(w.Fleet(1).Orders) == 1 }},
	{func(r rows) {
		r.Orders[1].Destination, r.Orders[2].DestinationType, r.Orders[2].Destination = 99, game.ToFleet, 98
	}, []string{"dead-order [1]"}, func(w *game.World) bool { return len(w.Fleet(1).Orders) == 1 }},
	{func(r rows) { r.ConditionalOrders[0].Fleet = 99 }, []string{"orphan-orders [99] reload"}, func(w *game.World) bool { return len(w.Saved().ConditionalOrders) == 0 }},
	{func(r rows) { r.Colonies[0].StationDestination = 99 }, []string{"missing-fleet-link [1] reload"}, func(w *game.World) bool { return w.Colony(1).FighterDestination == 1 }},
	{func(r rows) { r.Orders[2].Fleet, r.StandingOrders[0].Fleet = 98, 99 }, []string{"orphan-orders [98] reload", "orphan-orders [99] reload"}, func(w *game.World) bool { return len(w.Saved().Orders) == 2 }},
	{func(r rows) { r.Fleets[0].Speed = 1 }, []string{"speed-one [1]"}, func(w *game.World) bool { return w.Fleet(1).Speed == 2000 }},
	{
		func(r rows) {
			r.Fleets[1].Anchor, r.SubFleets[0].Anchor, r.Colonies[0].FighterDestination, r.Tasks[0].Fleet = 99, 99, 99, 99
		},
		[]string{"missing-fleet-link [2] reload", "missing-fleet-link [1] reload", "missing-fleet-link [1] reload", "missing-fleet-link [1] reload"},
		func(w *game.World) bool { return w.Colony(1).StationDestination == 2 },
	},
	{func(r rows) { r.Ships[4].Fleet, r.Ships[5].Fleet = 9, 9 }, []string{"lost-ships [5 6]"}, func(w *game.World) bool {
		f := w.Fleet(w.Ship(5).Fleet)
		return f.ID == 10 && f.Name == "Recovered from fleet 9" && len(f.Ships) == 2 && f.Location == w.Colony(1).Location() && f.Speed == 2000 && w.Ship(6).Tug == 5
	}},
	{func(r rows) { r.Ships[3].ClassID = 99 }, []string{"unloadable-ship [4]"}, nil},
	{func(r rows) { r.Fleets[2].Race, r.SubFleets[2].Race, r.Ships[3].Race = 9, 9, 9 }, []string{"missing-race [3 3 4]"}, nil},
}

func TestFindAndRepair(t *testing.T) {
	require.Empty(t, gaps.Find(orgtest.Navy(t, sound)))
	var covered []gaps.Kind
	for _, c := range damage {
		t.Run(c.want[0], func(t *testing.T) {
			spoilt := orgtest.Navy(t, sound).Rows()
			c.spoil(spoilt)
			w := game.Load(spoilt)
			found := gaps.Find(w)
			require.Equal(t, c.want, summary(found))
			covered = append(covered, lo.Map(found, func(g gaps.Gap, _ int) gaps.Kind { return g.Kind })...)

			repaired, mended := gaps.Repair(w, everything)
			assert.Equal(t, c.want, summary(gaps.Find(w)), "the saved rows are left alone")
			assert.Len(t, repaired.Ships, len(spoilt.Ships))
			after := game.Load(repaired)
			if c.mended == nil {
				assert.Empty(t, mended)
				assert.Equal(t, c.want, summary(gaps.Find(after)))
				return
			}
			assert.Empty(t, gaps.Find(after))
			assert.True(t, c.mended(after))
		})
	}
	assert.ElementsMatch(t, gaps.Kinds(), lo.Uniq(covered))
}

func TestRepairOnlyWhatIsChosen(t *testing.T) {
	spoilt := orgtest.Navy(t, sound).Rows()
	spoilt.SubFleets[0].Parent, spoilt.Fleets[0].Speed = 2, 1
	repaired, mended := gaps.Repair(game.Load(spoilt), func(g gaps.Gap) bool { return g.Kind == gaps.SpeedOne })
	assert.Equal(t, []string{"speed-one [1]", "subfleet-cycle [1 2]"}, summary(slices.Concat(mended, gaps.Find(game.Load(repaired)))))
}
