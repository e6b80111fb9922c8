package cli

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCollectorTuningYieldsToGOGCAndIsUndone(t *testing.T) {
	const usersPercent = 250
	defer debug.SetGCPercent(debug.SetGCPercent(usersPercent))
	currentPercent := func() int {
		percent := debug.SetGCPercent(usersPercent)
		debug.SetGCPercent(percent)
		return percent
	}

	t.Setenv("GOGC", "250")
	collectSooner()
	assert.Equal(t, usersPercent, currentPercent())

	t.Setenv("GOGC", "")
	restore := collectSooner()
	assert.Less(t, currentPercent(), 100)
	restore()
	assert.Equal(t, usersPercent, currentPercent())
}
