//go:build unix

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// cost is what a process took.
type cost struct {
	elapsed, processor time.Duration
	peakBytes          int64
}

// keepBest adds a round that did not fail. The fastest time counts, since noise
// only ever adds time, and so does the highest peak of memory.
func (c *cost) keepBest(round cost, err error) error {
	if err != nil {
		return err
	}
	c.elapsed = min(cmp.Or(c.elapsed, round.elapsed), round.elapsed)
	c.processor = min(cmp.Or(c.processor, round.processor), round.processor)
	c.peakBytes = max(c.peakBytes, round.peakBytes)
	return nil
}

// timed runs a program and throws its output away. Exit status 1, for findings, is no failure.
func timed(program string, args ...string) (cost, error) {
	const exitFindings = 1
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stderr = &stderr
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if err != nil && cmd.ProcessState.ExitCode() != exitFindings {
		return cost{}, fmt.Errorf("%w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // only macOS counts in bytes
		peak *= 1024
	}
	processor := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return cost{elapsed: elapsed, processor: processor, peakBytes: peak}, nil
}
