// Package org changes fleets, sub-fleets and squadrons as the game does, and
// leaves the same gaps between them.
package org

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Organiser carries out actions on a world. End each action with Finish.
type Organiser struct {
	world *game.World
	fixes quirk.Fixes

	result  Result
	touched touched
	// names counts each race's fleet names. It is built when a naming rule first asks.
	names map[game.RaceID]map[string]int
	// createdOn is the first line of a new fleet's history, at the time createdAt.
	createdOn string
	createdAt game.Seconds
}

// New returns an organiser with the given quirks switched off.
func New(w *game.World, fixes quirk.Fixes) *Organiser { return &Organiser{world: w, fixes: fixes} }

// Result is what one action did.
type Result struct {
	Created, Removed []Object
	// Moved are the ships that changed fleet, and Destroyed those that left the game.
	Moved, Destroyed []*game.Ship
	// Fleets are those still standing whose ships or speed the action dealt with.
	Fleets []*game.Fleet
	// ReleasedTows are the tows that moving a ship let go, with no word from the game.
	ReleasedTows []Tow
	Events       []game.Event
	// Notes explain what the game passes over in silence.
	Notes []string
	// Quirks changed the result. Gaps are those among them that left links which disagree.
	Quirks, Gaps quirk.Seen
}

// Object names a fleet, sub-fleet or squadron, which may be gone.
type Object struct {
	Kind Kind
	ID   int64
	Name string
}

// Finish ends an action and returns what it did.
func (o *Organiser) Finish() Result {
	o.settle()
	result := o.result
	result.Fleets = keep(o.touched.fleets, func(f *game.Fleet) bool { return !f.Dropped() })
	o.result = Result{}
	o.touched.reset()
	return result
}

// FinishUnreported is Finish for a caller that wants only the quirks. The next action reuses its result.
func (o *Organiser) FinishUnreported() quirk.Seen {
	o.settle()
	last := o.result
	o.result = Result{Created: last.Created[:0], Removed: last.Removed[:0], Moved: last.Moved[:0]}
	o.touched.reset()
	return last.Quirks
}

// Note explains something that the game does not remark on.
func (o *Organiser) Note(format string, args ...any) {
	o.result.Notes = append(o.result.Notes, fmt.Sprintf(format, args...))
}

// Bites reports whether the game's behaviour applies, and notes the quirk if so.
func (o *Organiser) Bites(name quirk.Name) bool { return o.fixes.Bites(name, &o.result.Quirks) }

// leavesGap is Bites for a quirk that leaves a gap: fleets, sub-fleets, squadrons and ships whose links disagree.
func (o *Organiser) leavesGap(name quirk.Name) bool {
	return o.Bites(name) && o.fixes.Bites(name, &o.result.Gaps)
}

func (o *Organiser) log(f *game.Fleet, kind game.EventType, format string, args ...any) {
	o.result.Events = append(o.result.Events, o.world.LogEvent(f, kind, fmt.Sprintf(format, args...)))
}

// Refusal is a game rule that stops an action before it has changed anything.
// Any other error means that the action was asked for wrongly.
type Refusal struct {
	// Check names the test that failed.
	Check Check
	// Event is the game's message, log entry or error box.
	Event game.Event
}

func (r *Refusal) Error() string { return r.Event.Text }

// Check is a test that can refuse an action.
type Check string

// The checks.
const (
	NodeTypeCheck    Check = "node-type"
	SelectionCheck   Check = "selection"
	PositionCheck    Check = "position"
	SystemCheck      Check = "system"
	RaceCheck        Check = "race"
	HangarCheck      Check = "hangar-space"
	AncestryCheck    Check = "ancestry"
	CommandCheck     Check = "parent-command"
	GuardCheck       Check = "removal-guard"
	RequirementCheck Check = "move-requirement"
	CategoryCheck    Check = "category"
)

func refuse(check Check, format string, args ...any) *Refusal {
	return &Refusal{Check: check, Event: game.Event{Text: fmt.Sprintf(format, args...)}}
}

// refuseOrder is a refusal that the game gives as an event about the fleet.
func refuseOrder(check Check, f *game.Fleet, kind game.EventType, text string) *Refusal {
	event := game.Event{Race: f.Race, Fleet: f.ID, Type: kind, Text: f.Name + " " + text}
	return &Refusal{Check: check, Event: event}
}
