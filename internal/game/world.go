package game

import "slices"

// World is a loaded game. Reading one can build an index, so give each
// goroutine its own Clone.
type World struct {
	Game GameRow
	// Waypoints are those that orders can be followed to. Load leaves it empty, so a forecast holds at such an order.
	Waypoints map[WaypointID]Location
	*shared

	races     map[RaceID]*Race
	commands  list[CommandID, CommandRow]
	fleets    list[FleetID, Fleet]
	subFleets list[SubFleetID, SubFleet]
	squadrons list[SquadronID, Squadron]
	ships     list[ShipID, Ship]
	colonies  list[ColonyID, Colony]
	tasks     list[TaskID, Task]
	deposits  list[BodyID, Deposit]

	last     LastIDs
	history  []HistoryEntry
	log      []LogEntry
	landings []TroopLanding
	by       indexes
	// copied is nil, except during EditTogether.
	copied *ownCopies
}

// shared is the part of a world that no rule changes, so clones share it.
type shared struct {
	saved *Rows

	groups     map[GroupID]*Group
	designs    map[DesignID]*Design
	actions    map[ActionID]*Action
	components map[ComponentID]*Component
	missiles   map[MissileID]*Missile
	classes    map[ClassID]*Class
	yards      map[ShipyardID]*Shipyard
	bodies     map[BodyID]*Body
	jumpPoints jumpMap
	lagrange   map[LagrangeID]*LagrangePoint
	officers   map[posting]*Commander

	past map[FleetID][]HistoryEntry

	lagrangeIn map[SystemID][]*LagrangePoint
}

// Clone returns a world that can change without touching this one.
func (w *World) Clone() *World {
	c := w.CloneWithoutOrders()
	for place, f := range w.fleets.items {
		if f != nil {
			c.fleets.items[place].Orders = slices.Clone(f.Orders)
		}
	}
	return c
}

// CloneWithoutOrders is for a trial in which no move order matters. Long routes can be most of a world.
func (w *World) CloneWithoutOrders() *World {
	c := &World{
		Game: w.Game, shared: w.shared, races: w.races, last: w.last,
		commands: w.commands.clone(), fleets: w.fleets.clone(), subFleets: w.subFleets.clone(),
		squadrons: w.squadrons.clone(), ships: w.ships.clone(), colonies: w.colonies.clone(),
		tasks: w.tasks.clone(), deposits: w.deposits.clone(),
		history: slices.Clone(w.history), log: slices.Clone(w.log), landings: slices.Clone(w.landings),
	}
	for _, s := range c.Ships() {
		s.Ordnance = slices.Clone(s.Ordnance)
	}
	for _, colony := range c.Colonies() {
		colony.Ordnance = slices.Clone(colony.Ordnance)
	}
	for _, f := range c.Fleets() {
		f.Orders = nil
		f.Standing = slices.Clone(f.Standing)
		f.Conditional = slices.Clone(f.Conditional)
		f.Ships = slices.Clone(f.Ships)
		for i, s := range f.Ships {
			f.Ships[i] = c.ships.items[s.place]
		}
	}
	return c
}

// Saved returns the rows that the world was loaded from, before the reload
// repairs. Do not change them.
func (x *shared) Saved() *Rows { return x.saved }

// Group returns an operational group, or nil.
func (x *shared) Group(id GroupID) *Group { return x.groups[id] }

// Design returns an automated design, or nil.
func (x *shared) Design(id DesignID) *Design { return x.designs[id] }

// Action returns a move action, or nil.
func (x *shared) Action(id ActionID) *Action { return x.actions[id] }

// Component returns a component design, or nil.
func (x *shared) Component(id ComponentID) *Component { return x.components[id] }

// Missile returns a missile type, or nil.
func (x *shared) Missile(id MissileID) *Missile { return x.missiles[id] }

// Shipyard returns a shipyard, or nil.
func (x *shared) Shipyard(id ShipyardID) *Shipyard { return x.yards[id] }

// Body returns a system body, or nil.
func (x *shared) Body(id BodyID) *Body { return x.bodies[id] }

// JumpPoint returns a jump point, or nil.
func (x *shared) JumpPoint(id JumpPointID) *JumpPoint { return x.jumpPoints.get(id) }

// JumpPointsIn lists a system's jump points, nearest the star first.
func (x *shared) JumpPointsIn(id SystemID) []*JumpPoint { return x.jumpPoints.in(id) }

// LagrangePoint returns a Lagrange point, or nil.
func (x *shared) LagrangePoint(id LagrangeID) *LagrangePoint { return x.lagrange[id] }

// LagrangePointsIn lists a system's Lagrange points.
func (x *shared) LagrangePointsIn(id SystemID) []*LagrangePoint { return x.lagrangeIn[id] }

// Command returns an administrative command, or nil.
func (w *World) Command(id CommandID) *CommandRow { return w.commands.get(id) }

// Fleet returns a fleet, or nil.
func (w *World) Fleet(id FleetID) *Fleet { return w.fleets.get(id) }

// SubFleet returns a sub-fleet, or nil.
func (w *World) SubFleet(id SubFleetID) *SubFleet { return w.subFleets.get(id) }

// Squadron returns a squadron, or nil.
func (w *World) Squadron(id SquadronID) *Squadron { return w.squadrons.get(id) }

// Ship returns a ship, or nil.
func (w *World) Ship(id ShipID) *Ship { return w.ships.get(id) }

// Colony returns a colony, or nil.
func (w *World) Colony(id ColonyID) *Colony { return w.colonies.get(id) }

// Deposit returns the Sorium on a body, or nil.
func (w *World) Deposit(id BodyID) *Deposit { return w.deposits.get(id) }

// Commands lists every administrative command, in list order.
func (w *World) Commands() []*CommandRow { return w.commands.all() }

// Fleets lists every fleet, in list order.
func (w *World) Fleets() []*Fleet { return w.fleets.all() }

// SubFleets lists every sub-fleet, in list order.
func (w *World) SubFleets() []*SubFleet { return w.subFleets.all() }

// Squadrons lists every squadron, in list order.
func (w *World) Squadrons() []*Squadron { return w.squadrons.all() }

// Ships lists every ship, in list order.
func (w *World) Ships() []*Ship { return w.ships.all() }

// Colonies lists every colony, in list order.
func (w *World) Colonies() []*Colony { return w.colonies.all() }

// Tasks lists every shipyard task, in list order.
func (w *World) Tasks() []*Task { return w.tasks.all() }
