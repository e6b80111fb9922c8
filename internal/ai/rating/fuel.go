package rating

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// fuelLadder rates an ordinary ship that has some fuel. Fuel exactly on a mark is not below it.
var fuelLadder = []struct {
	belowPercent int64
	fuel         Fuel
	role         Role
}{
	{20, FuelCritical, RoleSeverelyDegraded},
	{30, FuelLow, RoleDegraded},
	{40, FuelSufficient, RoleLightlyDegraded},
}

// SufficientFuelPercent is the least share of its tanks at which every kind of ship rates Sufficient.
func SufficientFuelPercent() int64 {
	least := int64(tankerLowPercent)
	for _, rung := range fuelLadder {
		if rung.fuel != FuelSufficient {
			least = max(least, rung.belowPercent)
		}
	}
	return least
}

const (
	tankerLowPercent      = 10
	tankerCriticalPercent = 5
)

func (in *inspection) fuel() {
	class := in.ship.Class
	if in.world.Race(in.ship.Race).Faction == game.StarSwarm {
		// The Swarm is never checked, so it stays Sufficient.
		return
	}
	if class.FuelCapacity.IsZero() {
		if in.Fuel != FuelSufficient && !in.bites(quirk.StaleFuelRating) {
			in.Fuel = FuelSufficient
		}
		return
	}
	in.Fuel = FuelSufficient
	switch class.Design {
	case harvesterDesign:
	case tankerDesign:
		in.tankerFuel()
	default:
		in.ordinaryFuel()
	}
}

func (in *inspection) ordinaryFuel() {
	if in.ship.Fuel.IsZero() {
		in.lowerFuel(FuelEmpty, Incapable, None, game.Litres{})
		return
	}
	for _, r := range fuelLadder {
		// The mark is truncated: 20% of 1,001 litres is 200.
		if mark := in.fuelShare(r.belowPercent).Trunc(); in.ship.Fuel.Below(mark) {
			in.lowerFuel(r.fuel, r.role, Below, mark)
			return
		}
	}
}

// tankerFuel never touches the role.
func (in *inspection) tankerFuel() {
	fuel := in.ship.Fuel
	low, critical := in.fuelShare(tankerLowPercent), in.fuelShare(tankerCriticalPercent)
	tooSmall := low.Trunc().IsZero() && fuel.Below(low)
	if !tooSmall || in.bites(quirk.SmallTankerNeverLow) {
		low, critical = low.Trunc(), critical.Trunc()
	}
	switch {
	case fuel.Below(critical) && !in.bites(quirk.TankerNeverCritical):
		in.lowerFuel(FuelCritical, FullyCapable, Below, critical)
	case fuel.Below(low):
		in.lowerFuel(FuelLow, FullyCapable, Below, low)
	}
}

// fuelShare is a percentage of the class capacity, whatever tanks are damaged.
func (in *inspection) fuelShare(percent int64) game.Litres {
	return in.ship.Class.FuelCapacity.Mul(game.Percent(percent))
}

func (in *inspection) lowerFuel(to Fuel, role Role, relation Relation, mark game.Litres) {
	in.Fuel = to
	in.limit(penalty{role, FullyOperational}, Finding{
		Check: FuelCheck, Have: game.Number(in.ship.Fuel), Of: game.Number(in.ship.Class.FuelCapacity),
		Relation: relation, Mark: game.Number(mark),
	})
}
