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
	for _, f := range r.candidates(OrbitalReload, r.fleets, r.noRoomToLoad) {
		d := r.decide(OrbitalReload, f)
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
	ordered := slices.ContainsFunc(f.Orders, func(o game.Order) bool { return o.Action == game.LoadOrdnance && o.Colony == c.ID })
	if ordered && !r.bites(d, quirk.OrbitalDuplicateOrder) {
		d.Outcome, d.Cause = Waiting, Redeploying
		return
	}
	queued := len(f.Orders)
	nav.QueueAtColony(r.world, f, game.LoadOrdnance, c)
	d.Outcome, d.Colony, d.Orders = Assigned, c, slices.Clone(f.Orders[queued:])
}

func (r *run) noRoomToLoad(f *game.Fleet) Cause {
	switch {
	case r.world.GroupFunction(f) != game.OrbitalDefenceFunction:
		return WrongGroup
	case !slices.ContainsFunc(f.Ships, r.hasRoom):
		return NotNeeded
	default:
		return ""
	}
}

// hasRoom needs strictly more space than the smallest missile of the loadout takes.
func (r *run) hasRoom(s *game.Ship) bool {
	return rating.FiresMissiles(r.world, s.Class) && !r.lacksTemplate(s) &&
		r.world.FreeMagazine(s).Above(rating.SmallestMissile(s.Class, true))
}

func (r *run) lacksTemplate(s *game.Ship) bool {
	return rating.FiresMissiles(r.world, s.Class) && len(s.Class.Template) == 0
}
