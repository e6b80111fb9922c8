package gaps

// A tableName is a table's name in the save.
type tableName string

// The tables whose load is followed.
const (
	systems           tableName = "FCT_System"
	bodies            tableName = "FCT_SystemBody"
	jumpPoints        tableName = "FCT_JumpPoint"
	species           tableName = "FCT_Species"
	races             tableName = "FCT_Race"
	alienRaces        tableName = "FCT_AlienRace"
	knownSystems      tableName = "FCT_RaceSysSurvey"
	jumpSurveys       tableName = "FCT_RaceJumpPointSurvey"
	waypoints         tableName = "FCT_Waypoint"
	components        tableName = "FCT_ShipDesignComponents"
	missiles          tableName = "FCT_MissileType"
	shippingLines     tableName = "FCT_ShippingLines"
	classes           tableName = "FCT_ShipClass"
	classComponents   tableName = "FCT_ClassComponent"
	classLoadouts     tableName = "FCT_ClassOrdnanceTemplate"
	colonies          tableName = "FCT_Population"
	commands          tableName = "FCT_NavalAdminCommand"
	fleets            tableName = "FCT_Fleet"
	standingOrders    tableName = "FCT_FleetStandingOrder"
	conditionalOrders tableName = "FCT_FleetConditionalOrder"
	subFleets         tableName = "FCT_SubFleets"
	history           tableName = "FCT_FleetHistory"
	ships             tableName = "FCT_Ship"
	shipLoadouts      tableName = "FCT_ShipOrdnanceTemplate"
	shipOrdnance      tableName = "FCT_ShipWeapon"
	componentDamage   tableName = "FCT_DamagedComponent"
	armourDamage      tableName = "FCT_ArmourDamage"
	shipyards         tableName = "FCT_Shipyard"
	tasks             tableName = "FCT_ShipyardTask"
	cargo             tableName = "FCT_ShipCargo"
	formations        tableName = "FCT_GroundUnitFormation"
	officers          tableName = "FCT_Commander"
	salvos            tableName = "FCT_MissileSalvo"
	contacts          tableName = "FCT_Contacts"
	orders            tableName = "FCT_MoveOrders"
	gameLog           tableName = "FCT_GameLog"
	squadrons         tableName = "FCT_Squadron"
)

// The tables that are only looked up.
const (
	hulls          tableName = "FCT_HullDescription"
	wrecks         tableName = "FCT_Wrecks"
	lifepods       tableName = "FCT_Lifepods"
	actions        tableName = "DIM_MoveAction"
	orderTypes     tableName = "DIM_StandingOrders"
	conditions     tableName = "DIM_Condition"
	groups         tableName = "DIM_OperationalGroup"
	installations  tableName = "DIM_PlanetaryInstallation"
	tradeGoods     tableName = "DIM_TradeGoods"
	researchFields tableName = "DIM_ResearchField"
	commandTypes   tableName = "DIM_NavalAdminCommandType"
)

// The tables of which only the values are tested.
const (
	games               tableName = "FCT_Game"
	lagrangePoints      tableName = "FCT_LagrangePoint"
	deposits            tableName = "FCT_MineralDeposit"
	bodyNames           tableName = "FCT_SystemBodyName"
	colonyInstallations tableName = "FCT_PopulationInstallations"
	colonyOrdnance      tableName = "FCT_PopulationWeapon"
	groupElements       tableName = "FCT_RaceOperationalGroupElements"
	alienShips          tableName = "FCT_AlienShip"
	ranks               tableName = "FCT_Ranks"
	bonuses             tableName = "FCT_CommanderBonuses"
	unitClasses         tableName = "FCT_GroundUnitClass"
	elements            tableName = "FCT_GroundUnitFormationElement"
)
