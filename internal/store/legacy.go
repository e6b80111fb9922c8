package store

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// legacySlots is how many standing, and how many conditional, orders layout 2.5 gives a fleet.
const legacySlots = 2

// legacyFleet is a fleet of layout 2.5, which keeps those orders in the fleet's own row.
type legacyFleet struct {
	game.FleetRow
	standing, conditional [legacySlots]game.StandingOrderID
	condition             [legacySlots]game.ConditionID
}

var legacyFleetTable = func() *table {
	t := *fleetTable
	t.rows = func(g *game.Rows) cursor {
		return newCursor(packFleets(g), legacyFleetFields, func(fleets []legacyFleet) { unpackFleets(fleets, g) })
	}
	return &t
}()

func legacyFleetFields(r *legacyFleet) []field {
	return append(fleetFields(&r.FleetRow),
		id("SpecialOrderID", &r.standing[0]).only(Planning),
		id("SpecialOrderID2", &r.standing[1]).only(Planning),
		id("ConditionOne", &r.condition[0]).only(Planning),
		id("ConditionalOrderOne", &r.conditional[0]).only(Planning),
		id("ConditionTwo", &r.condition[1]).only(Planning),
		id("ConditionalOrderTwo", &r.conditional[1]).only(Planning),
	)
}

func unpackFleets(fleets []legacyFleet, g *game.Rows) {
	for _, f := range fleets {
		g.Fleets = append(g.Fleets, f.FleetRow)
		for slot := range legacySlots {
			if order := f.standing[slot]; order != 0 {
				g.StandingOrders = append(g.StandingOrders,
					game.StandingOrder{Fleet: f.ID, Priority: slot + 1, Order: order})
			}
			if order, condition := f.conditional[slot], f.condition[slot]; order != 0 && condition != 0 {
				g.ConditionalOrders = append(g.ConditionalOrders,
					game.ConditionalOrder{Fleet: f.ID, Priority: slot + 1, Order: order, Condition: condition})
			}
		}
	}
}

// packFleets is the reverse of unpackFleets, for rows that have passed checkLegacy.
func packFleets(g *game.Rows) []legacyFleet {
	standing, conditional := ordersByFleet(g)
	fleets := make([]legacyFleet, len(g.Fleets))
	for i, row := range g.Fleets {
		f := legacyFleet{FleetRow: row}
		for slot, o := range inSlots(standing[row.ID], func(o game.StandingOrder) int { return o.Priority }) {
			f.standing[slot] = o.Order
		}
		for slot, o := range inSlots(conditional[row.ID], func(o game.ConditionalOrder) int { return o.Priority }) {
			f.conditional[slot], f.condition[slot] = o.Order, o.Condition
		}
		fleets[i] = f
	}
	return fleets
}

func ordersByFleet(g *game.Rows) (map[game.FleetID][]game.StandingOrder, map[game.FleetID][]game.ConditionalOrder) {
	standing := map[game.FleetID][]game.StandingOrder{}
	for _, order := range g.StandingOrders {
		standing[order.Fleet] = append(standing[order.Fleet], order)
	}
	conditional := map[game.FleetID][]game.ConditionalOrder{}
	for _, order := range g.ConditionalOrders {
		conditional[order.Fleet] = append(conditional[order.Fleet], order)
	}
	return standing, conditional
}

// inSlots places orders by priority. A lone second order stays in the second slot.
func inSlots[T any](orders []T, priority func(T) int) (slots [legacySlots]T) {
	slices.SortStableFunc(orders, func(a, b T) int { return cmp.Compare(priority(a), priority(b)) })
	if len(orders) == 1 && priority(orders[0]) > 1 {
		copy(slots[1:], orders)
	} else {
		copy(slots[:], orders)
	}
	return slots
}

// checkLegacy refuses the orders that layout 2.5 has no room for.
func checkLegacy(g *game.Rows) error {
	standing, conditional := ordersByFleet(g)
	for _, f := range g.Fleets {
		if max(len(standing[f.ID]), len(conditional[f.ID])) > legacySlots {
			return fmt.Errorf("layout 2.5 holds at most %d standing and %[1]d conditional orders a fleet, "+
				"and FleetID %d has more", legacySlots, f.ID)
		}
		if slices.ContainsFunc(conditional[f.ID], func(o game.ConditionalOrder) bool { return o.CreateWaypoint }) {
			return fmt.Errorf("layout 2.5 cannot hold a conditional order that creates a waypoint, "+
				"as one of FleetID %d does", f.ID)
		}
	}
	return nil
}
