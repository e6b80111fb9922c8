package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

const thirsty = `
	systems: [Home, Front]
	colonies: [{name: Depot, fuel: 1e6}]
	fleets: [{name: F, ships: [{fuel: 0}]}]`

func TestAnUnforcedRunNeedsRecentHostileShips(t *testing.T) {
	for contacts, open := range map[string]bool{
		"":                                  false,
		"{system: Front, age: 431999}":      true,
		"{system: Front, age: 432000}":      false,
		"{system: Front, age: 432001}":      false,
		"{system: Front, type: shipyard}":   false,
		"{system: Front, alien: Neighbour}": false,
	} {
		for _, length := range []int{5, 30 * game.Day} {
			tr := prepare(t, thirsty+`
				races: [{name: Aliens, relations: {Neighbour: neutral}}, Enemy, Neighbour]
				contacts: [`+contacts+`]`).run(increment(length))
			assert.Equal(t, open, tr.MainBlock, contacts)
			assert.Equal(t, open, tr.fleet("F").Redeploying, contacts)
		}
	}
}

func TestHostileSystemsAreListedOnce(t *testing.T) {
	tr := forced(t, thirsty+"\ncontacts: [{system: Home, age: 5d}, {system: Front}, {system: Front}, {system: Home}]")
	assert.Equal(t, []game.SystemID{2, 1}, tr.HostileSystems)
}

func TestThreatResponsesAreMoreThanTenThousandSecondsApart(t *testing.T) {
	tr := prepare(t, thirsty+"\ngame: {time: 9999}\ncontacts: [{system: Front}]")
	for i, step := range []struct {
		wait, since int
		trigger     ai.Trigger
		open        bool
	}{
		{0, 9_999, increment(5), false},
		{1, 10_000, increment(5), false},
		{1, 10_001, increment(5), true},
		{10_000, 10_000, increment(5), false},
		{0, 10_000, ai.Forced, true},
		{1, 1, increment(5), false},
		{10_000, 10_001, increment(5), true},
	} {
		tr.pass(step.wait).run(step.trigger)
		assert.Equal(t, step.open, tr.MainBlock, "step %d", i)
		assert.Equal(t, step.since, tr.SinceThreatResponse.Int(), "step %d", i)
	}
}

func TestIndustryAndExpansionClocksAreStrict(t *testing.T) {
	tr := prepare(t, thirsty+"\ngame: {time: 0}")
	for _, step := range []struct {
		at                 int
		monthly, expansion bool
	}{
		{2_592_000, false, false}, {2_592_001, true, false}, {5_184_001, false, false},
		{15_552_000, true, false}, {15_552_001, false, true}, {15_552_002, false, false},
	} {
		tr.world.Game.Time = secs(step.at)
		tr.run(ai.Forced)
		assert.Equal(t, step.monthly, tr.MonthlyDue, step)
		assert.Equal(t, step.expansion, tr.ExpansionDue, step)
	}
}

func TestHostileShipsRefreshReadinessBehindAShutGate(t *testing.T) {
	for contacts, want := range map[string]rating.Fuel{"": rating.FuelSufficient, "{system: Front}": rating.FuelEmpty} {
		tr := prepare(t, thirsty+"\ngame: {time: 100}\ncontacts: ["+contacts+"]").run(increment(5)).logs()
		assert.Equal(t, want, tr.planner.Ratings.Fleet(tr.fleet("F").ID).Fuel)
	}
}

func TestReadinessIsRefreshedOnceARun(t *testing.T) {
	tr := forced(t, thirsty+"\ncontacts: [{system: Home}]")
	assert.Same(t, tr.decision(ai.Fuel, "F").Rating, tr.decision(ai.LocalReload, "F").Rating)
}

func TestAnIncrementBringsAForcedRunOnceACycleIsPassed(t *testing.T) {
	g := game.GameRow{Time: secs(1000), LastGrowthTime: secs(900), MinConstructionPeriod: secs(400)}
	for length, forcedToo := range map[int]bool{299: false, 300: false, 301: true} {
		want := []ai.Trigger{increment(length)}
		if forcedToo {
			want = append(want, ai.Trigger{Forced: true})
		}
		assert.Equal(t, want, ai.Increment(g, secs(length)), fmt.Sprint(length))
	}
}

func TestAFleetThatIsUnchangedKeepsItsRatings(t *testing.T) {
	for unchanged, want := range map[bool]rating.Fuel{true: rating.FuelSufficient, false: rating.FuelEmpty} {
		tr := prepare(t, thirsty)
		tr.planner.Unchanged = func(*game.Fleet) bool { return unchanged }
		assert.Equal(t, want, tr.run(ai.Forced).decision(ai.Fuel, "F").Rating.Fuel)
	}
}
