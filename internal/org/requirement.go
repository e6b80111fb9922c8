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
	if !slices.ContainsFunc(r.Fleet.Ships, func(s *game.Ship) bool { return s.Class.FuelTanker && !s.Docked() && s.Has(game.RefuellingSystem) }) {
		return r.Fleet.Name + " has no free tanker with an undamaged refuelling system"
	}
	return ""
}

func hasCollier(_ *game.World, r Request) string {
	if !slices.ContainsFunc(r.Fleet.Ships, func(s *game.Ship) bool { return s.Class.Collier && s.Has(game.OrdnanceTransfer) }) {
		return r.Fleet.Name + " has no collier with an undamaged ordnance transfer system"
	}
	return ""
}

// Offered refuses an action that the order editor would not offer.
func (a *Action) Offered(w *game.World, r Request) error {
	if a.Aim == AtFleet && r.Target == nil {
		return refuse(NodeTypeCheck, "Destination is not a fleet")
	}
	// An order for a sub-fleet that is gone was given while it stood, and has its own fallback.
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
