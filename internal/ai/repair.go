package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// repair sends the race's first damaged fleet to a colony with a yard. It
// queues no repair: the yard picks the ships up once they are there.
func (r *run) repair() { r.repairQueue(r.queue(Repair, r.fleets)) }

func (r *run) repairQueue(queue []*game.Fleet) {
	if len(queue) == 0 {
		return
	}
	yards := r.yards()
	anyYard := yards.anyPasses(r.yardSource)
	var first *game.Fleet
	for _, f := range queue {
		d := r.decide(Repair, f)
		d.Hull = r.largestDamaged(f, func(*game.Ship) bool { return true })
		switch {
		case len(f.Ships) == 0:
			d.fail(NoShips)
		case d.Hull == nil:
			d.fail(NoDamagedShip)
		case !anyYard:
			r.review(d, yards.all, site{}, r.yardSource)
		case first != nil && r.bites(d, quirk.OneRepairAttempt):
			d.wait(first)
		default:
			first = f
			r.repairFleet(d, yards)
		}
	}
}

// yards lists every race's shipyards that belong to a colony in a known system.
func (r *run) yards() *sites {
	var yards sites
	saved := r.world.Saved().Shipyards
	for i := range saved {
		c := r.world.Colony(saved[i].Colony)
		if c != nil && (saved[i].Race == r.Race.ID || r.Race.System(c.System) != nil) {
			yards.add(site{Colony: c, yard: &saved[i]})
		}
	}
	return &yards
}

// largestDamaged is the largest ship that is not Fully Operational, or nil. The first of equals wins.
func (r *run) largestDamaged(f *game.Fleet, among func(*game.Ship) bool) *game.Ship {
	var largest *game.Ship
	for _, s := range f.Ships {
		damaged := r.Ratings.Ship(s.ID).Systems < rating.FullyOperational
		if damaged && among(s) && (largest == nil || s.Class.Size.Above(largest.Class.Size)) {
			largest = s
		}
	}
	return largest
}

func (r *run) repairFleet(d *Decision, yards *sites) {
	needsOtherYardType := func(s *game.Ship) bool { return s.Class.YardType() != d.Hull.Class.YardType() }
	other := r.largestDamaged(d.Fleet, needsOtherYardType)
	test := func(y site) Rejection {
		verdict := r.takesHull(d.Fleet, y, d.Hull)
		if !verdict.passed() || other == nil {
			return verdict
		}
		takesOther := func(beside site) bool {
			return beside.Colony == y.Colony && r.takesHull(d.Fleet, beside, other).passed()
		}
		if slices.ContainsFunc(yards.in[y.System], takesOther) {
			return verdict
		}
		return r.unlessFixed(quirk.LargestHullSetsYard, Rejection{Reason: NoYardForOthers})
	}
	chosen, route := r.findNearest(d, yards, test)
	r.review(d, yards.all, chosen, test)
	if chosen.Colony != nil {
		r.sendToColony(d, route, game.RefuelAndResupply, chosen.Colony)
	}
}

// yardSource tests whether a yard is eligible at all.
func (r *run) yardSource(y site) Rejection {
	switch {
	case y.yard.Race != r.Race.ID:
		return Rejection{Reason: ForeignOwner}
	case r.threats.recentSTO[y.BodyID]:
		return Rejection{Reason: HostileSTO}
	default:
		return Rejection{}
	}
}

// takesHull tests a yard for one ship. Free slipways and tooling play no part.
func (r *run) takesHull(f *game.Fleet, y site, hull *game.Ship) Rejection {
	verdict := r.yardSource(y)
	if !verdict.passed() && y.System != f.System {
		verdict = r.unlessFixed(quirk.RemoteYardUnfiltered, verdict)
	}
	if !verdict.passed() {
		return verdict
	}
	if fit := YardFits(y.yard, hull, r.fixes); !fit.passed() || fit.Quirk != "" {
		return fit
	}
	return verdict
}

// YardFits tests a yard's type and size, as both the planner and the yard itself do.
func YardFits(yard *game.Shipyard, hull *game.Ship, fixes quirk.Fixes) Rejection {
	size := game.Number(hull.Class.Size)
	tons := size.Times(game.TonsPerHS)
	switch {
	case yard.Type != hull.Class.YardType():
		return Rejection{Reason: WrongYardType}
	case yard.Tons.Below(size):
		return Rejection{Reason: YardTooSmall, Have: yard.Tons, Need: size}
	case yard.Tons.AtLeast(tons):
		return Rejection{}
	case fixes.Has(quirk.YardTonsAsHS):
		return Rejection{Reason: YardTooSmall, Have: yard.Tons, Need: tons}
	default:
		return Rejection{Quirk: quirk.YardTonsAsHS}
	}
}
