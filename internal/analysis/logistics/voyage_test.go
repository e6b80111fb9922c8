package logistics

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// Home, Depot and Far lie on a line, 1,000 litres apart. So do Home, the jump point and Beyond.
const line = `
	systems:
	  - {name: Sol, links: [{to: Vega, at: [1e6, 360e6], arrive: [1e6, 0], %s}]}
	  - Vega
	colonies:
	  - {name: Home, at: [1e6, 0]}
	  - {name: Depot, at: [361e6, 0], fuel: 1e6}
	  - {name: Far, at: [721e6, 0]}
	  - {name: Beyond, system: Vega, at: [361e6, 0]}
	fleets:
	  - {name: Patrol, at: Home, %s}
`

func sailing(t *testing.T, fuel, settings string) Status {
	t.Helper()
	return firstStatus(t, fmt.Sprintf(line, "", "ships: [{name: Ajax, class: Cutter, fuel: "+fuel+"}], "+settings))
}

func TestOrdersRunAFleetDryOnlyIfItCannotFinishThem(t *testing.T) {
	const orders = "orders: [{jump_to: Vega}, {colony: Beyond}]"
	for _, fuel := range []string{"2000", "2001"} {
		voyage := sailing(t, fuel, orders).Voyage
		assert.Nil(t, voyage.Halt, fuel)
		assert.Equal(t, forecast.Seconds(2000*90), voyage.Took)
		require.Len(t, voyage.Legs, 2)
		assert.Equal(t, game.Location{System: 1, Position: game.Point{X: 1e6, Y: 360e6}}, voyage.Legs[0].At)
		assert.Equal(t, game.Location{System: 2, Position: game.Point{X: 1e6}}, voyage.Legs[0].End)
	}
	status := sailing(t, "1999", orders)
	require.True(t, status.Voyage.RunsDry())
	assert.Contains(t, status.Troubles, CannotFinish)
	assert.Equal(t, forecast.Seconds(1999*90), status.Voyage.Took)
	assert.Equal(t, "Ajax", status.Voyage.Halt.Ship.Name)
	assert.Equal(t, game.SystemID(2), status.Voyage.Halt.At.System)
	assert.InDelta(t, 361e6-kmALitre, float64(status.Voyage.Halt.At.Position.X), 0.01)
}

func TestWhatEachKindOfOrderDoesToTheDayItRunsDry(t *testing.T) {
	const never = -1
	for orders, want := range map[string]forecast.Seconds{
		"{colony: Depot}, {colony: Far}":                       never,
		"{colony: Far}, {colony: Depot}":                       2500 * 90,
		"{colony: Far, delay_remaining: 500}, {colony: Depot}": 2500*90 + 500,

		"{colony: Depot, action: 7}, {colony: Far}, {colony: Home}":   never,
		"{colony: Depot, action: 206}, {colony: Far}, {colony: Home}": never,
		"{colony: Depot, action: 207}, {colony: Far}, {colony: Home}": never,
		"{colony: Depot, action: 33}, {colony: Far}, {colony: Home}":  2500 * 90,

		// Far has no fuel to give.
		"{colony: Far, action: 7}, {colony: Home}": 2500 * 90,
		// A forecast holds at a survey, but the fleet must still come back from it.
		"{colony: Far, action: Geological Survey}, {colony: Home}": 2500 * 90,
		// The save lacks the waypoint. Wherever it is, the way by it is no shorter.
		"{colony: Far}, {destination_type: 5, destination: 1}, {colony: Home}": 2500 * 90,

		"{jump_to: Vega, action: Squadron Transit}, {colony: Beyond}, {jump_to: Sol}": 2500 * 90,
	} {
		voyage := sailing(t, "2500", "orders: ["+orders+"]").Voyage
		if want == never {
			assert.Nil(t, voyage.Halt, orders)
			continue
		}
		assert.True(t, voyage.RunsDry(), orders)
		assert.Equal(t, want, voyage.Took, orders)
	}
}

