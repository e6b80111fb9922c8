//go:build browser

package browser_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/samber/lo"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/scenario/generate"
	"github.com/aurorasim/aurorasim/internal/store"
)

// BenchmarkReady opens the page of the 1,500-ship save in new tabs. The browser's
// own clock gives the time from the start of loading to the first frame with a working map.
func BenchmarkReady(b *testing.B) {
	dir := b.TempDir()
	require.NoError(b, store.Create(b.Context(), filepath.Join(dir, "game.db"), store.Layout27, false, generate.Usual()))
	for _, c := range []struct {
		name  string
		flags []string
	}{{"plain", nil}, {"forecast", []string{"--forecast", "180d"}}} {
		b.Run(c.name, func(b *testing.B) {
			page := report(b, dir, c.flags...)
			var times, work []float64
			for b.Loop() {
				tab := open(b, page, "", wide)
				times = append(times, eval[float64](tab, `performance.getEntriesByName("ready")[0].startTime`))
				work = append(work, tab.processorSeconds()*1000)
				tab.close()
			}
			file, err := os.Stat(page)
			require.NoError(b, err)
			slices.Sort(times)
			slices.Sort(work)
			b.ReportMetric(0, "ns/op") // which would count the opening and closing of tabs
			b.ReportMetric(float64(file.Size())/1e6, "MB")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(times), "slowest-ms")
			b.ReportMetric(work[len(work)/2], "cpu-ms")
		})
	}
}

// processorSeconds is the work of the tab's whole process, which a busy machine distorts less than the clock.
func (b tab) processorSeconds() float64 {
	metrics := call(b, performance.GetMetrics, cdp.Empty{}).Metrics
	process, found := lo.Find(metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })
	require.True(b.t, found)
	return process.Value
}
