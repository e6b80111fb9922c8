package report

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Story is all that the planner's records say about one fleet.
type Story struct {
	Fleet JudgedFleet `json:"fleet"`
	// Verdict is the answer in short.
	Verdict string `json:"verdict"`
	// Ratings has a sentence on each rating, with its figures.
	Ratings []string   `json:"ratings"`
	Runs    []StoryRun `json:"runs"`
	// Stuck is set when the stuck command lists the fleet, and Blocker when it waits behind one that fails.
	Stuck   *StuckFleet  `json:"stuck,omitzero"`
	Blocker *StuckFleet  `json:"blocker,omitzero"`
	Quirks  []QuirkEntry `json:"quirks"`
}

// JudgedFleet is a fleet's ratings and, if it is in trouble, its verdict.
type JudgedFleet struct {
	FleetReadiness
	Verdict analysis.Verdict `json:"verdict,omitzero"`
}

// StoryRun is one run's dealings with the fleet.
type StoryRun struct {
	Forced    bool        `json:"forced"`
	MainBlock bool        `json:"main_block"`
	Reason    string      `json:"reason"`
	Steps     []StoryStep `json:"steps"`
}

// StoryStep is a decision with all that it passed over.
type StoryStep struct {
	Decision
	PassedOver []PassedOver `json:"passed_over"`
	Blocked    []Blocked    `json:"blocked"`
}

// PassedOver is a colony, yard, harvester or carrier, and the test that it failed.
type PassedOver struct {
	Name     string        `json:"name"`
	Reason   ai.Reason     `json:"reason"`
	Text     string        `json:"text"`
	ColonyID game.ColonyID `json:"colony_id,omitzero"`
}

// Blocked is a link that the route search could not take.
type Blocked struct {
	From game.SystemID `json:"from_system_id"`
	To   game.SystemID `json:"to_system_id"`
	Rule nav.Bar       `json:"rule"`
	Text string        `json:"text"`
}

// NewStory words a fleet's story.
func NewStory(s Scope, from analysis.Story) Story {
	race := s.World.Race(from.Fleet.Race)
	rated := campaign.RatedFleet{Fleet: from.Fleet, Rating: from.Rating, Needs: from.Needs}
	story := Story{Fleet: JudgedFleet{FleetReadiness: s.FleetReadiness(rated)}, Ratings: wordRatings(from.Rating)}
	quirks := from.Rating.AllQuirks()
	for _, run := range from.Runs {
		told := StoryRun{Forced: run.Forced, MainBlock: run.MainBlock, Reason: wordGate(run)}
		for _, d := range from.Decisions {
			if d.Trigger == run.Trigger {
				told.Steps = append(told.Steps, s.storyStep(race, d))
				quirks.Add(d.Quirks...)
			}
		}
		story.Runs = append(story.Runs, told)
	}
	story.Quirks = quirkEntries(func(q quirk.Quirk) bool { return slices.Contains(quirks, q.Name) })
	if from.Judgement != nil {
		story.Fleet.Verdict = from.Judgement.Verdict
	}
	if from.Blocker != nil {
		story.Blocker = new(s.StuckFleet(from.Blocker, from.Horizon))
	}
	if from.Trouble != nil {
		story.Stuck = new(s.StuckFleet(from.Trouble, from.Horizon))
		story.Verdict = sentences(verdictSentences[story.Stuck.Verdict], story.Stuck.Text, s.wordOtherOrders(from))
	} else {
		story.Verdict = s.wordOutlook(race, from)
	}
	return story
}

func (s Scope) storyStep(race *game.Race, d *ai.Decision) StoryStep {
	step := StoryStep{Decision: s.Decision(d), Blocked: BlockedLinks(race, d.Blocks)}
	for _, r := range d.Rejected {
		passed := PassedOver{Name: s.candidateName(r), Reason: r.Reason, Text: wordRejection(r)}
		if r.Colony != nil {
			passed.ColonyID = r.Colony.ID
		}
		step.PassedOver = append(step.PassedOver, passed)
	}
	return step
}

// BlockedLinks words the links that a search could not take.
func BlockedLinks(race *game.Race, blocks []nav.Block) []Blocked {
	return Each(blocks, func(b nav.Block) Blocked {
		return Blocked{From: b.Point.System, To: b.To, Rule: b.Bar, Text: wordBlock(race, b)}
	})
}

// wordOtherOrders is for a fleet that waits or fails in one queue, and is served in another.
func (s Scope) wordOtherOrders(story analysis.Story) string {
	helps := Only(story.Decisions, (*ai.Decision).Helped)
	if len(helps) == 0 {
		return ""
	}
	return "In the next run it gets orders. " + s.WordDecision(helps[len(helps)-1])
}

