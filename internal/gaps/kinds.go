package gaps

// Kind is a kind of gap.
type Kind string

// The kinds.
const (
	BadValue           Kind = "bad-value"
	CutValue           Kind = "cut-value"
	NoGame             Kind = "no-game"
	RepeatedRow        Kind = "repeated-row"
	MissingRace        Kind = "missing-race"
	BrokenJumpPoint    Kind = "broken-jump-point"
	MissingHull        Kind = "missing-hull"
	UnloadableColony   Kind = "unloadable-colony"
	UnknownSystem      Kind = "unknown-system"
	LostShips          Kind = "lost-ships"
	UnloadableShip     Kind = "unloadable-ship"
	UnknownCargo       Kind = "unknown-cargo"
	LostFormation      Kind = "lost-formation"
	UnloadableOfficer  Kind = "unloadable-officer"
	SharedPost         Kind = "shared-post"
	UnknownAction      Kind = "unknown-action"
	NoRootCommand      Kind = "no-root-command"
	UnknownCommandType Kind = "unknown-command-type"
	UnknownGroup       Kind = "unknown-group"
	ImpossibleOrder    Kind = "impossible-order"
	OrderElsewhere     Kind = "order-elsewhere"
	OrbitElsewhere     Kind = "orbit-elsewhere"
	DeadContact        Kind = "dead-contact"
	BrokenTask         Kind = "broken-task"
	ForeignRace        Kind = "foreign-race"
	ZeroID             Kind = "zero-id"
	DockedAndTowed     Kind = "docked-and-towed"
	OrphanSubFleet     Kind = "orphan-subfleet"
	StaleSubFleetLink  Kind = "stale-subfleet-link"
	SubFleetCycle      Kind = "subfleet-cycle"
	StrandedChild      Kind = "stranded-child"
	ForeignSubFleet    Kind = "foreign-subfleet"
	OrphanSquadron     Kind = "orphan-squadron"
	HiddenShips        Kind = "hidden-ships"
	MissingCarrier     Kind = "missing-carrier"
	DockingCycle       Kind = "docking-cycle"
	DockedElsewhere    Kind = "docked-elsewhere"
	BrokenTow          Kind = "broken-tow"
	MissingCommand     Kind = "missing-command"
	DetachedCommand    Kind = "detached-command"
	MissingFleetLink   Kind = "missing-fleet-link"
	MissingLink        Kind = "missing-link"
	MissingPost        Kind = "missing-post"
	DeadOrder          Kind = "dead-order"
	DroppedOrder       Kind = "dropped-order"
	OrphanOrders       Kind = "orphan-orders"
	OrphanRows         Kind = "orphan-rows"
	SpeedOne           Kind = "speed-one"
)

// Kinds lists every kind.
func Kinds() []Kind {
	return []Kind{
		BadValue, CutValue, NoGame, RepeatedRow, MissingRace, BrokenJumpPoint, MissingHull, UnloadableColony,
		UnknownSystem, LostShips, UnloadableShip, UnknownCargo, LostFormation, UnloadableOfficer, SharedPost,
		UnknownAction, NoRootCommand, UnknownCommandType, UnknownGroup, ImpossibleOrder, OrderElsewhere,
		OrbitElsewhere, DeadContact, BrokenTask, ForeignRace, DockedAndTowed, OrphanSubFleet, StaleSubFleetLink,
		SubFleetCycle, StrandedChild, ForeignSubFleet, OrphanSquadron, HiddenShips, MissingCarrier, DockingCycle,
		DockedElsewhere, BrokenTow, MissingCommand, DetachedCommand, MissingFleetLink, MissingLink, MissingPost,
		DeadOrder, DroppedOrder, OrphanOrders, OrphanRows, SpeedOne, ZeroID,
	}
}
