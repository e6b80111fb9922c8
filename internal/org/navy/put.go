package navy

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// Place is where ships are put: a fleet, sub-fleet, squadron or carrier.
type Place struct {
	Node org.Node
	// NewName asks for a new sub-fleet in the node, if that is a fleet, or a new squadron on it, if it is a ship.
	NewName string
}

// PutShips moves ships to a place. A ship in a carrier that is chosen too stays
// in it. A fleet that this empties is kept, with its orders and its sub-fleets.
func (n *Navy) PutShips(ships []*game.Ship, place Place) (Result, error) {
	movers := n.withoutPassengers(ships)
	if err := n.checkPut(movers, place.Node); err != nil {
		return Result{}, err
	}
	var result Result
	to := n.makePlace(place, &result)
	before := make([]game.ShipRow, len(movers))
	for i, ship := range movers {
		before[i] = ship.ShipRow
	}
	for _, ship := range movers {
		if to.Ship != nil {
			n.putDocked(ship, to)
		} else {
			n.putUndocked(ship, to)
		}
	}
	moved := n.organiser.Finish()
	result.Moved, result.Notes, result.ReleasedTows = moved.Moved, moved.Notes, moved.ReleasedTows
	n.finishPut(movers, before, to.Fleet, &result)
	return result, nil
}

// withoutPassengers leaves out the ships that one of the others carries, at any depth.
func (n *Navy) withoutPassengers(ships []*game.Ship) []*game.Ship {
	chosen := make(map[*game.Ship]bool, len(ships))
	for _, ship := range ships {
		chosen[ship] = true
	}
	return slices.DeleteFunc(slices.Clone(ships), func(ship *game.Ship) bool {
		isCarried, seen := false, map[*game.Ship]bool{}
		carrier := n.world.Ship(ship.Mothership)
		for carrier != nil && carrier.Fleet == ship.Fleet && !seen[carrier] {
			seen[carrier] = true
			isCarried = isCarried || chosen[carrier]
			carrier = n.world.Ship(carrier.Mothership)
		}
		// In a ring of ships that hold each other, none carries the rest.
		return isCarried && !seen[ship]
	})
}

// makePlace returns the place as a node, once it has made whatever is new.
func (n *Navy) makePlace(place Place, result *Result) org.Node {
	to := place.Node
	switch {
	case place.NewName == "":
		return to
	case to.Kind == org.FleetKind:
		to.SubFleet = n.addSubFleet(to.Fleet, place.NewName, result)
	default:
		to.Squadron = n.organiser.CreateSquadron(to.Ship, place.NewName)
		result.Created = n.organiser.Finish().Created
	}
	return to
}

// putUndocked puts a ship in a fleet or a sub-fleet, outside any carrier. As after a
// launch, it keeps its assigned mothership and squadron, so that it can land again.
func (n *Navy) putUndocked(ship *game.Ship, to org.Node) {
	var sub game.SubFleetID
	if to.SubFleet != nil {
		sub = to.SubFleet.ID
	}
	n.world.SetMothership(ship, 0)
	n.world.SetSquadron(ship, 0)
	// A towed ship that follows its tug to another fleet joins the tug's sub-fleet.
	travellers := []*game.Ship{ship}
	if ship.Fleet != to.Fleet.ID {
		travellers = n.towLine(ship)
		n.organiser.Transfer(ship, to.Fleet, org.TransferOptions{})
	}
	for _, traveller := range travellers {
		n.setSubFleet(traveller, sub)
	}
}

// towLine is a ship, what it tows, what that tows, and so on.
func (n *Navy) towLine(tug *game.Ship) []*game.Ship {
	var line []*game.Ship
	for ship := tug; ship != nil && !slices.Contains(line, ship); ship = n.world.Ship(ship.TowedShip) {
		line = append(line, ship)
	}
	return line
}

// putDocked puts a ship in a carrier, and in the squadron if there is one. One that is there already is left alone.
func (n *Navy) putDocked(ship *game.Ship, to org.Node) {
	carrier := to.Ship
	var squadron game.SquadronID
	if to.Squadron != nil {
		squadron = to.Squadron.ID
	}
	isAboard := ship.Mothership == carrier.ID && ship.Fleet == carrier.Fleet
	if isAboard && (squadron == 0 || squadron == ship.Squadron) {
		return
	}
	n.world.SetMothership(ship, carrier.ID)
	n.world.SetAssignedMothership(ship, carrier.ID)
	n.world.SetSquadron(ship, squadron)
	ship.AssignedSquadron = squadron
	if ship.Fleet != carrier.Fleet {
		n.organiser.Transfer(ship, to.Fleet, org.TransferOptions{})
	}
	n.setSubFleet(ship, carrier.SubFleet)
}

// finishPut notes what became of each ship, and sets the speeds once for each fleet. As in the game, a
// transfer or a landing sets them to the maximum. A launch within a fleet can only slow it.
func (n *Navy) finishPut(movers []*game.Ship, before []game.ShipRow, to *game.Fleet, result *Result) {
	isReset := map[*game.Fleet]bool{}
	reset := func(fleet *game.Fleet) {
		if !isReset[fleet] {
			isReset[fleet] = true
			fleet.Speed = n.topSpeed(fleet)
			result.Fleets = append(result.Fleets, fleet)
		}
	}
	for i, ship := range movers {
		was := before[i]
		if ship.ShipRow != was {
			result.Placed = append(result.Placed, n.shipObject(ship))
		}
		if was.Mothership != 0 && !ship.Docked() {
			result.Launched = append(result.Launched, ship)
		}
		hasLanded := ship.Docked() && was.Mothership == 0
		if hasLanded || ship.Fleet != was.Fleet {
			reset(n.world.Fleet(was.Fleet))
			reset(to)
		}
	}
	if len(result.Launched) > 0 && to.Speed > n.topSpeed(to) {
		reset(to)
	}
	for _, fleet := range result.Fleets {
		if len(n.world.ShipsAssignedTo(fleet.ID)) == 0 {
			result.Notes = append(result.Notes,
				fmt.Sprintf("%s is kept, with no ships. org delete fleet:%d removes it.", fleet.Name, fleet.ID))
		}
	}
}

func (n *Navy) topSpeed(fleet *game.Fleet) game.Speed {
	return n.world.MaxSpeed(n.world.ShipsAssignedTo(fleet.ID))
}

// PutFleets puts fleets under an administrative command.
func (n *Navy) PutFleets(fleets []*game.Fleet, command *game.CommandRow) (Result, error) {
	for _, fleet := range fleets {
		if fleet.Race != command.Race {
			return Result{}, Refuse(org.RaceCheck, "%s and %s belong to different races", fleet.Name, command.Name)
		}
	}
	var result Result
	for _, fleet := range fleets {
		if fleet.Command != command.ID {
			fleet.Command = command.ID
			result.Placed = append(result.Placed, fleetObject(fleet))
		}
	}
	return result, nil
}
