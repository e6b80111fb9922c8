package game

// ColonyRow is a row of FCT_Population.
type ColonyRow struct {
	ID      ColonyID
	Race    RaceID
	Species SpeciesID
	Name    string
	System  SystemID
	BodyID  BodyID

	Capital    bool
	Population Number
	Efficiency Number
	AutoRefuel bool
	Fuel       Litres
	Supplies   Number

	// The fleets that receive what the colony builds.
	FighterDestination FleetID
	StationDestination FleetID
}

// ColonyInstallationRow is a row of FCT_PopulationInstallations.
type ColonyInstallationRow struct {
	Colony       ColonyID
	Installation InstallationID
	Amount       Number
}

// Colony is a loaded population.
type Colony struct {
	ColonyRow
	Facilities
	Body     *Body
	Ordnance []Rounds
}

// Location is where the colony's body is.
func (c *Colony) Location() Location { return Location{c.System, c.Body.Position} }

// AtMaintenanceFacility reports whether the fleet's colony has a whole maintenance facility, as an overhaul needs.
func (w *World) AtMaintenanceFacility(f *Fleet) bool {
	colony := w.Colony(f.AssignedColony)
	return colony != nil && colony.Maintenance.AtLeast(N(1))
}

// Shipyard is a row of FCT_Shipyard.
type Shipyard struct {
	ID         ShipyardID
	Race       RaceID
	Name       string
	Colony     ColonyID
	Type       YardType
	Tons       Number // Capacity
	Slipways   Number
	BuildClass ClassID // 0 when not tooled
}

// Task is a row of FCT_ShipyardTask.
type Task struct {
	ID          TaskID
	Race        RaceID
	Colony      ColonyID
	Shipyard    ShipyardID
	Type        TaskType
	Fleet       FleetID
	Ship        ShipID
	Class       ClassID
	Name        string
	TotalBP     Number
	CompletedBP Number
	Paused      bool
}

// CapitalSystem is the system of the race's first capital, else of its most
// populous colony, else the one that it discovered first.
func (w *World) CapitalSystem(race *Race) SystemID {
	var largest *Colony
	for _, c := range w.ColoniesOf(race.ID) {
		if c.Capital {
			return c.System
		}
		if largest == nil || c.Population.Above(largest.Population) {
			largest = c
		}
	}
	if largest != nil {
		return largest.System
	}
	var first KnownSystem
	for i, system := range race.Systems {
		if i == 0 || system.Discovered.Below(first.Discovered) {
			first = system
		}
	}
	return first.ID
}
