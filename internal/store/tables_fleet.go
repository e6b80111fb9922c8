package store

import "github.com/aurorasim/aurorasim/internal/game"

var fleetTable = &table{
	name: "FCT_Fleet", parts: Ships, key: 1, unique: true, access: saveAllRows,
	presets: map[string]int64{"MaxNebulaSpeed": 1, "DisplaySensors": 1, "DisplayWeapons": 1, "AutoLP": 1},
	zeroed: `OrbitDistance OrbitBearing TradeLocation NPRHomeGuard TFTraining JustDivided
		AxisContactID Distance OffsetBearing AssignedFormationID MaxStandingOrderDistance NoSurrender
		EscapeTimeRemaining LastFleetDamageTime IgnoreStanding IgnoreConditional
		SpecialOrderID SpecialOrderID2 ConditionOne ConditionTwo ConditionalOrderOne ConditionalOrderTwo`,
	rows: over(func(g *game.Rows) *[]game.FleetRow { return &g.Fleets }, fleetFields),
}

// The hop modes in the order of their numbers in a save.
var (
	autoLPCodes         = []game.HopMode{game.ManualHops, game.PlottedHops}
	lagrangeStatusCodes = []game.HopMode{game.ManualHops, game.PlottedHops, game.DynamicHops}
)

func fleetFields(r *game.FleetRow) []field {
	return append([]field{
		id("FleetID", &r.ID),
		id("RaceID", &r.Race),
		text("FleetName", &r.Name),
		id("ParentCommandID", &r.Command).only(Planning),
		id("NPROperationalGroupID", &r.Group),
		id("SystemID", &r.System),
		float("Xcor", &r.Position.X),
		float("Ycor", &r.Position.Y),
		float("LastXcor", &r.LastPosition.X).only(Planning),
		float("LastYcor", &r.LastPosition.Y).only(Planning),
		float("IncrementStartX", &r.IncrementStart.X).only(Planning),
		float("IncrementStartY", &r.IncrementStart.Y).only(Planning),
		id("OrbitBodyID", &r.OrbitBody),
		id("OrbitLagrangeID", &r.OrbitLagrange).only(Planning).ifPresent(),
		id("EntryJPID", &r.LastTransit.Arrival).writeOnly(),
		float("LastTransitTime", &r.LastTransit.Time).writeOnly(),
		float("LastMoveTime", &r.LastTransit.Time).writeOnly(),
		id("AssignedPopulationID", &r.AssignedColony).only(Planning),
		whole("Speed", &r.Speed),
		flag("UseMaximumSpeed", &r.UseMaximumSpeed),
		flag("AvoidDanger", &r.AvoidDanger).only(Planning),
		flag("AvoidAlienSystems", &r.AvoidAlienSystems).only(Planning),
		flag("AssumeJumpCapable", &r.AssumeJumpCapable).only(Planning).ifPresent(),
		flag("CycleMoves", &r.CycleMoves).only(Planning),
		coded("AutoLP", &r.Hops, autoLPCodes, game.PlottedHops).only(Planning).replacedBy("LagrangeStatus"),
		coded("LagrangeStatus", &r.Hops, lagrangeStatusCodes, game.ManualHops).only(Planning).ifPresent(),
		flag("RedeployOrderGiven", &r.Redeploying),
		id("ShippingLine", &r.ShippingLine),
		whole("CivilianFunction", &r.CivilianFunction),
		flag("DetachedStanding", &r.DetachedStanding).only(Planning).ifPresent(),
		flag("DetachedConditional", &r.DetachedConditional).only(Planning).ifPresent(),
		flag("IncludeSquadrons", &r.IncludeSquadrons).only(Planning).ifPresent(),
	}, formationFields(&r.Formation)...)
}

func formationFields(r *game.Formation) []field {
	return []field{
		id("AnchorFleetID", &r.Anchor).only(Planning),
		id("SpecificThreatID", &r.SpecificThreat).only(Planning),
		float("AnchorFleetBearingOffset", &r.BearingOffset).only(Planning),
		float("AnchorFleetDistance", &r.Distance).only(Planning),
		flag("GuardNearestHostileContact", &r.GuardNearestHostile).only(Planning),
		flag("GuardNearestKnownWarship", &r.GuardNearestWarship).only(Planning),
		flag("UseAnchorDestination", &r.UseAnchorDestination).only(Planning),
	}
}

