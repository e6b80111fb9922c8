package lookup

import (
	"cmp"

	"github.com/aurorasim/aurorasim/internal/game"
)

type description struct {
	// owner is 0 for a system or jump point. Those have only the names that visible races give them.
	owner game.RaceID
	names []string
}

// names lists all that an object answers to. It is nil when the object is gone or hidden.
func (f *Finder) names(n Node) []string {
	if d := f.describe(n); d.owner == 0 || f.Visible(d.owner) {
		return d.names
	}
	return nil
}

// describe gives no names for an object that is gone.
func (f *Finder) describe(n Node) description {
	w := f.world
	switch n.Kind {
	case RaceKind:
		if race := w.Race(game.RaceID(n.ID)); race != nil {
			return named(race.ID, race.Name, cmp.Or(race.Title, race.Name))
		}
	case FleetKind:
		if fleet := w.Fleet(game.FleetID(n.ID)); fleet != nil {
			return named(fleet.Race, fleet.Name)
		}
	case SubFleetKind:
		if subFleet := w.SubFleet(game.SubFleetID(n.ID)); subFleet != nil {
			return named(subFleet.Race, subFleet.Name)
		}
	case CommandKind:
		if command := w.Command(game.CommandID(n.ID)); command != nil {
			return named(command.Race, command.Name)
		}
	case ColonyKind:
		if colony := w.Colony(game.ColonyID(n.ID)); colony != nil {
			return named(colony.Race, colony.Name)
		}
	case ShipKind:
		if ship := w.Ship(game.ShipID(n.ID)); ship != nil {
			return named(ship.Race, w.DisplayName(ship), ship.Label(false), ship.Name)
		}
	case SquadronKind:
		if squadron := w.Squadron(game.SquadronID(n.ID)); squadron != nil && w.Ship(squadron.ParentShip) != nil {
			return named(w.Ship(squadron.ParentShip).Race, squadron.Name)
		}
	case SystemKind:
		return f.onMap(game.SystemID(n.ID), func(r *game.Race) string { return r.SystemName(game.SystemID(n.ID)) })
	case JumpPointKind:
		if point := w.JumpPoint(game.JumpPointID(n.ID)); point != nil {
			return f.onMap(point.System, func(r *game.Race) string { return r.JumpPointName(point) })
		}
	}
	return description{}
}

func named(owner game.RaceID, names ...string) description {
	return description{owner: owner, names: names}
}

// onMap collects the names given by the visible races that know a system.
func (f *Finder) onMap(system game.SystemID, name func(*game.Race) string) description {
	var d description
	for _, race := range f.Races() {
		if race.System(system) != nil {
			d.names = append(d.names, name(race))
		}
	}
	return d
}

func (f *Finder) ids(kind Kind) []int64 {
	w := f.world
	switch kind {
	case RaceKind:
		return ids(w.Races(), func(x *game.Race) game.RaceID { return x.ID })
	case FleetKind:
		return ids(w.Fleets(), func(x *game.Fleet) game.FleetID { return x.ID })
	case SubFleetKind:
		return ids(w.SubFleets(), func(x *game.SubFleet) game.SubFleetID { return x.ID })
	case CommandKind:
		return ids(w.Commands(), func(x *game.CommandRow) game.CommandID { return x.ID })
	case ColonyKind:
		return ids(w.Colonies(), func(x *game.Colony) game.ColonyID { return x.ID })
	case ShipKind:
		return ids(w.Ships(), func(x *game.Ship) game.ShipID { return x.ID })
	case SquadronKind:
		return ids(w.Squadrons(), func(x *game.Squadron) game.SquadronID { return x.ID })
	case SystemKind:
		return unique(ids(w.Saved().KnownSystems, func(x game.KnownSystem) game.SystemID { return x.ID }))
	default:
		return ids(w.Saved().JumpPoints, func(x game.JumpPointRow) game.JumpPointID { return x.ID })
	}
}

func ids[T any, ID ~int64](objects []T, id func(T) ID) []int64 {
	all := make([]int64, len(objects))
	for i, object := range objects {
		all[i] = int64(id(object))
	}
	return all
}

// unique keeps the first of each value.
func unique[T comparable](values []T) []T {
	seen := map[T]bool{}
	var firsts []T
	for _, value := range values {
		if !seen[value] {
			seen[value] = true
			firsts = append(firsts, value)
		}
	}
	return firsts
}
