package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/report"
)

// The first screen has room for so many findings, of which gaps are sure of a few.
const (
	mostFindings = 6
	roomForGaps  = 2
)

// Finding is a stuck fleet or a gap, with the place on the page that tells more.
type Finding struct {
	Anchor, Subject, Title, Text string
	IsGap                        bool
}

// Gap is a broken link with an anchor of its own.
type Gap struct {
	report.Gap
	Anchor string
}

func numberGaps(found []report.Gap) []Gap {
	return lo.Map(found, func(g report.Gap, i int) Gap {
		g.Where = strings.ToUpper(lo.Substring(g.Where, 0, 1)) + lo.Substring(g.Where, 1, uint(len(g.Where)))
		return Gap{g, fmt.Sprint("gap-", i+1)}
	})
}

func (p *Page) chooseFindings() {
	var stuck []*Fleet
	allGaps := slices.Clone(p.Ownerless)
	for _, r := range p.Races {
		stuck, allGaps = append(stuck, r.Stuck...), append(allGaps, r.Gaps...)
	}
	total := len(stuck) + len(allGaps)
	slices.SortStableFunc(stuck, func(a, b *Fleet) int {
		return cmp.Or(cmp.Compare(b.Stuck.Blocks, a.Stuck.Blocks),
			cmp.Compare(slices.Index(analysis.Causes, a.Stuck.Cause), slices.Index(analysis.Causes, b.Stuck.Cause)))
	})
	// One gap stands for its kind, and those that outlast a reload come first.
	cured, lasting := lo.FilterReject(lo.UniqBy(allGaps, func(g Gap) gaps.Kind { return g.Kind }), func(g Gap, _ int) bool { return g.ReloadRepairs })
	kinds := slices.Concat(lasting, cured)

	for _, f := range lo.Slice(stuck, 0, mostFindings-min(len(kinds), roomForGaps)) {
		p.Findings = append(p.Findings, Finding{fmt.Sprint("fleet-", f.ID), f.Name + ", of " + f.Race, f.Stuck.Title(), f.Stuck.Text, false})
	}
	for _, g := range lo.Slice(kinds, 0, mostFindings-len(p.Findings)) {
		p.Findings = append(p.Findings, Finding{g.Anchor, g.Where, string(g.Kind), g.Text, true})
	}
	p.MoreFindings = total - len(p.Findings)
}
