package action

import (
	"strconv"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

// This file says what each kind of object has under each key. Whatever holds ships
// has their values, under the keys where it has none of its own.

// Ships offers ships to a selector.
func Ships(w *game.World, ships []*game.Ship) Pool[*game.Ship] {
	return Pool[*game.Ship]{noun: ShipsNoun, objects: ships, values: valueReader{w}.ofShip}
}

// Fleets offers fleets to a selector.
func Fleets(w *game.World, fleets []*game.Fleet) Pool[*game.Fleet] {
	return Pool[*game.Fleet]{noun: FleetsNoun, objects: fleets, values: valueReader{w}.ofFleet}
}

// SubFleets offers sub-fleets to a selector.
func SubFleets(w *game.World, subFleets []*game.SubFleet) Pool[*game.SubFleet] {
	return Pool[*game.SubFleet]{noun: SubFleetsNoun, objects: subFleets, values: valueReader{w}.ofSubFleet}
}

// Squadrons offers squadrons to a selector. Each must have a carrier.
func Squadrons(w *game.World, squadrons []*game.Squadron) Pool[*game.Squadron] {
	return Pool[*game.Squadron]{noun: SquadronsNoun, objects: squadrons, values: valueReader{w}.ofSquadron}
}

// Classes offers ship classes to a selector.
func Classes(w *game.World, classes []*game.Class) Pool[*game.Class] {
	built := map[*game.Class][]*game.Ship{}
	for _, ship := range w.Ships() {
		built[ship.Class] = append(built[ship.Class], ship)
	}
	values := func(class *game.Class, key Key) []value { return valueReader{w}.ofClass(class, built[class], key) }
	return Pool[*game.Class]{noun: ClassesNoun, objects: classes, values: values}
}

// valueReader has one method for each kind of object.
type valueReader struct{ world *game.World }

func (r valueReader) ofShip(ship *game.Ship, key Key) []value {
	w := r.world
	switch key {
	case IDKey:
		return idValue(ship.ID)
	case NameKey:
		return []value{{name: ship.Name, aliases: r.shipAliases(ship)}}
	case ClassKey, HullKey:
		return r.ofClass(ship.Class, nil, key)
	case SubFleetKey:
		if sub := w.SubFleet(ship.SubFleet); sub != nil {
			return namedValue(sub.ID, sub.Name)
		}
	case SquadronKey:
		if squadron := w.Squadron(ship.Squadron); squadron != nil {
			return namedValue(squadron.ID, squadron.Name)
		}
	case CarrierKey:
		if carrier := w.Ship(ship.Mothership); carrier != nil && carrier.Race == ship.Race {
			return r.carrierValue(carrier)
		}
	case NeedsKey:
		return needValues(logistics.ShipNeeds(w, ship))
	default:
		return r.ofFleet(w.Fleet(ship.Fleet), key)
	}
	return nil
}

func (r valueReader) ofFleet(fleet *game.Fleet, key Key) []value {
	w := r.world
	if fleet == nil {
		return nil
	}
	var values []value
	switch key {
	case IDKey:
		return idValue(fleet.ID)
	case NameKey:
		return []value{{name: fleet.Name}}
	case FleetKey:
		return namedValue(fleet.ID, fleet.Name)
	case SubFleetKey:
		for _, sub := range w.SubFleetsOf(fleet.ID) {
			values = append(values, namedValue(sub.ID, sub.Name)...)
		}
	case SquadronKey:
		for _, ship := range w.ShipsAssignedTo(fleet.ID) {
			for _, squadron := range w.SquadronsOf(ship.ID) {
				values = append(values, namedValue(squadron.ID, squadron.Name)...)
			}
		}
	case CommandKey:
		if command := w.Command(fleet.Command); command != nil {
			return namedValue(command.ID, command.Name)
		}
	case SystemKey:
		return namedValue(fleet.System, w.Race(fleet.Race).SystemName(fleet.System))
	case RaceKey:
		return r.raceValue(fleet.Race)
	case NeedsKey:
		return needValues(logistics.FleetNeeds(w, fleet))
	default:
		return r.ofShips(navy.OwnShips(w, fleet), key)
	}
	return values
}

func (r valueReader) ofSubFleet(sub *game.SubFleet, key Key) []value {
	switch key {
	case IDKey:
		return idValue(sub.ID)
	case NameKey:
		return []value{{name: sub.Name}}
	case SubFleetKey:
		return namedValue(sub.ID, sub.Name)
	case FleetKey, CommandKey, SystemKey, RaceKey:
		return r.ofFleet(r.world.Fleet(sub.Fleet), key)
	default:
		return r.ofShips(r.world.SubFleetShips(sub.ID), key)
	}
}

func (r valueReader) ofSquadron(squadron *game.Squadron, key Key) []value {
	carrier := r.world.Ship(squadron.ParentShip)
	switch key {
	case IDKey:
		return idValue(squadron.ID)
	case NameKey:
		return []value{{name: squadron.Name}}
	case SquadronKey:
		return namedValue(squadron.ID, squadron.Name)
	case CarrierKey:
		return r.carrierValue(carrier)
	case ClassKey, HullKey, NeedsKey:
		return r.ofShips(r.world.SquadronShips(squadron.ID), key)
	default:
		return r.ofShip(carrier, key)
	}
}

func (r valueReader) ofClass(class *game.Class, built []*game.Ship, key Key) []value {
	switch key {
	case IDKey:
		return idValue(class.ID)
	case NameKey:
		return []value{{name: class.Name}}
	case ClassKey:
		return namedValue(class.ID, class.Name)
	case HullKey:
		return []value{{name: class.HullAbbr}}
	case RaceKey:
		return r.raceValue(class.Race)
	default:
		return r.ofShips(built, key)
	}
}

func (r valueReader) ofShips(ships []*game.Ship, key Key) []value {
	var values []value
	for _, ship := range ships {
		values = append(values, r.ofShip(ship, key)...)
	}
	return values
}

// shipAliases are the name as lists show it: "DD-07 Ajax" and "DD Ajax".
func (r valueReader) shipAliases(ship *game.Ship) []string {
	return []string{r.world.DisplayName(ship), ship.Label(false)}
}

func (r valueReader) carrierValue(carrier *game.Ship) []value {
	return []value{{id: int64(carrier.ID), name: carrier.Name, aliases: r.shipAliases(carrier)}}
}

func (r valueReader) raceValue(id game.RaceID) []value {
	race := r.world.Race(id)
	if race == nil {
		return nil
	}
	return []value{{id: int64(id), name: race.Name, aliases: []string{race.Title}}}
}

func namedValue[ID ~int64](id ID, name string) []value { return []value{{id: int64(id), name: name}} }

// idValue is named by its digits, so that wildcards work on it.
func idValue[ID ~int64](id ID) []value { return namedValue(id, strconv.FormatInt(int64(id), 10)) }

func needValues(needs []logistics.Need) []value {
	values := make([]value, len(needs))
	for i, need := range needs {
		values[i] = value{name: string(need)}
	}
	return values
}

func needWords() []string {
	var words []string
	for _, need := range logistics.AllNeeds {
		words = append(words, string(need))
	}
	return words
}
