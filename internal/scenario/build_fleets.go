package scenario

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/samber/lo"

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
		n.gatherShips(q.Ships, holder{in.fleet, in.subFleet, q})
	}
	for _, sub := range m.SubFleets {
		sub.in, n.subFleets = in, append(n.subFleets, sub)
		n.gather(sub.members, holder{fleet: in.fleet, subFleet: sub})
	}
}

// gatherShips makes "Wasp 1", "Wasp 2" and so on from a count, with IDs running on from a stated one.
func (n *navy) gatherShips(ships []*shipEntry, in holder) {
	for _, s := range ships {
		count := lo.FromPtrOr(s.Count, 1)
		if count > maxShips-len(n.ships) {
			fail(s.line, "a scenario can hold at most %d ships", maxShips)
		}
		for i := range count {
			ship := *s
			ship.in, ship.Captain, ship.ScienceOfficer = in, s.Captain.next(i), s.ScienceOfficer.next(i)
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
	b.officers.declare(
		"officer",
		lo.Compact(
			gather(n.ships, func(s *shipEntry) []*officerEntry { return []*officerEntry{s.Captain, s.ScienceOfficer} }),
		),
	)

	classes, plain := b.doc.Classes, map[game.RaceID]*classEntry{}
	for _, s := range n.ships {
		if s.Fleet.given {
			s.in.fleet = b.fleets.find(s.Fleet)
		} else if s.in.fleet == nil {
			fail(s.line, "ship %s needs a fleet", s.Name)
		}
		if race := b.shipRace(s); !s.Class.given {
			if plain[race] == nil {
				plain[race] = &classEntry{
					entry: entry{Name: "Standard"},
					Race:  ref{given: true, id: int64(race), missing: b.races.byID[int64(race)] == nil},
				}
				classes = append(classes, plain[race])
			}
			s.class = plain[race]
		}
	}
	b.classes.declare("class", classes)
}

func (b *builder) addFleets() {
	for _, f := range b.fleets.all {
		race := b.raceID(f.Race)
		row := game.FleetRow{
			ID: game.FleetID(
				f.ID,
			),
			Race:                race,
			Name:                f.Name,
			Group:               b.groups.idOr(f.Group, lo.Ternary(b.isNPR(race), battleFleet, 0)),
			Speed:               game.Speed(lo.FromPtrOr(f.Speed, 1)),
			UseMaximumSpeed:     lo.FromPtrOr(f.UseMaximumSpeed, true),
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
		row.AvoidDanger = lo.FromPtrOr(f.AvoidDanger, group == nil || group.AvoidDanger)
		b.placeFleet(f, &row)
		row.OrbitBody, row.AssignedColony = b.bodies.idOr(
			f.Orbit,
			row.OrbitBody,
		), b.colonies.idOr(
			f.Colony,
			row.AssignedColony,
		)
		row.OrbitLagrange = b.lagrange.id(f.OrbitLagrange)
		row.LastPosition, row.IncrementStart = row.Position, row.Position
		if owner := b.races.byID[int64(race)]; owner != nil {
			row.Command = owner.root
			if !lo.HasKey(b.known, [2]int64{owner.ID, int64(row.System)}) {
				fail(
					f.line,
					"%s is in %s, which %s does not know",
					f.Name,
					b.systems.byID[int64(row.System)].Name,
					owner.Name,
				)
			}
		}
		row.Command = b.commands.idOr(f.Command, row.Command)
		f.row, b.rows.Fleets = row, append(b.rows.Fleets, row)
	}
	for _, sub := range b.subFleets.all {
		b.rows.SubFleets = append(b.rows.SubFleets, game.SubFleet{
			ID: game.SubFleetID(
				sub.ID,
			),
			Race:  sub.in.fleet.row.Race,
			Name:  sub.Name,
			Fleet: b.fleets.idOr(sub.Fleet, sub.in.fleet.row.ID),
			Parent: b.subFleets.idOr(
				sub.Parent,
				b.subFleets.idOf(sub.in.subFleet),
			),
			Formation: b.formation(sub.formation),
		})
	}
	for _, q := range b.squadrons.all {
		if !q.Carrier.given {
			fail(q.line, "squadron %s needs a carrier", q.Name)
		}
		b.rows.Squadrons = append(
			b.rows.Squadrons,
			game.SquadronRow{ID: game.SquadronID(q.ID), Name: q.Name, ParentShip: b.ships.id(q.Carrier)},
		)
	}
}

func (b *builder) formation(f formation) game.Formation {
	return game.Formation{
		Anchor: b.fleets.id(
			f.Anchor,
		),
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
		row.AssignedColony = lo.Ternary(b.raceID(colony.Race) == row.Race, game.ColonyID(colony.ID), 0)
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
