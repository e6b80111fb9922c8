package game

// Faction is FCT_Race.SpecialNPRID.
type Faction int

// Factions. A player's race and a Standard NPR have none.
const (
	NoFaction Faction = iota
	Precursors
	StarSwarm
	Invaders
	Rakhas
	Raiders
	Ancients
)

// ComponentType is DIM_ComponentType.ComponentTypeID.
type ComponentType int

// The component types that rules test.
const (
	Engine             ComponentType = 1
	FuelStorage        ComponentType = 3
	CargoHold          ComponentType = 4
	Magazine           ComponentType = 5
	GravSurveySensor   ComponentType = 6
	GeoSurveySensor    ComponentType = 7
	ThermalSensor      ComponentType = 8
	CommandAndControl  ComponentType = 10
	Armour             ComponentType = 11
	ShuttleBay         ComponentType = 14
	JumpDrive          ComponentType = 16
	ColonistTransport  ComponentType = 17
	BeamFireControl    ComponentType = 19
	MissileLauncher    ComponentType = 22
	ActiveSensor       ComponentType = 24
	MissileFireControl ComponentType = 25
	TroopTransport     ComponentType = 27
	Stabilisation      ComponentType = 29
	Engineering        ComponentType = 31
	SoriumHarvester    ComponentType = 32
	Terraforming       ComponentType = 33
	OrbitalMining      ComponentType = 38
	Salvage            ComponentType = 39
	EMSensor           ComponentType = 41
	HangarDeck         ComponentType = 43
	MaintenanceStorage ComponentType = 47
	MaintenanceModule  ComponentType = 48
	PassengerTransport ComponentType = 50
	CIWS               ComponentType = 51
	CommercialHangar   ComponentType = 58
	RefuellingSystem   ComponentType = 61
	OrdnanceTransfer   ComponentType = 63
	FighterPodBay      ComponentType = 65
	Diplomacy          ComponentType = 67
	DecoyLauncher      ComponentType = 71
)

// The operational groups that rules name.
const (
	OrbitalDefences        GroupID = 4
	ReinforcementGroup     GroupID = 11
	TankerGroup            GroupID = 14
	CollierGroup           GroupID = 16
	OrbitalMissileBase     GroupID = 20
	BeamOnlyDDSquadron     GroupID = 26
	RammingForce           GroupID = 27
	MissileFighterSquadron GroupID = 84
	BeamFighterSquadron    GroupID = 85
)

// Fighters reports whether the group is one of the two fighter squadrons.
func (g GroupID) Fighters() bool { return g == MissileFighterSquadron || g == BeamFighterSquadron }

// GroupFunction is DIM_OperationalGroup.MainFunction.
type GroupFunction int

// The group functions that rules test.
const (
	OrbitalDefenceFunction GroupFunction = 4
	ScoutFunction          GroupFunction = 5
	TerraformerFunction    GroupFunction = 8
	TankerFunction         GroupFunction = 14
	HarvesterFunction      GroupFunction = 19
	DiplomaticFunction     GroupFunction = 27
)

// ClassFunction is FCT_ShipClass.MainFunction.
type ClassFunction int

// CarrierClass marks a carrier.
const CarrierClass ClassFunction = 1

// CivilianFunction is FCT_Fleet.CivilianFunction.
type CivilianFunction int

// CivilianHarvester marks a shipping line's fuel harvester.
const CivilianHarvester CivilianFunction = 3

// YardType is FCT_Shipyard.SYType.
type YardType int

// Yard types.
const (
	NavalYard      YardType = 1
	CommercialYard YardType = 2
	RepairYard     YardType = 3
	// LightNavalYard came with game 3.0. Its number is a guess: no such save has been seen.
	LightNavalYard YardType = 4
)

// TaskType is FCT_ShipyardTask.TaskTypeID.
type TaskType int

// RepairTask is a yard repair.
const RepairTask TaskType = 1

// MaintenanceState is FCT_Ship.MaintenanceState.
type MaintenanceState int

// InOverhaul marks a ship under maintenance.
const InOverhaul MaintenanceState = 2

// SupportMode says whom a tanker, supply ship or collier serves.
type SupportMode int

// SystemValue is an NPR's opinion of a system, from 0 to 6.
type SystemValue int

// The system values that routes test.
const (
	NoValue     SystemValue = 0
	MediumValue SystemValue = 3
)

// ContactType is FCT_Contacts.ContactType.
type ContactType int

// The contact types that rules test.
const (
	ShipContact       ContactType = 1
	SalvoContact      ContactType = 3
	PopulationContact ContactType = 4
	GroundContact     ContactType = 12
	STOContact        ContactType = 14
	ShipyardContact   ContactType = 16
)

// Stance is FCT_AlienRace.ContactStatus.
type Stance int

// Stances. Hostile is 0, so a missing row must never default to it.
const (
	Hostile Stance = iota
	Neutral
	Friendly
	Allied
)

// Post is FCT_Commander.CommandType.
type Post int

// The posts that rules test.
const (
	CaptainPost          Post = 1
	GovernorPost         Post = 3
	FormationPost        Post = 5
	ExecutiveOfficerPost Post = 8
	ChiefEngineerPost    Post = 9
	ScienceOfficerPost   Post = 10
	TacticalOfficerPost  Post = 11
	AdminCommandPost     Post = 12
	AirGroupPost         Post = 15
	CommandantPost       Post = 17
)

// ShipPosts are the posts whose CommandID is a ship's.
var ShipPosts = []Post{
	CaptainPost, ExecutiveOfficerPost, ChiefEngineerPost, ScienceOfficerPost, TacticalOfficerPost, AirGroupPost,
}

// CargoType is FCT_ShipCargo.CargoTypeID.
type CargoType int

// The cargo types that take hold space.
const (
	InstallationCargo CargoType = 2
	MineralCargo      CargoType = 3
	ComponentCargo    CargoType = 6
	TradeGoodCargo    CargoType = 7
)

// BodyType is FCT_SystemBody.BodyTypeID.
type BodyType int

// The body types that can be harvested.
const (
	GasGiant    BodyType = 4
	SuperJovian BodyType = 5
)

// EventType is FCT_GameLog.EventType.
type EventType int

// The event types that rules log.
const (
	OrdersNotPossible EventType = 42
	OrdersCompleted   EventType = 45
	IllegalOrder      EventType = 140
)
