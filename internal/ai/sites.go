package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// site is somewhere that a fleet can be sent: a colony, or one of its yards.
type site struct {
	*game.Colony
	yard *game.Shipyard
}

// sites keeps list order, overall and within each system.
type sites struct {
	all []site
	in  map[game.SystemID][]site
}

func (s *sites) add(one site) {
	if s.in == nil {
		s.in = map[game.SystemID][]site{}
	}
	s.all, s.in[one.System] = append(s.all, one), append(s.in[one.System], one)
}

// siteTest is a step's rule for one site.
type siteTest func(site) Rejection

func (s *sites) anyPasses(test siteTest) bool {
	return slices.ContainsFunc(s.all, func(one site) bool { return test(one).passed() })
}

// findNearest is the choice that the fuel and repair steps share: the nearest
// site that passes in the fleet's system, else in the first system that has one.
func (r *run) findNearest(d *Decision, among *sites, test siteTest) (site, nav.Route) {
	f := d.Fleet
	chosen := r.nearest(d, among.in[f.System], f.Position, test)
	if chosen.Colony != nil {
		return chosen, nil
	}
	route := r.router.From(f).First(func(arrival *game.JumpPoint) bool {
		here := among.in[arrival.System]
		chosen = r.nearest(d, here, arrival.Position, test)
		skewed := r.nearest(d, here, game.Point{X: arrival.Position.X, Y: arrival.Position.X}, test)
		if skewed.Colony != chosen.Colony && r.bites(d, quirk.ArrivalXAsY) {
			chosen = skewed
		}
		return chosen.Colony != nil
	})
	return chosen, route
}

// nearest is the passing site at the least travel distance. The first of equals wins.
// It notes a quirk that let the winner pass, or that failed a site which would have won.
func (r *run) nearest(d *Decision, here []site, from game.Point, test siteTest) site {
	type contender struct {
		site
		Rejection
		distance game.Km
	}
	var contenders []contender
	for _, one := range here {
		if verdict := test(one); verdict.passed() || verdict.Quirk != "" {
			distance := nav.Travel(r.world, one.System, from, one.Body.Position).Distance
			contenders = append(contenders, contender{site: one, Rejection: verdict, distance: distance})
		}
	}
	slices.SortStableFunc(contenders, func(a, b contender) int { return cmp.Compare(a.distance, b.distance) })
	for _, c := range contenders {
		if c.Quirk != "" {
			d.Quirks.Add(c.Quirk)
		}
		if c.passed() {
			return c.site
		}
	}
	return site{}
}

// review tests each site that was not chosen again, to name the cause of a
// failure and to record for a traced fleet why each was passed over.
// Call it before any reservation changes the figures.
func (r *run) review(d *Decision, among []site, chosen site, test siteTest) {
	failed := chosen.Colony == nil
	if !failed && !r.traces(d.Fleet) {
		return
	}
	found := map[Cause]bool{}
	for _, one := range among {
		if one == chosen {
			continue
		}
		why := test(one)
		why.Colony, why.Yard = one.Colony, one.yard
		if why.passed() {
			why.Reason = r.passedOver(d, one.System)
		}
		if why.Reason != NoAutoRefuel || r.reaches(d, one.System) {
			found[causes[why.Reason]] = true
		} else {
			found[NoRoute] = true
		}
		r.reject(d, why)
	}
	if !failed {
		return
	}
	d.fail(NoSource)
	// The cause that is nearest to a success wins.
	for _, cause := range []Cause{TooLittleStock, NoRoute, AutoRefuelOff} {
		if found[cause] {
			d.fail(cause)
		}
	}
	r.noteBlocks(d)
}

var causes = map[Reason]Cause{
	NoAutoRefuel:      AutoRefuelOff,
	Unreachable:       NoRoute,
	ReservedTooLow:    TooLittleStock,
	BelowHalfShortage: TooLittleStock,
}

// passedOver is the reason for a candidate that failed no test of its own.
func (r *run) passedOver(d *Decision, in game.SystemID) Reason {
	if r.reaches(d, in) {
		return Outranked
	}
	return Unreachable
}

// reaches reports whether the fleet has a way to a system. It is asked about every
// candidate, so it looks up the fleet's search only once for each decision.
func (r *run) reaches(d *Decision, system game.SystemID) bool {
	if r.searchFor != d {
		r.searchFor, r.search = d, r.router.From(d.Fleet)
	}
	return system == d.Fleet.System || r.search.Reaches(system)
}

// noteBlocks records the links that kept a traced fleet from a candidate.
func (r *run) noteBlocks(d *Decision) {
	isUnreachable := func(why Rejection) bool { return why.Reason == Unreachable }
	cutOff := d.Cause == NoRoute || slices.ContainsFunc(d.Rejected, isUnreachable)
	if cutOff && (r.traces(d.Fleet) || (r.TraceRoutes != nil && r.TraceRoutes(d))) {
		d.Blocks = r.router.From(d.Fleet).Blocks()
	}
}

// unlessFixed is the verdict on a site that fails a test which the game leaves
// out: it passes thanks to the quirk, or fails once that is fixed.
func (r *run) unlessFixed(name quirk.Name, why Rejection) Rejection {
	if r.fixes.Has(name) {
		return why
	}
	return Rejection{Quirk: name}
}
