package scenario

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// salvosOf lists the kinds of missile that a ship has in flight.
func (w *writer) salvosOf(s *game.Ship) []*game.Missile {
	return distinct(w.world.Saved().Salvos, func(salvo game.SalvoRow) *game.Missile {
		if salvo.Ship != s.ID || salvo.Race != s.Race {
			return nil
		}
		return w.world.Missile(salvo.Missile)
	})
}

func (w *writer) usedMissiles() []*game.Missile {
	rounds := append(
		gather(
			w.world.Ships(),
			func(s *game.Ship) []game.Rounds { return slices.Concat(s.Class.Template, s.Ordnance) },
		),
		gather(w.world.Colonies(), func(c *game.Colony) []game.Rounds { return c.Ordnance })...)
	stored := distinct(rounds, func(r game.Rounds) *game.Missile { return r.Missile })
	return unique(append(stored, gather(w.world.Ships(), w.salvosOf)...))
}

// unratedParts have a word in the format, but no rule of the planner reads them until they are damaged.
var unratedParts = []game.ComponentType{game.Armour, game.Engineering, game.CommandAndControl, game.MaintenanceStorage}

// usedComponents leaves out those, and the likes of crew quarters, unless they are damaged.
func (w *writer) usedComponents(classes []*game.Class) []*game.Component {
	var used []*game.Component
	for _, p := range gather(classes, func(c *game.Class) []game.Part { return c.Parts }) {
		kind := typeOf(p.Component)
		if componentTypes.wordFor(kind) != "" && !slices.Contains(unratedParts, kind) {
			used = append(used, p.Component)
		}
	}
	for _, d := range gather(w.world.Ships(), func(s *game.Ship) []game.ComponentDamage { return s.Damage }) {
		used = append(used, w.world.Component(d.Component))
	}
	return unique(used)
}

func (w *writer) labelNavy(missiles []*game.Missile, components []*game.Component, classes []*game.Class) {
	w.missiles = label("Missile", w.anonymous, missiles,
		func(m *game.Missile) (game.MissileID, string) { return m.ID, m.Name })
	w.components = label("Component", w.anonymous, components,
		func(c *game.Component) (game.ComponentID, string) { return c.ID, c.Name })
	w.classes = label("Class", w.anonymous, classes, func(c *game.Class) (game.ClassID, string) { return c.ID, c.Name })
	w.fleets = label("Fleet", w.anonymous, w.world.Fleets(),
		func(f *game.Fleet) (game.FleetID, string) { return f.ID, f.Name })
	w.subFleets = label("Sub-fleet", w.anonymous, w.world.SubFleets(),
		func(s *game.SubFleet) (game.SubFleetID, string) { return s.ID, s.Name })
	w.squadrons = label("Squadron", w.anonymous, w.world.Squadrons(),
		func(q *game.Squadron) (game.SquadronID, string) { return q.ID, q.Name })
	w.ships = label(
		"Ship",
		w.anonymous,
		w.world.Ships(),
		func(s *game.Ship) (game.ShipID, string) { return s.ID, s.Name },
	)
}

// rounds adds up the rows of one missile type, since a key cannot repeat.
func (w *writer) rounds(held []game.Rounds) record {
	amounts := map[game.MissileID]number{}
	for _, rounds := range held {
		amounts[rounds.Missile.ID] = amounts[rounds.Missile.ID].Add(rounds.Amount)
	}
	r := newRecord()
	for _, missile := range distinct(held, func(rounds game.Rounds) *game.Missile { return rounds.Missile }) {
		r.add(w.missiles.ref(missile.ID), plain(amounts[missile.ID]))
	}
	return r
}

func (w *writer) missile(m *game.Missile) record {
	return w.missiles.record(m.ID).
		set("size", plain(m.Size)).
		flag("decoy", m.Decoy, false).
		when(!m.EngineSize.Positive(), "engine", plain(0))
}

func (w *writer) component(c *game.Component) record {
	return w.components.record(c.ID).set("type", componentTypes.node(c.Type)).set("value", plain(c.Value)).
		flag("beam", c.BeamWeapon, c.Type == laser).
		when(c.Type == game.JumpDrive && !c.StandardDrive(), "special_function", plain(c.SpecialFunction))
}

func (w *writer) class(c *game.Class) record {
	counts := map[game.ComponentID]int{}
	for _, p := range c.Parts {
		counts[p.ID] += p.Count
	}
	parts := newRecord()
	for _, id := range distinct(c.Parts, func(p game.Part) game.ComponentID { return p.ID }) {
		if w.components.has(id) {
			parts.add(w.components.ref(id), plain(counts[id]))
		}
	}
	r := w.classes.record(c.ID).when(c.Race != w.viewer.ID && w.races.has(c.Race), "race", w.races.ref(c.Race)).
		when(!w.anonymous, "hull", text(c.HullAbbr)).set("design", w.designs.ref(c.Design)).
		set("size", plain(c.Size)).
		set("speed", plain(c.MaxSpeed)).set("fuel", plain(c.FuelCapacity)).set("magazine", plain(c.MagazineCapacity)).
		set("jump_rating", plain(c.JumpRating)).set("protection", plain(c.ProtectionValue)).
		set("armour_width", plain(c.ArmourWidth)).
		set("armour_thickness", plain(c.ArmourThickness)).when(c.NoArmour != 0, "no_armour", plain(c.NoArmour)).
		flag("commercial", c.Commercial, false).flag("military_engines", c.MilitaryEngines, !c.Commercial).
		flag("carrier", c.Function == game.CarrierClass, total(c.Parts, game.HangarDeck).Positive()).
		pairs("loadout", w.rounds(c.Template)).set("bare", plain(true)).pairs("parts", parts)
	r.Style = 0 // too long for one line
	return r
}

