package org_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// in checks the system of each fleet, in list order.
func in(systems ...string) func(bench, org.Result) {
	return func(b bench, _ org.Result) {
		systemOf := func(f *game.Fleet) string { return b.w.Race(f.Race).SystemName(f.System) }
		assert.Equal(b.t, systems, each(b.w.Fleets(), systemOf))
	}
}

func TestDivide(t *testing.T) {
	pair := func(settings, second string) string {
		return fmt.Sprintf("fleets: [{name: F, %s, ships: [{name: A, class: Ship}, {name: B, class: %s}]}]", settings,
			second)
	}
	const apart = "DD A@4000: A | DD B@4000: B"
	check(t, []rule{
		{
			name: "in place", navy: pair("avoid_danger: false, avoid_alien_systems: true", "Ship"),
			do: perform("F", 8, ""), want: apart,
			also: func(b bench, _ org.Result) {
				assert.True(b.t, b.newest().AvoidAlienSystems && !b.newest().AvoidDanger)
			},
		},
		{
			name: "parasites follow", navy: carriers, do: perform("F", 8, ""),
			want:  carriersG + " | " + carriersH + " | CV K@2000: K a^K#Q? b^K#Q?",
			quirk: quirk.ParasiteUnlisted, gap: true,
			fixed: carriersG + " | " + carriersH + " | CV K@2000: K a^K#Q b^K#Q",
		},
		{
			name: "a tow is parted",
			navy: "fleets: [{name: F, ships: [{name: A, class: Ship, tows: B}, {name: B, class: Ship}]}]",
			do:   perform("F", 8, ""), want: apart,
		},
		{name: "an empty fleet stays", navy: "fleets: [{name: F, speed: 7}]", do: perform("F", 8, ""), want: "F@7:"},
		{
			name: "after a transit", navy: pair("at: [1000, 0]", "Jumper"), do: perform("F", 94, "Sirius"),
			want: apart, also: in("Sirius", "Sirius"),
		},
		{
			name: "after a failed transit", navy: pair("at: [3000, 0]", "Ship"), do: perform("F", 94, "Vega"),
			want: apart, also: all(in("Sol", "Sol"), says("cannot transit")),
		},
		{
			name: "a failed NPR transit drops the orders of a source that stays", do: perform("F", 94, "Vega"),
			want: "F@1: | " + apart,
			navy: pair("race: Aliens, at: [3000, 0], orders: [{jump_to: Vega}]", "Ship") +
				"\ncolonies: [{name: Hive, race: Aliens, fighters_to: F}]",
			also: func(b bench, _ org.Result) { assert.Empty(b.t, b.fleet("F").Orders) },
		},
		{
			name: "into an unknown system", navy: pair("at: [1000, 0]", "Ship"), want: "refused: system",
			do: func(b bench) error {
				point := *b.w.JumpPointsIn(1)[0]
				point.Far = &game.JumpPoint{JumpPointRow: game.JumpPointRow{Location: game.Location{System: 99}}}
				return b.Perform(org.FindAction(94), org.Request{Fleet: b.fleet("F"), Point: &point})
			},
		},
		{
			name: "an NPR that can make a squadron transit", navy: pair("race: Aliens, at: [3000, 0]", "Jumper"),
			do: perform("F", 94, "Vega"), want: "F@4000: A B", also: all(in("Vega"), says("squadron transit instead")),
		},
		{
			name: "an NPR that cannot", navy: pair("race: Aliens, at: [1000, 0]", "Ship"),
			do: perform("F", 94, "Sirius"), want: apart, also: in("Sirius", "Sirius"),
		},
		{
			name: "away from the jump point", navy: pair("at: [1001, 0]", "Ship"), do: perform("F", 94, "Sirius"),
			want: "refused: position",
		},
	})
}

