// Package regress runs a folder of cases, each on a temporary copy of its save,
// and compares what happens with what was recorded. docs/reproduce.md is the format.
package regress

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/aymanbagabas/go-udiff"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Invocation is one aurorasim command line of a case.
type Invocation struct {
	// Folder is where it runs.
	Folder string
	Args   []string
	// Fixes come on top of those in Args.
	Fixes          quirk.Fixes
	Stdout, Stderr io.Writer
}

// Program runs a command line and returns its exit status. An error means that it could not be run at all.
type Program func(context.Context, Invocation) (status int, err error)

// Options say how the cases are run.
type Options struct {
	Program Program
	Update  Update
	// Fixes, if there are any, set each case with them against the same case without.
	// What was recorded is then neither compared nor updated.
	Fixes quirk.Fixes
	// Progress hears what share of the cases is done. It may be nil.
	Progress func(done float64)
}

// Update says which results are recorded as the expected ones.
type Update int

// The updates.
const (
	UpdateNothing Update = iota
	// UpdatePrinted records the cases that differ only in what they print.
	UpdatePrinted
	UpdateAll
)

// Status is what came of a case.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Differs Status = "differs"
	// Unrecorded cases have no expected result yet.
	Unrecorded Status = "unrecorded"
	Updated    Status = "updated"
	// Broken cases could not be run.
	Broken Status = "broken"
)

// Result is one case's outcome.
type Result struct {
	// Case is the file's path within the folder.
	Case   string
	Status Status
	// Difference is empty if there is none, or there was nothing to compare with.
	Difference Difference
	// Detail is a unified diff from expected to actual, or why the case is broken.
	Detail string
}

// Run runs every case in the folder and below it, in name order.
func Run(ctx context.Context, folder string, options Options) ([]Result, error) {
	// A Root keeps a case's links and names from reaching outside the folder.
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, fault.New(fault.BadFile, "%s: %w", folder, errors.Unwrap(err))
	}
	defer root.Close()
	names, err := findCases(root)
	if err != nil {
		return nil, fault.New(fault.BadFile, "%s: %w", folder, err)
	}
	if len(names) == 0 {
		return nil, fault.New(fault.BadFile,
			"%s holds no case: a case is a .db save, a .yaml scenario or a .txtar file", folder)
	}

	results := make([]Result, len(names))
	for i, name := range names {
		if options.Progress != nil {
			options.Progress(float64(i) / float64(len(names)))
		}
		results[i], err = runCase(ctx, root, name, options)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			results[i] = Result{Case: name, Status: Broken, Detail: err.Error()}
		}
	}
	return results, nil
}

func runCase(ctx context.Context, root *os.Root, name string, options Options) (Result, error) {
	c, err := readCase(root, name)
	if err != nil {
		return Result{}, err
	}
	if len(options.Fixes) > 0 {
		return c.tryFixes(ctx, options.Program, options.Fixes)
	}
	actual, err := c.play(ctx, options.Program, nil)
	if err != nil {
		return Result{}, err
	}
	result := compare(name, c.expected, actual)
	result.Detail = udiff.Unified("expected", "actual", c.expected, actual)
	if !options.Update.records(result) {
		return result, nil
	}
	result.Status = Updated
	return result, c.record(actual)
}

func (c *testCase) tryFixes(ctx context.Context, program Program, fixes quirk.Fixes) (Result, error) {
	without, err := c.play(ctx, program, nil)
	if err != nil {
		return Result{}, err
	}
	with, err := c.play(ctx, program, fixes)
	if err != nil {
		return Result{}, err
	}
	result := compare(c.name, without, with)
	result.Detail = udiff.Unified("without the fix", "with the fix", without, with)
	return result, nil
}

func compare(name, expected, actual string) Result {
	switch expected {
	case actual:
		return Result{Case: name, Status: Passed}
	case "":
		return Result{Case: name, Status: Unrecorded}
	default:
		return Result{Case: name, Status: Differs, Difference: worstDifference(expected, actual)}
	}
}

func (u Update) records(result Result) bool {
	switch u {
	case UpdateAll:
		return result.Status != Passed
	case UpdatePrinted:
		return result.Difference == InPrint
	default:
		return false
	}
}
