package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// The move actions that are named outside their table.
const (
	JoinAndOverhaul game.ActionID = 10
	JoinAsSubFleet  game.ActionID = 182
	JoinSubFleet    game.ActionID = 185
)

// Aim is what a move action is carried out at.
type Aim int

// The aims.
const (
	InPlace Aim = iota
	AtFleet
	AtJumpPoint
)

// Action is a move action that changes organisation.
type Action struct {
	ID game.ActionID
	// Name is the word for it on the command line.
	Name string
	Aim  Aim
	// Item is the kind of node that the order names within the target, if any.
	Item Kind
	// NeedsItem is false where the game never reads the item.
	NeedsItem bool

	joins bool
	// requires lists the order editor's tests. They do not apply to an order that is already queued.
	requires []requirement
	run      func(*Organiser, Request) error
}

func join(id game.ActionID, name string, run func(*Organiser, Request) error) Action {
	return Action{ID: id, Name: name, Aim: AtFleet, joins: true, run: run}
}

func joinToServe(id game.ActionID, name string, m modes, requires ...requirement) Action {
	return Action{
		ID: id, Name: name, Aim: AtFleet, Item: SubFleetKind,
		joins: true, requires: requires, run: m.joinToServe,
	}
}

func landOn(id game.ActionID, name string, item Kind, l landing) Action {
	return Action{ID: id, Name: name, Aim: AtFleet, Item: item, NeedsItem: true, run: l.land}
}

// Actions lists all that Perform can do.
var Actions = []Action{
	join(game.JoinFleet, "join-fleet", modes{}.join),
	join(5, "join-and-refuel-target-fleet", modes{refuel: serveFleet}.join),
	join(204, "join-and-resupply-target-fleet", modes{resupply: serveFleet}.join),
	join(208, "join-refuel-and-resupply-target-fleet", modes{refuel: serveFleet, resupply: serveFleet}.join),
	join(209, "join-refuel-resupply-add-ordnance-to-target-fleet",
		modes{refuel: serveFleet, resupply: serveFleet, ordnance: addToFleet}.join),
	join(195, "join-and-add-ordnance-to-fleet", modes{ordnance: addToFleet}.join),
	join(197, "join-and-replace-ordnance-in-fleet", modes{ordnance: replaceInFleet}.join),
	join(199, "join-and-remove-ordnance-from-fleet", modes{ordnance: removeFromFleet}.join),
	join(JoinAndOverhaul, "join-fleet-and-begin-overhaul", joinAndOverhaul),
	join(JoinAsSubFleet, "join-as-sub-fleet", joinAsSubFleet),
	{
		ID: JoinSubFleet, Name: "join-sub-fleet", Aim: AtFleet, Item: SubFleetKind, NeedsItem: true,
		joins: true, requires: []requirement{hasSubFleet}, run: joinSubFleet,
	},
	joinToServe(184, "join-and-refuel-target-sub-fleet", modes{refuel: serveSubFleet}, hasSubFleet, hasTanker),
	joinToServe(205, "join-and-resupply-target-sub-fleet", modes{resupply: serveSubFleet}),
	joinToServe(196, "join-and-add-ordnance-to-sub-fleet", modes{ordnance: addToSubFleet}, hasSubFleet, hasCollier),
	joinToServe(198, "join-and-replace-ordnance-in-sub-fleet",
		modes{ordnance: replaceInSubFleet}, hasSubFleet, hasCollier),
	joinToServe(200, "join-and-remove-ordnance-from-sub-fleet",
		modes{ordnance: removeFromSubFleet}, hasSubFleet, hasCollier),
	join(121, "absorb", absorbTarget),

	{ID: game.LandOnAssigned, Name: "land-on-assigned-mothership", Aim: AtFleet, run: landOnAssigned},
	{ID: 222, Name: "land-on-assigned-mothership-as-sub-fleet", Aim: AtFleet, run: landAsSubFleet},
	landOn(157, "land-on-specified-mothership-no-assign", ShipKind, landing{}),
	landOn(158, "land-on-specified-mothership-assign", ShipKind, landing{assign: true}),
	landOn(228, "land-on-specified-mothership-as-squadron", ShipKind, landing{assign: true, newSquadron: true}),
	landOn(229, "land-and-join-specified-squadron", SquadronKind, landing{assign: true, intoSquadron: true}),

	{ID: 100, Name: "detach-tankers", run: tankers.detach},
	{ID: 101, Name: "detach-colliers", run: colliers.detach},
	{ID: 188, Name: "detach-supply-ships", run: supplyShips.detach},
	{ID: 95, Name: "detach-non-survey-ships", run: surveyShips.others().detach},
	{ID: 8, Name: "divide-fleet-into-single-ships", run: divide},
	{ID: 94, Name: "transit-and-divide-fleet", Aim: AtJumpPoint, run: transitAndDivide},
	{ID: 183, Name: "squadron-transit-by-sub-fleet", Aim: AtJumpPoint, run: transitBySubFleet},
}

// FindAction returns a move action that changes organisation, or nil.
func FindAction(id game.ActionID) *Action {
	if at := slices.IndexFunc(Actions, func(a Action) bool { return a.ID == id }); at >= 0 {
		return &Actions[at]
	}
	return nil
}

// Request is a fleet that has arrived with an order. Target or Point is set, by the action's aim.
type Request struct {
	Fleet, Target *game.Fleet
	Point         *game.JumpPoint
	// Item is the ID of a sub-fleet, ship or squadron, which may no longer exist.
	Item int64
}

// Perform carries out a move action now.
func (o *Organiser) Perform(a *Action, r Request) error {
	f := r.Fleet
	switch {
	case a.joins && r.Target == f:
		return refuseOrder(AncestryCheck, f, game.IllegalOrder,
			"has an order to join with itself. While it would be entertaining to watch the attempt, "+
				"this is not actually possible")
	case a.Aim == AtFleet:
		const rule = "The target must be a fleet of the same race in the same location"
		if err := checkTogether(f, r.Target, rule); err != nil {
			return err
		}
	case a.Aim == AtJumpPoint:
		if err := checkPlace(f.Location, r.Point.Location, "The fleet must be at the jump point"); err != nil {
			return err
		}
		// Exploration is not simulated, and the game cannot load a fleet in a system that its race does not know.
		if r.Point.Far == nil || o.world.Race(f.Race).System(r.Point.Far.System) == nil {
			return refuse(SystemCheck, "The jump point leads to no system that the race knows")
		}
	}
	return a.run(o, r)
}
