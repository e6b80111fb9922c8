package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// afterDetachment lists each fleet with its group and number of ships.
func afterDetachment(t *testing.T, yaml string, fixes quirk.Fixes, do func(ai.Detachments, *game.Fleet)) []string {
	w := scenariotest.World(t, yaml)
	do(ai.Detachments{World: w, Fixes: fixes, Organiser: org.New(w, fixes)}, w.Fleets()[0])
	var lines []string
	for _, f := range w.Fleets() {
		lines = append(lines, fmt.Sprint(f.Name, " ", f.Group, " x", len(f.Ships)))
	}
	return lines
}

func TestSplitFastBeamShips(t *testing.T) {
	const navy = `
		reference: {designs: [{id: 9, name: Beam, beam_fire_control: 1}, {id: 14, name: Missile, missile_type: 1}]}
		classes: [{name: Beam, design: 9}, {name: Missile, design: 14}, {name: Barge, design: 9, commercial: true},
		  Plain]
		fleets: [{name: F, group: 14, ships: [{class: Beam}, {class: Beam, fuel: 10%}, {class: Beam, fuel: 0},
		  {class: Missile}, {class: Barge}, {class: Plain}]}]`
	for hostile, want := range map[game.Speed][]string{3999: {"F 14 x4", "F - Detached 26 x2"}, 4000: {"F 14 x6"},
		4001: {"F 14 x6"}} {
		assert.Equal(t, want, afterDetachment(t, navy, nil, func(d ai.Detachments, f *game.Fleet) {
			d.SplitFast(f, hostile)
		}))
	}
}

func TestLaunchPicksTheFighterGroupByMagazine(t *testing.T) {
	launch := func(d ai.Detachments, f *game.Fleet) { d.Launch(f.Ships[0]) }
	const navy = `
		classes: [{name: CV, hangar: 400, magazine: %d}]
		fleets: [{name: F, group: 14, ships: [{name: K, class: CV}],
		  squadrons: [{name: Q, carrier: K, ships: [A, B]}, {name: R, carrier: K, ships: [C]}]}]`
	assert.Equal(t, []string{"F 14 x1", "Q 85 x2", "R 85 x1"}, afterDetachment(t, fmt.Sprintf(navy, 0), nil, launch))
	assert.Equal(t, []string{"F 14 x1", "Q 84 x2", "R 84 x1"}, afterDetachment(t, fmt.Sprintf(navy, 1), nil, launch))
	assert.Equal(t, []string{"F 14 x4"},
		afterDetachment(t, fmt.Sprintf(navy, 1)+"\nraces: [{name: Terrans, player: true}]", nil, launch))
}

func TestRegroupBreaksUpFleetsWithNoRole(t *testing.T) {
	navy := func(part, fleet string) string {
		return "races: [{name: Aliens, lines: [Line]}]\nclasses: [{name: C, bare: true, parts: {" + part +
			": 1}}]\nfleets: [{name: F, group: 14, " + fleet + "}]"
	}
	const two = "ships: [{name: A, class: C}, {name: B, class: C}]"
	regroup := ai.Detachments.Regroup
	assert.Equal(t, []string{"F 14 x0", "DD A 11 x1", "DD B 11 x1"},
		afterDetachment(t, navy("cargo hold", two), nil, regroup))
	assert.Equal(t, []string{"DD A 11 x1", "DD B 11 x1"},
		afterDetachment(t, navy("cargo hold", two), quirk.Fix(quirk.RegroupLeavesSource), regroup))
	assert.Equal(t, []string{"F 14 x1"}, afterDetachment(t, navy("cargo hold", "ships: [{class: C}]"), nil, regroup))
	assert.Equal(t, []string{"F 14 x2"}, afterDetachment(t, navy("cargo hold", "line: Line, "+two), nil, regroup))
	for _, role := range []string{"grav sensor", "geo sensor", "terraformer", "harvester", "salvage module",
		"stabilisation module", "mining module",
		"diplomacy module", "missile fire control", "beam fire control", "refuelling system", "troop bay"} {
		assert.Equal(t, []string{"F 14 x2"}, afterDetachment(t, navy(role, two), nil, regroup), role)
	}
}

func TestADetachmentThatDoesNothingSaysWhy(t *testing.T) {
	split := func(d ai.Detachments, f *game.Fleet) { d.SplitFast(f, 1) }
	launch := func(d ai.Detachments, f *game.Fleet) { d.Launch(f.Ships[0]) }
	for _, c := range []struct {
		keys string
		do   func(ai.Detachments, *game.Fleet)
		want []string
	}{
		{"race: Terrans", split, []string{"Only an NPR does this, and F is a player's fleet."}},
		{"", split, []string{"No capable beam ship of F is faster than 1 km/s."}},
		{"", launch, []string{"K has no squadron."}},
		{"squadrons: [{name: Q, carrier: K}]", launch, nil},
		{
			"", ai.Detachments.Regroup,
			[]string{"F has a role, a shipping line or fewer than two ships, so it stays together."},
		},
	} {
		w := scenariotest.World(t,
			"races: [Aliens, {name: Terrans, player: true}]\nfleets: [{name: F, ships: [K], "+c.keys+"}]")
		organiser := org.New(w, nil)
		c.do(ai.Detachments{World: w, Organiser: organiser}, w.Fleets()[0])
		assert.Equal(t, c.want, organiser.Finish().Notes)
	}
}
