package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// The destinations that no other rule of the simulator uses.
const (
	toSurveyLocation game.DestinationType = 4
	toWaypoint       game.DestinationType = 5
	toLifepod        game.DestinationType = 7
	toWreck          game.DestinationType = 8
	toAetherGate     game.DestinationType = 14
)

// A destination is one type of place that an order can be aimed at.
type destination struct {
	// flag is the column of DIM_MoveAction that allows it.
	flag string
	// table holds such places, where that is known.
	table tableName
	// staysInSystem is true of what cannot leave its system.
	staysInSystem bool
}

var destinations = map[game.DestinationType]destination{
	game.ToJumpPoint: {flag: "WarpPoint", table: jumpPoints, staysInSystem: true},
	game.ToBody:      {flag: "SystemBody", table: bodies, staysInSystem: true},
	toSurveyLocation: {flag: "SurveyLocation"},
	toWaypoint:       {flag: "Waypoint", table: waypoints, staysInSystem: true},
	game.ToContact:   {flag: "Contact", table: contacts},
	toLifepod:        {flag: "Lifepod", table: lifepods},
	toWreck:          {flag: "Wreck", table: wrecks},
	game.ToFleet:     {flag: "Fleet", table: fleets},
	game.ToLagrange:  {flag: "LagrangePoint", table: lagrangePoints, staysInSystem: true},
	toAetherGate:     {flag: "AetherGate"},
	game.ToFixedBody: {flag: "DeepSpaceLocation", table: bodies, staysInSystem: true},
}

var (
	// joinActions join a fleet or one of its sub-fleets, some with a transfer of fuel, supplies or ordnance.
	joinActions = []game.ActionID{
		game.JoinFleet, 5, 10, 182, 184, 185, 195, 196, 197, 198, 199, 200, 204, 205, 208, 209,
	}
	// transitActions are the standard and squadron transits, and those that divide the fleet.
	transitActions = []game.ActionID{game.StandardTransit, 37, 94, 183}
)

const onArrival = "On arrival the game shows error #1414 again and again, and later fleets do not move."

func (r row) action() game.ActionID { return game.ActionID(r.get("MoveActionID")) }

func (r row) destinationType() game.DestinationType {
	return game.DestinationType(r.get("DestinationType"))
}

func badOrder(kind Kind, hits func(row) bool, text string) *rule {
	return &rule{kind: kind, severity: Error, hits: hits, together: byColumn("FleetID"), text: text, mend: cutOrders}
}

func joinsNoFleet(order row) bool {
	return slices.Contains(joinActions, order.action()) && order.destinationType() != game.ToFleet
}

func hopsNowhere(order row) bool {
	if order.action() != game.IntraSystemJump {
		return false
	}
	_, hasExit := order.follow("DestinationItemID", lagrangePoints)
	return !hasExit
}

var unsuitableDestination = &rule{
	kind: ImpossibleOrder, severity: Error, together: byColumn("FleetID"), doubtable: true,
	hits: func(order row) bool { return !joinsNoFleet(order) && !suitsDestination(order) },
	text: "One of its orders has an action that the game does not offer for that kind of destination.",
	mend: cutOrders,
}

// suitsDestination allows what the order menu offers, and the orders that the game itself gives beyond that.
func suitsDestination(order row) bool {
	to := order.destinationType()
	place, isKnown := destinations[to]
	action, found := order.follow("MoveActionID", actions)
	switch {
	case !isKnown || !found || action.number(place.flag) != 0:
		return true
	case to == game.ToFixedBody && action.number("SystemBody") != 0:
		return true
	case to == toAetherGate && (order.action() == game.StandardTransit || order.action() == game.MoveToLocation):
		return true
	}
	// A flag that no action has was left out of this save, and says nothing.
	return len(action.sheet.where(place.flag, 1)) == 0
}

func hasLostDestination(order row) bool {
	table := destinations[order.destinationType()].table
	if table == "" {
		return false
	}
	target, found := order.run().sheet(table).find(order.get("DestinationID"))
	if found && table == contacts {
		return target.number("LastUpdate") < order.run().game.Row.Time.Float()-liveWithin
	}
	return !found
}

// liveWithin allows for the rounding of a clock that is stored as a float, in seconds.
const liveWithin = 0.5

// isOffCourse holds for the first order of each fleet that is for another system.
func isOffCourse(order row) bool {
	d := order.run()
	if d.offCourse == nil {
		d.offCourse = map[int]bool{}
		for fleet := range d.sheet(fleets).loadedRows {
			d.lacksData = false
			if stray, found := firstOffCourse(fleet); found && !d.lacksData {
				d.offCourse[stray.at] = true
			}
		}
		d.lacksData = false
	}
	return d.offCourse[order.at]
}

// firstOffCourse follows a fleet from system to system, up to the first order that is for another one.
func firstOffCourse(fleet row) (row, bool) {
	d, system, isFirst := fleet.run(), fleet.get("SystemID"), true
	for _, order := range d.sheet(orders).where("FleetID", fleet.id()) {
		if d.sheet(orders).fates[order.at] == unreadable {
			break
		}
		if !order.isLoaded() {
			continue
		}
		start := order.get("StartSystemID")
		if (isFirst && start != 0 && start != system) || isAimedOutside(order, system) {
			return order, true
		}
		isFirst = false
		if next := order.get("NewSystemID"); next != 0 {
			system = next
		} else if slices.Contains(transitActions, order.action()) {
			break // nobody knows yet where it leads
		}
	}
	return row{}, false
}

func isAimedOutside(order row, system int64) bool {
	place := destinations[order.destinationType()]
	if !place.staysInSystem {
		return false
	}
	sh := order.run().sheet(place.table)
	if sh.column(sh.table.id) == nil || sh.column("SystemID") == nil {
		return false
	}
	target, found := order.follow("DestinationID", place.table)
	return found && sh.fates[target.at] == loaded && target.get("SystemID") != system
}
