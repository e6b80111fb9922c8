package store

import (
	"slices"
	"strings"
)

// Parts says how much of a game to read. A table or column is read, and required, only if a wanted part
// needs it. The game's row and its races' names and factions are always read.
type Parts uint

// The broad parts. Each table and field says which of them need it.
const (
	// Ships is the ships and fleets with their designs, damage and stores.
	Ships Parts = 1 << iota
	// Planning is, with Ships, all that the planner and organisation actions need.
	Planning
	// Overview adds officers, cargo, troops, ranges and the names of standing orders.
	Overview
	// Rates adds the rates of fuel use, transfers and repairs, and what modifies them.
	Rates
	// Deposits adds the Sorium that harvesters mine.
	Deposits
	// Waypoints adds the places of the waypoints, where the save has them.
	Waypoints

	// The narrow parts each serve one use, and their columns are listed below. We know the newest
	// layout only at second hand, so a renamed column must not stop a command that can do without it.

	// Names is what names the races, systems and the nodes of a navy, and places each node under its parent.
	Names
	// Ratings is, with Names, all that the readiness ratings need.
	Ratings
	// Tree is, with Names, all that the Naval Organization tree shows.
	Tree
	// The lists each add the figures of one kind of object to Names.
	RaceList
	FleetList
	ShipList
	ClassList
	ColonyList
	SystemList
	JumpPointList

	// Planner and Organiser are Ships and Planning, less the columns that a run of the
	// planner, or an organisation action, neither reads nor sets.
	Planner
	Organiser

	// never is wanted by no command.
	never

	always Parts = 0

	// Movement adds all that a forecast needs.
	Movement = Rates | Deposits
)

// columnSet names columns by table, with spaces between them.
type columnSet map[string]string

// A table that a narrow part lists is read with its key, which need not be listed.
var narrowParts = map[Parts][]columnSet{
	Names: {{
		"FCT_Race":              "chkUseHullNumbers",
		"FCT_Species":           "",
		"FCT_RaceSysSurvey":     "Name",
		"FCT_NavalAdminCommand": "RaceID AdminCommandName ParentAdminCommandID",
		"FCT_Fleet":             "RaceID FleetName ParentCommandID SystemID ShippingLine",
		"FCT_SubFleets":         "RaceID SubFleetName ParentFleetID ParentSubFleetID",
		"FCT_Squadron":          "SquadronName ParentShipID",
		"FCT_HullDescription":   "HullAbbr",
		"FCT_ShipClass":         "RaceID ClassName HullDescriptionID ClassHullNumbers",
		"FCT_Ship": `RaceID SpeciesID ShipClassID ShipName HullNumber ShippingLineID
			FleetID SubFleetID ParentSquadronID MothershipID`,
	}},
	Ratings: {damageColumns, {
		"FCT_Race":                         "FuelProduction TerraformingRate MineProduction",
		"FCT_RaceOperationalGroupElements": "AutomatedDesignID KeyElement",
		"DIM_AutomatedClassDesign":         "MissileType",
		"FCT_Fleet":                        "NPROperationalGroupID",
		"FCT_ShipDesignComponents":         "ComponentValue BeamWeapon",
		"FCT_MissileType":                  "Size ShipDecoy",
		"FCT_ClassOrdnanceTemplate":        "",
		"FCT_ShipWeapon":                   "Amount",
		"FCT_ArmourDamage":                 "Damage",
		"FCT_Shipyard":                     "Capacity Slipways",
		"FCT_ShipClass": `AutomatedDesignID Size MaxSpeed FuelCapacity JumpRating
			ArmourWidth ArmourThickness NoArmour`,
		"FCT_Ship": `Fuel OverhaulFactor MaintenanceState
			TractorParentShipID TractorTargetShipID TractorTargetShipyardID`,
	}},
	Tree: {colonyColumns, orderColumns, damageColumns, {
		"FCT_ShippingLines":        "EmpireID LineName",
		"FCT_ShipClass":            "Size",
		"FCT_ShipDesignComponents": "SpecialFunction",
		"FCT_Ship":                 "MaintenanceState SyncFire",
	}},
	RaceList: {colonyColumns},
	FleetList: {colonyColumns, orderColumns, {
		"FCT_Fleet":            "NPROperationalGroupID Speed RedeployOrderGiven",
		"DIM_OperationalGroup": "Description",
	}},
	ShipList:  {{"FCT_Ship": "Fuel"}},
	ClassList: {{"FCT_ShipClass": "Size MaxSpeed"}},
	ColonyList: {colonyColumns, {
		"FCT_Population":              "PopName SystemID FuelStockpile AutoRefuel",
		"FCT_PopulationInstallations": "Amount",
		"DIM_PlanetaryInstallation":   "MassRefuelling MassOrdnanceTransfer",
		"FCT_PopulationWeapon":        "Amount",
		"FCT_MissileType":             "",
	}},
	SystemList: {{"FCT_RaceSysSurvey": "SystemValue DangerRating"}},
	JumpPointList: {{
		"FCT_JumpPoint":           "SystemID WPLink Distance JumpGateStrength",
		"FCT_RaceJumpPointSurvey": "Explored",
	}},
}

