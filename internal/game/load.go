package game

// Load links the rows as the game does when it opens a save. That includes the
// reload repairs: a row whose owner is missing is skipped, and a link to
// something missing becomes none. The rows themselves are kept and never changed.
func Load(rows *Rows) *World {
	w := &World{Game: rows.Game, shared: &shared{saved: rows}, last: rows.Last}
	w.loadReference(rows)
	w.loadRaces(rows)
	w.loadSpace(rows)
	w.loadClasses(rows)
	w.loadFleets(rows)
	w.loadColonies(rows)
	w.loadOrders(rows)
	w.loadSubFleets(rows)
	w.loadShips(rows)
	w.loadSquadrons(rows)
	w.loadTasks(rows)
	w.loadOfficers(rows)
	return w
}

// byID maps each ID to its row in the slice. 0 is never an ID, although DIM_ tables hold a row for it.
func byID[ID ~int64, T any](rows []T, id func(*T) ID) map[ID]*T {
	found := make(map[ID]*T, len(rows))
	for i := range rows {
		found[id(&rows[i])] = &rows[i]
	}
	delete(found, 0)
	return found
}

func (w *World) loadReference(rows *Rows) {
	w.groups = byID(rows.Groups, func(g *Group) GroupID { return g.ID })
	w.designs = byID(rows.Designs, func(d *Design) DesignID { return d.ID })
	w.actions = byID(rows.Actions, func(a *Action) ActionID { return a.ID })
	w.components = byID(rows.Components, func(c *Component) ComponentID { return c.ID })
	w.missiles = byID(rows.Missiles, func(m *Missile) MissileID { return m.ID })
	w.yards = byID(rows.Shipyards, func(y *Shipyard) ShipyardID { return y.ID })
}

func (w *World) loadSpace(rows *Rows) {
	w.bodies = byID(rows.Bodies, func(b *Body) BodyID { return b.ID })
	for _, deposit := range rows.Deposits {
		w.deposits.load(deposit.Body, &deposit)
	}

	w.lagrange = byID(rows.Lagrange, func(l *LagrangePoint) LagrangeID { return l.ID })
	w.lagrangeIn = map[SystemID][]*LagrangePoint{}
	for i, point := range rows.Lagrange {
		w.lagrangeIn[point.System] = append(w.lagrangeIn[point.System], &rows.Lagrange[i])
	}

	w.jumpPoints = loadJumpMap(rows.JumpPoints)
}

func (w *World) loadClasses(rows *Rows) {
	hulls := byID(rows.Hulls, func(h *HullRow) HullID { return h.ID })
	templates := roundsByOwner(w, rows.ClassTemplates)
	w.classes = make(map[ClassID]*Class, len(rows.Classes))
	for _, row := range rows.Classes {
		class := &Class{ClassRow: row, Template: templates[row.ID]}
		if hull := hulls[row.Hull]; hull != nil {
			class.HullAbbr = hull.Abbr
		}
		w.classes[row.ID] = class
	}
	for _, row := range rows.ClassComponents {
		if class, component := w.classes[row.Class], w.components[row.Component]; class != nil && component != nil {
			class.Parts = append(class.Parts, Part{Component: component, Count: row.Count.Int()})
		}
	}
}

func roundsByOwner[Owner ClassID | ShipID | ColonyID](w *World, rows []OrdnanceRow[Owner]) map[Owner][]Rounds {
	rounds := map[Owner][]Rounds{}
	for _, row := range rows {
		if missile := w.missiles[row.Missile]; missile != nil {
			rounds[row.Owner] = append(rounds[row.Owner], Rounds{Missile: missile, Amount: row.Amount})
		}
	}
	return rounds
}

func (w *World) loadColonies(rows *Rows) {
	stocks := roundsByOwner(w, rows.ColonyOrdnance)
	for _, row := range rows.Colonies {
		if body := w.bodies[row.BodyID]; body != nil && w.races[row.Race] != nil {
			row.FighterDestination = w.fleets.resolve(row.FighterDestination)
			row.StationDestination = w.fleets.resolve(row.StationDestination)
			w.colonies.load(row.ID, &Colony{ColonyRow: row, Body: body, Ordnance: stocks[row.ID]})
		}
	}
	kinds := byID(rows.Installations, func(i *Installation) InstallationID { return i.ID })
	for _, row := range rows.ColonyInstallations {
		if c, kind := w.Colony(row.Colony), kinds[row.Installation]; c != nil && kind != nil {
			c.Refuelling = c.Refuelling.Add(kind.Refuelling.Mul(row.Amount))
			c.OrdnanceTransfer = c.OrdnanceTransfer.Add(kind.OrdnanceTransfer.Mul(row.Amount))
			c.CargoShuttles = c.CargoShuttles.Add(kind.CargoShuttles.Mul(row.Amount))
			c.Maintenance = c.Maintenance.Add(kind.Maintenance.Mul(row.Amount))
		}
	}
}

func (w *World) loadTasks(rows *Rows) {
	for _, task := range rows.Tasks {
		task.Fleet = w.fleets.resolve(task.Fleet)
		w.tasks.load(task.ID, &task)
	}
}

func (w *World) loadOfficers(rows *Rows) {
	ranks := byID(rows.Ranks, func(r *Rank) RankID { return r.ID })
	bonuses := map[CommanderID][]BonusRow{}
	for _, row := range rows.Bonuses {
		bonuses[row.Commander] = append(bonuses[row.Commander], row)
	}
	w.officers = map[posting]*Commander{}
	for _, row := range rows.Commanders {
		at := posting{ship: row.Ship, post: row.Post}
		if rank := ranks[row.RankID]; rank != nil && w.officers[at] == nil {
			w.officers[at] = &Commander{CommanderRow: row, Rank: *rank, bonuses: bonuses[row.ID]}
		}
	}
}
