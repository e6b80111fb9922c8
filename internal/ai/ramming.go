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

// ram gives each Empty ship a Ramming Force fleet of its own. It returns nil if an earlier pass of this run took
// them all.
func (r *run) ram(f *game.Fleet) *Decision {
	empty := slices.DeleteFunc(slices.Clone(f.Ships), func(s *game.Ship) bool {
		return r.Ratings.Ship(s.ID).Missiles != rating.MissilesEmpty
	})
	if len(empty) == 0 {
		return nil
	}
	d := r.decide(Ramming, f)
	d.Outcome = Detached
	r.organise(d, func(o *org.Organiser) { d.Created = o.DetachEach(f, empty, game.RammingForce, true) })
	return d
}
