// Package web lays the other reports out as one self-contained page, and lends its parts to the
// app. The results and their wording come from package report; no rule is repeated here.
package web

import (
	"cmp"
	"slices"
	"sync"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Page is the report on a campaign.
type Page struct {
	report.Header
	// Notes say how the page departs from the game, and what it leaves out.
	Notes []doc.Part
	// Races has the one in most trouble first.
	Races []*Race
	// Findings are the few that matter most, and MoreFindings counts the rest.
	Findings     []Finding
	MoreFindings int
	// Ownerless are the gaps of races that are not in the save.
	Ownerless []Gap

	// fleets counts the civilians too.
	fleets int
}

// Race is one race's part of the page.
type Race struct {
	ID         game.RaceID
	Name, Kind string
	Player     bool
	States     []State
	// An NPR has Fleets, and a player has Own. The worst come first.
	Fleets []*Fleet
	Own    []*OwnFleet
	// Stuck are the fleets whose verdict counts as stuck.
	Stuck                            []*Fleet
	NeedFuel, NeedRepair, NeedReload int
	// Choosing gives each of a player's fleets a box to tick.
	Choosing bool

	Gaps []Gap
	Map  Map
	Navy Navy
	// Outlook is nil unless a forecast was asked for.
	Outlook *Outlook

	markers []Marker
}

// FleetCount is how many fleets the race's list has.
func (r *Race) FleetCount() int { return len(r.markers) }

// Tallies counts the fleets by state.
func (r *Race) Tallies() []Tally { return tally(r.States, r.markers) }

// InTrouble lists a player's fleets that are not sound.
func (r *Race) InTrouble() []*OwnFleet {
	return report.Only(r.Own, func(f *OwnFleet) bool { return len(f.Findings) > 0 })
}

// toldAtOnce bounds memory: a race's stories are far larger than its part of the page.
const toldAtOnce = 2

// NewPage lays out the races.
func NewPage(result campaign.PageResult) *Page {
	s := report.NewScope(result.Scope)
	p := &Page{Header: s.Header(), Races: make([]*Race, len(result.Races))}
	p.Notes = doc.Outline(func(d *doc.Document) {
		p.Departures(d)
		s.Hidden().Mention(d)
	})
	var group sync.WaitGroup
	turns := make(chan struct{}, toldAtOnce)
	for i, from := range result.Races {
		p.fleets += len(s.World.FleetsOf(from.Race.ID))
		turns <- struct{}{}
		group.Go(func() {
			defer func() { <-turns }()
			if from.Race.NPR {
				p.Races[i] = newNPR(result.Scope, from)
			} else {
				p.Races[i] = NewOwnRace(result.OwnFleets, from.Race)
			}
		})
	}
	group.Wait()

	allGaps := numberGaps(s.Gaps(result.Gaps))
	p.Ownerless = report.Only(allGaps, func(g Gap) bool { return s.World.Race(g.RaceID) == nil })
	for i, r := range p.Races {
		r.Gaps = report.Only(allGaps, func(g Gap) bool { return g.RaceID == r.ID })
		r.Navy = NewNavy(result.Scope, result.Races[i].RaceTree, result.Totals)
		r.Navy.mark(r.markers, r.Gaps)
	}
	if result.Forecast != nil {
		p.addForecast(s.World, report.NewForecast(*result.Forecast))
	}
	slices.SortStableFunc(p.Races, mostTroubleFirst)
	p.chooseFindings(result.Troubles, allGaps)
	return p
}

func mostTroubleFirst(a, b *Race) int {
	inWorstState := func(r *Race) int {
		return count(r.markers, func(f Marker) bool { return f.State == r.States[len(r.States)-1] })
	}
	return cmp.Or(
		cmp.Compare(len(b.Stuck), len(a.Stuck)),
		cmp.Compare(len(b.Gaps), len(a.Gaps)),
		cmp.Compare(inWorstState(b), inWorstState(a)),
		cmp.Compare(b.FleetCount(), a.FleetCount()),
	)
}
