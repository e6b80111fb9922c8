package nav_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// The short way from Sol to the colony is through Gate. The guard there has a protection value of 10.
const twoWays = `
	races:
	  - name: Terrans
	    player: true
	    relations: {Keth: hostile}
	    trades_with: [Partners]
	    knows: [Sol, {system: Gate, %s}, Long, Longer, {system: Goal, %s}]
	  - Keth
	  - Partners
	  - Strangers
	systems:
	  - {name: Sol, links: [{to: Gate, %s}, Long]}
	  - {name: Gate, links: [Goal]}
	  - {name: Long, links: [Longer]}
	  - {name: Longer, links: [Goal]}
	  - Goal
	contacts: [{system: Gate, alien: Keth}]
	classes: [{name: Guard, protection: 10}]
	colonies: [{system: Goal}]
	fleets: [{name: Patrol, ships: [Ajax], %s}, {system: Gate, ships: [{class: Guard}]}]`

func TestAPlayersRouteFollowsTheirOwnSettings(t *testing.T) {
	const short, long, none = "Gate Goal", "Long Longer Goal", ""
	const avoidAliens = "avoid_alien_systems: true"
	for _, c := range []struct{ gate, goal, link, fleet, want string }{
		// Neither the hostile contact, a system's value nor a military restriction counts.
		{gate: "value: 0, restricted: true", link: "restricted: true", want: short},

		{gate: "danger: 9", want: short},
		{gate: "danger: 10", want: long},
		{gate: "danger: 11", want: long},
		{gate: "danger: 11", fleet: "avoid_danger: false", want: short},

		{gate: "controller: Keth", want: short},
		{gate: "controller: Keth", fleet: avoidAliens, want: long},
		{gate: "controller: Partners", fleet: avoidAliens, want: short},
		{gate: "controller: Strangers", fleet: avoidAliens, want: short},
		{gate: "controller: Terrans", fleet: avoidAliens, want: short},

		{gate: "no_auto_route: true", want: long},
		{goal: "no_auto_route: true", want: none},

		{link: "stabilised: false", want: long},
		{link: "stabilised: false", fleet: "assume_jump_capable: true", want: short},
	} {
		g := chart(t, fmt.Sprintf(twoWays, c.gate, c.goal, c.link, c.fleet))
		way, found := nav.NewAutorouter(g.World, g.race).Nearest(g.fleet("Patrol"), g.coloniesIn)
		assert.Equal(t, c.want, g.path(way.Route), "%+v", c)
		assert.Equal(t, c.want != none, found, "%+v", c)
	}
}

func (g *galaxy) coloniesIn(system game.SystemID) []*game.Colony {
	var here []*game.Colony
	for _, c := range g.Colonies() {
		if c.System == system {
			here = append(here, c)
		}
	}
	return here
}

func TestTheNearestColonyMayLieBehindASystemThatWasFoundLater(t *testing.T) {
	g := chart(t, `
		systems:
		  - {name: Sol, links: [{to: Remote, at: [900, 0]}, {to: Close, at: [20, 0], arrive: [1, 0]}]}
		  - Remote
		  - {name: Close, links: [{to: Goal, at: [6, 0], arrive: [1, 0]}]}
		  - Goal
		colonies:
		  - {name: Local, at: [100, 0]}
		  - {name: First, system: Goal, at: [3, 0]}
		  - {name: Equal, system: Goal, at: [1, 2]}
		fleets: [{name: Patrol, at: [10, 0]}]`)
	way, _ := nav.NewAutorouter(g.World, g.race).Nearest(g.fleet("Patrol"), g.coloniesIn)
	assert.Equal(t, "First", way.Colony.Name)
	assert.Equal(t, game.Km(10+5+2), way.Distance)
}
