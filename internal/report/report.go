// Package report words the results of the rules. Each result is one view,
// which is its JSON form and prints itself in the other formats.
package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// FormatVersion is the "format" key of every JSON result.
const FormatVersion = 1

// Scope is what a view is worded from: the world that the user may see, and how it departs from the game.
type Scope struct {
	World *game.World
	// Layout is the shape of the save's tables.
	Layout      string
	Fixes       quirk.Fixes
	Assumptions []string
	// Games are all the games of the save.
	Games []game.GameRow

	finder      *lookup.Finder
	hidden      campaign.Hidden
	versionNote campaign.VersionNote
}

// NewScope prepares to word a result.
func NewScope(from campaign.Scope) Scope {
	s := Scope{
		World:  from.World,
		Layout: from.Layout,
		Fixes:  from.Fixes,
		Games:  from.Games,

		finder:      lookup.New(from.World, from.NoSpoilers),
		hidden:      from.Hidden,
		versionNote: from.VersionNote,
	}
	for _, assumption := range from.Assumptions {
		s.Assumptions = append(s.Assumptions, wordAssumption(assumption))
	}
	return s
}

// NoSpoilers reports whether the result came without the NPRs. A view may say so, but has nothing to hide itself.
func (s Scope) NoSpoilers() bool { return s.finder.NoSpoilers() }

// Versioned starts the JSON of a result that is about no one game.
type Versioned struct {
	Format int `json:"format"`
}

// Version returns the present format.
func Version() Versioned { return Versioned{FormatVersion} }

// Header starts the JSON of a result about a game.
type Header struct {
	Versioned
	Game        GameRef      `json:"game"`
	Fixes       []quirk.Name `json:"fixes"`
	Assumptions []string     `json:"assumptions"`
	// VersionNote is given when the answer rates or plans on a save from game 3.x.
	VersionNote *VersionNote `json:"version_note,omitempty"`
}

// GameRef names a game and its clock.
type GameRef struct {
	ID      game.GameID  `json:"id"`
	Name    string       `json:"name"`
	Date    string       `json:"date"`
	DateISO string       `json:"date_iso"`
	Seconds game.Seconds `json:"seconds"`
}

func gameRef(g game.GameRow) GameRef {
	return GameRef{ID: g.ID, Name: g.Name, Date: Date(g, g.Time), DateISO: DateISO(g, g.Time), Seconds: g.Time}
}

// Header describes the scope.
func (s Scope) Header() Header {
	return Header{
		Versioned:   Version(),
		Game:        gameRef(s.World.Game),
		Fixes:       s.Fixes.Names(),
		Assumptions: s.Assumptions,
		VersionNote: newVersionNote(s.versionNote),
	}
}

// Introduce starts a document with the game, and with any departure from it.
func (h Header) Introduce(d *doc.Document) {
	d.Text("%s (game %d), %s", h.Game.Name, h.Game.ID, h.Game.Date)
	h.Departures(d)
}

// Departures lists what may set the answer apart from the game: its version, the fixes and the assumptions.
func (h Header) Departures(d *doc.Document) {
	h.VersionNote.mention(d)
	if len(h.Fixes) == len(quirk.All()) {
		d.Item("Every quirk is fixed, so this is not what the game does.")
	} else if len(h.Fixes) > 0 {
		d.Item("Fixed, unlike in the game: %s.", Join(h.Fixes))
	}
	for _, assumption := range h.Assumptions {
		d.Item("Assumed: %s.", assumption)
	}
}

// Hidden counts what is kept out of a spoiler-free result. Only JSON gives the figures.
type Hidden struct {
	Races  int `json:"races"`
	Fleets int `json:"fleets"`

	noSpoilers bool
}

// Mention says that NPRs are left out. It says so whether or not there are any, since that is a spoiler too.
func (h Hidden) Mention(d *doc.Document) {
	if h.noSpoilers {
		d.Text("No spoilers: nothing of the other races is shown.")
	}
}

// Hidden counts the races that the user may not see, and their fleets.
func (s Scope) Hidden() Hidden {
	return Hidden{Races: s.hidden.Races, Fleets: s.hidden.Fleets, noSpoilers: s.NoSpoilers()}
}

// Ref is an object by ID and name.
type Ref[ID ~int64] struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

func (r Ref[ID]) String() string { return Named(r.Name, r.ID) }

// Named puts an ID beside a name.
func Named[ID ~int64](name string, id ID) string {
	if strings.TrimSpace(name) == "" {
		name = "Unnamed"
	}
	return fmt.Sprintf("%s (%d)", name, id)
}

// Saved says what became of the save after a command that can write.
type Saved struct {
	Written bool `json:"written"`
	// Changed is true when there was something to write, on a dry run too.
	Changed bool `json:"changed"`
	// Copy is true when the result went to --out.
	Copy bool `json:"-"`
}

func newSaved(from campaign.Saved) Saved {
	return Saved{Written: from.Written, Changed: from.Changed, Copy: from.Copy}
}

// Conclude ends a document with the fate of the save.
func (s Saved) Conclude(d *doc.Document) {
	switch {
	case s.Written && s.Copy:
		d.Text("The result was written to the new file. The save itself is untouched.")
	case s.Written:
		d.Text("The save was updated.")
	case s.Changed:
		d.Text("Nothing was written.")
	default:
		d.Text("Nothing changed, so nothing was written.")
	}
}
