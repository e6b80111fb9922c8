package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

func carrier(name, class, keys string) string {
	return "{name: " + name + " Group, ships: [{name: " + name + ", class: " + class + "}], " + keys + "}"
}

const heavy = "{name: Heavy, class: Heavy, fuel: 10%}"

func TestTheFallbackFailsAsSoonAsAFighterFits(t *testing.T) {
	tr := forced(t,
		carrierWorld(carrier("Absent", "CV", "system: Near"), arkFleet, wing("85", dry("A", "mothership: Absent")))+
			"\ncolonies: [{name: Depot, fuel: 1e6}]").
		logs("fighter-return Wing: carrier-return [carrier-fallback]", "fuel Wing: Depot").assigned(unassigned)
	require.Len(t, tr.Events, 1)
	assert.Equal(t, 3858, tr.Events[0].Function)
	assert.Equal(t, tr.fleet("Wing").ID, tr.Events[0].Fleet)
	assert.Contains(t, tr.Events[0].Text, "Function #3858")
}

func TestWhichCarriersTheFallbackTries(t *testing.T) {
	const huge = "{class: Huge, fuel: 10%}"
	for _, c := range []struct {
		name, group, carrier, fighters string
		errors                         int
	}{
		{"beam fighters, no magazine", "85", carrier("K", "CV", ""), heavy, 1},
		{"beam fighters, magazine", "85", carrier("K", "CVM", ""), heavy, 0},
		{"missile fighters, magazine", "84", carrier("K", "CVM", ""), heavy, 1},
		{"missile fighters, no magazine", "84", carrier("K", "CV", ""), heavy, 0},
		{"behind another ship", "85", carrier("Hulk", "Dock", "") + ", " + carrier("K", "CV", ""), heavy, 1},
		{"a hangar but no carrier", "85", carrier("K", "Dock", ""), heavy, 0},
		{"another system", "85", carrier("K", "CV", "system: Near"), heavy, 0},
		{"too large", "85", carrier("K", "CV", ""), huge, 0},
		{"a later fighter fits", "85", carrier("K", "CV", ""), huge + ", " + heavy, 1},
		{
			"space promised to others", "85",
			carrier("K", "CV", "") + ", {name: Patrol, ships: [{class: Fighter, mothership: K}]}", heavy, 0,
		},
		{"no fighters", "85", carrier("K", "CV", ""), "", 0},
	} {
		assert.Len(t, forced(t, carrierWorld(c.carrier, wing(c.group, c.fighters))).Events, c.errors, c.name)
	}
}

func TestEachQueueRepeatsTheFailure(t *testing.T) {
	tr := forced(t, carrierWorld(carrier("K", "CVM", ""),
		wing("84", "{class: Bomber, fuel: 10%, ordnance: 10%, damage: {armour: 50}}"))+
		"\ncontacts: [{system: Home}]")
	assert.Len(t, tr.Events, 4)
}

func TestTheFallbackFollowsASplitAndUndoesNothing(t *testing.T) {
	tr := forced(t, carrierWorld(arkFleet, kagaFleet, wing("85", dry("A", "docked: Kaga"), dry("B", "docked: Ark")))).
		committed("Wing", "jump Near, land Kaga Group, land Ark Group").assigned(unassigned)
	assert.Len(t, tr.Events, 1)
	assert.Len(t, tr.world.Fleets(), 5)
}

func TestTheFallbackTriesForeignCarriers(t *testing.T) {
	yaml := carrierWorld(carrier("K", "Foreign CV", "race: Enemy"), wing("85", heavy))
	forced(t, yaml).
		logs("fighter-return Wing: carrier-return [fallback-foreign-carriers carrier-fallback]", "fuel Wing: no-source")
	for _, fix := range []quirk.Name{quirk.FallbackForeignCarriers, quirk.CarrierFallback} {
		assert.Empty(t,
			forced(t, yaml, fix).rejects(ai.FighterReturn, "Wing", "K: foreign 40/40").assigned(unassigned).Events)
	}
}

func TestTheMendedFallbackTakesTheNearestCarrier(t *testing.T) {
	tr := forced(t, carrierWorld(
		carrier("Distant", "CV", "at: [900, 0]"), carrier("Wrong", "CVM", "at: [101, 0]"),
		carrier("First", "CV", "at: [100, 50]"), carrier("Second", "CV", "at: [100, -50]"), wing("85", heavy),
	), quirk.CarrierFallback).logs("fighter-return Wing: First Group").committed("Wing", "land First Group").
		assigned(map[string]string{"Heavy": "First"}).rejects(ai.FighterReturn, "Wing", "Wrong: wrong-carrier-kind")
	assert.Empty(t, tr.Events)
	assert.Equal(t, tr.ship("First").ID, tr.world.Squadron(tr.ship("Heavy").AssignedSquadron).ParentShip)
}

func TestTheMendedFallbackUsesACarriersFirstSquadron(t *testing.T) {
	tr := forced(t,
		carrierWorld("{name: G, ships: [{name: K, class: CV}], squadrons: [{name: Red, carrier: K}, "+
			"{name: Blue, carrier: K}]}",
			wing("85", heavy)), quirk.CarrierFallback)
	assert.Len(t, tr.world.Squadrons(), 2)
	assert.Equal(t, "Red", tr.world.Squadron(tr.ship("Heavy").AssignedSquadron).Name)
}

func TestTheFallbackDoesNotSortFighters(t *testing.T) {
	yaml := carrierWorld(carrier("Near", "CV", "at: [101, 0]"), carrier("Far", "CV", "at: [102, 0]"),
		wing("85", dry("A", ""), heavy, dry("B", "")))
	forced(t, yaml, quirk.CarrierFallback).logs("fighter-return Wing: Far Group [fallback-unsorted]").
		assigned(map[string]string{"A": "Near", "B": "Near", "Heavy": "Far"}).
		committed("Near Strikegroup", "land Near Group").committed("Wing", "land Far Group")
	forced(t, yaml, quirk.CarrierFallback, quirk.FallbackUnsorted).logs("fighter-return Wing: Far Group").
		assigned(map[string]string{"A": "Far", "B": "Far", "Heavy": "Near"})
}

func TestTheMendedFallbackPlacesOnlyFightersStillInTheSquadron(t *testing.T) {
	tr := forced(t, carrierWorld(arkFleet, kagaFleet, wing("85", dry("A", "docked: Kaga"), dry("B", "docked: Ark"))),
		quirk.CarrierFallback)
	assert.Empty(t, tr.world.Squadrons(), "the split left none to reassign")
}

func TestAReassignedFighterLeavesItsOldSquadron(t *testing.T) {
	tr := forced(t, carrierWorld(arkFleet,
		"{name: Away, system: Near, ships: [{name: Absent, class: CV}], squadrons: [{name: Old, carrier: Absent}]}",
		wing("85", dry("A", "squadron: Old"))), quirk.CarrierFallback).assigned(map[string]string{"A": "Ark"})
	assert.Zero(t, tr.ship("A").Squadron)
}