func TestTheWayToAWaypointTakesFuel(t *testing.T) {
	for fuel, wantDry := range map[string]bool{"999": true, "1000": false, "1001": false} {
		const order = "orders: [{destination_type: 5, destination: 7}]"
		rows := world(t, fmt.Sprintf(line, "", order+", ships: [{class: Cutter, fuel: "+fuel+"}]")).Rows()
		rows.Waypoints = map[game.WaypointID]game.Location{7: {System: 1, Position: game.Point{X: 361e6}}}
		w := game.Load(rows)
		statuses, err := Survey(t.Context(), w, w.Fleets())
		require.NoError(t, err)
		assert.Equal(t, wantDry, statuses[0].Voyage.RunsDry(), fuel)
		assert.Nil(t, statuses[0].Voyage.Unfollowed, fuel)
	}
}

func TestAnOrderThatCannotBeFollowedIsNamed(t *testing.T) {
	for _, orders := range []string{
		"{destination_type: 5, destination: 1}",
		"{colony: Depot, action: Refuel from own Tankers}, {colony: Far}",
		"{colony: Depot, action: Detach Tankers}, {colony: Far}",
	} {
		voyage := sailing(t, "1500", "orders: ["+orders+"]").Voyage
		assert.Nil(t, voyage.Halt, orders)
		assert.NotNil(t, voyage.Unfollowed, orders)
	}
	unexplored := firstStatus(t, fmt.Sprintf(line, "explored: false",
		"ships: [{class: Cutter, fuel: 1500}], orders: [{jump_to: Vega}, {colony: Beyond}]")).Voyage
	assert.Nil(t, unexplored.Halt, "where the jump point leads is no part of the answer")
	assert.NotNil(t, unexplored.Unfollowed)
}

func TestACycleRunsDryUnlessItRefuels(t *testing.T) {
	shuttle := sailing(t, "9500", "cycle_moves: true, orders: [{colony: Depot}, {colony: Home}]").Voyage
	assert.True(t, shuttle.RunsDry())
	assert.Equal(t, forecast.Seconds(9500*90), shuttle.Took)
	assert.Len(t, shuttle.Legs, 2)

	served := sailing(t, "1000", "cycle_moves: true, orders: [{colony: Depot, action: 7}, {colony: Home}]").Voyage
	assert.Nil(t, served.Halt)

	// The first round starts half way, and only the second shows that 2,500 litres will not do for 4,000.
	rationed := sailing(t, "9000", "cycle_moves: true, orders: "+
		"[{colony: Depot, action: 7, max_items: 2500}, {colony: Home}, {colony: Far}]").Voyage
	assert.True(t, rationed.RunsDry())

	single := sailing(t, "1000", "cycle_moves: true, orders: [{colony: Depot}]").Voyage
	assert.Nil(t, single.Halt, "the game does not repeat a lone order")
}

func TestACycleTellsOfAStockThatLastsItUnderAYear(t *testing.T) {
	// A round burns 2,000 litres in 180,000 seconds, so a year takes 350,400 and a little for the stops.
	const cycle = "ships: [{class: Cutter}], cycle_moves: true, orders: [{colony: Depot, action: 7}, {colony: Home}]"
	withStock := func(litres string) Voyage {
		return firstStatus(t, strings.Replace(fmt.Sprintf(line, "", cycle), "fuel: 1e6", "fuel: "+litres, 1)).Voyage
	}
	short := withStock("20000")
	assert.Nil(t, short.Halt, "the colony may make more")
	require.NotNil(t, short.Drain)
	assert.InEpsilon(t, 10*180_000, int(short.Drain.Lasts), 0.01)
	assert.NotNil(t, withStock("340000").Drain)
	assert.Nil(t, withStock("360000").Drain)
}

func TestAShortCycleIsNotFollowedRoundByRound(t *testing.T) {
	voyage := firstStatus(t, `
		colonies: [{name: Earth, at: [1e6, 0]}, {name: Luna, at: [1.036e6, 0]}]
		fleets: [{at: Earth, cycle_moves: true, orders: [{colony: Luna}, {colony: Earth}], ships: [{class: Cutter}]}]`).Voyage
	assert.True(t, voyage.RunsDry())
	assert.Equal(t, forecast.Seconds(10_000*90), voyage.Took)
}

