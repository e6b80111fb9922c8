package nav_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestJumpShockIsWithinTheGamesRanges(t *testing.T) {
	for name, c := range map[string]struct {
		fleet       string
		transit     func(*game.World, *game.Fleet, *game.JumpPoint)
		least, most int
	}{
		"a player":   {"Ours", nav.StandardTransit, 121, 180},
		"an NPR":     {"Theirs", nav.StandardTransit, 60, 90},
		"a squadron": {"Theirs", nav.SquadronTransit, 11, 30},
		"a forecast": {"Ours", nav.Cross, 0, 0},
	} {
		w := scenariotest.World(t, `
			races: [{name: Humans, player: true}, Aliens]
			systems: [{name: Sol, links: [Vega]}, Vega]
			fleets: [{name: Ours, ships: [A]}, {name: Theirs, race: Aliens, ships: [B]}]`)
		f := scenariotest.Fleet(t, w, c.fleet)
		c.transit(w, f, w.JumpPoint(1))
		ship := f.Ships[0]
		assert.GreaterOrEqual(t, ship.SensorDelay, c.least, name)
		assert.LessOrEqual(t, ship.SensorDelay, c.most, name)
		assert.Equal(t, ship.SensorDelay, ship.FireDelay, name)
	}
}

func TestOnlyPlottedHopsAreQueuedAndOnlyManualOnesNotCounted(t *testing.T) {
	for setting, want := range map[string]struct {
		orders   int
		distance game.Km
	}{
		"avoid_lagrange: false":  {2, 20},
		"avoid_lagrange: true":   {1, 1000},
		"dynamic_lagrange: true": {1, 20},
	} {
		w := scenariotest.World(t, `
			systems: [{name: Sol, lagrange: [{at: [10, 5]}, {at: [990, 5]}]}]
			colonies: [{name: Rim, at: [1000, 5]}]
			fleets: [{name: F, at: [0, 5], `+setting+`}]`)
		f, rim := w.Fleet(1), w.Colony(1)
		nav.QueueAtColony(w, f, game.MoveToLocation, rim)
		assert.Len(t, f.Orders, want.orders, setting)
		assert.Equal(t, want.distance, nav.FleetTravel(w, f, f.System, f.Position, rim.Body.Position).Distance, setting)
	}
}
