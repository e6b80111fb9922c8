// Package cli is the command line. It parses flags into a request, calls package campaign, and prints the result.
// The environment, signals and the exit status are its business alone.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/fatih/color"
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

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
	paceCollector()
	ctx, stop := cancelOnInterrupt(ctx)
	defer stop()
	a := &app{
		stdin:   interruptibleReader{ctx: ctx, input: os.Stdin},
		stdout:  os.Stdout,
		stderr:  os.Stderr,
		colour:  !color.NoColor,
		version: version,
	}
	if mousetrap.StartedByExplorer() {
		args = argsOfDoubleClick(args)
	}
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

	output output
	// printed is set once a result has gone to the output.
	printed bool
	// wrote is set once a save has been changed or made.
	wrote atomic.Bool
}

// execute runs a command line, and is the one place that picks the exit status.
func (a *app) execute(ctx context.Context, args []string) int {
	a.output.stdout = a.stdout
	root := newRootCmd(a)
	root.SetArgs(args)
	root.SetOut(&a.output)
	root.SetErr(a.stderr)
	cmd, err := a.runCommand(ctx, root)

	status := exitDone
	if errors.Is(err, errFindings) {
		status, err = exitFindings, nil
	}
	outputErr := a.output.finish(a.format)
	if err = cmp.Or(err, outputErr); err == nil {
		return status
	}
	if a.wrote.Load() {
		// exitError promises that nothing has changed.
		a.reportError(cmd, args, fmt.Errorf("the save was written, but then: %w", err))
		return status
	}
	a.reportError(cmd, args, err)
	return exitError
}

// runCommand turns a panic after a write into an error, because Go would exit with exitError's number.
func (a *app) runCommand(ctx context.Context, root *cobra.Command) (cmd *cobra.Command, err error) {
	defer func() {
		if !a.wrote.Load() {
			return
		}
		if cause := recover(); cause != nil {
			cmd, err = root, fmt.Errorf("a bug in aurorasim: %v", cause)
		}
	}()
	return root.ExecuteContextC(ctx)
}

// print writes a result to the output.
func (a *app) print(v doc.View) error {
	a.printed = true
	if noted, ok := v.(interface{ VersionSentences() []string }); ok && a.format == doc.CSV {
		for _, sentence := range noted.VersionSentences() {
			a.tell("note: %s", sentence)
		}
	}
	err := doc.Print(&a.output, a.format, a.colour && !a.output.toFile(), v)
	if errors.Is(err, a.output.failure) {
		return nil // execute reports it, and keeps the status that the command gives
	}
	return err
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
