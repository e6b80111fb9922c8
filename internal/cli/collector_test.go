package cli

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCollectorTuningYieldsToGOGC(t *testing.T) {
	const usersPercent = 250
	before := debug.SetGCPercent(usersPercent)
	t.Setenv("GOGC", "250")
	paceCollector()
	assert.Equal(t, usersPercent, debug.SetGCPercent(before))
}

func TestALargeHeapGrowsLess(t *testing.T) {
	const megabyte = 1 << 20
	for live, want := range map[int64]int{0: 100, 75: 100, 76: 97, 100: 50, 119: 26, 120: 25, 150: 25, 4000: 25} {
		assert.Equal(t, want, growthPercent(live*megabyte), "%d MB", live)
	}
}
