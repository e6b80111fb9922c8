package gaps

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

func (s *survey) missingRaces() {
	leftovers := map[game.RaceID][]org.Object{}
	note := func(race game.RaceID, object org.Object) {
		if s.world.Race(race) == nil {
			leftovers[race] = append(leftovers[race], object)
		}
	}
	for _, f := range s.rows.Fleets {
		note(f.Race, fleetObject(&f))
	}
	for _, sub := range s.rows.SubFleets {
		note(sub.Race, subFleetObject(&sub))
	}
	for _, ship := range s.rows.Ships {
		note(ship.Race, shipObject(&ship))
	}
	for _, race := range slices.Sorted(maps.Keys(leftovers)) {
		s.report(race, 0, nil, leftovers[race]...)
	}
}

// lostShips have no fleet, so the game would drop them at its next load. Where
// they were is not known: they get a new fleet at the race's first colony.
func (s *survey) lostShips() {
	lost := rowsWhere(s.rows.Ships, func(ship *game.ShipRow) bool { return s.world.Race(ship.Race) != nil && !s.savedFleets[ship.Fleet] })
	for _, ships := range lo.PartitionBy(lost, func(ship *game.ShipRow) [2]int64 { return [2]int64{int64(ship.Race), int64(ship.Fleet)} }) {
		race := s.world.Race(ships[0].Race)
		var mend func()
		if haven, found := s.haven(race); found {
			mend = func() { s.rescue(ships, haven) }
		}
		s.report(race.ID, 0, mend, objects(ships, shipObject)...)
	}
}

func (s *survey) haven(race *game.Race) (org.NewFleet, bool) {
	haven := org.NewFleet{Race: race.ID, Location: game.Location{System: s.world.CapitalSystem(race)}}
	if colony, found := lo.Find(s.world.ColoniesOf(race.ID), func(c *game.Colony) bool { return c.System == haven.System }); found {
		haven.Location, haven.OrbitBody = colony.Location(), colony.BodyID
	}
	return haven, race.System(haven.System) != nil
}

func (s *survey) rescue(ships []*game.ShipRow, haven org.NewFleet) {
	if s.workshop == nil {
		s.workshop = s.world.Clone()
	}
	haven.Name = fmt.Sprintf("Recovered from fleet %d", ships[0].Fleet)
	f := org.New(s.workshop, nil).CreateFleet(haven)
	s.newFleets = append(s.newFleets, f)
	for _, ship := range ships {
		ship.Fleet = f.ID
	}
}

func (s *survey) unloadableShips() {
	for _, ship := range s.rows.Ships {
		if s.world.Ship(ship.ID) == nil && s.world.Race(ship.Race) != nil && s.savedFleets[ship.Fleet] {
			s.report(ship.Race, ship.Fleet, nil, shipObject(&ship))
		}
	}
}

func (s *survey) missingCommands() {
	for _, f := range s.fleets {
		if loaded := s.world.Fleet(f.ID).Command; f.Command != 0 && f.Command != loaded {
			s.report(f.Race, f.ID, func() { f.Command = loaded }, fleetObject(f))
		}
	}
}

// detachedCommands have a missing parent or are in a cycle, so the root does not lead to them.
func (s *survey) detachedCommands() {
	commands := rowsWhere(s.rows.Commands, func(c *game.CommandRow) bool { return s.world.Command(c.ID) != nil })
	loose := lo.Filter(commands, func(c *game.CommandRow, _ int) bool { return c.Parent != 0 && s.world.Command(c.Parent) == nil })
	for _, ring := range rings(commands, func(c *game.CommandRow) (game.CommandID, game.CommandID) { return c.ID, c.Parent }) {
		loose = append(loose, ring[0])
	}
	for _, c := range loose {
		s.report(c.Race, 0, func() { c.Parent = s.world.Race(c.Race).RootCommand }, org.Object{Kind: org.CommandKind, ID: int64(c.ID), Name: c.Name})
	}
}

// The kinds of row outside the tree that can point at a fleet.
const (
	colonyKind org.Kind = "colony"
	taskKind   org.Kind = "task"
)

func (s *survey) missingFleetLinks() {
	check := func(race game.RaceID, in game.FleetID, link *game.FleetID, holder org.Object) {
		if *link != 0 && !s.savedFleets[*link] && s.world.Race(race) != nil {
			s.report(race, in, func() { *link = 0 }, holder)
		}
	}
	for _, f := range s.fleets {
		check(f.Race, f.ID, &f.Anchor, fleetObject(f))
	}
	for _, sub := range s.subFleets {
		check(sub.Race, sub.Fleet, &sub.Anchor, subFleetObject(sub))
	}
	for i, c := range s.rows.Colonies {
		holder := org.Object{Kind: colonyKind, ID: int64(c.ID), Name: c.Name}
		check(c.Race, 0, &s.rows.Colonies[i].FighterDestination, holder)
		check(c.Race, 0, &s.rows.Colonies[i].StationDestination, holder)
	}
	for i, task := range s.rows.Tasks {
		check(task.Race, 0, &s.rows.Tasks[i].Fleet, org.Object{Kind: taskKind, ID: int64(task.ID), Name: task.Name})
	}
}

// ordersAtMissingFleets would cost a fleet all its orders when it reached one, so the repair cuts the queue there.
func (s *survey) ordersAtMissingFleets() {
	dead := lo.Filter(s.rows.Orders, func(o game.Order, _ int) bool {
		return o.DestinationType == game.ToFleet && !s.savedFleets[o.TargetFleet()] && s.world.Fleet(o.Fleet) != nil
	})
	for _, orders := range lo.PartitionBy(dead, func(o game.Order) game.FleetID { return o.Fleet }) {
		f := s.world.Fleet(orders[0].Fleet)
		s.report(f.Race, f.ID, func() {
			from := slices.MinFunc(orders, func(a, b game.Order) int { return cmp.Compare(a.Sequence, b.Sequence) }).Sequence
			for _, o := range slices.Concat(f.Orders, orders) {
				s.deadOrders[o.ID] = o.Sequence >= from
			}
		}, fleetObject(&f.FleetRow))
	}
}

func (s *survey) orphanOrders() {
	owners := map[game.FleetID]game.RaceID{}
	for _, o := range s.rows.StandingOrders {
		owners[o.Fleet] = 0
	}
	for _, o := range s.rows.ConditionalOrders {
		owners[o.Fleet] = 0
	}
	for _, o := range s.rows.Orders {
		owners[o.Fleet] = o.Race
	}
	for _, id := range slices.Sorted(maps.Keys(owners)) {
		if !s.savedFleets[id] {
			s.report(owners[id], 0, func() { s.deadFleets[id] = true }, org.Object{Kind: org.FleetKind, ID: int64(id)})
		}
	}
}

func (s *survey) speedOne() {
	for _, row := range s.fleets {
		if f := s.world.Fleet(row.ID); org.Crawls(s.world, f) {
			s.report(f.Race, f.ID, func() { row.Speed = s.world.MaxSpeed(f.Ships) }, fleetObject(row))
		}
	}
}
