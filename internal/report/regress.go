package report

import (
	"strings"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Regression is what came of a folder of cases.
type Regression struct {
	Versioned
	// Fixes were tried: each case with them is set against the same case without, and not against its record.
	Fixes   []quirk.Name `json:"fixes,omitempty"`
	Passed  int          `json:"passed"`
	Updated int          `json:"updated"`
	// Failed counts the cases that differ or have no expected result.
	Failed int              `json:"failed"`
	Broken int              `json:"broken"`
	Cases  []RegressionCase `json:"cases"`
}

// RegressionCase is one case.
type RegressionCase struct {
	Case   string              `json:"case"`
	Status campaign.CaseStatus `json:"status"`
	// Difference is the gravest: "save", "exit-status", or "printed" if only the output differs.
	Difference campaign.CaseDifference `json:"difference,omitempty"`
	// Detail is a unified diff from expected to actual, or why the case could not be run.
	Detail string `json:"detail"`
}

// NewRegression counts the results.
func NewRegression(result campaign.RegressResult) *Regression {
	v := &Regression{Versioned: Version(), Fixes: result.Fixes}
	for _, c := range result.Cases {
		switch c.Status {
		case campaign.CasePassed:
			v.Passed++
		case campaign.CaseUpdated:
			v.Updated++
		case campaign.CaseBroken:
			v.Broken++
		default:
			v.Failed++
		}
		v.Cases = append(v.Cases, RegressionCase(c))
	}
	return v
}

// caseDifferences are in order of gravity.
var caseDifferences = []struct {
	kind  campaign.CaseDifference
	words string
}{
	{campaign.DiffersInSave, "in the save"},
	{campaign.DiffersInExitStatus, "in the exit status"},
	{campaign.DiffersInPrint, "only in what is printed"},
}

// outcome says what came of a case that did not pass.
func (c RegressionCase) outcome() string {
	var where string
	for _, difference := range caseDifferences {
		if difference.kind == c.Difference {
			where = difference.words
		}
	}
	switch {
	case c.Status == campaign.CaseBroken:
		return "could not be run"
	case c.Status == campaign.CaseUnrecorded:
		return "has no expected result yet"
	case c.Status == campaign.CaseDiffers:
		return "differs " + where
	case where != "":
		return "was updated: it differed " + where
	default:
		return "was updated"
	}
}

// Document shows each case that did not pass, then the totals.
func (v *Regression) Document(d *doc.Document) {
	for _, c := range v.Cases {
		if c.Status != campaign.CasePassed {
			c.document(d)
		}
	}
	d.Text("%s: %s.", Count(len(v.Cases), "case"), Join(v.totals()))
	for _, difference := range caseDifferences {
		if names := v.casesThatDiffer(difference.kind); len(names) > 0 {
			d.Text("Different %s: %s.", difference.words, strings.Join(names, ", "))
		}
	}
	switch {
	case len(v.Fixes) > 0:
		d.Text("Each case was run with and without the fix. Nothing was recorded.")
	case len(v.casesThatDiffer(campaign.DiffersInPrint)) > 0:
		d.Text("If the actual results are right, --update records them. " +
			"--update-printed records just those that differ only in what is printed.")
	case v.Failed > 0:
		d.Text("If the actual results are right, --update records them.")
	}
}

var diffColours = map[byte]doc.Colour{'-': doc.Red, '+': doc.Green, '@': doc.Cyan}

// firstResultLines is how much is shown of a case's first result, which for a whole campaign runs to thousands.
const firstResultLines = 60

func (c RegressionCase) document(d *doc.Document) {
	d.Heading("%s %s", c.Case, c.outcome())
	var lines []doc.Line
	for line := range strings.Lines(c.Detail) {
		lines = append(lines, doc.Line{{Text: strings.TrimRight(line, " \n"), Colour: diffColours[line[0]]}})
	}
	isFirstResult := c.Difference == "" && c.Status != campaign.CaseBroken
	if !isFirstResult || len(lines) <= firstResultLines {
		d.Lines(lines)
		return
	}
	d.Lines(lines[:firstResultLines])
	d.Text("And %s, which --format json shows.", Count(len(lines)-firstResultLines, "more line"))
}

func (v *Regression) totals() []string {
	same, different := " passed", " failed"
	if len(v.Fixes) > 0 {
		same, different = " the same", " changed by the fix"
	}
	totals := []string{Whole(v.Passed) + same}
	add := func(count int, words string) {
		if count > 0 {
			totals = append(totals, Whole(count)+words)
		}
	}
	add(v.Failed, different)
	add(v.Updated, " updated")
	add(v.Broken, " could not be run")
	return totals
}

func (v *Regression) casesThatDiffer(kind campaign.CaseDifference) []string {
	var names []string
	for _, c := range v.Cases {
		if c.Status == campaign.CaseDiffers && c.Difference == kind {
			names = append(names, c.Case)
		}
	}
	return names
}

// Records has a row for each case.
func (v *Regression) Records() doc.Records {
	r := doc.Records{Header: []string{"case", "status", "detail", "difference"}}
	for _, c := range v.Cases {
		r.Add(c.Case, string(c.Status), c.Detail, string(c.Difference))
	}
	return r
}
