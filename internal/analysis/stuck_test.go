package analysis_test

import (
	"fmt"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

var forced = analysis.Question{Triggers: []ai.Trigger{ai.Forced}}

const designs = `
missiles: [Lance, Dart]
classes:
  - {name: Picket, fuel: 1000}
  - {name: Archer, loadout: {Lance: 9}}
  - {name: Mixed, loadout: {Lance: 9, Dart: 4}}
  - {name: Ark, hangar: 40}
  - {name: Wasp, size: 5, fuel: 1000}
`

const dryFleet = "fleets: [{name: Patrol, group: Collier, ships: [{class: Picket, fuel: 0}]}]\n"

func findStuck(t *testing.T, q analysis.Question, yaml string) []*analysis.Stuck {
	t.Helper()
	w := scenariotest.World(t, designs+yaml)
	return q.FindStuck(w, ai.NPRs(w), analysis.Trials(w, ai.NPRs(w)))
}

func TestEachCauseAndItsSmallestRemedy(t *testing.T) {
	const farLuna = "colonies: [{name: Luna, system: Far, fuel: 5000}]\n" + dryFleet
	for name, c := range map[string]struct {
		yaml   string
		cause  ai.Cause
		remedy string
	}{
		"stock equal to the shortfall": {"colonies: [{name: Luna, fuel: 1000}]\n" + dryFleet, ai.TooLittleStock, "[colony:1.fuel=1001] []"},
		"the least top-up":             {"colonies: [{fuel: 10}, {fuel: 900}]\n" + dryFleet, ai.TooLittleStock, "[colony:2.fuel=1001] []"},
		"a dry colony":                 {"colonies: [{name: Luna, refuelling: true}]\n" + dryFleet, ai.NoSource, "[colony:1.fuel=1001] []"},
		"two changes":                  {"colonies: [Luna]\n" + dryFleet, ai.NoSource, "[colony:1.refuelling=true colony:1.fuel=1001] []"},
		"no colony":                    {dryFleet, ai.NoSource, "[fleet:1.fuel=30%] []"},
		"automatic refuelling": {
			"systems: [{name: Home, links: Far}, Far]\ncolonies: [{system: Far, fuel: 5000, auto_refuel: false}]\n" + dryFleet,
			ai.AutoRefuelOff, "[colony:1.auto-refuel=true] []",
		},
		"danger": {"systems: [{name: Home, links: Far}, {name: Far, danger: 5}]\n" + farLuna, ai.NoRoute, "[system:2.danger=0] []"},
		"a contact": {
			"systems: [{name: Home, links: Far}, Far]\ncontacts: [{system: Far, age: 100d}]\n" + farLuna, ai.NoRoute, "[system:2.hostile=false] []",
		},
		"an unstabilised link": {
			"systems: [{name: Home, links: [{to: Far, id: 70, stabilised: false}]}, Far]\n" + farLuna, ai.NoRoute, "[jumppoint:70.stabilised=true] []",
		},
		"hostile guns": {
			"colonies: [{name: Luna, fuel: 5000}]\ncontacts: [{type: sto, colony: Luna}]\n" + dryFleet, ai.NoSource, "[colony:1.sto=false] []",
		},
		"half a shortage": {
			"colonies: [{ordnance: {Lance: 4}}]\nfleets: [{ships: [{class: Archer, ordnance: none}]}]", ai.TooLittleStock, "[colony:1.ordnance=1:5] []",
		},
		"no yard": {"colonies: [Luna]\nfleets: [{ships: [{class: Picket, damage: {armour: 70%}}]}]", ai.NoSource, "[colony:1.yard=naval] []"},
		"a dead order": {
			"colonies: [{fuel: 5000}]\nfleets: [{redeploying: true, orders: [{fleet: missing 99}], ships: [{class: Picket, fuel: 0}]}]",
			analysis.DeadOrder, "[fleet:1.orders=none] []",
		},
		"a failing carrier return": {
			"fleets: [{ships: [{class: Ark}]}, {group: Beam Fighter Squadron, ships: [{class: Wasp, fuel: 0}]}]",
			ai.CarrierReturn, "[] [carrier-fallback]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			stuck := findStuck(t, forced, c.yaml)
			require.Len(t, stuck, 1)
			assert.Equal(t, c.cause, stuck[0].Cause)
			require.NotNil(t, stuck[0].Remedy)
			assert.Equal(t, c.remedy, fmt.Sprint(stuck[0].Remedy.Assumptions, stuck[0].Remedy.Fixes))
		})
	}
}

