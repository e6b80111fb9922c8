//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// benchmark is what to measure, and how.
type benchmark struct {
	folder, program string
	// otherBuild may be empty.
	otherBuild    string
	jobPattern    *regexp.Regexp
	rounds        int
	processorTime bool
}

// measure prints a table for each save. A job that fails is told at the end, and the others still run.
func (b benchmark) measure(chosen []save) error {
	if !slices.ContainsFunc(jobs, func(j job) bool { return b.jobPattern.MatchString(j.line) }) {
		return fmt.Errorf("no job matches %q", b.jobPattern)
	}
	if b.otherBuild != "" {
		if _, err := timed(b.otherBuild, "--version"); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp(b.folder, "scratch")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := writePlans(scratch); err != nil {
		return err
	}
	usual, err := newSubject(usualSave, b.folder, scratch, b.program)
	if err != nil {
		return err
	}
	var failures error
	for _, s := range chosen {
		subject, err := newSubject(s, b.folder, scratch, b.program)
		if err == nil {
			err = b.printTable(subject, usual)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (b benchmark) printTable(s, usual subject) error {
	clock := "ms"
	if b.processorTime {
		clock = "CPU ms"
	}
	headings := []string{"Job", clock, "Peak MB", "Shell, " + clock, "x shell", "x usual", "x baseline"}
	if b.otherBuild != "" {
		headings = append(headings, "Other, "+clock, "Other, MB", "x other's time", "x other's MB")
	}
	fmt.Printf("\n%s: %d MB, and a forced run gives %d orders\n\n", s.name, s.bytes/1e6, s.orders)
	printRow(headings)
	fmt.Println("|---" + strings.Repeat("|--:", len(headings)-1) + "|")

	var failures error
	for _, j := range jobs {
		if !b.jobPattern.MatchString(j.line) || !j.suits(s.save) {
			continue
		}
		measured, err := b.measureJob(j, s, usual)
		if err != nil {
			printRow([]string{"`" + j.line + "`", "failed"})
			failures = errors.Join(failures, fmt.Errorf("%s on %s: %w", j.line, s.name, err))
			continue
		}
		printRow(b.cells(j, measured))
	}
	return failures
}

func printRow(cells []string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

// costs are those of a job and of all that it is set against. One that was not measured is zero.
type costs struct{ ours, shell, onUsual, baseline, otherBuild cost }

// measureJob runs them all in turn in every round, because a machine's speed drifts.
func (b benchmark) measureJob(j job, s, usual subject) (costs, error) {
	var c costs
	for range b.rounds {
		failures := []error{c.ours.keepBest(s.run(b.program, j.line))}
		if b.otherBuild != "" {
			_ = c.otherBuild.keepBest(s.run(b.otherBuild, j.line)) // an older build may lack the command
		}
		if j.baseline != "" {
			failures = append(failures, c.baseline.keepBest(s.run(b.program, j.baseline)))
		}
		if s.name != usual.name {
			failures = append(failures, c.onUsual.keepBest(usual.run(b.program, j.line)))
		}
		failures = append(failures, c.shell.keepBest(s.dump()))
		if err := cmp.Or(failures...); err != nil {
			return costs{}, err
		}
	}
	return c, nil
}

func (b benchmark) cells(j job, c costs) []string {
	ours := b.timeOf(c.ours)
	againstBaseline := ratio(ours, b.timeOf(c.baseline))
	if j.baseline != "" {
		againstBaseline += " of `" + j.baseline + "`"
	}
	cells := []string{
		"`" + j.line + "`",
		whole(ours.Milliseconds()),
		whole(c.ours.peakBytes / 1e6),
		whole(b.timeOf(c.shell).Milliseconds()),
		ratio(ours, b.timeOf(c.shell)),
		ratio(ours, b.timeOf(c.onUsual)),
		againstBaseline,
	}
	if b.otherBuild == "" {
		return cells
	}
	return append(cells,
		whole(b.timeOf(c.otherBuild).Milliseconds()),
		whole(c.otherBuild.peakBytes/1e6),
		ratio(ours, b.timeOf(c.otherBuild)),
		ratio(c.ours.peakBytes, c.otherBuild.peakBytes),
	)
}

func (b benchmark) timeOf(c cost) time.Duration {
	if b.processorTime {
		return c.processor
	}
	return c.elapsed
}

// whole and ratio leave a cell empty for what was not measured.
func whole(n int64) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(n)
}

func ratio[T ~int64](ours, theirs T) string {
	if theirs == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", float64(ours)/float64(theirs))
}
