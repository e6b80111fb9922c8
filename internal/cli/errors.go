package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// badUsage is an error in the command line itself, and so may name flags.
func badUsage(format string, args ...any) error { return fault.New(fault.BadRequest, format, args...) }

// reportError gives an error one line on standard error, and for a program one JSON object on standard output.
func (a *app) reportError(cmd *cobra.Command, args []string, err error) {
	typed := fault.Of(err)
	message := typed.Error() + a.wordHint(cmd, typed.Hint)
	if errors.Is(err, context.Canceled) && !a.wrote.Load() {
		message = "stopped; no save was changed"
	}
	if typed.Field != "" {
		message = "--" + typed.Field + ": " + message
	}
	a.tell("aurorasim: %s", message)
	if asksForJSON(args) && !a.printed {
		// If this fails too, standard error has the line already.
		_ = doc.Print(a.stdout, doc.JSON, false, report.NewFailure(typed.Code, message))
	}
}

// wordHint ends a message with the flag or command that gets past the error.
func (a *app) wordHint(cmd *cobra.Command, hint fault.Hint) string {
	switch hint {
	case fault.ShowSpoilers:
		if hidesByDefault(cmd) {
			return " (what belongs to NPRs is hidden without --spoilers)"
		}
		return " (--no-spoilers hides what belongs to NPRs)"
	case fault.NameTheSave:
		path, _ := a.savePath() // it was found, or the write would not have been tried
		return ": add --save " + path + ", or use --dry-run or --out"
	case fault.ListQuirks:
		return " (aurorasim quirks lists them)"
	case fault.Overwrite:
		return "; add --overwrite to replace it"
	case fault.WriteInPlace:
		return "; to write in place, leave out --out"
	case fault.WriteACopy:
		return ": use --out or --dry-run"
	case fault.IgnoreRunningGame:
		return ", or add --" + ignoreRunningGameFlag
	case fault.UndoAnyway:
		return "; add --yes to take that back too (the save is backed up first)"
	case fault.RunCheck:
		return " (aurorasim check says what the game would make of it)"
	case fault.ListBackups:
		return " (aurorasim undo --list shows them)"
	default:
		return ""
	}
}

// asksForJSON reads the format alone, since the error may have stopped the parsing before that flag.
func asksForJSON(args []string) bool {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(action.LowerCaseFlags)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	format := flags.String("format", "", "")
	_ = flags.Parse(args)
	return strings.EqualFold(*format, string(doc.JSON))
}
