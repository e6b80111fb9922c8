//go:build unix

package main

import (
	"bytes"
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
	"report --out DIR/report.html --overwrite",
}

type cost struct {
	time   time.Duration
	memory int64 // bytes at the peak
}

func measure(dir, program string, only []string) error {
	usual := map[string]cost{}
	for _, s := range saves {
		if len(only) == 0 || slices.Contains(only, s.name) {
			if err := measureSave(filepath.Join(dir, s.name+".db"), program, usual); err != nil {
				return err
			}
		}
	}
	return nil
}

// measureSave prints one table. The first save's costs go into usual, for the others to be held against.
func measureSave(path, program string, usual map[string]cost) error {
	scratch, err := os.MkdirTemp(filepath.Dir(path), "scratch")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	dump, fleet, err := prepare(path, program)
	if err := errors.Join(err, writePlans(scratch)); err != nil {
		return err
	}
	fmt.Printf("\n%s\n\n| Job | ms | Shell, ms | x shell | x usual | Peak MB |\n|---|--:|--:|--:|--:|--:|\n", filepath.Base(path))
	working := filepath.Join(scratch, "game.db")
	for _, job := range jobs {
		args := strings.Fields(strings.NewReplacer("FLEET", fmt.Sprint(fleet), "DIR", scratch).Replace(job))
		ours, theirs, err := pair(path, working, append([]string{program}, append(args, "--save", working)...), dump)
		if err != nil {
			return fmt.Errorf("%s on %s: %w", job, path, err)
		}
		if _, seen := usual[job]; !seen {
			usual[job] = ours
		}
		fmt.Printf("| `%s` | %d | %d | %.2f | %.1f | %d |\n", job, ours.time.Milliseconds(), theirs.time.Milliseconds(),
			ours.time.Seconds()/theirs.time.Seconds(), ours.time.Seconds()/usual[job].time.Seconds(), ours.memory/1e6)
	}
	return nil
}

// prepare returns the shell's command line, and a fleet to ask about.
func prepare(path, program string) (dump []string, fleet game.FleetID, err error) {
	tables, err := shell(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
	if err != nil {
		return nil, 0, err
	}
	out, err := exec.Command(program, "stuck", "--format", "json", "--save", path).Output()
	var stuck struct{ Fleets []struct{ ID game.FleetID } }
	if err = errors.Join(err, json.Unmarshal(out, &stuck)); err != nil || len(stuck.Fleets) == 0 {
		return nil, 0, errors.Join(fmt.Errorf("found no stuck fleet in %s", path), err)
	}
	return []string{"sqlite3", path, "SELECT * FROM " + strings.Join(tables, "; SELECT * FROM ")}, stuck.Fleets[0].ID, nil
}

// pair runs the two commands in turn, ours on a fresh copy of the save each time.
func pair(path, working string, command, dump []string) (ours, theirs cost, err error) {
	for round := range rounds {
		if err := freshCopy(path, working); err != nil {
			return ours, theirs, err
		}
		a, errOurs := timed(command)
		b, errTheirs := timed(dump)
		if err := errors.Join(errOurs, errTheirs); err != nil {
			return ours, theirs, err
		}
		if round == 0 {
			ours, theirs = a, b
		}
		ours, theirs = cost{min(ours.time, a.time), max(ours.memory, a.memory)}, cost{time: min(theirs.time, b.time)}
	}
	return ours, theirs, nil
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
