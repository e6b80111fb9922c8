package web

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// The longest lists on one fleet's card.
const (
	mostShips  = 200
	mostBlocks = 40
)

// Fleet is an NPR's fleet: a row of the list, and the card that it opens.
type Fleet struct {
	report.JudgedFleet
	Race string
	// Grades are for fuel, systems and missiles, in that order.
	Grades []Grade
	State  State
	Plan   Plan
	// Plight is set when the stuck command lists the fleet, even as recovering.
	Plight *report.StuckFleet

	Answer, Account []doc.Part
	Ratings         []string
	// Listed are the ships on the card, those with a downgrade first. Unlisted counts the rest.
	Listed   []report.ShipReadiness
	Unlisted int

	// Ordered marks a route that is in the save already.
	Route   Route
	Ordered bool
	Blocked []report.Blocked
}

// Grade is a rating, with how many steps it is below the best.
type Grade struct {
	Subject, Text string
	Lost          int
}

// Plan is what the planner made of a fleet, in a word or two.
type Plan string

// The plans, in the order of the list.
const (
	IsStuck     Plan = "Stuck"
	Waits       Plan = "Waits"
	GetsOrders  Plan = "Gets orders"
	Redeploying Plan = "Redeploying"
	LeftAlone   Plan = ""
)

// Rank is the plan's place in the list.
func (p Plan) Rank() int {
	return slices.Index([]Plan{IsStuck, Waits, GetsOrders, Redeploying, LeftAlone}, p)
}

// Stuck reports whether the fleet is stuck, looping or chasing now.
func (f *Fleet) Stuck() bool { return f.Plan == IsStuck }

// Troubled reports whether the fleet has a lowered rating or a part in the planner's run.
func (f *Fleet) Troubled() bool { return f.Trouble() > 0 || f.Plan != LeftAlone }

func newNPR(scope campaign.Scope, from campaign.RacePage) *Race {
	s, race := report.NewScope(scope), from.Race
	r := &Race{ID: race.ID, Name: race.Name, Kind: report.RaceKind(race), States: ratedStates}
	var needs report.RaceReadiness
	for story := range from.Stories {
		r.Fleets = append(r.Fleets, newFleet(s, race, story))
		needs.Count(campaign.RatedFleet{Fleet: story.Fleet, Rating: story.Rating, Needs: story.Needs})
	}
	r.NeedFuel, r.NeedRepair, r.NeedReload = needs.NeedFuel, needs.NeedRepair, needs.NeedReload

	place := places(from.Troubles)
	slices.SortStableFunc(r.Fleets, func(a, b *Fleet) int {
		return cmp.Or(
			cmp.Compare(a.Plan.Rank(), b.Plan.Rank()),
			cmp.Compare(place[a.ID], place[b.ID]),
			cmp.Compare(b.Trouble(), a.Trouble()),
		)
	})
	r.Stuck = report.Only(r.Fleets, (*Fleet).Stuck)
	r.markers = report.Each(r.Fleets, func(f *Fleet) Marker {
		return Marker{ID: f.ID, Name: f.Name, System: f.System.ID, State: f.State, Stuck: f.Stuck()}
	})
	r.Map = newMap(scope, race, r.States, r.markers)
	return r
}

// places numbers the fleets in trouble, from the worst on.
func places(troubles []*analysis.Trouble) map[game.FleetID]int {
	place := map[game.FleetID]int{}
	for i, trouble := range troubles {
		place[trouble.Fleet.ID] = i
	}
	return place
}

func newFleet(s report.Scope, race *game.Race, from analysis.Story) *Fleet {
	told := report.Explanation{Story: report.NewStory(s, from)}
	fleet, rated := told.Fleet, from.Rating
	isDowngraded := func(ship report.ShipReadiness) bool { return len(ship.Findings) > 0 }
	downgraded, sound := report.Split(fleet.Ships, isDowngraded)
	f := &Fleet{
		JudgedFleet: fleet,
		Race:        race.Name,
		Grades: []Grade{
			{Subject: "Fuel", Text: fleet.Fuel, Lost: int(rating.FuelSufficient - rated.Fuel)},
			{Subject: "Systems", Text: fleet.Systems, Lost: int(rating.FullyOperational - rated.Systems)},
			{Subject: "Missiles", Text: fleet.Missiles, Lost: int(max(rating.ReloadNotNeeded-rated.Missiles, 0))},
		},
		State:    stateOfAvailability[rated.Availability],
		Plan:     planOf(from),
		Plight:   told.Stuck,
		Answer:   doc.Outline(told.Answer),
		Account:  doc.Outline(told.Account),
		Ratings:  told.Ratings,
		Listed:   first(append(downgraded, sound...), mostShips),
		Unlisted: max(len(fleet.Ships)-mostShips, 0),
	}
	f.findRoute(race, told.Runs, from)
	// The first search that failed with some candidate out of reach shows its edge.
	if at := slices.IndexFunc(from.Decisions, func(d *ai.Decision) bool { return len(d.Blocks) > 0 }); at >= 0 {
		f.Blocked = report.BlockedLinks(race, first(from.Decisions[at].Blocks, mostBlocks))
	}
	return f
}

func planOf(story analysis.Story) Plan {
	switch {
	case story.Trouble != nil && story.Judgement.Verdict.CountsAsStuck():
		return IsStuck
	case slices.ContainsFunc(story.Decisions, (*ai.Decision).Helped):
		return GetsOrders
	case story.Trouble != nil:
		return Waits
	case story.Fleet.Redeploying && len(story.Fleet.Orders) > 0:
		return Redeploying
	default:
		return LeftAlone
	}
}

// findRoute takes the last route that the planner gave, or else the jumps among the saved orders.
// A fleet can be stuck in one queue and still get orders from another.
func (f *Fleet) findRoute(race *game.Race, runs []report.StoryRun, story analysis.Story) {
	f.Ordered = !slices.ContainsFunc(story.Decisions, (*ai.Decision).Helped)
	if f.Ordered {
		f.Route = orderedRoute(race, story.Fleet)
		return
	}
	for _, run := range runs {
		for _, step := range run.Steps {
			if len(step.Route) > 0 {
				f.Route = append(Route{f.System}, step.Route...)
			}
		}
	}
}
