package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/version"
)

// doctorExamples is how many gaps or fleets a finding names, to keep the check-up on one screen.
const doctorExamples = 2

func (w doctorWords) load() advice {
	load := w.result.Load
	said := advice{next: w.revealingCommand("check")}
	switch {
	case load.Harm == gaps.LosesData:
		said.headline = "The game would not load this save whole: it would lose part of the campaign."
	case load.Harm == gaps.Error:
		said.headline = "The save should load, but it holds faults that cause errors or wrong behaviour in play."
	case load.Unreadable:
		said.headline = "The save holds something that aurorasim cannot read, though the game may load it."
	case load.Doubts > 0:
		said.headline = "The save will probably load whole, but some checks do not seem to fit this game version."
	default:
		said.headline = "The save should load whole."
	}

	harmful, untidy := Split(load.Gaps, func(gap gaps.Gap) bool { return gap.Severity != gaps.Untidy })
	for _, gap := range w.scope.Gaps(harmful[:min(len(harmful), doctorExamples)]) {
		said.details = append(said.details, Capitalise(gap.Where)+": "+gap.Text)
	}
	if load.Harm != "" && (len(harmful) == 0 || harmful[0].Severity != load.Harm) {
		said.details = append(said.details, "The worst of it is not in your own race, so it is not described here.")
	}
	if load.Reason != "" {
		said.details = append(said.details, "Reading stopped at "+load.Reason+".")
	}
	if load.Harm != "" || load.Unreadable {
		said.details = append(said.details, "check lists the faults, and repair mends what it can, after a backup.")
	} else if len(untidy) > 0 {
		looseEnds := Count(len(untidy), "loose end")
		said.details = append(said.details, "It has "+looseEnds+" that the game mends or ignores.")
	}
	return said
}

func (w doctorWords) notExamined(subject string) advice {
	return advice{
		headline: subject + " were not examined, since part of the save cannot be read. Mend that first.",
		next:     w.revealingCommand("check"),
	}
}

func (w doctorWords) nprFleets() advice {
	fleets := w.result.NPRFleets
	switch {
	case fleets == nil:
		return w.notExamined("The NPR fleets")
	case fleets.Stuck == 0:
		return advice{
			headline: "No NPR fleet is stuck, by a forecast of " + Span(fleets.Horizon.Exact()) + ".",
			next:     w.revealingCommand("stuck"),
		}
	}
	said := advice{
		headline: Count(fleets.Stuck, "NPR fleet") + " " + oneOrMany(fleets.Stuck, "is", "are") +
			" stuck, looping or chasing.",
		next: w.command("unstick"),
	}
	var causes []string
	for _, group := range GroupBy(fleets.Causes, func(c campaign.CauseCount) ai.Cause { return c.Cause }) {
		count := 0
		for _, c := range group {
			count += c.Fleets
		}
		causes = append(causes, CauseTitles[group[0].Cause]+": "+Whole(count)+".")
	}
	said.details = append(said.details, strings.Join(causes, " "))
	if named := Only(fleets.Fleets, (*analysis.Trouble).IsStuck); len(named) > 0 {
		names := Each(named, func(t *analysis.Trouble) string { return Named(t.Fleet.Name, t.Fleet.ID) })
		said.details = append(said.details, "The worst first: "+Series(names, shortList)+".")
	}
	said.details = append(said.details,
		"Close the game first. unstick backs the save up and cures what it can, and undo takes that back.")
	return said
}

func (w doctorWords) ownFleets() advice {
	if w.result.OwnFleets == nil {
		return w.notExamined("Your own fleets")
	}
	fleets := w.result.OwnFleets.Fleets
	troubled := Only(fleets, func(status logistics.Status) bool { return status.Severity != logistics.OK })
	serious := len(Only(troubled, func(status logistics.Status) bool { return status.Severity == logistics.Problem }))
	said := advice{headline: wordOwnTrouble(serious, len(troubled)-serious), next: w.command("logistics")}
	for _, status := range troubled[:min(len(troubled), doctorExamples)] {
		if fleet := w.scope.FleetLogistics(status); len(fleet.Findings) > 0 {
			said.details = append(said.details, fleet.named()+": "+fleet.Findings[0])
		}
	}
	return said
}

func wordOwnTrouble(serious, lesser int) string {
	inTrouble := fmt.Sprintf("%s of your fleets %s in trouble", Whole(serious), oneOrMany(serious, "is", "are"))
	need := oneOrMany(lesser, "needs", "need")
	switch {
	case serious > 0 && lesser > 0:
		return fmt.Sprintf("%s, and %s more %s attention.", inTrouble, Whole(lesser), need)
	case serious > 0:
		return inTrouble + "."
	case lesser > 0:
		return fmt.Sprintf("%s of your fleets %s attention.", Whole(lesser), need)
	default:
		return "None of your fleets is short of fuel, missiles, supplies or repairs."
	}
}

func oneOrMany(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

func (w doctorWords) version() advice {
	said := advice{next: w.revealingCommand("list games")}
	switch note := newVersionNote(w.result.VersionNote()); {
	case note != nil:
		sentences := note.Sentences()
		said.headline = sentences[0] + " What is said of fleets may be a little off."
		said.details = sentences[1:]
	case w.result.Scope.Layout == version.Rules:
		said.headline = "This save is from game " + version.Rules + ", whose rules aurorasim follows."
	default:
		said.headline = "This save is from game " + w.result.Scope.Layout + ". The rules here are those of " +
			version.Rules + ", and no difference is known that matters to these findings."
	}
	return said
}
