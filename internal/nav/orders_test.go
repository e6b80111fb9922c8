package nav_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestTravelTakesOneHopWhenStrictlyShorter(t *testing.T) {
	for points, want := range map[string]string{
		"":                              "100",
		"{at: [50, 0]}":                 "100",
		"{at: [49, 0]}, {at: [50, 0]}":  "99 by 1 and 2",
		"{at: [50, 0]}, {at: [150, 0]}": "100",
		"{at: [50, 0]}, {at: [151, 0]}": "100",
		"{at: [103, 4]}, {at: [6, 8]}":  "15 by 2 and 1",
		"{at: [0, 5]}, {at: [0, -5]}, {at: [100, 0]}":               "5 by 1 and 3",
		"{at: [1, 0]}, {at: [40, 0]}, {at: [41, 0]}, {at: [98, 0]}": "3 by 1 and 4",
	} {
		g := chart(t, "systems: [{name: Home, lagrange: ["+points+"]}]")
		leg := nav.Travel(g.World, g.system("Home"), game.Point{}, game.Point{X: 100})
		got := fmt.Sprint(leg.Distance)
		if leg.Entry != nil {
			got += fmt.Sprintf(" by %d and %d", leg.Entry.ID, leg.Exit.ID)
		}
		assert.Equal(t, want, got, points)
	}
}

const lanes = `
	races: [{name: Aliens, lines: [Line]}]
	systems:
	  - name: Home
	    links: [{to: Away, at: [9000, 0], arrive: [100, -5000]}]
	    bodies: [{name: Jove, at: [1, 1]}, {name: Rock, id: 40, at: [50, 0], fixed: true}]
	    lagrange: [{id: 11, at: [110, 0], planet: Jove}, {id: 12, at: [8990, 0]}]
	  - name: Away
	    bodies: [{name: Moon, id: 50, at: [100, 200]}]
	    lagrange: [{id: 21, at: [100, -4990]}, {id: 22, at: [100, 190]}]
	colonies: [{name: Fort, id: 4, body: Rock}, {name: Depot, id: 5, system: Away, body: Moon},
	  {name: Rim, at: [9001, 0]}]`

func descriptions(f *game.Fleet) []string {
	var lines []string
	for _, o := range f.Orders {
		lines = append(lines, o.Description)
	}
	return lines
}

func TestARouteReplacesOrdersAndHopsFromTheTrueArrivalPoint(t *testing.T) {
	g := chart(t, lanes+
		"\nfleets: [{name: F, id: 7, at: [100, 0], redeploying: true, orders: [{colony: Fort}], standing: [14]}]")
	f, gate := g.fleet("F"), g.JumpPointsIn(1)[0]
	nav.QueueRoute(g.World, f, nav.Route{gate})
	nav.QueueAtColony(g.World, f, game.RefuelAndResupply, g.Colony(5))

	assert.Equal(t, []game.Order{
		{
			ID: 2, Race: 1, Fleet: 7, Sequence: 1, Action: 124, System: 1, DestinationType: 12, Destination: 11,
			ItemType: 13, Item: 12,
			Description: "LP1 (Jove): Intra-system Jump to LP2",
		},
		{
			ID: 3, Race: 1, Fleet: 7, Sequence: 2, Action: 1, System: 1, DestinationType: 1,
			Destination: int64(gate.ID),
			NewSystem:   2, NewJumpPoint: gate.Link, Description: "JP1: Away (S): Standard Transit",
		},
		{
			ID: 4, Race: 1, Fleet: 7, Sequence: 3, Action: 124, System: 2, DestinationType: 12, Destination: 21,
			ItemType: 13, Item: 22,
			Description: "LP1: Intra-system Jump to LP2",
		},
		{
			ID: 5, Race: 1, Fleet: 7, Sequence: 4, Action: 206, System: 2, DestinationType: 2, Destination: 50,
			Colony:      5,
			Description: "Depot: Refuel and Resupply from Colony",
		},
	}, f.Orders)
	assert.False(t, f.Redeploying)
	assert.Len(t, f.Standing, 1)
}

