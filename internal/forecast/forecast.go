// Package forecast carries orders out between planner runs, and watches who
// recovers. It has no combat, detection, production or orbital motion.
package forecast

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Progress is told how much of the work is done, from 0 to 1.
type Progress func(done float64)

// Run moves the world forward. When the context ends, it returns the result so far.
func Run(ctx context.Context, w *game.World, opts Options, progress Progress) *Result {
	s := start(w, opts)
	for ctx.Err() == nil && !s.over() {
		s.increment()
		progress(s.done())
	}
	return s.result()
}

// simulation is a forecast in progress.
type simulation struct {
	Options
	world   *game.World
	planner *ai.Planner
	origin  game.GameRow
	now     Seconds
	// pulse is the length of the sub-pulses under way.
	pulse Seconds
	// planned are the NPRs that have fleets. A race without any has nothing to plan, and never gains one.
	planned []*game.Race

	// fleets is the world's list without its holes, which grow as ramming fleets come and go.
	fleets []*mover
	movers game.IDMap[game.FleetID, *mover]
	giants map[game.Location]game.BodyID
	// pending are the timed assumptions that are still to happen, the next one first.
	pending []assume.Assumption

	*watch
}

func start(w *game.World, opts Options) *simulation {
	s := &simulation{
		Options: opts, world: w, planner: ai.NewPlanner(w, opts.Fixes), origin: w.Game,
		giants: soriumGiants(w), pending: inTimeOrder(opts.Timed),
	}
	s.watch = newWatch(w, opts)
	s.planner.TraceRoutes = s.wantsReasons
	s.planner.LastOrderOnly = opts.Follow == 0
	if !opts.Tick {
		s.planner.Unchanged = s.takeRefreshed
	}
	for _, f := range w.Fleets() {
		s.addFleet(f, nil)
	}
	s.planned = slices.DeleteFunc(ai.NPRs(w), func(race *game.Race) bool { return len(w.FleetsOf(race.ID)) == 0 })
	s.starters = slices.Clone(s.fates)
	s.observe()
	for _, m := range s.fleets {
		m.fate.FirstNeeds = m.needs
	}
	s.sample()
	return s
}

// addFleet starts to simulate a fleet. One that takes its parent's place continues the parent's fate.
func (s *simulation) addFleet(f *game.Fleet, parentsFate *Fate) *mover {
	m := &mover{Fleet: f, changed: true, fate: parentsFate, isNPR: s.world.Race(f.Race).NPR}
	if parentsFate == nil {
		m.fate = &Fate{Fleet: f}
		s.fates = append(s.fates, m.fate)
	}
	s.fleets = append(s.fleets, m)
	s.movers.Set(f.ID, m)
	return m
}

func (s *simulation) nextIncrement() Seconds { return min(s.Step, s.Duration-s.now) }

func (s *simulation) over() bool { return s.nextIncrement() < MinStep }

func (s *simulation) done() float64 { return float64(s.now) / float64(s.Duration) }

// increment is the unforced run, movement, and the construction cycle when it is due.
func (s *simulation) increment() {
	asked := s.nextIncrement()
	length := wholePulses(asked)
	s.plan(ai.Trigger{Elapsed: length.Exact()})
	if s.now == 0 {
		// Jump shock is random and lasts minutes, so it is taken to pass at once.
		for _, ship := range s.world.Ships() {
			ship.SensorDelay = 0
		}
	}
	s.moveAndAssume(length, subPulse(asked))
	s.disbandEmptyFleets()
	if g := &s.world.Game; g.CycleDue(g.Time) {
		cycle := g.Time.Sub(g.LastGrowthTime)
		g.LastGrowthTime = g.Time
		s.harvest(cycle)
		s.workYards(cycle)
		s.observe()
		s.plan(ai.Forced)
	}
	s.observe()
	s.Increments++
	s.tallyTime(length)
	if s.over() || s.Increments%s.samplePeriod() == 0 {
		s.sample()
	}
}

func (s *simulation) setClock(to Seconds) {
	s.now, s.world.Game.Time = to, s.origin.Time.Add(to.Exact())
}

func (s *simulation) plan(trigger ai.Trigger) {
	for _, run := range s.planner.RunAll(s.planned, trigger) {
		s.noteRun(run)
	}
	s.prune()
}

// takeRefreshed reports whether the planner's ratings of a fleet still hold. If not, it is about to refresh them.
func (s *simulation) takeRefreshed(f *game.Fleet) (held bool) {
	m := s.movers.Get(f.ID)
	if m.inherited != nil && m.refreshed {
		s.planner.Ratings.RefreshAs(f, m.inherited)
	}
	m.inherited = nil
	// The planner itself can take a towed ship from a fleet that no decision names.
	held = m.refreshed && len(f.Ships) == len(s.planner.Ratings.Fleet(f.ID).Ships)
	m.refreshed = true
	return held
}

// prune forgets the fleets that are gone. Ramming can make thousands in each run.
func (s *simulation) prune() {
	s.fleets = slices.DeleteFunc(s.fleets, func(m *mover) bool {
		if !m.Dropped() {
			return false
		}
		s.movers.Delete(m.ID)
		s.book.Forget(m.ID)
		s.planner.Ratings.Forget(m.ID)
		return true
	})
}
