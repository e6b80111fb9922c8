// Package ai runs an NPR's recovery planner, and records each decision.
package ai

import (
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Planner holds what the game keeps between runs and never saves: ratings and clocks.
type Planner struct {
	// Ratings are those of the last refresh.
	Ratings *rating.Book
	// Trace picks the fleets whose rejected candidates are recorded. Nil picks none.
	Trace func(*game.Fleet) bool
	// TraceRoutes picks more decisions, for which only what blocks the route is recorded.
	TraceRoutes func(*Decision) bool
	// Unchanged picks the fleets whose ships are as at their last refresh, and so keep their ratings.
	Unchanged func(*game.Fleet) bool
	// LastOrderOnly leaves the transits of a route out of each decision's Orders.
	LastOrderOnly bool

	world *game.World
	fixes quirk.Fixes
	races map[game.RaceID]*memory
}

// memory is one race's state between runs.
type memory struct {
	router   *nav.Router
	colonies sites
	// The three clocks are 0 after a load.
	threatResponse, monthly, expansion game.Seconds
}

// NewPlanner starts as the game does after a load.
func NewPlanner(w *game.World, fixes quirk.Fixes) *Planner {
	return &Planner{Ratings: rating.NewBook(w, fixes), world: w, fixes: fixes, races: map[game.RaceID]*memory{}}
}

// NPRs lists the races that the planner runs for.
func NPRs(w *game.World) []*game.Race {
	var races []*game.Race
	for _, race := range w.Races() {
		if race.NPR {
			races = append(races, race)
		}
	}
	return races
}

// Trigger says which of the game's two calls starts a run.
type Trigger struct {
	Forced bool
	// Elapsed is the coming increment's length. It is 0 for a forced run.
	Elapsed game.Seconds
}

// Forced is the run of a construction cycle.
var Forced = Trigger{Forced: true}

// Increment lists the runs that an increment brings: the unforced one before
// it, and the forced one when it would complete a construction cycle.
func Increment(g game.GameRow, length game.Seconds) []Trigger {
	triggers := []Trigger{{Elapsed: length}}
	if g.CycleDue(g.Time.Add(length)) {
		triggers = append(triggers, Forced)
	}
	return triggers
}

// Run is the record of one run for one race.
type Run struct {
	Race *game.Race
	Trigger
	Gate
	Decisions []*Decision
	Events    []game.Event
}

// RunAll makes each run for every race in turn.
func (p *Planner) RunAll(races []*game.Race, triggers ...Trigger) []*Run {
	var runs []*Run
	for _, trigger := range triggers {
		for _, race := range races {
			runs = append(runs, p.Run(race.ID, trigger))
		}
	}
	return runs
}

// record lets a run embed its Run beside the Planner, which has a method of that name.
type record = Run

// run is a Run in progress.
type run struct {
	*record
	*Planner
	memory *memory
	router *nav.Router
	// fleets and colonies are taken once. Fleets made during the run are not in the list.
	fleets   []*game.Fleet
	colonies sites
	threats  threats

	// search is the route search of the decision searchFor.
	searchFor *Decision
	search    *nav.Search
	refreshed bool
	carriers  map[game.SystemID][]*game.Ship
	organiser *org.Organiser
}

// Run plans for one race at the world's present time.
func (p *Planner) Run(id game.RaceID, trigger Trigger) *Run {
	r := p.start(p.world.Race(id), trigger)
	if r.Dormant {
		return r.record
	}
	r.refreshFleetState()
	if len(r.threats.systems) > 0 {
		r.refreshReadiness()
	}
	r.reconnect()
	r.decideMainBlock()
	if r.MainBlock {
		r.refreshReadiness()
		r.runRecoverySteps()
		r.restartDueClocks()
	}
	r.rejoin()
	if Runs(r.Race, LocalReload) {
		r.localReload()
	}
	return r.record
}

// memoryOf returns a race's state between runs, which it makes on first use.
func (p *Planner) memoryOf(race *game.Race) *memory {
	if p.races[race.ID] == nil {
		p.races[race.ID] = &memory{}
		p.races[race.ID].survey(p.world, race)
	}
	return p.races[race.ID]
}

func (p *Planner) start(race *game.Race, trigger Trigger) *run {
	r := &run{record: &Run{Race: race, Trigger: trigger}, Planner: p, memory: p.memoryOf(race)}
	r.router, r.colonies = r.memory.router, r.memory.colonies
	r.router.Expire()
	r.fleets = p.world.FleetsOf(race.ID)
	r.threats = recentThreats(p.world, race)
	r.NoSteps, r.NoStepsAssumed = !Runs(race, Fuel), race.Faction > game.Raiders
	r.Dormant = len(r.colonies.all) == 0
	for _, f := range r.fleets {
		r.Dormant = r.Dormant && len(f.Ships) == 0
	}
	return r
}

// refreshFleetState is the start-of-run refresh.
func (r *run) refreshFleetState() {
	for _, f := range r.fleets {
		if group := r.world.Group(f.Group); group != nil {
			f.AvoidDanger = group.AvoidDanger
		}
		if len(f.Orders) == 0 {
			f.Redeploying, f.RedeployTarget = false, 0
		} else {
			f.RedeployTarget = f.Orders[len(f.Orders)-1].EndSystem()
		}
	}
}

// refreshReadiness rates the race at most once in a run.
func (r *run) refreshReadiness() {
	if r.refreshed {
		return
	}
	r.refreshed = true
	for _, f := range r.fleets {
		r.refresh(f)
	}
}

func (r *run) refresh(f *game.Fleet) {
	if r.Unchanged == nil || !r.Unchanged(f) {
		r.Ratings.Refresh(f)
	}
}

// runRecoverySteps runs the six steps in their fixed order of priority.
func (r *run) runRecoverySteps() {
	for _, s := range []struct {
		step Step
		run  func()
	}{
		{TankerDeliver, r.tankersDeliver},
		{TankerCollect, r.tankersCollect},
		{OrbitalReload, r.orbitalReload},
		{Fuel, r.refuel},
		{Repair, r.repair},
		{Reload, r.reload},
	} {
		if Runs(r.Race, s.step) {
			s.run()
		}
	}
}

// Runs reports whether a race runs a recovery step. Only Standard NPRs use
// yards. The Star Swarm and Raiders run no step, and later factions are
// taken to be like them.
func Runs(race *game.Race, step Step) bool {
	switch race.Faction {
	case game.NoFaction:
		return true
	case game.Precursors, game.Invaders, game.Rakhas:
		return step != Repair
	default:
		return false
	}
}

// organise carries out a change of organisation, and notes the quirks that it met.
func (r *run) organise(d *Decision, change func(*org.Organiser)) {
	if r.organiser == nil {
		r.organiser = org.New(r.world, r.fixes)
	}
	change(r.organiser)
	d.Quirks.Add(r.organiser.FinishUnreported()...)
}
