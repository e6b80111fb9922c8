package ai

import (
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Step is a part of a run that decides about fleets.
type Step string

// The steps.
const (
	Reconnect     Step = "reconnect"
	TankerDeliver Step = "tanker-deliver"
	TankerCollect Step = "tanker-collect"
	OrbitalReload Step = "orbital-reload"
	Fuel          Step = "fuel"
	Repair        Step = "repair"
	Reload        Step = "reload"
	Ramming       Step = "ramming"
	FighterReturn Step = "fighter-return"
	Rejoin        Step = "rejoin"
	LocalReload   Step = "local-reload"
)

// Outcome is what a step did with a fleet.
type Outcome string

// The outcomes.
const (
	// Assigned means that orders were queued.
	Assigned Outcome = "assigned"
	// Detached means that ships were moved into new fleets.
	Detached Outcome = "detached"
	// Failed means that the fleet was considered and got no order.
	Failed Outcome = "failed"
	// Waiting means that the step ended before the fleet's turn.
	Waiting Outcome = "waiting"
	// NotCandidate is recorded only for traced fleets.
	NotCandidate Outcome = "not-candidate"
)

// Cause says why a fleet got no order.
type Cause string

// Why a candidate failed or waits.
const (
	NoSource       Cause = "no-source"
	NoRoute        Cause = "no-route"
	TooLittleStock Cause = "too-little-stock"
	AutoRefuelOff  Cause = "auto-refuel-off"
	Queued         Cause = "queued"
	CarrierReturn  Cause = "carrier-return"
	NoShortage     Cause = "no-shortage"
	NoDamagedShip  Cause = "no-damaged-ship"
	NoTemplate     Cause = "no-template"
	OtherSystem    Cause = "other-system"
)

// Why a fleet is no candidate.
const (
	NotNeeded    Cause = "not-needed"
	Redeploying  Cause = "redeploying"
	WrongGroup   Cause = "wrong-group"
	ShippingLine Cause = "shipping-line"
	HalfFull     Cause = "half-full"
	NoShips      Cause = "no-ships"
)

// Decision is the record of one step's dealings with one fleet. Every report is
// worded from these; none repeats a rule.
type Decision struct {
	Trigger
	Step  Step
	Fleet *game.Fleet // it may have been removed since
	// Rating is what the step saw.
	Rating  *rating.Fleet
	Outcome Outcome
	Cause   Cause
	Quirks  quirk.Seen

	// What was chosen. A failed tanker keeps the choice that it could not reach.
	Colony *game.Colony
	Target *game.Fleet
	Route  nav.Route
	Orders []game.Order
	// Created are the fleets that the step made.
	Created []*game.Fleet
	// Behind is the fleet that took the step's one attempt.
	Behind *game.Fleet

	// The figures compared, as far as the step has them.
	Fuel, FuelCapacity game.Litres
	Shortfall          game.Litres
	// Band is the stock below which a colony takes deliveries; 0 stands for any.
	Band      game.Litres
	Hull      *game.Ship // the ship that sets the yard
	Shortages []game.Rounds

	// Rejected and Blocks are recorded only for traced fleets.
	Rejected []Rejection
	Blocks   []nav.Block
}

// Reason is the test that a colony, yard, harvester or carrier failed.
type Reason string

// The reasons. Have and Need of a Rejection are given where they are named.
const (
	NoRefuelling       Reason = "no-refuelling"
	NoFuel             Reason = "no-fuel"
	HostileSTO         Reason = "hostile-sto"
	ReservedTooLow     Reason = "reserved-too-low" // reserved fuel, shortfall
	NoAutoRefuel       Reason = "auto-refuel-off"
	ForeignOwner       Reason = "foreign"
	WrongYardType      Reason = "wrong-yard-type"
	YardTooSmall       Reason = "yard-too-small" // capacity, size
	NoYardForOthers    Reason = "no-yard-for-other-hulls"
	NoOrdnanceTransfer Reason = "no-ordnance-transfer"
	NoOrdnance         Reason = "no-ordnance"
	TypeNotStocked     Reason = "type-not-stocked"
	BelowHalfShortage  Reason = "below-half-shortage" // available, shortage
	NotAtPosition      Reason = "not-at-position"
	NotInSystem        Reason = "not-in-system"
	OutsideBand        Reason = "outside-band" // stock, band
	NoSurplus          Reason = "no-surplus"   // stock, surplus mark
	HasOrders          Reason = "has-orders"
	NotAboveHalf       Reason = "not-above-half" // fuel, capacity
	WrongCarrierKind   Reason = "wrong-carrier-kind"
	NoHangarRoom       Reason = "no-hangar-room" // free space, smallest fighter
	Unreachable        Reason = "unreachable"
	// Outranked passed every test, but another came first.
	Outranked Reason = "outranked"
)

// Rejection is a candidate that was passed over. The zero Reason means that it passed.
type Rejection struct {
	Reason Reason
	// The candidate: a colony, perhaps with a yard; or a harvester fleet; or a carrier.
	Colony  *game.Colony
	Yard    *game.Shipyard
	Fleet   *game.Fleet
	Carrier *game.Ship

	Missile    *game.Missile
	Have, Need game.Number
	// Quirk, if set, decided the test: with it fixed, the test would have gone the other way.
	Quirk quirk.Name
}

func (r Rejection) passed() bool { return r.Reason == "" }

func (d *Decision) fail(cause Cause) { d.Outcome, d.Cause = Failed, cause }

// Helped reports whether the fleet came away with something to do.
func (d *Decision) Helped() bool { return d.Outcome == Assigned || d.Outcome == Detached }