func TestTransitBySubFleet(t *testing.T) {
	navy := func(race, outer string) string {
		return fmt.Sprintf(`fleets: [{name: F, race: %s, at: [3000, 0],
			  sub_fleets: [{name: S, anchor: F, ships: [{name: J, class: Jumper}, %s],
			sub_fleets: [{name: C, ships: [{name: I, class: Jumper}]}]}]}]`, race, outer)
	}
	const split = "S@4000: J A | C@4000: I"
	check(t, []rule{
		{
			name: "an NPR", navy: navy("Aliens", "{name: A, class: Ship}"), do: perform("F", 183, "Vega"),
			want: split, also: in("Vega", "Vega"),
		},
		{
			name: "a player", navy: navy("Terrans", "{name: A, class: Ship}"), do: perform("F", 183, "Vega"),
			want: split, also: in("Sol", "Sol"), quirk: quirk.PlayerSubFleetsStay, fixed: split,
		},
		{
			name: "one ship too many", navy: navy("Aliens", "{name: A, class: Ship}, {name: B, class: Ship}"),
			do: perform("F", 183, "Vega"), want: "F@4000: J/S A/S B/S {S} | C@4000: I", also: in("Sol", "Vega"),
		},
		{
			name: "a ship too large", navy: navy("Aliens", "{name: K, class: CV}"), do: perform("F", 183, "Vega"),
			want: "F@2000: J/S K/S {S} | C@4000: I", also: says("S stays behind"),
		},
	})
	b := newBench(t, navy("Terrans", "{name: A, class: Ship}"), quirk.PlayerSubFleetsStay)
	assert.NoError(t, perform("F", 183, "Vega")(b))
	in("Vega", "Vega")(b, b.Finish())
	assert.Zero(t, b.fleet("S").Anchor, "no formation setting is copied")
}

func TestSquadronTransitNeedsASuitableDrive(t *testing.T) {
	for ships, jumps := range map[string]bool{
		"{class: Tender}":                 true,
		"{class: Solo}":                   false,
		"{class: Tender}, {class: Barge}": true,
		"{class: Tender}, {class: Ship}":  false,
	} {
		w := st.World(t, `
			systems: [{name: Sol, links: [{to: Vega, at: [3000, 0]}]}, Vega]
			components: [{name: Civil, type: jump drive, value: 100, special_function: 1, jump_rating: 2}]
			classes: [Ship, {name: Barge, commercial: true}, {name: Tender, commercial: true, parts: {Civil: 1}},
			  {name: Solo, jump: 100, jump_rating: 1}]
			fleets: [{name: F, at: [3000, 0], sub_fleets: [{name: S, ships: [`+ships+`]}]}]`)
		b := bench{org.New(w, nil), t, w}
		require.NoError(t, perform("F", 183, "Vega")(b))
		assert.Equal(t, jumps, b.newest().Name == "S", ships)
	}
}

func TestDamagedSlowShips(t *testing.T) {
	// A hit on one of four engines leaves a 4,000 km/s ship at 3,000.
	slowed := func(age int, escort string) string {
		return fmt.Sprintf("game: {time: 1000000}\n"+
			"fleets: [{name: F, ships: [{name: A, class: Ship, damage: {engine: 1}, last_damage: %d}, %s]}]",
			1000000-age, escort)
	}
	do := func(b bench) error { b.DetachDamagedSlow(b.fleet("F")); return nil }
	escortAt := func(speed float64) string {
		return fmt.Sprintf("{name: B, class: Ship, overhaul_factor: %v}", speed/4000)
	}
	check(t, []rule{
		{
			name: "just recent", navy: slowed(89_999, escortAt(4000)), do: do, want: "F@4000: B | DD A@3000: A",
			also: silent,
		},
		{
			name: "no longer recent", navy: slowed(90_000, escortAt(4000)), do: do, want: "F@3000: A B",
			also: says("No ship"),
		},
		{name: "long ago", navy: slowed(90_001, escortAt(4000)), do: do, want: "F@3000: A B"},
		{name: "just below nine tenths", navy: slowed(0, escortAt(3334)), do: do, want: "F@3334: B | DD A@3000: A"},
		{name: "just above nine tenths", navy: slowed(0, escortAt(3333)), do: do, want: "F@3000: A B"},
		{name: "exactly nine tenths", do: do, want: "F@3600: A B",
			navy: "game: {time: 5}\nfleets: [{name: F, ships: [{name: A, class: Ship, overhaul_factor: 0.9, " +
				"damage: {fuel tank: 1}}, {name: B, class: Ship}]}]"},
		{
			name: "slow by design", do: do, want: "F@1000: A B",
			navy: "game: {time: 5}\nfleets: [{name: F, ships: [{name: A, class: Slow, damage: {fuel tank: 1}}, " +
				"{name: B, class: Ship}]}]",
		},
		{
			name: "slow but intact", do: do, want: "F@2000: A B",
			navy: "game: {time: 5}\nfleets: [{name: F, ships: [{name: A, class: Ship, overhaul_factor: 0.5}, " +
				"{name: B, class: Ship}]}]",
		},
		{name: "only one free ship", do: do, want: "F@2000: K a^K",
			navy: "game: {time: 5}\nfleets: [{name: F, ships: [{name: K, class: CV}, " +
				"{name: a, class: FT, docked: K, damage: {engine: all}}]}]"},
	})
}

