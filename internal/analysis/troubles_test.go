package analysis_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const dryFleet = "fleets: [{name: Patrol, group: Collier, ships: [{class: Picket, fuel: 0}]}]\n"

func TestEachCauseAndItsSmallestRemedy(t *testing.T) {
	const farLuna = "colonies: [{name: Luna, system: Far, fuel: 5000}]\n" + dryFleet
	for name, c := range map[string]struct {
		yaml   string
		cause  ai.Cause
		remedy string
	}{
		"stock equal to the shortfall": {
			yaml:  "colonies: [{name: Luna, fuel: 1000}]\n" + dryFleet,
			cause: ai.TooLittleStock, remedy: "[colony:1.fuel=1001]",
		},
		"the least top-up": {
			yaml:  "colonies: [{fuel: 10}, {fuel: 900}]\n" + dryFleet,
			cause: ai.TooLittleStock, remedy: "[colony:2.fuel=1001]",
		},
		"a dry colony": {
			yaml:  "colonies: [{name: Luna, refuelling: true}]\n" + dryFleet,
			cause: ai.NoSource, remedy: "[colony:1.fuel=1001]",
		},
		"two changes": {
			yaml:  "colonies: [Luna]\n" + dryFleet,
			cause: ai.NoSource, remedy: "[colony:1.refuelling=true colony:1.fuel=1001]",
		},
		"no colony": {
			yaml:  dryFleet,
			cause: ai.NoSource, remedy: "[fleet:1.fuel=30%]",
		},
		"automatic refuelling": {
			yaml:  twoSystems + "colonies: [{system: Far, fuel: 5000, auto_refuel: false}]\n" + dryFleet,
			cause: ai.AutoRefuelOff, remedy: "[colony:1.auto-refuel=true]",
		},
		"danger": {
			yaml:  "systems: [{name: Home, links: Far}, {name: Far, danger: 5}]\n" + farLuna,
			cause: ai.NoRoute, remedy: "[system:2.danger=0]",
		},
		"a contact": {
			yaml:  twoSystems + "contacts: [{system: Far, age: 100d}]\n" + farLuna,
			cause: ai.NoRoute, remedy: "[system:2.hostile=false]",
		},
		"an unstabilised link": {
			yaml:  "systems: [{name: Home, links: [{to: Far, id: 70, stabilised: false}]}, Far]\n" + farLuna,
			cause: ai.NoRoute, remedy: "[jumppoint:70.stabilised=true]",
		},
		"the whole shortage": {
			yaml:  "colonies: [{ordnance: {Lance: 4}}]\nfleets: [{ships: [{class: Archer, ordnance: none}]}]",
			cause: ai.TooLittleStock, remedy: "[colony:1.ordnance=1:9]",
		},
		"no yard": {
			yaml:  "colonies: [Luna]\nfleets: [{ships: [{class: Picket, damage: {armour: 70%}}]}]",
			cause: ai.NoSource, remedy: "[colony:1.yard=naval]",
		},
		"a failing carrier return": {
			yaml: `fleets:
				- {ships: [{class: Ark}]}
				- {group: Beam Fighter Squadron, ships: [{class: Wasp, fuel: 0}]}`,
			cause: ai.CarrierReturn, remedy: "[carrier-fallback]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			stuck := findTroubles(t, forced, c.yaml)
			require.Len(t, stuck, 1)
			assert.Equal(t, c.cause, stuck[0].Cause)
			require.NotNil(t, stuck[0].Remedy)
			assert.Equal(t, c.remedy, fmt.Sprint(describe(stuck[0].Remedy.Changes)))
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

func summary(troubles []*analysis.Trouble) (lines []string) {
	for _, t := range troubles {
		lines = append(lines, fmt.Sprintf("%s %s %s %d", t.Fleet.Name, t.Judgement.Verdict, t.Cause, t.Blocks))
	}
	return lines
}

func TestTheBlockerComesFirst(t *testing.T) {
	stuck := findTroubles(t, forced, fmt.Sprintf(queue, "Lost"))
	assert.Equal(t, []string{"First stuck no-route 2", "Second stuck queued 0", "Third stuck queued 0"}, summary(stuck))
	assert.Equal(t, []string{"one-refuel-attempt"}, describe(stuck[1].Remedy.Changes))
}

func TestFleetsBehindAServedOneOnlyWait(t *testing.T) {
	assert.Equal(
		t,
		[]string{"Second recovering waiting-turn 0", "Third recovering waiting-turn 0"},
		summary(findTroubles(t, forced, fmt.Sprintf(queue, "Home"))),
	)
}

func TestAClosedGate(t *testing.T) {
	stuck := findTroubles(t, analysis.Question{Triggers: []ai.Trigger{{}}}, "colonies: [{fuel: 5000}]\n"+dryFleet)
	assert.Equal(t, []string{"Patrol recovering gate-closed 0"}, summary(stuck))
}

func TestThePerSystemPassIsItsOwnRemedy(t *testing.T) {
	w := scenariotest.World(t, `
		missiles: [Needle, {name: Ram, size: 20}]
		classes: [{name: Mixed, magazine: 200, loadout: {Needle: 11, Ram: 10}}]
		colonies: [{ordnance: {Ram: 50}}]
		fleets: [{ships: [{class: Mixed, ordnance: {Ram: 1}}]}]`)
	assessment := assess(t, forced, w, 180)
	troubles := assessment.Troubles(ai.NPRs(w))
	require.NoError(t, assessment.SeekRemedies(t.Context(), troubles, quietly))
	require.Equal(t, []string{"Fleet 1 recovering no-source 0"}, summary(troubles))
	assert.True(t, troubles[0].Remedy.LongIncrement)
}

func TestEveryRemedyHasItsFleetRecover(t *testing.T) {
	w := game.Load(scenario.Demo().Rows)
	before := w.Rows()
	assessment := assess(t, forced, w, 180)
	troubles := assessment.Troubles(ai.NPRs(w))
	require.NoError(t, assessment.SeekRemedies(t.Context(), troubles, quietly))
	require.Equal(t, before.Fleets, w.Rows().Fleets, "a study only reads")
	require.Len(t, troubles, 5)
	for _, trouble := range troubles[:4] {
		require.NotNil(t, trouble.Remedy, trouble.Fleet.Name)
		trial, fixes := w.Clone(), quirk.Fix()
		for _, change := range trouble.Remedy.Changes {
			change.Apply(trial)
			fixes[change.Fix] = true
		}
		judgement := assess(t, analysis.Question{Fixes: fixes}, trial, 180).Judgements.Of(trouble.Fleet.ID)
		assert.True(t, judgement == nil || judgement.Fate.Recovered, trouble.Fleet.Name)
	}
}

func TestCompareListsOnlyTheFleetsThatDiffer(t *testing.T) {
	w := world(t, fmt.Sprintf(queue, "Lost"))
	names := func(fix quirk.Name) (names []string) {
		differences := analysis.Question{Fixes: quirk.Fix(fix), Triggers: forced.Triggers}.Compare(w, ai.NPRs(w))
		for _, d := range differences {
			names = append(names, d.Fleet.Name)
		}
		return names
	}
	assert.Equal(t, []string{"Second", "Third"}, names(quirk.OneRefuelAttempt))
	assert.Empty(t, names(quirk.ArrivalXAsY))
}

// With every fleet tried against every colony, a record of each that was passed over would fill the memory.
func TestAListOfTroublesKeepsNoCandidates(t *testing.T) {
	const systems = 31
	yaml := "systems:\n- S1\n"
	colonies, fleets := "colonies:\n", "fleets:\n"
	for id := 2; id <= systems; id++ {
		yaml += fmt.Sprintf("- {name: S%d, links: S%d}\n", id, id/2)
		colonies += fmt.Sprintf("- {system: S%d, fuel: 10}\n", id)
		fleets += fmt.Sprintf("- {system: S%d, ships: [{class: Picket, fuel: 10%%}]}\n", id)
	}
	w := world(t, yaml+colonies+fleets)
	everyFleetTried := analysis.Question{Fixes: quirk.Fix(quirk.OneRefuelAttempt), Triggers: forced.Triggers}
	troubles := assess(t, everyFleetTried, w, 180).Troubles(ai.NPRs(w))
	require.Len(t, troubles, systems-1)
	for _, trouble := range troubles {
		assert.Equal(t, ai.TooLittleStock, trouble.Cause)
		assert.Empty(t, trouble.Unserved.Decision.Rejected)
		assert.Empty(t, trouble.Judgement.Ending.Decision.Rejected)
	}
}
