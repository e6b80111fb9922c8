//go:build browser

package browser_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/store/running/runningtest"
)

// TestEveryScreenCanBeRead also leaves pictures in the folder that SCREENSHOTS names, if it is set.
func TestEveryScreenCanBeRead(t *testing.T) {
	a := startOnDemo(t)
	look := func(name string) {
		for _, theme := range []string{"light", "dark"} {
			eval[string](a.tab, fmt.Sprintf("document.documentElement.style.colorScheme = %q", theme))
			for _, size := range []screen{phone, wide} {
				what := fmt.Sprint(name, "-", theme, "-", size.width)
				a.do(chromedp.EmulateViewport(size.width, size.height))
				a.assertNothingIsCutOff(what)
				a.photograph(what)
			}
			a.assertAccessible(name + ", " + theme)
		}
	}
	look("health")
	a.follow(`[action="/preview/repair"] button`)
	look("preview")
	a.follow("#write")
	a.goTo("/fleets")
	a.click(".fleets td a")
	look("fleets")
	a.goTo("/navy")
	a.click(`[id="fleet:1"] .name`)
	a.follow(`#navy-tools [value=class]`)
	a.click(`[id="fleet:1"] .twist`)
	look("navy")
	a.goTo("/nprs")
	look("nprs-hidden")
	a.follow(`main [name=show]`)
	a.follow(`#what-if .primary`)
	look("nprs")
	a.goTo("/backups")
	look("backups")
	a.goTo("/saves")
	look("saves")
}

func (b tab) photograph(name string) {
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		require.NoError(
			b.t,
			os.WriteFile(filepath.Join(folder, name+".png"), get(b, chromedp.FullScreenshot(100)), 0o600),
		)
	}
}

func TestUnstickFromHealthAndUndoFromBackups(t *testing.T) {
	a := startOnDemo(t)
	before := a.saveBytes()
	assert.NotContains(t, eval[string](a.tab, "location.href"), "token")
	a.follow(`[action="/preview/unstick"] button`)
	assert.Contains(t, a.text(".typed"), "aurorasim unstick --save ")
	assert.Equal(t, before, a.saveBytes())
	a.follow("#write")
	assert.Equal(t, "Free the stuck NPR fleets: done", a.text(".outcome h2"))
	assert.NotEqual(t, before, a.saveBytes())

	a.goTo("/backups")
	assert.Equal(t, "unstick", a.text("tbody td:nth-child(2)"))
	a.follow("tbody button")
	a.follow("#write")
	assert.Equal(t, before, a.saveBytes())
}

func TestAFleetInTroubleIsShownOnTheMapAndSentToRecover(t *testing.T) {
	a := startOnDemo(t)
	a.goTo("/fleets")
	assert.Equal(t, "Procyon Force", a.texts(".fleets td a")[0])
	a.click(".fleets td a")
	assert.Contains(t, a.card("fleet-3"), "Procyon → Sirius → Sol")
	assert.Len(t, a.paths(".route"), 2)
	assert.Contains(t, a.text(".pin text"), "Repair")

	a.click("#choose-troubled")
	a.follow("#recover .primary")
	assert.Contains(t, a.text("main"), "Procyon Force")
	a.follow("#write")
	a.click(`.fleets a[href="#fleet-3"]`)
	assert.Contains(t, a.card("fleet-3"), "Route in its orders")
}

// item picks the row of the tree that holds a name.
func (b tab) item(name string) string {
	return fmt.Sprintf("[id=%q] > .row", eval[string](b, fmt.Sprintf(
		`[...document.querySelectorAll("#navy-tree .name")].findLast((e) => e.textContent.includes(%q)).closest("li").id`,
		name,
	)))
}

func (b tab) drag(from, to string) {
	b.awaitNewScreen(func() {
		eval[bool](b, fmt.Sprintf(`{
			const dataTransfer = new DataTransfer();
			const send = (at, type) => document.querySelector(at).dispatchEvent(new DragEvent(type, {bubbles: true, dataTransfer}));
			send(%q, "dragstart"); send(%q, "dragover"); send(%[2]q, "drop");
		}`, b.item(from), b.item(to)))
	})
}

