package game

// IncrementID identifies one step of the game's clock.
type IncrementID int64

// Increment is a row of FCT_Increments. The length that the player asked for is not saved.
type Increment struct {
	ID    IncrementID
	Start Seconds
	// Length is the time that really passed.
	Length Seconds
}

// End is the time at which the increment stopped.
func (i Increment) End() Seconds { return i.Start.Add(i.Length) }

// LoggedEvent is a saved row of FCT_GameLog, less its text.
type LoggedEvent struct {
	Increment IncrementID
	Race      RaceID
	Type      EventType
	Time      Seconds
}

// EventKind is a row of DIM_EventType.
type EventKind struct {
	Name string
	// InterruptsPlayer and InterruptsNPR say whether the event ends the increment when such a race gets it.
	InterruptsPlayer, InterruptsNPR bool
}

// Detection is the game's Detection option, FCT_Game.NonPlayerSystemDetection.
type Detection int

// NoDetectionWithoutPlayer keeps NPRs from seeing each other in systems where no player is.
const NoDetectionWithoutPlayer Detection = 1

// WaypointID identifies a waypoint.
type WaypointID int64

// ClockEvidence is what a save tells of why some increments were short.
type ClockEvidence struct {
	// Events are those of the increments in question.
	Events []LoggedEvent
	Kinds  map[EventType]EventKind
	// LogReadable is false when the save lacks the log, or the table of event kinds.
	LogReadable bool

	// Boarding and MovingSalvos tell of the moment of saving.
	Boarding, MovingSalvos bool
	// Waypoints are the places of all the waypoints.
	Waypoints map[WaypointID]Location
	Detection Detection
}
