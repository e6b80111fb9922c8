package scenario

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/aurorasim/aurorasim/internal/game"
)

// navy gathers the entries that are written inside fleets.
type navy struct {
	subFleets []*subFleetEntry
	squadrons []*squadronEntry
	ships     []*shipEntry
}

func (n *navy) gather(m members, in holder) {
	n.gatherShips(m.Ships, in)
	for _, q := range m.Squadrons {
		n.squadrons = append(n.squadrons, q)
		n.gatherShips(q.Ships, holder{fleet: in.fleet, subFleet: in.subFleet, squadron: q})
	}
	for _, sub := range m.SubFleets {
		sub.in = in
		n.subFleets = append(n.subFleets, sub)
		n.gather(sub.members, holder{fleet: in.fleet, subFleet: sub})
	}
}

// gatherShips makes "Wasp 1", "Wasp 2" and so on from a count, with IDs running on from a stated one.
func (n *navy) gatherShips(ships []*shipEntry, in holder) {
	for _, s := range ships {
		count := valueOr(s.Count, 1)
		if count > maxShips-len(n.ships) {
			fail(s.line, "a scenario can hold at most %d ships", maxShips)
		}
		for i := range count {
			ship := *s
			ship.in = in
			ship.Captain, ship.ScienceOfficer = s.Captain.forShip(i), s.ScienceOfficer.forShip(i)
			if s.ID != 0 {
				ship.ID += int64(i)
			}
			if s.Name != "" && count > 1 {
				ship.Name = fmt.Sprintf("%s %d", s.Name, i+1)
			}
			n.ships = append(n.ships, &ship)
		}
	}
}

func (b *builder) declareNavy() {
	b.fleets.declare("fleet", b.doc.Fleets)
	var n navy
	for _, f := range b.fleets.all {
		n.gather(f.members, holder{fleet: f})
		for _, o := range f.Orders {
			o.order = entry{source: o.source, ID: o.ID}
		}
	}
	n.gatherShips(b.doc.Ships, holder{})
	b.subFleets.declare("sub-fleet", n.subFleets)
	b.squadrons.declare("squadron", n.squadrons)
	b.ships.declare("ship", n.ships)
	b.orders.declare("order", gather(b.fleets.all, func(f *fleetEntry) []*orderEntry { return f.Orders }))
	var officers []*officerEntry
	for _, s := range n.ships {
		officers = append(officers, s.Captain, s.ScienceOfficer)
		if s.Fleet.given {
			s.in.fleet = b.fleets.find(s.Fleet)
		} else if s.in.fleet == nil {
			fail(s.line, "ship %s needs a fleet", s.Name)
		}
	}
	b.officers.declare("officer", unique(officers))
	b.declareClasses()
}

// declareClasses adds a standard class for each race that has a ship which names none.
func (b *builder) declareClasses() {
	classes, standard := b.doc.Classes, map[game.RaceID]*classEntry{}
	for _, s := range b.ships.all {
		if s.Class.given {
			continue
		}
		race := b.shipRace(s)
		if standard[race] == nil {
			standard[race] = &classEntry{
				entry: entry{Name: "Standard"},
				Race:  ref{given: true, id: int64(race), missing: b.races.byID[int64(race)] == nil},
			}
			classes = append(classes, standard[race])
		}
		s.class = standard[race]
	}
	b.classes.declare("class", classes)
}

func (b *builder) addFleets() {
	for _, f := range b.fleets.all {
		f.row = b.fleetRow(f)
		b.rows.Fleets = append(b.rows.Fleets, f.row)
	}
	for _, sub := range b.subFleets.all {
		b.rows.SubFleets = append(b.rows.SubFleets, game.SubFleet{
			ID:        game.SubFleetID(sub.ID),
			Race:      sub.in.fleet.row.Race,
			Name:      sub.Name,
			Fleet:     b.fleets.idOr(sub.Fleet, sub.in.fleet.row.ID),
			Parent:    b.subFleets.idOr(sub.Parent, b.subFleets.idOf(sub.in.subFleet)),
			Formation: b.formation(sub.formation),
		})
	}
	for _, q := range b.squadrons.all {
		if !q.Carrier.given {
			fail(q.line, "squadron %s needs a carrier", q.Name)
		}
		row := game.SquadronRow{ID: game.SquadronID(q.ID), Name: q.Name, ParentShip: b.ships.id(q.Carrier)}
		b.rows.Squadrons = append(b.rows.Squadrons, row)
	}
}

