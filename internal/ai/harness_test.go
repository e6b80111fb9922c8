package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// trial is a world, a planner that traces every fleet, and the first race's last run.
type trial struct {
	*ai.Run
	t       *testing.T
	world   *game.World
	planner *ai.Planner
}

func prepare(t *testing.T, yaml string, fixes ...quirk.Name) *trial {
	t.Helper()
	w := scenariotest.World(t, yaml)
	planner := ai.NewPlanner(w, quirk.Fix(fixes...))
	planner.Trace = func(*game.Fleet) bool { return true }
	return &trial{t: t, world: w, planner: planner}
}

func (tr *trial) run(trigger ai.Trigger) *trial {
	tr.Run = tr.planner.Run(tr.world.Races()[0].ID, trigger)
	return tr
}

// forced makes one forced run, and checks that tracing changes no decision.
func forced(t *testing.T, yaml string, fixes ...quirk.Name) *trial {
	t.Helper()
	traced, plain := prepare(t, yaml, fixes...), prepare(t, yaml, fixes...)
	plain.planner.Trace = nil
	traced.run(ai.Forced)
	require.Equal(t, traced.log(), plain.run(ai.Forced).log())
	for _, d := range plain.Decisions {
		require.NotEqual(t, ai.NotCandidate, d.Outcome)
		require.Empty(t, d.Rejected)
		require.Empty(t, d.Blocks)
	}
	return traced
}

func secs(n int) game.Seconds { return game.Seconds(game.N(n)) }

func increment(n int) ai.Trigger { return ai.Trigger{Elapsed: secs(n)} }

func (tr *trial) pass(n int) *trial {
	tr.world.Game.Time = tr.world.Game.Time.Add(secs(n))
	return tr
}

func (tr *trial) fleet(name string) *game.Fleet {
	tr.t.Helper()
	return scenariotest.Fleet(tr.t, tr.world, name)
}

func (tr *trial) ship(name string) *game.Ship {
	tr.t.Helper()
	return scenariotest.Ship(tr.t, tr.world, name)
}

// log gives a line to each decision about a candidate: "step fleet: result [quirks]".
func (tr *trial) log() []string {
	var lines []string
	for _, d := range tr.Decisions {
		if d.Outcome != ai.NotCandidate {
			lines = append(lines, logLine(d))
		}
	}
	return lines
}

func logLine(d *ai.Decision) string {
	result := string(d.Cause)
	switch {
	case d.Outcome == ai.Detached:
		result = "detached"
	case d.Outcome != ai.Assigned:
	case d.Colony != nil:
		result = d.Colony.Name
	case d.Target != nil:
		result = d.Target.Name
	default:
		result = "routed"
	}
	if len(d.Quirks) > 0 {
		result += fmt.Sprint(" ", d.Quirks)
	}
	return fmt.Sprintf("%s %s: %s", d.Step, d.Fleet.Name, result)
}

func (tr *trial) logs(lines ...string) *trial {
	tr.t.Helper()
	assert.Equal(tr.t, lines, tr.log())
	return tr
}

var verbs = map[game.ActionID]string{
	1: "jump", 2: "move", 3: "join", 7: "refuel", 33: "load", 38: "land", 67: "transfer", 124: "hop", 206: "resupply",
	210: "draw",
}

// queued checks a fleet's orders, written as "jump Sol, resupply Luna".
func (tr *trial) queued(fleet, want string) *trial {
	tr.t.Helper()
	var orders []string
	for _, o := range tr.fleet(fleet).Orders {
		words := verbs[o.Action]
		if colony := tr.world.Colony(o.Colony); colony != nil {
			words += " " + colony.Name
		} else if target := tr.world.Fleet(o.TargetFleet()); target != nil {
			words += " " + target.Name
		} else if o.NewSystem != 0 {
			words += " " + tr.Race.SystemName(o.NewSystem)
		}
		orders = append(orders, words)
	}
	assert.Equal(tr.t, want, strings.Join(orders, ", "), "orders of %s", fleet)
	return tr
}

// committed checks the orders, and that the redeploy flag is set.
func (tr *trial) committed(fleet, want string) *trial {
	tr.t.Helper()
	assert.True(tr.t, tr.fleet(fleet).Redeploying, "flag of %s", fleet)
	return tr.queued(fleet, want)
}

// free checks the orders, and that the redeploy flag is clear.
func (tr *trial) free(fleet, want string) *trial {
	tr.t.Helper()
	assert.False(tr.t, tr.fleet(fleet).Redeploying, "flag of %s", fleet)
	return tr.queued(fleet, want)
}

func (tr *trial) decision(step ai.Step, fleet string) *ai.Decision {
	tr.t.Helper()
	for _, d := range tr.Decisions {
		if d.Step == step && d.Fleet.Name == fleet {
			return d
		}
	}
	require.Failf(tr.t, "no decision", "%s of %s", step, fleet)
	return nil
}

func (tr *trial) excludes(step ai.Step, fleet string, cause ai.Cause) *trial {
	tr.t.Helper()
	d := tr.decision(step, fleet)
	assert.Equal(tr.t, ai.NotCandidate, d.Outcome, fleet)
	assert.Equal(tr.t, cause, d.Cause, fleet)
	return tr
}

// rejects checks the candidates passed over: "name: reason", with the figures that decided.
func (tr *trial) rejects(step ai.Step, fleet string, want ...string) *trial {
	tr.t.Helper()
	var lines []string
	for _, why := range tr.decision(step, fleet).Rejected {
		var name string
		switch {
		case why.Colony != nil:
			name = why.Colony.Name
		case why.Fleet != nil:
			name = why.Fleet.Name
		default:
			name = why.Carrier.Name
		}
		line := fmt.Sprintf("%s: %s", name, why.Reason)
		if !why.Need.IsZero() && why.Reason != ai.Outranked && why.Reason != ai.Unreachable {
			line += fmt.Sprintf(" %s/%s", why.Have, why.Need)
		}
		lines = append(lines, line)
	}
	assert.Equal(tr.t, want, lines)
	return tr
}
