package ai

import "github.com/aurorasim/aurorasim/internal/game"

// reconnect brings back the fleets that are cut off from the capital's valued
// network. It runs whatever the gate says, and overrides any orders.
func (r *run) reconnect() {
	if !r.router.HasValueless() {
		return
	}
	for _, f := range r.candidates(Reconnect, r.fleets, r.whyNotReconnecting) {
		// The main block does not count this refresh.
		r.refresh(f)
		d := r.decide(Reconnect, f)
		f.ValuelessAllowed = true
		route := r.router.Homeward(f)
		if route == nil {
			d.fail(NoRoute)
			r.noteBlocks(d)
			continue
		}
		r.sendAlong(d, route)
	}
}

func (r *run) whyNotReconnecting(f *game.Fleet) Cause {
	switch {
	case r.router.InNetwork(f.System):
		return NotNeeded
	case r.world.GroupFunction(f) == game.DiplomaticFunction:
		return WrongGroup
	default:
		return ""
	}
}

// OrdersDone is the planner's part when movement has removed a fleet's last
// order. The allowance for valueless systems lasts until the fleet is back in the network.
func (p *Planner) OrdersDone(f *game.Fleet) {
	f.ClearOrders()
	if f.ValuelessAllowed && p.memoryOf(p.world.Race(f.Race)).router.InNetwork(f.System) {
		f.ValuelessAllowed = false
	}
}
