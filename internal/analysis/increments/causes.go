package increments

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

const (
	// adjustment is the event that the game logs when it cuts an increment to a weapon's next shot.
	adjustment game.EventType = 169
	// longestBoardingStep is the most seconds that an increment runs during a boarding.
	longestBoardingStep = 60
	// farStandOff is the distance from which following a contact no longer shortens increments.
	farStandOff game.Km = 5_000_000
)

// Inquiry is what the causes are inferred from.
type Inquiry struct {
	World      *game.World
	Increments []game.Increment
	Evidence   game.ClockEvidence
	// NPRChasesAreFree is true from game 3.0, in which one NPR closing on another shortens nothing.
	NPRChasesAreFree bool
}

// Analyse blames each short increment on the log, or else on what the save still shows to be going on.
func (q Inquiry) Analyse() Analysis {
	events := map[game.IncrementID][]game.LoggedEvent{}
	for _, event := range q.Evidence.Events {
		events[event.Increment] = append(events[event.Increment], event)
	}
	now := goingOn{boarding: q.Evidence.Boarding, missiles: q.missilesInFlight(), chaser: q.firstChaser()}

	analysis := Analysis{LogReadable: q.Evidence.LogReadable, Detection: q.Evidence.Detection}
	for _, increment := range q.Increments {
		step := Step{Increment: increment}
		if IsShort(increment) {
			step = q.blameLog(increment, events[increment.ID])
		}
		if step.Cause == Unknown {
			step = now.blame(increment)
		}
		analysis.Steps = append(analysis.Steps, step)
	}
	return analysis
}

// blameLog prefers a player's interrupt to an NPR's: the increment would have ended for that alone.
func (q Inquiry) blameLog(increment game.Increment, events []game.LoggedEvent) Step {
	if slices.ContainsFunc(events, func(event game.LoggedEvent) bool { return event.Type == adjustment }) {
		return Step{Increment: increment, Cause: Combat}
	}
	step := Step{Increment: increment, Cause: Unknown}
	for _, event := range events {
		race, kind := q.World.Race(event.Race), q.Evidence.Kinds[event.Type]
		switch {
		case race == nil || !event.Time.Equal(increment.End()):
		case !race.NPR && kind.InterruptsPlayer:
			return Step{Increment: increment, Cause: OwnEvents, Race: race.ID, Event: kind.Name}
		case race.NPR && kind.InterruptsNPR && step.Cause == Unknown:
			step = Step{Increment: increment, Cause: NPREvents, Race: race.ID, Event: kind.Name}
		}
	}
	return step
}

// goingOn is what shortens increments without an event, as of the moment of saving.
type goingOn struct {
	boarding, missiles bool
	chaser             *game.Fleet
}

func (now goingOn) blame(increment game.Increment) Step {
	step := Step{Increment: increment, Cause: Unknown}
	switch {
	case now.boarding && !increment.Length.Above(game.Seconds(game.N(longestBoardingStep))):
		step.Cause = Combat
	case now.missiles:
		step.Cause = Missiles
	case now.chaser != nil:
		step.Cause, step.Race, step.Chaser = Chase, now.chaser.Race, now.chaser.ID
	}
	return step
}

// missilesInFlight leaves out buoys and mines, which are saved as salvos too.
func (q Inquiry) missilesInFlight() bool {
	hasEngine := func(salvo game.SalvoRow) bool {
		missile := q.World.Missile(salvo.Missile)
		return missile != nil && missile.EngineSize.Positive()
	}
	return q.Evidence.MovingSalvos || slices.ContainsFunc(q.World.Saved().Salvos, hasEngine)
}

// firstChaser finds a fleet for whose sake the game cuts increments, so that it does not overrun an enemy.
func (q Inquiry) firstChaser() *game.Fleet {
	fleetsAt := map[game.Location][]*game.Fleet{}
	for _, f := range q.World.Fleets() {
		if len(f.Ships) > 0 {
			fleetsAt[f.Location] = append(fleetsAt[f.Location], f)
		}
	}
	for _, f := range q.World.Fleets() {
		if len(f.Orders) == 0 || len(f.Ships) == 0 || q.isNPRScout(f) {
			continue
		}
		isEnemy := func(other *game.Fleet) bool { return q.slowsFor(f, other) }
		if slices.ContainsFunc(q.fleetsAhead(f, fleetsAt), isEnemy) {
			return f
		}
	}
	return nil
}

// fleetsAhead are the fleets that a first order leads to: one that it follows closely,
// or those that sit on its jump point or waypoint.
func (q Inquiry) fleetsAhead(f *game.Fleet, fleetsAt map[game.Location][]*game.Fleet) []*game.Fleet {
	switch order := f.Orders[0]; order.DestinationType {
	case game.ToContact:
		quarry := nav.Quarry(q.World, order)
		if quarry != nil && quarry.System == f.System && order.MinDistance < farStandOff {
			return []*game.Fleet{quarry}
		}
	case game.ToJumpPoint:
		if place, known := nav.Destination(q.World, order); known {
			return fleetsAt[place]
		}
	case game.ToWaypoint:
		if place, known := q.Evidence.Waypoints[game.WaypointID(order.Destination)]; known {
			return fleetsAt[place]
		}
	default:
	}
	return nil
}

func (q Inquiry) slowsFor(f, other *game.Fleet) bool {
	race, alien := q.World.Race(f.Race), q.World.Race(other.Race)
	if q.NPRChasesAreFree && race.NPR && alien.NPR {
		return false
	}
	return race.Regards(alien.ID, game.Hostile)
}

func (q Inquiry) isNPRScout(f *game.Fleet) bool {
	group := q.World.Group(f.Group)
	return q.World.Race(f.Race).NPR && group != nil && group.Function == game.ScoutFunction
}
