package report

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis/increments"
	"github.com/aurorasim/aurorasim/internal/game"
)

var incrementCauseWords = map[increments.Cause]string{
	increments.OwnEvents: "ended by events of your own",
	increments.NPREvents: "ended by events of NPRs, which the game does not show you",
	increments.Combat:    "cut short for weapons fire or a boarding",
	increments.Missiles:  "probably cut short by missiles in flight",
	increments.Chase:     "probably cut short by a fleet that is closing on an enemy",
	increments.Unknown:   "of unknown cause: the save does not say, and you may have chosen that length yourself",
}

func (w doctorWords) increments() advice {
	analysis := w.result.Increments
	said := advice{next: w.command("doctor")}
	switch {
	case analysis == nil:
		said.headline = "The increments were not examined, since this save lacks the game's record of them."
		return said
	case len(analysis.Steps) == 0:
		said.headline = "The save records no increment yet, so there is no pace to judge. Play on, and ask again."
		return said
	}
	short := spanInWords(increments.ShortBelow)
	figures := fmt.Sprintf("%s of the last %s ran for under %s. The median length is %s.",
		Whole(analysis.Short()), Count(len(analysis.Steps), "increment"), short, Span(analysis.Median()))
	switch {
	case analysis.Crawls():
		said.headline = "Your game is crawling: " + figures
	case analysis.StartsToCrawl():
		said.headline = fmt.Sprintf("Your game may be starting to crawl: the last %s all ran for under %s.",
			Count(analysis.Streak(), "increment"), short)
	case analysis.MostlyShort():
		said.headline = "The increments are short, but mostly through your own events: " + figures
		said.details = w.incrementCauses()
		return said
	default:
		said.headline = "The game is not crawling: " + figures
		return said
	}

	said.details = w.incrementCauses()
	if w.result.UnstickMayHelp() {
		said.next = w.command("unstick")
		said.details = append(said.details, "A stuck NPR fleet can do this, so try unstick first. "+
			"If the crawl goes on, it may be a war between NPRs, which aurorasim cannot mend.")
		said.details = append(said.details, inGameAdvice(analysis))
		return said
	}
	said.details = append(said.details, w.whyUnstickCannotHelp(), inGameAdvice(analysis),
		"These increments are in the past. After any change, an unstick included, play on, save and ask again.")
	return said
}

func (w doctorWords) incrementCauses() []string {
	analysis := w.result.Increments
	var lines []string
	for _, tally := range analysis.Causes() {
		verb := oneOrMany(tally.Count, "was", "were")
		line := fmt.Sprintf("%s %s %s", Whole(tally.Count), verb, incrementCauseWords[tally.Cause])
		if culprit := w.commonestCulprit(tally.Cause); culprit != "" {
			line += " (most often " + culprit + ")"
		}
		lines = append(lines, line+".")
	}
	if !analysis.LogReadable {
		lines = append(lines, "This save lacks the event log or the list of events that interrupt, so none was blamed.")
	}
	return lines
}

// commonestCulprit is empty when the steps name nobody, as those of hidden races do not.
func (w doctorWords) commonestCulprit(cause increments.Cause) string {
	named := Only(w.result.Increments.Steps, func(step increments.Step) bool {
		return step.Cause == cause && step.Race != 0
	})
	if len(named) == 0 || len(named) < w.result.Increments.Count(cause) {
		return ""
	}
	groups := GroupBy(Each(named, w.culprit), func(culprit string) string { return culprit })
	return slices.MaxFunc(groups, func(a, b []string) int { return len(a) - len(b) })[0]
}

func (w doctorWords) culprit(step increments.Step) string {
	if fleet := w.scope.World.Fleet(step.Chaser); fleet != nil {
		return Named(fleet.Name, fleet.ID)
	}
	race := w.scope.World.Race(step.Race)
	return step.Event + ", for " + Named(race.Name, race.ID)
}

func (w doctorWords) whyUnstickCannotHelp() string {
	switch cause := w.result.Increments.MainCause(); {
	case cause.IsBattle():
		return "That is a battle, yours or one between NPRs. aurorasim cannot mend it, and unstick will not help."
	case w.result.NPRFleets == nil:
		return "Whether a stuck fleet is behind it cannot be told until the save is mended."
	case cause == increments.Unknown:
		return "No NPR fleet is stuck now, so unstick has nothing to do."
	default:
		return "No NPR fleet is stuck now, so unstick has nothing to do. " +
			"It may be a war between NPRs, which aurorasim cannot mend."
	}
}

func inGameAdvice(analysis *increments.Analysis) string {
	const automatedTurns = "In the game, automated turns run on through NPR interrupts. "
	if analysis.Detection == game.NoDetectionWithoutPlayer {
		return automatedTurns + `Your Detection option is already "None without player presence", ` +
			"so look in the systems where you have ships or colonies."
	}
	return automatedTurns + `Setting the game's Detection option to "None without player presence" ` +
		"should stop NPRs fighting where you are not, at the price of their wars."
}
