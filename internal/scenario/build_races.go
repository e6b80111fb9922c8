package scenario

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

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
	commanded := lo.KeyBy(commands, func(c *commandEntry) game.RaceID { return b.raceID(c.Race) })
	for _, r := range races {
		if commanded[game.RaceID(r.ID)] == nil {
			commands = append(
				commands,
				&commandEntry{entry: entry{Name: r.Name + " Navy"}, Race: ref{given: true, id: r.ID}},
			)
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
			ID:             id,
			Name:           r.Name,
			Title:          cmp.Or(r.Title, r.Name),
			NPR:            !r.Player,
			Faction:        factions.value(r.Faction, game.NoFaction),
			UseHullNumbers: r.HullNumbers,
			FuelProduction: orN(
				r.FuelProduction,
				40_000,
			),
			TerraformingRate:    lo.FromPtrOr(r.TerraformingRate, game.N(1).Div(game.N(4000))),
			MineProduction:      orN(r.MineProduction, 10),
			MaintenanceCapacity: orN(r.MaintenanceCapacity, 1000),
			RefuellingRate: game.Litres(
				orN(r.RefuellingRate, 50_000),
			),
			OrdnanceTransferRate: orN(r.OrdnanceTransferRate, 40),
			ShuttleLoadModifier: orN(
				r.ShuttleLoadModifier,
				1,
			),
			ShipBuilding:     orN(r.ShipBuilding, 400),
			EconomicModifier: orN(r.EconomicModifier, 1),
		})
		b.rows.Species = append(
			b.rows.Species,
			game.SpeciesRow{ID: game.SpeciesID(id), ProductionRate: orN(r.ProductionRate, 1)},
		)
		for _, p := range r.Relations {
			b.rows.Relations = append(
				b.rows.Relations,
				game.RelationRow{Viewer: id, Alien: b.races.id(p.key), Stance: stances.value(p.value, game.Hostile)},
			)
		}
		b.addTradeTreaties(id, r.TradesWith)
		for _, p := range r.KeyElements {
			b.rows.GroupElements = append(
				b.rows.GroupElements,
				game.GroupElementRow{Race: id, Group: b.groups.id(p.key), Design: b.designs.id(p.value), Key: true},
			)
		}
		for _, line := range r.Lines {
			b.rows.ShippingLines = append(
				b.rows.ShippingLines,
				game.ShippingLineRow{ID: game.ShippingLineID(line.ID), Race: id, Name: line.Name},
			)
		}
		if len(r.Ranks) == 0 {
			r.Ranks = defaultRanks
		}
		if len(r.Ranks) > maxRanks {
			fail(r.line, "a race can have at most %d ranks", maxRanks)
		}
		r.firstRank = game.RankID(len(b.rows.Ranks) + 1)
		for i, name := range r.Ranks {
			b.rows.Ranks = append(
				b.rows.Ranks,
				game.Rank{ID: r.firstRank + game.RankID(i), Race: id, Name: name, Priority: i + 1},
			)
		}
		b.addKnowledge(r)
	}
}

