// Package version knows how game 3.x departs from the rules that we simulate, and
// says which of those changes bear on a fleet. It changes no result.
package version

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Rules is the game version whose rules are simulated.
const Rules = "2.6"

// Change is a difference of game 3.x.
type Change string

// The changes.
const (
	LightNavalYard    Change = "light-naval-yard"
	OrdnanceSeries    Change = "ordnance-series"
	DynamicHops       Change = "dynamic-lagrange-hops"
	LagrangeOrbit     Change = "lagrange-orbit"
	FighterLaunches   Change = "fighter-launches"
	NPRChase          Change = "npr-chase"
	DeepSpaceOverhaul Change = "deep-space-overhaul"
	SmallShipBonuses  Change = "small-ship-bonuses"
)

// Subject is something that an answer works out for a fleet. Subjects combine with |.
type Subject uint

// The subjects.
const (
	YardSearch Subject = 1 << iota
	// Reload is the search for missiles, or how full a loadout is.
	Reload
	// Travel is a distance, a route or a time of arrival.
	Travel
	// FighterReturn is a squadron's way back to a carrier.
	FighterReturn
	// Chase is a fleet that follows a contact.
	Chase
	// Overhaul is an order to join a fleet and begin an overhaul.
	Overhaul
	// Bonuses are totals that count the officers' bonuses.
	Bonuses
)

// changes says of each change which subject it bears on, and when it does so for a fleet.
var changes = []struct {
	change  Change
	subject Subject
	touches func(*game.World, *game.Fleet) bool
}{
	{LightNavalYard, YardSearch, hasUnknownYard},
	{OrdnanceSeries, Reload, loadsFromSeries},
	{DynamicHops, Travel, hopsDynamically},
	{LagrangeOrbit, Travel, orbitsLagrangePoint},
	{FighterLaunches, FighterReturn, isNPRMissileSquadron},
	{NPRChase, Chase, followsAnotherNPR},
	{DeepSpaceOverhaul, Overhaul, isAwayFromMaintenance},
	{SmallShipBonuses, Bonuses, hasSmallCaptainedShip},
}

// Changes is a set of changes, always in the same order.
type Changes []Change

// With adds the changes that bear on the subjects for a fleet.
func (known Changes) With(w *game.World, f *game.Fleet, subjects Subject) Changes {
	var all Changes
	for _, c := range changes {
		if slices.Contains(known, c.change) || (c.subject&subjects != 0 && c.touches(w, f)) {
			all = append(all, c.change)
		}
	}
	return all
}

// hasUnknownYard takes any new kind of yard for Light Naval, whose number is only a guess.
func hasUnknownYard(w *game.World, f *game.Fleet) bool {
	known := []game.YardType{game.NavalYard, game.CommercialYard, game.RepairYard}
	return slices.ContainsFunc(w.Saved().Shipyards, func(yard game.Shipyard) bool {
		return yard.Race == f.Race && !slices.Contains(known, yard.Type)
	})
}

func loadsFromSeries(w *game.World, f *game.Fleet) bool {
	for _, member := range w.Saved().SeriesMembers {
		isMember := func(rounds game.Rounds) bool { return rounds.Missile.ID == member.Missile }
		for _, s := range f.Ships {
			if slices.ContainsFunc(s.Loadout(), isMember) {
				return true
			}
		}
	}
	return false
}

// hopsDynamically also wants a pair of Lagrange points in a system that the fleet is in or bound for.
func hopsDynamically(w *game.World, f *game.Fleet) bool {
	hasPair := func(system game.SystemID) bool { return len(w.LagrangePointsIn(system)) >= 2 }
	passesPair := slices.ContainsFunc(f.Orders, func(o game.Order) bool { return hasPair(o.EndSystem()) })
	return f.Hops == game.DynamicHops && (hasPair(f.System) || passesPair)
}

func orbitsLagrangePoint(_ *game.World, f *game.Fleet) bool { return f.OrbitLagrange != 0 }

func isNPRMissileSquadron(w *game.World, f *game.Fleet) bool {
	return w.Race(f.Race).NPR && f.Group == game.MissileFighterSquadron
}

func followsAnotherNPR(w *game.World, f *game.Fleet) bool {
	race := w.Race(f.Race)
	if !race.NPR || len(f.Orders) == 0 || f.Orders[0].TargetContact() == 0 {
		return false
	}
	return slices.ContainsFunc(race.Hostiles, func(contact game.ContactRow) bool {
		alien := w.Race(contact.Alien)
		return contact.ID == f.Orders[0].TargetContact() && alien != nil && alien.NPR
	})
}

func isAwayFromMaintenance(w *game.World, f *game.Fleet) bool {
	return !w.AtMaintenanceFacility(f)
}

// smallShipTons is the size up to which game 3.x gives a ship its commander's full bonuses.
const smallShipTons = 1000

func hasSmallCaptainedShip(w *game.World, f *game.Fleet) bool {
	limit := game.HS(game.N(smallShipTons / game.TonsPerHS))
	return slices.ContainsFunc(f.Ships, func(s *game.Ship) bool {
		return !s.Class.Size.Above(limit) && w.Captain(s) != nil
	})
}
