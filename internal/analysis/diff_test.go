package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestDiffNamesOnlyWhatChanged(t *testing.T) {
	const base = `
classes: [{name: Picket, fuel: 1000}]
colonies: [{name: Luna}]
fleets:
  - {id: 1, name: Patrol, ships: [{id: 1, class: Picket, fuel: 900}],
     sub_fleets: [{id: 1, name: Van}], squadrons: [{id: 1, name: Red, carrier: 1}]}
  - {id: 2, name: Reserve, orders: [{colony: Luna}], ships: [{id: 2, class: Picket}]}
ships: [{id: 3, class: Picket, fleet: 1}]
`
	for _, c := range []struct {
		from, to string
		want     []string
	}{
		{"fuel: 900", "fuel: 800", nil},
		{"{colony: Luna}", "{colony: Luna, description: Reworded}", nil},
		{"name: Patrol", "name: Guard", []string{"fleet:1 name"}},
		{"name: Patrol", "name: Patrol, redeploying: true", []string{"fleet:1 redeploy-flag"}},
		{"name: Patrol", "name: Patrol, standing: [1]", []string{"fleet:1 standing-orders"}},
		{"orders: [{colony: Luna}]", "orders: []", []string{"fleet:2 orders"}},
		{"id: 2, class: Picket", "id: 2, class: Picket, fuel: 0", []string{"fleet:2 fuel-rating"}},
		{"fleet: 1}", "fleet: 2}", []string{"ship:3 fleet"}},
		{"fleet: 1}", "fleet: 1, sub_fleet: Van}", []string{"ship:3 sub-fleet"}},
		{"id: 1, name: Van", "id: 5, name: Van", []string{"subfleet:1 removed", "subfleet:5 made"}},
		{"carrier: 1", "carrier: 3", []string{"squadron:1 carrier"}},
		{"id: 2, name: Reserve", "id: 9, name: Reserve", []string{"fleet:2 removed", "fleet:9 made", "ship:2 fleet"}},
	} {
		before, after := scenariotest.World(t, base), scenariotest.World(t, strings.Replace(base, c.from, c.to, 1))
		var changes []string
		for _, change := range analysis.Diff(before, after, nil) {
			changes = append(changes, fmt.Sprint(change.Node, " ", change.Aspect))
		}
		assert.ElementsMatch(t, c.want, changes, c.to)
	}
}

func TestPredictJudgesEachFleet(t *testing.T) {
	// Patrol takes the race's one refuel attempt, Second waits behind it, and Healthy needs nothing.
	world := func(time, patrol, second, healthy string) *game.World {
		return scenariotest.World(t, fmt.Sprintf(`
game: {time: %s}
systems: [{name: Home, links: [Far]}, Far]
classes: [{name: Picket, fuel: 1000}]
colonies: [{name: Luna, fuel: 5000}]
fleets:
  - {name: Patrol, ships: [{class: Picket, fuel: 0}], %s}
  - {name: Second, ships: [{class: Picket, fuel: 250}], %s}
  - {name: Healthy, ships: [{class: Picket}], %s}
`, time, patrol, second, healthy))
	}
	const (
		refuel = "{action: 206, colony: Luna}"
		idle   = "id: 1, system: Far"
		whole  = idle + ", orders: [{jump_to: Home}, " + refuel + "]"
		rest   = "id: 1, orders: [" + refuel + "]"
	)
	for name, c := range map[string]struct {
		after *game.World
		want  string
	}{
		"the same orders":           {world("10d", whole, "id: 2", "id: 3"), "Patrol agrees, Second agrees"},
		"the jump is made":          {world("15d", rest, "id: 2", "id: 3"), "Patrol agrees, Second agrees"},
		"no time to make the jump":  {world("10d", rest, "id: 2", "id: 3"), "Patrol differs, Second agrees"},
		"idle where the orders end": {world("15d", "id: 1", "id: 2", "id: 3"), "Patrol undecided, Second agrees"},
		"idle where it started":     {world("15d", idle, "id: 2", "id: 3"), "Patrol differs, Second agrees"},
		"gone":                      {world("15d", "id: 9", "id: 2", "id: 3"), "Patrol undecided, Second agrees"},
		"the waiting fleet is sent": {
			world("15d", rest, "id: 2, orders: ["+refuel+"]", "id: 3"), "Patrol agrees, Second differs",
		},
		"a recovery that we missed": {
			world("15d", rest, "id: 2", "id: 3, orders: ["+refuel+"]"), "Patrol agrees, Second agrees, Healthy differs",
		},
		"another kind of task": {
			world("15d", rest, "id: 2", "id: 3, orders: [{jump_to: Far}]"), "Patrol agrees, Second agrees",
		},
	} {
		before := world("10d", idle, "id: 2", "id: 3")
		predictions := analysis.Question{Triggers: []ai.Trigger{ai.Forced}}.Predict(before, c.after, before.Races())
		var verdicts []string
		for _, p := range predictions {
			verdicts = append(verdicts, p.Fleet.Name+" "+string(p.Verdict))
		}
		assert.Equal(t, c.want, strings.Join(verdicts, ", "), name)
		assert.Empty(t, before.Fleet(1).Orders, "the earlier save is only read")
	}
}
