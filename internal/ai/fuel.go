package ai

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// reservations are each colony's reserved fuel figure. They move no fuel. A
// colony that is not eligible keeps the 0 that the main block starts it with.
type reservations map[game.ColonyID]game.Litres

// refuel sends the race's first fleet that is short of fuel to a colony.
func (r *run) refuel() { r.refuelQueue(r.queue(Fuel, r.fleets)) }

func (r *run) refuelQueue(queue []*game.Fleet) {
	reserved := reservations{}
	for _, c := range r.colonies.all {
		if r.fuelSource(c).passed() {
			reserved[c.ID] = c.Fuel
		}
	}
	for i, f := range queue {
		d := r.decide(Fuel, f)
		d.Fuel, d.FuelCapacity = f.Fuel(), r.world.FleetFuelCapacity(f)
		d.Shortfall = d.FuelCapacity.Sub(d.Fuel)
		switch {
		case len(reserved) == 0:
			r.review(d, r.colonies.all, site{}, r.fuelSource)
		case i > 0 && r.bites(d, quirk.OneRefuelAttempt):
			d.wait(queue[0])
		default:
			r.refuelFleet(d, reserved)
		}
	}
}

func (r *run) refuelFleet(d *Decision, reserved reservations) {
	if len(d.Fleet.Ships) == 0 {
		d.Quirks.Add(quirk.EmptyFleetTakesRefuel)
	}
	if d.Shortfall.Negative() && !r.bites(d, quirk.NegativeShortfall) {
		d.Shortfall = game.Litres{}
	}
	test := func(c site) Rejection { return r.refuelsFleet(d, c, reserved[c.ID]) }
	chosen, route := r.findNearest(d, &r.colonies, test)
	r.review(d, r.colonies.all, chosen, test)
	if chosen.Colony != nil {
		r.sendToColony(d, route, game.RefuelAndResupply, chosen.Colony)
		reserved[chosen.ID] = reserved[chosen.ID].Sub(d.Shortfall)
	}
}

// fuelSource tests whether a colony is eligible at all.
func (r *run) fuelSource(c site) Rejection {
	switch {
	case !c.Refuelling.Positive():
		return Rejection{Reason: NoRefuelling}
	case !c.Fuel.Positive():
		return Rejection{Reason: NoFuel}
	case r.threats.recentSTO[c.BodyID]:
		return Rejection{Reason: HostileSTO}
	default:
		return Rejection{}
	}
}

// refuelsFleet tests a colony for one fleet. The remote search looks at every
// colony, and sees the eligibility tests only through the reserved figure.
func (r *run) refuelsFleet(d *Decision, c site, reserved game.Litres) Rejection {
	remote := c.System != d.Fleet.System
	verdict := r.fuelSource(c)
	if remote && !d.Shortfall.Positive() {
		if verdict.Reason == HostileSTO {
			verdict = r.unlessFixed(quirk.RemoteRefuelIgnoresSTO, verdict)
		}
	} else if verdict.passed() && !reserved.Above(d.Shortfall) {
		return Rejection{Reason: ReservedTooLow, Have: game.Number(reserved), Need: game.Number(d.Shortfall)}
	}
	if verdict.passed() && remote && !c.AutoRefuel && !r.fixes.Has(quirk.RemoteNeedsAutoRefuel) {
		return Rejection{Reason: NoAutoRefuel, Quirk: quirk.RemoteNeedsAutoRefuel}
	}
	return verdict
}
