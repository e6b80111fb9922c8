package logistics

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// recoverAll also checks that a second run changes nothing.
func recoverAll(t *testing.T, w *game.World, replaceOrders bool) []Recovery {
	t.Helper()
	recoveries, err := Recover(t.Context(), w, ownFleets(w), replaceOrders)
	require.NoError(t, err)
	before := w.Rows()
	_, err = Recover(t.Context(), w, ownFleets(w), replaceOrders)
	require.NoError(t, err)
	require.Equal(t, before, w.Rows(), "a second run")
	return recoveries
}

// ordersOf writes each order as its action, and its colony if it has one.
func ordersOf(w *game.World, f *game.Fleet) string {
	var words []string
	for _, o := range f.Orders {
		word := fmt.Sprint(o.Action)
		if c := w.Colony(o.Colony); c != nil {
			word += "@" + c.Name
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// From the fleet, Pump is 100 litres away, Store 200, Arsenal 300 and Yard 1,000, all on one line.
const bases = `
	systems: [{name: Sol, links: [{to: Vega, at: [2e6, 0], arrive: [2e6, 0]}]}, Vega]
	colonies:
	  - {name: Pump, system: Vega, at: [37e6, 0], fuel: 1e6}
	  - {name: Store, system: Vega, at: [73e6, 0], supplies: 1e6, installations: {Cargo Shuttle Station: 1}}
	  - {name: Arsenal, system: Vega, at: [109e6, 0], ordnance: {Lance: 99}, fuel: 1e6}
	  - {name: Yard, system: Vega, at: [361e6, 0], yards: [naval]}
	fleets: [{at: [1e6, 0], %s}]`

func TestAFleetIsSentWhereItsNeedsAreMet(t *testing.T) {
	for ships, want := range map[string]string{
		"{class: Cutter}":                      "",
		"{class: Cutter, fuel: 100}":           "1 206@Pump",
		"{class: Cutter, supplies: 0}":         "1 125@Store",
		"{class: Archer, ordnance: none}":      "1 33@Arsenal",
		"{class: Cutter, damage: {armour: 1}}": "1 2@Yard",

		// It falls below the fuel mark on the way.
		"{class: Archer, ordnance: none, fuel: 3100}": "1 206@Arsenal 33@Arsenal",
		// Only with the fuel from Pump can it go on.
		"{class: Archer, ordnance: none, fuel: 100, damage: {armour: 1}}": "1 206@Pump 33@Arsenal 2@Yard",
	} {
		w := world(t, fmt.Sprintf(bases, "ships: ["+ships+"]"))
		recoveries := recoverAll(t, w, false)
		f := w.Fleets()[0]
		require.Equal(t, want, ordersOf(w, f), ships)
		assert.False(t, f.Redeploying, "that flag is the planner's")
		if want == "" {
			assert.Empty(t, recoveries)
			continue
		}
		assert.Equal(t, Sent, recoveries[0].Outcome)
		assert.Empty(t, recoveries[0].Unmet, ships)

		assert.Empty(t, runForecast(t, w).Holds, ships)
		assert.Empty(t, f.Orders, ships)
		assert.Subset(t, []Need{Repair}, FleetNeeds(w, f), "the player starts a repair in the game")
	}
}

func TestAFleetThatCannotGoIsLeftWithTheReason(t *testing.T) {
	type left struct {
		Outcome
		Obstacle
	}
	const low = "ships: [{class: Cutter, fuel: 1000}], "
	for fleet, want := range map[string]left{
		"ships: [{class: Cutter, fuel: 99.99}]":                {Stranded, OutOfReach},
		"ships: [{class: Cutter, fuel: 1000}, {class: Base}]":  {Stranded, OutOfReach},
		"ships: [{class: Freighter, damage: {armour: 1}}]":     {Stranded, NoSource},
		"ships: [{class: Cutter, fuel: 1000, overhaul: true}]": {InDock, ""},
		low + "orders: [{jump_to: Vega}]":                      {HasOrders, ""},
		low + "speed: 1, use_maximum_speed: false":             {Stranded, SpeedTooLow},
	} {
		w := world(t, fmt.Sprintf(bases, fleet))
		before := w.Rows()
		recovery := recoverAll(t, w, false)[0]
		got := left{Outcome: recovery.Outcome}
		if len(recovery.Unmet) > 0 {
			got.Obstacle = recovery.Unmet[0].Obstacle
		}
		assert.Equal(t, want, got, fleet)
		assert.Equal(t, before, w.Rows(), fleet)
	}
}

func TestNoFleetIsSentForWhatItHasNoRoomFor(t *testing.T) {
	w := world(t, `
		colonies: [{name: Arsenal, ordnance: {Lance: 99}}]
		fleets: [{ships: [{class: Archer, ordnance: none, damage: {magazine: all}}]}]`)
	recovery := recoverAll(t, w, false)[0]
	assert.Equal(t, Stranded, recovery.Outcome)
	assert.Equal(t, Missiles, recovery.Unmet[0].Need)
	assert.Equal(t, NoRoom, recovery.Unmet[0].Obstacle)
}

func TestAFleetThatCanReachNoFuelIsStillSentForItsOtherNeeds(t *testing.T) {
	w := world(t, `
		colonies: [{name: Arsenal, ordnance: {Lance: 99}}]
		fleets: [{ships: [{class: Archer, ordnance: none, fuel: 2000}]}]`)
	recovery := recoverAll(t, w, false)[0]
	assert.Equal(t, "33@Arsenal", ordersOf(w, recovery.Fleet))
	require.Len(t, recovery.Unmet, 1)
	assert.Equal(t, Fuel, recovery.Unmet[0].Need)
}

func TestACrawlingFleetIsServedOnlyWhereItIs(t *testing.T) {
	for speed, want := range map[int]string{0: "206@Pump", 1: "206@Pump", 2: "206@Pump 33@Arsenal"} {
		w := world(t, fmt.Sprintf(`
		colonies: [{name: Pump, at: [1e6, 0], fuel: 1e6}, {name: Arsenal, at: [2e6, 0], ordnance: {Lance: 99}}]
		fleets: [{at: Pump, speed: %d, use_maximum_speed: false, ships: [{class: Archer, ordnance: none, fuel: 0}]}]`,
			speed))
		assert.Equal(t, want, ordersOf(w, recoverAll(t, w, false)[0].Fleet), speed)
	}
}

func TestAFleetIsSentAsFarAsItsFuelGoes(t *testing.T) {
	for fuel, want := range map[string]Outcome{"99.99": Stranded, "100": Sent, "100.01": Sent} {
		w := world(t, fmt.Sprintf(bases, "ships: [{class: Cutter, fuel: "+fuel+"}]"))
		assert.Equal(t, want, recoverAll(t, w, false)[0].Outcome, fuel)
		assert.Empty(t, runForecast(t, w).Holds, fuel)
	}
}

func TestReplacingOrdersEndsACycle(t *testing.T) {
	w := world(t, fmt.Sprintf(bases,
		"ships: [{class: Cutter, fuel: 1000}], cycle_moves: true, orders: [{jump_to: Vega}, {jump_to: Sol}]"))
	recovery := recoverAll(t, w, true)[0]
	assert.Equal(t, "1 206@Pump", ordersOf(w, recovery.Fleet))
	assert.Equal(t, 2, recovery.Replaced)
	assert.True(t, recovery.WasCycling)
	assert.False(t, recovery.Fleet.CycleMoves)
	assert.Equal(t, OnItsWay, recoverAll(t, w, true)[0].Outcome)
}

func TestAFleetThatCannotBeSentKeepsItsOrders(t *testing.T) {
	w := world(t, fmt.Sprintf(bases, "ships: [{class: Cutter, fuel: 50}], orders: [{jump_to: Vega}]"))
	assert.Equal(t, Stranded, recoverAll(t, w, true)[0].Outcome)
	assert.Equal(t, "1", ordersOf(w, w.Fleets()[0]))
}

func TestADamagedFleetStaysAtItsYard(t *testing.T) {
	const text = `
		colonies: [{name: Yard, yards: [naval]}, Mars]
		fleets: [{at: Yard, orders: [%s], ships: [{class: Cutter, damage: {armour: 1}}]}]`
	idle := world(t, fmt.Sprintf(text, ""))
	assert.Equal(t, AtYard, recoverAll(t, idle, true)[0].Outcome)
	assert.Empty(t, idle.Fleets()[0].Orders)

	leaving := world(t, fmt.Sprintf(text, "{colony: Mars}"))
	recoverAll(t, leaving, true)
	assert.Equal(t, "2@Yard", ordersOf(leaving, leaving.Fleets()[0]))
}

func TestTwoFleetsShareAStockOnlyIfItDoesForBoth(t *testing.T) {
	// Each takes 9,100 litres at Near.
	for stock, want := range map[int]string{1: "206@Far", 18_199: "206@Far", 18_200: "206@Near", 18_201: "206@Near"} {
		w := world(t, fmt.Sprintf(`
		colonies: [{name: Near, at: [37e6, 0], fuel: %d}, {name: Far, at: [73e6, 0], fuel: 1e6}]
		fleets:
		  - {name: First, at: [1e6, 0], ships: [{class: Cutter, fuel: 1000}]}
		  - {name: Second, at: [1e6, 0], ships: [{class: Cutter, fuel: 1000}]}`, stock))
		recoveries := recoverAll(t, w, false)
		assert.Equal(t, "206@Near", ordersOf(w, scenariotest.Fleet(t, w, "First")), stock)
		assert.Equal(t, want, ordersOf(w, scenariotest.Fleet(t, w, "Second")), stock)
		assert.Equal(t, stock == 1, len(recoveries[0].Unmet) == 1, "it is told when a stock is too small")
	}
}

func TestAFleetThatComesForMissilesOrARepairLeavesFuelThatIsPromised(t *testing.T) {
	for ship, want := range map[string]string{
		"class: Archer, ordnance: none, fuel: 1000":      "33@Luna",
		"class: Cutter, damage: {armour: 1}, fuel: 4000": "2@Luna",
	} {
		// The first fleet takes 9,100 litres, and arrives after the second.
		w := world(t, `
		colonies: [{name: Luna, at: [37e6, 0], fuel: 10000, ordnance: {Lance: 99}, yards: [naval]}]
		fleets:
		  - {at: [1e6, 0], ships: [{class: Cutter, fuel: 1000}]}
		  - {at: [36e6, 0], ships: [{`+ship+`}]}`)
		recoverAll(t, w, false)
		first, second := w.Fleets()[0], w.Fleets()[1]
		assert.Equal(t, want, ordersOf(w, second))
		runForecast(t, w)
		assert.Equal(t, "10000", first.Ships[0].Fuel.String(), ship)
	}
}

func TestStockIsKeptForAFleetThatIsOnItsWay(t *testing.T) {
	w := world(t, `
		colonies: [{name: Luna, fuel: 5000}]
		fleets:
		  - {ships: [{class: Cutter, fuel: 1000}]}
		  - {orders: [{colony: Luna, action: 7}], ships: [{class: Cutter, fuel: 1000}]}`)
	recovery := recoverAll(t, w, false)[0]
	assert.Equal(t, Stranded, recovery.Outcome)
	assert.Equal(t, StockPromised, recovery.Unmet[0].Obstacle)
	assert.Equal(t, "Luna", recovery.Unmet[0].Nearest.Colony.Name)
}

func TestAJumpIsAssumedOnThePlayersWord(t *testing.T) {
	const text = `
		systems: [{name: Sol, links: [{to: Vega, stabilised: false, at: [60e6, 0], arrive: [90e6, 0]}]}, Vega]
		colonies: [{name: Pump, system: Vega, fuel: 1e6}]
		fleets: [{assume_jump_capable: %v, ships: [{class: Cutter, fuel: 1000}]}]`
	assert.Equal(t, Stranded, recoverAll(t, world(t, fmt.Sprintf(text, false)), false)[0].Outcome)
	assumed := recoverAll(t, world(t, fmt.Sprintf(text, true)), false)[0]
	assert.Equal(t, Sent, assumed.Outcome)
	assert.NotNil(t, assumed.Unaided)
}

func TestHopsFollowTheFleetsSetting(t *testing.T) {
	// The hop shortens a way of 2,000 litres to one of 20.
	const text = `
		systems: [{name: Sol, lagrange: [{at: [4.6e6, 0]}, {at: [717.4e6, 0]}]}]
		colonies: [{name: Pump, at: [721e6, 0], fuel: 1e6}]
		fleets: [{at: [1e6, 0], ships: [{class: Cutter, fuel: 20}]}]`
	for hops, want := range map[game.HopMode]string{
		game.PlottedHops: "124 206@Pump", game.DynamicHops: "206@Pump", game.ManualHops: "",
	} {
		w := world(t, text)
		f := w.Fleets()[0]
		f.Hops = hops
		recoverAll(t, w, false)
		assert.Equal(t, want, ordersOf(w, f))
		runForecast(t, w)
		assert.Equal(t, want == "", slices.Contains(FleetNeeds(w, f), Fuel))
	}
}

func randomEmpire(random *rand.Rand) string {
	const systems = 6
	place := func() string { return fmt.Sprintf("[%de6, %de6]", 1+random.IntN(400), 1+random.IntN(400)) }
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	var text strings.Builder
	text.WriteString("systems:\n  - S0\n")
	for i := 1; i < systems; i++ {
		fmt.Fprintf(&text, "  - {name: S%d, lagrange: [{at: %s}, {at: %s}],\n", i, place(), place())
		fmt.Fprintf(&text, "     links: [{to: S%d, at: %s, arrive: %s, stabilised: %s}]}\n",
			random.IntN(i), place(), place(), pick("true", "true", "false"))
	}
	text.WriteString("colonies:\n")
	for range 5 {
		fmt.Fprintf(&text, "  - {system: S%d, at: %s, fuel: %s, ordnance: {Lance: %s}}\n",
			random.IntN(systems), place(), pick("0", "500", "15000", "1e6"), pick("0", "3", "15", "99"))
	}
	text.WriteString("fleets:\n")
	for range 10 {
		fmt.Fprintf(&text, "  - {system: S%d, at: %s, avoid_lagrange: %s,\n",
			random.IntN(systems), place(), pick("true", "false"))
		fmt.Fprintf(&text, "     ships: [{class: Archer, fuel: %d, ordnance: %s}, {class: %s}]}\n",
			random.IntN(6000), pick("none", "40%", "100%"), pick("Cutter", "Jumper"))
	}
	return text.String()
}

func TestEveryFleetThatIsSentArrivesAndIsServed(t *testing.T) {
	sent := 0
	for seed := range uint64(40) {
		w := world(t, randomEmpire(rand.New(rand.NewPCG(seed, 0))))
		recoveries := recoverAll(t, w, seed%2 == 0)
		assert.Empty(t, runForecast(t, w).Holds, "seed %d", seed)
		for _, recovery := range recoveries {
			if recovery.Outcome != Sent {
				continue
			}
			sent++
			f, last := recovery.Fleet, recovery.Stops[len(recovery.Stops)-1]
			assert.Empty(t, f.Orders, "seed %d, fleet %d", seed, f.ID)
			assert.Equal(t, last.Colony.Location(), f.Location, "seed %d, fleet %d", seed, f.ID)
			var announced []Need
			for _, unmet := range recovery.Unmet {
				announced = append(announced, unmet.Need)
			}
			assert.ElementsMatch(t, announced, FleetNeeds(w, f), "seed %d, fleet %d", seed, f.ID)
		}
	}
	assert.Greater(t, sent, 100)
}
