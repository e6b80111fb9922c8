package game

import "fmt"

// ShipRow is a row of FCT_Ship.
type ShipRow struct {
	ID           ShipID
	Race         RaceID
	Species      SpeciesID
	ClassID      ClassID
	Name         string
	HullNumber   int
	ShippingLine ShippingLineID

	// In a World these five links are indexed: change them through its setters.
	Fleet              FleetID
	SubFleet           SubFleetID
	Squadron           SquadronID
	Mothership         ShipID
	AssignedMothership ShipID

	AssignedSquadron SquadronID
	Tug              ShipID // TractorParentShipID
	TowedShip        ShipID
	TowedYard        ShipyardID

	Fuel           Litres
	Supplies       Number
	Crew           int
	Morale         Number
	Shields        Number
	OverhaulFactor Number
	Maintenance    MaintenanceState
	SensorDelay    int
	LastDamageTime Seconds
	SyncFire       int
	// These two are only ever written. They are zero until the ship makes a transit.
	FireDelay       int
	LastTransitTime float64

	RefuelPriority int
	RefuelMode     SupportMode
	ResupplyMode   SupportMode
	OrdnanceMode   SupportMode
}

// ComponentDamage is a row of FCT_DamagedComponent.
type ComponentDamage struct {
	Ship      ShipID
	Component ComponentID
	Count     int
}

// ArmourDamage is a row of FCT_ArmourDamage.
type ArmourDamage struct {
	Ship   ShipID
	Column int
	Damage int
}

// CargoRow is a row of FCT_ShipCargo.
type CargoRow struct {
	Ship   ShipID
	Type   CargoType
	Item   int64 // CargoID: an installation, mineral or component, by Type
	Amount Number
}

// SalvoRow is a row of FCT_MissileSalvo.
type SalvoRow struct {
	Race    RaceID
	Ship    ShipID
	Missile MissileID
}

// Ship is a loaded ship.
type Ship struct {
	ShipRow
	Class    *Class
	Ordnance []Rounds
	// Clones of a world share these three: replace them, never edit them.
	Template     []Rounds
	Damage       []ComponentDamage
	ArmourDamage []ArmourDamage

	place int // in the game's ship list
}

// Docked reports whether the ship is in a carrier. One that is not is independent.
func (s *Ship) Docked() bool { return s.Mothership != 0 }

// Untractored reports whether the ship is neither docked nor towed.
func (s *Ship) Untractored() bool { return !s.Docked() && s.Tug == 0 }

// Undamaged returns how many of a part still work.
func (s *Ship) Undamaged(p Part) int {
	for _, lost := range s.Damage {
		if lost.Component == p.ID {
			return p.Count - lost.Count
		}
	}
	return p.Count
}

// Has reports whether the ship has an undamaged component of the type.
func (s *Ship) Has(kind ComponentType) bool {
	for _, p := range s.Class.Parts {
		if p.Type == kind && s.Undamaged(p) > 0 {
			return true
		}
	}
	return false
}

// ArmourLost sums the damage over every armour column.
func (s *Ship) ArmourLost() int {
	lost := 0
	for _, column := range s.ArmourDamage {
		lost += column.Damage
	}
	return lost
}

// DisplayName is the ship's name with its hull abbreviation and, where the
// options ask for it, its hull number. A shipping line's ship never has the number.
func (w *World) DisplayName(s *Ship) string {
	return s.Label(w.ShowsHullNumber(s) && s.ShippingLine == 0)
}

// ShowsHullNumber reports whether the race and the class both ask for hull numbers.
func (w *World) ShowsHullNumber(s *Ship) bool {
	return w.Race(s.Race).UseHullNumbers && s.Class.HullNumbers
}

// Label is "DD Ajax", or "DD-07 Ajax" when numbered.
func (s *Ship) Label(numbered bool) string {
	if numbered {
		return fmt.Sprintf("%s-%02d %s", s.Class.HullAbbr, s.HullNumber, s.Name)
	}
	return s.Class.HullAbbr + " " + s.Name
}
