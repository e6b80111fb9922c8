package report

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// onceEach gives each sentence once, after the first line that it is said of, and with its count if it repeats.
func onceEach(outcomes []campaign.Outcome, sentences func(campaign.Outcome) []string) []string {
	type said struct {
		line int
		text string
	}
	var all []said
	for _, outcome := range outcomes {
		for _, text := range sentences(outcome) {
			all = append(all, said{line: outcome.Step.Line, text: text})
		}
	}
	return Each(GroupBy(all, func(s said) string { return s.text }), func(same []said) string {
		if len(same) == 1 {
			return AtLine(same[0].line) + same[0].text
		}
		return fmt.Sprintf("%s times, from line %d: %s", Whole(len(same)), same[0].line, same[0].text)
	})
}

// Warnings tell of the harm that the game's quirks did, once for each quirk.
func (v *Reorganisation) Warnings() []string {
	return onceEach(v.outcomes, func(outcome campaign.Outcome) []string {
		warnings := Each(outcome.Gaps, func(gap quirk.Name) string {
			return fmt.Sprintf("this leaves a gap, as it does in the game; --fix %s avoids it", gap)
		})
		if slices.Contains(outcome.Quirks, quirk.TowDropped) {
			warnings = append(warnings,
				fmt.Sprintf("this drops a tow, as it does in the game; --fix %s keeps it", quirk.TowDropped))
		}
		return warnings
	})
}

// documentUnlisted stands for the lines of a long plan that are not listed, but keeps their remarks.
func documentUnlisted(d *doc.Document, outcomes []campaign.Outcome) {
	if len(outcomes) == 0 {
		return
	}
	d.Item("%s more lines are left out here. --full lists them.", Whole(len(outcomes)))
	remarks := onceEach(outcomes, wordRemarks)
	for _, remark := range remarks[:min(len(remarks), longPlan)] {
		d.SubItem("%s", remark)
	}
	if len(remarks) > longPlan {
		d.SubItem("They have %s besides.", Count(len(remarks)-longPlan, "remark"))
	}
}

// wordSummary adds up a plan.
func wordSummary(outcomes []campaign.Outcome) string {
	byVerb := GroupBy(outcomes, func(o campaign.Outcome) action.Verb { return o.Step.Action.Verb })
	verbs := Each(byVerb, func(same []campaign.Outcome) string {
		return Whole(len(same)) + " " + string(same[0].Step.Action.Verb)
	})
	var totals []string
	for _, total := range []struct {
		words string
		count func(campaign.Outcome) int
	}{
		{"created", func(o campaign.Outcome) int { return len(o.Created) }},
		{"moved by navy", func(o campaign.Outcome) int { return len(o.Placed) }},
		{"changed fleet", func(o campaign.Outcome) int { return len(o.Moved) }},
		{"renamed by navy", func(o campaign.Outcome) int { return len(o.Renamed) }},
		{"sent to recover", func(o campaign.Outcome) int { return countSent(o.Recoveries) }},
		{"in need but not sent", func(o campaign.Outcome) int { return len(o.Recoveries) - countSent(o.Recoveries) }},
		{"removed", func(o campaign.Outcome) int { return len(o.Removed) }},
		{"destroyed", func(o campaign.Outcome) int { return len(o.Destroyed) }},
	} {
		sum := 0
		for _, outcome := range outcomes {
			sum += total.count(outcome)
		}
		if sum > 0 {
			totals = append(totals, Whole(sum)+" "+total.words)
		}
	}
	summary := fmt.Sprintf("Summary of %s: %s.", Count(len(outcomes), "line"), Series(verbs, len(verbs)))
	if len(totals) > 0 {
		summary += " In all: " + Join(totals) + "."
	}
	return summary
}
