package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// RunComparison is the fleets that fare differently once quirks are fixed.
type RunComparison struct {
	Header
	// Written is always false: a comparison only reads.
	Written bool             `json:"written"`
	Fleets  []ComparedFleet  `json:"fleets"`
	Hidden  HiddenDifference `json:"hidden"`
}

// HiddenDifference counts the differing fleets that --no-spoilers leaves out.
type HiddenDifference struct {
	Hidden
	Different int `json:"different"`
}

// ComparedFleet is one fleet's two fates.
type ComparedFleet struct {
	ID     game.FleetID `json:"id"`
	Name   string       `json:"name"`
	RaceID game.RaceID  `json:"race_id"`
	Game   FleetFate    `json:"game"`
	Fixed  FleetFate    `json:"fixed"`
	// Quirks are the fixed ones that touched this fleet in the game's own run.
	Quirks []quirk.Name `json:"quirks"`
}

// FleetFate is a fleet's ratings, the help that it got and the needs left unmet.
type FleetFate struct {
	FleetRatings
	Decisions []Decision `json:"decisions"`
}

// NewRunComparison words the differences.
func NewRunComparison(result campaign.CompareRunsResult) *RunComparison {
	s := NewScope(result.Scope)
	v := &RunComparison{
		Header: s.Header(),
		Hidden: HiddenDifference{Hidden: s.Hidden(), Different: result.HiddenDifferences},
	}
	fate := func(f analysis.Fate) FleetFate {
		return FleetFate{FleetRatings: Ratings(f.Rating), Decisions: Each(f.Decisions, s.Decision)}
	}
	for _, one := range result.Differences {
		seen := one.Game.Rating.AllQuirks()
		for _, d := range one.Game.Decisions {
			seen.Add(d.Quirks...)
		}
		v.Fleets = append(v.Fleets, ComparedFleet{
			ID:     one.Fleet.ID,
			Name:   one.Fleet.Name,
			RaceID: one.Fleet.Race,
			Game:   fate(one.Game),
			Fixed:  fate(one.Fixed),
			Quirks: Only(seen, s.Fixes.Has),
		})
	}
	return v
}

func (f FleetFate) sentences() []string {
	return Each(f.Decisions, func(d Decision) string { return d.Text })
}

func (f FleetFate) sentencesNotIn(other FleetFate) []string {
	return Only(f.sentences(), func(text string) bool { return !slices.Contains(other.sentences(), text) })
}

// text leaves out what the two fates share, unless nothing else tells them apart.
func (f FleetFate) text(other FleetFate) string {
	parts, theirs := f.sentencesNotIn(other), other.sentencesNotIn(f)
	if len(parts) == 0 && (len(theirs) > 0 || f.FleetRatings == other.FleetRatings) {
		parts = f.sentences()
		if len(parts) == 0 {
			parts = []string{"No orders."}
		}
	}
	if f.FleetRatings != other.FleetRatings {
		parts = append(
			parts,
			fmt.Sprintf("Rated fuel %s, systems %s, missiles %s, %s.", f.Fuel, f.Systems, f.Missiles, f.Availability),
		)
	}
	return strings.Join(parts, " ")
}

// Document sets each fleet's two fates one above the other.
func (v *RunComparison) Document(d *doc.Document) {
	v.Introduce(d)
	if !v.Hidden.noSpoilers {
		d.Text("Faring differently with the fixes: %s.", Count(len(v.Fleets), "fleet"))
	}
	for _, f := range v.Fleets {
		d.Item("%s%s", Named(f.Name, f.ID), quirkTag(f.Quirks))
		d.SubItem("Game: %s", f.Game.text(f.Fixed))
		d.SubItem("Fixed: %s", f.Fixed.text(f.Game))
	}
	v.Hidden.Mention(d)
	d.Text("A comparison writes nothing.")
}

// Records has a row for each fleet.
func (v *RunComparison) Records() doc.Records {
	r := doc.Records{Header: []string{"id", "name", "race_id", "game", "fixed", "quirks"}}
	for _, f := range v.Fleets {
		r.Add(Digits(f.ID), f.Name, Digits(f.RaceID), f.Game.text(f.Fixed), f.Fixed.text(f.Game), Join(f.Quirks))
	}
	return r
}