const queue = `
systems: [Home, Lost]
colonies: [{name: Luna, fuel: 5000}]
fleets:
  - {name: Healthy, ships: [{class: Picket}]}
  - {name: Second, ships: [{class: Picket, fuel: 250}]}
  - {name: Third, ships: [{class: Picket, fuel: 250}]}
  - {name: On its way, redeploying: true, orders: [{colony: Luna}], ships: [{class: Picket, fuel: 0}]}
  - {name: First, system: %s, ships: [{class: Picket, fuel: 100}]}
`

func summary(stuck []*analysis.Stuck) []string {
	return lo.Map(stuck, func(s *analysis.Stuck, _ int) string { return fmt.Sprintf("%s %s %d", s.Fleet.Name, s.Cause, s.Blocks) })
}

func TestTheBlockerComesFirst(t *testing.T) {
	stuck := findStuck(t, forced, fmt.Sprintf(queue, "Lost"))
	assert.Equal(t, []string{"First no-route 2", "Second queued 0", "Third queued 0"}, summary(stuck))
	assert.Equal(t, []quirk.Name{quirk.OneRefuelAttempt}, stuck[1].Remedy.Fixes)
}

func TestFleetsBehindAServedOneOnlyWait(t *testing.T) {
	assert.Equal(t, []string{"Second waiting-turn 0", "Third waiting-turn 0"}, summary(findStuck(t, forced, fmt.Sprintf(queue, "Home"))))
}

func TestAClosedGate(t *testing.T) {
	stuck := findStuck(t, analysis.Question{Triggers: []ai.Trigger{{}}}, "colonies: [{fuel: 5000}]\n"+dryFleet)
	assert.Equal(t, []string{"Patrol gate-closed 0"}, summary(stuck))
}

func TestThePerSystemPassIsItsOwnRemedy(t *testing.T) {
	stuck := findStuck(t, forced, "colonies: [{ordnance: {Dart: 50}}]\nfleets: [{ships: [{class: Mixed, ordnance: {Lance: 1}}]}]")
	require.Len(t, stuck, 1)
	assert.True(t, stuck[0].LocalPass)
}

func TestEveryRemedyWorksOnTheWholeWorld(t *testing.T) {
	for _, rows := range []*game.Rows{scenario.Demo().Rows, generate.Usual()} {
		w := game.Load(rows)
		before := w.Rows()
		remedied := lo.Filter(forced.FindStuck(w, ai.NPRs(w), 6), func(s *analysis.Stuck, _ int) bool { return s.Remedy != nil })
		require.NotEmpty(t, remedied)
		require.Equal(t, before, w.Rows(), "a study only reads")
		for _, s := range remedied {
			trial := w.Clone()
			for _, a := range s.Remedy.Assumptions {
				a.Apply(trial)
			}
			run := ai.NewPlanner(trial, quirk.Fix(s.Remedy.Fixes...)).Run(s.Fleet.Race, ai.Forced)
			for _, d := range ai.Unserved([]*ai.Run{run}) {
				assert.False(t, d.Fleet.ID == s.Fleet.ID && d.Step.Need() == s.Need, "fleet %d with %v", s.Fleet.ID, s.Remedy)
			}
		}
	}
}

func TestCompareListsOnlyTheFleetsThatDiffer(t *testing.T) {
	w := scenariotest.World(t, designs+fmt.Sprintf(queue, "Lost"))
	names := func(fix quirk.Name) []string {
		differences := analysis.Question{Fixes: quirk.Fix(fix), Triggers: forced.Triggers}.Compare(w, ai.NPRs(w))
		return lo.Map(differences, func(d analysis.Difference, _ int) string { return d.Fleet.Name })
	}
	assert.Equal(t, []string{"Second", "Third"}, names(quirk.OneRefuelAttempt))
	assert.Empty(t, names(quirk.ArrivalXAsY))
}
