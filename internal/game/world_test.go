package game_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// lookups asks every index about the navy, which also builds them.
func lookups(w *game.World) map[string][]string {
	return map[string][]string{
		"fleets":       names(w.FleetsOf(1)),
		"colonies":     names(w.ColoniesOf(1)),
		"in Main":      names(w.ShipsAssignedTo(20)),
		"in Picket":    names(w.ShipsAssignedTo(10)),
		"in Inner":     names(w.SubFleetShips(12)),
		"in Wing":      names(w.SquadronShips(40)),
		"docked":       names(w.Parasites(8)),
		"assigned":     names(w.AssignedParasites(8)),
		"under Main":   names(w.SubFleetsOf(20)),
		"under Outer":  names(w.ChildSubFleets(11)),
		"squadrons":    names(w.SquadronsOf(8)),
		"link to none": names(w.Parasites(0)),
	}
}

func TestIndexesFollowEveryChangeInListOrder(t *testing.T) {
	type lists = map[string][]string
	loaded := lists{
		"fleets": {"Main", "Picket"}, "colonies": {"Base"}, "in Main": {"Ark", "Hulk", "Wasp", "Lance"},
		"in Picket": {"Eye"},
		"in Inner":  {"Lance"}, "in Wing": {"Wasp"}, "docked": {"Wasp"}, "assigned": {"Wasp"},
		"under Main": {"Inner", "Outer"}, "under Outer": {"Inner"}, "squadrons": {"Wing"}, "link to none": nil,
	}
	for name, c := range map[string]struct {
		change  func(*game.World)
		changed lists
	}{
		"nothing": {func(w *game.World) { w.SetFleet(w.Ship(2), 20) }, nil},
		"fleet": {func(w *game.World) { w.SetFleet(w.Ship(2), 10) },
			lists{"in Main": {"Ark", "Wasp", "Lance"}, "in Picket": {"Hulk", "Eye"}}},
		"sub-fleet": {func(w *game.World) { w.SetSubFleet(w.Ship(1), 12) }, lists{"in Inner": {"Lance", "Eye"}}},
		"squadron":  {func(w *game.World) { w.SetSquadron(w.Ship(2), 40) }, lists{"in Wing": {"Hulk", "Wasp"}}},
		"launch":    {func(w *game.World) { w.SetMothership(w.Ship(5), 0) }, lists{"docked": nil}},
		"assign": {func(w *game.World) { w.SetAssignedMothership(w.Ship(1), 8) },
			lists{"assigned": {"Wasp", "Eye"}}},
		"place": {func(w *game.World) { w.PlaceSubFleet(w.SubFleet(12), 10, 0) },
			lists{"under Main": {"Outer"}, "under Outer": nil}},
		"relist": {func(w *game.World) { w.ListSquadron(w.Squadron(40), 1) }, lists{"squadrons": nil}},
		"add fleet": {func(w *game.World) { w.AddFleet(game.FleetRow{Race: 1, Name: "New"}) },
			lists{"fleets": {"Main", "Picket", "New"}}},
		"drop fleet":    {func(w *game.World) { w.DropFleet(w.Fleet(10)) }, lists{"fleets": {"Main"}}},
		"add squadron":  {func(w *game.World) { w.AddSquadron("New", 8) }, lists{"squadrons": {"Wing", "New"}}},
		"drop squadron": {func(w *game.World) { w.DropSquadron(w.Squadron(40)) }, lists{"squadrons": nil}},
		"add sub-fleet": {
			func(w *game.World) { w.AddSubFleet(game.SubFleet{Name: "New", Fleet: 20, Parent: 11}) },
			lists{"under Main": {"Inner", "Outer", "New"}, "under Outer": {"Inner", "New"}},
		},
		"drop sub-fleet": {func(w *game.World) { w.DropSubFleet(w.SubFleet(12)) },
			lists{"under Main": {"Outer"}, "under Outer": nil}},
		"drop ships": {
			func(w *game.World) { w.DropShip(w.Ship(5)); w.DropShip(w.Ship(4)) },
			lists{"in Main": {"Ark", "Hulk"}, "in Inner": nil, "in Wing": nil, "docked": nil, "assigned": nil},
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := maps.Clone(loaded)
			maps.Copy(want, c.changed)
			early, late := scenariotest.World(t, navy), scenariotest.World(t, navy)
			assert.Equal(t, loaded, lookups(early))
			c.change(early)
			c.change(late)
			assert.Equal(t, want, lookups(early), "built before the change")
			assert.Equal(t, want, lookups(late), "built after it")
		})
	}
}

