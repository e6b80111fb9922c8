package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// rejoining sets what no save holds: each fleet's rejoin target, the fleet Main.
func (tr *trial) rejoining(fleets ...string) *trial {
	for _, name := range fleets {
		tr.fleet(name).RejoinTarget = tr.fleet("Main").ID
	}
	return tr
}

func TestTheTargetMeetsItsNearestRejoiner(t *testing.T) {
	const yaml = `
		systems: [{name: Home, links: [Near]}, Near]
		fleets:
		  - {name: Main, at: [100, 0], orders: [{jump_to: Near}], ships: [{}]}
		  - {name: Distant, at: [900, 0], redeploying: true, orders: [{jump_to: Near}], ships: [{}]}
		  - {name: First, at: [100, 50], ships: [{}]}
		  - {name: Second, at: [100, -50], ships: [{}]}
		  - {name: Abroad, system: Near, at: [100, 0], ships: [{}]}`
	forced(t, yaml).logs()
	tr := prepare(t, yaml).rejoining("Distant", "First", "Second", "Abroad").run(increment(5)).
		logs("rejoin Distant: Main", "rejoin First: Main", "rejoin Second: Main", "rejoin Abroad: other-system",
			"rejoin Main: First").
		committed("Distant", "join Main").committed("Main", "move First").free("Abroad", "")
	assert.Same(t, tr.fleet("Main"), tr.decision(ai.Rejoin, "Abroad").Target)
}

func TestRejoiningReplacesRecoveryOrders(t *testing.T) {
	const depot = "colonies: [{name: Depot, fuel: 1e6}]\n"
	const dryPart = depot + "fleets: [{name: Main, ships: [{}]}, {name: Part, ships: [{fuel: 0}]}]"
	prepare(t, dryPart).rejoining("Part").run(ai.Forced).
		logs("fuel Part: Depot", "rejoin Part: Main [rejoin-replaces-orders]", "rejoin Main: Part").
		committed("Part", "join Main")
	prepare(t, dryPart, quirk.RejoinReplacesOrders).rejoining("Part").run(ai.Forced).
		logs("fuel Part: Depot", "rejoin Part: redeploying").committed("Part", "resupply Depot").free("Main", "")

	const dryMain = depot + "fleets: [{name: Main, ships: [{fuel: 0}]}, {name: Part, ships: [{}]}]"
	prepare(t, dryMain).rejoining("Part").run(ai.Forced).committed("Main", "move Part")
	prepare(t, dryMain, quirk.RejoinReplacesOrders).rejoining("Part").run(ai.Forced).
		committed("Main", "resupply Depot").committed("Part", "join Main")
}
