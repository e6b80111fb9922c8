package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// The longest lists on one fleet's card.
const (
	mostShips  = 200
	mostBlocks = 40
)

// Fleet is a row of the list, and the card that it opens.
type Fleet struct {
	report.FleetReadiness
	Race string
	// Grades are for fuel, systems and missiles, in that order.
	Grades []Grade
	State  State
	Plan   Plan
	Stuck  *report.StuckFleet

	Answer, Account []doc.Part
	Ratings         []string
	// Listed are the ships on the card, those with a downgrade first. Unlisted counts the rest.
	Listed   []report.ShipReadiness
	Unlisted int

	// Route starts at the fleet's system. Ordered marks one that is in the save already.
	Route   []report.Ref[game.SystemID]
	Ordered bool
	Blocked []report.Blocked
}

// Grade is a rating, with how many steps it is below the best.
type Grade struct {
	Subject, Text string
	Lost          int
}

// State is an availability, as a style and a sign that needs no colour.
type State struct {
	Class, Sign, Text string
	Lost              int
}

// The states, best first.
var (
	capable     = State{"good", "●", rating.MissionCapable.String(), 0}
	available   = State{"fair", "◐", rating.Available.String(), 1}
	unavailable = State{"bad", "✕", rating.Unavailable.String(), 2}
	states      = []State{capable, available, unavailable}
)

func stateOf(a rating.Availability) State {
	switch a {
	case rating.MissionCapable:
		return capable
	case rating.Available:
		return available
	default:
		return unavailable
	}
}

// Plan is what the planner made of a fleet, in a word or two.
type Plan string

// The plans, in the order of the list.
const (
	IsStuck     Plan = "Stuck"
	GetsOrders  Plan = "Gets orders"
	Redeploying Plan = "Redeploying"
	LeftAlone   Plan = ""
)

// Rank is the plan's place in the list.
func (p Plan) Rank() int { return slices.Index([]Plan{IsStuck, GetsOrders, Redeploying, LeftAlone}, p) }

// Troubled reports whether the fleet has a lowered rating or a part in the planner's run.
func (f *Fleet) Troubled() bool { return f.Trouble() > 0 || f.Plan != LeftAlone }

// RouteIDs lists the route for the script.
func (f *Fleet) RouteIDs() string {
	return strings.Join(
		lo.Map(f.Route, func(r report.Ref[game.SystemID], _ int) string { return report.Digits(r.ID) }),
		" ",
	)
}

func newFleets(s report.Scope, studied studiedRace) []*Fleet {
	place := map[game.FleetID]int{}
	for i, one := range studied.stuck {
		place[one.Fleet.ID] = i
	}
	fleets := lo.Map(
		s.World.FleetsOf(studied.Race.ID),
		func(f *game.Fleet, _ int) *Fleet { return newFleet(s, studied, f) },
	)
	slices.SortStableFunc(fleets, func(a, b *Fleet) int {
		return cmp.Or(
			cmp.Compare(a.Plan.Rank(), b.Plan.Rank()),
			cmp.Compare(place[a.ID], place[b.ID]),
			cmp.Compare(b.Trouble(), a.Trouble()),
		)
	})
	return fleets
}

func newFleet(s report.Scope, studied studiedRace, f *game.Fleet) *Fleet {
	story, rated := report.NewStory(s, studied.assessment.Story(studied.Study, studied.stuck, f)), studied.Rating(f.ID)
	told := &report.Explanation{Story: story}
	downgraded, sound := lo.FilterReject(
		story.Fleet.Ships,
		func(ship report.ShipReadiness, _ int) bool { return len(ship.Findings) > 0 },
	)
	v := &Fleet{
		FleetReadiness: story.Fleet.FleetReadiness,
		Race:           studied.Race.Name,
		State:          stateOf(rated.Availability),
		Stuck:          story.Stuck,
		Grades: []Grade{
			{"Fuel", story.Fleet.Fuel, int(rating.FuelSufficient - rated.Fuel)},
			{"Systems", story.Fleet.Systems, int(rating.FullyOperational - rated.Systems)},
			{"Missiles", story.Fleet.Missiles, int(max(rating.ReloadNotNeeded-rated.Missiles, 0))},
		},
		Answer:  doc.Outline(told.Answer),
		Account: doc.Outline(told.Account),
		Ratings: story.Ratings,
		Listed: lo.Slice(
			append(downgraded, sound...),
			0,
			mostShips,
		),
		Unlisted: max(len(story.Fleet.Ships)-mostShips, 0),
	}
	switch {
	case story.Stuck != nil:
		v.Plan = IsStuck
	case slices.ContainsFunc(studied.Decisions(f.ID), (*ai.Decision).Helped):
		v.Plan = GetsOrders
	case f.Redeploying && len(f.Orders) > 0:
		v.Plan = Redeploying
	}
	v.findRoute(studied.Race, story, f)
	v.findBlocks(studied.Race, studied.Decisions(f.ID))
	return v
}

// findRoute takes the last route that the planner gave, or else the jumps among the saved orders.
func (f *Fleet) findRoute(race *game.Race, story report.Story, saved *game.Fleet) {
	var jumps []report.Ref[game.SystemID]
	for _, run := range story.Runs {
		for _, step := range run.Steps {
			if len(step.Route) > 0 {
				jumps = step.Route
			}
		}
	}
	if f.Ordered = f.Plan != GetsOrders; f.Ordered {
		jumps = lo.FilterMap(saved.Orders, func(o game.Order, _ int) (report.Ref[game.SystemID], bool) {
			return report.Ref[game.SystemID]{
					ID:   o.NewSystem,
					Name: race.SystemName(o.NewSystem),
				}, race.System(
					o.NewSystem,
				) != nil
		})
	}
	if len(jumps) > 0 {
		f.Route = append([]report.Ref[game.SystemID]{f.System}, jumps...)
	}
}

// findBlocks shows the edge of a search that failed with some candidate out of reach.
func (f *Fleet) findBlocks(race *game.Race, decisions []*ai.Decision) {
	for _, d := range decisions {
		if len(d.Blocks) > 0 {
			f.Blocked = report.BlockedLinks(race, lo.Slice(d.Blocks, 0, mostBlocks))
			return
		}
	}
}
