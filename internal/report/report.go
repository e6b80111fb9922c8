// Package report words the results of the rules. Each result is one view,
// which is its JSON form and prints itself in the other formats.
package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// FormatVersion is the "format" key of every JSON result.
const FormatVersion = 1

// Scope is what a view is made from: the world, what the user may see of it,
// and how it departs from the game.
type Scope struct {
	World *game.World
	*lookup.Finder
	Fixes       quirk.Fixes
	Assumptions []string
	// Games are all the games of the save.
	Games []game.GameRow
}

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
}

// GameRef names a game and its clock.
type GameRef struct {
	ID      game.GameID  `json:"id"`
	Name    string       `json:"name"`
	Date    string       `json:"date"`
	Seconds game.Seconds `json:"seconds"`
}

func gameRef(g game.GameRow) GameRef { return GameRef{g.ID, g.Name, Date(g, g.Time), g.Time} }

// Header describes the scope.
func (s Scope) Header() Header {
	return Header{Version(), gameRef(s.World.Game), s.Fixes.Names(), s.Assumptions}
}

// Introduce starts a document with the game, and with any departure from it.
func (h Header) Introduce(d *doc.Document) {
	d.Text("%s (game %d), %s", h.Game.Name, h.Game.ID, h.Game.Date)
	h.Departures(d)
}

// Departures lists the fixes and assumptions.
func (h Header) Departures(d *doc.Document) {
	if len(h.Fixes) == len(quirk.All()) {
		d.Item("Every quirk is fixed, so this is not what the game does.")
	} else if len(h.Fixes) > 0 {
		d.Item("Fixed, unlike in the game: %s.", Join(h.Fixes))
	}
	for _, assumption := range h.Assumptions {
		d.Item("Assumed: %s.", assumption)
	}
}

// Hidden counts what --no-spoilers keeps out of a result.
type Hidden struct {
	Races  int `json:"races"`
	Fleets int `json:"fleets"`
}

// Mention says that something is hidden, if it is.
func (h Hidden) Mention(d *doc.Document) {
	if h.Races > 0 {
		d.Text("No spoilers: %s with %s not shown.", Count(h.Races, "other race"), Count(h.Fleets, "fleet"))
	}
}

// Hidden counts the races that the user may not see, and their fleets.
func (s Scope) Hidden() Hidden {
	var h Hidden
	for _, race := range s.World.Races() {
		if !s.Visible(race.ID) {
			h.Races++
			h.Fleets += len(s.World.FleetsOf(race.ID))
		}
	}
	return h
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
