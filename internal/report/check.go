package report

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// HiddenGaps counts the gaps that are left out as spoilers.
type HiddenGaps struct {
	Gaps   int `json:"gaps"`
	Mended int `json:"mended"`
	// Worst is the severity of the worst of the hidden gaps that are left.
	Worst gaps.Severity `json:"worst,omitempty"`
}

// Doubt is a rule that more likely misjudges this version of the game than finds a gap.
type Doubt struct {
	Kind  gaps.Kind `json:"kind"`
	Table string    `json:"table"`
	Text  string    `json:"text"`
}

// Check is the gaps in a save, the worst first.
type Check struct {
	Header
	Gaps   []Gap      `json:"gaps"`
	Hidden HiddenGaps `json:"hidden"`
	Doubts []Doubt    `json:"doubts"`
	// Checked are the tables whose load was followed.
	Checked []string `json:"checked"`
	// Lacking are the tables and columns that the save lacks, so that the tests which need them were skipped.
	Lacking []string `json:"lacking"`
}

// NewCheck words the gaps.
func NewCheck(result campaign.CheckResult) *Check {
	s := NewScope(result.Scope)
	return &Check{
		Header:  s.Header(),
		Gaps:    s.Gaps(result.Gaps),
		Hidden:  HiddenGaps{Gaps: result.HiddenGaps, Worst: result.WorstHidden},
		Doubts:  Each(result.Doubts, func(d gaps.Doubt) Doubt { return Doubt(d) }),
		Checked: result.Checked,
		Lacking: result.Lacking,
	}
}

// Found is how many gaps there are, hidden or not.
func (v *Check) Found() int { return len(v.Gaps) + v.Hidden.Gaps }

// Document lists them by cause.
func (v *Check) Document(d *doc.Document) {
	v.Introduce(d)
	if v.Found() == 0 {
		v.documentAllClear(d)
		return
	}
	d.Text("Found %s.", Count(v.Found(), "gap"))
	documentGaps(d, "", v.Gaps)
	v.documentDoubts(d)
	v.Hidden.mention(d)
	if v.Hidden.Gaps > 0 || slices.ContainsFunc(v.Gaps, func(g Gap) bool { return g.Mendable }) {
		d.Text("aurorasim repair mends what it can, after a backup.")
	}
}

func (v *Check) documentAllClear(d *doc.Document) {
	if len(v.Doubts) == 0 {
		d.Text("No gaps: nothing that was checked would stop the game's load, be dropped by it or go wrong in play.")
	} else {
		d.Text("No gaps, but %s.", Count(len(v.Doubts), "doubt"))
	}
	d.Item("Checked: the values and links of the map, races, classes, colonies, fleets, ships, yards, officers, " +
		"formations, contacts and orders.")
	d.Item("Not checked: other tables, such as research and industry, and whatever the game has changed in its " +
		"load since 2.6.")
	if len(v.Lacking) > 0 {
		d.Item("Skipped: the tests that need what this save lacks, which is %s.", Series(v.Lacking, shortList))
	}
	v.documentDoubts(d)
}

func (v *Check) documentDoubts(d *doc.Document) {
	if len(v.Doubts) == 0 {
		return
	}
	d.Heading("Doubts")
	d.Text("Each of these is true of nearly a whole table, so this version of the game more likely allows it. " +
		"It is not counted as a gap, and never repaired.")
	for _, doubt := range v.Doubts {
		d.Item("%s in %s: %s", doubt.Kind, doubt.Table, doubt.Text)
	}
}

func (h HiddenGaps) mention(d *doc.Document) {
	if count := h.Gaps + h.Mended; count > 0 {
		d.Text("No spoilers: %s among the other races, or in rows of no race, not shown.", Count(count, "gap"))
	}
	switch h.Worst {
	case gaps.LosesData:
		d.Text("The worst of them loses data when the game loads or saves, and that can include yours.")
	case gaps.Error:
		d.Text("The worst of them goes wrong in play.")
	}
}

// Records has a row for each gap.
func (v *Check) Records() doc.Records {
	return doc.Records{Header: gapColumns, Rows: Each(v.Gaps, Gap.cells)}
}

// Repair is the gaps that were mended, and under Gaps those that are left.
type Repair struct {
	Check
	Saved
	Mended []Gap `json:"mended"`
}

// NewRepair words both lists.
func NewRepair(result campaign.RepairResult) *Repair {
	v := &Repair{
		Check:  *NewCheck(result.Left),
		Saved:  newSaved(result.Saved),
		Mended: NewScope(result.Left.Scope).Gaps(result.Mended),
	}
	v.Hidden.Mended = result.HiddenMended
	return v
}

// Document lists what was mended, then what was not.
func (v *Repair) Document(d *doc.Document) {
	v.Introduce(d)
	verb := "Mended"
	if v.Changed && !v.Written {
		verb = "Would mend"
	}
	d.Text("%s %s, leaving %s.", verb, Count(len(v.Mended)+v.Hidden.Mended, "gap"), Whole(v.Found()))
	documentGaps(d, verb+": ", v.Mended)
	documentGaps(d, "Left: ", v.Gaps)
	v.documentDoubts(d)
	v.Hidden.mention(d)
	v.Conclude(d)
}

// Records has a row for each gap, mended or left.
func (v *Repair) Records() doc.Records {
	records := doc.Records{Header: append([]string{"mended"}, gapColumns...)}
	for _, g := range v.Mended {
		records.Add(append([]string{"true"}, g.cells()...)...)
	}
	for _, g := range v.Gaps {
		records.Add(append([]string{"false"}, g.cells()...)...)
	}
	return records
}
