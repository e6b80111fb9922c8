package assume

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

var colonySpecs = []Spec{
	{
		Kind: lookup.ColonyKind, Field: Fuel, Takes: Figure, Stored: true,
		About: "litres of fuel in stock", apply: colonyEdit(stockFuel),
	},
	{
		Kind: lookup.ColonyKind, Field: Ordnance, Takes: Missiles, Stored: true,
		About: "missiles in stock, of every type or of one", apply: colonyEdit(stockMissiles),
	},
	{
		Kind: lookup.ColonyKind, Field: AutoRefuel, Takes: Flag, Stored: true,
		About: "automatic refuelling", apply: colonyEdit(setAutoRefuel),
	},
	{
		Kind: lookup.ColonyKind, Field: Refuelling, Takes: Flag,
		About: "a refuelling station", apply: colonyEdit(setRefuelling),
	},
	{
		Kind: lookup.ColonyKind, Field: OrdnanceTransfer, Takes: Flag,
		About: "an ordnance transfer station", apply: colonyEdit(setOrdnanceTransfer),
	},
	{
		Kind: lookup.ColonyKind, Field: Yard, Takes: YardType,
		About: "one more shipyard, or none at all", apply: colonyEdit(setYard),
	},
	{
		Kind: lookup.ColonyKind, Field: Tooling, Takes: YardAndClass, Stored: true,
		About: "the class that a shipyard is tooled for", apply: toolYard,
	},
	{
		Kind: lookup.ColonyKind, Field: STO, Takes: Flag,
		About: "hostile surface-to-orbit weapons", apply: colonyEdit(setHostileSTO),
	},
	{
		Kind: lookup.ColonyKind, Field: Destroyed, Takes: OnlyTrue,
		About: "lost, with its stocks and shipyards", apply: colonyEdit(destroyColony),
	},
}

func colonyEdit(change func(*game.World, *game.Colony, Value)) edit {
	return editOf((*game.World).Colony, change)
}

func stockFuel(_ *game.World, c *game.Colony, value Value) { c.Fuel = game.Litres(value.Amount) }

func setAutoRefuel(_ *game.World, c *game.Colony, value Value) { c.AutoRefuel = value.On }

func setRefuelling(_ *game.World, c *game.Colony, value Value) { c.Refuelling = stations(value.On) }

func setOrdnanceTransfer(_ *game.World, c *game.Colony, value Value) {
	c.OrdnanceTransfer = stations(value.On)
}

func stations(present bool) game.Number {
	if present {
		return game.N(1)
	}
	return game.Number{}
}

func stockMissiles(w *game.World, c *game.Colony, value Value) {
	missiles := []*game.Missile{w.Missile(value.Missile)}
	if value.Missile == 0 {
		missiles = missileTypes(w, c)
	}
	c.Ordnance = slices.DeleteFunc(c.Ordnance, func(held game.Rounds) bool {
		return slices.Contains(missiles, held.Missile)
	})
	if !value.Amount.Positive() {
		return
	}
	for _, missile := range missiles {
		c.Ordnance = append(c.Ordnance, game.Rounds{Missile: missile, Amount: value.Amount})
	}
}

// missileTypes lists the types that the colony holds, then those that its race's ships are meant to carry.
func missileTypes(w *game.World, c *game.Colony) []*game.Missile {
	var types []*game.Missile
	add := func(list []game.Rounds) {
		for _, rounds := range list {
			if !slices.Contains(types, rounds.Missile) {
				types = append(types, rounds.Missile)
			}
		}
	}
	add(c.Ordnance)
	for _, f := range w.FleetsOf(c.Race) {
		for _, ship := range f.Ships {
			add(ship.Class.Template)
		}
	}
	return types
}

// setYard adds one slipway, tooled, that takes the largest of the race's classes. No type removes every yard.
func setYard(w *game.World, c *game.Colony, value Value) {
	if value.YardType == 0 {
		w.DropShipyards(c.ID)
		return
	}
	yard := game.Shipyard{Race: c.Race, Name: "Assumed yard", Colony: c.ID, Type: value.YardType, Slipways: game.N(1)}
	for _, class := range w.Saved().Classes {
		tons := game.Number(class.Size).Times(game.TonsPerHS)
		if class.Race == c.Race && tons.Above(yard.Tons) {
			yard.Tons, yard.BuildClass = tons, class.ID
		}
	}
	w.AddShipyard(yard)
}

func toolYard(w *game.World, _ int64, value Value) bool {
	if w.Shipyard(value.Shipyard) == nil {
		return false
	}
	w.ToolShipyard(value.Shipyard, value.Class)
	return true
}

// setHostileSTO puts hostile surface-to-orbit weapons on the colony's body, as its own race sees it.
func setHostileSTO(w *game.World, c *game.Colony, value Value) {
	race := w.EditRace(c.Race)
	race.Hostiles = slices.DeleteFunc(race.Hostiles, func(contact game.ContactRow) bool {
		subject := w.Colony(game.ColonyID(contact.Subject))
		return contact.Type == game.STOContact && subject != nil && subject.BodyID == c.BodyID
	})
	if value.On {
		race.Hostiles = append(race.Hostiles, game.ContactRow{
			Viewer: race.ID, Type: game.STOContact, Subject: int64(c.ID), System: c.System, LastUpdate: w.Game.Time,
		})
	}
}

// destroyColony also clears the orders of the fleets that were bound there, so that they are planned for afresh.
func destroyColony(w *game.World, c *game.Colony, _ Value) {
	for _, f := range w.Fleets() {
		if slices.ContainsFunc(f.Orders, func(o game.Order) bool { return o.Colony == c.ID }) {
			f.ClearOrders()
		}
	}
	c.Fuel, c.Ordnance = game.Litres{}, nil
	w.DropShipyards(c.ID)
	w.DropColony(c)
}
