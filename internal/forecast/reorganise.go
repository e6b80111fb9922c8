package forecast

import (
	"errors"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
)

// reorganise has org carry out a join, landing, detachment or division.
// The order ends whether or not that works.
func (s *simulation) reorganise(m *mover, o game.Order, time Seconds) (Seconds, bool) {
	action := org.FindAction(o.Action)
	request := org.Request{Fleet: m.Fleet, Target: s.world.Fleet(o.TargetFleet()), Point: s.jumpPoint(o), Item: o.Item}
	if (action.Aim == org.AtFleet && request.Target == nil) || (action.Aim == org.AtJumpPoint && request.Point == nil) {
		s.holdFleet(m, NotSimulated)
		return 0, false
	}
	if action.Aim == org.AtJumpPoint && request.Point.Blocked {
		s.stopAtBlockade(m)
		return 0, false
	}
	if request.Target != nil {
		s.settleFuel(s.movers.Get(request.Target.ID))
	}
	organiser := org.New(s.world, s.Fixes)
	err := organiser.Perform(action, request)
	result := organiser.Finish()
	if action.Aim == org.AtJumpPoint {
		nav.EndJumpShock(m.Ships)
		nav.EndJumpShock(result.Moved)
	}
	if refusal, refused := errors.AsType[*org.Refusal](err); refused {
		refusal.Event.Race, refusal.Event.Fleet = m.Race, m.ID
		result.Events = append(result.Events, refusal.Event)
	}
	s.noteEvents(result.Events)
	s.Quirks.Add(result.Quirks...)
	m.fate.Quirks.Add(result.Quirks...)

	for _, made := range result.Created {
		if f := s.world.Fleet(game.FleetID(made.ID)); made.Kind == org.FleetKind && f != nil {
			s.addFleet(f, nil)
		}
	}
	for _, f := range result.Fleets {
		s.help(s.movers.Get(f.ID))
	}
	if m.Dropped() {
		s.noteDone(m, o)
		s.merged(m, request.Target)
	}
	if request.Target != nil && request.Target.Dropped() {
		s.merged(s.movers.Get(request.Target.ID), m.Fleet)
	}
	return time, true
}
