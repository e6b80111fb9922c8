package analysis

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Question is the runs to study, and the quirks that are fixed in them.
type Question struct {
	Fixes    quirk.Fixes
	Triggers []ai.Trigger
}

// Study is one race's runs, made on a clone.
type Study struct {
	Race *game.Race
	// Runs is empty for a player's race.
	Runs []*ai.Run

	question Question
	// start is the race's part of the world before the runs.
	start     *game.World
	ratings   *rating.Book
	decisions map[game.FleetID][]*ai.Decision
	unserved  map[game.FleetID][]*ai.Decision
}

// Study runs the planner for a race. It records in full the fleets that trace picks, or else those in need.
func (q Question) Study(w *game.World, race *game.Race, trace func(*game.Fleet) bool) *Study {
	start := raceSet{race.ID: true}.partOf(w)
	planner := ai.NewPlanner(start.Clone(), q.Fixes)
	planner.Trace = trace
	if trace == nil {
		planner.Trace = func(f *game.Fleet) bool { return len(ai.Needs(race, f, planner.Ratings.Fleet(f.ID))) > 0 }
	}
	s := q.run(planner, start.Race(race.ID))
	s.start = start
	return s
}

// outline is a study without the candidates that were passed over, of which there can be very many.
func (q Question) outline(w *game.World, race *game.Race) *Study {
	start := raceSet{race.ID: true}.partOf(w)
	planner := ai.NewPlanner(start.Clone(), q.Fixes)
	planner.TraceRoutes = func(*ai.Decision) bool { return true }
	s := q.run(planner, start.Race(race.ID))
	s.start = start
	return s
}

func (q Question) run(planner *ai.Planner, race *game.Race) *Study {
	s := &Study{Race: race, question: q}
	if s.Race.NPR {
		s.Runs = planner.RunAll([]*game.Race{s.Race}, q.Triggers...)
	}
	s.decisions, s.unserved = map[game.FleetID][]*ai.Decision{}, map[game.FleetID][]*ai.Decision{}
	for _, run := range s.Runs {
		for _, d := range run.Decisions {
			s.decisions[d.Fleet.ID] = append(s.decisions[d.Fleet.ID], d)
		}
	}
	for _, d := range ai.Unserved(s.Runs) {
		s.unserved[d.Fleet.ID] = append(s.unserved[d.Fleet.ID], d)
	}
	return s
}

// Decisions lists every record about a fleet, in order.
func (s *Study) Decisions(id game.FleetID) []*ai.Decision { return s.decisions[id] }

// Rating is the fleet's rating as the save stands, before any run.
func (s *Study) Rating(id game.FleetID) *rating.Fleet {
	if s.ratings == nil {
		s.ratings = rating.NewBook(s.start, s.question.Fixes)
	}
	if rated := s.ratings.Fleet(id); rated.Availability != rating.Unrated {
		return rated
	}
	return s.ratings.Refresh(s.start.Fleet(id))
}

// failure returns the open failure of one of a fleet's needs, or nil.
func (s *Study) failure(id game.FleetID, need ai.Step) *ai.Decision {
	for _, d := range s.unserved[id] {
		if d.Step.Need() == need {
			return d
		}
	}
	return nil
}
