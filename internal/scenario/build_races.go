package scenario

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

func (b *builder) declareRaces() {
	races := b.doc.Races
	if len(races) == 0 {
		races = []*raceEntry{{entry: entry{Name: "Aliens"}}}
	}
	// A contact needs someone to be a contact with.
	if len(races) == 1 && slices.ContainsFunc(b.doc.Contacts, func(c *contactEntry) bool { return !c.Alien.given }) {
		races = append(races, &raceEntry{entry: entry{Name: "Enemy"}, Player: true})
	}
	b.races.declare("race", races)
	b.lines.declare("shipping line", gather(races, func(r *raceEntry) []*entry { return r.Lines }))

	commands := b.doc.Commands
	hasCommand := map[game.RaceID]bool{}
	for _, c := range commands {
		hasCommand[b.raceID(c.Race)] = true
	}
	for _, r := range races {
		if !hasCommand[game.RaceID(r.ID)] {
			root := &commandEntry{entry: entry{Name: r.Name + " Navy"}, Race: ref{given: true, id: r.ID}}
			commands = append(commands, root)
		}
	}
	b.commands.declare("command", commands)
}

// raceID defaults to the first race.
func (b *builder) raceID(r ref) game.RaceID { return b.races.idOr(r, game.RaceID(b.races.all[0].ID)) }

func (b *builder) isNPR(id game.RaceID) bool {
	race := b.races.byID[int64(id)]
	return race != nil && !race.Player
}

func (b *builder) addRaces() {
	for _, r := range b.races.all {
		id := game.RaceID(r.ID)
		b.rows.Races = append(b.rows.Races, game.RaceRow{
			ID:                   id,
			Name:                 r.Name,
			Title:                cmp.Or(r.Title, r.Name),
			NPR:                  !r.Player,
			Faction:              factions.value(r.Faction, game.NoFaction),
			UseHullNumbers:       r.HullNumbers,
			FuelProduction:       numberOr(r.FuelProduction, 40_000),
			TerraformingRate:     valueOr(r.TerraformingRate, game.N(1).Div(game.N(4000))),
			MineProduction:       numberOr(r.MineProduction, 10),
			MaintenanceCapacity:  numberOr(r.MaintenanceCapacity, 1000),
			RefuellingRate:       game.Litres(numberOr(r.RefuellingRate, 50_000)),
			OrdnanceTransferRate: numberOr(r.OrdnanceTransferRate, 40),
			ShuttleLoadModifier:  numberOr(r.ShuttleLoadModifier, 1),
			ShipBuilding:         numberOr(r.ShipBuilding, 400),
			EconomicModifier:     numberOr(r.EconomicModifier, 1),
		})
		b.rows.Species = append(b.rows.Species, game.SpeciesRow{
			ID:             game.SpeciesID(id),
			ProductionRate: numberOr(r.ProductionRate, 1),
		})
		for _, p := range r.Relations {
			b.rows.Relations = append(b.rows.Relations, game.RelationRow{
				Viewer: id,
				Alien:  b.races.id(p.key),
				Stance: stances.value(p.value, game.Hostile),
			})
		}
		b.addTradeTreaties(id, r.TradesWith)
		for _, p := range r.KeyElements {
			b.rows.GroupElements = append(b.rows.GroupElements, game.GroupElementRow{
				Race:   id,
				Group:  b.groups.id(p.key),
				Design: b.designs.id(p.value),
				Key:    true,
			})
		}
		for _, line := range r.Lines {
			b.rows.ShippingLines = append(b.rows.ShippingLines, game.ShippingLineRow{
				ID:   game.ShippingLineID(line.ID),
				Race: id,
				Name: line.Name,
			})
		}
		b.addRanks(r)
		b.addKnowledge(r)
	}
}

func (b *builder) addRanks(r *raceEntry) {
	if len(r.Ranks) == 0 {
		r.Ranks = defaultRanks
	}
	if len(r.Ranks) > maxRanks {
		fail(r.line, "a race can have at most %d ranks", maxRanks)
	}
	r.firstRank = game.RankID(len(b.rows.Ranks) + 1)
	for i, name := range r.Ranks {
		b.rows.Ranks = append(b.rows.Ranks, game.Rank{
			ID:       r.firstRank + game.RankID(i),
			Race:     game.RaceID(r.ID),
			Name:     name,
			Priority: i + 1,
		})
	}
}

