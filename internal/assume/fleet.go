package assume

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

var fleetSpecs = []Spec{
	{
		Kind: lookup.FleetKind, Field: Fuel, Takes: FigureOrPercent, Stored: true,
		About: "fuel aboard, in litres or as a share of the tanks", apply: fleetEdit(fillTanks),
	},
	{
		Kind: lookup.FleetKind, Field: Orders, Takes: OnlyNone, Stored: true,
		About: "no orders", apply: fleetEdit(clearOrders),
	},
	{
		Kind: lookup.FleetKind, Field: Damage, Takes: Percent, Stored: true,
		About: "the share of each ship's armour that is lost", apply: fleetEdit(damageArmour),
	},
	{
		Kind: lookup.FleetKind, Field: Repaired, Takes: OnlyTrue, Stored: true,
		About: "no damage to armour or components", apply: fleetEdit(repair),
	},
	{
		Kind: lookup.FleetKind, Field: Reloaded, Takes: OnlyTrue, Stored: true,
		About: "each ship holds its loadout of missiles", apply: fleetEdit(reload),
	},
	{
		Kind: lookup.FleetKind, Field: At, Takes: OwnColony, Stored: true,
		About: "in orbit of one of its race's colonies, with no orders", apply: moveFleet,
	},
}

var shipSpecs = []Spec{
	{
		Kind: lookup.ShipKind, Field: Destroyed, Takes: OnlyTrue, Stored: true,
		About: "lost, with all that is docked in it", apply: editOf((*game.World).Ship, destroyShip),
	},
}

func fleetEdit(change func(*game.World, *game.Fleet, Value)) edit {
	return editOf((*game.World).Fleet, change)
}

// fillTanks gives every ship the same share of its tanks.
func fillTanks(w *game.World, f *game.Fleet, value Value) {
	full := fullTanks(w, f, value.Percent)
	for _, ship := range f.Ships {
		ship.Fuel = w.FuelCapacity(ship).Mul(value.Amount.Min(full)).Div(full)
	}
}

// fullTanks is the figure that fills the fleet: a percentage, or litres.
func fullTanks(w *game.World, f *game.Fleet, percent bool) game.Number {
	if percent {
		return wholePercent
	}
	return game.Number(game.Sum(f.Ships, w.FuelCapacity))
}

func clearOrders(_ *game.World, f *game.Fleet, _ Value) {
	f.ClearOrders()
	// Left on, it would make the fleet repeat its next orders for ever.
	f.CycleMoves = false
}

// damageArmour strips one column after another, to the nearest whole point. Only the sum is ever rated.
func damageArmour(_ *game.World, f *game.Fleet, value Value) {
	for _, ship := range f.Ships {
		class := ship.Class
		if class.NoArmour == 1 {
			continue
		}
		lost := value.Amount.Times(class.ArmourWidth).Times(class.ArmourThickness).Div(wholePercent).Round(0).Int()
		ship.ArmourDamage = nil
		for column := 1; lost > 0 && column <= min(class.ArmourWidth, mostArmourColumns); column++ {
			damage := min(lost, class.ArmourThickness)
			hole := game.ArmourDamage{Ship: ship.ID, Column: column, Damage: damage}
			ship.ArmourDamage = append(ship.ArmourDamage, hole)
			lost -= damage
		}
	}
}

// mostArmourColumns is far above any hull in play. It keeps a corrupt class from filling the memory.
const mostArmourColumns = 100_000

// repair also frees the slipways on which the ships were being repaired.
func repair(w *game.World, f *game.Fleet, _ Value) {
	for _, ship := range f.Ships {
		ship.Damage, ship.ArmourDamage = nil, nil
		for _, task := range slices.Clone(w.ShipTasks(ship.ID)) {
			if task.Type == game.RepairTask {
				w.DropTask(task)
			}
		}
	}
}

// reload leaves alone a ship that has no loadout.
func reload(_ *game.World, f *game.Fleet, _ Value) {
	for _, ship := range f.Ships {
		if loadout := ship.Loadout(); len(loadout) > 0 {
			ship.Ordnance = slices.Clone(loadout)
		}
	}
}

func moveFleet(w *game.World, id int64, value Value) bool {
	f, colony := w.Fleet(game.FleetID(id)), w.Colony(value.Colony)
	if f == nil || colony == nil {
		return false
	}
	clearOrders(w, f, value)
	f.Location, f.OrbitBody, f.AssignedColony = colony.Location(), colony.BodyID, colony.ID
	f.LastPosition, f.IncrementStart = f.Position, f.Position
	return true
}

// destroyShip leaves no link to a lost carrier, as after the game's next load.
func destroyShip(w *game.World, ship *game.Ship, _ Value) {
	organiser := org.New(w, quirk.Fix(quirk.HiddenShips))
	organiser.RemoveShip(ship)
	organiser.Finish()
}
