package scenario

import (
	"bytes"
	"errors"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/schema"
)

// writer describes a world as one race's planner sees it.
type writer struct {
	world     *game.World
	viewer    *game.Race
	anonymous bool

	races      labels[game.RaceID]
	lines      labels[game.ShippingLineID]
	systems    labels[game.SystemID]
	bodies     labels[game.BodyID]
	colonies   labels[game.ColonyID]
	yards      labels[game.ShipyardID]
	missiles   labels[game.MissileID]
	components labels[game.ComponentID]
	classes    labels[game.ClassID]
	fleets     labels[game.FleetID]
	subFleets  labels[game.SubFleetID]
	squadrons  labels[game.SquadronID]
	ships      labels[game.ShipID]
	groups     labels[game.GroupID]
	designs    labels[game.DesignID]
	actions    labels[game.ActionID]
}

// Write returns a scenario with all that the viewer's planner and ratings read
// of a world. Every fleet and colony must be in a system that the viewer knows.
// When anonymous, each name is replaced by its kind and ID.
func Write(world *game.World, viewer game.RaceID, layout string, anonymous bool) ([]byte, error) {
	w := &writer{world: world, viewer: world.Race(viewer), anonymous: anonymous}
	classes := distinct(w.world.Ships(), func(s *game.Ship) *game.Class { return s.Class })
	races, missiles, components, bodies := w.usedRaces(), w.usedMissiles(), w.usedComponents(classes), w.usedBodies()
	w.labelPlaces(races, bodies)
	w.labelNavy(missiles, components, classes)
	reference := w.reference(classes)

	clock := newRecord().when(!anonymous && len(w.world.Game.Name) <= maxText, "name", text(w.world.Game.Name)).
		set("start_year", plain(w.world.Game.StartYear)).set("time", plain(w.world.Game.Time)).
		set("since_cycle", plain(w.world.Game.Time.Sub(w.world.Game.LastGrowthTime))).
		set("cycle", plain(w.world.Game.MinConstructionPeriod))
	root := newRecord().set("version", plain(formatVersion)).set("layout", plain(layout)).set("game", clock.Node).
		list("races", records(races, w.race)).
		list("systems", records(w.viewer.Systems, func(s game.KnownSystem) record { return w.system(s, bodies) })).
		list("colonies", records(w.world.Colonies(), w.colony)).
		list("contacts", records(w.viewer.Hostiles, w.contact))
	w.addFleets(root)
	root.list("classes", records(classes, w.class)).
		list("missiles", records(missiles, w.missile)).
		list("components", records(components, w.component)).
		pairs("reference", reference)

	var file bytes.Buffer
	encoder := yaml.NewEncoder(&file)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(root.Node), encoder.Close())
	return file.Bytes(), err
}

// usedRaces starts with the viewer, which makes it everything's default owner.
func (w *writer) usedRaces() []*game.Race {
	ids := slices.Concat([]game.RaceID{w.viewer.ID},
		distinct(w.world.Fleets(), func(f *game.Fleet) game.RaceID { return f.Race }),
		distinct(w.world.Ships(), func(s *game.Ship) game.RaceID { return s.Race }),
		distinct(w.world.Colonies(), func(c *game.Colony) game.RaceID { return c.Race }),
		distinct(w.viewer.Hostiles, func(c game.ContactRow) game.RaceID { return c.Alien }))
	return distinct(ids, w.world.Race)
}

func (w *writer) orders() []game.Order {
	return gather(w.world.Fleets(), func(f *game.Fleet) []game.Order { return f.Orders })
}

func (w *writer) usedBodies() []*game.Body {
	bodies := distinct(w.world.Colonies(), func(c *game.Colony) *game.Body { return c.Body })
	for _, o := range w.orders() {
		if o.DestinationType == game.ToBody || o.DestinationType == game.ToFixedBody {
			bodies = append(bodies, w.world.Body(game.BodyID(o.Destination)))
		}
	}
	return unique(bodies)
}

