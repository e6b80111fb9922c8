// Package regress runs a folder of cases, each on a temporary copy of its save,
// and compares what happens with what was recorded. docs/regress.md is the format.
package regress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Program runs one aurorasim command line in the working folder, and returns its exit status.
type Program func(ctx context.Context, args []string, stdout, stderr io.Writer) int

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
	// Detail is a unified diff from expected to actual, or why the case is broken.
	Detail string
}

// Run runs every case in the folder and below it, in name order. With update,
// it records what happened as the expected result.
//
// It borrows the process's working folder and environment, so nothing else may run beside it.
func Run(ctx context.Context, folder string, program Program, update bool) ([]Result, error) {
	// A Root keeps a case's links and names from reaching outside the folder.
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, errors.Unwrap(err))
	}
	defer root.Close()
	names, err := findCases(root)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no case: a case is a .txtar file or a .yaml scenario", folder)
	}
	defer hideEnvironment()()

	results := make([]Result, len(names))
	for i, name := range names {
		if results[i], err = runCase(ctx, root, name, program, update); err != nil {
			results[i] = Result{name, Broken, err.Error()}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return results, nil
}

func findCases(root *os.Root) (names []string, err error) {
	err = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		switch hidden := strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && (isScenario(name) || strings.EqualFold(path.Ext(name), ".txtar")):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func runCase(ctx context.Context, root *os.Root, name string, program Program, update bool) (Result, error) {
	c, err := readCase(root, name)
	if err != nil {
		return Result{}, err
	}
	actual, err := c.play(ctx, program)
	if err != nil {
		return Result{}, err
	}
	result := Result{name, Differs, udiff.Unified("expected", "actual", c.expected, actual)}
	switch {
	case c.expected == actual:
		result.Status = Passed
	case update:
		result.Status, err = Updated, c.record(actual)
	case c.expected == "":
		result.Status = Unrecorded
	}
	return result, err
}

// hideEnvironment keeps the user's own save and settings from a case, until restore.
func hideEnvironment() (restore func()) {
	hidden := map[string]string{}
	for _, setting := range os.Environ() {
		if name, value, _ := strings.Cut(setting, "="); strings.HasPrefix(strings.ToUpper(name), "AURORASIM_") {
			hidden[name] = value
			os.Unsetenv(name)
		}
	}
	return func() {
		for name, value := range hidden {
			os.Setenv(name, value)
		}
	}
}
