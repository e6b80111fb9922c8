package report

import (
	"cmp"
	"encoding/xml"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string      `xml:"name,attr"`
	Class   string      `xml:"classname,attr"`
	Failure *junitFault `xml:"failure"`
	Error   *junitFault `xml:"error"`
}

type junitFault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// JUnit gives the results in the XML that CI services read. A case that could not be run is an error.
func (v *Regression) JUnit() ([]byte, error) {
	counts := junitCounts{Tests: len(v.Cases), Failures: v.Failed, Errors: v.Broken}
	suite := junitSuite{Name: "aurorasim.regress", junitCounts: counts}
	for _, c := range v.Cases {
		entry := junitCase{Name: c.Case, Class: suite.Name}
		problem := &junitFault{
			Type:    cmp.Or(string(c.Difference), string(c.Status)),
			Message: c.Case + " " + c.outcome(),
			Detail:  c.Detail,
		}
		switch c.Status {
		case campaign.CaseDiffers, campaign.CaseUnrecorded:
			entry.Failure = problem
		case campaign.CaseBroken:
			entry.Error = problem
		}
		suite.Cases = append(suite.Cases, entry)
	}
	text, err := xml.MarshalIndent(junitReport{junitCounts: counts, Suite: suite}, "", "  ")
	return []byte(xml.Header + string(text) + "\n"), err
}
