package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// RecentDamage is how long, in seconds, damage counts as recent.
const RecentDamage = 90_000

// DetachDamagedSlow sends off each recently damaged ship that is below nine
// tenths of the speed of the fleet's fastest free ship.
func (o *Organiser) DetachDamagedSlow(f *game.Fleet) {
	w, before := o.world, len(o.result.Created)
	for _, s := range slices.Clone(f.Ships) {
		recent := w.Game.Time.Sub(s.LastDamageTime).Below(game.Seconds(game.N(RecentDamage)))
		if len(s.Damage) > 0 && recent && o.holdsFleetBack(s) {
			o.detachShip(s, game.ReinforcementGroup, true)
		}
	}
	if len(o.result.Created) == before {
		o.Note("No ship of %s is recently damaged and slow enough to be left behind.", f.Name)
	}
}

// holdsFleetBack reports whether a slowed ship is below nine tenths of the speed of another free ship of its fleet.
func (o *Organiser) holdsFleetBack(s *game.Ship) bool {
	w := o.world
	free := Untractored(w.Fleet(s.Fleet).Ships)
	speed := w.EffectiveSpeed(s)
	return len(free) >= 2 && speed != s.Class.MaxSpeed &&
		slices.ContainsFunc(free, func(other *game.Ship) bool { return 10*speed < 9*w.EffectiveSpeed(other) })
}

// CombatDamage follows a hit on a ship. If it now holds its fleet back it is
// detached, or, when it is alone or destroyed, the fleet slows to its speed.
func (o *Organiser) CombatDamage(s *game.Ship, destroyed bool) {
	f, speed := o.world.Fleet(s.Fleet), o.world.EffectiveSpeed(s)
	switch {
	case speed >= f.Speed:
		o.Note("%s can keep its fleet's set speed, so nothing changes.", s.Name)
	case destroyed || len(f.Ships) == 1:
		o.touch(f)
		f.Speed = speed
	case s.Tug != 0:
		o.Note("%s is under tow, so it stays in its fleet.", s.Name)
	default:
		o.detachShip(s, game.ReinforcementGroup, true)
		o.Note("%s is detached from its parent fleet due to damage.", s.Name)
	}
}

// Release is where a tug lets go of its load.
type Release struct {
	// AtFleet says that the destination is a fleet. Fleet is nil if it no longer exists.
	AtFleet bool
	Fleet   *game.Fleet
}

// ReleaseTractor hands a towed ship to a fleet, or else gives it one of its own.
func (o *Organiser) ReleaseTractor(s *game.Ship, at Release) error {
	tugFleet := o.world.Fleet(s.Fleet)
	if s.Tug == 0 {
		o.Note("%s is not under tow.", s.Name)
		return nil
	}
	if at.Fleet == nil {
		// The tow ends by itself when the ship leaves the tug's fleet.
		detached := o.detachShip(s, 0, false)
		if !at.AtFleet {
			detached.AssignedColony = tugFleet.AssignedColony
		}
		return nil
	}
	const rule = "A ship can only be released to a fleet of the same race in the same location"
	if err := checkTogether(tugFleet, at.Fleet, rule); err != nil {
		return err
	}
	o.releaseTow(s)
	o.Transfer(s, at.Fleet, TransferOptions{UpdateSpeed: true})
	return nil
}
