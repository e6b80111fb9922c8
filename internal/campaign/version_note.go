package campaign

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// VersionNote goes with an answer that rates or plans on a save from a later game than our rules.
type VersionNote struct {
	// Rules is the game version whose rules gave the answer. It is empty when there is nothing to note.
	Rules string
	// Changes are those of the later game that touch this answer.
	Changes version.Changes
}

// noteRules marks an answer as one that rates or plans.
func (s *Scope) noteRules() {
	if s.Layout == string(store.Layout3) {
		s.VersionNote.Rules = version.Rules
	}
}

// noteChanges also notes the changes that bear on what the answer works out for a fleet.
// A hidden fleet adds none, since a change would tell what its race owns or does.
func (s *Scope) noteChanges(fleet *game.Fleet, subjects version.Subject) {
	s.noteRules()
	if s.VersionNote.Rules != "" && s.World.Race(fleet.Race) != nil {
		s.VersionNote.Changes = s.VersionNote.Changes.With(s.World, fleet, subjects)
	}
}

// noteNeeds notes the changes that bear on the search for what a fleet needs, and on the way there.
func (s *Scope) noteNeeds(fleet *game.Fleet, needs []ai.Step) {
	for _, need := range needs {
		s.noteChanges(fleet, version.Travel|searchOf[need])
	}
}

// noteDecisions notes the changes that bear on the fleets that the planner considered.
func (s *Scope) noteDecisions(decisions []*ai.Decision) {
	s.noteRules()
	for _, decision := range decisions {
		if decision.Outcome != ai.NotCandidate && decision.Outcome != ai.Waiting {
			s.noteChanges(decision.Fleet, version.Travel|searchOf[decision.Step])
		}
	}
}

// noteOutlook notes the changes that bear on the fleets of a forecast, or on the one that it follows.
func (s *Scope) noteOutlook(outlook Outlook, followed game.FleetID) {
	s.noteRules()
	for _, fate := range outlook.Fates {
		if followed == 0 || fate.Fleet.ID == followed {
			s.noteNeeds(fate.Fleet, fate.Needs)
		}
	}
	if fleet := s.World.Fleet(followed); fleet != nil {
		s.noteChanges(fleet, version.Travel)
	}
}

// searchOf says what a step of the planner works out, besides a route.
var searchOf = map[ai.Step]version.Subject{
	ai.Repair:        version.YardSearch,
	ai.Reload:        version.Reload,
	ai.LocalReload:   version.Reload,
	ai.OrbitalReload: version.Reload,
	ai.Ramming:       version.Reload,
	ai.FighterReturn: version.FighterReturn,
}
