package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

// maxSamples bounds a series. A longer forecast samples every few increments.
const maxSamples = 400

// Series are figures over time. Each list has an entry for each of Times.
type Series struct {
	Times     []Seconds
	Readiness []RaceReadiness
	// Fuel holds the colonies whose stock changes.
	Fuel []ColonyFuel
}

// RaceReadiness is one NPR's counts.
type RaceReadiness struct {
	Race   *game.Race
	Counts []Counts
}

// Counts are a race's fleets at one moment. Unavailable is the planner's last rating.
type Counts struct{ Fleets, InNeed, Unavailable int }

// ColonyFuel is one colony's stock.
type ColonyFuel struct {
	Colony *game.Colony
	Litres []game.Litres
	first  game.Litres
}

func (s *simulation) samplePeriod() int {
	return int((s.Duration-1)/(wholePulses(s.Step)*maxSamples)) + 1
}

func (s *simulation) unavailable(m *mover) bool {
	return s.planner.Ratings.Fleet(m.ID).Availability == rating.Unavailable
}

func (s *simulation) tallyTime(length Seconds) {
	for _, m := range s.fleets {
		if s.watches(m.Race) && s.unavailable(m) {
			s.Unavailable += length
		}
	}
}

func (s *simulation) sample() {
	if s.Times == nil {
		s.openSeries()
	}
	counts := map[game.RaceID]Counts{}
	for _, m := range s.fleets {
		c := counts[m.Race]
		c.Fleets++
		if len(m.needs) > 0 {
			c.InNeed++
		}
		// Before the first run the planner has no ratings.
		if s.unavailable(m) || (s.now == 0 && s.book.Fleet(m.ID).Availability == rating.Unavailable) {
			c.Unavailable++
		}
		counts[m.Race] = c
	}
	for i := range s.Readiness {
		race := &s.Readiness[i]
		race.Counts = append(race.Counts, counts[race.Race.ID])
	}
	for i := range s.Fuel {
		c := &s.Fuel[i]
		if c.Litres == nil && !c.Colony.Fuel.Equal(c.first) {
			c.Litres = slices.Repeat([]game.Litres{c.first}, len(s.Times))
		}
		if c.Litres != nil {
			c.Litres = append(c.Litres, c.Colony.Fuel)
		}
	}
	s.Times = append(s.Times, s.now)
}

func (s *simulation) openSeries() {
	for _, race := range ai.NPRs(s.world) {
		if s.watches(race.ID) {
			s.Readiness = append(s.Readiness, RaceReadiness{Race: race})
		}
	}
	for _, c := range s.world.Colonies() {
		if s.watches(c.Race) {
			s.Fuel = append(s.Fuel, ColonyFuel{Colony: c, first: c.Fuel})
		}
	}
}
