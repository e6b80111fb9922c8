package store

import "github.com/aurorasim/aurorasim/internal/game"

var designTables = []*table{
	{
		name: "FCT_HullDescription", parts: Ships, key: 1, unique: true, scope: everyRow,
		rows: over(func(g *game.Rows) *[]game.HullRow { return &g.Hulls }, func(r *game.HullRow) []field {
			return []field{
				id("HullDescriptionID", &r.ID),
				text("HullAbbr", &r.Abbr),
			}
		}),
	},
	{
		name: "FCT_ShipDesignComponents", parts: Ships, key: 1, unique: true, scope: ownOrStock,
		rows: over(func(g *game.Rows) *[]game.Component { return &g.Components }, func(r *game.Component) []field {
			return []field{
				id("SDComponentID", &r.ID),
				text("Name", &r.Name),
				whole("ComponentTypeID", &r.Type),
				amount("ComponentValue", &r.Value),
				amount("Size", &r.Size),
				amount("Cost", &r.Cost).only(Movement),
				flag("BeamWeapon", &r.BeamWeapon),
				flag("Weapon", &r.Weapon),
				whole("SpecialFunction", &r.SpecialFunction),
				whole("JumpRating", &r.JumpRating),
				amount("MaxSensorRange", &r.MaxSensorRange).only(Overview),
				amount("Resolution", &r.Resolution).only(Overview),
				amount("MaxWeaponRange", &r.MaxWeaponRange).only(Overview),
				amount("DamageOutput", &r.DamageOutput).only(Overview),
				amount("RangeModifier", &r.RangeModifier).only(Overview),
			}
		}),
	},
	{
		name: "FCT_MissileType", parts: Ships, key: 1, unique: true,
		rows: over(func(g *game.Rows) *[]game.Missile { return &g.Missiles }, func(r *game.Missile) []field {
			return []field{
				id("MissileID", &r.ID),
				text("Name", &r.Name),
				amount("Size", &r.Size),
				flag("ShipDecoy", &r.Decoy),
				amount("MSPEngine", &r.EngineSize),
				amount("MaxRange", &r.MaxRange).only(Overview),
				id("SecondStageID", &r.SecondStage),
			}
		}),
	},
	{
		name: "FCT_ShipClass", parts: Ships, key: 1, unique: true,
		rows: over(func(g *game.Rows) *[]game.ClassRow { return &g.Classes }, func(r *game.ClassRow) []field {
			return []field{
				id("ShipClassID", &r.ID),
				id("RaceID", &r.Race),
				text("ClassName", &r.Name),
				id("HullDescriptionID", &r.Hull),
				id("AutomatedDesignID", &r.Design),
				whole("MainFunction", &r.Function),
				amount("Size", &r.Size),
				amount("Cost", &r.Cost),
				whole("Crew", &r.Crew),
				whole("MaxSpeed", &r.MaxSpeed),
				amount("FuelCapacity", &r.FuelCapacity),
				amount("MagazineCapacity", &r.MagazineCapacity),
				amount("ProtectionValue", &r.ProtectionValue),
				whole("JumpRating", &r.JumpRating),
				whole("ArmourWidth", &r.ArmourWidth),
				whole("ArmourThickness", &r.ArmourThickness),
				whole("NoArmour", &r.NoArmour),
				flag("Commercial", &r.Commercial),
				flag("MilitaryEngines", &r.MilitaryEngines),
				flag("ClassHullNumbers", &r.HullNumbers),
				flag("FuelTanker", &r.FuelTanker),
				flag("Collier", &r.Collier),
				flag("SupplyShip", &r.SupplyShip),
				amount("MinimumFuel", &r.MinimumFuel),
				amount("FuelEfficiency", &r.FuelEfficiency).only(Overview | Movement),
				amount("RefuellingRate", &r.RefuellingRate).only(Movement),
				whole("RefuelPriority", &r.RefuelPriority).only(Movement),
			}
		}),
	},
	{
		name:  "FCT_ClassComponent",
		parts: Ships,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.ClassComponentRow { return &g.ClassComponents },
			func(r *game.ClassComponentRow) []field {
				return []field{
					id("ClassID", &r.Class),
					id("ComponentID", &r.Component),
					amount("NumComponent", &r.Count),
				}
			},
		),
	},
	{
		name:  "FCT_ClassOrdnanceTemplate",
		parts: Ships,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.OrdnanceRow[game.ClassID] { return &g.ClassTemplates },
			ordnanceFields[game.ClassID]("ShipClassID"),
		),
	},
}

var seriesTable = &table{
	name: "FCT_OrdnanceSeriesMissileType", parts: Planning, key: 2, optional: true,
	rows: over(func(g *game.Rows) *[]game.SeriesMember { return &g.SeriesMembers }, func(r *game.SeriesMember) []field {
		return []field{
			id("OrdnanceSeriesID", &r.Series),
			id("MissileTypeID", &r.Missile),
			whole("Priority", &r.Priority).ifPresent(),
		}
	}),
}

func ordnanceFields[Owner game.ClassID | game.ShipID | game.ColonyID](
	owner string,
) func(*game.OrdnanceRow[Owner]) []field {
	return func(r *game.OrdnanceRow[Owner]) []field {
		return []field{id(owner, &r.Owner), id("MissileID", &r.Missile), amount("Amount", &r.Amount)}
	}
}
