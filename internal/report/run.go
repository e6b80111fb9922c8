package report

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Briefing is what the planner's runs decided.
type Briefing struct {
	Header
	Saved
	Runs      []RunGate  `json:"runs"`
	Decisions []Decision `json:"decisions"`
	Events    []Event    `json:"events"`
	Hidden    HiddenRuns `json:"hidden"`

	scope Scope
	runs  []*ai.Run
	// texts spares the document from wording each decision again.
	texts    map[*ai.Decision]string
	unserved []*ai.Decision
}

// HiddenRuns counts what --no-spoilers keeps out of a briefing.
type HiddenRuns struct {
	Hidden
	Helped   int `json:"helped"`
	Unserved int `json:"unserved"`
	Events   int `json:"events"`
}

// RunGate is one run for one race.
type RunGate struct {
	RaceID    game.RaceID  `json:"race_id"`
	RaceName  string       `json:"race_name"`
	Forced    bool         `json:"forced"`
	Elapsed   game.Seconds `json:"elapsed_seconds"`
	MainBlock bool         `json:"main_block"`
	Reason    string       `json:"reason"`
	// LocalPass counts the systems that the per-system reload pass visited.
	LocalPass    int  `json:"local_pass_systems"`
	MonthlyDue   bool `json:"monthly_due"`
	ExpansionDue bool `json:"expansion_due"`
}

// NewBriefing words the runs.
func NewBriefing(result campaign.RunResult) *Briefing {
	s := NewScope(result.Scope)
	v := &Briefing{
		Header:   s.Header(),
		Saved:    newSaved(result.Saved),
		scope:    s,
		runs:     result.Runs,
		unserved: result.Unserved,
	}
	v.texts = map[*ai.Decision]string{}
	for _, r := range result.Runs {
		v.Runs = append(v.Runs, RunGate{
			RaceID:       r.Race.ID,
			RaceName:     r.Race.Name,
			Forced:       r.Forced,
			Elapsed:      r.Elapsed,
			MainBlock:    r.MainBlock,
			Reason:       wordGate(r),
			LocalPass:    r.LocalPass,
			MonthlyDue:   r.MonthlyDue,
			ExpansionDue: r.ExpansionDue,
		})
		for _, d := range r.Decisions {
			told := s.Decision(d)
			v.Decisions, v.texts[d] = append(v.Decisions, told), told.Text
		}
		v.Events = append(v.Events, Events(r.Events)...)
	}
	hidden := result.Hidden
	v.Hidden = HiddenRuns{Hidden: s.Hidden(), Helped: hidden.Helped, Unserved: hidden.Unserved, Events: hidden.Events}
	return v
}

func helped(run *ai.Run) []*ai.Decision { return Only(run.Decisions, (*ai.Decision).Helped) }

func wordGate(r *ai.Run) string {
	systems := Each(r.HostileSystems, r.Race.SystemName)
	recently := " in the last " + spanInWords(ai.RecentContact)
	switch {
	case r.Dormant:
		return "the race has no ships and no colonies"
	case r.Forced:
		return "a forced run needs no threat"
	case len(systems) == 0:
		return "no hostile ship was seen" + recently
	case r.MainBlock:
		return "hostile ships were seen in " + Series(systems, namesInSentence) + recently
	default:
		return fmt.Sprintf(
			"the last threat response was %s seconds ago, not more than %s",
			Figure(r.SinceThreatResponse),
			Whole(ai.ThreatInterval),
		)
	}
}

// Document gives the gates, and then each race's orders and failures.
func (v *Briefing) Document(d *doc.Document) {
	v.Introduce(d)
	forced, unforced := Split(v.runs, func(r *ai.Run) bool { return r.Forced })
	if len(unforced) > 0 {
		v.unforcedGates(d, unforced, len(forced) > 0)
	}
	if len(forced) > 0 {
		d.Heading("Forced run, as in a construction cycle")
		gates(d, forced)
	}

	var quiet []string
	for _, runs := range GroupBy(v.runs, func(r *ai.Run) game.RaceID { return r.Race.ID }) {
		race := runs[0].Race
		hasOrders := slices.ContainsFunc(runs, func(r *ai.Run) bool { return len(helped(r)) > 0 })
		unserved := Only(v.unserved, func(d *ai.Decision) bool { return d.Fleet.Race == race.ID })
		if hasOrders || len(unserved) > 0 {
			v.race(d, runs, unserved)
		} else if !runs[0].NoSteps {
			quiet = append(quiet, Named(race.Name, race.ID))
		}
	}
	if len(quiet) > 0 {
		d.Text("No orders and no fleet turned away: %s.", Series(quiet, len(quiet)))
	}
	if v.Hidden.noSpoilers {
		d.Text("No spoilers: what the planner decided for the other races is not shown.")
	} else if len(v.runs) == 0 {
		d.Text("This game has no NPR, so the planner has nothing to do.")
	}
	d.Text("These are plans: no ship moved and the clock stands still. " +
		"The game's combat and survey assignments come first and are not simulated.")
	v.Conclude(d)
}

