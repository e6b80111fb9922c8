//go:build unix

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/aurorasim/aurorasim/internal/game"
)

// rounds is how often each job runs. The fastest counts, since noise only ever adds time.
const rounds = 5

// jobs are run with --save. FLEET stands for the first stuck fleet, and DIR for a scratch folder.
var jobs = []string{
	"run --seconds 432000",
	"run --seconds 432000 --no-backup",
	"run --seconds 432000 --dry-run",
	"readiness --format json",
	"explain --fleet FLEET",
	"stuck",
	"tree",
	"check",
	"overview fleet:FLEET",
	"org rename fleet:FLEET Renamed",
	"apply DIR/20-lines.txt",
	"apply DIR/2000-lines.txt",
	"list ships --format csv",
	"forecast --days 365",
	"forecast --days 365 --compare",
	"report --out DIR/report.html --overwrite",
	"report --out DIR/report.html --overwrite --forecast 365d",
}

type cost struct {
	time   time.Duration
	memory int64 // bytes at the peak
}

func measure(dir, program string, only []string) error {
	usual := filepath.Join(dir, saves[0].name+".db")
	for _, s := range saves {
		if len(only) == 0 || slices.Contains(only, s.name) {
			if err := measureSave(filepath.Join(dir, s.name+".db"), program, usual); err != nil {
				return err
			}
		}
	}
	return nil
}

// A subject is a save, with a fleet to ask about.
type subject struct {
	path  string
	fleet game.FleetID
}

// measureSave prints one table. A machine's speed drifts, so each round times the shell and the usual save afresh.
func measureSave(path, program, usualPath string) error {
	scratch, err := os.MkdirTemp(filepath.Dir(path), "scratch")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	save, errSave := newSubject(path, program)
	usual, errUsual := newSubject(usualPath, program)
	tables, errTables := shell(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
	if err := errors.Join(errSave, errUsual, errTables, writePlans(scratch)); err != nil {
		return err
	}
	dump := []string{"sqlite3", path, "SELECT * FROM " + strings.Join(tables, "; SELECT * FROM ")}

	fmt.Printf("\n%s\n\n| Job | ms | Shell, ms | x shell | x usual | Peak MB |\n|---|--:|--:|--:|--:|--:|\n", filepath.Base(path))
	for _, job := range jobs {
		var ours, theirs, onUsual cost
		for range rounds {
			err := errors.Join(ours.add(save.run(program, job, scratch)), onUsual.add(usual.run(program, job, scratch)), theirs.add(timed(dump)))
			if err != nil {
				return fmt.Errorf("%s on %s: %w", job, path, err)
			}
		}
		fmt.Printf("| `%s` | %d | %d | %.2f | %.1f | %d |\n", job, ours.time.Milliseconds(), theirs.time.Milliseconds(),
			ours.time.Seconds()/theirs.time.Seconds(), ours.time.Seconds()/onUsual.time.Seconds(), ours.memory/1e6)
	}
	return nil
}

// add keeps the fastest time and the highest peak.
func (c *cost) add(round cost, err error) error {
	c.time, c.memory = min(cmp.Or(c.time, round.time), round.time), max(c.memory, round.memory)
	return err
}

func newSubject(path, program string) (subject, error) {
	out, err := exec.Command(program, "stuck", "--format", "json", "--save", path).Output()
	var stuck struct{ Fleets []struct{ ID game.FleetID } }
	if err = errors.Join(err, json.Unmarshal(out, &stuck)); err != nil || len(stuck.Fleets) == 0 {
		return subject{}, errors.Join(fmt.Errorf("found no stuck fleet in %s", path), err)
	}
	return subject{path, stuck.Fleets[0].ID}, nil
}

// run times a job on a fresh copy of the save.
func (s subject) run(program, job, scratch string) (cost, error) {
	working := filepath.Join(scratch, "game.db")
	if err := freshCopy(s.path, working); err != nil {
		return cost{}, err
	}
	command := []string{program, "--save", working}
	for _, word := range strings.Fields(job) {
		command = append(command, strings.NewReplacer("FLEET", fmt.Sprint(s.fleet), "DIR", scratch).Replace(word))
	}
	return timed(command)
}

// freshCopy syncs, so that the timed command does not pay for flushing the copy.
func freshCopy(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, os.RemoveAll(to+".backups"), target.Sync(), target.Close())
}

func timed(command []string) (cost, error) {
	const foundSomething = 1
	var complaints bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = &complaints
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if err != nil && cmd.ProcessState.ExitCode() != foundSomething {
		return cost{}, fmt.Errorf("%w: %s", err, &complaints)
	}
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return cost{elapsed, peak}, nil
}
