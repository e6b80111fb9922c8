package store

import "github.com/aurorasim/aurorasim/internal/game"

var shipTables = []*table{
	{
		name: "FCT_Ship", parts: Ships, key: 1, unique: true, access: updateOnly,
		rows: over(func(g *game.Rows) *[]game.ShipRow { return &g.Ships }, func(r *game.ShipRow) []field {
			return []field{
				id("ShipID", &r.ID),
				id("RaceID", &r.Race),
				id("SpeciesID", &r.Species),
				id("ShipClassID", &r.ClassID),
				text("ShipName", &r.Name),
				whole("HullNumber", &r.HullNumber),
				id("ShippingLineID", &r.ShippingLine),
				id("FleetID", &r.Fleet),
				id("SubFleetID", &r.SubFleet).only(Planning),
				id("ParentSquadronID", &r.Squadron).only(Planning),
				id("AssignedSquadronID", &r.AssignedSquadron).only(Planning),
				id("MothershipID", &r.Mothership),
				id("AssignedMSID", &r.AssignedMothership),
				id("TractorParentShipID", &r.Tug),
				id("TractorTargetShipID", &r.TowedShip),
				id("TractorTargetShipyardID", &r.TowedYard),
				amount("Fuel", &r.Fuel),
				amount("CurrentMaintSupplies", &r.Supplies).only(Planning | Overview | Movement),
				whole("CurrentCrew", &r.Crew).only(Planning | Overview | Movement),
				amount("CrewMorale", &r.Morale).only(Planning | Overview | Movement),
				amount("CurrentShieldStrength", &r.Shields).only(Planning | Overview | Movement),
				amount("OverhaulFactor", &r.OverhaulFactor),
				whole("MaintenanceState", &r.Maintenance),
				whole("SensorDelay", &r.SensorDelay).only(Planning),
				amount("LastShipDamageTime", &r.LastDamageTime).only(Planning).formerlyNamed("LastDamageTime"),
				whole("FireDelay", &r.FireDelay).writeOnly(),
				float("LastTransitTime", &r.LastTransitTime).writeOnly(),
				whole("SyncFire", &r.SyncFire).only(Planning),
				whole("RefuelPriority", &r.RefuelPriority).only(Movement),
				whole("RefuelStatus", &r.RefuelMode).only(Planning),
				whole("ResupplyStatus", &r.ResupplyMode).only(Planning),
				whole("OrdnanceTransferStatus", &r.OrdnanceMode).only(Planning),
			}
		}),
	},
	{
		name:   "FCT_DamagedComponent",
		parts:  Ships,
		key:    2,
		access: inPlace,
		rows: over(
			func(g *game.Rows) *[]game.ComponentDamage { return &g.ComponentDamage },
			func(r *game.ComponentDamage) []field {
				return []field{
					id("ShipID", &r.Ship),
					id("ComponentID", &r.Component),
					whole("Number", &r.Count),
				}
			},
		),
	},
	{
		name:    "FCT_ArmourDamage",
		parts:   Ships,
		key:     2,
		scope:   anyGamesRows,
		access:  inPlace,
		filters: ownShips,
		rows: over(
			func(g *game.Rows) *[]game.ArmourDamage { return &g.ArmourDamage },
			func(r *game.ArmourDamage) []field {
				return []field{
					id("ShipID", &r.Ship),
					whole("ArmourColumn", &r.Column),
					whole("Damage", &r.Damage),
				}
			},
		),
	},
	{
		name:   "FCT_ShipWeapon",
		parts:  Ships,
		key:    2,
		access: inPlace,
		rows: over(
			func(g *game.Rows) *[]game.OrdnanceRow[game.ShipID] { return &g.ShipOrdnance },
			ordnanceFields[game.ShipID]("ShipID"),
		),
	},
	{
		name:  "FCT_ShipOrdnanceTemplate",
		parts: Movement,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.OrdnanceRow[game.ShipID] { return &g.ShipTemplates },
			ordnanceFields[game.ShipID]("ShipID"),
		),
	},
	{
		name: "FCT_ShipCargo", parts: Overview, key: 2,
		rows: over(func(g *game.Rows) *[]game.CargoRow { return &g.Cargo }, func(r *game.CargoRow) []field {
			return []field{
				id("ShipID", &r.Ship),
				id("CargoID", &r.Item),
				whole("CargoTypeID", &r.Type),
				amount("Amount", &r.Amount),
			}
		}),
	},
	{
		name: "FCT_MissileSalvo", parts: Planning, key: 2,
		rows: over(func(g *game.Rows) *[]game.SalvoRow { return &g.Salvos }, func(r *game.SalvoRow) []field {
			return []field{
				id("ShipID", &r.Ship),
				id("MissileID", &r.Missile),
				id("RaceID", &r.Race),
			}
		}),
	},
}

func ownShips(g *game.Rows) []filter {
	return []filter{amongIDs("ShipID", g.Ships, func(s *game.ShipRow) game.ShipID { return s.ID })}
}
