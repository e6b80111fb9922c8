//go:build browser

package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"
)

var screens = []string{"health", "fleets", "navy", "nprs", "backups"}

// load opens a screen afresh. The browser's clock gives the time from the request to the first frame.
func (a app) load(screen string) (milliseconds float64) {
	a.do(chromedp.Navigate(a.origin + "/" + screen))
	a.await(`performance.getEntriesByName("ready").length > 0`)
	return eval[float64](a.tab, `performance.getEntriesByName("ready")[0].startTime`)
}

// timeOf runs a script, and waits for the frame that shows its effect.
func (b tab) timeOf(script string) (milliseconds float64) {
	eval[bool](b, `window.took = 0, (async () => {
		const start = performance.now();
		`+script+`;
		requestAnimationFrame(() => setTimeout(() => window.took = performance.now() - start));
	})(), true`)
	b.await("took > 0")
	return eval[float64](b, "took")
}

func measure(b *testing.B, name string, once func() (milliseconds float64)) {
	b.Run(name, func(b *testing.B) {
		var times []float64
		for b.Loop() {
			times = append(times, once())
		}
		reportTimes(b, times)
	})
}

func BenchmarkScreens(b *testing.B) {
	a := startApp(b, usualSave(b), "--spoilers")
	for _, screen := range screens {
		measure(b, screen, func() float64 { return a.load(screen) })
	}
	a.load("health")
	renames := 0
	measure(b, "follow-the-save", func() float64 {
		var saved time.Time
		a.awaitNewScreen(func() {
			renames++
			run(b, a.dir, "org", "rename", "--save", "game.db", "fleet:1", fmt.Sprint("Renamed ", renames))
			saved = time.Now()
		})
		return float64(time.Since(saved).Milliseconds())
	})
}

// largeNavy has 5,000 ships: half in one fleet, and half in fifty more.
func largeNavy(b *testing.B) (dir string) {
	scenario := `races: [{id: 1, name: Terran, player: true}]
systems: [{name: Sol}]
classes: [{name: Tribal, size: 100, speed: 2000, fuel: 1000}]
fleets:
- {id: 1, name: Armada, system: Sol, ships: [{class: Tribal, count: 2500}]}
` + strings.Repeat("- {system: Sol, ships: [{class: Tribal, count: 50}]}\n", 50)
	dir = b.TempDir()
	require.NoError(b, os.WriteFile(filepath.Join(dir, "navy.yaml"), []byte(scenario), 0o600))
	run(b, dir, "scenario", "build", "navy.yaml", "--out", "game.db")
	return dir
}

func BenchmarkLargeTree(b *testing.B) {
	a := startApp(b, largeNavy(b))
	measure(b, "load", func() float64 { return a.load("navy") })

	const twist = `document.querySelector('[id="fleet:1"] .twist').click()`
	search := func(words string) float64 {
		return a.timeOf(
			fmt.Sprintf(`const box = document.getElementById("navy-search"); box.value = %q; box.oninput()`, words),
		)
	}
	measure(b, "unfold-2500", func() float64 {
		defer a.timeOf(twist)
		return a.timeOf(twist)
	})
	measure(b, "search-finding-all", func() float64 {
		defer search("")
		return search("ship")
	})

	// The rest is with every ship on show.
	search("ship")
	measure(b, "arrow-key", func() float64 {
		return a.timeOf(`document.querySelector('#navy-tree [tabindex="0"]')
			.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown", bubbles: true}))`)
	})
	measure(b, "scroll", func() float64 { return a.timeOf(`document.getElementById("navy-tree").scrollTop += 400`) })
	renames := 0
	measure(b, "add-to-plan", func() float64 {
		renames++
		return a.timeOf(fmt.Sprintf(`const main = document.querySelector("main");
			document.getElementById("navy-name").value = "Name %d";
			document.querySelector("#navy-tools [value=rename]").click();
			while (main.isConnected) await new Promise((wake) => setTimeout(wake))`, renames))
	})
}

// BenchmarkReloads loads 720 screens, as one every five seconds for an hour would, and compares the
// program's memory in the first and the last tenth of them.
func BenchmarkReloads(b *testing.B) {
	a := startApp(b, usualSave(b), "--spoilers")
	program, err := process.NewProcess(int32(a.process.Pid))
	require.NoError(b, err)
	var megabytes []float64
	for b.Loop() {
		for i := range 72 {
			a.timeOf(fmt.Sprintf(`await (await fetch("/%s")).text()`, screens[i%len(screens)]))
			memory, err := program.MemoryInfo()
			require.NoError(b, err)
			megabytes = append(megabytes, float64(memory.RSS)/1e6)
		}
	}
	tenth := len(megabytes) / 10
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(megabytes[:tenth]), "first-MB")
	b.ReportMetric(median(megabytes[len(megabytes)-tenth:]), "last-MB")
}
