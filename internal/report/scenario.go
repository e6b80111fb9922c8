package report

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Contents counts what a new save or scenario holds.
type Contents struct {
	Races    int `json:"races"`
	Systems  int `json:"systems"`
	Colonies int `json:"colonies"`
	Fleets   int `json:"fleets"`
	Ships    int `json:"ships"`
}

func contentsOf(r *game.Rows) Contents {
	systems := lo.UniqBy(r.KnownSystems, func(s game.KnownSystem) game.SystemID { return s.ID })
	return Contents{len(r.Races), len(systems), len(r.Colonies), len(r.Fleets), len(r.Ships)}
}

func (c Contents) words() string {
	counts := []string{Count(c.Races, "race"), Count(c.Systems, "system"), Count(c.Colonies, "colony"), Count(c.Fleets, "fleet"), Count(c.Ships, "ship")}
	return Series(counts, len(counts))
}

func (c Contents) records(file string) doc.Records {
	r := doc.Records{Header: []string{"file", "races", "systems", "colonies", "fleets", "ships"}}
	r.Add(file, Digits(c.Races), Digits(c.Systems), Digits(c.Colonies), Digits(c.Fleets), Digits(c.Ships))
	return r
}

// Built is a save that was made from a scenario.
type Built struct {
	Header
	File   string `json:"file"`
	Layout string `json:"layout"`
	Contents
	// Next lists commands to try.
	Next []string `json:"next"`
}

// NewBuilt describes the new save.
func NewBuilt(s Scope, file, layout string) *Built {
	return &Built{Header: s.Header(), File: file, Layout: layout, Contents: contentsOf(s.World.Saved())}
}

// Document says what was written.
func (v *Built) Document(d *doc.Document) {
	d.Text("Wrote %s: %s, with %s.", v.File, v.Game.Name, v.words())
	suggestCommands(d, v.Next)
}

// Records is one row of counts.
func (v *Built) Records() doc.Records { return v.records(v.File) }

func suggestCommands(d *doc.Document, commands []string) {
	if len(commands) > 0 {
		d.Text("Try next:")
		d.Lines(lo.Map(commands, func(command string, _ int) doc.Line { return doc.Line{{Text: "  " + command}} }))
	}
}

// DemoCommands lists what to try on a save of the demo campaign.
func DemoCommands(file string, noSpoilers bool) []string {
	commands := []string{"stuck", "explain --fleet 123", "tree", "run --seconds 432000"}
	if noSpoilers {
		commands = []string{"tree", "overview fleet:1", "check"}
	}
	if strings.ContainsAny(file, " '&()") {
		file = `"` + file + `"`
	}
	return lo.Map(commands, func(command string, _ int) string { return fmt.Sprintf("aurorasim %s --save %s", command, file) })
}

// Demo is the planner's briefing on the built-in campaign.
type Demo struct {
	*Briefing
	// Next lists commands to try.
	Next []string `json:"next"`
}

// NewDemo words the runs.
func NewDemo(s Scope, runs []*ai.Run, noSpoilers bool) *Demo {
	next := append([]string{"aurorasim demo --out game.db"}, DemoCommands("game.db", noSpoilers)...)
	return &Demo{NewBriefing(s, runs, Saved{Changed: true}), next}
}

// Document is the briefing, and where to go from there.
func (v *Demo) Document(d *doc.Document) {
	v.Briefing.Document(d)
	suggestCommands(d, v.Next)
}

// Extracted is a scenario that was cut from a save.
type Extracted struct {
	Header
	File          string            `json:"file"`
	Fleet         Ref[game.FleetID] `json:"fleet"`
	NamesReplaced bool              `json:"names_replaced"`
	Contents
}

// NewExtracted describes the new scenario, whose rows are given.
func NewExtracted(s Scope, f *game.Fleet, file string, rows *game.Rows, namesReplaced bool) *Extracted {
	return &Extracted{s.Header(), file, fleetRef(f), namesReplaced, contentsOf(rows)}
}

// Document says what was written and checked.
func (v *Extracted) Document(d *doc.Document) {
	v.Introduce(d)
	d.Text("Wrote %s, with %s.", v.File, v.words())
	d.Text("Checked: %s gets the same ratings and decisions there as in the save.", v.Fleet)
	if !v.NamesReplaced {
		d.Text("It holds names from your campaign; --replace-names leaves them out.")
	}
}

// Records is one row of counts.
func (v *Extracted) Records() doc.Records { return v.records(v.File) }
