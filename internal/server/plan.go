package server

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

// A plan is the changes that the player has made in the tree, and not yet written. It is never edited in place.
type plan []step

// A step is one gesture, which can be several lines of a plan file.
type step struct {
	gesture gesture
	// made is what the step created when it was last tried. Later steps may name those nodes.
	made []madeNode
}

type madeNode struct{ node, kind, name string }

// A trial is a plan tried on the save as it is now.
type trial struct {
	campaign.PreviewResult
	plan  plan
	lines action.Plan
	// ends has, for each step, the number of lines up to its last.
	ends []int
}

// try previews a plan. The game may have saved since the plan was made, and used the IDs
// of the plan's new fleets and sub-fleets for its own. Later steps then follow the new IDs.
func (p plan) try(ctx context.Context, c *campaign.Campaign) (trial, error) {
	newNodes := map[string]string{}
	for {
		t, err := p.renumbered(newNodes).tryAsItIs(ctx, c)
		if err != nil {
			return trial{}, err
		}
		settled := true
		for i := range t.accepted() {
			for old, now := range matchNodes(p[i].made, t.plan[i].made) {
				if cmp.Or(newNodes[old], old) != now {
					newNodes[old], settled = now, false
				}
			}
		}
		// Each round settles one more step at least, since a step depends only on those before it.
		if settled {
			return t, nil
		}
	}
}

// matchNodes pairs what a step made before with what it makes now. What it no longer makes gets an ID that nothing has.
func matchNodes(before, now []madeNode) map[string]string {
	pairs, left := map[string]string{}, slices.Clone(now)
	for _, old := range before {
		at := slices.IndexFunc(left, func(n madeNode) bool { return n.kind == old.kind && n.name == old.name })
		if at < 0 {
			pairs[old.node] = old.kind + ":-1"
			continue
		}
		pairs[old.node] = left[at].node
		left = slices.Delete(left, at, at+1)
	}
	return pairs
}

func (p plan) renumbered(newNodes map[string]string) plan {
	known := map[string]string{}
	follow := func(node string) string { return cmp.Or(known[node], node) }
	renumbered := slices.Clone(p)
	for i := range renumbered {
		g := &renumbered[i].gesture
		g.nodes, g.fleet, g.target = report.Each(g.nodes, follow), follow(g.fleet), follow(g.target)
		for _, made := range p[i].made {
			known[made.node] = newNodes[made.node]
		}
	}
	return renumbered
}

func (p plan) tryAsItIs(ctx context.Context, c *campaign.Campaign) (t trial, err error) {
	var all []action.Action
	for _, s := range p {
		actions, err := s.gesture.actions()
		if err != nil {
			return trial{}, err
		}
		all = append(all, actions...)
		t.ends = append(t.ends, len(all))
	}
	t.plan, t.lines = slices.Clone(p), action.PlanOf(all...)
	if t.PreviewResult, err = c.Preview(ctx, campaign.PreviewRequest{Plan: t.lines}); err != nil {
		return trial{}, err
	}
	for i := range t.accepted() {
		t.plan[i].made = nil
		for _, outcome := range t.Outcomes[t.start(i):t.ends[i]] {
			for _, o := range outcome.Created {
				made := madeNode{node: fmt.Sprintf("%s:%d", o.Kind, o.ID), kind: string(o.Kind), name: o.Name}
				t.plan[i].made = append(t.plan[i].made, made)
			}
		}
	}
	return t, nil
}

// start is the number of lines before a step's first.
func (t trial) start(step int) int {
	if step == 0 {
		return 0
	}
	return t.ends[step-1]
}

// accepted counts the steps that go through.
func (t trial) accepted() int {
	accepted, _ := slices.BinarySearch(t.ends, len(t.Outcomes)+1)
	return accepted
}

// obstacle is why the step after the accepted ones does not go through. It is empty when they all do.
func (t trial) obstacle() string {
	switch {
	case t.Refusal != nil:
		return t.Refusal.Event.Text
	case t.Failure != nil:
		return report.Capitalise(t.Failure.Error())
	default:
		return ""
	}
}
