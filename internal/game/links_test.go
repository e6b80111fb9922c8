package game_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestFleetLinksFollowEveryChange(t *testing.T) {
	type lists = map[string][]string
	links := func(w *game.World) lists {
		return lists{
			"escorts": names(w.Escorts(10)), "sub-fleets": names(w.EscortSubFleets(10)),
			"pursuers":    names(w.Pursuers(10)),
			"fleet tasks": names(w.FleetTasks(20)), "ship tasks": names(w.ShipTasks(8)),
			"fighters": names(w.SendingFighters(20)), "stations": names(w.SendingStations(20)),
			"aimed at none": names(w.Pursuers(0)),
		}
	}
	load := func() *game.World {
		rows := scenariotest.Rows(t, navy)
		rows.Tasks[0].Name = "Refit"
		return game.Load(rows)
	}
	loaded := lists{
		"escorts": {"Main"}, "sub-fleets": {"Inner"}, "pursuers": {"Main"}, "fleet tasks": {"Refit"},
		"ship tasks": {"Refit"},
		"fighters":   {"Base"}, "stations": {"Base"}, "aimed at none": nil,
	}
	anchored, chase := game.Formation{Anchor: 10}, game.Order{DestinationType: game.ToFleet, Destination: 10}
	for name, c := range map[string]struct {
		change  func(*game.World)
		changed lists
	}{
		"anchor": {func(w *game.World) { w.SetFormation(w.Fleet(15), anchored) },
			lists{"escorts": {"Main", "Foe"}}},
		"add fleet": {func(w *game.World) { w.AddFleet(game.FleetRow{Name: "New", Formation: anchored}) },
			lists{"escorts": {"Main", "New"}}},
		"drop fleet": {func(w *game.World) { w.DropFleet(w.Fleet(20)) }, lists{"escorts": nil, "pursuers": nil}},
		"add sub-fleet": {func(w *game.World) { w.AddSubFleet(game.SubFleet{Name: "New", Formation: anchored}) },
			lists{"sub-fleets": {"Inner", "New"}}},
		"drop sub-fleet": {func(w *game.World) { w.DropSubFleet(w.SubFleet(12)) }, lists{"sub-fleets": nil}},
		"move task":      {func(w *game.World) { w.SetTaskFleet(w.Tasks()[0], 10) }, lists{"fleet tasks": nil}},
		"drop task": {func(w *game.World) { w.DropTask(w.Tasks()[0]) },
			lists{"fleet tasks": nil, "ship tasks": nil}},
		"add task": {func(w *game.World) { w.AddTask(game.Task{Name: "New", Ship: 8, Fleet: 20}) },
			lists{"ship tasks": {"Refit", "New"}, "fleet tasks": {"Refit", "New"}}},
		"stop sending": {func(w *game.World) { w.StopSending(20) }, lists{"fighters": nil, "stations": nil}},
		"chase": {func(w *game.World) { w.AppendOrder(w.Fleet(15), chase) },
			lists{"pursuers": {"Main", "Foe"}}},
		"chase again": {func(w *game.World) { w.AppendOrder(w.Fleet(20), chase) }, nil},
		"give up":     {func(w *game.World) { w.Fleet(20).Orders = w.Fleet(20).Orders[:1] }, lists{"pursuers": nil}},
	} {
		t.Run(name, func(t *testing.T) {
			want := maps.Clone(loaded)
			maps.Copy(want, c.changed)
			early, late := load(), load()
			assert.Equal(t, loaded, links(early))
			c.change(early)
			c.change(late)
			assert.Equal(t, want, links(early), "built before the change")
			assert.Equal(t, want, links(late), "built after it")
		})
	}
}
