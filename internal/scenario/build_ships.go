package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

func (b *builder) shipRace(s *shipEntry) game.RaceID {
	fleet := cmp.Or(s.in.fleet, &fleetEntry{})
	return b.races.idOr(s.Race, b.raceID(fleet.Race))
}

func (b *builder) addShips() {
	tugs := map[*shipEntry]game.ShipID{}
	for _, s := range b.ships.all {
		if s.Class.given {
			s.class = b.classes.find(s.Class)
		}
		if s.SubFleet.given {
			s.in.subFleet = b.subFleets.find(s.SubFleet)
		}
		tugs[b.ships.find(s.Tows)] = game.ShipID(s.ID)
	}
	b.rows.Ships = make([]game.ShipRow, 0, len(b.ships.all))
	for _, s := range b.ships.all {
		row := b.shipRow(s)
		row.Tug = b.ships.idOr(s.TowedBy, tugs[s])
		b.linkShip(s, &row)
		b.rows.Ships = append(b.rows.Ships, row)
		b.countRows(s.line, 1+len(s.Damage)+len(s.Cargo)+len(s.Salvos)+len(s.SeenBy))
		b.addLoad(s, row)
		for _, p := range s.Damage {
			b.addDamage(s, p)
		}
		b.addOfficer(s.Captain, game.CaptainPost, row)
		b.addOfficer(s.ScienceOfficer, game.ScienceOfficerPost, row)
	}
}

func (b *builder) shipRow(s *shipEntry) game.ShipRow {
	race, class := b.shipRace(s), cmp.Or(s.class, &classEntry{})
	class.ships++
	row := game.ShipRow{
		ID:             game.ShipID(s.ID),
		Race:           race,
		Species:        game.SpeciesID(b.races.idOr(s.Species, race)),
		ClassID:        b.classes.idOr(s.Class, class.built.ID),
		Name:           s.Name,
		HullNumber:     valueOr(s.HullNumber, class.ships),
		Fleet:          b.fleets.idOr(s.Fleet, b.fleets.idOf(s.in.fleet)),
		TowedShip:      b.ships.id(s.Tows),
		TowedYard:      b.yards.id(s.TowsYard),
		Fuel:           game.Litres(s.Fuel.of(number(class.built.FuelCapacity))),
		Crew:           s.Crew.of(game.N(class.built.Crew)).Int(),
		Morale:         numberOr(s.Morale, 1),
		Shields:        s.Shields,
		OverhaulFactor: numberOr(s.OverhaulFactor, 1),
		SensorDelay:    s.SensorDelay,
		LastDamageTime: s.LastDamage.seconds,
		SyncFire:       s.SyncFire,
		RefuelPriority: s.RefuelPriority,
		RefuelMode:     game.SupportMode(s.RefuelMode),
		ResupplyMode:   game.SupportMode(s.ResupplyMode),
		OrdnanceMode:   game.SupportMode(s.OrdnanceMode),
	}
	if s.in.fleet != nil {
		row.ShippingLine = s.in.fleet.row.ShippingLine
	}
	if s.Overhaul {
		row.Maintenance = game.InOverhaul
	}
	return row
}

// linkShip docks a squadron's ship in its carrier when they share a fleet. A
// docked ship is assigned to its carrier, and is in the carrier's sub-fleet.
func (b *builder) linkShip(s *shipEntry, row *game.ShipRow) {
	row.Squadron = b.squadrons.idOr(s.Squadron, b.squadrons.idOf(s.in.squadron))
	row.AssignedSquadron = b.squadrons.idOr(s.AssignedSquadron, row.Squadron)
	var carrier *shipEntry
	if squadron := b.squadrons.byID[int64(row.Squadron)]; squadron != nil {
		carrier = b.ships.find(squadron.Carrier)
	}
	if carrier != nil && carrier != s && carrier.in.fleet == s.in.fleet {
		row.Mothership = game.ShipID(carrier.ID)
	}
	row.Mothership = b.ships.idOr(s.Docked, row.Mothership)
	row.AssignedMothership = b.ships.idOr(s.Mothership, cmp.Or(row.Mothership, b.ships.idOf(carrier)))
	subFleet := s.in.subFleet
	if host := b.ships.byID[int64(row.Mothership)]; host != nil && host.in.fleet == s.in.fleet {
		subFleet = cmp.Or(subFleet, host.in.subFleet)
	}
	row.SubFleet = b.subFleets.idOr(s.SubFleet, b.subFleets.idOf(subFleet))
}

func (b *builder) addLoad(s *shipEntry, row game.ShipRow) {
	loaded := ordnanceRows(b, row.ID, s.Ordnance.counts)
	if s.Ordnance.counts == nil && s.class != nil {
		loadout := s.Loadout
		if loadout == nil {
			loadout = s.class.Loadout
		}
		for _, rounds := range ordnanceRows(b, row.ID, loadout) {
			rounds.Amount = s.Ordnance.share.of(rounds.Amount).Trunc()
			if rounds.Amount.Positive() {
				loaded = append(loaded, rounds)
			}
		}
	}
	b.rows.ShipOrdnance = append(b.rows.ShipOrdnance, loaded...)
	b.rows.ShipTemplates = append(b.rows.ShipTemplates, ordnanceRows(b, row.ID, s.Loadout)...)
	for _, missile := range s.Salvos {
		b.rows.Salvos = append(b.rows.Salvos, game.SalvoRow{
			Race:    row.Race,
			Ship:    row.ID,
			Missile: b.missiles.id(missile),
		})
	}
	for _, viewer := range s.SeenBy {
		b.rows.AlienShips = append(b.rows.AlienShips, game.AlienShipRow{Viewer: b.races.id(viewer), Ship: row.ID})
	}
	for _, c := range s.Cargo {
		b.addCargo(row.ID, c)
	}
	if s.Troops.Positive() {
		formation, class := game.FormationID(row.ID), game.GroundClassID(row.ID)
		b.rows.Formations = append(b.rows.Formations, game.FormationRow{ID: formation, Race: row.Race, Ship: row.ID})
		b.rows.FormationElements = append(b.rows.FormationElements, game.FormationElementRow{
			Formation: formation,
			Class:     class,
			Units:     1,
		})
		b.rows.GroundClasses = append(b.rows.GroundClasses, game.GroundClassRow{ID: class, Tons: s.Troops})
	}
}

