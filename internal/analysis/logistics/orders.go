package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
)

// simulatedAs gives the actions that a forecast carries out in place of an order.
var simulatedAs = map[game.ActionID][]game.ActionID{
	game.StandardTransit:      {game.StandardTransit},
	game.SquadronTransit:      {game.StandardTransit},
	game.MoveToLocation:       {game.MoveToLocation},
	game.IntraSystemJump:      {game.IntraSystemJump},
	game.RefuelFromColony:     {game.RefuelFromColony},
	game.Resupply:             {game.Resupply},
	game.RefuelAndResupply:    {game.RefuelAndResupply},
	game.LoadOrdnance:         {game.LoadOrdnance},
	game.RefuelResupplyReload: {game.RefuelAndResupply, game.LoadOrdnance},
	game.TransferFuel:         {game.TransferFuel},
	game.RefuelFromStationed:  {game.RefuelFromStationed},
}

// unpredictable are the actions after which a fleet's fuel is anyone's guess.
var unpredictable = []game.ActionID{
	39,                      // Follow, which never ends
	159, 160, 161, 162, 220, // taking or releasing a tow
	30, 230, 233, 234, // transfers of fuel that are not simulated
}

// reading is what can be made of an order. A forecast holds at an order that it
// does not simulate. To stop there would pass a freighter that cannot get home.
type reading struct {
	// actions are carried out at the order's destination.
	actions []game.ActionID
	// untimed means that the order's work takes time that is not counted.
	untimed bool
	// unfollowed means that the fleet may use fuel that is not counted.
	unfollowed bool
	// last means that nothing can be said of the orders after it.
	last bool
}

func readOrder(w *game.World, f *game.Fleet, o game.Order) reading {
	goThere := []game.ActionID{game.MoveToLocation}
	isUnpredictable := slices.Contains(unpredictable, o.Action)
	target := w.Fleet(o.TargetFleet())
	_, placeKnown := nav.Destination(w, o)
	switch {
	case !placeKnown && nav.Lost(w, o, f.System) == "":
		// A survey location, say. Going straight on to the next order can only be shorter.
		return reading{untimed: true, unfollowed: true, last: isUnpredictable}
	case target != nil && len(target.Orders) > 0:
		// There is no telling where the two will meet.
		return reading{unfollowed: true, last: true}
	case isUnpredictable || leadsIntoTheUnknown(w, f, o):
		return reading{actions: goThere, unfollowed: true, last: true}
	case org.FindAction(o.Action) != nil:
		// From here on its ships are in other fleets, or it has other ships.
		isFinal := o.ID == f.Orders[len(f.Orders)-1].ID
		return reading{actions: goThere, unfollowed: !isFinal, last: true}
	case simulatedAs[o.Action] != nil:
		return reading{actions: simulatedAs[o.Action]}
	default:
		// Cargo, surveys and the like are done on the spot.
		return reading{actions: goThere, untimed: true}
	}
}

// leadsIntoTheUnknown goes by the race's own survey. The save may hold a far side that only an NPR has found.
func leadsIntoTheUnknown(w *game.World, f *game.Fleet, o game.Order) bool {
	isTransit := o.Action == game.StandardTransit || o.Action == game.SquadronTransit
	return isTransit && !w.Race(f.Race).Survey(game.JumpPointID(o.Destination)).Explored
}
