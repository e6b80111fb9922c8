package forecast

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const (
	player = "races: [{name: Terrans, player: true}]\n"
	toLuna = `
	colonies: [{name: Luna, at: [172e6, 1e8]}]
	fleets: [{name: F, at: [1e8, 1e8], %s orders: [{colony: Luna %s}], ships: [{name: Ajax %s}]}]`
)

func TestSubPulses(t *testing.T) {
	marks := []Seconds{60, 200, 400, 1200, 3600, 10_800, 28_800, 86_400, 432_000}
	pulses := []Seconds{5, 10, 20, 60, 120, 360, 900, 1800, 7200, 21_600}
	for i, mark := range marks {
		assert.Equal(
			t,
			[]Seconds{pulses[i], pulses[i], pulses[i+1]},
			[]Seconds{subPulse(mark - 1), subPulse(mark), subPulse(mark + 1)},
		)
	}
	assert.Equal(t, Seconds(86_400), wholePulses(93_599))
}

func TestLimits(t *testing.T) {
	for opts, allowed := range map[[2]Seconds]bool{
		{4, 5}: false, {5, 5}: true, {5, 4}: false,
		{7300*day - 1, 5 * day}: true, {7300 * day, 5 * day}: true, {7300*day + 1, 5 * day}: false,
		{49_999, 5}: true, {50_000, 5}: true, {50_001, 5}: false, {50_001, 9}: false,
	} {
		assert.Equal(t, allowed, Options{Duration: opts[0], Step: opts[1]}.Check() == nil, opts)
	}
}

func TestTheLastIncrementIsShortened(t *testing.T) {
	p := play(t, "fleets: [F]", 12*day)
	assert.Equal(t, []Seconds{0, 5 * day, 10 * day, 12 * day}, p.Times)
	is(t, "1036800", p.World.Game.Time.Sub(p.World.Saved().Game.Time))
}

func TestMovement(t *testing.T) {
	for name, c := range map[string]struct {
		head, fleet, order, ship string
		x                        game.Km
		fuel                     string
	}{
		"two hours at full speed":     {"", "", "", "", 128.8e6, "99920"},
		"half speed burns half":       {"", "speed: 2000, use_maximum_speed: false,", "", "", 114.4e6, "99960"},
		"the speed is reset":          {"", "speed: 2000,", "", "", 128.8e6, "99920"},
		"the delay comes first":       {"", "", ", delay_remaining: 3600", "", 114.4e6, "99960"},
		"an NPR moves on without":     {"", "", "", ", fuel: 40", 128.8e6, "0"},
		"a player's fleet halts":      {player, "", "", ", fuel: 40", 114.4e6, "0"},
		"a shipping line uses none":   {"races: [{name: R, lines: [L]}]\n", "line: L,", "", "", 128.8e6, "100000"},
		"the Star Swarm uses none":    {"races: [{name: R, faction: star swarm}]\n", "", "", "", 128.8e6, "100000"},
		"an overhaul holds the fleet": {"", "", "", ", overhaul: true", 1e8, "100000"},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, c.head+fmt.Sprintf(toLuna, c.fleet, c.order, c.ship), 2*hour)
			assert.InDelta(t, float64(c.x), float64(p.fleet("F").Position.X), 1e-3)
			is(t, c.fuel, p.ship("Ajax").Fuel)
			assert.Len(t, p.fleet("F").Orders, 1)
		})
	}
}

func TestAGapBelowOneKmIsNone(t *testing.T) {
	for gap, arrives := range map[string]bool{"0.99": true, "1": false, "1.01": false} {
		p := play(t, player+`
	colonies: [{name: Luna, at: [0, 1e8]}]
	fleets: [{name: F, at: [`+gap+`, 1e8], orders: [{colony: Luna}], ships: [{fuel: 0}]}]`, hour)
		assert.Equal(t, arrives, len(p.fleet("F").Orders) == 0, gap)
	}
}

func TestDockedAndTowedShipsBurnNothing(t *testing.T) {
	p := play(t, `
	classes: [{name: Ark, hangar: 200}, Plain]
	colonies: [{name: Luna, at: [9e9, 1e8]}]
	fleets: [{name: F, orders: [{colony: Luna}], ships: [{name: Ark, class: Ark, tows: Barge}, {name: Boat, class: Plain, docked: Ark}, {name: Barge, class: Plain}]}]`, hour)
	is(t, "40", p.Burnt)
	is(t, "99960", p.ship("Ark").Fuel)
}

func TestLagrangeHop(t *testing.T) {
	// An hour to the entry, the free hop, and an hour from the exit.
	p := play(t, everyCycle+`
	systems: [{name: Home, lagrange: [{at: [114.4e6, 1e8]}, {at: [9e9, 1e8]}]}]
	colonies: [{name: Luna, at: [9e9, 114.4e6], fuel: 500000}]
	fleets: [{name: F, at: [1e8, 1e8], ships: [{fuel: 10000}]}]`, 10*day)
	is(t, "80", p.Burnt)
	p.recovers("F", 5*day+4*hour)
}

