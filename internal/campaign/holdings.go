package campaign

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

// navyParts are the tables that a navy's tree and a selector need. Only needs read the ships' own loadouts.
func navyParts(where action.Selector) store.Parts {
	if selectsByNeeds(where) {
		return logisticsParts
	}
	return store.Organiser
}

func selectsByNeeds(where action.Selector) bool {
	return slices.ContainsFunc(where, func(c action.Condition) bool { return c.Key == action.NeedsKey })
}

// holdings are the objects of some races that a selector may choose from.
type holdings struct {
	world *game.World
	races []*game.Race
	// navalOnly leaves out the shipping lines.
	navalOnly bool
}

// ownNavy is the players' own races, without their civilians.
func ownNavy(w *game.World) holdings {
	return holdings{world: w, races: filter(w.Races(), isPlayer), navalOnly: true}
}

func (h holdings) fleets() []*game.Fleet {
	var fleets []*game.Fleet
	for _, race := range h.races {
		for _, fleet := range h.world.FleetsOf(race.ID) {
			if !h.navalOnly || fleet.ShippingLine == 0 {
				fleets = append(fleets, fleet)
			}
		}
	}
	return fleets
}

// ships goes by each ship's own link, since within a plan a fleet's list can omit a parasite.
func (h holdings) ships() []*game.Ship {
	var ships []*game.Ship
	for _, fleet := range h.fleets() {
		for _, ship := range h.world.ShipsAssignedTo(fleet.ID) {
			if !h.navalOnly || (ship.ShippingLine == 0 && ship.Race == fleet.Race) {
				ships = append(ships, ship)
			}
		}
	}
	return ships
}

func (h holdings) fleetPool() action.Pool[*game.Fleet] { return action.Fleets(h.world, h.fleets()) }

func (h holdings) shipPool() action.Pool[*game.Ship] { return action.Ships(h.world, h.ships()) }

func (h holdings) subFleetPool() action.Pool[*game.SubFleet] {
	var subFleets []*game.SubFleet
	for _, fleet := range h.fleets() {
		subFleets = append(subFleets, h.world.SubFleetsOf(fleet.ID)...)
	}
	return action.SubFleets(h.world, subFleets)
}

func (h holdings) squadronPool() action.Pool[*game.Squadron] {
	var squadrons []*game.Squadron
	for _, ship := range h.ships() {
		squadrons = append(squadrons, h.world.SquadronsOf(ship.ID)...)
	}
	return action.Squadrons(h.world, squadrons)
}

func (h holdings) classPool() action.Pool[*game.Class] {
	var classes []*game.Class
	for _, race := range h.races {
		classes = append(classes, h.world.ClassesOf(race.ID)...)
	}
	return action.Classes(h.world, classes)
}

// ChoicesRequest asks what a selector's key can be matched with.
type ChoicesRequest struct {
	Noun action.Noun
	Key  action.Key
	// OwnNavy keeps to the players' own races, without their civilians.
	OwnNavy bool
}

// Choices lists the values that the visible objects have under a key, for a front end to offer.
func (c *Campaign) Choices(ctx context.Context, request ChoicesRequest) ([]action.Choice, error) {
	s, err := c.load(ctx, navyParts(nil))
	if err != nil {
		return nil, err
	}
	w := s.scope().World
	offered := holdings{world: w, races: w.Races()}
	if request.OwnNavy {
		offered = ownNavy(w)
	}
	switch request.Noun {
	case action.FleetsNoun:
		return offered.fleetPool().Choices(request.Key), nil
	case action.SubFleetsNoun:
		return offered.subFleetPool().Choices(request.Key), nil
	case action.SquadronsNoun:
		return offered.squadronPool().Choices(request.Key), nil
	case action.ClassesNoun:
		return offered.classPool().Choices(request.Key), nil
	default:
		return offered.shipPool().Choices(request.Key), nil
	}
}