func (w *writer) labelPlaces(races []*game.Race, bodies []*game.Body) {
	w.races = label("Race", w.anonymous, races, func(r *game.Race) (game.RaceID, string) {
		if r.NPR && !w.viewer.NPR {
			return r.ID, "" // a player's scenario gives away no alien's name
		}
		return r.ID, r.Name
	})
	w.systems = label("System", w.anonymous, w.viewer.Systems,
		func(s game.KnownSystem) (game.SystemID, string) { return s.ID, s.Name })
	w.bodies = label("Body", w.anonymous, bodies,
		func(b *game.Body) (game.BodyID, string) { return b.ID, w.viewer.BodyName(b) })
	w.colonies = label("Colony", w.anonymous, w.world.Colonies(),
		func(c *game.Colony) (game.ColonyID, string) { return c.ID, c.Name })
	yards := without(w.world.Saved().Shipyards, func(y game.Shipyard) bool { return !w.colonies.has(y.Colony) })
	w.yards = label("Yard", w.anonymous, yards, func(y game.Shipyard) (game.ShipyardID, string) { return y.ID, y.Name })
	w.lines = label("Line", true, w.world.Fleets(),
		func(f *game.Fleet) (game.ShippingLineID, string) { return f.ShippingLine, "" })
	delete(w.lines.names, 0)
}

// owned names the owner of anything that is not the viewer's.
func (w *writer) owned(r record, race game.RaceID) record {
	return r.when(race != w.viewer.ID, "race", w.races.ref(race))
}

func (w *writer) race(race *game.Race) record {
	r := w.races.record(race.ID).flag("player", !race.NPR, false).
		when(race.Faction != game.NoFaction, "faction", factions.node(race.Faction)).
		flag("hull_numbers", race.UseHullNumbers, false).
		when(race.FuelProduction.IsZero(), "fuel_production", plain(0)).
		when(race.TerraformingRate.IsZero(), "terraforming_rate", plain(0)).
		when(race.MineProduction.IsZero(), "mine_production", plain(0))
	keys := newRecord()
	for _, group := range distinct(w.world.FleetsOf(race.ID), func(f *game.Fleet) game.GroupID { return f.Group }) {
		if design, ok := race.KeyElement(group); ok {
			keys.add(w.groups.ref(group), w.designs.ref(design))
		}
	}
	r.pairs("key_elements", keys)
	if race == w.viewer {
		lines := distinct(w.world.Fleets(), func(f *game.Fleet) game.ShippingLineID { return f.ShippingLine })
		r.list("lines", records(lines, w.lines.record))
	}
	return r
}

func (w *writer) system(s game.KnownSystem, bodies []*game.Body) record {
	points := without(w.world.JumpPointsIn(s.ID), func(j *game.JumpPoint) bool { return !w.linked(j) })
	bodies = without(bodies, func(b *game.Body) bool { return b.System != s.ID })
	return w.systems.record(s.ID).set("value", plain(s.Value)).when(!s.Danger.IsZero(), "danger", plain(s.Danger)).
		flag("restricted", s.Restricted, false).when(!s.Discovered.IsZero(), "discovered", plain(s.Discovered)).
		list("links", records(points, w.link)).
		list("bodies", records(bodies, func(b *game.Body) record {
			return w.bodies.record(b.ID).set("at", position(b.Position)).flag("fixed", b.Fixed, false)
		})).
		list("lagrange", records(w.world.LagrangePointsIn(s.ID), func(l *game.LagrangePoint) record {
			return newRecord().set("id", plain(l.ID)).set("at", position(l.Position))
		}))
}

// linked reports whether both sides of a jump point are written.
func (w *writer) linked(j *game.JumpPoint) bool {
	return j != nil && j.Far != nil && w.systems.has(j.System) && w.systems.has(j.Far.System)
}

