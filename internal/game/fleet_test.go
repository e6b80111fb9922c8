package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestFuelGoesByTheListAndCapacityByAssignment(t *testing.T) {
	w := scenariotest.World(t, `
		classes: [{name: C, fuel: 1001.2, parts: {fuel tank: 2}}]
		fleets: [{name: F, ships: [{class: C, fuel: 10.5}, {class: C, fuel: 20, damage: {fuel tank: 1}}]}]`)
	f := w.Fleets()[0]
	assert.Equal(t, "30.5", f.Fuel().String())
	assert.Equal(t, "1501", w.FleetFuelCapacity(f).String())

	f.Ships = f.Ships[:1]
	assert.Equal(t, "10.5", f.Fuel().String())
	assert.Equal(t, "1501", w.FleetFuelCapacity(f).String())
}

func TestGroups(t *testing.T) {
	w := scenariotest.World(t, "fleets: [{name: A, group: 46}, {name: B, group: none}]")
	assert.EqualValues(t, 4, w.GroupFunction(w.Fleets()[0]))
	assert.Zero(t, w.GroupFunction(w.Fleets()[1]))
	for id, want := range map[game.GroupID]bool{83: false, 84: true, 85: true, 86: false} {
		assert.Equal(t, want, id.Fighters(), id)
	}
}

func TestOrdersGetNewIDsAndFollowTheHighest(t *testing.T) {
	rows := scenariotest.Rows(t,
		"colonies: [Base]\nfleets: [{name: F, id: 3, redeploying: true, orders: [{colony: Base}], standing: [14]}]")
	rows.Last.Order, rows.Orders[0].Sequence = 90, 7
	w := game.Load(rows)
	f := w.Fleet(3)
	w.AppendOrder(f, game.Order{Action: 2})
	assert.Equal(t, game.Order{ID: 91, Race: 1, Fleet: 3, Sequence: 8, Action: 2}, f.Orders[1])

	f.RedeployTarget = 1
	f.ClearOrders()
	assert.False(t, f.Redeploying)
	assert.Zero(t, f.RedeployTarget)
	assert.Len(t, f.Standing, 1)

	w.AppendOrder(f, game.Order{Action: 2})
	assert.Equal(t, []game.Order{{ID: 92, Race: 1, Fleet: 3, Sequence: 1, Action: 2}}, f.Orders)
}

func TestWhereAnOrderLeads(t *testing.T) {
	transit := game.Order{System: 1, NewSystem: 2, DestinationType: game.ToJumpPoint, Destination: 5}
	join := game.Order{System: 1, DestinationType: game.ToFleet, Destination: 5}
	assert.Equal(t, []game.SystemID{2, 1}, []game.SystemID{transit.EndSystem(), join.EndSystem()})
	assert.Equal(t, []game.FleetID{0, 5}, []game.FleetID{transit.TargetFleet(), join.TargetFleet()})
}

func TestHistoryGoesWithItsFleetButTheLogStays(t *testing.T) {
	w := scenariotest.World(t, "fleets: [A, B]")
	a, b := w.Fleet(1), w.Fleet(2)
	w.AddHistory(a, "kept")
	w.AddHistory(b, "lost")
	assert.Equal(t, game.Event{Race: 1, Fleet: 2, Type: 45, Text: "done"}, w.LogEvent(b, game.OrdersCompleted, "done"))
	w.DropFleet(b)

	assert.Equal(t, []game.HistoryEntry{{Fleet: 1, Time: w.Game.Time, Text: "kept"}}, w.Rows().History)
	assert.Equal(t, []game.LogEntry{{Race: 1, Time: w.Game.Time, Type: 45, Text: "done", Location: b.Location}},
		w.Rows().Log)
}
