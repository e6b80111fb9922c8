package report

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Decision is one step's dealings with one fleet.
type Decision struct {
	Step      ai.Step      `json:"step"`
	FleetID   game.FleetID `json:"fleet_id"`
	FleetName string       `json:"fleet_name"`
	RaceID    game.RaceID  `json:"race_id"`
	Forced    bool         `json:"forced"`
	Outcome   ai.Outcome   `json:"outcome"`
	Cause     ai.Cause     `json:"cause,omitzero"`
	Text      string       `json:"text"`
	Quirks    []quirk.Name `json:"quirks"`

	ColonyID      game.ColonyID `json:"colony_id,omitzero"`
	TargetFleetID game.FleetID  `json:"target_fleet_id,omitzero"`
	BehindFleetID game.FleetID  `json:"behind_fleet_id,omitzero"`
	// Route lists the systems entered, in order.
	Route   []Ref[game.SystemID] `json:"route"`
	Orders  []QueuedOrder        `json:"orders"`
	Created []Ref[game.FleetID]  `json:"created"`
}

// QueuedOrder is a move order that a step gave.
type QueuedOrder struct {
	ActionID    game.ActionID `json:"action_id"`
	SystemID    game.SystemID `json:"system_id"`
	Description string        `json:"description"`
}

// Decision words a planner's record.
func (s Scope) Decision(d *ai.Decision) Decision {
	race := s.World.Race(d.Fleet.Race)
	view := Decision{
		Step:      d.Step,
		FleetID:   d.Fleet.ID,
		FleetName: d.Fleet.Name,
		RaceID:    race.ID,
		Forced:    d.Forced,
		Outcome:   d.Outcome,
		Cause:     d.Cause,
		Text:      s.WordDecision(d),
		Quirks:    d.Quirks,
		Route:     Each(d.Route, func(j *game.JumpPoint) Ref[game.SystemID] { return systemRef(race, j.Far.System) }),
		Orders: Each(d.Orders, func(o game.Order) QueuedOrder {
			return QueuedOrder{ActionID: o.Action, SystemID: o.System, Description: o.Description}
		}),
		Created: Each(d.Created, fleetRef),
	}
	if d.Colony != nil {
		view.ColonyID = d.Colony.ID
	}
	if d.Target != nil {
		view.TargetFleetID = d.Target.ID
	}
	if d.Behind != nil {
		view.BehindFleetID = d.Behind.ID
	}
	return view
}

func fleetRef(f *game.Fleet) Ref[game.FleetID] { return Ref[game.FleetID]{f.ID, f.Name} }

// Event is a log entry or an error box of the game.
type Event struct {
	FleetID   game.FleetID   `json:"fleet_id"`
	EventType game.EventType `json:"event_type,omitzero"`
	Function  int            `json:"function,omitzero"`
	Text      string         `json:"text"`
}

// Events lists the game's events for JSON.
func Events(events []game.Event) []Event {
	return Each(events, func(e game.Event) Event {
		return Event{FleetID: e.Fleet, EventType: e.Type, Function: e.Function, Text: e.Text}
	})
}
