package report

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// StuckFleets is the fleets that need recovery and do not get it.
type StuckFleets struct {
	Header
	Fleets []StuckFleet `json:"fleets"`
	Hidden HiddenStuck  `json:"hidden"`
}

// HiddenStuck counts the stuck fleets that --no-spoilers leaves out.
type HiddenStuck struct {
	Hidden
	Stuck int `json:"stuck"`
}

// StuckFleet is one fleet, its cause and its remedy.
type StuckFleet struct {
	ID     game.FleetID       `json:"id"`
	Name   string             `json:"name"`
	RaceID game.RaceID        `json:"race_id"`
	System Ref[game.SystemID] `json:"system"`
	Need   ai.Step            `json:"need"`
	Cause  ai.Cause           `json:"cause"`
	Text   string             `json:"text"`
	// Blocks counts the fleets that wait behind this one.
	Blocks        int          `json:"blocks"`
	BehindFleetID game.FleetID `json:"behind_fleet_id,omitzero"`
	Quirks        []quirk.Name `json:"quirks"`
	Remedy        *Remedy      `json:"remedy,omitzero"`
	RemedySought  bool         `json:"remedy_sought"`

	race string
}

// NewStuckFleets words the diagnoses.
func NewStuckFleets(s Scope, stuck []*analysis.Stuck) *StuckFleets {
	v := &StuckFleets{Header: s.Header(), Hidden: HiddenStuck{Hidden: s.Hidden()}}
	for _, one := range stuck {
		if s.Visible(one.Fleet.Race) {
			v.Fleets = append(v.Fleets, s.StuckFleet(one))
		} else {
			v.Hidden.Stuck++
		}
	}
	return v
}

var losses = map[nav.Loss]string{
	nav.TargetGone:      "its target no longer exists",
	nav.TargetElsewhere: "its target is in another system",
	nav.TargetAtOrigin:  "its target is at (0, 0), which the game takes for no target",
}

// StuckFleet words one diagnosis.
func (s Scope) StuckFleet(one *analysis.Stuck) StuckFleet {
	f, race := one.Fleet, s.World.Race(one.Fleet.Race)
	view := StuckFleet{
		ID: f.ID, Name: f.Name, RaceID: f.Race, System: systemRef(race, f.System), Need: one.Need, Cause: one.Cause,
		Blocks: one.Blocks, Remedy: s.remedy(race, one.Remedy), RemedySought: one.Tried, race: race.Name,
	}
	switch d := one.Decision; one.Cause {
	case analysis.DeadOrder:
		view.Text = fmt.Sprintf("Needs %s, but its redeploy flag is held by the order %q, and %s. The flag stays until the fleet moves on to that order.",
			needWords[one.Need], one.Order.Description, losses[one.Loss])
	case analysis.GateClosed:
		view.Text = fmt.Sprintf("Needs %s, but the gate to the recovery steps stayed closed.", needWords[one.Need])
	default:
		view.Text, view.Quirks = s.wordPlight(d), d.Quirks
		if one.Cause == ai.CarrierReturn {
			view.Text = "The return to a carrier fails. " + view.Text
		}
		if one.LocalPass {
			view.Remedy = &Remedy{Text: fmt.Sprintf("take an increment longer than %s seconds, so that the per-system reload pass serves it", Whole(ai.LongIncrement)), Seconds: ai.LongIncrement + 1}
		}
		if d.Behind != nil {
			view.BehindFleetID = d.Behind.ID
		}
	}
	return view
}

// wordPlight adds the first blocked link when the lack of a route is the cause.
func (s Scope) wordPlight(d *ai.Decision) string {
	if d.Cause != ai.NoRoute || len(d.Blocks) == 0 {
		return s.WordDecision(d)
	}
	return s.WordDecision(d) + " " + wordBlock(s.World.Race(d.Fleet.Race), d.Blocks[0]) + "."
}

var needWords = map[ai.Step]string{ai.Fuel: "fuel", ai.Repair: "repair", ai.Reload: "missiles"}

// CauseTitles head the fleets of each cause.
var CauseTitles = map[ai.Cause]string{
	ai.NoRoute:           "No route",
	ai.NoSource:          "No source",
	ai.TooLittleStock:    "Too little stock",
	ai.AutoRefuelOff:     "Automatic refuelling off",
	ai.CarrierReturn:     "Failing carrier return",
	analysis.DeadOrder:   "Flag with a dead order",
	ai.NoShortage:        "Nothing to fetch",
	ai.NoDamagedShip:     "No damaged ship",
	ai.Queued:            "Queued behind a fleet that cannot be served",
	analysis.WaitingTurn: "Only waiting for a later run",
	analysis.GateClosed:  "Gate closed",
}

// Title names the fleet's plight in a few words.
func (f StuckFleet) Title() string {
	return lo.Ternary(f.Blocks > 0, "Blocking a race's one attempt", CauseTitles[f.Cause])
}

// Document starts with the fleets that hold others up, and groups the rest by cause.
func (v *StuckFleets) Document(d *doc.Document) {
	v.Introduce(d)
	switch {
	case v.Hidden.Races > 0:
		d.Text("No spoilers: among %s, the count of stuck fleets is %s.", Count(v.Hidden.Races, "other race"), Whole(v.Hidden.Stuck))
	case len(v.Fleets) == 0:
		d.Text("No fleet is stuck: each one that needs recovery has orders, or gets them.")
	default:
		d.Text("Needing recovery and not getting it: %s.", Count(len(v.Fleets), "fleet"))
	}
	for _, group := range lo.PartitionBy(v.Fleets, StuckFleet.Title) {
		d.Heading("%s", group[0].Title())
		for _, f := range group {
			d.Item("%s of %s, in %s: %s%s", Named(f.Name, f.ID), f.race, f.System.Name, f.Text, quirkTag(f.Quirks))
			f.advise(d.SubItem)
		}
	}
	if untried := lo.CountBy(v.Fleets, func(f StuckFleet) bool { return !f.RemedySought && f.Cause != analysis.WaitingTurn }); untried > 0 {
		d.Text("To stay quick, no remedy was sought for %s. --race tries more, and explain always tries.", Count(untried, "fleet"))
	}
	if len(v.Fleets) > 0 {
		d.Text("aurorasim explain --fleet %d tells that fleet's whole story.", v.Fleets[0].ID)
	}
}

func (f StuckFleet) advise(say func(format string, args ...any)) {
	if f.Blocks > 0 {
		say("Waiting behind it: %s.", Count(f.Blocks, "fleet"))
	}
	switch {
	case f.Cause == analysis.WaitingTurn || f.Cause == analysis.GateClosed:
	case f.Remedy != nil:
		say("%s", f.Remedy.sentence())
	case f.RemedySought && f.Cause != ai.Queued:
		say("No small remedy could be confirmed.")
	}
}

// Records has a row for each fleet.
func (v *StuckFleets) Records() doc.Records {
	r := doc.Records{Header: []string{"id", "name", "race_id", "system", "need", "cause", "blocks", "text", "remedy", "remedy_flags"}}
	for _, f := range v.Fleets {
		remedy := lo.FromPtr(f.Remedy)
		r.Add(Digits(f.ID), f.Name, Digits(f.RaceID), f.System.Name, string(f.Need), string(f.Cause), Digits(f.Blocks), f.Text, remedy.Text, remedy.flags())
	}
	return r
}