func (b *builder) addKnowledge(r *raceEntry) {
	knows := r.Knows
	if knows == nil {
		knows = lo.Map(
			b.systems.all,
			func(s *systemEntry, _ int) *knownEntry { return &knownEntry{System: ref{id: s.ID}} },
		)
	}
	for _, k := range knows {
		s := b.systems.need(k.System)
		if lo.HasKey(b.known, [2]int64{r.ID, s.ID}) {
			fail(k.line, "%s already knows %s", r.Name, s.Name)
		}
		b.spend(r.line, 1+len(s.Links))
		onMap := *cmp.Or(k.Map, s.Map)
		row := game.KnownSystem{
			ID:   game.SystemID(s.ID),
			Race: game.RaceID(r.ID),
			Name: cmp.Or(k.Name, s.Name),
			Value: game.SystemValue(
				lo.FromPtrOr(cmp.Or(k.Value, s.Value), int(game.MediumValue)),
			),
			Danger: orN(cmp.Or(k.Danger, s.Danger), 0),
			Restricted: lo.FromPtr(
				cmp.Or(k.Restricted, s.Restricted),
			),
			Discovered:  cmp.Or(k.Discovered, s.Discovered).or(0),
			MapX:        float64(onMap.X),
			MapY:        float64(onMap.Y),
			NoAutoRoute: k.NoAutoRoute,
			Controller:  b.races.id(k.Controller),
		}
		b.rows.KnownSystems, b.known[[2]int64{r.ID, s.ID}] = append(b.rows.KnownSystems, row), row.Name
		for _, l := range s.Links {
			explored := lo.FromPtrOr(l.Explored, true)
			if l.ExploredBy != nil {
				b.spend(l.line, len(l.ExploredBy))
				explored = slices.Contains(
					lo.Map(l.ExploredBy, func(by ref, _ int) *raceEntry { return b.races.need(by) }),
					r,
				)
			}
			b.rows.JumpSurveys = append(b.rows.JumpSurveys, game.JumpSurvey{
				Race:       row.Race,
				JumpPoint:  b.jumpPoints.idOf(l),
				Explored:   explored && l.far != nil,
				Restricted: l.Restricted,
			})
		}
	}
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
			ID: game.CommandID(c.ID), Race: game.RaceID(race.ID), Name: c.Name,
			Parent: b.commands.idOr(c.Parent, race.root), Ship: b.ships.id(c.Ship),
		}
		row.Colony = b.colonies.idOr(c.Colony, lo.Ternary(row.Ship == 0, homes[row.Race], 0))
		race.root = cmp.Or(race.root, row.ID)
		b.rows.Commands = append(b.rows.Commands, row)
	}
}

// addContacts makes the viewer hostile, unless its relations say otherwise.
// addTradeTreaties counts a partner that the race has no other relation with as neutral.
func (b *builder) addTradeTreaties(race game.RaceID, partners []ref) {
	for _, partner := range partners {
		alien := b.races.id(partner)
		b.spend(partner.line, len(b.rows.Relations))
		at := slices.IndexFunc(
			b.rows.Relations,
			func(r game.RelationRow) bool { return r.Viewer == race && r.Alien == alien },
		)
		if at < 0 {
			at = len(b.rows.Relations)
			b.rows.Relations = append(
				b.rows.Relations,
				game.RelationRow{Viewer: race, Alien: alien, Stance: game.Neutral},
			)
		}
		b.rows.Relations[at].TradeTreaty = true
	}
}

func (b *builder) addContacts() {
	met := lo.SliceToMap(
		b.rows.Relations,
		func(r game.RelationRow) ([2]game.RaceID, bool) { return [2]game.RaceID{r.Viewer, r.Alien}, true },
	)
	for _, c := range b.doc.Contacts {
		row := game.ContactRow{
			ID: game.ContactID(c.ID),
			Viewer: b.raceID(
				c.Race,
			),
			Type: contactTypes.value(c.Type, lo.Ternary(c.Colony.given, game.PopulationContact, game.ShipContact)),
			Subject: cmp.Or(
				int64(b.colonies.id(c.Colony)),
				int64(b.ships.id(c.Ship)),
			),
			LastUpdate: b.rows.Game.Time.Sub(c.Age.seconds),
		}
		owner, system := row.Viewer, game.SystemID(b.systems.all[0].ID)
		if colony := b.colonies.find(c.Colony); colony != nil {
			owner, system = b.raceID(colony.Race), game.SystemID(colony.body.in.ID)
		} else if ship := b.ships.find(c.Ship); ship != nil && ship.in.fleet != nil {
			owner, system = ship.in.fleet.row.Race, ship.in.fleet.row.System
		}
		if other, ok := lo.Find(
			b.races.all,
			func(r *raceEntry) bool { return r.ID != int64(row.Viewer) },
		); ok &&
			owner == row.Viewer {
			owner = game.RaceID(other.ID)
		}
		row.Alien, row.System = b.races.idOr(c.Alien, owner), b.systems.idOr(c.System, system)
		b.rows.Contacts = append(b.rows.Contacts, row)
		if pair := [2]game.RaceID{row.Viewer, row.Alien}; !met[pair] {
			met[pair] = true
			b.rows.Relations = append(
				b.rows.Relations,
				game.RelationRow{Viewer: row.Viewer, Alien: row.Alien, Stance: game.Hostile},
			)
		}
	}
}
