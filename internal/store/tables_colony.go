package store

import "github.com/aurorasim/aurorasim/internal/game"

var colonyTables = []*table{
	{
		name: "FCT_Population", parts: Planning, key: 1, unique: true, access: updateOnly,
		rows: over(func(g *game.Rows) *[]game.ColonyRow { return &g.Colonies }, func(r *game.ColonyRow) []field {
			return []field{
				id("PopulationID", &r.ID),
				id("RaceID", &r.Race),
				id("SpeciesID", &r.Species),
				text("PopName", &r.Name),
				id("SystemID", &r.System),
				id("SystemBodyID", &r.BodyID),
				flag("Capital", &r.Capital),
				amount("Population", &r.Population),
				amount("Efficiency", &r.Efficiency).only(Movement),
				flag("AutoRefuel", &r.AutoRefuel),
				amount("FuelStockpile", &r.Fuel),
				amount("MaintenanceStockpile", &r.Supplies),
				id("FighterDestFleetID", &r.FighterDestination),
				id("SpaceStationDestFleetID", &r.StationDestination),
			}
		}),
	},
	{
		name:  "FCT_PopulationInstallations",
		parts: Planning,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.ColonyInstallationRow { return &g.ColonyInstallations },
			func(r *game.ColonyInstallationRow) []field {
				return []field{
					id("PopID", &r.Colony),
					id("PlanetaryInstallationID", &r.Installation),
					amount("Amount", &r.Amount),
				}
			},
		),
	},
	{
		name:   "FCT_PopulationWeapon",
		parts:  Planning,
		key:    2,
		access: inPlace,
		rows: over(
			func(g *game.Rows) *[]game.OrdnanceRow[game.ColonyID] { return &g.ColonyOrdnance },
			ordnanceFields[game.ColonyID]("PopulationID"),
		),
	},
	{
		name: "FCT_Shipyard", parts: Ships | Planning, key: 1, unique: true, access: updateOnly,
		rows: over(func(g *game.Rows) *[]game.Shipyard { return &g.Shipyards }, func(r *game.Shipyard) []field {
			return []field{
				id("ShipyardID", &r.ID),
				id("RaceID", &r.Race).only(Planning),
				text("ShipyardName", &r.Name).only(Planning),
				id("PopulationID", &r.Colony).only(Planning),
				whole("SYType", &r.Type).only(Planning),
				amount("Capacity", &r.Tons),
				amount("Slipways", &r.Slipways),
				id("BuildClassID", &r.BuildClass).only(Planning),
			}
		}),
	},
	{
		name: "FCT_ShipyardTask", parts: Planning, key: 1, unique: true, access: inPlace,
		presets: map[string]int64{"NumShips": 1},
		zeroed: `Freighter NPRShip RefitID UseComponents NavalAdminID Duranium Neutronium Corbomite Tritanium Boronide
			Mercassium Vendarite Sorium Uridium Corundium Gallicite`,
		rows: over(func(g *game.Rows) *[]game.Task { return &g.Tasks }, func(r *game.Task) []field {
			return []field{
				id("TaskID", &r.ID),
				id("RaceID", &r.Race),
				id("PopulationID", &r.Colony),
				id("ShipyardID", &r.Shipyard),
				whole("TaskTypeID", &r.Type),
				id("FleetID", &r.Fleet),
				id("ShipID", &r.Ship),
				id("ClassID", &r.Class),
				text("UnitName", &r.Name),
				amount("TotalBP", &r.TotalBP).only(Movement),
				amount("CompletedBP", &r.CompletedBP).only(Movement),
				flag("Paused", &r.Paused).only(Movement),
			}
		}),
	},
}
