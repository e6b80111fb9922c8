package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
)

const lowFleets = reloadWorld + `
	colonies: [{name: Arsenal, ordnance: {A: 99}}, {name: Outpost, system: Near, ordnance: {A: 99}}]
	fleets:
	  - {name: Abroad, system: Near, ships: [{class: Darter, ordnance: {A: 4}}]}
	  - {name: Partial, ships: [{class: Darter, ordnance: {A: 10}}]}
	  - {name: Low, ships: [{class: Darter, ordnance: {A: 4}}]}
	  - {name: Empty, ships: [{class: Darter, ordnance: none}]}
	  - {name: Remote, system: Far, ships: [{class: Darter, ordnance: {A: 4}}]}`

func TestALongIncrementVisitsEverySystem(t *testing.T) {
	for _, trigger := range []ai.Trigger{increment(9_999), increment(10_000)} {
		assert.Zero(t, prepare(t, lowFleets).run(trigger).logs().LocalPass)
	}
	tr := prepare(t, lowFleets).run(increment(10_001)).
		logs("local-reload Abroad: Outpost", "local-reload Empty: Arsenal", "local-reload Low: Arsenal",
			"local-reload Remote: no-source").
		committed("Low", "load Arsenal").free("Remote", "").excludes(ai.LocalReload, "Partial", ai.NotNeeded)
	assert.False(t, tr.MainBlock)
	assert.Equal(t, 3, tr.LocalPass)
}

func TestAShortIncrementVisitsSystemsWithHostileShips(t *testing.T) {
	// The clock is too young for a threat response, so the main block stays shut.
	tr := prepare(t, lowFleets+"\ngame: {time: 100}\ncontacts: [{system: Near}]").run(increment(5)).
		logs("local-reload Abroad: Outpost")
	assert.Equal(t, 1, tr.LocalPass)
	prepare(t, lowFleets+"\ngame: {time: 100}\ncontacts: [{system: Far}]").run(increment(5)).
		logs("local-reload Remote: no-source")
}

func TestTheLocalPassTriesEveryShortageAndForgetsReservations(t *testing.T) {
	forced(t, reloadWorld+`
		contacts: [{system: Home}]
		colonies: [{name: Arsenal, ordnance: {B: 5}}]
		fleets:
		  - {name: Greedy, ships: [{class: C, ordnance: {A: 12}}]}
		  - {name: F, ships: [{class: C, ordnance: {A: 1, B: 3}}]}`).
		logs("reload Greedy: Arsenal", "reload F: too-little-stock", "local-reload F: Arsenal")
}

func TestTheLocalPassHeedsOnlyCurrentSTO(t *testing.T) {
	for age, want := range map[int]string{0: "no-source", 1: "Arsenal"} {
		prepare(t, reloadWorld+fmt.Sprintf(`
			colonies: [{name: Arsenal, ordnance: {A: 99}}, {name: Guns, race: Enemy, body: Arsenal}]
			contacts: [{type: sto, colony: Guns, age: %d}, {type: sto, colony: Guns, age: 50}]
			fleets: [{name: F, ships: [{class: Darter, ordnance: none}]}]`, age)).run(increment(10_001)).
			logs("local-reload F: " + want)
	}
}