// wordOutlook answers for a fleet that is not listed as in trouble now.
func (s Scope) wordOutlook(race *game.Race, story analysis.Story) string {
	now, j := s.wordNextRun(race, story), story.Judgement
	switch {
	case j == nil:
		return now
	case j.Verdict.CountsAsStuck():
		return sentences(now, fmt.Sprintf("Later in the forecast it is %s.", j.Verdict), s.wordFate(j))
	case j.Now:
		return sentences(verdictSentences[j.Verdict], now, s.wordRecovery(j, story.Horizon), s.wordEvidence(j))
	default:
		later := fmt.Sprintf("It is in need from day %s, and recovering.", Days(j.Fate.NeedSince))
		return sentences(now, later, s.wordRecovery(j, story.Horizon), s.wordEvidence(j))
	}
}

func (s Scope) wordNextRun(race *game.Race, story analysis.Story) string {
	f, helps := story.Fleet, Only(story.Decisions, (*ai.Decision).Helped)
	switch {
	case !race.NPR:
		return "It is a player's fleet, so the planner leaves it alone. The ratings are what an NPR would make of it."
	case len(helps) > 0:
		return "It gets orders. " + s.WordDecision(helps[len(helps)-1])
	case slices.ContainsFunc(story.Runs, func(r *ai.Run) bool { return r.NoSteps }):
		return "Its race is a special faction that makes no recovery steps."
	case f.Redeploying && len(f.Orders) > 0:
		last := f.Orders[len(f.Orders)-1]
		return fmt.Sprintf(
			"It is already redeploying, and is left alone until it has carried out %s, ending with \"%s\" in %s.",
			Count(len(f.Orders), "order"), s.wordOrder(last), race.SystemName(last.EndSystem()))
	default:
		return "It qualifies for no recovery queue, so the planner gives it no orders."
	}
}

func wordRatings(r *rating.Fleet) []string {
	fuel := wordMean(r.FuelMean, wordScale(rating.FuelSufficient, rating.FuelLow))
	systems := wordMean(r.SystemsMean, wordScale(rating.FullyOperational, rating.LightlyDegraded))
	missiles := wordMean(r.MissileMean, fmt.Sprintf("%s takes a mean of %d, and %s above %s",
		rating.ReloadNotNeeded, rating.BestGrade, rating.PartiallyLoaded, Figure(rating.MiddleMark.Value())))
	switch {
	case r.Swarm:
		fuel, missiles = "the Star Swarm uses none", "the Star Swarm uses none"
	case r.MissileMean.Count == 0:
		missiles = "no ship is of a missile design"
	case r.KeyMissileMean.Count > 0 && r.KeyMissileMean != r.MissileMean:
		missiles += fmt.Sprintf(
			". Its key ships total %d over %s, and can hold the fleet at Low or Empty",
			r.KeyMissileMean.Sum,
			Count(r.KeyMissileMean.Count, "ship"),
		)
	}
	return []string{
		fmt.Sprintf("Fuel is %s: %s.", r.Fuel, fuel),
		fmt.Sprintf("Systems are %s: %s.", r.Systems, systems),
		fmt.Sprintf("Missiles are %s: %s.", r.Missiles, missiles),
		fmt.Sprintf("It is %s: %s.", r.Availability, wordAvailability(r)),
	}
}

func wordScale(best, second fmt.Stringer) string {
	return fmt.Sprintf("%s takes a mean above %s, and %s above %s",
		best, Figure(rating.TopMark.Value()), second, Figure(rating.MiddleMark.Value()))
}

func wordMean(m rating.Mean, scale string) string {
	if m.Count == 0 {
		return "it has no ships"
	}
	text := fmt.Sprintf("a mean of %s out of %d over %s", Figure(m.Value()), rating.BestGrade, Count(m.Count, "ship"))
	if m.Perfect() {
		return text
	}
	return text + " (" + scale + ")"
}

func wordAvailability(r *rating.Fleet) string {
	switch {
	case r.Availability == rating.Unavailable && r.Handicap == rating.NoFuel:
		return "fuel is Empty"
	case r.Availability == rating.Unavailable && r.Handicap == rating.NoSystems:
		return "systems are Inoperable"
	case r.Availability == rating.Unavailable:
		return "its key ships have no missiles"
	case !r.HasKey:
		return "its operational group has no key element"
	case r.KeyRoleMean.Count == 0:
		return "it holds no ship of its group's key design"
	default:
		return fmt.Sprintf(
			"its role ratings total %d over %s (Mission Capable takes any total above 0)",
			r.KeyRoleMean.Sum,
			Count(r.KeyRoleMean.Count, "key ship"),
		)
	}
}
