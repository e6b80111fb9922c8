package game

// HullRow is a row of FCT_HullDescription.
type HullRow struct {
	ID   HullID
	Abbr string
}

// Component is a row of FCT_ShipDesignComponents.
type Component struct {
	ID    ComponentID
	Name  string
	Type  ComponentType
	Value Number
	Size  HS
	Cost  Number

	BeamWeapon bool
	Weapon     bool
	// SpecialFunction is 0 for a standard (military) jump drive.
	SpecialFunction int
	JumpRating      int

	MaxSensorRange Number
	Resolution     Number
	MaxWeaponRange Number
	DamageOutput   Number
	RangeModifier  Number
}

// StandardDrive reports whether a jump drive can carry military engines.
func (c *Component) StandardDrive() bool { return c.SpecialFunction == 0 }

// Missile is a row of FCT_MissileType.
type Missile struct {
	ID          MissileID
	Name        string
	Size        Number
	Decoy       bool
	EngineSize  Number
	MaxRange    Number
	SecondStage MissileID
}

// SeriesMember is a row of FCT_OrdnanceSeriesMissileType, which only layout 3 has.
type SeriesMember struct {
	Series   SeriesID
	Missile  MissileID
	Priority int
}

// OrdnanceRow is a count of one missile type on a class, a ship or a colony.
type OrdnanceRow[Owner ClassID | ShipID | ColonyID] struct {
	Owner   Owner
	Missile MissileID
	Amount  Number
}

// Rounds is a count of one missile type. Colony stocks can hold fractions.
type Rounds struct {
	Missile *Missile
	Amount  Number
}

// Size is the magazine space that the rounds take.
func (r Rounds) Size() Number { return r.Missile.Size.Mul(r.Amount) }

// ClassRow is a row of FCT_ShipClass.
type ClassRow struct {
	ID       ClassID
	Race     RaceID
	Name     string
	Hull     HullID
	Design   DesignID
	Function ClassFunction

	Size             HS
	Cost             Number
	Crew             int
	MaxSpeed         Speed
	FuelCapacity     Litres
	MagazineCapacity Number
	ProtectionValue  Number
	JumpRating       int

	ArmourWidth     int
	ArmourThickness int
	NoArmour        int // only 1 means none

	Commercial      bool
	MilitaryEngines bool
	HullNumbers     bool
	FuelTanker      bool
	Collier         bool
	SupplyShip      bool

	FuelEfficiency Number
	MinimumFuel    Litres
	RefuellingRate Litres // an hour
	RefuelPriority int
}

// ClassComponentRow is a row of FCT_ClassComponent.
type ClassComponentRow struct {
	Class     ClassID
	Component ComponentID
	Count     Number
}

// Part is a class's count of one component.
type Part struct {
	*Component
	Count int
}

// Class is a ship class. It never changes.
type Class struct {
	ClassRow
	HullAbbr string
	Parts    []Part
	Template []Rounds
}

// YardType is the kind of yard that takes the class.
func (c *Class) YardType() YardType {
	if c.Commercial {
		return CommercialYard
	}
	return NavalYard
}