// addFleets writes ships inside their fleets, unless that would change the game's ship order.
func (w *writer) addFleets(root record) {
	if slices.Equal(w.world.Ships(), gather(w.world.Fleets(), func(f *game.Fleet) []*game.Ship { return f.Ships })) {
		root.list("fleets", records(w.world.Fleets(), func(f *game.Fleet) record {
			return w.fleet(f).list("ships", records(f.Ships, w.ship))
		}))
		return
	}
	root.list("fleets", records(w.world.Fleets(), w.fleet))
	root.list("ships", records(w.world.Ships(), func(s *game.Ship) record {
		return w.ship(s).set("fleet", w.fleets.ref(s.Fleet))
	}))
}

func (w *writer) fleet(f *game.Fleet) record {
	r := w.owned(w.fleets.record(f.ID), f.Race).set("group", w.groups.ref(f.Group)).
		set("system", w.systems.ref(f.System)).set("at", position(f.Position)).
		when(w.world.Group(f.Group) == nil, "avoid_danger", plain(f.AvoidDanger)).
		flag("avoid_lagrange", f.Hops == game.ManualHops, false).
		flag("dynamic_lagrange", f.Hops == game.DynamicHops, false).flag("redeploying", f.Redeploying, false).
		flag("cycle_moves", f.CycleMoves, false).
		when(f.CivilianFunction != 0, "civilian", civilianFunctions.node(f.CivilianFunction))
	w.lines.link(r, "line", f.ShippingLine)
	subFleets := without(w.world.SubFleets(), func(sub *game.SubFleet) bool { return sub.Fleet != f.ID })
	squadrons := without(
		w.world.Squadrons(),
		func(q *game.Squadron) bool { return w.world.Ship(q.ParentShip).Fleet != f.ID },
	)
	return r.list("orders", records(f.Orders, w.order)).
		list("sub_fleets", records(subFleets, func(sub *game.SubFleet) record {
			return w.subFleets.record(sub.ID).when(sub.Parent != 0, "parent", w.subFleets.ref(sub.Parent))
		})).
		list("squadrons", records(squadrons, func(q *game.Squadron) record {
			return w.squadrons.record(q.ID).set("carrier", w.ships.ref(q.ParentShip))
		}))
}

func (w *writer) order(o game.Order) record {
	r := newRecord().set("action", w.actions.ref(o.Action)).set("system", w.systems.ref(o.System))
	switch {
	case o.Colony != 0:
		r.set("colony", w.colonies.ref(o.Colony))
	case o.DestinationType == game.ToFleet:
		r.set("fleet", w.fleets.ref(o.TargetFleet()))
	case o.NewJumpPoint != 0 && w.linked(w.world.JumpPoint(game.JumpPointID(o.Destination))):
		r.set("jump_point", plain(o.Destination))
	default:
		r.set("destination_type", plain(o.DestinationType)).set("destination", plain(o.Destination))
	}
	return r.when(o.ItemType != 0, "item_type", plain(o.ItemType)).when(o.ItemType != 0, "item", plain(o.Item))
}

func (w *writer) ship(s *game.Ship) record {
	r := w.ships.record(s.ID).when(s.Race != w.world.Fleet(s.Fleet).Race, "race", w.races.ref(s.Race)).
		set("class", w.classes.ref(s.ClassID)).set("fuel", plain(s.Fuel)).
		when(len(s.Ordnance)+len(s.Class.Template) > 0, "ordnance", w.rounds(s.Ordnance).Node)
	damage := newRecord().when(s.ArmourLost() > 0, armourWord, plain(s.ArmourLost()))
	written := map[game.ComponentID]bool{}
	for _, d := range s.Damage {
		if !written[d.Component] {
			written[d.Component] = true
			damage.add(w.components.ref(d.Component), plain(d.Count))
		}
	}
	r.pairs("damage", damage).flag("overhaul", s.Maintenance == game.InOverhaul, false).
		when(!s.OverhaulFactor.Equal(game.N(1)), "overhaul_factor", plain(s.OverhaulFactor)).
		when(s.SensorDelay != 0, "sensor_delay", plain(s.SensorDelay))

	// A squadron or a carrier gives these links defaults, so they are spelt out.
	carried := s.Squadron != 0 || s.Docked()
	w.squadrons.link(r, "squadron", s.Squadron)
	r.when(carried, "docked", w.ships.ref(s.Mothership)).
		when(carried || s.AssignedMothership != 0, "mothership", w.ships.ref(s.AssignedMothership)).
		when(s.SubFleet != 0 || (carried && len(w.subFleets.names) > 0), "sub_fleet", w.subFleets.ref(s.SubFleet))
	w.ships.link(r, "tows", s.TowedShip)
	w.ships.link(r, "towed_by", s.Tug)
	w.yards.link(r, "tows_yard", s.TowedYard)
	salvos := records(w.salvosOf(s), func(m *game.Missile) record { return record{w.missiles.ref(m.ID)} })
	return r.list("salvos", salvos)
}
