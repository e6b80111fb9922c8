package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Needs lists the recovery queues that a fleet's ratings qualify it for,
// whatever its orders.
func Needs(race *game.Race, f *game.Fleet, rated *rating.Fleet) []Step {
	var needs []Step
	for _, step := range []Step{Fuel, Repair, Reload} {
		if Runs(race, step) && unqualified(step, f, rated) == "" {
			needs = append(needs, step)
		}
	}
	return needs
}

// unqualified says why the ratings keep a fleet out of a queue, or "".
func unqualified(step Step, f *game.Fleet, rated *rating.Fleet) Cause {
	var needed bool
	switch step {
	case Fuel:
		needed = rated.Fuel != rating.FuelSufficient
	case Repair:
		needed = rated.Systems < rating.LightlyDegraded
	case Reload:
		needed = rated.Missiles < rating.ReloadNotNeeded
	default:
		needed = rated.Missiles < rating.PartiallyLoaded
	}
	switch {
	case !needed:
		return NotNeeded
	case step == Fuel && f.ShippingLine != 0:
		return ShippingLine
	default:
		return ""
	}
}

func urgency(step Step, rated *rating.Fleet) int {
	switch step {
	case Fuel:
		return int(rated.Fuel)
	case Repair:
		return int(rated.Systems)
	default:
		return int(rated.Missiles)
	}
}

// sortQueue puts a step's candidates in their turn: the worst first, and equals as they come.
func sortQueue(step Step, queue []*game.Fleet, ratings *rating.Book) {
	sortByKey(queue, func(f *game.Fleet) int { return urgency(step, ratings.Fleet(f.ID)) })
}

// sortByKey is a stable sort that works out each item's key only once.
func sortByKey[T any](items []T, key func(T) int) {
	if len(items) < 2 {
		return
	}
	type keyed struct {
		key, place int
		item       T
	}
	sorted := make([]keyed, len(items))
	for i, item := range items {
		sorted[i] = keyed{key: key(item), place: i, item: item}
	}
	slices.SortFunc(sorted, func(a, b keyed) int { return cmp.Or(a.key-b.key, a.place-b.place) })
	for i := range sorted {
		items[i] = sorted[i].item
	}
}

// queue lists a step's candidates, worst first, less the fighters that are
// sent back to a carrier instead.
func (r *run) queue(step Step, fleets []*game.Fleet) []*game.Fleet {
	queue := r.candidates(step, fleets, func(f *game.Fleet) Cause { return r.whyNotQueued(step, f) })
	sortQueue(step, queue, r.Ratings)
	var remaining []*game.Fleet
	for _, f := range queue {
		if f.Group == game.MissileFighterSquadron || (f.Group.Fighters() && (step == Fuel || step == Repair)) {
			r.returnFighters(f)
		}
		if !f.Redeploying {
			remaining = append(remaining, f)
		}
	}
	return remaining
}

func (r *run) whyNotQueued(step Step, f *game.Fleet) Cause {
	if step == Fuel && len(f.Ships) == 0 && r.fixes.Has(quirk.EmptyFleetTakesRefuel) {
		return NoShips
	}
	return cmp.Or(unqualified(step, f, r.Ratings.Fleet(f.ID)), busy(f))
}

func busy(f *game.Fleet) Cause {
	if f.Redeploying {
		return Redeploying
	}
	return ""
}

// candidates keeps the fleets that still exist and that nothing excludes.
func (r *run) candidates(step Step, fleets []*game.Fleet, excluded func(*game.Fleet) Cause) []*game.Fleet {
	var kept []*game.Fleet
	for _, f := range fleets {
		if f.Dropped() {
			continue
		}
		if cause := excluded(f); cause == "" {
			kept = append(kept, f)
		} else if r.traces(f) {
			d := r.decide(step, f)
			d.Outcome, d.Cause = NotCandidate, cause
			if cause == HalfFull {
				d.Quirks.Add(quirk.HalfFullTanker)
			}
		}
	}
	return kept
}

// decide opens the record of a step's dealings with a fleet.
func (r *run) decide(step Step, f *game.Fleet) *Decision {
	d := &Decision{Trigger: r.Trigger, Step: step, Fleet: f, Rating: r.Ratings.Fleet(f.ID)}
	r.Decisions = append(r.Decisions, d)
	return d
}

// wait records that the step's one attempt went to another fleet.
func (d *Decision) wait(behind *game.Fleet) { d.Outcome, d.Cause, d.Behind = Waiting, Queued, behind }

func (r *run) traces(f *game.Fleet) bool { return r.Trace != nil && r.Trace(f) }

func (r *run) bites(d *Decision, name quirk.Name) bool { return r.fixes.Bites(name, &d.Quirks) }

func (r *run) reject(d *Decision, why Rejection) {
	if r.traces(d.Fleet) {
		d.Rejected = append(d.Rejected, why)
	}
}

// sendToColony replaces the fleet's orders with the route, if any, and the action.
func (r *run) sendToColony(d *Decision, route nav.Route, action game.ActionID, c *game.Colony) {
	r.router.QueueRoute(d.Fleet, route)
	nav.QueueAtColony(r.world, d.Fleet, action, c)
	d.Route, d.Colony = route, c
	r.commit(d)
}

// sendToFleet replaces the fleet's orders with the route, if any, and the action.
func (r *run) sendToFleet(d *Decision, route nav.Route, action game.ActionID, target *game.Fleet) {
	r.router.QueueRoute(d.Fleet, route)
	nav.QueueAtFleet(r.world, d.Fleet, action, target)
	d.Route, d.Target = route, target
	r.commit(d)
}

// sendAlong replaces the fleet's orders with the transits alone.
func (r *run) sendAlong(d *Decision, route nav.Route) {
	r.router.QueueRoute(d.Fleet, route)
	d.Route = route
	r.commit(d)
}

// commit sets the redeploy flag, which keeps the fleet out of later steps.
func (r *run) commit(d *Decision) {
	d.Fleet.Redeploying = true
	recorded := d.Fleet.Orders
	if r.LastOrderOnly && len(recorded) > 1 {
		recorded = recorded[len(recorded)-1:]
	}
	d.Outcome, d.Cause, d.Orders = Assigned, "", slices.Clone(recorded)
}
