package game

// Rows is one game as a save holds it: flat tables in row order, with nothing
// checked or repaired. A table or column that a command does not need is left empty.
type Rows struct {
	Game GameRow
	Last LastIDs

	Races         []RaceRow
	Species       []SpeciesRow
	Relations     []RelationRow
	Contacts      []ContactRow
	AlienShips    []AlienShipRow
	GroupElements []GroupElementRow
	ShippingLines []ShippingLineRow
	Commands      []CommandRow

	Hulls           []HullRow
	Components      []Component
	Missiles        []Missile
	SeriesMembers   []SeriesMember
	Classes         []ClassRow
	ClassComponents []ClassComponentRow
	ClassTemplates  []OrdnanceRow[ClassID]

	Fleets            []FleetRow
	Orders            []Order
	StandingOrders    []StandingOrder
	ConditionalOrders []ConditionalOrder
	SubFleets         []SubFleet
	Squadrons         []SquadronRow

	Ships           []ShipRow
	ComponentDamage []ComponentDamage
	ArmourDamage    []ArmourDamage
	ShipOrdnance    []OrdnanceRow[ShipID]
	ShipTemplates   []OrdnanceRow[ShipID]
	Cargo           []CargoRow
	Salvos          []SalvoRow

	Colonies            []ColonyRow
	ColonyInstallations []ColonyInstallationRow
	ColonyOrdnance      []OrdnanceRow[ColonyID]
	Shipyards           []Shipyard
	Tasks               []Task

	KnownSystems []KnownSystem
	JumpPoints   []JumpPointRow
	JumpSurveys  []JumpSurvey
	Lagrange     []LagrangePoint
	Bodies       []Body
	BodyNames    []BodyNameRow
	Deposits     []Deposit
	Waypoints    map[WaypointID]Location

	Commanders []CommanderRow
	Bonuses    []BonusRow
	Ranks      []Rank

	Formations        []FormationRow
	FormationElements []FormationElementRow
	GroundClasses     []GroundClassRow

	Reference

	// History and Log hold new entries only. Old ones are never read.
	History []HistoryEntry
	Log     []LogEntry
	// Landings say where the troops of removed ships go. Any others are lost with their ship.
	Landings []TroopLanding
}

// LastIDs are the highest IDs in use across every game of the save.
type LastIDs struct {
	Fleet    FleetID
	SubFleet SubFleetID
	Squadron SquadronID
	Order    OrderID
	Task     TaskID
}

// GameRow is a row of FCT_Game.
type GameRow struct { //nolint:revive // Named for its table, like every other row.
	ID                    GameID
	Name                  string
	StartYear             int
	Time                  Seconds
	LastGrowthTime        Seconds
	MinConstructionPeriod Seconds
	LastViewed            float64
	SurveySpeed           int // percent
	ShowOrders            bool
	ShowOverhauls         bool
	ShowJumpDrives        bool
}

// HistoryEntry is a new row of FCT_FleetHistory.
type HistoryEntry struct {
	Fleet FleetID
	Time  Seconds
	Text  string
}

// LogEntry is a new row of FCT_GameLog, about a fleet.
type LogEntry struct {
	Race RaceID
	Time Seconds
	Type EventType
	Text string
	Location
}
