package scenario

import (
	"cmp"

	"github.com/aurorasim/aurorasim/internal/game"
)

// declareColonies gives a colony that names no body one of its own, with its name.
func (b *builder) declareColonies() {
	b.colonies.declare("colony", b.doc.Colonies)
	bodies := gather(b.systems.all, func(s *systemEntry) []*bodyEntry { return s.Bodies })
	for _, c := range b.colonies.all {
		if !c.Body.given {
			c.body = &bodyEntry{entry: entry{source: c.source, Name: c.Name}, At: c.At}
			b.systems.orFirst(c.System).place(c.body)
			bodies = append(bodies, c.body)
		}
		for _, y := range c.Yards {
			y.colony = c
		}
	}
	b.bodies.declare("body", bodies)
	for _, c := range b.colonies.all {
		if c.Body.given {
			c.body = b.bodies.need(c.Body)
			if c.At != nil || (c.System.given && b.systems.need(c.System) != c.body.in) {
				fail(c.line, "%s is on %s, in %s, so it cannot be somewhere else", c.Name, c.body.Name, c.body.in.Name)
			}
		}
	}
	b.yards.declare("yard", gather(b.colonies.all, func(c *colonyEntry) []*yardEntry { return c.Yards }))
	b.tasks.declare("task", b.doc.Tasks)
}

func (b *builder) addColonies() {
	for _, c := range b.colonies.all {
		id, race := game.ColonyID(c.ID), b.raceID(c.Race)
		b.rows.Colonies = append(b.rows.Colonies, game.ColonyRow{
			ID:                 id,
			Race:               race,
			Species:            game.SpeciesID(race),
			Name:               c.Name,
			System:             game.SystemID(c.body.in.ID),
			BodyID:             game.BodyID(c.body.ID),
			Capital:            c.Capital,
			Population:         numberOr(c.Population, 10),
			Efficiency:         numberOr(c.Efficiency, 1),
			AutoRefuel:         valueOr(c.AutoRefuel, true),
			Fuel:               game.Litres(numberOr(c.Fuel, 0)),
			Supplies:           c.Supplies,
			FighterDestination: b.fleets.id(c.FightersTo),
			StationDestination: b.fleets.id(c.StationsTo),
		})
		b.rows.ColonyOrdnance = append(b.rows.ColonyOrdnance, ordnanceRows(b, id, c.Ordnance)...)
		b.addInstallations(c)
	}
	for _, y := range b.yards.all {
		b.rows.Shipyards = append(b.rows.Shipyards, game.Shipyard{
			ID:         game.ShipyardID(y.ID),
			Race:       b.yardRace(y),
			Name:       y.Name,
			Colony:     game.ColonyID(y.colony.ID),
			Type:       yardTypes.value(y.Type, game.NavalYard),
			Tons:       numberOr(y.Tons, 50_000),
			Slipways:   numberOr(y.Slipways, 1),
			BuildClass: b.classes.id(y.Tooled),
		})
	}
}

func (b *builder) yardRace(y *yardEntry) game.RaceID {
	return b.races.idOr(y.Race, b.raceID(y.colony.Race))
}

// addInstallations gives a colony that lists none the stations that it needs to hand out its stocks.
func (b *builder) addInstallations(c *colonyEntry) {
	amounts := map[game.InstallationID]number{}
	var kinds []game.InstallationID
	add := func(kind game.InstallationID, amount number) {
		if _, listed := amounts[kind]; !listed {
			kinds = append(kinds, kind)
		}
		amounts[kind] = amounts[kind].Add(amount)
	}
	for _, p := range c.Installations {
		add(b.installations.id(p.key), p.value)
	}
	if valueOr(c.Refuelling, c.Fuel != nil && c.Installations == nil) {
		add(refuellingStation, game.N(1))
	}
	if valueOr(c.OrdnanceTransfer, c.Ordnance != nil && c.Installations == nil) {
		add(ordnanceStation, game.N(1))
	}
	for _, kind := range kinds {
		b.rows.ColonyInstallations = append(b.rows.ColonyInstallations, game.ColonyInstallationRow{
			Colony:       game.ColonyID(c.ID),
			Installation: kind,
			Amount:       amounts[kind],
		})
	}
}

type ordnanceOwner interface {
	game.ClassID | game.ShipID | game.ColonyID
}

func ordnanceRows[Owner ordnanceOwner](b *builder, owner Owner, counts pairs[number]) []game.OrdnanceRow[Owner] {
	var rows []game.OrdnanceRow[Owner]
	for _, p := range counts {
		b.countRows(p.key.line, 1)
		rows = append(rows, game.OrdnanceRow[Owner]{Owner: owner, Missile: b.missiles.id(p.key), Amount: p.value})
	}
	return rows
}

func (b *builder) addTasks() {
	for _, t := range b.tasks.all {
		if len(b.yards.all) == 0 {
			fail(t.line, "a task needs a yard; give a colony one, such as \"yards: [naval]\"")
		}
		yard, ship := b.yards.orFirst(t.Yard), cmp.Or(b.ships.find(t.Ship), &shipEntry{})
		var usualType game.TaskType
		if t.Ship.given {
			usualType = game.RepairTask
		}
		b.rows.Tasks = append(b.rows.Tasks, game.Task{
			ID:          game.TaskID(t.ID),
			Race:        b.yardRace(yard),
			Colony:      game.ColonyID(yard.colony.ID),
			Shipyard:    game.ShipyardID(yard.ID),
			Type:        taskTypes.value(t.Type, usualType),
			Ship:        b.ships.id(t.Ship),
			Fleet:       b.fleets.idOr(t.Fleet, b.fleets.idOf(ship.in.fleet)),
			Class:       b.classes.idOr(t.Class, b.classes.idOf(ship.class)),
			Name:        t.Name,
			TotalBP:     numberOr(t.Cost, 100),
			CompletedBP: t.Completed,
			Paused:      t.Paused,
		})
	}
}