func TestCombatDamage(t *testing.T) {
	hit := func(destroyed bool) step {
		return func(b bench) error { b.CombatDamage(b.ship("A"), destroyed); return nil }
	}
	navy := func(speed int, more string) string {
		return fmt.Sprintf("fleets: [{name: F, speed: %d, ships: [{name: A, class: Ship, damage: {engine: 1}}%s]}]",
			speed, more)
	}
	const escort = ", {name: B, class: Ship}"
	check(t, []rule{
		{
			name: "slower", navy: navy(3001, escort), do: hit(false), want: "F@4000: B | DD A@3000: A",
			also: says("due to damage"),
		},
		{name: "as fast", navy: navy(3000, escort), do: hit(false), want: "F@3000: A B", also: says("nothing changes")},
		{name: "a tug takes its load, and the emptied source goes", do: hit(false), want: "DD A@1500: A B",
			navy: "fleets: [{name: F, speed: 2000, ships: [{name: A, class: Ship, damage: {engine: 1}, tows: B}, " +
				"{name: B, class: Ship}]}]"},
		{name: "faster", navy: navy(2999, escort), do: hit(false), want: "F@2999: A B"},
		{name: "alone", navy: navy(4000, ""), do: hit(false), want: "F@3000: A"},
		{name: "destroyed", navy: navy(4000, escort), do: hit(true), want: "F@3000: A B"},
		{
			name: "towed", navy: navy(2000, ", {name: B, class: Ship, tows: A}"), do: hit(false), want: "F@2000: A B",
			also: says("under tow"),
		},
		{
			name: "destroyed under tow", navy: navy(2000, ", {name: B, class: Ship, tows: A}"), do: hit(true),
			want:  "F@1: A B",
			quirk: quirk.SpeedOne, gap: true, fixed: "F@2000: A B",
		},
	})
}

func TestTractorRelease(t *testing.T) {
	const navy = "colonies: [Earth]\nfleets: [{name: F, colony: Earth, ships: [{name: Tug, class: Ship, tows: A}, " +
		"{name: A, class: Slow}]}, G, {name: Far, system: Vega}]"
	release := func(ship string, atFleet bool, fleet string) step {
		return func(b bench) error {
			at := org.Release{AtFleet: atFleet}
			if fleet != "" {
				at.Fleet = b.fleet(fleet)
			}
			return b.ReleaseTractor(b.ship(ship), at)
		}
	}
	colony := func(want game.ColonyID) func(bench, org.Result) {
		return func(b bench, _ org.Result) { assert.Equal(b.t, want, b.newest().AssignedColony) }
	}
	check(t, []rule{
		{
			name: "at the tug's own fleet", navy: navy, do: release("A", true, "F"),
			want: "F@1000: Tug A | G@1: | Far@1:",
		},
		{
			name: "an emptied source stays",
			navy: "fleets: [{name: F, ships: [{name: Tug, class: Ship, tows: A}]}, " +
				"{name: G, ships: [{name: A, class: Slow}]}]",
			do: release("A", true, ""), want: "F@2000: Tug | G@1: | DD A@1000: A",
		},
		{
			name: "at a colony", navy: navy, do: release("A", false, ""),
			want: "F@4000: Tug | G@1: | Far@1: | DD A@1000: A", also: colony(1),
		},
		{
			name: "at a fleet that is gone", navy: navy, do: release("A", true, ""),
			want: "F@4000: Tug | G@1: | Far@1: | DD A@1000: A", also: colony(0),
		},
		{name: "at a fleet", navy: navy, do: release("A", true, "G"), want: "F@4000: Tug | G@1000: A | Far@1:"},
		{name: "at a distant fleet", navy: navy, do: release("A", true, "Far"), want: "refused: system"},
		{
			name: "not towed", navy: navy, do: release("Tug", false, ""), want: "F@2000: Tug A | G@1: | Far@1:",
			also: says("not under tow"),
		},
	})
}