var (
	// colonyColumns decide whether a colony is loaded.
	colonyColumns = columnSet{"FCT_Population": "RaceID SystemBodyID", "FCT_SystemBody": ""}
	// orderColumns, with colonyColumns, decide whether an order is loaded.
	orderColumns = columnSet{
		"FCT_MoveOrders": "FleetID PopulationID StartSystemID NewSystemID NewWarpPointID",
		"FCT_JumpPoint":  "",
	}
	// damageColumns say which components a ship has, and what it has lost.
	damageColumns = columnSet{
		"FCT_ShipDesignComponents": "ComponentTypeID",
		"FCT_ClassComponent":       "NumComponent",
		"FCT_DamagedComponent":     "Number",
		"FCT_ArmourDamage":         "",
	}
)

var unusedByPlanner = columnSet{
	"FCT_Game":                  "SurveySpeed",
	"FCT_Race":                  "MaintenanceCapacity",
	"FCT_RaceSysSurvey":         "Xcor Ycor",
	"FCT_Population":            "SpeciesID MaintenanceStockpile",
	"DIM_PlanetaryInstallation": "CargoShuttleValue MaintenanceValue",
	"FCT_ShipClass":             "Cost Crew FuelTanker Collier SupplyShip MinimumFuel",
	"FCT_Ship": `CurrentMaintSupplies CurrentCrew CrewMorale CurrentShieldStrength LastShipDamageTime
		SyncFire RefuelStatus ResupplyStatus OrdnanceTransferStatus`,
}

var unusedByOrganiser = columnSet{
	"FCT_Game":                  "SurveySpeed LastGrowthTime MinConstructionPeriod",
	"FCT_RaceSysSurvey":         "SystemValue DangerRating MilitaryRestrictedSystem Xcor Ycor",
	"FCT_RaceJumpPointSurvey":   "MilitaryRestricted",
	"FCT_Population":            "SpeciesID AutoRefuel FuelStockpile MaintenanceStockpile",
	"FCT_PopulationWeapon":      "Amount",
	"DIM_PlanetaryInstallation": "MassRefuelling MassOrdnanceTransfer CargoShuttleValue",
	"FCT_ShipClass":             "ProtectionValue MinimumFuel",
	"FCT_Ship":                  "CurrentMaintSupplies CurrentCrew CrewMorale",
}

func (c columnSet) has(table, column string) bool {
	return slices.Contains(strings.Fields(c[table]), column)
}

func (p Parts) wantedBy(wanted Parts) bool { return p == always || p&wanted != 0 }

// broad spells out Planner and Organiser as the parts that they are cut from.
func (p Parts) broad() Parts {
	if p&(Planner|Organiser) != 0 {
		return p | Ships | Planning
	}
	return p
}

// listed gathers the column sets of the narrow parts among these.
func (p Parts) listed() []columnSet {
	var sets []columnSet
	for part, ofPart := range narrowParts {
		if p&part != 0 {
			sets = append(sets, ofPart...)
		}
	}
	return sets
}

func (p Parts) needsTable(t *table) bool {
	return t.parts.wantedBy(p.broad()) || slices.ContainsFunc(p.listed(), func(set columnSet) bool {
		_, isListed := set[t.name]
		return isListed
	})
}

func (p Parts) needsField(t *table, f field) bool {
	if slices.ContainsFunc(p.listed(), func(set columnSet) bool { return set.has(t.name, f.column) }) {
		return true
	}
	isForPlanner := p&Planner != 0 && !unusedByPlanner.has(t.name, f.column)
	isForOrganiser := p&Organiser != 0 && !unusedByOrganiser.has(t.name, f.column)
	if isForPlanner || isForOrganiser {
		p = p.broad()
	}
	if f.parts == always {
		return t.parts.wantedBy(p)
	}
	return t.parts.wantedBy(p.broad()) && f.parts.wantedBy(p)
}

// neededFields keeps a table's key and the fields that the parts need, less optional ones that the file lacks.
func (p Parts) neededFields(t *table, inFile *shape, all []field) []field {
	needed := slices.Clone(all[:t.key])
	for _, f := range all[t.key:] {
		isAbsent := f.optional && inFile.columnOf(f) == ""
		if p.needsField(t, f) && !isAbsent {
			needed = append(needed, f)
		}
	}
	return needed
}
