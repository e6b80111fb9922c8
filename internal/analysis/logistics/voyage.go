package logistics

import (
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Voyage is what comes of a fleet's present orders. The fleet is followed by
// itself, and finds each colony's stock as it is now.
type Voyage struct {
	// Legs are the orders that it finishes, in one round of a cycle at most.
	Legs []Leg
	// Halt is where it can go no further, or nil.
	Halt *Halt
	// Unfollowed is the first order whose place or effect is not known, or nil.
	// The fleet may use more fuel than the voyage shows.
	Unfollowed *game.Order
	// Drain is a stock that its cycle soon uses up unless new fuel comes, or nil.
	Drain *Drain
	// Untimed means that it also waits or works for a time that is not known, so that each time is the earliest.
	Untimed bool
	// Took is the time until it halts or has finished.
	Took forecast.Seconds
}

// Leg is a finished order: the fleet travels to At, and is then at End. They differ after a transit or a hop.
type Leg struct {
	Order   game.Order
	At, End game.Location
	// After counts from the save's clock.
	After forecast.Seconds
}

// HaltCause is why a fleet cannot finish its orders.
type HaltCause string

// The causes.
const (
	RunsDry     HaltCause = "runs-dry"
	NoEngine    HaltCause = "no-engine"
	NoSpeed     HaltCause = "no-speed"
	NoJumpDrive HaltCause = "no-jump-drive"
	// DeadOrder is an order whose target is gone, or is not in the system where the fleet will be.
	DeadOrder HaltCause = "dead-order"
)

// Halt is the order that a fleet cannot finish, and where that leaves it.
type Halt struct {
	Cause HaltCause
	Order game.Order
	At    game.Location
	// Ship is the one that runs dry or has no engine, else nil.
	Ship *game.Ship
}

// HaltsAfter is the time until the halt. For a fleet that runs dry on the way it is the one that a forecast gives.
func (v Voyage) HaltsAfter() forecast.Seconds {
	if v.RunsDry() && v.Took > 0 {
		return forecast.HeldFrom(v.Took)
	}
	return v.Took
}

// RunsDry reports whether the orders run the fleet dry.
func (v Voyage) RunsDry() bool { return v.Halt != nil && v.Halt.Cause == RunsDry }

// voyager follows one fleet of the stage.
type voyager struct {
	stage  *stage
	fleet  *game.Fleet
	voyage Voyage
}

// voyageOf leaves the stage as it found it.
func (s *stage) voyageOf(f *game.Fleet) Voyage {
	if len(f.Orders) == 0 || len(f.Ships) == 0 {
		return Voyage{}
	}
	targets := s.snapshotOfTargets(f)
	defer targets.restore()
	defer snapshotOfFleet(f).restore()

	v := &voyager{stage: s, fleet: f}
	v.voyage.Untimed = s.saved.Fleet(f.ID).UnderMaintenance()
	finished := v.followAll(f.Orders)
	if finished && f.CycleMoves && len(f.Orders) > 1 {
		v.followCycle(targets)
	}
	return v.voyage
}

// followAll reports whether the fleet is known to get through the orders.
func (v *voyager) followAll(orders []game.Order) bool {
	for _, o := range orders {
		if goesOn := v.follow(o); !goesOn {
			return false
		}
	}
	return true
}

func (v *voyager) follow(o game.Order) (goesOn bool) {
	reading := readOrder(v.stage.world, v.fleet, o)
	v.voyage.Untimed = v.voyage.Untimed || reading.untimed
	for _, action := range reading.actions {
		if finished := v.carryOut(o, action); !finished {
			return false
		}
	}
	if len(reading.actions) > 0 {
		at, _ := nav.Destination(v.stage.world, o)
		v.voyage.Legs = append(v.voyage.Legs, Leg{Order: o, At: at, End: v.fleet.Location, After: v.voyage.Took})
	}
	if reading.unfollowed {
		v.loseTrack(o)
	}
	return !reading.last
}

// carryOut has the fleet do one action at the order's destination.
func (v *voyager) carryOut(o game.Order, action game.ActionID) (finished bool) {
	if adrift := shipAdrift(v.fleet); adrift != nil && v.mustTravel(o) {
		v.halt(NoEngine, o, adrift)
		return false
	}
	simulated := o
	simulated.Action = action
	done := v.stage.rehearsal.CarryOut(v.fleet, simulated)
	v.voyage.Took += done.Took
	switch {
	case done.Finished():
		return true
	case done.Obstacle == forecast.OutOfFuel:
		_, dry := v.stage.rehearsal.Range(v.fleet)
		v.halt(RunsDry, o, dry)
	case done.Obstacle == forecast.NoSpeed:
		v.halt(NoSpeed, o, nil)
	case done.Obstacle == forecast.NoDrive:
		v.halt(NoJumpDrive, o, nil)
	case done.Obstacle == forecast.OtherSystem || done.Loss != "":
		v.halt(DeadOrder, o, nil)
	default:
		v.loseTrack(o)
	}
	return false
}

func (v *voyager) mustTravel(o game.Order) bool {
	at, known := nav.Destination(v.stage.world, o)
	return known && !o.Arrived && v.fleet.Position.DistanceTo(at.Position) >= game.ArrivalGap
}

func (v *voyager) halt(cause HaltCause, o game.Order, ship *game.Ship) {
	v.voyage.Halt = &Halt{Cause: cause, Order: o, At: v.fleet.Location}
	if ship != nil {
		v.voyage.Halt.Ship = v.stage.saved.Ship(ship.ID)
	}
}

func (v *voyager) loseTrack(o game.Order) {
	if v.voyage.Unfollowed == nil {
		v.voyage.Unfollowed = &o
	}
}
