package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// orbitalReload tops up orbital defences from the colony beneath them. It
// ignores the redeploy flag, clears no orders and reserves nothing.
func (r *run) orbitalReload() {
	for _, f := range r.candidates(OrbitalReload, r.fleets, r.whyNotToppingUp) {
		d := r.decide(OrbitalReload, f)
		// The game gives up on the fleet at a ship with no loadout, if it meets that one first.
		before := f.Ships[:slices.IndexFunc(f.Ships, r.hasRoom)]
		if slices.ContainsFunc(before, r.lacksTemplate) && r.bites(d, quirk.OrbitalNoTemplate) {
			d.fail(NoTemplate)
			continue
		}
		test := func(c site) Rejection {
			if c.Location() != f.Location {
				return Rejection{Reason: NotAtPosition}
			}
			return ordnanceSource(c)
		}
		chosen := firstPassing(r.colonies.in[f.System], test)
		r.review(d, r.colonies.in[f.System], chosen, test)
		if chosen.Colony != nil {
			r.topUp(d, chosen.Colony)
		}
	}
}

func (r *run) topUp(d *Decision, c *game.Colony) {
	f := d.Fleet
	loadsThere := func(o game.Order) bool { return o.Action == game.LoadOrdnance && o.Colony == c.ID }
	if slices.ContainsFunc(f.Orders, loadsThere) && !r.bites(d, quirk.OrbitalDuplicateOrder) {
		d.Outcome, d.Cause = Waiting, Redeploying
		return
	}
	queued := len(f.Orders)
	nav.QueueAtColony(r.world, f, game.LoadOrdnance, c)
	d.Outcome, d.Colony, d.Orders = Assigned, c, slices.Clone(f.Orders[queued:])
}

func (r *run) whyNotToppingUp(f *game.Fleet) Cause {
	switch {
	case r.world.GroupFunction(f) != game.OrbitalDefenceFunction:
		return WrongGroup
	case !slices.ContainsFunc(f.Ships, r.hasRoom):
		return NotNeeded
	default:
		return ""
	}
}

// hasRoom reports whether a missile ship has strictly more free space than its smallest missile takes.
func (r *run) hasRoom(s *game.Ship) bool {
	return rating.FiresMissiles(r.world, s.Class) && !r.lacksTemplate(s) &&
		r.world.FreeMagazine(s).Above(rating.SmallestMissile(s.Class, true))
}

func (r *run) lacksTemplate(s *game.Ship) bool {
	return rating.FiresMissiles(r.world, s.Class) && len(s.Class.Template) == 0
}
