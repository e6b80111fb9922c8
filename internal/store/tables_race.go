package store

import "github.com/aurorasim/aurorasim/internal/game"

var gameTable = &table{
	name: "FCT_Game", key: 1, unique: true, access: updateOnly,
	rows: func(g *game.Rows) cursor { return newCursor([]game.GameRow{g.Game}, gameFields, nil) },
}

func gameFields(r *game.GameRow) []field {
	return []field{
		id("GameID", &r.ID),
		text("GameName", &r.Name),
		whole("StartYear", &r.StartYear),
		amount("GameTime", &r.Time),
		amount("LastGrowthTime", &r.LastGrowthTime).only(Planning),
		amount("MinConstructionPeriod", &r.MinConstructionPeriod).only(Planning),
		float("LastViewed", &r.LastViewed),
		whole("SurveySpeed", &r.SurveySpeed).only(Planning | Overview),
		flag("chkOrders", &r.ShowOrders).ifPresent(),
		flag("chkOverhauls", &r.ShowOverhauls).ifPresent(),
		flag("chkShowJD", &r.ShowJumpDrives).ifPresent(),
	}
}

var raceTables = []*table{
	{
		name: "FCT_Race", parts: always, key: 1, unique: true,
		rows: over(func(g *game.Rows) *[]game.RaceRow { return &g.Races }, func(r *game.RaceRow) []field {
			return []field{
				id("RaceID", &r.ID),
				text("RaceName", &r.Name),
				text("RaceTitle", &r.Title),
				flag("NPR", &r.NPR),
				whole("SpecialNPRID", &r.Faction),
				flag("chkUseHullNumbers", &r.UseHullNumbers).only(Ships),
				amount("FuelProduction", &r.FuelProduction).only(Ships),
				amount("TerraformingRate", &r.TerraformingRate).only(Ships),
				amount("MineProduction", &r.MineProduction).only(Ships),
				amount("MaintenanceCapacity", &r.MaintenanceCapacity).only(Ships),
				amount("MaxRefuellingRate", &r.RefuellingRate).only(Movement),
				amount("MaxOrdnanceTransferRate", &r.OrdnanceTransferRate).only(Movement),
				amount("CargoShuttleLoadModifier", &r.ShuttleLoadModifier).only(Movement),
				amount("ShipBuilding", &r.ShipBuilding).only(Movement),
				amount("EconomicProdModifier", &r.EconomicModifier).only(Movement),
			}
		}),
	},
	{
		name: "FCT_Species", parts: Ships, key: 1, unique: true,
		rows: over(func(g *game.Rows) *[]game.SpeciesRow { return &g.Species }, func(r *game.SpeciesRow) []field {
			return []field{
				id("SpeciesID", &r.ID),
				amount("ProductionRateModifier", &r.ProductionRate).only(Movement),
			}
		}),
	},
	{
		name: "FCT_AlienRace", parts: Planning, key: 2,
		rows: over(func(g *game.Rows) *[]game.RelationRow { return &g.Relations }, func(r *game.RelationRow) []field {
			return []field{
				id("ViewRaceID", &r.Viewer),
				id("AlienRaceID", &r.Alien),
				whole("ContactStatus", &r.Stance),
				flag("TradeTreaty", &r.TradeTreaty).ifPresent(),
			}
		}),
	},
	{
		name: "FCT_Contacts", parts: Planning, key: 2, access: updateOnly,
		rows: over(func(g *game.Rows) *[]game.ContactRow { return &g.Contacts }, func(r *game.ContactRow) []field {
			return []field{
				id("DetectRaceID", &r.Viewer),
				id("ContactID", &r.Subject),
				id("UniqueID", &r.ID).ifPresent(),
				id("ContactRaceID", &r.Alien),
				whole("ContactType", &r.Type),
				id("SystemID", &r.System),
				amount("LastUpdate", &r.LastUpdate),
			}
		}),
	},
	{
		name:  "FCT_AlienShip",
		parts: Planning,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.AlienShipRow { return &g.AlienShips },
			func(r *game.AlienShipRow) []field {
				return []field{
					id("ViewRaceID", &r.Viewer),
					id("ShipID", &r.Ship),
				}
			},
		),
	},
	{
		name:  "FCT_RaceOperationalGroupElements",
		parts: Ships,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.GroupElementRow { return &g.GroupElements },
			func(r *game.GroupElementRow) []field {
				return []field{
					id("RaceID", &r.Race),
					id("OperationalGroupID", &r.Group),
					id("AutomatedDesignID", &r.Design),
					flag("KeyElement", &r.Key),
				}
			},
		),
	},
	{
		name:   "FCT_ShippingLines",
		parts:  Planning,
		key:    1,
		unique: true,
		rows: over(
			func(g *game.Rows) *[]game.ShippingLineRow { return &g.ShippingLines },
			func(r *game.ShippingLineRow) []field {
				return []field{
					id("ShippingLineID", &r.ID),
					id("EmpireID", &r.Race),
					text("LineName", &r.Name),
				}
			},
		),
	},
	{
		name: "FCT_NavalAdminCommand", parts: Planning, key: 1, unique: true, access: updateOnly,
		rows: over(func(g *game.Rows) *[]game.CommandRow { return &g.Commands }, func(r *game.CommandRow) []field {
			return []field{
				id("NavalAdminCommandID", &r.ID),
				id("RaceID", &r.Race),
				text("AdminCommandName", &r.Name),
				id("ParentAdminCommandID", &r.Parent),
				id("PopulationID", &r.Colony),
				id("ShipID", &r.Ship).ifPresent(),
			}
		}),
	},
}
