package report

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Story is all that the planner's records say about one fleet.
type Story struct {
	Fleet FleetReadiness `json:"fleet"`
	// Verdict is the answer in short.
	Verdict string `json:"verdict"`
	// Ratings has a sentence on each rating, with its figures.
	Ratings []string   `json:"ratings"`
	Runs    []StoryRun `json:"runs"`
	// Stuck is set when the fleet is, and Blocker when it waits behind a fleet that is.
	Stuck   *StuckFleet  `json:"stuck,omitzero"`
	Blocker *StuckFleet  `json:"blocker,omitzero"`
	Quirks  []QuirkEntry `json:"quirks"`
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

// NewStory words the records of a fleet that the study traced. Stuck is the study's list.
func NewStory(s Scope, study *analysis.Study, stuck []*analysis.Stuck, f *game.Fleet) Story {
	rated := study.Rating(f.ID)
	story := Story{Fleet: s.FleetReadiness(s.rated(f, rated)), Ratings: wordRatings(study.Race, rated)}
	quirks := rated.AllQuirks()
	for _, run := range study.Runs {
		told := StoryRun{Forced: run.Forced, MainBlock: run.MainBlock, Reason: wordGate(run)}
		for _, d := range study.Decisions(f.ID) {
			if d.Trigger == run.Trigger {
				told.Steps = append(told.Steps, s.storyStep(study.Race, d))
				quirks.Add(d.Quirks...)
			}
		}
		story.Runs = append(story.Runs, told)
	}
	find := func(id game.FleetID) *StuckFleet {
		if one, found := lo.Find(stuck, func(one *analysis.Stuck) bool { return one.Fleet.ID == id }); found {
			return new(s.StuckFleet(one))
		}
		return nil
	}
	if story.Stuck = find(f.ID); story.Stuck != nil && story.Stuck.Cause == ai.Queued {
		story.Blocker = find(story.Stuck.BehindFleetID)
	}
	story.Quirks = quirkEntries(func(q quirk.Quirk) bool { return slices.Contains(quirks, q.Name) })
	story.Verdict = s.verdict(study, f, story)
	return story
}

func (s Scope) storyStep(race *game.Race, d *ai.Decision) StoryStep {
	return StoryStep{
		Decision: s.Decision(d),
		PassedOver: lo.Map(d.Rejected, func(r ai.Rejection, _ int) PassedOver {
			return PassedOver{s.candidateName(r), r.Reason, wordRejection(r), lo.FromPtr(r.Colony).ID}
		}),
		Blocked: BlockedLinks(race, d.Blocks),
	}
}

// BlockedLinks words the links that a search could not take.
func BlockedLinks(race *game.Race, blocks []nav.Block) []Blocked {
	return lo.Map(
		blocks,
		func(b nav.Block, _ int) Blocked { return Blocked{b.Point.System, b.To, b.Bar, wordBlock(race, b)} },
	)
}

func (s Scope) verdict(study *analysis.Study, f *game.Fleet, story Story) string {
	help, _, helped := lo.FindLastIndexOf(study.Decisions(f.ID), (*ai.Decision).Helped)
	switch {
	case !study.Race.NPR:
		return "It is a player's fleet, so the planner leaves it alone. The ratings are what an NPR would make of it."
	case story.Stuck != nil && story.Stuck.Cause == analysis.WaitingTurn:
		return "It has to wait for a later run. " + story.Stuck.Text
	case story.Stuck != nil:
		return "It is stuck. " + story.Stuck.Text
	case helped:
		return "It gets orders. " + s.WordDecision(help)
	case !ai.Runs(study.Race, ai.Fuel):
		return "Its race is a special faction that makes no recovery steps."
	case f.Redeploying && len(f.Orders) > 0:
		last := f.Orders[len(f.Orders)-1]
		return fmt.Sprintf(
			"It is already redeploying, and is left alone until it has carried out %s, ending with %q in %s.",
			Count(len(f.Orders), "order"),
			last.Description,
			study.Race.SystemName(last.EndSystem()),
		)
	default:
		return "It qualifies for no recovery queue, so the planner gives it no orders."
	}
}

func wordRatings(race *game.Race, r *rating.Fleet) []string {
	fuel := wordMean(r.FuelMean, "Sufficient takes a mean above 2.5, and Low above 1.5")
	missiles := wordMean(r.MissileMean, "Reload Not Needed takes a mean of 3, and Partially Loaded above 1.5")
	switch {
	case race.Faction == game.StarSwarm:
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
		fmt.Sprintf(
			"Systems are %s: %s.",
			r.Systems,
			wordMean(r.SystemsMean, "Fully Operational takes a mean above 2.5, and Lightly Degraded above 1.5"),
		),
		fmt.Sprintf("Missiles are %s: %s.", r.Missiles, missiles),
		fmt.Sprintf("It is %s: %s.", r.Availability, wordAvailability(r)),
	}
}

func wordMean(m rating.Mean, scale string) string {
	if m.Count == 0 {
		return "it has no ships"
	}
	text := fmt.Sprintf(
		"a mean of %s out of 3 over %s",
		Figure(game.N(m.Sum).Div(game.N(m.Count))),
		Count(m.Count, "ship"),
	)
	if m.Sum == 3*m.Count {
		return text
	}
	return text + " (" + scale + ")"
}

func wordAvailability(r *rating.Fleet) string {
	switch {
	case r.Availability == rating.Unavailable && r.Fuel == rating.FuelEmpty:
		return "fuel is Empty"
	case r.Availability == rating.Unavailable && r.Systems == rating.Inoperable:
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
