package forecast

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// The forced run of day 5 sends Dry to Depot. It lies on the jump point, and Depot on the far side,
// so it has its fuel after one sub-pulse.
const oneJumpFromFuel = everyCycle + `
systems: [{name: Home, links: [{to: Far, id: 70, at: [1e9, 0], arrive: [2e9, 0]}]}, Far]
colonies: [{name: Capital, capital: true}, {name: Depot, system: Far, at: [2e9, 0], fuel: 1e6}]
fleets:
  - {name: Dry, group: Collier, at: [1e9, 0], ships: [{name: Husk, fuel: 0}]}
  - {name: Sound, group: Collier, ships: [{name: Whole}]}
`

// whatIf forecasts 30 days with and without the assumptions, and checks that ticking changes nothing.
func whatIf(t *testing.T, yaml string, texts ...string) (impacts map[string][2]Recovery, assumed *Result) {
	t.Helper()
	asSaved := scenariotest.World(t, yaml)
	asAssumed := asSaved.Clone()
	opts := Options{Duration: 30 * day, Step: DefaultStep}
	for _, text := range texts {
		assumption, err := assume.Parse(asAssumed, lookup.New(asAssumed, false), text)
		require.NoError(t, err)
		if assumption.Timed() {
			opts.Timed = append(opts.Timed, assumption)
		} else {
			assumption.Apply(asAssumed)
		}
	}
	for _, opts.Tick = range []bool{true, false} {
		var baseline *Result
		baseline, assumed = WhatIf(t.Context(), asSaved.Clone(), asAssumed.Clone(), opts, silent)
		ticked := impacts
		impacts = map[string][2]Recovery{}
		endsInNeed := func(fate *Fate) bool { return fate.Ending != nil }
		for _, impact := range Impacts(baseline, assumed, endsInNeed) {
			impacts[impact.Fleet.Name] = [2]Recovery{impact.Baseline, impact.Assumed}
		}
		if ticked != nil {
			assert.Equal(t, ticked, impacts)
		}
	}
	return impacts, assumed
}

func TestAnAssumptionHappensAtItsTime(t *testing.T) {
	recoversAfter := func(run Seconds) Recovery { return Recovery{Outcome: Recovers, At: run + 2*hour} }
	asSaved, never := recoversAfter(5*day), Recovery{Outcome: NeverRecovers}
	for name, c := range map[string]struct {
		assume []string
		want   Recovery
	}{
		"lost before the run":       {[]string{"colony:Depot.destroyed=true@5d"}, never},
		"lost after the refuelling": {[]string{"colony:Depot.destroyed=true@122h"}, asSaved},
		"blocked from the start":    {[]string{"jumppoint:70.blocked=true"}, never},
		"blocked after a first run": {[]string{"jumppoint:70.blocked=true@1d"}, never},
		"opened on the day of a run": {
			[]string{"jumppoint:70.blocked=true", "jumppoint:70.blocked=false@15d"}, recoversAfter(15 * day),
		},
		"opened a second too late": {
			[]string{"jumppoint:70.blocked=true", "jumppoint:70.blocked=false@1296001s"}, recoversAfter(20 * day),
		},
		"given out of order": {
			[]string{"system:Far.danger=0@12d", "system:Far.danger=9@1d"}, recoversAfter(15 * day),
		},
		"stabilised later": {
			[]string{"jumppoint:70.stabilised=no", "jumppoint:70.stabilised=yes@7d"}, recoversAfter(10 * day),
		},
		"refuelled while idle": {[]string{"fleet:Dry.fuel=100%@25h"}, Recovery{Outcome: Recovers, At: 26 * hour}},
		"destroyed at once":    {[]string{"ship:Husk.destroyed=true"}, Recovery{Outcome: Destroyed}},
		"destroyed in need":    {[]string{"ship:Husk.destroyed=true@2d"}, Recovery{Outcome: Destroyed}},
	} {
		t.Run(name, func(t *testing.T) {
			want := map[string][2]Recovery{}
			if c.want != asSaved {
				want["Dry"] = [2]Recovery{asSaved, c.want}
			}
			impacts, _ := whatIf(t, oneJumpFromFuel, c.assume...)
			assert.Equal(t, want, impacts)
		})
	}
}

func TestAnAssumptionCanPutAFleetInNeed(t *testing.T) {
	impacts, assumed := whatIf(t, oneJumpFromFuel, "fleet:Sound.damage=70%@3d")
	assert.Equal(t, map[string][2]Recovery{"Sound": {{Outcome: NoNeed}, {Outcome: NeverRecovers}}}, impacts)
	assert.Equal(t, 3*day, played{t, assumed}.fate("Sound").NeedSince)
}

func TestADestroyedFleetHasNotRecovered(t *testing.T) {
	_, assumed := whatIf(t, oneJumpFromFuel, "ship:Husk.destroyed=true@2d", "fleet:Dry.fuel=50%@3d")
	fate := played{t, assumed}.fate("Dry")
	assert.False(t, fate.Recovered)
	assert.Equal(t, 2*day, fate.TimeInNeed)
	require.Len(t, assumed.Moot, 1)
	assert.Equal(t, game.Seconds(game.N(3*game.Day)), assumed.Moot[0].After)
}

func TestABlockadeStopsFleetsThatAreUnderOrders(t *testing.T) {
	_, assumed := whatIf(t, `
races: [Aliens, {name: Terrans, player: true}]
systems: [{name: Home, links: [{to: Far, id: 70, at: [1e9, 0], arrive: [1e9, 0]}]}, Far]
fleets:
  - {name: Raider, orders: [{jump_to: Far}], ships: [{name: A}]}
  - {name: Splitter, orders: [{jump_to: Far, action: 94}], ships: [{name: B}, {name: C}]}
  - {name: Liner, race: Terrans, system: Far, orders: [{jump_to: Home}], ships: [{name: D}]}
`, "jumppoint:70.blocked=true@1d")
	p := played{t, assumed}
	for _, name := range []string{"Raider", "Splitter"} {
		assert.Equal(t, game.SystemID(1), p.fleet(name).System, name)
		assert.Empty(t, p.fleet(name).Orders, name)
	}
	assert.Equal(t, game.SystemID(2), p.fleet("Liner").System)
	require.Len(t, assumed.Holds, 1)
	assert.Equal(t, Blocked, assumed.Holds[0].Obstacle)
}