func (w *writer) link(j *game.JumpPoint) record {
	survey := w.viewer.Survey(j.ID)
	far := plain("none")
	if w.linked(j.Far) {
		far = plain(j.Far.ID)
	}
	return newRecord().set("id", plain(j.ID)).set("to", w.systems.ref(j.Far.System)).set("far", far).
		set("at", position(j.Position)).set("distance", plain(j.Number)).
		flag("stabilised", j.Stabilised(), true).
		flag("explored", survey.Explored, true).
		flag("restricted", survey.Restricted, false)
}

func (w *writer) colony(c *game.Colony) record {
	yards := without(w.world.Saved().Shipyards, func(y game.Shipyard) bool { return y.Colony != c.ID })
	return w.owned(w.colonies.record(c.ID), c.Race).set("body", w.bodies.ref(c.BodyID)).
		flag("capital", c.Capital, false).
		set("population", plain(c.Population)).set("fuel", plain(c.Fuel)).
		flag("refuelling", c.Refuelling.Positive(), true).flag("auto_refuel", c.AutoRefuel, true).
		pairs("ordnance", w.rounds(c.Ordnance)).
		flag("ordnance_transfer", c.OrdnanceTransfer.Positive(), len(c.Ordnance) > 0).
		list("yards", records(yards, func(y game.Shipyard) record {
			return w.yards.record(y.ID).when(y.Race != c.Race, "race", w.races.ref(y.Race)).
				set("type", yardTypes.node(y.Type)).set("tons", plain(y.Tons)).set("slipways", plain(y.Slipways))
		}))
}

func (w *writer) contact(c game.ContactRow) record {
	r := newRecord().set("alien", w.races.ref(c.Alien)).set("type", contactTypes.node(c.Type)).
		set("system", w.systems.ref(c.System)).set("age", plain(w.world.Game.Time.Sub(c.LastUpdate)))
	if c.Type == game.STOContact {
		w.colonies.link(r, "colony", game.ColonyID(c.Subject))
	}
	return r
}

// reference labels the groups, designs and actions, and lists those in use that are not the built-in ones.
func (w *writer) reference(classes []*game.Class) record {
	builtIn := schema.Reference()
	groupsInUse := gather(w.world.Fleets(), func(f *game.Fleet) []*game.Group {
		return []*game.Group{w.world.Group(f.Group), w.world.Group(game.RammingForce)}
	})
	groups := notBuiltIn(unique(groupsInUse), builtIn.Groups)
	designsInUse := distinct(classes, func(c *game.Class) *game.Design { return w.world.Design(c.Design) })
	designs := notBuiltIn(designsInUse, builtIn.Designs)
	actionsInUse := distinct(w.orders(), func(o game.Order) *game.Action { return w.world.Action(o.Action) })
	actions := notBuiltIn(actionsInUse, builtIn.Actions)

	w.groups = label("Group", false, slices.Concat(builtIn.Groups, groups),
		func(g game.Group) (game.GroupID, string) { return g.ID, g.Name })
	w.designs = label("Design", false, slices.Concat(builtIn.Designs, designs),
		func(d game.Design) (game.DesignID, string) { return d.ID, d.Name })
	w.actions = label("Action", false, slices.Concat(builtIn.Actions, actions),
		func(a game.Action) (game.ActionID, string) { return a.ID, a.Name })
	return newRecord().
		list("actions", records(actions, func(a game.Action) record { return w.actions.record(a.ID) })).
		list("groups", records(groups, func(g game.Group) record {
			return w.groups.record(g.ID).set("function", plain(g.Function)).
				flag("avoid_danger", g.AvoidDanger, false)
		})).
		list("designs", records(designs, func(d game.Design) record {
			return w.designs.record(d.ID).set("missile_type", plain(d.MissileType)).
				set("beam_fire_control", plain(d.BeamFireControl))
		}))
}

func notBuiltIn[Row comparable](inUse []*Row, builtIn []Row) []Row {
	var own []Row
	for _, row := range inUse {
		if !slices.Contains(builtIn, *row) {
			own = append(own, *row)
		}
	}
	return own
}