func TestDragsGatherAsAPlanThatIsAppliedInOneWrite(t *testing.T) {
	a := startOnDemo(t)
	before := a.saveBytes()
	a.goTo("/navy")
	assert.Contains(t, a.text(`[id="fleet:1"] > .row`), "The Fleet Admiral")
	a.drag("Gale", "Home Fleet")
	assert.Contains(t, a.text(".outcome"), "km from Home Fleet")
	a.drag("Wellspring", "Cruiser Division")
	a.drag("Picket", "Survey Command")
	a.drag("Squall", "Home Fleet")
	a.follow("#take-back-3")

	a.do(chromedp.Reload())
	assert.Len(t, a.texts(".plan li"), 2)
	assert.Equal(t, before, a.saveBytes())
	a.follow("#review")
	a.follow("#write")
	assert.Empty(t, a.texts(".plan li"))
	assert.Equal(t, "subfleet:1", eval[string](a.tab,
		fmt.Sprintf(`document.querySelector(%q).closest("ul").closest("li").id`, a.item("Wellspring"))))
	a.goTo("/backups")
	assert.Len(t, a.texts("tbody tr"), 1)
}

func TestTheTreeWorksFromTheKeyboard(t *testing.T) {
	a := startOnDemo(t)
	a.goTo("/navy")
	a.do(chromedp.Focus(chromedp.CSS("#navy-search")), chromedp.KeyEvent("gold ft"+kb.Enter))
	assert.Equal(t, "3 chosen", a.text("#navy-count"))
	a.awaitNewScreen(func() { a.do(chromedp.KeyEvent(kb.F2 + "Hornet {n:2}" + kb.Enter)) })
	assert.Contains(t, a.text(".plan"), "Hornet 03")

	search := func(words string) {
		eval[bool](a.tab, `document.getElementById("navy-search").select(), true`)
		a.do(chromedp.Focus(chromedp.CSS("#navy-search")), chromedp.KeyEvent(words+kb.Enter))
	}
	search("wellspring")
	a.do(chromedp.KeyEvent("x"))
	search("squall")
	a.awaitNewScreen(func() { a.do(chromedp.KeyEvent(kb.ArrowLeft + "v")) })
	assert.Contains(t, a.texts(".plan li")[1], "Destroyer Screen")
}

func TestItFollowsTheSaveAndKeepsThePlace(t *testing.T) {
	a := startOnDemo(t)
	a.goTo("/fleets")
	a.do(chromedp.SendKeys(chromedp.CSS("#filter-1"), "procyon"))
	a.click("#choose-3")
	a.click(`.fleets a[href="#fleet-3"]`)
	a.awaitNewScreen(func() { run(t, a.dir, "org", "rename", "--save", "game.db", "fleet:3", "Rear Guard") })
	assert.Equal(t, []string{"Rear Guard"}, a.texts(".fleets td a"))
	assert.Contains(t, a.card("fleet-3"), "Rear Guard")
	assert.True(t, eval[bool](a.tab, `document.getElementById("choose-3").checked`))

	whole := a.saveBytes()
	require.NoError(t, os.WriteFile(a.save(), whole[:len(whole)/2], 0o600))
	a.awaitShown("waiting")
	a.awaitNewScreen(func() { require.NoError(t, os.WriteFile(a.save(), whole, 0o600)) })
	assert.Equal(t, []string{"Rear Guard"}, a.texts(".fleets td a"))
	assert.Empty(t, a.text(".alerts p"))
}

func TestAPreviewStaysAsItWasAndItsWriteIsRefused(t *testing.T) {
	a := startOnDemo(t)
	a.follow(`[action="/preview/repair"] button`)
	run(t, a.dir, "org", "rename", "--save", "game.db", "fleet:3", "Rear Guard")
	changed := a.saveBytes()
	a.awaitShown("outdated")
	a.follow("#write")
	assert.Contains(t, a.text(".outcome"), "changed since the preview")
	assert.Equal(t, changed, a.saveBytes())
}

func TestWritingIsOffWhileTheGameRuns(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "demo", "--out", "AuroraDB.db")
	closeGame := runningtest.Start(t, filepath.Join(dir, "Aurora.exe"))

	a := startApp(t, t.TempDir())
	assert.Equal(t, filepath.Join(dir, "AuroraDB.db"), a.text(".path"), "found beside the running game")
	assert.Contains(t, a.text(".why-off"), "while Aurora is running")
	a.follow(`[action="/preview/repair"] button`)
	assert.True(t, eval[bool](a.tab, `document.getElementById("write").disabled`))

	closeGame()
	a.follow("#renew")
	a.follow("#write")
	assert.Contains(t, a.text(".outcome h2"), "done")
}

