package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// stop is where a tanker delivers or collects: a colony or a harvester fleet.
type stop struct {
	colony    *game.Colony
	harvester *game.Fleet
	action    game.ActionID
}

func (s stop) system() game.SystemID {
	if s.colony != nil {
		return s.colony.System
	}
	return s.harvester.System
}

// tankerStep is one tanker step. Its lists of stops are fixed at the start.
type tankerStep struct {
	*run
	// taken are the stops that a tanker has chosen. The game does not heed them.
	taken map[stop]bool
	// ranked holds the stops of one action by jumps from a system.
	ranked map[ranking][]stop
	// tanks holds each harvester's verdict, which has its fuel and its capacity.
	tanks map[*game.Fleet]*Rejection
}

type ranking struct {
	from   game.SystemID
	action game.ActionID
}

func (r *run) newTankerStep() *tankerStep {
	return &tankerStep{run: r, taken: map[stop]bool{}, ranked: map[ranking][]stop{}}
}

// compareWithHalf returns -1, 0 or 1 as a fleet's fuel is below, at or above half its live capacity.
func (r *run) compareWithHalf(f *game.Fleet) int {
	return f.Fuel().Times(2).Cmp(r.world.FleetFuelCapacity(f))
}

func (r *run) whyNotFreeTanker(f *game.Fleet) Cause {
	if r.world.GroupFunction(f) != game.TankerFunction {
		return WrongGroup
	}
	return busy(f)
}

func (t *tankerStep) decide(step Step, f *game.Fleet) *Decision {
	d := t.run.decide(step, f)
	d.Fuel, d.FuelCapacity = f.Fuel(), t.world.FleetFuelCapacity(f)
	return d
}

// tankerColony is the test that both steps start with. Automatic refuelling plays no part.
func (r *run) tankerColony(c site) Rejection {
	switch {
	case !c.Refuelling.Positive():
		return Rejection{Reason: NoRefuelling}
	case r.threats.recentSTO[c.BodyID]:
		return r.unlessFixed(quirk.TankersIgnoreSTO, Rejection{Reason: HostileSTO})
	default:
		return Rejection{}
	}
}

func (t *tankerStep) colonyStops(action game.ActionID, test siteTest) []stop {
	var stops []stop
	for _, c := range t.colonies.all {
		if test(c).passed() {
			stops = append(stops, stop{colony: c.Colony, action: action})
		}
	}
	return stops
}

func localStops(f *game.Fleet, stops []stop) []stop {
	var local []stop
	for _, s := range stops {
		if s.system() == f.System {
			local = append(local, s)
		}
	}
	return local
}

// untakenFirst puts a stop that no tanker has chosen first, but only with the quirk fixed: the game lets them share.
func (t *tankerStep) untakenFirst(d *Decision, stops []stop) []stop {
	if !t.taken[stops[0]] {
		return stops
	}
	free := slices.IndexFunc(stops, func(s stop) bool { return !t.taken[s] })
	if free < 0 || t.bites(d, quirk.TankersShareTarget) {
		return stops
	}
	return slices.Concat(stops[free:], stops[:free])
}

func (t *tankerStep) tryLocalThenRemote(d *Decision, stops []stop) {
	t.tryLocal(d, localStops(d.Fleet, stops))
	if !d.Helped() {
		t.tryRemote(d, stops)
	}
}

// tryLocal sends the tanker to the first of the stops, which are in its own system.
func (t *tankerStep) tryLocal(d *Decision, stops []stop) {
	if len(stops) > 0 {
		t.send(d, t.untakenFirst(d, stops)[0], nil)
	}
}

// tryRemote picks the stop that is the fewest jumps away, and gives up if there is no route to it.
func (t *tankerStep) tryRemote(d *Decision, stops []stop) {
	f := d.Fleet
	stops = t.byJumps(f.System, stops)
	if len(stops) == 0 {
		return
	}
	isLinked := func(s stop) bool { return t.router.Jumps(f.System, s.system()) != nav.Unreachable }
	linked := slices.IndexFunc(stops, isLinked)
	if linked > 0 && !t.bites(d, quirk.UnreachableIsNearest) {
		stops = stops[linked:]
	}
	stops = t.untakenFirst(d, stops)
	reachable := slices.IndexFunc(stops, func(s stop) bool { return t.reaches(d, s.system()) })
	if reachable < 0 || (reachable > 0 && t.bites(d, quirk.OneTankerRoute)) {
		d.Colony, d.Target = stops[0].colony, stops[0].harvester
		d.fail(NoRoute)
		return
	}
	t.send(d, stops[reachable], t.router.From(f).To(stops[reachable].system()))
}

// byJumps sorts the stops in other systems. One with no known link counts as -1 and so comes first.
func (t *tankerStep) byJumps(from game.SystemID, stops []stop) []stop {
	if len(stops) == 0 {
		return nil
	}
	key := ranking{from: from, action: stops[0].action}
	if t.ranked[key] == nil {
		remote := slices.DeleteFunc(slices.Clone(stops), func(s stop) bool { return s.system() == from })
		sortByKey(remote, func(s stop) int { return t.router.Jumps(from, s.system()) })
		t.ranked[key] = remote
	}
	return t.ranked[key]
}

func (t *tankerStep) send(d *Decision, to stop, route nav.Route) {
	t.taken[to] = true
	d.Colony, d.Target = to.colony, to.harvester
	if to.colony != nil && t.threats.recentSTO[to.colony.BodyID] {
		d.Quirks.Add(quirk.TankersIgnoreSTO)
	}
	switch {
	case route != nil && t.bites(d, quirk.TankerRouteOnly):
		t.sendAlong(d, route)
	case to.colony != nil:
		t.sendToColony(d, route, to.action, to.colony)
	default:
		t.sendToFleet(d, route, to.action, to.harvester)
	}
}

// finishRecord ends a tanker's record: the cause of a failure, and if it is traced the colonies passed over.
func (t *tankerStep) finishRecord(d *Decision, test siteTest) {
	if d.Outcome == "" {
		d.fail(NoSource)
	}
	t.noteBlocks(d)
	if !t.traces(d.Fleet) {
		return
	}
	for _, c := range t.colonies.all {
		if d.Outcome != Assigned || c.Colony != d.Colony {
			why := test(c)
			why.Colony, why.Reason = c.Colony, cmp.Or(why.Reason, t.passedOver(d, c.System))
			t.reject(d, why)
		}
	}
}
