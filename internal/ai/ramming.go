package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// leftToRamming reports whether the reload step left a fleet Empty and unassigned.
func leftToRamming(reload *Decision) bool {
	// The game sets the redeploy flag of a base that finds no stock, which keeps it from ramming.
	flaggedBase := orbitalBase(reload.Fleet) && len(reload.Shortages) > 0
	return reload.Rating.Missiles == rating.MissilesEmpty && !reload.Fleet.Redeploying && !flaggedBase
}

// ram gives each Empty ship a Ramming Force fleet of its own.
func (r *run) ram(f *game.Fleet) *Decision {
	d := &Decision{Trigger: r.Trigger, Step: Ramming, Fleet: f, Rating: r.Ratings.Fleet(f.ID), Outcome: Detached}
	empty := slices.DeleteFunc(slices.Clone(f.Ships), func(s *game.Ship) bool {
		return r.Ratings.Ship(s.ID).Missiles != rating.MissilesEmpty
	})
	r.organise(d, func(o *org.Organiser) { d.Created = o.DetachEach(f, empty, game.RammingForce, true) })
	// An earlier pass of this run may have taken every Empty ship.
	if len(d.Created) > 0 {
		r.Decisions = append(r.Decisions, d)
	}
	return d
}
