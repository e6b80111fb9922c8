package forecast

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const localRefuel = `
	colonies: [{name: Luna, at: [172e6, 1e8], fuel: 500000}]
	fleets: [{name: Patrol, at: [1e8, 1e8], ships: [{name: Ajax, fuel: 10000}]}]`

func TestLocalRefuel(t *testing.T) {
	// The order comes on day 5. 72 million km take 5 hours and 200 litres. The sub-pulse
	// that ends an hour later brings 50,000 litres, which is past the 30% mark.
	p := play(t, everyCycle+localRefuel, 10*day)
	p.recovers("Patrol", 5*day+6*hour)
	is(t, "100000", p.ship("Ajax").Fuel)
	is(t, "409800", p.colony("Luna").Fuel)
	is(t, "200", p.Burnt)
	f := p.fleet("Patrol")
	assert.Empty(t, f.Orders)
	assert.False(t, f.Redeploying)
	assert.Equal(t, p.colony("Luna").Location(), f.Location)
	assert.Equal(t, p.colony("Luna").BodyID, f.OrbitBody)
	assert.Equal(t, p.colony("Luna").ID, f.AssignedColony)
	assert.Equal(t, []Counts{{1, 1, 0}, {1, 1, 0}, {1, 0, 0}}, p.Readiness[0].Counts)
	assert.Equal(t, Tally{Recovered: 1, Median: 5*day + 6*hour, InNeed: 5*day + 6*hour}, p.Tally())
}

func TestACycleNeedsMoreThanItsPeriod(t *testing.T) {
	// Five days are not above a period of five days, so the first forced run is on day 10.
	play(t, localRefuel, 15*day).recovers("Patrol", 10*day+6*hour)
	assert.Equal(t, NotReached, play(t, localRefuel, 5*day).fate("Patrol").Ending.Cause)
	assert.Equal(t, UnderWay, play(t, localRefuel, 10*day).fate("Patrol").Ending.Cause)
}

func TestRefuelTwoJumpsAway(t *testing.T) {
	// Legs of 144, 288 and 72 million km take 10, 20 and 5 hours, and 1,400 litres.
	p := play(t, everyCycle+`
	systems:
	- {name: A, links: [{to: B, at: [244e6, 1e8], arrive: [1e8, 2e8]}]}
	- {name: B, links: [{to: C, at: [1e8, 488e6], arrive: [3e8, 3e8]}]}
	- C
	colonies: [{name: Depot, system: C, at: [372e6, 3e8], fuel: 500000}]
	fleets: [{name: Patrol, at: [1e8, 1e8], ships: [{name: Ajax, fuel: 10000}]}]`, 10*day)
	p.recovers("Patrol", 5*day+36*hour)
	assert.Equal(t, []Seconds{5*day + 10*hour, 5*day + 30*hour, 5*day + 38*hour}, p.moments(OrderDone))
	is(t, "408600", p.colony("Depot").Fuel)
}

func TestTankersRoundFromHarvesterToColony(t *testing.T) {
	// Day 5: 5 hours to the harvester (200 litres), then 90,200 litres. Day 10: sent to the
	// other system only, 10 hours (400). Day 15: 5 hours (200), then all above its minimum.
	p := play(t, everyCycle+`
	systems:
	- {name: A, bodies: [{name: Giant, at: [172e6, 1e8], sorium: 1000}], links: [{to: B, at: [316e6, 1e8], arrive: [1e8, 1e8]}]}
	- B
	classes:
	- {name: Oiler, design: Tanker, minimum_fuel: 20000}
	- {name: Scoop, design: Harvester, fuel: 200000, parts: {harvester: 1}}
	races: [{name: Aliens, fuel_production: 73000}]
	colonies: [{name: Depot, system: B, at: [1e8, 172e6], fuel: 1000}]
	fleets:
	- {name: Tanker, group: Tanker, at: [1e8, 1e8], ships: [{name: Oiler, class: Oiler, fuel: 10000}]}
	- {name: Harvesters, group: Harvester Group, at: Giant, ships: [{name: Scoop, class: Scoop, fuel: 150000}]}`, 20*day)
	assert.Equal(t, []Seconds{5*day + 8*hour, 10*day + 10*hour, 15*day + 8*hour}, p.moments(OrderDone))
	is(t, "20000", p.ship("Oiler").Fuel)
	is(t, "80400", p.colony("Depot").Fuel)
	// 73,000 litres a year are 1,000 a cycle, and half a ton.
	is(t, "63800", p.ship("Scoop").Fuel)
	is(t, "4000", p.Harvested)
	is(t, "998", p.World.Deposit(p.World.Saved().Deposits[0].Body).Amount)
	assert.Empty(t, p.Loops)
}