func TestOrdersAtFixedBodiesAndFleets(t *testing.T) {
	g := chart(t, lanes+
		"\nfleets: [{name: F, at: [60, 0]}, {name: Navy, id: 8, at: [70, 0]}, {name: Trader, line: Line, at: [80, 0]}]")
	f := g.fleet("F")
	nav.QueueAtColony(g.World, f, game.LoadOrdnance, g.Colony(4))
	nav.QueueAtFleet(g.World, f, game.JoinFleet, g.fleet("Navy"))
	nav.QueueAtFleet(g.World, f, 999, g.fleet("Trader"))

	assert.Equal(t, []string{"Fort: Load Ordnance from Colony", "FLT: Navy: Join Fleet",
		"CIV: Trader: Move action 999"}, descriptions(f))
	assert.EqualValues(t, 15, f.Orders[0].DestinationType)
	assert.EqualValues(t, 10, f.Orders[1].DestinationType)
	assert.EqualValues(t, 8, f.Orders[1].Destination)
}

func TestAHopIsPlannedFromTheEndOfTheLastOrder(t *testing.T) {
	for keys, hops := range map[string]int{
		"":                        1,
		"avoid_lagrange: true":    0,
		"orders: [{colony: Rim}]": 0,
		"orders: [{colony: Rim}, {colony: Fort}]":         1,
		"orders: [{action: 124, lagrange: 11, exit: 12}]": 0,
		"orders: [{action: 124, lagrange: 12, exit: 11}]": 1,
		"orders: [{lagrange: 11}]":                        1,
		"orders: [{jump_to: Away}]":                       0,
		"orders: [{destination_type: 9, destination: 1}]": 0,
	} {
		g := chart(t, lanes+"\nfleets: [{name: F, at: [100, 0], "+keys+"}]")
		f := g.fleet("F")
		before := len(f.Orders)
		nav.QueueAtColony(g.World, f, game.MoveToLocation, scenariotest.Colony(t, g.World, "Rim"))
		assert.Len(t, f.Orders, before+hops+1, keys)
	}
}

func TestLostDestinations(t *testing.T) {
	g := chart(t,
		lanes+"\nfleets: [{name: Here, id: 1}, {name: There, id: 2, system: Away}, {name: Sunk, id: 3, at: [0, 0]}]")
	for _, c := range []struct {
		kind game.DestinationType
		id   int64
		want nav.Loss
	}{
		{game.ToJumpPoint, 1, ""}, {game.ToJumpPoint, 99, nav.TargetGone},
		{game.ToBody, 50, ""}, {game.ToFixedBody, 40, ""}, {game.ToBody, 99, nav.TargetGone},
		{game.ToLagrange, 11, ""}, {game.ToLagrange, 99, nav.TargetGone},
		{game.ToFleet, 1, ""}, {game.ToFleet, 2, nav.TargetElsewhere}, {game.ToFleet, 3, nav.TargetAtOrigin},
		{game.ToFleet, 99, nav.TargetGone},
		{9, 99, ""},
	} {
		assert.Equal(t, c.want,
			nav.Lost(g.World, game.Order{DestinationType: c.kind, Destination: c.id}, g.system("Home")), c)
	}
}

func TestAChartQueuesARouteAsItIsQueuedAfresh(t *testing.T) {
	g := chart(t, lanes+"\nfleets: [{name: F, at: [100, 0]}]")
	out := g.JumpPointsIn(1)[0]
	route := nav.Route{out, out.Far, out, out.Far, out}
	afresh := g.Clone()
	known := nav.NewChart(g.World, g.Race(1))
	f := g.fleet("F")
	for _, hops := range []game.HopMode{game.PlottedHops, game.ManualHops, game.PlottedHops} {
		for jumps := range len(route) + 1 {
			want := afresh.Fleet(f.ID)
			f.Hops, want.Hops = hops, hops
			nav.QueueRoute(afresh, want, route[:jumps])
			known.QueueRoute(f, route[:jumps])
			assert.Equal(t, want.Orders, f.Orders)
		}
	}
}
