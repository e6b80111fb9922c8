//go:build browser

package browser_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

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
			var times []float64
			for b.Loop() {
				tab := open(b, page, "", wide)
				times = append(times, eval[float64](tab, `performance.getEntriesByName("ready")[0].startTime`))
				tab.close()
			}
			file, err := os.Stat(page)
			require.NoError(b, err)
			slices.Sort(times)
			b.ReportMetric(0, "ns/op") // which would count the opening and closing of tabs
			b.ReportMetric(float64(file.Size())/1e6, "MB")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(slices.Max(times), "slowest-ms")
		})
	}
}
