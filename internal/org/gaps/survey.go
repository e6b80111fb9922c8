package gaps

import (
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// survey holds the rows beside the world that the game would make of them.
type survey struct {
	rows  *game.Rows
	world *game.World
	// These point into the rows, and leave out those that the game would not load.
	fleets    []*game.FleetRow
	subFleets []*game.SubFleet
	ships     []*game.ShipRow
	// These hold every ID that has a row.
	savedFleets map[game.FleetID]bool
	savedShips  map[game.ShipID]bool

	finder finder
	found  []Gap
	// The rows to delete once every repair of a kind has run, and those to add.
	deadSubFleets map[game.SubFleetID]bool
	deadSquadrons map[game.SquadronID]bool
	deadOrders    map[game.OrderID]bool
	deadFleets    map[game.FleetID]bool
	newFleets     []*game.Fleet
	// workshop is a clone in which new fleets are made.
	workshop *game.World
}

func newSurvey(rows *game.Rows, w *game.World) *survey {
	return &survey{
		rows: rows, world: w,
		fleets:        rowsWhere(rows.Fleets, func(f *game.FleetRow) bool { return w.Fleet(f.ID) != nil }),
		subFleets:     rowsWhere(rows.SubFleets, func(sub *game.SubFleet) bool { return w.SubFleet(sub.ID) != nil }),
		ships:         rowsWhere(rows.Ships, func(s *game.ShipRow) bool { return w.Ship(s.ID) != nil }),
		savedFleets:   lo.SliceToMap(rows.Fleets, func(f game.FleetRow) (game.FleetID, bool) { return f.ID, true }),
		savedShips:    lo.SliceToMap(rows.Ships, func(s game.ShipRow) (game.ShipID, bool) { return s.ID, true }),
		deadSubFleets: map[game.SubFleetID]bool{}, deadSquadrons: map[game.SquadronID]bool{},
		deadOrders: map[game.OrderID]bool{}, deadFleets: map[game.FleetID]bool{},
	}
}

func rowsWhere[T any](rows []T, test func(*T) bool) []*T {
	var found []*T
	for i := range rows {
		if test(&rows[i]) {
			found = append(found, &rows[i])
		}
	}
	return found
}

func (s *survey) look(f finder) {
	s.finder = f
	f.find(s)
}

// report notes a gap of the kind being looked for. A nil mend leaves it to the player.
func (s *survey) report(race game.RaceID, fleet game.FleetID, mend func(), objects ...org.Object) {
	s.found = append(s.found, Gap{s.finder.kind, race, objects, fleet, s.finder.reloadRepairs, mend != nil, mend})
}

// reportShips makes one gap of the ships that share a race and a broken link.
func reportShips[Link ~int64](s *survey, ships []*game.ShipRow, link func(*game.ShipRow) Link, mend func(*game.ShipRow)) {
	type cause struct {
		race game.RaceID
		link Link
	}
	for _, alike := range lo.PartitionBy(ships, func(ship *game.ShipRow) cause { return cause{ship.Race, link(ship)} }) {
		s.report(alike[0].Race, alike[0].Fleet, func() {
			for _, ship := range alike {
				mend(ship)
			}
		}, objects(alike, shipObject)...)
	}
}

func (s *survey) shipsWhere(test func(*game.ShipRow) bool) []*game.ShipRow {
	return lo.Filter(s.ships, func(ship *game.ShipRow, _ int) bool { return test(ship) })
}

func (s *survey) sweep() {
	r := s.rows
	for _, f := range s.newFleets {
		r.Fleets, r.StandingOrders, r.Last.Fleet = append(r.Fleets, f.FleetRow), append(r.StandingOrders, f.Standing...), f.ID
	}
	r.SubFleets = slices.DeleteFunc(r.SubFleets, func(sub game.SubFleet) bool { return s.deadSubFleets[sub.ID] })
	r.Squadrons = slices.DeleteFunc(r.Squadrons, func(q game.SquadronRow) bool { return s.deadSquadrons[q.ID] })
	r.Orders = slices.DeleteFunc(r.Orders, func(o game.Order) bool { return s.deadOrders[o.ID] || s.deadFleets[o.Fleet] })
	r.StandingOrders = slices.DeleteFunc(r.StandingOrders, func(o game.StandingOrder) bool { return s.deadFleets[o.Fleet] })
	r.ConditionalOrders = slices.DeleteFunc(r.ConditionalOrders, func(o game.ConditionalOrder) bool { return s.deadFleets[o.Fleet] })
}

func objects[T any](rows []T, object func(T) org.Object) []org.Object {
	return lo.Map(rows, func(row T, _ int) org.Object { return object(row) })
}

func fleetObject(f *game.FleetRow) org.Object {
	return org.Object{Kind: org.FleetKind, ID: int64(f.ID), Name: f.Name}
}

func subFleetObject(sub *game.SubFleet) org.Object {
	return org.Object{Kind: org.SubFleetKind, ID: int64(sub.ID), Name: sub.Name}
}

func shipObject(s *game.ShipRow) org.Object {
	return org.Object{Kind: org.ShipKind, ID: int64(s.ID), Name: s.Name}
}

// rings finds each cycle of parent links, with its members in row order.
func rings[T any, ID ~int64](rows []*T, link func(*T) (id, parent ID)) [][]*T {
	place := make(map[ID]int, len(rows))
	for i, row := range rows {
		id, _ := link(row)
		place[id] = i
	}
	var found [][]*T
	walkedFrom := make([]int, len(rows)) // 1 + the start of the walk that reached a row
	for start := range rows {
		var path []int
		at, exists := start, true
		for exists && walkedFrom[at] == 0 {
			walkedFrom[at], path = start+1, append(path, at)
			_, parent := link(rows[at])
			at, exists = place[parent]
		}
		if exists && walkedFrom[at] == start+1 {
			ring := slices.Sorted(slices.Values(path[slices.Index(path, at):]))
			found = append(found, lo.Map(ring, func(i, _ int) *T { return rows[i] }))
		}
	}
	return found
}
