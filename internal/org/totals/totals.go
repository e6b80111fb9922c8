// Package totals adds up a fleet, a sub-fleet or a squadron as the overview does.
package totals

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Totals count direct members only, docked or not.
type Totals struct {
	Members   []*game.Ship
	Commander *game.Commander
	MaxSpeed  game.Speed
	// SpeedOnSelection is the set speed that the fleet has once the game has shown this overview.
	SpeedOnSelection game.Speed

	Figures
	Quirks quirk.Seen
}

// Figures are the sums, and the longest ranges in km.
type Figures struct {
	MilitaryTons, Protection, Cost       game.Number
	Crew                                 int
	SensorRange, BeamRange, MissileRange game.Number

	Fuel, FuelCapacity                       game.Litres
	Supplies, SupplyCapacity, AnnualSupplies game.Number
	MaintenanceSupport                       game.Number
	Cargo, AvailableCargo                    game.Number
	Colonists, Troops, AvailableTroops       game.Number
	GeoSurvey, GravSurvey                    game.Number
	Harvesting, Terraforming, OrbitalMining  game.Number
}

type adder struct {
	Totals
	world *game.World
	node  org.Node
	fixes quirk.Fixes
}

// Of adds up a node. Missile range is against a target of the given resolution; the overview asks for 0.
func Of(w *game.World, n org.Node, resolution game.Number, fixes quirk.Fixes) Totals {
	a := adder{Totals: Totals{Members: n.Members(w)}, world: w, node: n, fixes: fixes}
	a.Commander, a.MaxSpeed = SeniorCommander(w, a.Members), w.MaxSpeed(a.Members)
	a.SpeedOnSelection = org.SpeedOnSelection(w, n, fixes, &a.Quirks)
	a.addHulls()
	a.addStores()
	a.findRanges(resolution)
	a.AnnualSupplies = a.wholeFleet(annualSupplies)
	a.AvailableTroops = a.wholeFleet(a.availableTroops)

	surveySpeed := game.Percent(int64(w.Game.SurveySpeed))
	a.GeoSurvey = a.withBonuses(game.GeoSurveySensor).Mul(surveySpeed)
	a.GravSurvey = a.withBonuses(game.GravSurveySensor).Mul(surveySpeed)
	a.Harvesting = a.withBonuses(game.SoriumHarvester)
	a.Terraforming = a.withBonuses(game.Terraforming)
	a.OrbitalMining = a.withBonuses(game.OrbitalMining)
	return a.Totals
}

// Brief gives the members, commander, speed, hull figures and fuel, and is cheap enough for a whole tree.
func Brief(w *game.World, n org.Node, fixes quirk.Fixes) Totals {
	a := adder{Totals: Totals{Members: n.Members(w)}, world: w, node: n, fixes: fixes}
	a.Commander, a.MaxSpeed = SeniorCommander(w, a.Members), w.MaxSpeed(a.Members)
	a.addHulls()
	a.addFuel()
	return a.Totals
}

func (a *adder) bites(name quirk.Name) bool { return a.fixes.Bites(name, &a.Quirks) }

func (a *adder) addHulls() {
	var military game.HS
	for _, s := range a.Members {
		a.Crew += s.Class.Crew
		a.Cost = a.Cost.Add(s.Class.Cost)
		a.Protection = a.Protection.Add(s.Protection())
		if !s.Class.Commercial {
			military = military.Add(s.Class.Size)
		}
	}
	if !military.Equal(military.Trunc()) && a.bites(quirk.HullTonsTruncated) {
		military = military.Trunc()
	}
	a.MilitaryTons = game.Number(military).Times(game.TonsPerHS)
}

func (a *adder) addFuel() {
	a.Fuel = game.Sum(a.Members, func(s *game.Ship) game.Litres { return s.Fuel })
	a.FuelCapacity = game.Sum(a.Members, a.world.FuelCapacity).Trunc()
}

func (a *adder) addStores() {
	w, ships := a.world, a.Members
	a.addFuel()
	a.Supplies = game.Sum(ships, func(s *game.Ship) game.Number { return s.Supplies })
	a.SupplyCapacity = game.Sum(ships, w.SupplyCapacity).Trunc()
	a.MaintenanceSupport = a.capacity(ships, game.MaintenanceModule)
	a.Colonists = a.capacity(ships, game.ColonistTransport, game.PassengerTransport)
	a.Troops = a.capacity(ships, game.TroopTransport).Trunc()
	a.Cargo = a.capacity(ships, game.CargoHold)
	if a.Cargo.IsZero() {
		return
	}
	loads := cargoLoads(w)
	a.AvailableCargo = game.Sum(ships, func(s *game.Ship) game.Number {
		return w.Capacity(s, game.CargoHold).Sub(loads[s.ID]).Max(game.Number{}).Trunc()
	})
}

func (a *adder) capacity(ships []*game.Ship, kinds ...game.ComponentType) game.Number {
	return game.Sum(ships, func(s *game.Ship) game.Number { return a.world.Capacity(s, kinds...) })
}

// wholeFleet is for the two lines that ignore the selected sub-fleet or squadron.
func (a *adder) wholeFleet(total func([]*game.Ship) game.Number) game.Number {
	own, fleet := total(a.Members), total(a.node.Fleet.Ships)
	if !own.Equal(fleet) && a.bites(quirk.OverviewWholeFleet) {
		return fleet
	}
	return own
}

// annualSupplies is a quarter of the cost of the independent warships.
func annualSupplies(ships []*game.Ship) game.Number {
	var cost game.Number
	for _, s := range org.Independent(ships) {
		if !s.Class.Commercial {
			cost = cost.Add(s.Class.Cost)
		}
	}
	return cost.Mul(game.Percent(25))
}

func (a *adder) availableTroops(ships []*game.Ship) game.Number {
	aboard := troopLoads(a.world, a.node.Race)
	loaded := game.Sum(ships, func(s *game.Ship) game.Number { return aboard[s.ID] })
	return a.capacity(ships, game.TroopTransport).Trunc().Sub(loaded.Trunc())
}

// withBonuses adds up a capacity with commander bonuses. Outside a squadron it counts
// only the fleet's own ships, and a survey ship that is short of crew scales
// the whole running total.
func (a *adder) withBonuses(kind game.ComponentType) game.Number {
	isSquadron := a.node.Kind == org.SquadronKind
	isSurvey := kind == game.GeoSurveySensor || kind == game.GravSurveySensor
	var total game.Number
	for _, s := range a.Members {
		if !s.Has(kind) || (!isSquadron && s.Fleet != a.node.Fleet.ID) {
			continue
		}
		own := a.world.CapacityWithBonuses(s, kind)
		switch {
		case !isSurvey || isSquadron || s.Crew >= s.Class.Crew:
			total = total.Add(own)
		case total.Positive() && a.bites(quirk.SurveyCrewRunningTotal):
			total = s.ScaleByCrew(total.Add(own))
		default:
			total = total.Add(s.ScaleByCrew(own))
		}
	}
	return total
}

// NamedInEvents reports whether a ship's maintenance, damage control, crew and morale events add its fleet's name.
func NamedInEvents(f *game.Fleet) bool { return len(org.Independent(f.Ships)) > 1 }
