package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A requirement says what keeps the order editor from offering an action, or "".
type requirement func(*game.World, Request) string

func hasSubFleet(w *game.World, r Request) string {
	if len(w.SubFleetsOf(r.Target.ID)) == 0 {
		return r.Target.Name + " has no sub-fleet"
	}
	return ""
}

func hasTanker(_ *game.World, r Request) string {
	canRefuel := func(s *game.Ship) bool { return s.Class.FuelTanker && !s.Docked() && s.Has(game.RefuellingSystem) }
	if !slices.ContainsFunc(r.Fleet.Ships, canRefuel) {
		return r.Fleet.Name + " has no free tanker with an undamaged refuelling system"
	}
	return ""
}

func hasCollier(_ *game.World, r Request) string {
	canReload := func(s *game.Ship) bool { return s.Class.Collier && s.Has(game.OrdnanceTransfer) }
	if !slices.ContainsFunc(r.Fleet.Ships, canReload) {
		return r.Fleet.Name + " has no collier with an undamaged ordnance transfer system"
	}
	return ""
}

// Offered refuses an action that the order editor would not offer.
func (a *Action) Offered(w *game.World, r Request) error {
	if a.Aim == AtFleet && r.Target == nil {
		return refuse(NodeTypeCheck, "Destination is not a fleet")
	}
	// An order for a sub-fleet that is gone was given while it still existed. The fleet then joins the target fleet.
	if a.ID == JoinSubFleet && r.Item != 0 && w.SubFleet(game.SubFleetID(r.Item)) == nil {
		return nil
	}
	for _, missing := range a.requires {
		if why := missing(w, r); why != "" {
			return refuse(RequirementCheck, "The game does not offer this order: %s", why)
		}
	}
	return nil
}

// Items lists what the order editor offers within the target: sub-fleets at any
// depth in stored order, carriers, or their squadrons.
func (a *Action) Items(w *game.World, target *game.Fleet) []Object {
	var items []Object
	for _, sub := range w.SubFleetsOf(target.ID) {
		items = append(items, Object{Kind: SubFleetKind, ID: int64(sub.ID), Name: sub.Name})
	}
	for _, s := range target.Ships {
		if s.Has(game.HangarDeck) || s.Has(game.CommercialHangar) {
			items = append(items, Object{Kind: ShipKind, ID: int64(s.ID), Name: s.Name})
		}
		for _, q := range w.SquadronsOf(s.ID) {
			items = append(items, Object{Kind: SquadronKind, ID: int64(q.ID), Name: q.Name})
		}
	}
	return keep(items, func(item Object) bool { return item.Kind == a.Item })
}
