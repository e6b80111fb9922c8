package report

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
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

// NewRunComparison words the differences. The scope's fixes are those compared.
func NewRunComparison(s Scope, differences []analysis.Difference) *RunComparison {
	v := &RunComparison{Header: s.Header(), Hidden: HiddenDifference{Hidden: s.Hidden()}}
	fate := func(f analysis.Fate) FleetFate {
		return FleetFate{Ratings(f.Rating), lo.Map(f.Decisions, func(d *ai.Decision, _ int) Decision { return s.Decision(d) })}
	}
	for _, one := range differences {
		if !s.Visible(one.Fleet.Race) {
			v.Hidden.Different++
			continue
		}
		seen := one.Game.Rating.AllQuirks()
		for _, d := range one.Game.Decisions {
			seen.Add(d.Quirks...)
		}
		fixed := lo.Filter(seen, func(name quirk.Name, _ int) bool { return s.Fixes.Has(name) })
		v.Fleets = append(v.Fleets, ComparedFleet{one.Fleet.ID, one.Fleet.Name, one.Fleet.Race, fate(one.Game), fate(one.Fixed), fixed})
	}
	return v
}

// text leaves out what the two fates share, unless nothing else tells them apart.
func (f FleetFate) text(other FleetFate) string {
	texts := func(f FleetFate) []string {
		return lo.Map(f.Decisions, func(d Decision, _ int) string { return d.Text })
	}
	parts, theirs := lo.Difference(texts(f), texts(other))
	if len(parts) == 0 && (len(theirs) > 0 || f.FleetRatings == other.FleetRatings) {
		parts = texts(f)
		if len(parts) == 0 {
			parts = []string{"No orders."}
		}
	}
	if f.FleetRatings != other.FleetRatings {
		parts = append(parts, fmt.Sprintf("Rated fuel %s, systems %s, missiles %s, %s.", f.Fuel, f.Systems, f.Missiles, f.Availability))
	}
	return strings.Join(parts, " ")
}

// Document sets each fleet's two fates one above the other.
func (v *RunComparison) Document(d *doc.Document) {
	v.Introduce(d)
	d.Text("Faring differently with the fixes: %s.", Count(len(v.Fleets)+v.Hidden.Different, "fleet"))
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
