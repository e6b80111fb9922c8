package generate_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
)

func countBy[T any, K comparable](items []T, key func(T) K) map[K]int {
	counts := map[K]int{}
	for _, item := range items {
		counts[key(item)]++
	}
	return counts
}

// largestGroup is the number of items that share the commonest key.
func largestGroup[T any, K comparable](items []T, key func(T) K) int {
	return slices.Max(slices.Collect(maps.Values(countBy(items, key))))
}

func raceOfShip(s game.ShipRow) game.RaceID { return s.Race }

func sizes(rows *game.Rows) map[string]int {
	return map[string]int{
		"races":          len(rows.Races),
		"ships":          len(game.Load(rows).Ships()),
		"player's ships": countBy(rows.Ships, raceOfShip)[1],
		"systems":        len(countBy(rows.KnownSystems, func(s game.KnownSystem) game.SystemID { return s.ID })),
		"bodies":         len(rows.Bodies),
		"commanders":     len(rows.Commanders),
		"bonuses":        len(rows.Bonuses),
	}
}

func TestSizes(t *testing.T) {
	want := map[string]int{
		"races": 15, "ships": 1560, "player's ships": 160, "systems": 170,
		"bodies": 10_000, "commanders": 20_000, "bonuses": 50_000,
	}
	assert.Equal(t, want, sizes(generate.Usual()))

	for kind := range want {
		if kind != "races" {
			want[kind] *= 10
		}
	}
	assert.Equal(t, want, sizes(generate.Tenfold()))
	assert.Equal(t, want, sizes(generate.LongTenfold()))
}

func TestEveryStepHasWork(t *testing.T) {
	w := game.Load(generate.Usual())
	triggers := ai.Increment(w.Game, game.Seconds(game.N(5*game.Day)))
	helped := map[ai.Step]bool{}
	for _, run := range ai.NewPlanner(w, nil).RunAll(ai.NPRs(w), triggers...) {
		for _, decision := range run.Decisions {
			if decision.Helped() {
				helped[decision.Step] = true
			}
		}
	}
	// All but the rejoin step, since no save holds a rejoin target.
	assert.ElementsMatch(t, slices.Collect(maps.Keys(helped)), []ai.Step{
		ai.Reconnect, ai.TankerDeliver, ai.TankerCollect, ai.OrbitalReload, ai.Fuel,
		ai.Repair, ai.Reload, ai.Ramming, ai.FighterReturn, ai.LocalReload,
	})
}

func TestSameRowsEveryTime(t *testing.T) {
	assert.True(t, assert.ObjectsAreEqual(generate.Usual(), generate.Usual()))
}

func TestAwkwardShapes(t *testing.T) {
	assert.Equal(t, 1500, largestGroup(generate.OneRace().Ships, raceOfShip))

	systemOfFleet := func(f game.FleetRow) game.SystemID { return f.System }
	assert.GreaterOrEqual(t, largestGroup(generate.CrowdedSystem().Fleets, systemOfFleet), 2000)

	fleetOfShip := func(s game.ShipRow) game.FleetID { return s.Fleet }
	assert.Equal(t, 5000, largestGroup(generate.HugeFleet().Ships, fleetOfShip))

	rows := generate.ManyTankers()
	assert.Equal(t, 5000, largestGroup(rows.KnownSystems, func(s game.KnownSystem) game.RaceID { return s.Race }))
	groups := countBy(rows.Fleets, func(f game.FleetRow) bool { return f.Group == game.TankerGroup })
	assert.GreaterOrEqual(t, groups[true], 500)
}
