package forecast

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const seeds = 40

// campaign makes a small, troubled empire for an NPR and one for a player.
func campaign(t *testing.T, seed uint64) (*game.World, Options) {
	r := rand.New(rand.NewPCG(seed, 1))
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	at := func() string { return fmt.Sprintf("[%de6, %de6]", r.IntN(900)-450, 1+r.IntN(900)) }
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }

	line(
		"game: {since_cycle: %dd}\nraces: [Aliens, {name: Terrans, player: true}]\ncontacts: [{race: 1, alien: 2, system: 4, age: %dd}]",
		r.IntN(5),
		r.IntN(9),
	)
	line("missiles: [{name: Lance, size: 4.5}, Dart]\nsystems:")
	for i := 1; i <= 4; i++ {
		line("- name: S%d\n  value: %s", i, pick("3", "3", "3", "0"))
		line("  bodies: [{name: Giant %d, at: %s, sorium: %d}]", i, at(), 1+r.IntN(90))
		line("  lagrange: [{at: %s}, {at: %s}]", at(), at())
		if i > 1 {
			line("  links: [{to: %d, at: %s, arrive: %s, stabilised: %t}]", 1+r.IntN(i-1), at(), at(), r.IntN(5) > 0)
		}
	}
	line("classes:")
	for race := 1; race <= 2; race++ {
		for _, class := range []string{
			"Archer %d, loadout: {Lance: 9, Dart: 7}", "Oiler %d, design: Tanker, fuel: 9e5, minimum_fuel: 333", "Scoop %d, design: Harvester, fuel: 3e5",
			"Ark %d, hangar: 30, jump: 100, fuel_efficiency: 1.7", "Wasp %d, size: 10, speed: 9000, fuel: 900",
		} {
			line("- {race: %d, name: "+class+"}", race, race)
		}
	}
	line("colonies:")
	for i := 1; i <= 6; i++ {
		line(
			"- {race: %d, system: %d, at: %s, fuel: %s, supplies: %d, ordnance: {Lance: %d, Dart: %d}, yards: [{tooled: Archer %[1]d}]}",
			1+i/6,
			1+r.IntN(4),
			at(),
			pick("7000.5", "150000", "21e6"),
			r.IntN(900),
			r.IntN(30),
			r.IntN(30),
		)
	}
	line("fleets:")
	for i := 1; i <= 16; i++ {
		race, system := 1+i/13, 1+r.IntN(4)
		kind := [][2]string{{"Archer", "1"}, {"Oiler", "Tanker"}, {"Scoop", "Harvester Group"}, {"Ark", "1"}, {"Wasp", "Beam Fighter Squadron"}}[i%5]
		other := 1 + r.IntN(12)
		if race == 2 {
			other = 13 + r.IntN(4)
		}
		group, place := "", at()
		if race == 1 && kind[1] != "1" {
			group = "group: " + kind[1] + ","
		}
		if kind[0] == "Scoop" {
			place = fmt.Sprint("Giant ", system)
		}
		line(
			"- {race: %d, %s system: %d, at: %s, cycle_moves: %t, orders: [%s], ships: [{class: %s %[1]d, count: %[8]d, fuel: %d%%, supplies: 0, ordnance: %s, damage: %s}]}",
			race,
			group,
			system,
			place,
			r.IntN(4) == 0,
			pick(
				"",
				"",
				fmt.Sprintf(
					"{fleet: %d, action: %s}, {body: Giant %d}",
					other,
					pick("2", "3", "38", "121", "182", "210", "8", "100", "39"),
					system,
				),
			),
			kind[0],
			1+r.IntN(3),
			r.IntN(101),
			pick("none", "40%", "100%"),
			pick("{}", "{}", "{engine: 2}", "{armour: 50%, fuel tank: 1}"),
		)
	}
	opts := Options{
		Duration: 60 * day,
		Step:     []Seconds{8 * hour, day, 5 * day, 30 * day}[r.IntN(4)],
		Follow:   game.FleetID(1 + r.IntN(16)),
		History:  true,
	}
	if r.IntN(3) == 0 {
		opts.Fixes = quirk.FixAll()
	}
	return scenariotest.World(t, text.String()), opts
}

type stock struct {
	fuel               game.Litres
	supplies, missiles game.Number
	ships              int
}

func takeStock(t *testing.T, w *game.World) (total stock) {
	hold := func(fuel game.Litres, supplies game.Number, ordnance []game.Rounds) {
		require.False(t, fuel.Negative() || supplies.Negative())
		total.fuel, total.supplies = total.fuel.Add(fuel), total.supplies.Add(supplies)
		for _, rounds := range ordnance {
			require.False(t, rounds.Amount.Negative())
			total.missiles = total.missiles.Add(rounds.Amount)
		}
	}
	for _, c := range w.Colonies() {
		hold(c.Fuel, c.Supplies, c.Ordnance)
	}
	for _, f := range w.Fleets() {
		for _, ship := range w.ShipsAssignedTo(f.ID) {
			hold(ship.Fuel, ship.Supplies, ship.Ordnance)
			total.ships++
		}
	}
	for _, deposit := range w.Rows().Deposits {
		require.False(t, deposit.Amount.Negative())
	}
	return total
}

