package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets the heap double between collections. That suits a usual save, but a large one trades a little
// time for a lower peak: its heap grows to heapBudget, or else by leastGrowth.
const (
	heapBudget  = 150 << 20 // bytes
	usualGrowth = 100       // percent
	leastGrowth = 25        // percent
)

// Memory that the heap no longer uses goes back to the system at once, beyond the larger of these two.
const (
	keptBytes        = 220 << 20
	keptPercentOfUse = 135
)

// paceCollector sets the heap's growth anew after each collection. It yields to the user's own settings.
func paceCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	liveHeap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(liveHeap)
	liveBytes := int64(liveHeap[0].Value.Uint64())
	debug.SetGCPercent(growthPercent(liveBytes))
	debug.SetMemoryLimit(max(keptBytes, liveBytes*keptPercentOfUse/100))
	// Nothing refers to this object, so its cleanup runs after the next collection.
	runtime.AddCleanup(new(*int), func(struct{}) { paceCollector() }, struct{}{})
}

func growthPercent(liveBytes int64) int {
	withinBudget := 100 * (heapBudget - liveBytes) / max(liveBytes, 1)
	return int(min(max(withinBudget, leastGrowth), usualGrowth))
}
