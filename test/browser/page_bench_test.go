//go:build browser

package browser_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/stretchr/testify/require"
)

// usualSave copies the 1,500-ship save, which make bench-browser generates, to a new folder's game.db.
func usualSave(b *testing.B) (dir string) {
	content, err := os.ReadFile("../../bin/saves/usual.db")
	require.NoError(b, err, "run these benchmarks with make bench-browser")
	dir = b.TempDir()
	require.NoError(b, os.WriteFile(filepath.Join(dir, "game.db"), content, 0o600))
	return dir
}

// reportTimes stands in for ns/op, which would count the opening of tabs and the talk with the browser.
func reportTimes(b *testing.B, milliseconds []float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(milliseconds), "median-ms")
	b.ReportMetric(slices.Max(milliseconds), "slowest-ms")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkPage opens the page of the 1,500-ship save in new tabs. The browser's
// own clock gives the time from the start of loading to the first frame with a working map.
func BenchmarkPage(b *testing.B) {
	dir := usualSave(b)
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
			reportTimes(b, times)
			b.ReportMetric(float64(file.Size())/1e6, "MB")
			b.ReportMetric(median(work), "cpu-ms")
		})
	}
}

// processorSeconds is the work of the tab's whole process, which a busy machine distorts less than the clock.
func (b tab) processorSeconds() float64 {
	metrics := call(b, performance.GetMetrics, cdp.Empty{}).Metrics
	at := slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })
	require.GreaterOrEqual(b.t, at, 0)
	return metrics[at].Value
}
