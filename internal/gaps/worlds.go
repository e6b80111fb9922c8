package gaps

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// Speeds, capitals and new fleets are the business of the ordinary rules. This file loads just enough
// of a world to ask them, which works on a save that could not be loaded whole.

func (r row) amount(column string) game.Number {
	amount, _ := game.FromFloat(r.number(column)) // 0 if it is out of range, which is a gap of its own
	return amount
}

func (r row) location() game.Location {
	return game.Location{
		System:   game.SystemID(r.get("SystemID")),
		Position: game.Point{X: game.Km(r.number("Xcor")), Y: game.Km(r.number("Ycor"))},
	}
}

func (d *dryRun) raceRows() *game.Rows {
	rows := &game.Rows{Game: d.game.Row}
	sh := d.sheet(races)
	for at := range sh.fates {
		if race := (row{sh, at}); race.isLoaded() {
			rows.Races = append(rows.Races, game.RaceRow{ID: race.race(), NPR: ofNPR(race)})
		}
	}
	return rows
}

// groupRows is what it takes to make a fleet.
func (d *dryRun) groupRows() *game.Rows {
	rows := d.raceRows()
	for group := range d.sheet(groups).loadedRows {
		rows.Groups = append(rows.Groups, game.Group{
			ID:             game.GroupID(group.id()),
			PrimaryOrder:   game.StandingOrderID(group.get("PrimaryStandingOrder")),
			SecondaryOrder: game.StandingOrderID(group.get("SecondaryStandingOrder")),
		})
	}
	for order := range d.sheet(orderTypes).loadedRows {
		rows.Catalogue = append(rows.Catalogue, game.CatalogueOrder{ID: game.StandingOrderID(order.id())})
	}
	return rows
}

// homeWorld holds the colonies and the known systems.
func (d *dryRun) homeWorld() *game.World {
	if d.homes != nil {
		return d.homes
	}
	rows := d.raceRows()
	for system := range d.sheet(knownSystems).loadedRows {
		rows.KnownSystems = append(rows.KnownSystems, game.KnownSystem{
			ID:         game.SystemID(system.get("SystemID")),
			Race:       system.race(),
			Discovered: game.Seconds(system.amount("DiscoveredTime")),
		})
	}
	for colony := range d.sheet(colonies).loadedRows {
		body, found := colony.follow("SystemBodyID", bodies)
		if !found {
			continue
		}
		rows.Bodies = append(rows.Bodies, game.Body{ID: game.BodyID(body.id()), Location: body.location()})
		rows.Colonies = append(rows.Colonies, game.ColonyRow{
			ID:         game.ColonyID(colony.id()),
			Race:       colony.race(),
			System:     game.SystemID(colony.get("SystemID")),
			BodyID:     game.BodyID(body.id()),
			Capital:    colony.number("Capital") != 0,
			Population: colony.amount("Population"),
		})
	}
	d.homes = game.Load(rows)
	return d.homes
}

// capital is a race's capital, or else its first colony in the system that stands in for one, or 0.
func (d *dryRun) capital(id game.RaceID) game.ColonyID {
	w := d.homeWorld()
	if w.Race(id) == nil {
		return 0
	}
	var found game.ColonyID
	system := w.CapitalSystem(w.Race(id))
	for _, colony := range w.ColoniesOf(id) {
		if colony.System == system && (found == 0 || colony.Capital) {
			found = colony.ID
		}
	}
	return found
}

// home is where a race's lost fleets and ships go.
func (d *dryRun) home(id game.RaceID) (org.NewFleet, bool) {
	w := d.homeWorld()
	race := w.Race(id)
	if race == nil {
		return org.NewFleet{}, false
	}
	home := org.NewFleet{Race: id, Location: game.Location{System: w.CapitalSystem(race)}}
	if colony := w.Colony(d.capital(id)); colony != nil {
		home.Position, home.OrbitBody = colony.Body.Position, colony.BodyID
	}
	return home, race.System(home.System) != nil
}

