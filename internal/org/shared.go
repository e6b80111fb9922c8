package org

import "github.com/aurorasim/aurorasim/internal/game"

// These are the game's tests that package navy makes too, before it changes anything.

// SamePlace is the test of location between two fleets that exchange ships.
func SamePlace(a, b *game.Fleet) bool { return checkPlace(a.Location, b.Location, "") == nil }

// Holds reports whether the carrier is the ship itself, or is docked in it at any depth.
func (o *Organiser) Holds(ship, carrier *game.Ship) bool { return o.holds([]*game.Ship{ship}, carrier) }