func TestRepair(t *testing.T) {
	// Two engines cost 20 build points, and a yard gives 365 x (0.5 + 100/200) a year: 5 a cycle.
	// The fleet arrives after day 5, so the cycles of days 10, 15, 20 and 25 do the work.
	yaml := everyCycle + `
	races: [{name: Aliens, ship_building: 365}]
	classes: [Picket]
	colonies: [{name: Luna, at: [172e6, 1e8], yards: [{tooled: Picket}]}]
	fleets: [{name: Patrol, at: [1e8, 1e8], ships: [{name: Ajax, class: Picket, damage: {engine: 2}}]}]`
	p := play(t, yaml, 30*day)
	p.recovers("Patrol", 25*day)
	assert.Equal(t, []Seconds{10 * day}, p.moments(RepairBegun))
	assert.Empty(t, p.ship("Ajax").Damage)
	assert.Empty(t, p.World.Tasks())

	verdict := play(t, yaml, 20*day).fate("Patrol").Ending
	assert.Equal(t, UnderRepair, verdict.Cause)
	is(t, "15", verdict.Task.CompletedBP)
}

func TestReload(t *testing.T) {
	// The per-system pass of the first increment gives the order. After 5 hours' travel,
	// 20 missiles of size 4 take 2 hours at 40 points an hour.
	p := play(t, `
	missiles: [{name: Lance, size: 4}]
	classes: [{name: Archer, loadout: {Lance: 20}}]
	colonies: [{name: Luna, at: [172e6, 1e8], ordnance: {Lance: 50}}]
	fleets: [{name: Patrol, at: [1e8, 1e8], ships: [{name: Ajax, class: Archer, ordnance: none}]}]`, 5*day)
	p.recovers("Patrol", 8*hour)
	assert.Equal(t, map[string]int{"Lance": 20}, missiles(p.ship("Ajax").Ordnance))
	assert.Equal(t, map[string]int{"Lance": 30}, missiles(p.colony("Luna").Ordnance))
}

func TestFightersLand(t *testing.T) {
	p := play(t, everyCycle+`
	classes: [{name: Ark, hangar: 40}, {name: Wasp, size: 10, speed: 10000, fuel: 1000}]
	fleets:
	- {name: Wing, group: Beam Fighter Squadron, at: [1e8, 1e8], ships: [{name: Wasp, class: Wasp, fuel: 250, mothership: Ark}]}
	- {name: Carrier, at: [208e6, 1e8], ships: [{name: Ark, class: Ark}]}`, 10*day)
	// 108 million km take 3 hours, at 10 litres an hour.
	p.recovers("Wing", 5*day+4*hour)
	assert.Equal(t, p.fleet("Carrier"), p.fate("Wing").Into)
	assert.Len(t, p.World.Fleets(), 1)
	assert.Equal(t, p.ship("Ark").ID, p.ship("Wasp").Mothership)
	is(t, "220", p.ship("Wasp").Fuel)
	// Its Low fighter now drags the carrier's mean down to 2.5.
	assert.Equal(t, 5*day+4*hour, p.fate("Carrier").NeedSince)
}

func TestEscortRoundTrip(t *testing.T) {
	w := scenariotest.World(t, `
	races: [{name: Terrans, player: true}]
	fleets:
	- name: F
	  at: [1e8, 1e8]
	  ships: [Flag]
	  sub_fleets: [{name: E, anchor: F, distance: 50000, bearing: 90, ships: [Guard]}]`)
	f, before := scenariotest.Fleet(t, w, "F"), *scenariotest.SubFleet(t, w, "E")
	organiser := org.New(w, nil)
	organiser.DetachEscorts(f)
	scenariotest.Fleet(t, w, "E").Position.X += 72e6
	organiser.RecallEscorts(f)
	organiser.Finish()

	p := playWorld(t, w, Options{Duration: day, Step: day})
	after := scenariotest.SubFleet(t, w, "E")
	assert.Len(t, w.Fleets(), 1)
	assert.NotEqual(t, before.ID, after.ID)
	assert.Equal(t, game.Formation{Anchor: f.ID, Distance: 50000, BearingOffset: 90}, after.Formation)
	assert.Equal(t, after.ID, p.ship("Guard").SubFleet)
	is(t, "99800", p.ship("Guard").Fuel)
}

