package store

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

const sorium = 8 // its MaterialID

var spaceTables = []*table{
	{
		name:  "FCT_RaceSysSurvey",
		parts: Ships | Planning,
		key:   2,
		rows: over(
			func(g *game.Rows) *[]game.KnownSystem { return &g.KnownSystems },
			func(r *game.KnownSystem) []field {
				return []field{
					id("RaceID", &r.Race),
					id("SystemID", &r.ID),
					text("Name", &r.Name),
					whole("SystemValue", &r.Value).only(Planning),
					amount("DangerRating", &r.Danger).only(Planning),
					flag("MilitaryRestrictedSystem", &r.Restricted).only(Planning),
					amount("DiscoveredTime", &r.Discovered).only(Planning),
					flag("NoAutoRoute", &r.NoAutoRoute).only(Planning).ifPresent(),
					id("ControlRaceID", &r.Controller).only(Planning).ifPresent(),
					float("Xcor", &r.MapX).only(Planning),
					float("Ycor", &r.MapY).only(Planning),
				}
			},
		),
	},
	{
		name:   "FCT_JumpPoint",
		parts:  Planning,
		key:    1,
		unique: true,
		rows: over(
			func(g *game.Rows) *[]game.JumpPointRow { return &g.JumpPoints },
			func(r *game.JumpPointRow) []field {
				return []field{
					id("WarpPointID", &r.ID),
					id("SystemID", &r.System),
					float("Xcor", &r.Position.X),
					float("Ycor", &r.Position.Y),
					id("WPLink", &r.Link),
					float("Distance", &r.Distance),
					whole("JumpGateStrength", &r.GateStrength),
				}
			},
		),
	},
	{
		name: "FCT_RaceJumpPointSurvey", parts: Planning, key: 2,
		rows: over(func(g *game.Rows) *[]game.JumpSurvey { return &g.JumpSurveys }, func(r *game.JumpSurvey) []field {
			return []field{
				id("RaceID", &r.Race),
				id("WarpPointID", &r.JumpPoint),
				flag("Explored", &r.Explored),
				flag("MilitaryRestricted", &r.Restricted),
			}
		}),
	},
	{
		name:   "FCT_LagrangePoint",
		parts:  Planning,
		key:    1,
		unique: true,
		rows: over(
			func(g *game.Rows) *[]game.LagrangePoint { return &g.Lagrange },
			func(r *game.LagrangePoint) []field {
				return []field{
					id("LagrangePointID", &r.ID),
					id("SystemID", &r.System),
					float("Xcor", &r.Position.X),
					float("Ycor", &r.Position.Y),
					id("PlanetID", &r.Planet),
				}
			},
		),
	},
	{
		name: "FCT_MineralDeposit", parts: Deposits, key: 1, access: updateOnly,
		optional: true,
		ifAbsent: "the save has no FCT_MineralDeposit table, so nothing is harvested",
		filters:  func(*game.Rows) []filter { return []filter{among("MaterialID", sorium)} },
		presets:  map[string]int64{"MaterialID": sorium},
		rows: over(func(g *game.Rows) *[]game.Deposit { return &g.Deposits }, func(r *game.Deposit) []field {
			return []field{
				id("SystemBodyID", &r.Body),
				amount("Amount", &r.Amount),
				amount("Accessibility", &r.Accessibility),
				amount("HalfOriginalAmount", &r.HalfOriginalAmount),
				amount("OriginalAcc", &r.OriginalAccessibility),
			}
		}),
	},
	{
		name: "FCT_SystemBody", parts: Planning, key: 1, unique: true,
		filters: bodiesInUse,
		rows: over(func(g *game.Rows) *[]game.Body { return &g.Bodies }, func(r *game.Body) []field {
			return []field{
				id("SystemBodyID", &r.ID),
				id("SystemID", &r.System),
				float("Xcor", &r.Position.X),
				float("Ycor", &r.Position.Y),
				text("Name", &r.Name),
				whole("BodyTypeID", &r.Type),
				whole("PlanetNumber", &r.PlanetNumber),
				flag("FixedBody", &r.Fixed),
			}
		}),
	},
	{
		name: "FCT_SystemBodyName", parts: Planning, key: 2,
		filters: bodiesInUse,
		rows: over(func(g *game.Rows) *[]game.BodyNameRow { return &g.BodyNames }, func(r *game.BodyNameRow) []field {
			return []field{
				id("RaceID", &r.Race),
				id("SystemBodyID", &r.Body),
				text("Name", &r.Name),
			}
		}),
	},
}

// bodiesInUse keeps the few bodies, of many thousands, that something refers to.
func bodiesInUse(g *game.Rows) []filter {
	var bodies []game.BodyID
	for _, colony := range g.Colonies {
		bodies = append(bodies, colony.BodyID)
	}
	for _, point := range g.Lagrange {
		bodies = append(bodies, point.Planet)
	}
	for _, deposit := range g.Deposits {
		bodies = append(bodies, deposit.Body)
	}
	for i := range g.Fleets {
		bodies = append(bodies, g.Fleets[i].OrbitBody)
	}
	for _, order := range g.Orders {
		if order.DestinationType == game.ToBody || order.DestinationType == game.ToFixedBody {
			bodies = append(bodies, game.BodyID(order.Destination))
		}
	}
	slices.Sort(bodies)
	return []filter{among("SystemBodyID", slices.Compact(bodies)...)}
}
