package game

// Reference is the save's own DIM_ data.
type Reference struct {
	Groups        []Group
	Designs       []Design
	Actions       []Action
	Installations []Installation
	Catalogue     []CatalogueOrder
	Conditions    []Condition
}

// Group is a row of DIM_OperationalGroup.
type Group struct {
	ID             GroupID
	Name           string
	Function       GroupFunction
	AvoidDanger    bool
	PrimaryOrder   StandingOrderID
	SecondaryOrder StandingOrderID
}

// Design is a row of DIM_AutomatedClassDesign.
type Design struct {
	ID              DesignID
	Name            string
	MissileType     int
	BeamFireControl int
}

// Action is a row of DIM_MoveAction.
type Action struct {
	ID          ActionID
	Name        string
	Requirement int
}

// Installation is a row of DIM_PlanetaryInstallation.
type Installation struct {
	ID          InstallationID
	CargoPoints Number
	Facilities
}

// Facilities are what installations let a colony do for ships.
type Facilities struct {
	Refuelling       Number
	OrdnanceTransfer Number
	CargoShuttles    Number
	Maintenance      Number
}

// CatalogueOrder is a row of DIM_StandingOrders.
type CatalogueOrder struct {
	ID   StandingOrderID
	Name string
}

// Condition is a row of DIM_Condition.
type Condition struct {
	ID   ConditionID
	Name string
}