func TestNewIDsFollowTheSavesHighestAndAreNotReused(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Last = game.LastIDs{Fleet: 100, SubFleet: 200, Squadron: 300, Task: 400}
	w := game.Load(rows)
	w.DropFleet(w.AddFleet(game.FleetRow{Race: 1}))
	f, sub := w.AddFleet(game.FleetRow{Race: 1}), w.AddSubFleet(game.SubFleet{Fleet: 20})
	q, task := w.AddSquadron("New", 8), w.AddTask(game.Task{Name: "New"})
	w.DropTask(w.Tasks()[0])

	assert.Nil(t, w.Fleet(101))
	assert.Same(t, f, w.Fleet(102))
	assert.Same(t, sub, w.SubFleet(201))
	assert.Same(t, q, w.Squadron(301))
	assert.Equal(t, []*game.Task{task}, w.Tasks())
	assert.EqualValues(t, 401, task.ID)
	assert.Equal(t, game.LastIDs{Fleet: 102, SubFleet: 201, Squadron: 301, Task: 401}, w.Rows().Last)
}

func TestZeroIsNeverAnID(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Fleets[1].ID = 0
	assert.Nil(t, game.Load(rows).Fleet(0))
}

// meddle changes everything that a rule may change about the first race.
func meddle(w *game.World) {
	main, ark, base := w.Fleet(20), w.Ship(8), w.Colony(9)
	w.Game.Time = game.Seconds(game.N(1))
	main.Name, main.Orders[0].Action, main.Standing[0].Priority, main.Conditional[0].Priority = "Renamed", 7, 9, 9
	main.Ships[0].Fuel, main.Ships[1] = game.Litres{}, ark
	ark.Ordnance[0].Amount, base.Ordnance[0].Amount, base.Fuel, w.Deposit(30).
		Amount = game.N(1), game.N(2), game.Litres{}, game.N(3)
	w.Command(2).Name, w.SubFleet(12).Name, w.Squadron(40).
		Name, w.Tasks()[0].Paused = "Renamed", "Renamed", "Renamed", true
	w.SetMothership(w.Ship(2), 8)
	w.AddHistory(w.AddFleet(game.FleetRow{Race: 1, Name: "New"}), "made")
	w.LogEvent(main, game.IllegalOrder, "tried")
}

func TestACloneChangesAlone(t *testing.T) {
	used := func() *game.World {
		w := scenariotest.World(t, navy)
		w.DropFleet(w.AddFleet(game.FleetRow{Race: 1}))
		lookups(w)
		return w
	}
	w, untouched, meddled := used(), used(), used()
	clone := w.Clone()
	meddle(clone)
	meddle(meddled)

	assert.Equal(t, meddled.Rows(), clone.Rows())
	assert.Equal(t, "3", clone.Rows().Deposits[0].Amount.String())
	assert.Equal(t, lookups(meddled), lookups(clone))
	assert.Equal(t, untouched.Rows(), w.Rows())
	assert.Equal(t, lookups(untouched), lookups(w))
	assert.Equal(t, names(untouched.Fleet(20).Ships), names(w.Fleet(20).Ships))
	assert.Nil(t, w.Fleet(22))
}

