package server

import (
	"maps"
	"sync"

	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// choices are what the player has chosen in the app. A request works on its own copy.
type choices struct {
	place
	spoilers bool
	// plans keeps a pending plan for each campaign, so that a look at another loses none.
	plans map[place]plan
	// revision counts the changes. A screen or a preview of an earlier one is out of date.
	revision int
}

// A place is a game in a save. An empty game is the one last viewed.
type place struct{ save, game string }

func (c choices) plan() plan { return c.plans[c.place] }

// An outcome is what a button did. It is shown on the screen that follows.
type outcome struct {
	Failed bool
	Title  string
	Parts  []doc.Part
	// Backups adds the way to take a write back.
	Backups bool
}

// keptOutcomes is enough for every open tab, and keeps the process from growing.
const keptOutcomes = 16

// state is all that the app remembers, shared by the browser's tabs.
type state struct {
	lock        sync.Mutex
	choices     choices
	outcomes    map[int]*outcome
	lastOutcome int
}

func (s *state) now() choices {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.choices
}

func (s *state) change(edit func(*choices)) {
	s.lock.Lock()
	defer s.lock.Unlock()
	next := s.choices
	next.plans = map[place]plan{}
	maps.Copy(next.plans, s.choices.plans)
	edit(&next)
	next.revision++
	if !next.spoilers && s.choices.spoilers {
		clear(s.outcomes) // they may name NPRs
	}
	s.choices = next
}

func (s *state) setPlan(at place, p plan) {
	s.change(func(c *choices) { c.plans[at] = p })
}

// keep returns the number under which an address can ask for the outcome.
func (s *state) keep(o *outcome) int {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.outcomes == nil {
		s.outcomes = map[int]*outcome{}
	}
	s.lastOutcome++
	s.outcomes[s.lastOutcome] = o
	delete(s.outcomes, s.lastOutcome-keptOutcomes)
	return s.lastOutcome
}

// outcome is nil for one that is forgotten.
func (s *state) outcome(number int) *outcome {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.outcomes[number]
}
