package report

import (
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis/increments"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Doctor is a campaign's check-up.
type Doctor struct {
	Header
	Layout string `json:"layout"`
	// Findings come worst first, one for each topic.
	Findings   []DoctorFinding `json:"findings"`
	Increments Increments      `json:"increments"`
}

// DoctorFinding is how one topic stands, and what to do next.
type DoctorFinding struct {
	Topic    campaign.Topic    `json:"topic"`
	Severity campaign.Severity `json:"severity"`
	// Text is the Headline and the Details in one paragraph.
	Text     string   `json:"text"`
	Headline string   `json:"headline"`
	Details  []string `json:"details"`
	// Next is a command that runs as printed.
	Next string `json:"next"`
}

// Increments are the figures of the latest increments.
type Increments struct {
	Examined      int          `json:"examined"`
	MedianSeconds game.Seconds `json:"median_seconds"`
	Short         int          `json:"short"`
	// Causes are those of the short ones, the commonest first.
	Causes []IncrementCause `json:"causes"`
	// RecentSeconds are the lengths of those examined, oldest first.
	RecentSeconds []game.Seconds `json:"recent_seconds"`
}

// IncrementCause counts the short increments that had one cause.
type IncrementCause struct {
	Kind  increments.Cause `json:"kind"`
	Count int              `json:"count"`
}

// NewDoctor words the findings.
func NewDoctor(result campaign.DoctorResult) *Doctor {
	words := doctorWords{result: result, scope: NewScope(result.Scope)}
	v := &Doctor{
		Header:   words.scope.Header(),
		Layout:   result.Scope.Layout,
		Findings: Each(result.Findings, words.finding),
	}
	if analysis := result.Increments; analysis != nil {
		v.Increments = Increments{
			Examined:      len(analysis.Steps),
			MedianSeconds: analysis.Median(),
			Short:         analysis.Short(),
			Causes: Each(analysis.Causes(), func(tally increments.Tally) IncrementCause {
				return IncrementCause{Kind: tally.Cause, Count: tally.Count}
			}),
			RecentSeconds: Each(analysis.Steps, func(step increments.Step) game.Seconds { return step.Length }),
		}
	}
	return v
}

var severityLabels = map[campaign.Severity]string{
	logistics.Problem: "Problem",
	logistics.Warning: "Warning",
	logistics.OK:      "OK",
}

// Document gives each finding a paragraph, and its command a line that is never wrapped.
func (v *Doctor) Document(d *doc.Document) {
	v.Introduce(d)
	for _, finding := range v.Findings {
		d.Text("%s: %s", severityLabels[finding.Severity], finding.Headline)
		for _, detail := range finding.Details {
			d.Item("%s", detail)
		}
		d.Lines([]doc.Line{{{Text: "  Next: "}, {Text: finding.Next, Colour: doc.Cyan}}})
	}
}

// Records has a row for each finding.
func (v *Doctor) Records() doc.Records {
	records := doc.Records{Header: []string{"topic", "severity", "text", "next"}}
	for _, finding := range v.Findings {
		records.Add(string(finding.Topic), string(finding.Severity), finding.Text, finding.Next)
	}
	return records
}

// doctorWords puts a check-up into a player's words.
type doctorWords struct {
	result campaign.DoctorResult
	scope  Scope
}

// advice is the words of one finding.
type advice struct {
	headline string
	details  []string
	next     string
}

func (w doctorWords) finding(finding campaign.Finding) DoctorFinding {
	var said advice
	switch finding.Topic {
	case campaign.LoadTopic:
		said = w.load()
	case campaign.IncrementsTopic:
		said = w.increments()
	case campaign.NPRFleetsTopic:
		said = w.nprFleets()
	case campaign.OwnFleetsTopic:
		said = w.ownFleets()
	case campaign.VersionTopic:
		said = w.version()
	}
	return DoctorFinding{
		Topic:    finding.Topic,
		Severity: finding.Severity,
		Text:     strings.Join(append([]string{said.headline}, said.details...), " "),
		Headline: said.headline,
		Details:  said.details,
		Next:     said.next,
	}
}

// command suggests one of the commands that hide the NPRs unless asked.
func (w doctorWords) command(name string) string {
	if !w.result.Scope.NoSpoilers {
		name += " --spoilers"
	}
	return w.onThisCampaign(name)
}

// revealingCommand suggests one of the commands that show the NPRs unless asked.
func (w doctorWords) revealingCommand(name string) string {
	if w.result.Scope.NoSpoilers {
		name += " --no-spoilers"
	}
	return w.onThisCampaign(name)
}

func (w doctorWords) onThisCampaign(command string) string {
	line := "aurorasim " + command + " --save " + PathWord(w.result.Save)
	if w.result.NamesGame {
		line += " --game " + Digits(w.scope.World.Game.ID)
	}
	return line
}
