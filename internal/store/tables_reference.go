package store

import "github.com/aurorasim/aurorasim/internal/game"

var referenceTables = []*table{
	{
		name: "DIM_OperationalGroup", parts: Ships, key: 1, unique: true, scope: everyRow,
		rows: over(func(g *game.Rows) *[]game.Group { return &g.Groups }, func(r *game.Group) []field {
			return []field{
				id("OperationalGroupID", &r.ID),
				text("Description", &r.Name),
				whole("MainFunction", &r.Function),
				flag("AvoidDanger", &r.AvoidDanger).only(Planning),
				id("PrimaryStandingOrder", &r.PrimaryOrder).only(Planning),
				id("SecondaryStandingOrder", &r.SecondaryOrder).only(Planning),
			}
		}),
	},
	{
		name: "DIM_AutomatedClassDesign", parts: Ships, key: 1, unique: true, scope: everyRow,
		rows: over(func(g *game.Rows) *[]game.Design { return &g.Designs }, func(r *game.Design) []field {
			return []field{
				id("AutomatedClassID", &r.ID),
				text("DesignID", &r.Name),
				whole("MissileType", &r.MissileType),
				whole("BeamFireControl", &r.BeamFireControl),
			}
		}),
	},
	{
		name: "DIM_MoveAction", parts: Planning, key: 1, unique: true, scope: everyRow,
		rows: over(func(g *game.Rows) *[]game.Action { return &g.Actions }, func(r *game.Action) []field {
			return []field{
				id("MoveActionID", &r.ID),
				text("Description", &r.Name),
				whole("MoveRequirementID", &r.Requirement),
			}
		}),
	},
	{
		name: "DIM_PlanetaryInstallation", parts: Planning | Overview, key: 1, unique: true, scope: everyRow,
		rows: over(
			func(g *game.Rows) *[]game.Installation { return &g.Installations },
			func(r *game.Installation) []field {
				return []field{
					id("PlanetaryInstallationID", &r.ID),
					amount("CargoPoints", &r.CargoPoints).only(Overview),
					amount("MassRefuelling", &r.Refuelling),
					amount("MassOrdnanceTransfer", &r.OrdnanceTransfer),
					amount("CargoShuttleValue", &r.CargoShuttles),
					amount("MaintenanceValue", &r.Maintenance),
				}
			},
		),
	},
	{
		name: "DIM_StandingOrders", parts: Planning, key: 1, unique: true, scope: everyRow,
		rows: over(
			func(g *game.Rows) *[]game.CatalogueOrder { return &g.Catalogue },
			func(r *game.CatalogueOrder) []field {
				return []field{
					id("OrderID", &r.ID),
					text("Description", &r.Name),
				}
			},
		),
	},
	{
		name: "DIM_Condition", parts: Overview, key: 1, unique: true, scope: everyRow,
		rows: over(func(g *game.Rows) *[]game.Condition { return &g.Conditions }, func(r *game.Condition) []field {
			return []field{
				id("ConditionID", &r.ID),
				text("Description", &r.Name),
			}
		}),
	},
}
