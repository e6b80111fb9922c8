package game

import "slices"

// Rows returns the world as the game would save it. The difference between two
// such results is exactly what the rules changed, without the reload repairs.
// Tables that no rule changes are shared with Saved.
func (w *World) Rows() *Rows {
	rows := *w.saved
	rows.Game, rows.Last, rows.Log = w.Game, w.last, slices.Clone(w.log)
	rows.Landings = slices.Clone(w.landings)
	rows.Commands = flatten(w.Commands(), itself)
	rows.SubFleets = flatten(w.SubFleets(), itself)
	rows.Tasks = flatten(w.Tasks(), itself)
	rows.Deposits = flatten(w.deposits.all(), itself)
	rows.Squadrons = flatten(w.Squadrons(), func(q *Squadron) SquadronRow { return q.SquadronRow })
	rows.History = slices.DeleteFunc(slices.Clone(w.history), w.isOfRemovedFleet)

	fleets := w.Fleets()
	rows.Fleets = flatten(fleets, func(f *Fleet) FleetRow { return f.FleetRow })
	orders := 0
	for _, f := range fleets {
		orders += len(f.skipped) + len(f.Orders)
	}
	rows.Orders, rows.StandingOrders, rows.ConditionalOrders = slices.Grow([]Order(nil), orders), nil, nil
	for _, f := range fleets {
		rows.Orders = append(append(rows.Orders, f.skipped...), f.Orders...)
		rows.StandingOrders = append(rows.StandingOrders, f.Standing...)
		rows.ConditionalOrders = append(rows.ConditionalOrders, f.Conditional...)
	}

	ships := w.Ships()
	rows.Ships = flatten(ships, func(s *Ship) ShipRow { return s.ShipRow })
	rows.ComponentDamage, rows.ArmourDamage, rows.ShipOrdnance = nil, nil, nil
	for _, s := range ships {
		rows.ComponentDamage = append(rows.ComponentDamage, s.Damage...)
		rows.ArmourDamage = append(rows.ArmourDamage, s.ArmourDamage...)
		rows.ShipOrdnance = appendOrdnance(rows.ShipOrdnance, s.ID, s.Ordnance)
	}

	colonies := w.Colonies()
	rows.Colonies = flatten(colonies, func(c *Colony) ColonyRow { return c.ColonyRow })
	rows.ColonyOrdnance = nil
	for _, c := range colonies {
		rows.ColonyOrdnance = appendOrdnance(rows.ColonyOrdnance, c.ID, c.Ordnance)
	}
	return &rows
}

func itself[T any](item *T) T { return *item }

func flatten[T, Row any](items []*T, row func(*T) Row) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = row(item)
	}
	return rows
}

func appendOrdnance[Owner ShipID | ColonyID](
	rows []OrdnanceRow[Owner],
	owner Owner,
	held []Rounds,
) []OrdnanceRow[Owner] {
	for _, rounds := range held {
		rows = append(rows, OrdnanceRow[Owner]{Owner: owner, Missile: rounds.Missile.ID, Amount: rounds.Amount})
	}
	return rows
}