func TestAPartHoldsOnlyTheChosenFleetsAndChangesAlone(t *testing.T) {
	w := scenariotest.World(t, navy)
	w.Fleet(15).Ships = nil
	w.DropShip(w.Ship(3))
	before := w.Rows()

	picket := w.Part(func(f *game.Fleet) bool { return f.Name != "Main" })
	assert.Equal(t, []string{"Picket"}, names(picket.FleetsOf(1)))
	assert.Equal(t, []string{"Eye"}, names(picket.Ships()))
	assert.Same(t, picket.Ship(1), picket.Fleet(10).Ships[0])

	meddle(w.Part(func(f *game.Fleet) bool { return f.Race == 1 }))
	assert.Equal(t, before, w.Rows())
	assert.Same(t, w.Ship(1), w.Fleet(10).Ships[0])
}

func TestWhatIfChangesStayInOneWorld(t *testing.T) {
	w := scenariotest.World(t, navy+"\ncontacts: [{system: Home}]")
	gate := w.JumpPointsIn(1)[0]
	trial := w.Clone()
	trial.Stabilise(gate.ID, false)
	trial.AddShipyard(game.Shipyard{Name: "Extra"})
	race := trial.EditRace(1)
	race.System(1).Value, race.Hostiles[0].System = 0, 2

	assert.False(t, trial.JumpPointsIn(1)[0].Stabilised())
	assert.True(t, trial.JumpPoint(gate.ID).Far.Stabilised())
	assert.Equal(t, "Extra", trial.Shipyard(5).Name)
	assert.Len(t, trial.Saved().Shipyards, 2)
	assert.Same(t, race, trial.Race(1))

	assert.True(t, w.JumpPoint(gate.ID).Stabilised())
	assert.Nil(t, w.Shipyard(5))
	assert.Len(t, w.Saved().Shipyards, 1)
	assert.EqualValues(t, 3, w.Race(1).System(1).Value)
	assert.EqualValues(t, 1, w.Race(1).Hostiles[0].System)

	trial.Stabilise(gate.Link, false)
	assert.False(t, trial.JumpPoint(gate.ID).Stabilised(), "an earlier change is kept")
	trial.Stabilise(gate.ID, true)
	assert.True(t, trial.JumpPoint(gate.ID).Stabilised())
}

func TestChangesMadeTogetherStayInOneWorld(t *testing.T) {
	w := scenariotest.World(t, navy)
	gate := w.JumpPointsIn(1)[0]
	trial := w.Clone()
	trial.EditTogether(func() {
		trial.Stabilise(gate.ID, false)
		trial.Stabilise(gate.Link, false)
		trial.EditRace(1).System(1).Value = 0
		trial.EditRace(1).System(1).Danger = game.N(5)
	})
	later := trial.Clone()
	trial.Stabilise(gate.ID, true)
	trial.EditRace(1).System(1).Value = 1

	assert.True(t, w.JumpPoint(gate.ID).Stabilised())
	assert.True(t, w.JumpPoint(gate.Link).Stabilised())
	assert.EqualValues(t, 3, w.Race(1).System(1).Value)

	assert.False(t, later.JumpPoint(gate.ID).Stabilised())
	assert.False(t, later.JumpPoint(gate.Link).Stabilised())
	assert.EqualValues(t, 0, later.Race(1).System(1).Value)
	assert.Equal(t, game.N(5), later.Race(1).System(1).Danger)
}

func TestACloneWithoutOrdersLeavesTheWorldItsOwn(t *testing.T) {
	w := game.Load(&game.Rows{
		Races:  []game.RaceRow{{ID: 1}},
		Fleets: []game.FleetRow{{ID: 7, Race: 1}},
		Orders: []game.Order{{ID: 1, Race: 1, Fleet: 7}},
	})
	assert.Empty(t, w.CloneWithoutOrders().Fleet(7).Orders)
	assert.Len(t, w.Fleet(7).Orders, 1)
}
