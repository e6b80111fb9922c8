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
	leastGrowth = 30        // percent
)

// paceCollector sets the heap's growth anew after each collection. It yields to a GOGC that the user has set.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	liveHeap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(liveHeap)
	debug.SetGCPercent(growthPercent(int64(liveHeap[0].Value.Uint64())))
	// Nothing refers to this object, so its cleanup runs after the next collection.
	runtime.AddCleanup(new(*int), func(struct{}) { paceCollector() }, struct{}{})
}

func growthPercent(liveBytes int64) int {
	withinBudget := 100 * (heapBudget - liveBytes) / max(liveBytes, 1)
	return int(min(max(withinBudget, leastGrowth), usualGrowth))
}