// addKnowledge has a race know every system, unless it lists some.
func (b *builder) addKnowledge(r *raceEntry) {
	knows := r.Knows
	if knows == nil {
		for _, s := range b.systems.all {
			knows = append(knows, &knownEntry{System: ref{id: s.ID}})
		}
	}
	for _, k := range knows {
		s := b.systems.need(k.System)
		pair := raceAndSystem{game.RaceID(r.ID), game.SystemID(s.ID)}
		if b.known[pair] {
			fail(k.line, "%s already knows %s", r.Name, s.Name)
		}
		b.countRows(r.line, 1+len(s.Links))
		onMap := *cmp.Or(k.Map, s.Map)
		row := game.KnownSystem{
			ID:          game.SystemID(s.ID),
			Race:        game.RaceID(r.ID),
			Name:        cmp.Or(k.Name, s.Name),
			Value:       game.SystemValue(valueOr(cmp.Or(k.Value, s.Value), int(game.MediumValue))),
			Danger:      numberOr(cmp.Or(k.Danger, s.Danger), 0),
			Restricted:  valueOr(cmp.Or(k.Restricted, s.Restricted), false),
			Discovered:  cmp.Or(k.Discovered, s.Discovered).or(0),
			MapX:        float64(onMap.X),
			MapY:        float64(onMap.Y),
			NoAutoRoute: k.NoAutoRoute,
			Controller:  b.races.id(k.Controller),
		}
		b.known[pair] = true
		b.rows.KnownSystems = append(b.rows.KnownSystems, row)
		for _, l := range s.Links {
			b.rows.JumpSurveys = append(b.rows.JumpSurveys, game.JumpSurvey{
				Race:       row.Race,
				JumpPoint:  b.jumpPoints.idOf(l),
				Explored:   b.hasExplored(r, l) && l.far != nil,
				Restricted: l.Restricted,
			})
		}
	}
}

func (b *builder) hasExplored(r *raceEntry, l *linkEntry) bool {
	if l.ExploredBy == nil {
		return valueOr(l.Explored, true)
	}
	b.countRows(l.line, len(l.ExploredBy))
	var explorers []*raceEntry
	for _, name := range l.ExploredBy {
		explorers = append(explorers, b.races.need(name))
	}
	return slices.Contains(explorers, r)
}

// addCommands makes a race's first command its root, and the parent of the others.
func (b *builder) addCommands() {
	homes := map[game.RaceID]game.ColonyID{}
	for _, c := range slices.Backward(b.colonies.all) {
		homes[b.raceID(c.Race)] = game.ColonyID(c.ID)
	}
	for _, c := range b.commands.all {
		race := b.races.orFirst(c.Race)
		row := game.CommandRow{
			ID:     game.CommandID(c.ID),
			Race:   game.RaceID(race.ID),
			Name:   c.Name,
			Parent: b.commands.idOr(c.Parent, race.root),
			Ship:   b.ships.id(c.Ship),
		}
		if row.Ship == 0 {
			row.Colony = homes[row.Race]
		}
		row.Colony = b.colonies.idOr(c.Colony, row.Colony)
		race.root = cmp.Or(race.root, row.ID)
		b.rows.Commands = append(b.rows.Commands, row)
	}
}

// addTradeTreaties counts a partner that the race has no other relation with as neutral.
func (b *builder) addTradeTreaties(race game.RaceID, partners []ref) {
	for _, partner := range partners {
		alien := b.races.id(partner)
		b.countRows(partner.line, len(b.rows.Relations))
		at := slices.IndexFunc(
			b.rows.Relations,
			func(r game.RelationRow) bool { return r.Viewer == race && r.Alien == alien },
		)
		if at < 0 {
			at = len(b.rows.Relations)
			b.rows.Relations = append(b.rows.Relations, game.RelationRow{
				Viewer: race,
				Alien:  alien,
				Stance: game.Neutral,
			})
		}
		b.rows.Relations[at].TradeTreaty = true
	}
}

// addContacts makes the viewer hostile, unless its relations say otherwise.
func (b *builder) addContacts() {
	met := map[[2]game.RaceID]bool{}
	for _, r := range b.rows.Relations {
		met[[2]game.RaceID{r.Viewer, r.Alien}] = true
	}
	for _, c := range b.doc.Contacts {
		row := b.contactRow(c)
		b.rows.Contacts = append(b.rows.Contacts, row)
		if pair := [2]game.RaceID{row.Viewer, row.Alien}; !met[pair] {
			met[pair] = true
			hostility := game.RelationRow{Viewer: row.Viewer, Alien: row.Alien, Stance: game.Hostile}
			b.rows.Relations = append(b.rows.Relations, hostility)
		}
	}
}

// contactRow takes the alien and the system from what is seen, unless the file states them.
func (b *builder) contactRow(c *contactEntry) game.ContactRow {
	usualType := game.ShipContact
	if c.Colony.given {
		usualType = game.PopulationContact
	}
	row := game.ContactRow{
		ID:         game.ContactID(c.ID),
		Viewer:     b.raceID(c.Race),
		Type:       contactTypes.value(c.Type, usualType),
		Subject:    cmp.Or(int64(b.colonies.id(c.Colony)), int64(b.ships.id(c.Ship))),
		LastUpdate: b.rows.Game.Time.Sub(c.Age.seconds),
	}
	owner, system := row.Viewer, game.SystemID(b.systems.all[0].ID)
	if colony := b.colonies.find(c.Colony); colony != nil {
		owner, system = b.raceID(colony.Race), game.SystemID(colony.body.in.ID)
	} else if ship := b.ships.find(c.Ship); ship != nil && ship.in.fleet != nil {
		owner, system = ship.in.fleet.row.Race, ship.in.fleet.row.System
	}
	other := slices.IndexFunc(b.races.all, func(r *raceEntry) bool { return r.ID != int64(row.Viewer) })
	if owner == row.Viewer && other >= 0 {
		owner = game.RaceID(b.races.all[other].ID)
	}
	row.Alien, row.System = b.races.idOr(c.Alien, owner), b.systems.idOr(c.System, system)
	return row
}
