package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Result is what a forecast saw. Its times count from the save's clock.
type Result struct {
	// World is the final state.
	World      *game.World
	Elapsed    Seconds
	Increments int
	// Interrupted means that it ended before the time asked for.
	Interrupted bool

	// Fates are the NPR fleets that were in need at some time, in list order.
	Fates []*Fate
	// Everyone has the fate of each NPR fleet, in need or not.
	Everyone []*Fate
	Loops    []Loop
	Holds    []*Hold
	Dry      []Drought
	// Events are the game's errors and log entries, each once.
	Events []*Event
	Series
	// Timeline is that of the fleet followed.
	Timeline []Moment

	// Burnt and Harvested are all the fuel that left and entered the game.
	Burnt, Harvested game.Litres
	// Unavailable sums, over fleets, the time for which the planner rated them so.
	Unavailable Seconds
	// Quirks changed some decision or reorganisation.
	Quirks quirk.Seen
	// Moot are the timed assumptions whose object was gone when their time came.
	Moot []assume.Assumption

	// starters are the fates of all the fleets that were there at the start.
	starters []*Fate
}

// Drought is a colony that ran out of fuel or, if one is named, of a missile.
type Drought struct {
	Colony  *game.Colony
	Missile *game.Missile
	At      Seconds
}

// Event is a message of the game, with how often it came.
type Event struct {
	game.Event
	First Seconds
	Count int
}

// Tally sums a forecast up.
type Tally struct {
	Recovered, Never int
	// Median is the time from need to recovery, among the fleets that recover.
	Median Seconds
	// InNeed and Unavailable sum over fleets.
	InNeed, Unavailable Seconds
}

// Tally counts the fates.
func (r *Result) Tally() Tally {
	t := Tally{Unavailable: r.Unavailable}
	var waits []Seconds
	for _, fate := range r.Fates {
		t.InNeed += fate.TimeInNeed
		if fate.Recovered {
			waits = append(waits, fate.RecoveredAt-fate.NeedSince)
		}
	}
	t.Recovered, t.Never = len(waits), len(r.Fates)-len(waits)
	if n := len(waits); n > 0 {
		slices.Sort(waits)
		t.Median = (waits[(n-1)/2] + waits[n/2]) / 2
	}
	return t
}

func (s *simulation) result() *Result {
	s.World, s.Elapsed, s.Interrupted = s.world, s.now, !s.over()
	if s.Times[len(s.Times)-1] != s.now {
		s.sample()
	}
	s.Fuel = slices.DeleteFunc(s.Fuel, func(c ColonyFuel) bool { return c.Litres == nil })
	for _, m := range s.fleets {
		if hold := m.holding(); hold != nil && s.watches(m.Race) {
			s.Holds, m.fate.Hold = append(s.Holds, hold), hold
		}
	}
	for _, fate := range s.fates {
		if !s.watches(fate.Fleet.Race) || !s.world.Race(fate.Fleet.Race).NPR {
			continue
		}
		s.Everyone = append(s.Everyone, fate)
		if len(fate.Needs) > 0 {
			s.Fates = append(s.Fates, fate)
		}
		fate.Loop = s.loop(fate)
		if fate.Loop != nil {
			s.Loops = append(s.Loops, *fate.Loop)
		}
	}
	s.conclude()
	return &s.Result
}
