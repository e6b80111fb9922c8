// Package campaign is the one door to a save: all that can be asked of it or done to it.
//
// Each use is a method that takes a request and returns a result. The method alone decides which
// tables to load, whether a write is allowed, and what a caller who wants no spoilers may see.
// The command line, the app and the MCP server all come through here, so they cannot differ.
package campaign

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Options say which campaign is meant, and how it is to be seen.
type Options struct {
	// Save is the path of the save file.
	Save string
	// SaveImplied means that the user did not name the save. It is then never written in place.
	SaveImplied bool
	// Game is an ID or a name. With neither, it is the game last viewed.
	Game string
	// NoSpoilers removes the NPRs from every result, notice and error.
	NoSpoilers bool
	// Fixes are the quirks to switch off.
	Fixes quirk.Fixes

	// Notify is called with whatever is odd but does not stop the work. It may be nil.
	Notify func(Notice)
	// Wrote is called as soon as a save has been changed or made, before any notice of it. It may be nil.
	Wrote func()
	// Progress is told how far a long task has come, from 0 to 1. It may be nil.
	Progress func(task string, done float64)
}

// Campaign is a game in a save. It keeps nothing between calls, not even an open file, so each
// call sees the save as it is then, and any number may run at once.
type Campaign struct{ options Options }

// New names a campaign. It opens nothing.
func New(options Options) *Campaign { return &Campaign{options: options} }

// Notice is something that the user should hear of beside the result.
type Notice struct {
	Level Level
	Text  string
}

// Level says how much a notice matters.
type Level string

// The levels.
const (
	// Warning may make the result wrong, or lead to trouble in the game.
	Warning Level = "warning"
	// Note is something that was done, or left undone, without being asked for.
	Note Level = "note"
	// Info says where a file was written.
	Info Level = "info"
)

func (c *Campaign) notify(level Level, format string, args ...any) {
	if c.options.Notify != nil {
		c.options.Notify(Notice{Level: level, Text: fmt.Sprintf(format, args...)})
	}
}

// track runs a long task, and passes its progress on.
func (c *Campaign) track(task string, work func(progress func(done float64))) {
	if c.options.Progress == nil {
		work(func(float64) {})
		return
	}
	c.options.Progress(task, 0)
	work(func(done float64) { c.options.Progress(task, done) })
	c.options.Progress(task, 1)
}
