// Package rating measures the readiness of ships and fleets as an NPR does.
package rating

// Role is a ship's role capability.
type Role int

// Role capabilities, worst first.
const (
	Incapable Role = iota
	RoleSeverelyDegraded
	RoleDegraded
	RoleLightlyDegraded
	FullyCapable
)

// Fuel is fuel readiness.
type Fuel int

// Fuel ratings, worst first.
const (
	FuelEmpty Fuel = iota
	FuelCritical
	FuelLow
	FuelSufficient
)

// Systems is system readiness.
type Systems int

// System ratings, worst first.
const (
	Inoperable Systems = iota
	SeverelyDegraded
	LightlyDegraded
	FullyOperational
)

// Missiles is missile ordnance status.
type Missiles int

// Missile statuses, worst first.
const (
	MissilesEmpty Missiles = iota
	MissilesLow
	PartiallyLoaded
	ReloadNotNeeded
	NotApplicable
)

// Availability is a fleet's mission availability.
type Availability int

// Availabilities. A fleet is Unrated from a load until its first refresh.
const (
	Unrated Availability = iota
	Unavailable
	Available
	MissionCapable
)

func (r Role) String() string {
	return [...]string{"Incapable", "Severely Degraded", "Degraded", "Lightly Degraded", "Fully Capable"}[r]
}

func (f Fuel) String() string { return [...]string{"Empty", "Critical", "Low", "Sufficient"}[f] }

func (s Systems) String() string {
	return [...]string{"Inoperable", "Severely Degraded", "Lightly Degraded", "Fully Operational"}[s]
}

func (m Missiles) String() string {
	return [...]string{"Empty", "Low", "Partially Loaded", "Reload Not Needed", "Not Applicable"}[m]
}

func (a Availability) String() string {
	return [...]string{"Unrated", "Unavailable", "Available", "Mission Capable"}[a]
}
