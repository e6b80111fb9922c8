package cli

import (
	"os"
	"runtime/debug"
)

// collectSooner trades a little time for a lower peak of memory, while several worlds are alive at once.
// It yields to a GOGC that the user has set, and returns the function that undoes it.
func collectSooner() (restore func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	const growthPercent = 40
	before := debug.SetGCPercent(growthPercent)
	return func() { debug.SetGCPercent(before) }
}
