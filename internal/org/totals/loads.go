package totals

import "github.com/aurorasim/aurorasim/internal/game"

// The hold space that one unit takes.
const (
	tradeGoodSpace = 2500
	mineralSpace   = 2
)

// cargoLoads gives the hold space in use on each ship.
func cargoLoads(w *game.World) map[game.ShipID]game.Number {
	installations := map[game.InstallationID]game.Number{}
	for _, kind := range w.Saved().Installations {
		installations[kind.ID] = kind.CargoPoints
	}
	loads := map[game.ShipID]game.Number{}
	for _, cargo := range w.Saved().Cargo {
		var space game.Number
		switch cargo.Type {
		case game.InstallationCargo:
			space = installations[game.InstallationID(cargo.Item)]
		case game.ComponentCargo:
			if component := w.Component(game.ComponentID(cargo.Item)); component != nil {
				space = game.Number(component.Size).Times(game.TonsPerHS)
			}
		case game.TradeGoodCargo:
			space = game.N(tradeGoodSpace)
		case game.MineralCargo:
			space = game.N(mineralSpace)
		}
		loads[cargo.Ship] = loads[cargo.Ship].Add(space.Mul(cargo.Amount))
	}
	return loads
}

// troopLoads gives the tons of a race's ground units on each ship.
func troopLoads(w *game.World, race game.RaceID) map[game.ShipID]game.Number {
	rows := w.Saved()
	tons, aboard := map[game.GroundClassID]game.Number{}, map[game.FormationID]game.ShipID{}
	for _, class := range rows.GroundClasses {
		tons[class.ID] = class.Tons
	}
	for _, formation := range rows.Formations {
		if formation.Race == race {
			aboard[formation.ID] = formation.Ship
		}
	}
	loads := map[game.ShipID]game.Number{}
	for _, element := range rows.FormationElements {
		ship := aboard[element.Formation]
		loads[ship] = loads[ship].Add(tons[element.Class].Times(element.Units))
	}
	return loads
}
