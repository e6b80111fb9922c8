package game

import (
	"maps"
	"slices"
)

// RaceRow is a row of FCT_Race.
type RaceRow struct {
	ID             RaceID
	Name           string
	Title          string
	NPR            bool
	Faction        Faction
	UseHullNumbers bool

	FuelProduction      Number
	TerraformingRate    Number
	MineProduction      Number
	MaintenanceCapacity Number

	RefuellingRate       Litres // an hour
	OrdnanceTransferRate Number // size points an hour
	ShuttleLoadModifier  Number
	ShipBuilding         Number
	EconomicModifier     Number
}

// SpeciesRow is a row of FCT_Species.
type SpeciesRow struct {
	ID             SpeciesID
	ProductionRate Number
}

// RelationRow is a row of FCT_AlienRace.
type RelationRow struct {
	Viewer      RaceID
	Alien       RaceID
	Stance      Stance
	TradeTreaty bool
}

// ContactRow is a row of FCT_Contacts.
type ContactRow struct {
	ID         ContactID // UniqueID, which a save built from a scenario may lack
	Viewer     RaceID
	Alien      RaceID
	Type       ContactType
	Subject    int64 // ContactID: a ship or a colony, by Type
	System     SystemID
	LastUpdate Seconds
}

// AlienShipRow is a row of FCT_AlienShip.
type AlienShipRow struct {
	Viewer RaceID
	Ship   ShipID
}

// GroupElementRow is a row of FCT_RaceOperationalGroupElements.
type GroupElementRow struct {
	Race   RaceID
	Group  GroupID
	Design DesignID
	Key    bool
}

// ShippingLineRow is a row of FCT_ShippingLines.
type ShippingLineRow struct {
	ID   ShippingLineID
	Race RaceID
	Name string
}

// CommandRow is a row of FCT_NavalAdminCommand.
type CommandRow struct {
	ID     CommandID
	Race   RaceID
	Name   string
	Parent CommandID
	Colony ColonyID
	Ship   ShipID
}

// Race is a race with what it knows. Clones of a world share it: change it
// only through World.EditRace.
type Race struct {
	RaceRow
	// Systems are the known systems, in list order.
	Systems []KnownSystem
	// Hostiles are the contacts with hostile races, of any age.
	Hostiles []ContactRow
	// RootCommand is the first command without a parent.
	RootCommand CommandID

	systemPlace map[SystemID]int
	surveys     map[JumpPointID]JumpSurvey
	stances     map[RaceID]Stance
	keyElements map[GroupID]DesignID
	bodyNames   map[BodyID]string
}

// Standard reports whether the race is an NPR of no special faction.
func (r *Race) Standard() bool { return r.NPR && r.Faction == NoFaction }

// SystemPlace returns a system's index in Systems.
func (r *Race) SystemPlace(id SystemID) (place int, known bool) {
	place, known = r.systemPlace[id]
	return place, known
}

// System returns what the race knows of a system, or nil.
func (r *Race) System(id SystemID) *KnownSystem {
	if place, known := r.systemPlace[id]; known {
		return &r.Systems[place]
	}
	return nil
}

// Survey returns what the race knows of a jump point.
func (r *Race) Survey(id JumpPointID) JumpSurvey { return r.surveys[id] }

// Regards reports whether the race holds the stance toward another.
func (r *Race) Regards(alien RaceID, as Stance) bool {
	stance, met := r.stances[alien]
	return met && stance == as
}

// KeyElement returns the design of the group's first element marked as key.
func (r *Race) KeyElement(group GroupID) (design DesignID, ok bool) {
	design, ok = r.keyElements[group]
	return design, ok
}

// KnowsShip reports whether a race has a record of an alien ship.
func (w *World) KnowsShip(viewer RaceID, ship ShipID) bool {
	return ship != 0 && slices.Contains(w.saved.AlienShips, AlienShipRow{Viewer: viewer, Ship: ship})
}

// EditRace gives this world its own copy of a race, whose Systems and Hostiles
// may then be changed. Such changes are never saved.
func (w *World) EditRace(id RaceID) *Race {
	if w.copied != nil {
		if w.copied.races[id] {
			return w.races[id]
		}
		w.copied.races[id] = true
	}
	race := *w.races[id]
	race.Systems = slices.Clone(race.Systems)
	race.Hostiles = slices.Clone(race.Hostiles)
	w.races = maps.Clone(w.races)
	w.races[id] = &race
	return &race
}

// DropContactsOf takes a ship out of every race's hostile contacts. It returns all the saved contacts with it.
func (w *World) DropContactsOf(ship ShipID) []ContactRow {
	isOfShip := func(c ContactRow) bool { return c.Type == ShipContact && c.Subject == int64(ship) }
	var dropped []ContactRow
	for _, contact := range w.saved.Contacts {
		if !isOfShip(contact) {
			continue
		}
		dropped = append(dropped, contact)
		if viewer := w.Race(contact.Viewer); viewer != nil && slices.ContainsFunc(viewer.Hostiles, isOfShip) {
			viewer = w.EditRace(viewer.ID)
			viewer.Hostiles = slices.DeleteFunc(viewer.Hostiles, isOfShip)
		}
	}
	return dropped
}

// Race returns a race, or nil.
func (w *World) Race(id RaceID) *Race { return w.races[id] }

// Races lists the races in list order.
func (w *World) Races() []*Race {
	races := make([]*Race, len(w.saved.Races))
	for i := range races {
		races[i] = w.races[w.saved.Races[i].ID]
	}
	return races
}
