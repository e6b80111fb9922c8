package logistics

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Outcome is what Recover does with a fleet.
type Outcome string

// The outcomes. Only Sent changes the fleet.
const (
	Sent Outcome = "sent"
	// OnItsWay means that it already has the very orders that it would get.
	OnItsWay  Outcome = "on-its-way"
	HasOrders Outcome = "has-orders"
	// AtYard means that it needs only a repair, which the player starts in the game.
	AtYard Outcome = "at-yard"
	// InDock means that a ship is in overhaul, or that a yard is working on it.
	InDock Outcome = "in-dock"
	// Stranded means that none of its needs can be met. Unmet says why.
	Stranded Outcome = "stranded"
)

// Recovery is what became of one fleet that is in need.
type Recovery struct {
	Fleet *game.Fleet
	// Name is the fleet's at the time. A plan may go on to rename it.
	Name    string
	Needs   []Need
	Outcome Outcome
	// Ship is the one that is InDock.
	Ship *game.Ship
	Tour
	// Replaced counts the orders that it lost, and WasCycling says that it no longer repeats its orders.
	Replaced   int
	WasCycling bool
}

// Recover gives each of the players' fleets that is in need the orders that
// take it to the nearest sources. It lists those fleets, in the order given.
func Recover(ctx context.Context, w *game.World, fleets []*game.Fleet, replaceOrders bool) ([]Recovery, error) {
	var recoveries []Recovery
	toPlan := map[game.FleetID]bool{}
	for _, f := range fleets {
		recovery := Recovery{Fleet: f, Name: f.Name, Needs: FleetNeeds(w, f)}
		if len(recovery.Needs) == 0 {
			continue
		}
		recovery.Outcome, recovery.Ship = reasonToStay(w, f, replaceOrders)
		toPlan[f.ID] = recovery.Outcome == ""
		recoveries = append(recoveries, recovery)
	}
	if len(recoveries) == 0 {
		return nil, nil
	}

	s := newStage(w)
	s.setAsideStock(func(f *game.Fleet) bool { return !toPlan[f.ID] })
	for i := range recoveries {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if r := &recoveries[i]; toPlan[r.Fleet.ID] {
			r.Tour = s.planTour(s.world.Fleet(r.Fleet.ID), r.Needs)
		}
	}
	// Orders are given last, since the plans are made against the orders that the fleets had.
	for i := range recoveries {
		if r := &recoveries[i]; toPlan[r.Fleet.ID] {
			r.Outcome = r.giveOrders(w)
		}
	}
	return recoveries, nil
}

// reasonToStay is empty for a fleet that may be given orders.
func reasonToStay(w *game.World, f *game.Fleet, replaceOrders bool) (Outcome, *game.Ship) {
	if len(f.Orders) > 0 && !replaceOrders {
		return HasOrders, nil
	}
	for _, ship := range f.Ships {
		if ship.Maintenance == game.InOverhaul || len(w.ShipTasks(ship.ID)) > 0 {
			return InDock, ship
		}
	}
	return "", nil
}

// setAsideStock takes from the stage's colonies what some fleets' present orders will take.
func (s *stage) setAsideStock(keepsOrders func(*game.Fleet) bool) {
	for _, f := range s.world.Fleets() {
		if Own(s.world, f) && keepsOrders(f) && len(f.Orders) > 0 {
			before := snapshotOfFleet(f)
			(&voyager{stage: s, fleet: f}).followAll(f.Orders)
			before.restore()
		}
	}
	// What a tanker will deliver may come too late.
	for _, c := range s.world.Colonies() {
		c.Fuel = c.Fuel.Min(s.saved.Colony(c.ID).Fuel)
	}
}

func (r *Recovery) giveOrders(w *game.World) Outcome {
	f := r.Fleet
	switch {
	case len(r.Stops) == 0:
		return Stranded
	case len(r.orders) == 0:
		return AtYard
	case !f.CycleMoves && slices.EqualFunc(f.Orders, r.orders, sameTask):
		return OnItsWay
	}
	r.Replaced, r.WasCycling = len(f.Orders), f.CycleMoves
	f.ClearOrders()
	f.CycleMoves = false // or it would go round its way home for ever
	for _, o := range r.orders {
		w.AppendOrder(f, o)
	}
	return Sent
}

func sameTask(a, b game.Order) bool {
	return a.Action == b.Action && a.DestinationType == b.DestinationType && a.Destination == b.Destination &&
		a.Colony == b.Colony && a.Item == b.Item && a.MaxItems.Equal(b.MaxItems)
}

// Tour is the colonies that a fleet calls at, and the needs that are left after that.
type Tour struct {
	Stops []Stop
	Unmet []Unmet
	// Unaided is the first jump point that the fleet cannot open, though the player says to assume that it can.
	Unaided *game.JumpPoint

	orders []game.Order
}

// Stop is one colony of a tour.
type Stop struct {
	Colony *game.Colony
	For    []Need
	// Distance is from the stop before, and Arrives counts from the save's clock.
	Distance game.Km
	Jumps    int
	Arrives  forecast.Seconds
}

// Obstacle is why a need is not met.
type Obstacle string

// The obstacles.
const (
	NoSource   Obstacle = "no-source"
	OutOfReach Obstacle = "out-of-reach"
	// StockPromised means that what the nearest source holds is for other fleets.
	StockPromised Obstacle = "stock-promised"
	// NoRoom means that the fleet could take nothing on, as with wrecked magazines.
	NoRoom Obstacle = "no-room"
	// Blocked means that the game's route has a jump point that the fleet cannot pass.
	Blocked Obstacle = "blocked"
	// SpeedTooLow means that the fleet would have to travel, and the player has set its speed to a crawl.
	SpeedTooLow Obstacle = "speed-too-low"
	// StillShort means that the fleet has the need once its orders are done.
	StillShort Obstacle = "still-short"
)

// Unmet is a need that a tour leaves, with the figures.
type Unmet struct {
	Need     Need
	Obstacle Obstacle
	// Nearest is the source that it concerns, or nil.
	Nearest *Source
	Reach   Reach
}
