package ai

import (
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Detachments are the splits that an NPR decides on outside the recovery planner.
type Detachments struct {
	World     *game.World
	Fixes     quirk.Fixes
	Organiser *org.Organiser
}

func (d Detachments) forNPR(f *game.Fleet) bool {
	npr := d.World.Race(f.Race).NPR
	if !npr {
		d.Organiser.Note("Only an NPR does this, and %s is a player's fleet.", f.Name)
	}
	return npr
}

// SplitFast is the damaged-fleet response: the beam ships that can outrun the
// nearest hostile fleet form a squadron of their own.
func (d Detachments) SplitFast(f *game.Fleet, hostile game.Speed) {
	if !d.forNPR(f) {
		return
	}
	w := d.World
	fast := lo.Filter(f.Ships, func(s *game.Ship, _ int) bool {
		design := w.Design(s.Class.Design)
		return design != nil && design.BeamFireControl != 0 && s.Protection().Positive() && w.EffectiveSpeed(s) > hostile &&
			rating.RateShip(w, s, rating.FreshShip, d.Fixes).Role > rating.Incapable
	})
	if len(fast) == 0 {
		d.Organiser.Note("No capable beam ship of %s is faster than %d km/s.", f.Name, hostile)
		return
	}
	d.Organiser.DetachList(f, fast, game.BeamOnlyDDSquadron)
}

// Launch detaches each of a carrier's squadrons as a fighter squadron.
func (d Detachments) Launch(carrier *game.Ship) {
	if !d.forNPR(d.World.Fleet(carrier.Fleet)) {
		return
	}
	group := lo.Ternary(carrier.Class.MagazineCapacity.Positive(), game.MissileFighterSquadron, game.BeamFighterSquadron)
	squadrons := lo.Filter(d.World.SquadronsOf(carrier.ID), func(q *game.Squadron, _ int) bool { return d.World.Ship(q.ParentShip) != nil })
	for _, q := range squadrons {
		d.Organiser.DetachSquadron(q, group)
	}
	if len(squadrons) == 0 {
		d.Organiser.Note("%s has no squadron.", carrier.Name)
	}
}

// roleComponents each give a fleet a purpose, and so keep it together.
var roleComponents = []game.ComponentType{
	game.GravSurveySensor, game.GeoSurveySensor, game.Terraforming, game.SoriumHarvester, game.Salvage, game.Stabilisation,
	game.OrbitalMining, game.Diplomacy, game.MissileFireControl, game.BeamFireControl, game.RefuellingSystem, game.TroopTransport,
}

// Regroup breaks up a fleet with no role, down to its last ship.
func (d Detachments) Regroup(f *game.Fleet) {
	if !d.forNPR(f) {
		return
	}
	hasRole := func(s *game.Ship) bool { return slices.ContainsFunc(roleComponents, s.Has) }
	if len(f.Ships) < 2 || f.ShippingLine != 0 || slices.ContainsFunc(f.Ships, hasRole) {
		d.Organiser.Note("%s has a role, a shipping line or fewer than two ships, so it stays together.", f.Name)
		return
	}
	d.Organiser.DetachEach(f, slices.Clone(f.Ships), game.ReinforcementGroup, !d.Organiser.Bites(quirk.RegroupLeavesSource))
}
