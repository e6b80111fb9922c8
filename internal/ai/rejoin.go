package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// rejoin sends each fleet to its rejoin target, and each target to meet the
// nearest of them. It takes a fresh list, so it sees the fleets made in this run.
func (r *run) rejoin() {
	recovering := map[*game.Fleet]bool{}
	for _, d := range r.Decisions {
		if d.Outcome == Assigned {
			recovering[d.Fleet] = true
		}
	}
	send := func(f *game.Fleet, action game.ActionID, to *game.Fleet) *Decision {
		d := r.decide(Rejoin, f)
		if recovering[f] && !r.bites(d, quirk.RejoinReplacesOrders) {
			d.Outcome, d.Cause, d.Target = Waiting, Redeploying, to
			return d
		}
		r.sendToFleet(d, nil, action, to)
		return d
	}

	var targets []*game.Fleet
	rejoiners := map[*game.Fleet][]*game.Fleet{}
	for _, f := range r.world.FleetsOf(r.Race.ID) {
		target := r.world.Fleet(f.RejoinTarget)
		if target == nil {
			continue
		}
		if target.System != f.System {
			d := r.decide(Rejoin, f)
			d.Target = target
			d.fail(OtherSystem)
			continue
		}
		d := send(f, game.JoinFleet, target)
		if d.Outcome != Assigned {
			continue
		}
		if rejoiners[target] == nil {
			targets = append(targets, target)
		}
		rejoiners[target] = append(rejoiners[target], f)
	}
	for _, target := range targets {
		send(target, game.MoveToLocation, slices.MinFunc(rejoiners[target], func(a, b *game.Fleet) int {
			return cmp.Compare(target.Position.DistanceTo(a.Position), target.Position.DistanceTo(b.Position))
		}))
	}
}