func (v *Briefing) unforcedGates(d *doc.Document, runs []*ai.Run, cycleFollows bool) {
	length := runs[0].Elapsed
	d.Heading("Unforced run, before an increment of %s", Span(length))
	gates(d, runs)
	visited := 0
	for _, r := range runs {
		visited += r.LocalPass
	}
	if visited > 0 {
		d.Item("The per-system reload pass needs no gate, and visited %s.", Count(visited, "system"))
	}
	g := v.scope.World.Game
	since := fmt.Sprintf(
		"%s since the last, against a period of %s",
		Span(g.Time.Add(length).Sub(g.LastGrowthTime)),
		Span(g.MinConstructionPeriod),
	)
	switch {
	case cycleFollows:
		d.Item("The increment completes a construction cycle (%s), so a forced run follows.", since)
	case g.CycleDue(g.Time.Add(length)):
		d.Item("The increment completes a construction cycle, whose forced run was left out.")
	default:
		d.Item("The increment completes no construction cycle (%s), so no forced run follows.", since)
	}
}

// gates puts the races with the same news on one line.
func gates(d *doc.Document, runs []*ai.Run) {
	names := func(runs []*ai.Run) string {
		return Series(Each(runs, func(r *ai.Run) string { return Named(r.Race.Name, r.Race.ID) }), len(runs))
	}
	for _, alike := range GroupBy(runs, wordGate) {
		d.Item("Gate %s for %s: %s.", gateState(alike[0].MainBlock), names(alike), wordGate(alike[0]))
	}
	idle := Only(runs, func(r *ai.Run) bool { return r.MainBlock && r.NoSteps })
	if len(idle) > 0 {
		text := "No recovery steps for " + names(idle) + ": special factions of this kind make none."
		if slices.ContainsFunc(idle, func(r *ai.Run) bool { return r.NoStepsAssumed }) {
			text += " For factions newer than version 2.6, that is an assumption."
		}
		d.Item("%s", text)
	}
}

func gateState(open bool) string {
	if open {
		return "open"
	}
	return "closed"
}

// race gives one race's orders, failures and events.
func (v *Briefing) race(d *doc.Document, runs []*ai.Run, unserved []*ai.Decision) {
	d.Heading("%s", Named(runs[0].Race.Name, runs[0].Race.ID))
	var events []game.Event
	for _, r := range runs {
		title := "Orders of the unforced run:"
		if r.Forced {
			title = "Orders of the forced run:"
		}
		v.list(d, title, helped(r))
		events = append(events, r.Events...)
	}
	v.list(d, "Needed help and got none:", unserved)
	if len(events) > 0 {
		d.Text("The game would show:")
	}
	for _, same := range GroupBy(events, func(e game.Event) game.Event { return e }) {
		if len(same) > 1 {
			d.Item("%s (%d times)", same[0].Text, len(same))
		} else {
			d.Item("%s", same[0].Text)
		}
	}
}

func (v *Briefing) list(d *doc.Document, title string, decisions []*ai.Decision) {
	if len(decisions) > 0 {
		d.Text("%s", title)
	}
	for _, one := range decisions {
		d.Item("%s: %s%s", fleetRef(one.Fleet), v.texts[one], quirkTag(one.Quirks))
	}
}

// quirkTag names the quirks that changed a result, at the end of its sentence.
func quirkTag[Name ~string](quirks []Name) string {
	if len(quirks) == 0 {
		return ""
	}
	return " [" + Join(quirks) + "]"
}

// Records has a row for each decision.
func (v *Briefing) Records() doc.Records {
	r := doc.Records{
		Header: []string{"race_id", "forced", "step", "fleet_id", "fleet_name", "outcome", "cause", "text", "quirks"},
	}
	for _, d := range v.Decisions {
		r.Add(
			Digits(d.RaceID),
			fmt.Sprint(d.Forced),
			string(d.Step),
			Digits(d.FleetID),
			d.FleetName,
			string(d.Outcome),
			string(d.Cause),
			d.Text,
			Join(d.Quirks),
		)
	}
	return r
}
