package server

import (
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/report"
)

// hidingCommands hide the NPRs unless asked. The other commands show them unless asked.
var hidingCommands = []string{"doctor", "unstick", "logistics", "navy"}

// command is what a player would type to get, in a terminal, what the screen shows. Its words are not yet quoted.
func (v *visit) command(words ...string) string {
	line := v.fileCommand(words...)
	if v.game != "" {
		line += " --game " + report.Word(v.game)
	}
	for _, fix := range v.fixes {
		line += " --fix " + fix
	}
	hides := slices.Contains(hidingCommands, words[0])
	switch {
	case hides && v.spoilers:
		return line + " --spoilers"
	case !hides && !v.spoilers:
		return line + " --no-spoilers"
	default:
		return line
	}
}

// fileCommand is for a command on the whole file.
func (v *visit) fileCommand(words ...string) string {
	return "aurorasim " + strings.Join(report.Each(words, report.Word), " ") + " --save " + report.PathWord(v.save)
}
