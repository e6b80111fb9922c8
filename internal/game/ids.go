// Package game holds a loaded campaign: its rows, the links between them, and
// the facts that follow from them, such as capacity and speed. It does no I/O.
package game

// IDs are the save's own. 0 means none.
type (
	// GameID identifies a game in a save.
	GameID int64 //nolint:revive // The save's own word, like every other ID here.
	// RaceID identifies a race.
	RaceID int64
	// SpeciesID identifies a species.
	SpeciesID int64
	// FleetID identifies a fleet.
	FleetID int64
	// SubFleetID identifies a sub-fleet.
	SubFleetID int64
	// SquadronID identifies a squadron.
	SquadronID int64
	// ShipID identifies a ship.
	ShipID int64
	// ClassID identifies a ship class.
	ClassID int64
	// HullID identifies a hull description.
	HullID int64
	// ComponentID identifies a component design.
	ComponentID int64
	// MissileID identifies a missile type.
	MissileID int64
	// ColonyID identifies a population.
	ColonyID int64
	// InstallationID identifies a kind of planetary installation.
	InstallationID int64
	// ShipyardID identifies a shipyard.
	ShipyardID int64
	// TaskID identifies a shipyard task.
	TaskID int64
	// SystemID identifies a star system.
	SystemID int64
	// BodyID identifies a system body.
	BodyID int64
	// JumpPointID identifies one side of a jump link.
	JumpPointID int64
	// LagrangeID identifies a Lagrange point.
	LagrangeID int64
	// CommandID identifies a naval administrative command.
	CommandID int64
	// CommanderID identifies an officer.
	CommanderID int64
	// RankID identifies a rank.
	RankID int64
	// ShippingLineID identifies a civilian shipping line.
	ShippingLineID int64
	// ContactID identifies one race's sighting of something. The save calls it UniqueID.
	ContactID int64
	// SeriesID identifies an ordnance series.
	SeriesID int64
	// OrderID identifies a move order.
	OrderID int64
	// StandingOrderID identifies a catalogue standing or conditional order.
	StandingOrderID int64
	// ConditionID identifies the condition of a conditional order.
	ConditionID int64
	// GroupID identifies an operational group.
	GroupID int64
	// DesignID identifies an automated class design.
	DesignID int64
	// ActionID identifies a move action.
	ActionID int64
	// FormationID identifies a ground formation.
	FormationID int64
	// GroundClassID identifies a ground unit class.
	GroundClassID int64
	// BonusID identifies a kind of commander bonus.
	BonusID int64
)