func TestOtherReasonsNotToFinish(t *testing.T) {
	const jump = "orders: [{jump_to: Vega}], "
	for fleet, want := range map[string]HaltCause{
		jump + "ships: [{class: Cutter}]":                                     NoJumpDrive,
		jump + "ships: [{class: Jumper, sensor_delay: 100}]":                  "",
		jump + "ships: [{class: Jumper}, {class: Base}]":                      NoEngine,
		jump + "ships: [{class: Jumper}], speed: 0, use_maximum_speed: false": NoSpeed,
		"orders: [{colony: Beyond}], ships: [{class: Cutter}]":                DeadOrder,
		"orders: [{fleet: missing 9}], ships: [{class: Cutter}]":              DeadOrder,
		jump + "ships: []": "",
	} {
		status := firstStatus(t, fmt.Sprintf(line, "stabilised: false", fleet))
		if want == "" {
			assert.Equal(t, OK, status.Severity, fleet)
			continue
		}
		require.NotNil(t, status.Voyage.Halt, fleet)
		assert.Equal(t, want, status.Voyage.Halt.Cause, fleet)
		assert.Equal(t, Problem, status.Severity, fleet)
	}
}

func TestOnlyAnOwnTenderOpensAJumpPoint(t *testing.T) {
	const text = `
		races: [{name: Terrans, player: true, relations: {Keth: allied}}, Keth]
		classes: [{name: Tender, race: %[1]s, jump: 100}]
		systems: [{name: Sol, links: [{to: Vega, stabilised: false}]}, Vega]
		fleets:
		  - {orders: [{jump_to: Vega}], ships: [Ajax]}
		  - {race: %[1]s, at: jump point to Vega, ships: [{class: Tender}]}`
	for owner, want := range map[string]Severity{"Terrans": OK, "Keth": Problem} {
		w := scenariotest.World(t, fmt.Sprintf(text, owner))
		statuses, err := Survey(t.Context(), w, w.Fleets()[:1])
		require.NoError(t, err)
		assert.Equal(t, want, statuses[0].Severity, "an NPR's whereabouts must not show in the answer")
	}
}

func TestAFleetFaresTheSameAloneAsAmongOthers(t *testing.T) {
	const fleet = "at: Luna, orders: [{colony: Luna, action: 7}, {colony: Mars}], ships: [{class: Cutter, fuel: 0}]"
	w := world(t, `
		colonies: [{name: Luna, at: [1e6, 0], fuel: 1000}, {name: Mars, at: [361e6, 0]}]
		fleets: [{`+fleet+`}, {`+fleet+`}]`)
	statuses, err := Survey(t.Context(), w, w.Fleets())
	require.NoError(t, err)
	assert.Nil(t, statuses[0].Voyage.Halt)
	assert.Nil(t, statuses[1].Voyage.Halt)
}

func TestAForecastHaltsTheFleetAtTheSamePlace(t *testing.T) {
	yaml := fmt.Sprintf(line, "", "ships: [{class: Cutter, fuel: 1777.7}, {class: Archer}], "+
		"orders: [{jump_to: Vega}, {colony: Beyond}]")
	voyage := firstStatus(t, yaml).Voyage
	result := runForecast(t, world(t, yaml))
	require.Len(t, result.Holds, 1)
	assert.Equal(t, forecast.OutOfFuel, result.Holds[0].Obstacle)
	const oneSecond = 4000
	assert.InDelta(t, 0, float64(result.Holds[0].Fleet.Position.DistanceTo(voyage.Halt.At.Position)), oneSecond)
	assert.Equal(t, result.Holds[0].Since, voyage.HaltsAfter())
}

func runForecast(t *testing.T, w *game.World) *forecast.Result {
	t.Helper()
	options := forecast.Options{Duration: 60 * game.Day, Step: forecast.DefaultStep}
	return forecast.Run(t.Context(), w, options, func(float64) {})
}
