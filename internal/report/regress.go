package report

import (
	"strings"

	"github.com/aurorasim/aurorasim/internal/regress"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Regression is what came of a folder of cases.
type Regression struct {
	Versioned
	Passed  int `json:"passed"`
	Updated int `json:"updated"`
	// Failed counts the cases that differ or have no expected result.
	Failed int              `json:"failed"`
	Broken int              `json:"broken"`
	Cases  []RegressionCase `json:"cases"`
}

// RegressionCase is one case.
type RegressionCase struct {
	Case   string         `json:"case"`
	Status regress.Status `json:"status"`
	// Detail is a unified diff from expected to actual, or why the case could not be run.
	Detail string `json:"detail"`
}

// NewRegression counts the results. A case's details are full of NPR names, so they can be hidden.
func NewRegression(results []regress.Result, noSpoilers bool) *Regression {
	v := &Regression{Versioned: Version()}
	for _, r := range results {
		switch r.Status {
		case regress.Passed:
			v.Passed++
		case regress.Updated:
			v.Updated++
		case regress.Broken:
			v.Broken++
		default:
			v.Failed++
		}
		if noSpoilers && r.Detail != "" {
			r.Detail = "No spoilers: the details are not shown."
		}
		v.Cases = append(v.Cases, RegressionCase(r))
	}
	return v
}

var regressionHeadings = map[regress.Status]string{
	regress.Differs: "differs", regress.Unrecorded: "has no expected result yet", regress.Updated: "was updated", regress.Broken: "could not be run",
}

var diffColours = map[byte]doc.Colour{'-': doc.Red, '+': doc.Green, '@': doc.Cyan}

// Document shows each case that did not pass.
func (v *Regression) Document(d *doc.Document) {
	for _, c := range v.Cases {
		if c.Status == regress.Passed {
			continue
		}
		d.Heading("%s %s", c.Case, regressionHeadings[c.Status])
		var lines []doc.Line
		for line := range strings.Lines(c.Detail) {
			lines = append(lines, doc.Line{{Text: strings.TrimRight(line, " \n"), Colour: diffColours[line[0]]}})
		}
		d.Lines(lines)
	}
	tally := []string{Whole(v.Passed) + " passed"}
	for _, part := range []struct {
		count int
		word  string
	}{{v.Failed, "failed"}, {v.Updated, "updated"}, {v.Broken, "could not be run"}} {
		if part.count > 0 {
			tally = append(tally, Whole(part.count)+" "+part.word)
		}
	}
	d.Text("%s: %s.", Count(len(v.Cases), "case"), Join(tally))
	if v.Failed > 0 {
		d.Text("If the actual results are right, --update records them.")
	}
}

// Records has a row for each case.
func (v *Regression) Records() doc.Records {
	r := doc.Records{Header: []string{"case", "status", "detail"}}
	for _, c := range v.Cases {
		r.Add(c.Case, string(c.Status), c.Detail)
	}
	return r
}
