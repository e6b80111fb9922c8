package navy

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// FleetOf returns the one fleet that all the ships are in, or refuses and names two that differ.
func (n *Navy) FleetOf(ships []*game.Ship) (*game.Fleet, error) {
	w, first := n.world, ships[0]
	for _, ship := range ships {
		if ship.Fleet != first.Fleet {
			return nil, Refuse(DoubtCheck, "%s is in %s, but %s is in %s",
				w.DisplayName(first), w.Fleet(first.Fleet).Name, w.DisplayName(ship), w.Fleet(ship.Fleet).Name)
		}
	}
	return w.Fleet(first.Fleet), nil
}

// CarrierOf returns the ships' carrier where that is beyond doubt: the one that they are
// all docked in, or the only one in their fleet, or the one that they are all assigned to.
func (n *Navy) CarrierOf(ships []*game.Ship) (*game.Ship, error) {
	w := n.world
	ships = n.withoutPassengers(ships)
	if carrier := n.sharedCarrier(ships, func(s *game.Ship) game.ShipID { return s.Mothership }); carrier != nil {
		return carrier, nil
	}
	fleet, doubt := n.FleetOf(ships)
	if doubt == nil {
		carriers := slices.DeleteFunc(w.ShipsAssignedTo(fleet.ID), func(s *game.Ship) bool {
			return w.Capacity(s, game.HangarDeck, game.CommercialHangar).IsZero() || slices.Contains(ships, s)
		})
		switch len(carriers) {
		case 0:
			doubt = Refuse(DoubtCheck, "%s is in %s, which has no carrier for it", w.DisplayName(ships[0]), fleet.Name)
		case 1:
			return carriers[0], nil
		default:
			doubt = Refuse(DoubtCheck, "%s and the others chosen share no carrier, and %s has %d",
				w.DisplayName(ships[0]), fleet.Name, len(carriers))
		}
	}
	if carrier := n.sharedCarrier(ships, homeCarrier); carrier != nil {
		return carrier, nil
	}
	return nil, doubt
}

// homeCarrier is the carrier that a ship is in, or else the one that it returns to.
func homeCarrier(ship *game.Ship) game.ShipID {
	if ship.Docked() {
		return ship.Mothership
	}
	return ship.AssignedMothership
}

// sharedCarrier returns the carrier that is the same for all the ships, if it is of their own race.
func (n *Navy) sharedCarrier(ships []*game.Ship, link func(*game.Ship) game.ShipID) *game.Ship {
	carrier := n.world.Ship(link(ships[0]))
	if carrier == nil || carrier.Race != ships[0].Race {
		return nil
	}
	if slices.ContainsFunc(ships, func(ship *game.Ship) bool { return link(ship) != carrier.ID }) {
		return nil
	}
	return carrier
}