func TestDryFleetWhoseOnlyWayHomeIsDangerous(t *testing.T) {
	p := play(t, everyCycle+`
	systems: [{name: Home, links: [Strait]}, {name: Strait, danger: 100, links: [Far]}, Far]
	colonies: [{name: Luna, fuel: 500000}]
	fleets: [{name: Scout, group: Geological Survey, system: Far, ships: [{fuel: 0}]}]`, 365*day)
	fate := p.fate("Scout")
	assert.False(t, fate.Recovered)
	assert.Equal(t, ai.NoRoute, fate.Ending.Cause)
	require.Len(t, fate.Ending.Decision.Blocks, 1)
	assert.Equal(t, nav.DangerRating, fate.Ending.Decision.Blocks[0].Bar)
	assert.Empty(t, p.fleet("Scout").Orders)
	assert.Equal(t, 365*day, fate.TimeInNeed)
	assert.Empty(t, p.Loops)
}

const queueAtLuna = `
	colonies: [{name: Luna, fuel: 500000}]
	fleets:
	- {name: First, at: Luna, ships: [{fuel: 0}]}
	- {name: Second, at: Luna, ships: [{fuel: 25%}]}`

func TestOneRefuelAttemptServesAQueueRunByRun(t *testing.T) {
	p := play(t, everyCycle+queueAtLuna, 15*day)
	p.recovers("First", 5*day+2*hour)
	p.recovers("Second", 10*day+2*hour)
	play(t, everyCycle+queueAtLuna, 15*day, quirk.OneRefuelAttempt).recovers("Second", 5*day+2*hour)
}

func TestThreatGateOpensOnlyPastTenThousandSeconds(t *testing.T) {
	// The first run serves First. The run at 10,000 s finds the gate closed; the next is 20 s on.
	w := scenariotest.World(t, queueAtLuna+"\ncontacts: [{age: 1h}]")
	w.Fleets()[0].Ships[0].Fuel = game.Litres(game.N(19_999))
	opts := Options{Duration: 4 * hour, Step: 20, Follow: w.Fleets()[1].ID}
	p := played{t, Run(t.Context(), w, opts, silent)}
	assert.Equal(t, []Seconds{0, 10_020}, p.moments(Decided))
}

func TestUnavailableOutlastsRecovery(t *testing.T) {
	yaml := everyCycle + `
	races: [{name: Aliens, key_elements: {Scout: Scout}}]
	classes: [{name: Eye, design: Scout}]
	colonies: [{name: Luna, fuel: 500000}]
	fleets: [{name: Scout, group: Scout, at: Luna, ships: [{class: Eye, fuel: 0}]}]`
	p := play(t, yaml, 20*day)
	p.recovers("Scout", 5*day+2*hour)
	assert.True(t, p.fate("Scout").Sticky)
	assert.Equal(t, 20*day, p.Unavailable)

	p = play(t, yaml, 20*day, quirk.StickyUnavailable)
	assert.False(t, p.fate("Scout").Sticky)
	assert.Equal(t, 5*day, p.Unavailable)
}

func TestRammingIsNoRecovery(t *testing.T) {
	p := play(t, everyCycle+`
	missiles: [Lance, Pike]
	classes: [{name: Archer, loadout: {Lance: 20}}]
	systems: [{name: Home, links: [Far]}, Far]
	colonies: [{name: Luna, ordnance: {Pike: 50}}]
	fleets: [{name: Spent, system: Far, ships: [{class: Archer, count: 2, ordnance: none}]}]`, 20*day)
	require.Len(t, p.Fates, 1)
	assert.True(t, p.fate("Spent").Rammed)
	assert.False(t, p.fate("Spent").Recovered)
	require.Len(t, p.Loops, 1)
	assert.Equal(t, 4, p.Loops[0].Rounds)
	assert.Len(t, p.World.Fleets(), 2)
}

func TestTankerThatFillsAndEmptiesAtOneColonyIsALoop(t *testing.T) {
	yaml := everyCycle + `
	classes: [{name: Oiler, design: Tanker}]
	colonies: [{name: Luna, fuel: 30e6}]
	fleets: [{name: Tanker, group: Tanker, at: Luna, ships: [{class: Oiler}]}]`
	p := play(t, yaml, 30*day)
	require.Len(t, p.Loops, 1)
	assert.Equal(t, 3, p.Loops[0].Rounds)
	assert.Len(t, p.Loops[0].Legs, 2)
	assert.Equal(t, 2, p.fate("Tanker").Relapses)
	assert.Empty(t, play(t, yaml, 25*day).Loops, "two and a half rounds are no loop yet")
}

func TestTankerThatSuppliesAColonyIsNoLoop(t *testing.T) {
	p := play(t, everyCycle+`
	classes: [{name: Oiler, design: Tanker}]
	colonies: [{name: Luna, fuel: 30e6}, {name: Depot, fuel: 1}]
	fleets: [{name: Tanker, group: Tanker, at: Luna, ships: [{class: Oiler}]}]`, 100*day)
	assert.Empty(t, p.Loops)
	assert.True(t, p.colony("Depot").Fuel.Above(game.Litres(game.N(900_000))))
}
