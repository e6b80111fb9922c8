package game

import (
	"cmp"
	"slices"
)

func (w *World) loadFleets(rows *Rows) {
	for _, row := range rows.Fleets {
		if race := w.races[row.Race]; race != nil {
			row.Command = cmp.Or(w.commands.resolve(row.Command), race.RootCommand)
			w.fleets.load(row.ID, &Fleet{FleetRow: row})
		}
	}
	for _, f := range w.fleets.items {
		f.Anchor = w.fleets.resolve(f.Anchor)
	}
}

func (w *World) loadOrders(rows *Rows) {
	for _, order := range rows.Orders {
		f := w.Fleet(order.Fleet)
		if f == nil {
			continue
		}
		if order.DestinationType == ToFleet {
			// A new fleet must not inherit the orders aimed at a missing one.
			order.Destination = int64(w.fleets.resolve(order.TargetFleet()))
		}
		if w.keepsOrder(f, order) {
			f.Orders = append(f.Orders, order)
		} else {
			f.skipped = append(f.skipped, order)
		}
	}
	for _, order := range rows.StandingOrders {
		if f := w.Fleet(order.Fleet); f != nil {
			f.Standing = append(f.Standing, order)
		}
	}
	for _, order := range rows.ConditionalOrders {
		if f := w.Fleet(order.Fleet); f != nil {
			f.Conditional = append(f.Conditional, order)
		}
	}
	for _, f := range w.fleets.items {
		slices.SortStableFunc(f.Orders, func(a, b Order) int { return cmp.Compare(a.Sequence, b.Sequence) })
	}
}

// keepsOrder reports whether the game keeps a saved order: all that it names must exist.
func (w *World) keepsOrder(f *Fleet, o Order) bool {
	race := w.races[f.Race]
	return (o.Colony == 0 || w.Colony(o.Colony) != nil) &&
		(o.NewJumpPoint == 0 || w.JumpPoint(o.NewJumpPoint) != nil) &&
		(o.System == 0 || race.System(o.System) != nil) &&
		(o.NewSystem == 0 || race.System(o.NewSystem) != nil)
}

func (w *World) loadSubFleets(rows *Rows) {
	for _, sub := range rows.SubFleets {
		if !w.KnowsShip(sub.Race, sub.SpecificThreat) {
			sub.SpecificThreat = 0
		}
		if w.races[sub.Race] != nil && w.Fleet(sub.Fleet) != nil {
			sub.Anchor = w.fleets.resolve(sub.Anchor)
			w.subFleets.load(sub.ID, &sub)
		}
	}
	for _, sub := range w.subFleets.items {
		sub.Parent = w.subFleets.resolve(sub.Parent)
	}
}

func (w *World) loadShips(rows *Rows) {
	species := byID(rows.Species, func(s *SpeciesRow) SpeciesID { return s.ID })
	ordnance, templates := roundsByOwner(w, rows.ShipOrdnance), roundsByOwner(w, rows.ShipTemplates)
	block := make([]Ship, len(rows.Ships)) // one allocation for all
	for i, row := range rows.Ships {
		f, class := w.Fleet(row.Fleet), w.classes[row.ClassID]
		if f == nil || class == nil || w.races[row.Race] == nil || species[row.Species] == nil {
			continue
		}
		row.SubFleet = w.subFleets.resolve(row.SubFleet)
		block[i] = Ship{
			ShipRow:  row,
			Class:    class,
			Ordnance: ordnance[row.ID],
			Template: templates[row.ID],
			place:    len(w.ships.items),
		}
		w.ships.load(row.ID, &block[i])
		f.Ships = append(f.Ships, &block[i])
	}
	for _, s := range w.ships.items {
		for _, link := range []*ShipID{&s.Mothership, &s.AssignedMothership, &s.Tug, &s.TowedShip} {
			*link = w.ships.resolve(*link)
		}
	}
	for _, row := range rows.ComponentDamage {
		if s := w.Ship(row.Ship); s != nil {
			s.Damage = append(s.Damage, row)
		}
	}
	for _, row := range rows.ArmourDamage {
		if s := w.Ship(row.Ship); s != nil {
			s.ArmourDamage = append(s.ArmourDamage, row)
		}
	}
}

func (w *World) loadSquadrons(rows *Rows) {
	for _, row := range rows.Squadrons {
		if w.Ship(row.ParentShip) != nil {
			w.squadrons.load(row.ID, &Squadron{SquadronRow: row, ListedBy: row.ParentShip})
		}
	}
	for _, s := range w.ships.items {
		s.Squadron = w.squadrons.resolve(s.Squadron)
		s.AssignedSquadron = cmp.Or(s.Squadron, s.AssignedSquadron)
	}
}
