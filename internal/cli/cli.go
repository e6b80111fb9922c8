// Package cli is the command line. It parses flags into a request, calls package campaign, and prints the result.
// The environment, signals and the exit status are its business alone.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/fatih/color"

	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// The exit statuses.
const (
	exitDone     = 0
	exitFindings = 1
	exitError    = 2
)

// errFindings ends a command whose printed result is a gap, a difference or a refusal.
var errFindings = errors.New("findings were reported")

// Main runs a command line on the process's own streams, and returns the exit status.
func Main(ctx context.Context, version string, args []string) int {
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, colour: !color.NoColor, version: version}
	return a.execute(ctx, args)
}

// app is one invocation: its streams and its global flags.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	colour         bool
	version        string

	save       string
	game       string
	format     doc.Format
	noSpoilers bool
	fixNames   []string
	// fixes are the fixNames, once they have been checked.
	fixes quirk.Fixes

	// printed is set once a result has gone to standard output.
	printed bool
}

// execute runs a command line, and is the one place that picks the exit status.
func (a *app) execute(ctx context.Context, args []string) int {
	root := newRootCmd(a)
	root.SetArgs(args)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	cmd, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFindings):
		return exitFindings
	default:
		a.reportError(cmd, args, err)
		return exitError
	}
}

// print writes a result to standard output.
func (a *app) print(v doc.View) error {
	a.printed = true
	return doc.Print(a.stdout, a.format, a.colour, v)
}

// printFindings prints a result, and makes the exit status 1 if it found something.
func (a *app) printFindings(v doc.View, found bool) error {
	if err := a.print(v); err != nil || !found {
		return err
	}
	return errFindings
}

// tell writes one line to standard error.
func (a *app) tell(format string, args ...any) {
	fmt.Fprintln(a.stderr, doc.Clean(fmt.Sprintf(format, args...)))
}

// warn tells the user of something that did not stop the command.
func (a *app) warn(format string, args ...any) { a.tell("warning: "+format, args...) }
