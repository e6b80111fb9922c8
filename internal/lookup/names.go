package lookup

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
)

type description struct {
	// owner is 0 for a part of the map, whose names already leave out hidden races'.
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

func (f *Finder) describe(n Node) description {
	w := f.world
	switch n.Kind {
	case RaceKind:
		return describe(w.Race(game.RaceID(n.ID)), func(r *game.Race) description {
			return description{r.ID, []string{r.Name, cmp.Or(r.Title, r.Name)}}
		})
	case FleetKind:
		return describe(w.Fleet(game.FleetID(n.ID)), func(x *game.Fleet) description { return named(x.Race, x.Name) })
	case SubFleetKind:
		return describe(w.SubFleet(game.SubFleetID(n.ID)), func(x *game.SubFleet) description { return named(x.Race, x.Name) })
	case CommandKind:
		return describe(w.Command(game.CommandID(n.ID)), func(x *game.CommandRow) description { return named(x.Race, x.Name) })
	case ColonyKind:
		return describe(w.Colony(game.ColonyID(n.ID)), func(x *game.Colony) description { return named(x.Race, x.Name) })
	case ShipKind:
		return describe(w.Ship(game.ShipID(n.ID)), func(s *game.Ship) description {
			return description{s.Race, []string{w.DisplayName(s), s.Label(false), s.Name}}
		})
	case SquadronKind:
		return describe(w.Squadron(game.SquadronID(n.ID)), func(q *game.Squadron) description {
			return describe(w.Ship(q.ParentShip), func(s *game.Ship) description { return named(s.Race, q.Name) })
		})
	case SystemKind:
		return f.onMap(game.SystemID(n.ID), func(r *game.Race) string { return r.SystemName(game.SystemID(n.ID)) })
	default:
		return describe(w.JumpPoint(game.JumpPointID(n.ID)), func(j *game.JumpPoint) description {
			return f.onMap(j.System, func(r *game.Race) string { return r.JumpPointName(j) })
		})
	}
}

func describe[T any](object *T, by func(*T) description) description {
	if object == nil {
		return description{}
	}
	return by(object)
}

func named(owner game.RaceID, name string) description { return description{owner, []string{name}} }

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
		return lo.Uniq(ids(w.Saved().KnownSystems, func(x game.KnownSystem) game.SystemID { return x.ID }))
	default:
		return ids(w.Saved().JumpPoints, func(x game.JumpPointRow) game.JumpPointID { return x.ID })
	}
}

func ids[T any, ID ~int64](objects []T, id func(T) ID) []int64 {
	return lo.Map(objects, func(object T, _ int) int64 { return int64(id(object)) })
}