func (b *builder) fleetRow(f *fleetEntry) game.FleetRow {
	race := b.raceID(f.Race)
	var usualGroup game.GroupID
	if b.isNPR(race) {
		usualGroup = battleFleet
	}
	row := game.FleetRow{
		ID:                  game.FleetID(f.ID),
		Race:                race,
		Name:                f.Name,
		Group:               b.groups.idOr(f.Group, usualGroup),
		Speed:               game.Speed(valueOr(f.Speed, 1)),
		UseMaximumSpeed:     valueOr(f.UseMaximumSpeed, true),
		AvoidAlienSystems:   f.AvoidAlienSystems,
		CycleMoves:          f.CycleMoves,
		Hops:                f.hopMode(),
		Redeploying:         f.Redeploying,
		AssumeJumpCapable:   f.AssumeJumpCapable,
		ShippingLine:        b.lines.id(f.Line),
		CivilianFunction:    civilianFunctions.value(f.Civilian, 0),
		DetachedStanding:    f.CopyStanding,
		DetachedConditional: f.CopyConditional,
		IncludeSquadrons:    f.IncludeSquadrons,
		Formation:           b.formation(f.formation),
	}
	group := b.groups.byID[int64(row.Group)]
	row.AvoidDanger = valueOr(f.AvoidDanger, group == nil || group.AvoidDanger)
	b.placeFleet(f, &row)
	row.OrbitBody = b.bodies.idOr(f.Orbit, row.OrbitBody)
	row.AssignedColony = b.colonies.idOr(f.Colony, row.AssignedColony)
	row.OrbitLagrange = b.lagrange.id(f.OrbitLagrange)
	row.LastPosition, row.IncrementStart = row.Position, row.Position
	if owner := b.races.byID[int64(race)]; owner != nil {
		row.Command = owner.root
		if !b.known[raceAndSystem{race, row.System}] {
			system := b.systems.byID[int64(row.System)]
			fail(f.line, "%s is in %s, which %s does not know", f.Name, system.Name, owner.Name)
		}
	}
	row.Command = b.commands.idOr(f.Command, row.Command)
	return row
}

func (b *builder) formation(f formation) game.Formation {
	return game.Formation{
		Anchor:               b.fleets.id(f.Anchor),
		SpecificThreat:       b.ships.id(f.Threat),
		BearingOffset:        f.Bearing,
		Distance:             game.Km(f.Distance),
		GuardNearestHostile:  f.GuardNearestHostile,
		GuardNearestWarship:  f.GuardNearestWarship,
		UseAnchorDestination: f.UseAnchorDestination,
	}
}

var atJumpPoint = regexp.MustCompile(`(?i)^jump\s+point\s+to\s+(.+)`)

func (b *builder) placeFleet(f *fleetEntry, row *game.FleetRow) {
	system, near := b.systems.orFirst(f.System), f.At.near
	switch match := atJumpPoint.FindStringSubmatch(near.name); {
	case !near.given:
		row.Location = system.at(cmp.Or(f.At.point, &game.Point{X: fleetOffset}))
	case match != nil:
		row.Location = system.at(b.exitTo(system, ref{line: near.line, name: match[1]}).At)
	case b.colonies.has(near):
		colony := b.colonies.need(near)
		row.Location, row.OrbitBody = colony.body.in.at(colony.body.At), game.BodyID(colony.body.ID)
		if b.raceID(colony.Race) == row.Race {
			row.AssignedColony = game.ColonyID(colony.ID)
		}
	case b.fleets.has(near) && !b.bodies.has(near):
		other := b.fleets.need(near)
		if other.row.ID == 0 {
			fail(near.line, "list %s before a fleet that is at it", other.Name)
		}
		row.Location, row.OrbitBody = other.row.Location, other.row.OrbitBody
	default:
		body := b.bodies.need(near)
		row.Location, row.OrbitBody = body.in.at(body.At), game.BodyID(body.ID)
	}
	if f.System.given && row.System != game.SystemID(system.ID) {
		fail(near.line, "%s is not in %s", near.name, system.Name)
	}
}
