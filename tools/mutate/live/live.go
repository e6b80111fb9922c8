//go:build unix

// Package live switches one mutant on inside a test binary that holds them all.
package live

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"syscall"
)

const (
	// Switch names the environment variable that holds the mutant's number.
	// Without it, the binary prints each site that it reaches.
	Switch = "MUTANT"
	// Reached starts such a line.
	Reached = "reached site "

	// Processor time, so that a busy machine kills no mutant.
	cpuSeconds = 8
)

var (
	mutant, _ = strconv.Atoi(os.Getenv(Switch))
	reached   [1 << 16]atomic.Bool
)

func init() {
	if mutant == 0 {
		return
	}
	debug.SetMaxStack(32 << 20)
	if err := syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: cpuSeconds, Max: cpuSeconds}); err != nil {
		fmt.Println("no time limit:", err)
	}
}

// Mutant is the number of the mutant that is on, or 0.
func Mutant(site int) int {
	if mutant == 0 && !reached[site].Swap(true) {
		fmt.Printf("\n%s%d\n", Reached, site)
	}
	return mutant
}

// Pick chooses a package variable's value.
func Pick[T any](site, number int, changed, original T) T {
	if Mutant(site) == number {
		return changed
	}
	return original
}
