package game

import (
	"cmp"
	"fmt"
	"strconv"
)

// KnownSystem is a row of FCT_RaceSysSurvey: a system as one race knows it.
type KnownSystem struct {
	ID         SystemID
	Race       RaceID
	Name       string
	Value      SystemValue
	Danger     Number
	Restricted bool // closed to shipping lines
	Discovered Seconds
	// NoAutoRoute and Controller are a player's own marks on the map.
	NoAutoRoute bool
	Controller  RaceID
	// MapX and MapY place the system on the race's galaxy map.
	MapX, MapY float64
}

// JumpPointRow is a row of FCT_JumpPoint.
type JumpPointRow struct {
	ID JumpPointID
	Location
	Link         JumpPointID
	Distance     float64 // from the star; it sets the list order
	GateStrength int
}

// JumpPoint is a loaded jump point.
type JumpPoint struct {
	JumpPointRow
	// Far is the other side, or nil when the point is not linked.
	Far *JumpPoint
	// Number counts from 1 within the system.
	Number int
	// Blocked closes the link to every fleet. It is only ever assumed: no save holds it.
	Blocked bool
}

// Stabilised reports whether any ship can leave through the point.
func (j *JumpPoint) Stabilised() bool { return j.GateStrength > 0 }

// JumpSurvey is a row of FCT_RaceJumpPointSurvey.
type JumpSurvey struct {
	Race       RaceID
	JumpPoint  JumpPointID
	Explored   bool
	Restricted bool // closed to shipping lines
}

// LagrangePoint is a row of FCT_LagrangePoint.
type LagrangePoint struct {
	ID LagrangeID
	Location
	Planet BodyID
}

// Body is a row of FCT_SystemBody. Only bodies that something refers to are read.
type Body struct {
	ID BodyID
	Location
	Name         string
	Type         BodyType
	PlanetNumber int
	Fixed        bool
}

// BodyNameRow is a row of FCT_SystemBodyName.
type BodyNameRow struct {
	Race RaceID
	Body BodyID
	Name string
}

// Deposit is a Sorium row of FCT_MineralDeposit, in tons.
type Deposit struct {
	Body                  BodyID
	Amount                Number
	Accessibility         Number
	HalfOriginalAmount    Number
	OriginalAccessibility Number
}

// SystemName is the race's name for a system.
func (r *Race) SystemName(id SystemID) string {
	if system := r.System(id); system != nil {
		return system.Name
	}
	return fmt.Sprintf("System %d", id)
}

// BodyName is the race's name for a body, else its own, else its system and number.
func (r *Race) BodyName(b *Body) string {
	return cmp.Or(r.bodyNames[b.ID], b.Name, fmt.Sprintf("%s %d", r.SystemName(b.System), b.PlanetNumber))
}

// JumpPointName is the game's label, such as "JP2: Sol (S)".
func (r *Race) JumpPointName(j *JumpPoint) string {
	far, mark := "Unexplored", ""
	if j.Far != nil && r.Survey(j.ID).Explored {
		far = r.SystemName(j.Far.System)
	}
	if j.Stabilised() {
		mark = " (S)"
	}
	return "JP" + strconv.Itoa(j.Number) + ": " + far + mark
}