func TestNothingIsLostOrMadeButByBurnAndHarvest(t *testing.T) {
	recovered := 0
	for seed := range uint64(seeds) {
		w, opts := campaign(t, seed)
		before, s := takeStock(t, w), start(w, opts)
		for !s.over() {
			s.increment()
			now := takeStock(t, w)
			require.True(t, now.fuel.Add(s.Burnt).Equal(before.fuel.Add(s.Harvested)), "seed %d: fuel", seed)
			require.True(
				t,
				now.missiles.Equal(before.missiles) && now.supplies.Equal(before.supplies),
				"seed %d: missiles and supplies",
				seed,
			)
			require.Equal(t, before.ships, now.ships, "seed %d: ships", seed)
		}
		assert.Len(t, game.Load(w.Rows()).Ships(), before.ships, "seed %d: ships after a reload", seed)
		recovered += s.result().Tally().Recovered
	}
	assert.Greater(t, recovered, seeds, "the campaigns must exercise recovery")
}

// digest is everything in a result, and the final state, as text.
func digest(r *Result) string {
	var text strings.Builder
	fmt.Fprintln(
		&text,
		*r.World.Rows(),
		r.Tally(),
		r.Times,
		r.Burnt,
		r.Harvested,
		r.Quirks,
		len(r.Loops),
		len(r.Dry),
		len(r.Events),
	)
	for _, f := range r.Fates {
		fmt.Fprintln(
			&text,
			f.Fleet.ID,
			f.Needs,
			f.NeedSince,
			f.RecoveredAt,
			f.Relapses,
			f.TimeInNeed,
			f.Sticky,
			cmp.Or(f.Ending, &Ending{}).Cause,
		)
	}
	for _, h := range r.Holds {
		fmt.Fprintln(&text, h.Fleet.ID, h.Obstacle, h.Since)
	}
	for _, m := range r.Timeline {
		fmt.Fprintln(&text, m.At, m.Kind, m.Fuel)
	}
	for _, race := range r.Readiness {
		fmt.Fprintln(&text, race.Counts)
	}
	return text.String()
}

func TestSkippingIdleTimeChangesNothing(t *testing.T) {
	for seed := range uint64(seeds) {
		w, opts := campaign(t, seed)
		skipping := Run(t.Context(), w.Clone(), opts, silent)
		opts.Tick = true
		require.Equal(t, digest(Run(t.Context(), w, opts, silent)), digest(skipping), "seed %d", seed)
	}
}

func TestAnyNumberOfCoresGivesTheSameResult(t *testing.T) {
	w, opts := game.Load(scenario.Demo().Rows), Options{Duration: 60 * day, Step: DefaultStep, Fixes: quirk.FixAll()}
	on := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		asGame, fixed := Compare(t.Context(), w, opts, silent)
		return fmt.Sprint(digest(asGame), digest(fixed), Rank(t.Context(), w, opts, asGame, silent))
	}
	assert.Equal(t, on(1), on(8))
}

func TestRankPutsTheDearestQuirkFirst(t *testing.T) {
	w, opts := scenariotest.World(
		t,
		everyCycle+queueAtLuna,
	), Options{
		Duration: 10 * day,
		Step:     DefaultStep,
		Fixes:    quirk.FixAll(),
	}
	asGame, fixed := Compare(t.Context(), w, opts, silent)
	assert.Equal(t, []int{1, 2}, []int{asGame.Tally().Recovered, fixed.Tally().Recovered})
	costs := Rank(t.Context(), w, opts, asGame, silent).Costs
	assert.Equal(t, Cost{Quirk: quirk.OneRefuelAttempt, InNeed: 5*day - 2*hour, Never: 1}, costs[0])
	assert.Zero(t, costs[1].InNeed)
}

func TestAnInterruptionGivesTheResultSoFar(t *testing.T) {
	w, opts := scenariotest.World(
		t,
		everyCycle+queueAtLuna,
	), Options{
		Duration: 100 * day,
		Step:     DefaultStep,
		Fixes:    quirk.FixAll(),
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	asGame, fixed := Compare(ctx, w, opts, func(done float64) {
		if done >= 0.1 {
			interrupt()
		}
	})
	assert.True(t, asGame.Interrupted)
	assert.Equal(t, []Seconds{10 * day, 10 * day}, []Seconds{asGame.Elapsed, fixed.Elapsed})
	assert.Equal(t, 1, asGame.Tally().Recovered)
	assert.Empty(t, Rank(ctx, w, opts, asGame, silent).Costs)
}

func TestFleetsThatRamAgainAreRatedAsWhenNothingIsRemembered(t *testing.T) {
	const yaml = everyCycle + `
	missiles: [Lance, Pike]
	classes: [{name: Archer, loadout: {Lance: 20}}]
	systems: [{name: Home, links: [Far]}, Far]
	colonies: [{name: Luna, fuel: 1e7, ordnance: {Pike: 50}}]
	fleets:
	  - {name: Spent, system: Far, ships: [{class: Archer, count: 3, ordnance: none}]}
	  - {name: Dry, system: Far, ships: [{class: Archer, count: 3, ordnance: none, fuel: 0}]}
	  - {name: Holed, system: Far, ships: [{class: Archer, ordnance: none, damage: {armour: 70%, engineering: 1}}]}`
	for _, fixes := range []quirk.Fixes{nil, quirk.FixAll()} {
		opts := Options{Duration: 60 * day, Step: DefaultStep, Fixes: fixes}
		remembering := Run(t.Context(), scenariotest.World(t, yaml), opts, silent)
		opts.Tick = true
		ticked := Run(t.Context(), scenariotest.World(t, yaml), opts, silent)
		assert.Equal(t, digest(ticked), digest(remembering))
		assert.Equal(t, ticked.Readiness, remembering.Readiness)
		assert.Greater(t, ticked.World.Rows().Last.Fleet, game.FleetID(30), "the ships ram in run after run")
	}
}
