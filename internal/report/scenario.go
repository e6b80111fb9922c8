package report

import (
	"github.com/aurorasim/aurorasim/internal/campaign"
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
	systems := GroupBy(r.KnownSystems, func(s game.KnownSystem) game.SystemID { return s.ID })
	return Contents{
		Races:    len(r.Races),
		Systems:  len(systems),
		Colonies: len(r.Colonies),
		Fleets:   len(r.Fleets),
		Ships:    len(r.Ships),
	}
}

func (c Contents) words() string {
	counts := []string{
		Count(c.Races, "race"),
		Count(c.Systems, "system"),
		Count(c.Colonies, "colony"),
		Count(c.Fleets, "fleet"),
		Count(c.Ships, "ship"),
	}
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
func NewBuilt(result campaign.BuildResult) *Built {
	s := NewScope(result.Scope)
	return &Built{Header: s.Header(), File: result.Path, Layout: s.Layout, Contents: contentsOf(s.World.Saved())}
}

// NewBuiltDemo describes a new save of the demo campaign, and what to try on it.
func NewBuiltDemo(result campaign.BuildResult) *Built {
	v := NewBuilt(result)
	v.Next = demoCommands(result.Path, result.Scope.NoSpoilers)
	return v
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
		d.Lines(Each(commands, func(command string) doc.Line { return doc.Line{{Text: "  " + command}} }))
	}
}

// demoCommands lists what to try on a save of the demo campaign.
func demoCommands(file string, noSpoilers bool) []string {
	commands := []string{"stuck", "explain --fleet 123", "tree", "run --seconds 432000"}
	if noSpoilers {
		commands = []string{"tree", "overview fleet:1", "check"}
	}
	return Each(commands, func(command string) string { return "aurorasim " + command + " --save " + PathWord(file) })
}

// Demo is the planner's briefing on the built-in campaign.
type Demo struct {
	*Briefing
	// Next lists commands to try.
	Next []string `json:"next"`
}

// NewDemo words the runs.
func NewDemo(result campaign.RunResult) *Demo {
	next := append([]string{"aurorasim demo --out game.db"}, demoCommands("game.db", result.Scope.NoSpoilers)...)
	return &Demo{Briefing: NewBriefing(result), Next: next}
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

// NewExtracted describes the new scenario.
func NewExtracted(result campaign.ExtractResult) *Extracted {
	return &Extracted{
		Header:        NewScope(result.Scope).Header(),
		File:          result.Path,
		Fleet:         fleetRef(result.Fleet),
		NamesReplaced: result.NamesReplaced,
		Contents:      contentsOf(result.Rows),
	}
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