func TestSpoilersNeedTheButtonAndAWhatIfShowsItsImpact(t *testing.T) {
	a := startOnDemo(t)
	a.goTo("/nprs")
	assert.NotContains(t, eval[string](a.tab, "document.documentElement.outerHTML"), "Keth")
	a.follow(`main [name=show]`)
	a.click(`.summary a[href="#fleet-118"]`)
	assert.Contains(t, a.card("fleet-118"), "From Gloam it may not enter Anvil")

	a.do(chromedp.SendKeys(chromedp.CSS("#object"), "Ashfall"), chromedp.SendKeys(chromedp.CSS("#day"), "1"))
	a.follow("#what-if .primary")
	assert.Contains(t, a.text("#impact"), "Broken Shield")
	assert.Contains(t, a.text("#what-if .typed"), "colony:Ashfall.destroyed=true@1d")

	a.follow(`header [name=show]`)
	assert.NotContains(t, eval[string](a.tab, "document.documentElement.outerHTML"), "Keth")
}

func TestAStrangerGetsNothing(t *testing.T) {
	a := startOnDemo(t)
	status := func(options string) int {
		eval[bool](
			a.tab,
			fmt.Sprintf(`window.got = 0, fetch("/navy", %s).then((r) => window.got = r.status), true`, options),
		)
		a.await("got > 0")
		return eval[int](a.tab, "got")
	}
	assert.Equal(t, 200, status(`{}`))
	assert.Equal(t, 401, status(`{credentials: "omit"}`))
	assert.Empty(t, eval[string](a.tab, "document.cookie"))

	// A site whose name was pointed at this computer sends that name as the Host.
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, a.address, nil)
	require.NoError(t, err)
	request.Host = "example.invalid"
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusForbidden, response.StatusCode)

	assert.False(t, eval[bool](a.tab, `{
		document.head.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"}));
		"ran" in window;
	}`), "a script in the markup")

	// A page of another origin, here a file, posts a form to the app.
	form := filepath.Join(t.TempDir(), "other.html")
	markup := `<form method=post action="` + a.origin + `/spoilers"><button name=show value=yes>Go</button></form>`
	require.NoError(t, os.WriteFile(form, []byte(markup), 0o600))
	call(a.tab, page.Navigate, page.NavigateParams{URL: "file://" + filepath.ToSlash(form)})
	a.click("[name=show][value=yes]")
	a.do(chromedp.WaitVisible(chromedp.CSS("pre")))
	assert.Equal(t, "aurorasim answers only its own pages.", a.text("pre"))
	a.forgive()
}

func TestStartsWithoutASaveAndQuits(t *testing.T) {
	a := startApp(t, t.TempDir())
	a.follow(`[action="/demo"] button`)
	assert.Contains(t, a.text("h1"), "The Procyon War")
	a.goTo("/navy")
	a.awaitNewScreen(func() { eval[bool](a.tab, "history.back(), true") })
	assert.Equal(t, "Health", a.text(".screens [aria-current]"))
	a.follow(`[action="/quit"] button`)
	assert.Equal(t, "aurorasim has quit", a.text("h2"))
	state, err := a.process.Wait()
	require.NoError(t, err)
	assert.True(t, state.Success())
	a.forgive() // a poll may have met the closed port
}

func TestSlowWorkShowsAndCanBeCancelled(t *testing.T) {
	a := startOnDemo(t)
	server, err := process.NewProcess(int32(a.process.Pid))
	require.NoError(t, err)
	require.NoError(t, server.Suspend())
	a.click(`header a[href="/fleets"]`)
	a.awaitShown("busy")
	a.click("#cancel")
	a.awaitShown("stopped")
	require.NoError(t, server.Resume())
	assert.Equal(t, "Health", a.text(".screens [aria-current]"))
	a.goTo("/navy")
	assert.Empty(t, a.text(".alerts p"))
}

func TestReadOnlySwitchesTheButtonsOff(t *testing.T) {
	a := startOnDemo(t, "--read-only")
	a.follow(`[action="/preview/repair"] button`)
	assert.True(t, eval[bool](a.tab, `document.getElementById("write").disabled`))
	assert.Contains(t, a.text(".why-off"), "--read-only")
}

func TestAClosedServerIsAPlainMessage(t *testing.T) {
	a := startOnDemo(t)
	require.NoError(t, a.process.Kill())
	a.awaitShown("closed")
	a.close()
	a.forgive()
}
