package analysis

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Remedy is a change with which the planner, run again, saw to a fleet's need.
type Remedy struct {
	Assumptions []Assumption
	// Fixes are quirks to switch off, where no change to the campaign would do.
	Fixes []quirk.Name
}

func (r Remedy) and(more Remedy) Remedy {
	return Remedy{slices.Concat(r.Assumptions, more.Assumptions), slices.Concat(r.Fixes, more.Fixes)}
}

func (r Remedy) key() string { return fmt.Sprint(r.Assumptions, r.Fixes) }

const (
	// trialsForFleet bounds the search for one fleet's remedy.
	trialsForFleet = 8
	// branching is how many changes are tried against each failure.
	branching = 2
)

// Trials is how many planner runs each of the races may spend on remedies, so
// that the search takes about as long as a load, whatever the campaign.
func Trials(w *game.World, races []*game.Race) int {
	const shipsInAll, atLeast, atMost = 6000, 3, 60
	ships := 1
	for _, race := range races {
		ships += lo.SumBy(w.FleetsOf(race.ID), func(f *game.Fleet) int { return len(f.Ships) })
	}
	return lo.Clamp(shipsInAll/ships, atLeast, atMost)
}

// SeekRemediesFor seeks one fleet's remedy, and that of the fleet it waits behind.
func (s *Study) SeekRemediesFor(stuck []*Stuck, id game.FleetID) {
	own, found := lo.Find(stuck, func(one *Stuck) bool { return one.Fleet.ID == id })
	if !found {
		return
	}
	for _, one := range stuck {
		if one == own || (own.Cause == ai.Queued && one.Fleet.ID == own.Decision.Behind.ID) {
			s.seekRemedy(one)
		}
	}
}

// SeekRemedies works through the fleets until it has made so many planner runs.
// The first fleet of each cause goes before the second of any.
func (s *Study) SeekRemedies(stuck []*Stuck, trials int) {
	firsts := lo.UniqBy(stuck, func(one *Stuck) string { return fmt.Sprint(one.Cause, one.Need, one.Blocks) })
	for _, one := range slices.Concat(firsts, lo.Without(stuck, firsts...)) {
		if one.Cause != WaitingTurn && (len(s.trials) < trials || s.alreadyTried(one)) {
			s.seekRemedy(one)
		}
	}
}

// alreadyTried reports whether the fleet's likeliest remedy costs no new run.
func (s *Study) alreadyTried(one *Stuck) bool {
	return one.Decision != nil && waits(one.Decision) && s.trials[Remedy{Fixes: oneAttempt[one.Need]}.key()] != nil
}

// seekRemedy searches breadth first, so that it finds the fewest changes.
func (s *Study) seekRemedy(one *Stuck) {
	one.Tried = true
	if one.LocalPass = s.servedLocally(one); one.LocalPass {
		return
	}
	queue := s.firstChanges(one)
	for tried := 0; tried < trialsForFleet && len(queue) > 0; tried++ {
		remedy := queue[0]
		trial := s.try(remedy)
		if trial.served(one.Fleet.ID, one.Need) {
			one.Remedy = &remedy
			return
		}
		queue = queue[1:]
		if d := trial.failure(one.Fleet.ID, one.Need); d != nil && s.fails(one.Fleet) {
			for _, change := range s.changes(d) {
				queue = append(queue, remedy.and(change))
			}
		}
	}
	// A fleet that no colony can refuel still leaves the queue once it has fuel.
	if one.Need == ai.Fuel && one.Decision != nil && !waits(one.Decision) && len(one.Fleet.Ships) > 0 {
		remedy := s.refuelled(one.Fleet)
		if s.try(remedy).failure(one.Fleet.ID, ai.Fuel) == nil {
			one.Remedy = &remedy
		}
	}
}

// servedLocally tries the unforced run before a long increment, which a forced run does not show.
func (s *Study) servedLocally(one *Stuck) bool {
	if one.Need != ai.Reload || one.Decision == nil || !slices.Contains(one.Decision.Quirks, quirk.FirstShortageOnly) {
		return false
	}
	const key = "long increment"
	if s.trials[key] == nil {
		long := ai.Trigger{Elapsed: game.Seconds(game.N(ai.LongIncrement + 1))}
		s.trials[key] = Question{Triggers: []ai.Trigger{long}}.run(ai.NewPlanner(s.start.Clone(), s.question.Fixes), s.Race)
	}
	return s.trials[key].served(one.Fleet.ID, ai.Reload)
}

// try runs the planner again with a remedy. Fleets that need the same one share the run.
func (s *Study) try(remedy Remedy) *Study {
	key := remedy.key()
	if s.trials[key] == nil {
		w := s.start.Clone()
		for _, assumption := range remedy.Assumptions {
			assumption.Apply(w)
		}
		q := Question{Fixes: quirk.Fix(remedy.Fixes...), Triggers: s.question.Triggers}
		maps.Copy(q.Fixes, s.question.Fixes)
		planner := ai.NewPlanner(w, q.Fixes)
		planner.Trace = s.fails
		s.trials[key] = q.run(planner, w.Race(s.Race.ID))
	}
	return s.trials[key]
}

func (s *Study) fails(f *game.Fleet) bool {
	if s.failing == nil {
		s.failing = map[game.FleetID]bool{}
		for _, one := range s.Stuck() {
			s.failing[one.Fleet.ID] = one.Decision == nil || !waits(one.Decision)
		}
	}
	return s.failing[f.ID]
}

func waits(d *ai.Decision) bool { return d.Cause == ai.Queued }
