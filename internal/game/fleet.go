package game

import "slices"

// FleetRow is a row of FCT_Fleet.
type FleetRow struct {
	ID      FleetID
	Race    RaceID
	Name    string
	Command CommandID
	Group   GroupID

	Location
	LastPosition   Point
	IncrementStart Point
	OrbitBody      BodyID
	OrbitLagrange  LagrangeID // layout 3 only
	AssignedColony ColonyID
	// LastTransit is only ever written. It is zero until the fleet makes a transit.
	LastTransit Transit

	Speed             Speed
	UseMaximumSpeed   bool
	AvoidDanger       bool
	AvoidAlienSystems bool
	AssumeJumpCapable bool
	CycleMoves        bool
	Hops              HopMode
	// Redeploying is the redeploy flag, RedeployOrderGiven.
	Redeploying bool

	ShippingLine     ShippingLineID
	CivilianFunction CivilianFunction

	DetachedStanding    bool
	DetachedConditional bool
	IncludeSquadrons    bool

	Formation
}

// HopMode says how a fleet comes by its hops between Lagrange points.
type HopMode int

// The hop modes. Before layout 2.7 every fleet's hops are plotted.
const (
	// PlottedHops are queued as orders, each before the order that it shortens.
	PlottedHops HopMode = iota
	// ManualHops are left to the player.
	ManualHops
	// DynamicHops, new in game 3.0, are made on the way and never queued.
	DynamicHops
)

// Transit records a fleet's latest jump between systems.
type Transit struct {
	Arrival JumpPointID // EntryJPID
	Time    float64     // on the game's clock
}

// LeaveOrbit stops the fleet from moving along with a body or a Lagrange point.
func (f *FleetRow) LeaveOrbit() { f.OrbitBody, f.OrbitLagrange = 0, 0 }

// Formation is the seven formation settings of a fleet or sub-fleet. In a
// World the anchor is indexed: change it through the setters.
type Formation struct {
	Anchor               FleetID
	SpecificThreat       ShipID
	BearingOffset        float64
	Distance             Km
	GuardNearestHostile  bool
	GuardNearestWarship  bool
	UseAnchorDestination bool
}

// StandingOrder is one of a fleet's standing orders.
type StandingOrder struct {
	Fleet    FleetID
	Priority int
	Order    StandingOrderID
}

// ConditionalOrder is one of a fleet's conditional orders.
type ConditionalOrder struct {
	Fleet          FleetID
	Priority       int
	Order          StandingOrderID
	Condition      ConditionID
	CreateWaypoint bool
}

// Fleet is a loaded fleet.
type Fleet struct {
	FleetRow
	// Ships is the fleet's own list. It can omit a parasite whose Fleet names
	// this fleet; World.ShipsAssignedTo never does.
	Ships       []*Ship
	Orders      []Order
	Standing    []StandingOrder
	Conditional []ConditionalOrder

	// The game keeps these three in memory only, so they are unset after a load.
	RedeployTarget   SystemID
	ValuelessAllowed bool
	RejoinTarget     FleetID

	dropped bool

	// skipped are saved orders that the game does not load.
	skipped []Order
}

// SubFleet is a row of FCT_SubFleets. In a World, change Fleet and Parent
// through World.PlaceSubFleet.
type SubFleet struct {
	ID     SubFleetID
	Race   RaceID
	Name   string
	Fleet  FleetID
	Parent SubFleetID
	Formation
}

// SquadronRow is a row of FCT_Squadron.
type SquadronRow struct {
	ID         SquadronID
	Name       string
	ParentShip ShipID
}

// Squadron is a loaded squadron.
type Squadron struct {
	SquadronRow
	// ListedBy is the ship whose squadron list holds it. That is the parent ship, except after a
	// drag to another carrier, which changes only the parent. Change it through World.ListSquadron.
	ListedBy ShipID
}

// GroupFunction returns the main function of the fleet's operational group, or 0.
func (w *World) GroupFunction(f *Fleet) GroupFunction {
	if group := w.Group(f.Group); group != nil {
		return group.Function
	}
	return 0
}

// Fuel sums the ships in the fleet's own list.
func (f *Fleet) Fuel() Litres { return Sum(f.Ships, func(s *Ship) Litres { return s.Fuel }) }

// UnderMaintenance reports whether one of the fleet's ships is in overhaul.
func (f *Fleet) UnderMaintenance() bool {
	return slices.ContainsFunc(f.Ships, func(s *Ship) bool { return s.Maintenance == InOverhaul })
}

// FleetFuelCapacity is the live capacity of every ship assigned to the fleet, truncated.
func (w *World) FleetFuelCapacity(f *Fleet) Litres {
	return Sum(w.ShipsAssignedTo(f.ID), w.FuelCapacity).Trunc()
}

// AddHistory records a line in the fleet's history.
func (w *World) AddHistory(f *Fleet, text string) {
	if len(w.history) == cap(w.history) {
		// A forecast can make and remove a million fleets, so their lines must not pile up.
		w.history = slices.DeleteFunc(w.history, w.isOfRemovedFleet)
		w.history = slices.Grow(w.history, len(w.history))
	}
	w.history = append(w.history, HistoryEntry{Fleet: f.ID, Time: w.Game.Time, Text: text})
}

func (w *World) isOfRemovedFleet(entry HistoryEntry) bool { return w.Fleet(entry.Fleet) == nil }

// Event is something that the game would tell the player: a log entry, or an
// error box with a function number.
type Event struct {
	Race     RaceID
	Fleet    FleetID
	Type     EventType
	Function int
	Text     string
}

// LogEvent adds an entry about the fleet to the game's log, and returns it.
func (w *World) LogEvent(f *Fleet, kind EventType, text string) Event {
	w.log = append(w.log, LogEntry{Race: f.Race, Time: w.Game.Time, Type: kind, Text: text, Location: f.Location})
	return Event{Race: f.Race, Fleet: f.ID, Type: kind, Text: text}
}