func TestTransits(t *testing.T) {
	const yaml = `
	systems: [{name: A, links: [{to: B, stabilised: false}]}, B]
	classes: [Plain, {name: Tender, jump: %d}]
	fleets:
	- {name: F, at: jump point to B, orders: [{jump_to: B}], ships: [{class: Plain}]}
	- {name: T, at: jump point to B, ships: [{class: Tender, sensor_delay: 60}]}`
	p := play(t, fmt.Sprintf(yaml, 100), hour)
	assert.Equal(t, scenariotest.System(t, p.World, "B"), p.fleet("F").System, "a tender lends its drive")

	p = play(t, fmt.Sprintf(yaml, 99), hour)
	assert.Empty(t, p.fleet("F").Orders)
	assert.Equal(t, TransitFailed, p.Timeline[len(p.Timeline)-1].Loss)

	p = play(t, player+fmt.Sprintf(yaml, 99), hour)
	require.Len(t, p.Holds, 1)
	assert.Equal(t, NoDrive, p.Holds[0].Obstacle)
}

func TestLostDestinationsClearEveryOrder(t *testing.T) {
	for order, loss := range map[string]nav.Loss{
		"{colony: Origin}":    nav.TargetAtOrigin,
		"{fleet: Away}":       nav.TargetElsewhere,
		"{fleet: missing 99}": nav.TargetGone,
	} {
		p := play(t, `
	systems: [A, B]
	colonies: [{name: Origin, at: [0, 0]}, Luna]
	fleets: [{name: F, redeploying: true, orders: [`+order+`, {colony: Luna}], ships: [Ajax]}, {name: Away, system: B, ships: [Far]}]`, hour)
		assert.Empty(t, p.fleet("F").Orders)
		assert.False(t, p.fleet("F").Redeploying)
		assert.Equal(t, loss, p.Timeline[0].Loss)
	}
}

func TestAnyOtherOrderHolds(t *testing.T) {
	p := play(t, everyCycle+`
	colonies: [{name: Luna, at: [172e6, 1e8], fuel: 500000}, Mars]
	fleets: [{name: F, at: [1e8, 1e8], redeploying: true, orders: [{colony: Luna}, {colony: Mars, action: Load All Minerals}], ships: [{fuel: 10%}]}]`, 20*day)
	require.Len(t, p.Holds, 1)
	assert.Equal(t, Hold{p.fleet("F"), p.fleet("F").Orders[0], NotSimulated, 6 * hour}, *p.Holds[0])
	assert.Equal(t, p.colony("Luna").Location(), p.fleet("F").Location)
	assert.Equal(t, Held, p.fate("F").Ending.Cause)
}

func TestCycledOrders(t *testing.T) {
	const yaml = `
	colonies: [{name: A, at: [1e8, 1e8]}, {name: B, at: [%s, 1e8]}]
	fleets: [{name: F, at: A, cycle_moves: true, orders: [%s], ships: [Ajax]}]`
	p := play(t, fmt.Sprintf(yaml, "172e6", "{colony: B}, {colony: A}"), day)
	assert.Equal(t, []Seconds{5 * hour, 10 * hour, 15 * hour, 20 * hour}, p.moments(OrderDone))
	assert.Len(t, p.fleet("F").Orders, 2)

	assert.Empty(
		t,
		play(t, fmt.Sprintf(yaml, "172e6", "{colony: B}"), day).fleet("F").Orders,
		"an only order is not queued again",
	)
	assert.Len(
		t,
		play(t, fmt.Sprintf(yaml, "1e8", "{colony: B}, {colony: A}"), day).fleet("F").Orders,
		2,
		"a cycle that takes no time ends",
	)
}

func TestTheAllowanceEndsBackInTheNetwork(t *testing.T) {
	p := play(t, `
	systems: [{name: Home, links: [Waste]}, {name: Waste, value: 0}]
	colonies: [Luna]
	fleets: [{name: F, system: Waste, ships: [Ajax]}]`, 30*day)
	assert.Equal(t, p.colony("Luna").System, p.fleet("F").System)
	assert.False(t, p.fleet("F").ValuelessAllowed)
	assert.Empty(t, p.Loops)
}

func TestOrganisationOrders(t *testing.T) {
	const yaml = `
	colonies: [Luna]
	fleets: [{name: F, at: Luna, orders: [%s], ships: [{name: S, count: 2, fuel: 10%%}]}, {name: G, at: Luna, ships: [{name: T, fuel: 10%%}]}]`
	p := play(t, fmt.Sprintf(yaml, "{fleet: G, action: Absorb}"), hour)
	assert.Len(t, p.fleet("F").Ships, 3)
	assert.Equal(t, p.fleet("F"), p.fate("G").Into)

	p = play(t, fmt.Sprintf(yaml, "{colony: Luna, action: Divide Fleet into Single Ships}"), hour)
	assert.Len(t, p.World.Fleets(), 3)
	assert.True(t, p.fate("F").Merged)
	assert.Len(t, p.Fates, 4)

	p = play(t, fmt.Sprintf(yaml, "{colony: Luna, action: Detach Tankers}"), hour)
	assert.Empty(t, p.fleet("F").Orders)
	require.Len(t, p.Events, 1)
	assert.Contains(t, p.Events[0].Text, "no ships qualify")
}
