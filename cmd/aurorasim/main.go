// Command aurorasim simulates NPR fleet recovery and fleet organisation on Aurora 4X saves.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/fatih/color"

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

func main() {
	a := &app{stdout: os.Stdout, stderr: os.Stderr, colour: !color.NoColor}
	os.Exit(a.execute(context.Background(), os.Args[1:]))
}

// app is one invocation: its streams and its global flags.
type app struct {
	stdout, stderr io.Writer
	colour         bool

	save       string
	game       string
	format     doc.Format
	noSpoilers bool
	fixNames   []string

	// warned keeps a second save from repeating the warnings of the first.
	warned []string
}

// execute runs a command line, and is the one place that picks the exit status.
func (a *app) execute(ctx context.Context, args []string) int {
	root := newRootCmd(a)
	root.SetArgs(args)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return exitDone
	case errors.Is(err, errFindings):
		return exitFindings
	default:
		a.tell("aurorasim: %v", err)
		return exitError
	}
}

// print writes a result to standard output.
func (a *app) print(v doc.View) error { return doc.Print(a.stdout, a.format, a.colour, v) }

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
