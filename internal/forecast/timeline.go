package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Kind is what happens at a moment.
type Kind string

// The kinds, with the fields that each sets.
const (
	NeedsChanged Kind = "needs"        // Needs
	Decided      Kind = "decision"     // Decision
	Arrival      Kind = "arrival"      // Order
	OrderDone    Kind = "order-done"   // Order, Cargo
	OrdersLost   Kind = "orders-lost"  // Order, Loss
	Holding      Kind = "hold"         // Order, Obstacle
	RepairBegun  Kind = "repair-begun" // Ship, Yard, Cost
	RepairDone   Kind = "repair-done"  // Ship
	GameEvent    Kind = "event"        // Text
)

// Moment is an entry in a fleet's timeline. Its time is the end of the sub-pulse.
type Moment struct {
	At   Seconds
	Kind Kind
	// System and Fuel are the fleet's at that moment.
	System game.SystemID
	Fuel   game.Litres

	Needs    []ai.Step
	Decision *ai.Decision
	Order    game.Order
	Cargo    Cargo
	Loss     nav.Loss
	Obstacle Obstacle
	Ship     *game.Ship
	Yard     *game.Shipyard
	Cost     game.Number
	Text     string
}

func (s *simulation) follows(m *mover) bool { return m.fate.Fleet.ID == s.Follow }

func (s *simulation) tell(m *mover, moment Moment) {
	if s.follows(m) {
		s.settleFuel(m)
		moment.At, moment.System, moment.Fuel = s.now, m.System, m.Fuel()
		moment.Needs = slices.Clone(moment.Needs)
		s.Timeline = append(s.Timeline, moment)
	}
}

func (s *simulation) tellDecision(m *mover, d *ai.Decision) {
	if s.follows(m) {
		s.tell(m, Moment{Kind: Decided, Decision: frozen(d)})
	}
}

// frozen keeps a decision true once its fleet has moved on.
func frozen(d *ai.Decision) *ai.Decision {
	kept := *d
	kept.Fleet, kept.Rejected = new(*d.Fleet), nil
	return &kept
}