func (b *builder) addCargo(ship game.ShipID, c *cargoEntry) {
	items := map[game.CargoType]int64{
		game.InstallationCargo: int64(b.installations.id(c.Installation)),
		game.ComponentCargo:    int64(b.components.id(c.Component)),
		game.MineralCargo:      c.Mineral,
		game.TradeGoodCargo:    c.TradeGood,
	}
	maps.DeleteFunc(items, func(_ game.CargoType, item int64) bool { return item == 0 })
	if len(items) != 1 {
		fail(c.line, "cargo is one installation, component, mineral or trade_good")
	}
	for kind, item := range items {
		b.rows.Cargo = append(b.rows.Cargo, game.CargoRow{Ship: ship, Type: kind, Item: item, Amount: c.Amount})
	}
}

// addDamage takes a type's losses from the class's parts in list order.
func (b *builder) addDamage(s *shipEntry, p pair[share]) {
	class := cmp.Or(s.class, &classEntry{}).built
	kind, byType := b.partType(p.key)
	if kind == game.Armour {
		b.addArmourDamage(s, &class, p)
		return
	}
	b.countRows(p.key.line, len(class.Parts)/10)
	if !byType {
		component, fitted := b.components.id(p.key), 0
		if i := slices.IndexFunc(class.Parts, func(part game.Part) bool { return part.ID == component }); i >= 0 {
			fitted = class.Parts[i].Count
		}
		b.rows.ComponentDamage = append(b.rows.ComponentDamage, game.ComponentDamage{
			Ship:      game.ShipID(s.ID),
			Component: component,
			Count:     p.value.of(game.N(fitted)).Int(),
		})
		return
	}
	parts := without(class.Parts, func(part game.Part) bool { return typeOf(part.Component) != kind })
	fitted := 0
	for _, part := range parts {
		fitted += part.Count
	}
	lost := p.value.of(game.N(fitted)).Int()
	if fitted == 0 || lost > fitted || lost < 0 {
		fail(p.key.line, "%s cannot lose that: class %s has %d of %q", s.Name, class.Name, fitted, p.key.name)
	}
	for _, part := range parts {
		if count := min(lost, part.Count); count > 0 {
			b.rows.ComponentDamage = append(b.rows.ComponentDamage, game.ComponentDamage{
				Ship:      game.ShipID(s.ID),
				Component: part.ID,
				Count:     count,
			})
			lost -= count
		}
	}
}

// addArmourDamage strips one column after another. Only the sum is ever rated.
func (b *builder) addArmourDamage(s *shipEntry, class *game.Class, p pair[share]) {
	lost := p.value.of(game.N(class.ArmourWidth).Times(class.ArmourThickness)).Int()
	for column := 1; lost > 0; column++ {
		damage := lost // the last column takes whatever is left
		if column < class.ArmourWidth {
			damage = min(lost, class.ArmourThickness)
		}
		b.countRows(p.key.line, 1)
		b.rows.ArmourDamage = append(b.rows.ArmourDamage, game.ArmourDamage{
			Ship:   game.ShipID(s.ID),
			Column: column,
			Damage: damage,
		})
		lost -= damage
	}
}

// forShip copies the officer for one of the ships that a count makes. A stated ID runs on.
func (o *officerEntry) forShip(i int) *officerEntry {
	if o == nil {
		return nil
	}
	officer := *o
	if o.ID != 0 {
		officer.ID += int64(i)
	}
	return &officer
}

func (b *builder) addOfficer(o *officerEntry, post game.Post, ship game.ShipRow) {
	race := b.races.byID[int64(ship.Race)]
	if o == nil || race == nil {
		return
	}
	priority := int(o.Rank.id)
	if priority == 0 {
		priority = 1 + slices.Index(race.Ranks, o.Rank.pick("rank", race.Ranks, race.Ranks[len(race.Ranks)-1]))
	}
	if priority > len(race.Ranks) {
		fail(o.Rank.line, "%s has only %d ranks", race.Name, len(race.Ranks))
	}
	id := game.CommanderID(o.ID)
	b.rows.Commanders = append(b.rows.Commanders, game.CommanderRow{
		ID:        id,
		Race:      ship.Race,
		Name:      o.Name,
		RankID:    race.firstRank + game.RankID(priority-1),
		Seniority: o.Seniority,
		Post:      post,
		Ship:      ship.ID,
	})
	b.countRows(o.line, 1+len(o.Bonuses))
	for _, p := range o.Bonuses {
		b.rows.Bonuses = append(b.rows.Bonuses, game.BonusRow{
			Commander: id,
			Bonus:     bonuses.value(word{p.key}, 0),
			Value:     p.value,
		})
	}
}