// topSpeed is the maximum speed of a fleet that is set to 1 km/s, or 0 if the file lacks what that takes.
func (d *dryRun) topSpeed(fleet row) game.Speed {
	if d.topSpeeds == nil {
		d.topSpeeds = map[int64]game.Speed{}
		w := game.Load(d.slowFleetRows())
		for _, slow := range w.Fleets() {
			if !d.lacksData {
				d.topSpeeds[int64(slow.ID)] = w.MaxSpeed(slow.Ships)
			}
		}
	}
	return d.topSpeeds[fleet.id()]
}

func (d *dryRun) slowFleetRows() *game.Rows {
	const anySpecies = 1
	rows := d.raceRows()
	rows.Species = []game.SpeciesRow{{ID: anySpecies}}
	added := map[row]bool{}
	for _, fleet := range d.sheet(fleets).where("Speed", 1) {
		if first, _ := fleet.sheet.find(fleet.id()); first != fleet {
			continue
		}
		rows.Fleets = append(rows.Fleets, game.FleetRow{ID: game.FleetID(fleet.id()), Race: fleet.race()})
		for _, ship := range d.sheet(ships).where("FleetID", fleet.id()) {
			class, hasClass := ship.follow("ShipClassID", classes)
			if first, _ := ship.sheet.find(ship.id()); first != ship || !ship.isLoaded() || !hasClass {
				continue
			}
			addShip(rows, ship, anySpecies)
			if !added[class] {
				addClass(rows, class, added)
			}
		}
	}
	return rows
}

func addShip(rows *game.Rows, ship row, ofSpecies game.SpeciesID) {
	rows.Ships = append(rows.Ships, game.ShipRow{
		ID:             game.ShipID(ship.id()),
		Race:           ship.race(),
		Species:        ofSpecies,
		ClassID:        game.ClassID(ship.get("ShipClassID")),
		Fleet:          game.FleetID(ship.get("FleetID")),
		Mothership:     game.ShipID(ship.get("MothershipID")),
		Tug:            game.ShipID(ship.get("TractorParentShipID")),
		TowedShip:      game.ShipID(ship.get("TractorTargetShipID")),
		TowedYard:      game.ShipyardID(ship.get("TractorTargetShipyardID")),
		Fuel:           game.Litres(ship.amount("Fuel")),
		OverhaulFactor: ship.amount("OverhaulFactor"),
		Maintenance:    game.MaintenanceState(ship.get("MaintenanceState")),
	})
	for _, damage := range ship.run().sheet(componentDamage).where("ShipID", ship.id()) {
		rows.ComponentDamage = append(rows.ComponentDamage, game.ComponentDamage{
			Ship:      game.ShipID(ship.id()),
			Component: game.ComponentID(damage.get("ComponentID")),
			Count:     int(damage.get("Number")),
		})
	}
	if yard, towsOne := ship.follow("TractorTargetShipyardID", shipyards); towsOne {
		rows.Shipyards = append(rows.Shipyards, game.Shipyard{
			ID:       game.ShipyardID(yard.id()),
			Tons:     yard.amount("Capacity"),
			Slipways: yard.amount("Slipways"),
		})
	}
}

// addClass adds a class with its engines.
func addClass(rows *game.Rows, class row, added map[row]bool) {
	added[class] = true
	id := game.ClassID(class.id())
	rows.Classes = append(rows.Classes, game.ClassRow{ID: id, Size: game.HS(class.amount("Size"))})
	for _, part := range class.run().sheet(classComponents).where("ClassID", class.id()) {
		component, found := part.follow("ComponentID", components)
		if !found || game.ComponentType(component.get("ComponentTypeID")) != game.Engine {
			continue
		}
		engine := game.Component{
			ID:    game.ComponentID(component.id()),
			Type:  game.Engine,
			Value: component.amount("ComponentValue"),
		}
		if !added[component] {
			added[component] = true
			rows.Components = append(rows.Components, engine)
		}
		rows.ClassComponents = append(rows.ClassComponents,
			game.ClassComponentRow{Class: id, Component: engine.ID, Count: part.amount("NumComponent")})
	}
}
