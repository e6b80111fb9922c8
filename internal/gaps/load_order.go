package gaps

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// loadOrder is the game's load, table by table. "Missing" means not loaded, so losses cascade downwards.
var loadOrder = []*table{
	{name: systems, noun: "system", id: "SystemID", alsoLost: "all that is in them"},
	{name: bodies, noun: "body", id: "SystemBodyID", kept: "SystemID Xcor Ycor", alsoLost: "their colonies"},
	{
		name: jumpPoints, noun: "jump point", id: "WarpPointID", orderBy: "Distance", loose: "Bearing",
		stops:    []*rule{jumpPointInNoSystem, jumpPointLinkedToNothing},
		alsoLost: "the links that were not yet made",
	},
	{name: species, noun: "species", id: "SpeciesID", alsoLost: "their colonies, ships and officers"},
	{
		name: races, noun: "race", id: "RaceID", label: "RaceName", kept: "NPR", loose: "chkAdminIcon",
		unread: `PreviousWealth NameThemeID DesignThemeID MinSystem MaxSystem MapSize GUTrained DisplayFunction
				RandomClassName chkHideCivNames chkTranspondersOn chkComets chkCometNames`,
		alsoLost: "all that they own",
	},
	{name: alienRaces, noun: "alien race record", race: "ViewRaceID"},
	{
		name: knownSystems, noun: "known system", label: "Name", race: "RaceID", kept: "DiscoveredTime",
		drops:    []*rule{orphans("Knowledge", "SystemID", systems, "system")},
		stops:    []*rule{repeats("A race knows a system twice.", deleteLater, "RaceID", "SystemID")},
		readIf:   map[string]func(row) bool{"SystemValue": ofNPR},
		alsoLost: "the colonies and fleets there, and all that is known of jump points",
	},
	{
		name: jumpSurveys, noun: "jump point survey", race: "RaceID",
		drops: []*rule{orphans("Surveys", "WarpPointID", jumpPoints, "jump point")},
		stops: []*rule{repeats("A race knows a jump point twice.", deleteLater, "RaceID", "WarpPointID")},
	},
	{
		name: waypoints, noun: "waypoint", id: "WaypointID", label: "Name", race: "RaceID", kept: "FleetID",
		skipped: isSet("FleetID"), // they load before the fleets do
		drops:   []*rule{orphans("Waypoints", "SystemID", systems, "system")},
	},
	{
		name: components, noun: "component", id: "SDComponentID", scope: raw.OwnOrStock,
		kept: "ComponentTypeID ComponentValue", alsoLost: "their place in every class",
	},
	{name: missiles, noun: "missile type", id: "MissileID", alsoLost: "every missile of those types"},
	{
		name: shippingLines, noun: "shipping line", id: "ShippingLineID", label: "LineName", race: "EmpireID",
		unread: "MaxAssets",
	},
	{
		name: classes, noun: "class", id: "ShipClassID", label: "ClassName", race: "RaceID", needed: true,
		kept:     "Size MainFunction",
		drops:    []*rule{classWithNoHull},
		unread:   "RefuellingStations MissileJammerCount",
		alsoLost: "their ships",
	},
	{
		name: classComponents, noun: "class component", owner: link{"ClassID", classes}, kept: "NumComponent",
		drops: []*rule{
			orphans("Components", "ClassID", classes, "class"),
			orphans("Parts of a class", "ComponentID", components, "component"),
		},
		stops: []*rule{repeats("A class lists a component twice.", deleteLater, "ClassID", "ComponentID")},
	},
	{
		name: classLoadouts, noun: "class loadout", owner: link{"ShipClassID", classes},
		drops: []*rule{
			orphans("Loadouts", "ShipClassID", classes, "class"),
			orphans("Parts of a class's loadout", "MissileID", missiles, "missile type"),
		},
	},
	{
		name: colonies, noun: "colony", id: "PopulationID", label: "PopName", race: "RaceID", needed: true,
		kept:   "SystemID Capital Population FighterDestFleetID SpaceStationDestFleetID",
		drops:  []*rule{colonyWithNoSpecies, colonyWithNoBody, colonyAwayFromItsBody, colonyInUnknownSystem},
		unread: "GroundAttackType BuildReplacements ReplacementCapacity AcademyNameThemeID UseAcademyNameTheme",
		readIf: map[string]func(row) bool{"AIValue": ofNPR},
	},
	{
		name: commands, noun: "command", id: "NavalAdminCommandID", label: "AdminCommandName", race: "RaceID",
		kept:     "ParentAdminCommandID AdminCommandTypeID PopulationID ShipID",
		alsoLost: "every command's link to its parent",
	},
	{
		name: fleets, noun: "fleet", id: "FleetID", label: "FleetName", race: "RaceID", needed: true,
		owner: link{"ParentCommandID", commands},
		kept: `NPROperationalGroupID ShippingLine AnchorFleetID Speed RedeployOrderGiven OrbitBodyID OrbitLagrangeID
				Xcor Ycor LastXcor LastYcor IncrementStartX IncrementStartY`,
		drops:  []*rule{fleetInNoSystem},
		stops:  []*rule{fleetInUnknownSystem},
		unread: "TFTraining AxisContactID Distance OffsetBearing AssignedFormationID",
		readIf: map[string]func(row) bool{"RedeployOrderGiven": ofNPR},

		errorNumber: 3248,
		alsoLost:    "their ships, every fleet's anchor and every colony's destination fleets",
	},
	{
		name: standingOrders, noun: "standing order", owner: link{"FleetID", fleets}, kept: "Priority",
		drops: []*rule{ordersOfNoFleet, unlisted("Standing orders", "StandingOrderID", orderTypes, "type")},
		stops: []*rule{repeats("Two of its standing orders have one priority.", renumber, "FleetID", "Priority")},
	},
	{
		name: conditionalOrders, noun: "conditional order", owner: link{"FleetID", fleets}, kept: "Priority",
		drops: []*rule{
			ordersOfNoFleet,
			unlisted("Conditional orders", "ConditionalOrderID", orderTypes, "type"),
			unlisted("Conditional orders", "ConditionID", conditions, "condition"),
		},
		stops: []*rule{repeats("Two of its conditional orders have one priority.", renumber, "FleetID", "Priority")},
	},
	{
		name: subFleets, noun: "sub-fleet", id: "SubFleetID", label: "SubFleetName", race: "RaceID",
		owner: link{"ParentFleetID", fleets}, kept: "ParentSubFleetID AnchorFleetID",
		drops:    []*rule{subFleetOfNoFleet},
		alsoLost: "all nesting of sub-fleets",
	},
	{
		name: history, noun: "history entry", owner: link{"FleetID", fleets},
		drops: []*rule{orphans("History entries", "FleetID", fleets, "fleet")},
	},
	{
		name: ships, noun: "ship", id: "ShipID", label: "ShipName", race: "RaceID", needed: true,
		owner: link{"FleetID", fleets},
		kept: `ShippingLineID SubFleetID ParentSquadronID MothershipID AssignedMSID TractorParentShipID
				TractorTargetShipID TractorTargetShipyardID Fuel OverhaulFactor MaintenanceState`,
		drops:  []*rule{shipOfNoFleet, shipWithNoClass, shipWithNoSpecies},
		unread: "KillTonnageCommercial KillTonnageMilitary ShipFuelEfficiency ActiveJammerOn",

		errorNumber: 1202,
		alsoLost:    "every docking, carrier assignment and tow",
	},
	{
		name: shipLoadouts, noun: "ship loadout", owner: link{"ShipID", ships},
		drops: []*rule{
			orphans("Loadouts", "ShipID", ships, "ship"),
			orphans("Parts of a ship's loadout", "MissileID", missiles, "missile type"),
		},
	},
	{
		name: shipOrdnance, noun: "missile load", owner: link{"ShipID", ships},
		drops: []*rule{
			orphans("Missiles", "ShipID", ships, "ship"),
			orphans("Missiles aboard", "MissileID", missiles, "type"),
		},
	},
	{
		name: componentDamage, noun: "damaged component", owner: link{"ShipID", ships}, kept: "Number",
		drops: []*rule{
			orphans("Damage records", "ShipID", ships, "ship"),
			orphans("Damage records", "ComponentID", components, "component"),
		},
		alsoLost: "all armour damage",
	},
	{
		name: armourDamage, noun: "damaged armour column", scope: raw.OwnShips, owner: link{"ShipID", ships},
		kept:  "ArmourColumn",
		drops: []*rule{orphans("Armour damage records", "ShipID", ships, "ship")},
		stops: []*rule{repeats("A column of its armour is damaged twice.", deleteLater, "ShipID", "ArmourColumn")},
	},
	{
		name: shipyards, noun: "shipyard", id: "ShipyardID", label: "ShipyardName", race: "RaceID",
		kept: "PopulationID Capacity Slipways", alsoLost: "their tasks",
	},
	{
		name: tasks, noun: "task", id: "TaskID", label: "UnitName", race: "RaceID", kept: "FleetID ShipID ClassID",
		drops: []*rule{
			orphans("Yard tasks", "ShipyardID", shipyards, "shipyard"),
			orphans("Yard tasks", "PopulationID", colonies, "colony"),
		},
	},
	{
		name: cargo, noun: "cargo item", owner: link{"ShipID", ships}, kept: "CargoTypeID Amount",
		drops: []*rule{
			orphans("Cargo items", "ShipID", ships, "ship"),
			orphans("Colonists", "SpeciesID", species, "species").only(carries(colonistCargo)),
			orphans("Cargo items", "CargoID", components, "component").only(carries(game.ComponentCargo)),
			unlisted("Trade goods", "CargoID", tradeGoods, "type").only(carries(game.TradeGoodCargo)),
		},
		stops: []*rule{
			unknownInstallation,
			repeats("It carries one installation or trade good twice.", sumCargo, "ShipID", "CargoTypeID", "CargoID").
				only(carries(game.InstallationCargo, game.TradeGoodCargo)),
		},
		readIf: map[string]func(row) bool{"SpeciesID": carries(colonistCargo), "Neutral": carries(colonistCargo)},
	},
	{
		name: formations, noun: "formation", id: "FormationID", label: "Name", race: "RaceID", needed: true,
		kept:     "ShipID PopulationID",
		drops:    []*rule{formationNowhere},
		unread:   "HideSubUnits",
		alsoLost: "every formation's link to its parent",
	},
	{
		name: officers, noun: "officer", id: "CommanderID", label: "Name", race: "RaceID", needed: true,
		kept:   "CommandType CommandID",
		drops:  []*rule{officerWithNoSpecies, officerWithNoField, officerWithUnknownField},
		stops:  []*rule{twoInOnePost},
		unread: "Deceased",

		errorNumber: 1301,
	},
	{
		name: salvos, noun: "salvo", id: "MissileSalvoID", race: "RaceID", kept: "TargetID",
		drops: []*rule{
			orphans("Salvos", "SystemID", systems, "system"),
			orphans("Salvos", "MissileID", missiles, "missile type"),
		},
		unread: "MissileNum",
		readIf: map[string]func(row) bool{"TargetType": isSet("TargetID")},
	},
	{
		name: contacts, noun: "contact", id: "UniqueID", race: "DetectRaceID", kept: "ContactType ContactID LastUpdate",
		drops: []*rule{orphans("Contacts", "SystemID", systems, "system")},
	},
	{
		name: orders, noun: "order", id: "MoveOrderID", race: "RaceID", owner: link{"FleetID", fleets},
		orderBy: "MoveOrder", kept: "StartSystemID NewSystemID DestinationType DestinationID DestinationItemID",
		drops: []*rule{
			ordersOfNoFleet,
			droppedOrder("starts in a system that its race does not know", namesUnknownSystem("StartSystemID")),
			droppedOrder("leads to a system that its race does not know", namesUnknownSystem("NewSystemID")),
			orderWithDeadLink("leads to a jump point that is gone", "NewWarpPointID", jumpPoints),
			orderWithDeadLink("names a colony that is gone", "PopulationID", colonies),
		},
		stops: []*rule{unknownAction},

		errorNumber: 1168, // the rows come by step, so the later steps of every fleet are lost
	},
	{name: gameLog, noun: "log entry", race: "RaceID", skipped: ofNoRace},
	{
		name: squadrons, noun: "squadron", id: "SquadronID", label: "SquadronName", owner: link{"ParentShipID", ships},
		drops:    []*rule{squadronOfNoCarrier},
		alsoLost: "every ship's membership of a squadron",
	},
}
