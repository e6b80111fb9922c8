package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// detach lets an NPR make one split, and returns the notes on it.
func detach(t *testing.T, yaml string, split func(*trial, ai.Detachments), fixes ...quirk.Name) (*trial, []string) {
	t.Helper()
	tr := prepare(t, yaml)
	tr.Run = &ai.Run{Race: tr.world.Races()[0]}
	organiser := org.New(tr.world, quirk.Fix(fixes...))
	split(tr, ai.Detachments{World: tr.world, Fixes: quirk.Fix(fixes...), Organiser: organiser})
	return tr, organiser.Finish().Notes
}

const player = "\nraces: [{name: Us, player: true}]"

func TestOnlyCapableBeamShipsThatOutrunTheEnemySplitOff(t *testing.T) {
	const yaml = `
		classes:
		  - {name: Fast, design: BeamDD, speed: 4001}
		  - {name: Level, design: BeamDD, speed: 4000}
		  - {name: Missile, design: MissileDD, speed: 9000}
		  - {name: Toothless, design: BeamDD, speed: 9000, weapons: 0}
		  - {name: Plain, speed: 9000, weapons: 4}
		fleets:
		  - name: F
		    ships:
		      - {name: A, class: Fast, fuel: 1%}
		      - {name: Dry, class: Fast, fuel: 0}
		      - {name: Level, class: Level}
		      - {name: Missile, class: Missile, ordnance: {Dart: 4}}
		      - {name: Toothless, class: Toothless}
		      - {name: Plain, class: Plain}
		missiles: [Dart]`
	tr, notes := detach(t, yaml, func(tr *trial, d ai.Detachments) { d.SplitFast(tr.fleet("F"), 4000) })
	tr.navy("F 1 [Dry Level Missile Toothless Plain]", "F - Detached 26 [A]")
	assert.Empty(t, notes)

	tr, notes = detach(t, yaml, func(tr *trial, d ai.Detachments) { d.SplitFast(tr.fleet("F"), 4001) })
	assert.Len(t, tr.world.Fleets(), 1)
	assert.Len(t, notes, 1)
}

func TestTheCarriersMagazineDecidesTheLaunchedGroup(t *testing.T) {
	launch := func(tr *trial, d ai.Detachments) { d.Launch(tr.ship("Ark")) }
	for magazine, group := range map[string]string{"0": "85", "1": "84"} {
		tr, notes := detach(t, `
			classes: [{name: CV, hangar: 400, magazine: `+magazine+`}]
			fleets: [{name: F, ships: [{name: Ark, class: CV}], squadrons: [{name: Red, carrier: Ark, ships: [A]}, {name: Blue, carrier: Ark, ships: [B]}]}]`, launch)
		tr.navy("F 1 [Ark]", "Red "+group+" [A]", "Blue "+group+" [B]")
		assert.Empty(t, notes)
	}
	_, notes := detach(t, "fleets: [{name: F, ships: [Ark]}]", launch)
	assert.Equal(t, []string{"Ark has no squadron."}, notes)
}

func TestAFleetWithoutARoleRegroups(t *testing.T) {
	regroup := func(tr *trial, d ai.Detachments) { d.Regroup(tr.fleet("F")) }
	const idle = "fleets: [{name: F, ships: [A, B]}]"
	tr, _ := detach(t, idle, regroup)
	tr.navy("F 1 []", "DD A 11 [A]", "DD B 11 [B]")
	tr, _ = detach(t, idle, regroup, quirk.RegroupLeavesSource)
	tr.navy("DD A 11 [A]", "DD B 11 [B]")

	kept := []string{idle + player, "fleets: [{name: F, ships: [A]}]", "races: [{name: R, lines: [Line]}]\nfleets: [{name: F, line: Line, ships: [A, B]}]"}
	for _, part := range []string{
		"grav sensor", "geo sensor", "terraformer", "harvester", "salvage module", "stabilisation module", "mining module",
		"diplomacy module", "missile fire control", "beam fire control", "refuelling system", "troop bay",
	} {
		kept = append(kept, "classes: [{name: C, parts: {"+part+": 1}}]\nfleets: [{name: F, ships: [A, {class: C}]}]")
	}
	for _, yaml := range kept {
		tr, notes := detach(t, yaml, regroup)
		assert.Len(t, tr.world.Fleets(), 1, yaml)
		assert.Len(t, notes, 1, yaml)
	}
}
