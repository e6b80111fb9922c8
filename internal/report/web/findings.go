package web

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/report"
)

// The first screen has room for so many findings, of which each of the three kinds is sure of a few.
const (
	mostFindings = 6
	roomForEach  = 2
)

// Finding is a stuck fleet, a player's fleet with a problem or a gap, with the place on the page that tells more.
type Finding struct {
	Anchor, Subject, Title, Text string
	// Class and Sign mark its kind.
	Class, Sign string
}

// Gap is a fault in the save, with an anchor of its own.
type Gap struct {
	report.Gap
	Anchor string
}

func numberGaps(found []report.Gap) []Gap {
	numbered := make([]Gap, len(found))
	for i, g := range found {
		g.Where = report.Capitalise(g.Where)
		numbered[i] = Gap{Gap: g, Anchor: fmt.Sprint("gap-", i+1)}
	}
	return numbered
}

func (p *Page) chooseFindings(troubles []*analysis.Trouble, allGaps []Gap) {
	var stuck []*Fleet
	var own []*OwnFleet
	for _, r := range p.Races {
		stuck = append(stuck, r.Stuck...)
		own = append(own, report.Only(r.Own, func(f *OwnFleet) bool { return f.Severity == logistics.Problem })...)
	}
	place := places(troubles)
	slices.SortStableFunc(stuck, func(a, b *Fleet) int { return cmp.Compare(place[a.ID], place[b.ID]) })
	// The worst gaps come first, and one stands for its kind.
	kinds := report.GroupBy(allGaps, func(g Gap) string { return string(g.Kind) })

	ofGaps, ofOwn := min(len(kinds), roomForEach), min(len(own), roomForEach)
	p.Findings = report.Each(first(stuck, mostFindings-ofGaps-ofOwn), stuckFinding)
	p.Findings = append(p.Findings, report.Each(first(own, mostFindings-ofGaps-len(p.Findings)), ownFinding)...)
	for _, alike := range first(kinds, mostFindings-len(p.Findings)) {
		p.Findings = append(p.Findings, gapFinding(alike[0]))
	}
	p.MoreFindings = len(stuck) + len(own) + len(allGaps) - len(p.Findings)
}

func stuckFinding(f *Fleet) Finding {
	return Finding{
		Anchor:  fmt.Sprint("fleet-", f.ID),
		Subject: f.Name + ", of " + f.Race,
		Title:   f.Plight.Title(),
		Text:    f.Plight.Text,
		Class:   "stuck",
		Sign:    "⚑",
	}
}

func ownFinding(f *OwnFleet) Finding {
	return Finding{
		Anchor:  fmt.Sprint("fleet-", f.ID),
		Subject: f.Name + ", of " + f.Race,
		Title:   f.State.Text,
		Text:    f.Findings[0],
		Class:   f.State.Class,
		Sign:    f.State.Sign,
	}
}

func gapFinding(g Gap) Finding {
	return Finding{Anchor: g.Anchor, Subject: g.Where, Title: string(g.Kind), Text: g.Text, Class: "gap", Sign: "△"}
}