var standingTable = &table{
	name:   "FCT_FleetStandingOrder",
	parts:  Planning,
	key:    2,
	access: saveAllRows,
	rows: over(
		func(g *game.Rows) *[]game.StandingOrder { return &g.StandingOrders },
		func(r *game.StandingOrder) []field {
			return []field{
				id("FleetID", &r.Fleet),
				whole("Priority", &r.Priority),
				id("StandingOrderID", &r.Order),
			}
		},
	),
}

var conditionalTable = &table{
	name:   "FCT_FleetConditionalOrder",
	parts:  Planning,
	key:    2,
	access: saveAllRows,
	rows: over(
		func(g *game.Rows) *[]game.ConditionalOrder { return &g.ConditionalOrders },
		func(r *game.ConditionalOrder) []field {
			return []field{
				id("FleetID", &r.Fleet),
				whole("Priority", &r.Priority),
				id("ConditionalOrderID", &r.Order),
				id("ConditionID", &r.Condition),
				flag("CreateFWP", &r.CreateWaypoint).ifPresent(),
			}
		},
	),
}

var navyTables = []*table{
	{
		name: "FCT_MoveOrders", parts: Planning, key: 1, unique: true, access: saveAllRows,
		zeroed: "OrbDistance SurveyPointsRequired TimeRequired MessageText LoadSubUnits MinQuantity",
		rows: over(func(g *game.Rows) *[]game.Order { return &g.Orders }, func(r *game.Order) []field {
			return []field{
				id("MoveOrderID", &r.ID),
				id("RaceID", &r.Race),
				id("FleetID", &r.Fleet),
				whole("MoveOrder", &r.Sequence),
				id("MoveActionID", &r.Action),
				id("StartSystemID", &r.System),
				whole("DestinationType", &r.DestinationType),
				id("DestinationID", &r.Destination),
				id("PopulationID", &r.Colony),
				whole("DestinationItemType", &r.ItemType),
				id("DestinationItemID", &r.Item),
				id("NewSystemID", &r.NewSystem),
				id("NewWarpPointID", &r.NewJumpPoint),
				text("Description", &r.Description),
				float("MinDistance", &r.MinDistance).ifPresent(),
				amount("MaxItems", &r.MaxItems),
				whole("OrderDelay", &r.Delay),
				whole("OrderDelayRemaining", &r.DelayRemaining),
				flag("Arrived", &r.Arrived),
			}
		}),
	},
	{
		name: "FCT_SubFleets", parts: Planning, key: 1, unique: true, access: saveAllRows,
		rows: over(func(g *game.Rows) *[]game.SubFleet { return &g.SubFleets }, subFleetFields),
	},
	{
		name: "FCT_Squadron", parts: Planning, key: 1, unique: true, access: saveAllRows,
		rows: over(func(g *game.Rows) *[]game.SquadronRow { return &g.Squadrons }, func(r *game.SquadronRow) []field {
			return []field{
				id("SquadronID", &r.ID),
				text("SquadronName", &r.Name),
				id("ParentShipID", &r.ParentShip),
			}
		}),
	},
	{
		name: "FCT_FleetHistory", parts: always, key: 1, access: appendOnly,
		rows: over(func(g *game.Rows) *[]game.HistoryEntry { return &g.History }, func(r *game.HistoryEntry) []field {
			return []field{
				id("FleetID", &r.Fleet),
				amount("GameTime", &r.Time),
				text("Description", &r.Text),
			}
		}),
	},
	{
		name: "FCT_GameLog", parts: always, key: 1, access: appendOnly,
		presets: map[string]int64{"IDType": aboutFleet, incrementColumn: 0},
		zeroed:  "SMOnly PopulationID",
		rows: over(func(g *game.Rows) *[]game.LogEntry { return &g.Log }, func(r *game.LogEntry) []field {
			return []field{
				id("RaceID", &r.Race),
				amount("Time", &r.Time),
				whole("EventType", &r.Type),
				text("MessageText", &r.Text),
				id("SystemID", &r.System),
				float("Xcor", &r.Position.X),
				float("Ycor", &r.Position.Y),
			}
		}),
	},
}

func subFleetFields(r *game.SubFleet) []field {
	return append([]field{
		id("SubFleetID", &r.ID),
		id("RaceID", &r.Race),
		text("SubFleetName", &r.Name),
		id("ParentFleetID", &r.Fleet),
		id("ParentSubFleetID", &r.Parent),
	}, formationFields(&r.Formation)...)
}

const (
	// aboutFleet is the IDType of a log entry that concerns a fleet.
	aboutFleet = 10
	// incrementColumn must name the game's latest increment, or the game drops the entry.
	incrementColumn = "IncrementID"
)
