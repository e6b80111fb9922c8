package generate_test

import (
	"slices"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
)

func sizes(r *game.Rows) []int {
	systems := lo.UniqBy(r.KnownSystems, func(s game.KnownSystem) game.SystemID { return s.ID })
	return []int{len(r.Races), len(game.Load(r).Ships()), len(systems), len(r.Bodies), len(r.Commanders), len(r.Bonuses)}
}

func TestSizes(t *testing.T) {
	assert.Equal(t, []int{15, 1500, 170, 10_000, 20_000, 50_000}, sizes(generate.Usual()))
	assert.Equal(t, []int{15, 15_000, 1700, 100_000, 200_000, 500_000}, sizes(generate.Tenfold()))
}

func TestEveryStepHasWork(t *testing.T) {
	w := game.Load(generate.Usual())
	helped := map[ai.Step]bool{}
	for _, run := range ai.NewPlanner(w, nil).RunAll(ai.NPRs(w), ai.Increment(w.Game, game.Seconds(game.N(5*game.Day)))...) {
		for _, d := range run.Decisions {
			if d.Helped() {
				helped[d.Step] = true
			}
		}
	}
	// No save holds a rejoin target.
	assert.ElementsMatch(t, lo.Keys(helped), []ai.Step{
		ai.Reconnect, ai.TankerDeliver, ai.TankerCollect, ai.OrbitalReload, ai.Fuel, ai.Repair, ai.Reload, ai.Ramming, ai.FighterReturn, ai.LocalReload,
	})
}

func TestSameRowsEveryTime(t *testing.T) {
	assert.True(t, assert.ObjectsAreEqual(generate.Usual(), generate.Usual()))
}

func most[T any, K comparable](items []T, key func(T) K) int {
	return slices.Max(lo.Values(lo.CountValuesBy(items, key)))
}

func TestAwkwardShapes(t *testing.T) {
	assert.Equal(t, 1500, most(generate.OneRace().Ships, func(s game.ShipRow) game.RaceID { return s.Race }))
	assert.GreaterOrEqual(t, most(generate.CrowdedSystem().Fleets, func(f game.FleetRow) game.SystemID { return f.System }), 2000)
	assert.Equal(t, 5000, most(generate.HugeFleet().Ships, func(s game.ShipRow) game.FleetID { return s.Fleet }))

	rows := generate.ManyTankers()
	assert.Equal(t, 5000, most(rows.KnownSystems, func(s game.KnownSystem) game.RaceID { return s.Race }))
	assert.GreaterOrEqual(t, lo.CountBy(rows.Fleets, func(f game.FleetRow) bool { return f.Group == game.TankerGroup }), 500)
}
