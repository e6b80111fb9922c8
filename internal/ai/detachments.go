package ai

import (
	"slices"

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

func (d Detachments) isNPR(f *game.Fleet) bool { return d.World.Race(f.Race).NPR }

func (d Detachments) noteNotNPR(f *game.Fleet) {
	d.Organiser.Note("Only an NPR does this, and %s is a player's fleet.", f.Name)
}

// SplitFast is the damaged-fleet response: the beam ships that can outrun the
// nearest hostile fleet form a squadron of their own.
func (d Detachments) SplitFast(f *game.Fleet, hostile game.Speed) {
	if !d.isNPR(f) {
		d.noteNotNPR(f)
		return
	}
	var fast []*game.Ship
	for _, s := range f.Ships {
		if d.isCapableBeamShip(s) && d.World.EffectiveSpeed(s) > hostile {
			fast = append(fast, s)
		}
	}
	if len(fast) == 0 {
		d.Organiser.Note("No capable beam ship of %s is faster than %d km/s.", f.Name, hostile)
		return
	}
	d.Organiser.DetachList(f, fast, game.BeamOnlyDDSquadron)
}

func (d Detachments) isCapableBeamShip(s *game.Ship) bool {
	design := d.World.Design(s.Class.Design)
	return design != nil && design.BeamFireControl != 0 && s.Protection().Positive() &&
		rating.RateShip(d.World, s, rating.FreshShip, d.Fixes).Role > rating.Incapable
}

// Launch detaches each of a carrier's squadrons as a fighter squadron.
func (d Detachments) Launch(carrier *game.Ship) {
	if f := d.World.Fleet(carrier.Fleet); !d.isNPR(f) {
		d.noteNotNPR(f)
		return
	}
	group := game.BeamFighterSquadron
	if carrier.Class.MagazineCapacity.Positive() {
		group = game.MissileFighterSquadron
	}
	hasLostParent := func(q *game.Squadron) bool { return d.World.Ship(q.ParentShip) == nil }
	squadrons := slices.DeleteFunc(d.World.SquadronsOf(carrier.ID), hasLostParent)
	for _, q := range squadrons {
		d.Organiser.DetachSquadron(q, group)
	}
	if len(squadrons) == 0 {
		d.Organiser.Note("%s has no squadron.", carrier.Name)
	}
}

// roleComponents each give a fleet a purpose, and so keep it together.
var roleComponents = []game.ComponentType{
	game.GravSurveySensor, game.GeoSurveySensor, game.Terraforming, game.SoriumHarvester,
	game.Salvage, game.Stabilisation, game.OrbitalMining, game.Diplomacy,
	game.MissileFireControl, game.BeamFireControl, game.RefuellingSystem, game.TroopTransport,
}

// Regroup breaks up a fleet with no role, down to its last ship.
func (d Detachments) Regroup(f *game.Fleet) {
	if !d.isNPR(f) {
		d.noteNotNPR(f)
		return
	}
	hasRole := func(s *game.Ship) bool { return slices.ContainsFunc(roleComponents, s.Has) }
	if len(f.Ships) < 2 || f.ShippingLine != 0 || slices.ContainsFunc(f.Ships, hasRole) {
		d.Organiser.Note("%s has a role, a shipping line or fewer than two ships, so it stays together.", f.Name)
		return
	}
	removeSource := !d.Organiser.Bites(quirk.RegroupLeavesSource)
	d.Organiser.DetachEach(f, slices.Clone(f.Ships), game.ReinforcementGroup, removeSource)
}
