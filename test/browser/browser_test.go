//go:build browser

// Package browser_test drives the report's page and the app in a real Chromium.
package browser_test

import (
	"context"
	"fmt"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	browserlog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/test/built"
)

// hangGuard limits the life of a tab. The benchmark of reloads keeps one for several minutes.
const hangGuard = 8 * time.Minute

// The program and the browser are shared by all the tests.
var (
	program string
	browser context.Context
)

func TestMain(m *testing.M) {
	var remove func()
	program, remove = built.Program()
	defer remove()
	// chromedp finds Chromium on PATH, stops its background networking, and drops the sandbox only as root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	browser, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(browser); err != nil {
		log.Panicf("these tests need chromium on PATH, or its path in CHROMIUM: %v", err)
	}
	m.Run()
}

// run runs the program in a folder.
func run(t testing.TB, dir string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "AURORASIM_SAVE=", "AURORASIM_NO_SPOILERS=")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
}

// report writes the page for a folder's game.db.
func report(t testing.TB, dir string, flags ...string) (path string) {
	t.Helper()
	run(t, dir, append([]string{"report", "--out", "report.html"}, flags...)...)
	return filepath.Join(dir, "report.html")
}

func demoPage(t testing.TB, flags ...string) (path string) {
	dir := t.TempDir()
	run(t, dir, "demo", "--out", "game.db")
	return report(t, dir, flags...)
}

// A tab shows one page. Its test fails on any console message or dialog, and on a request to anywhere else.
type tab struct {
	t     testing.TB
	ctx   context.Context
	close context.CancelFunc
	// forgive forgets the faults so far, for a test that causes some.
	forgive func()
}

type screen struct{ width, height int64 }

var (
	wide  = screen{1280, 800}
	phone = screen{360, 740}
	// paper is A4 within its margins.
	paper = screen{718, 1040}
)

// open shows a report's page, which may ask for nothing but itself.
func open(t testing.TB, path, anchor string, size screen) tab {
	t.Helper()
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	address := file
	address.Fragment = anchor
	return openAddress(t, address.String(), file.String(), size)
}

func openAddress(t testing.TB, address, allowedPrefix string, size screen) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	ctx, cancel := context.WithTimeout(ctx, hangGuard)

	var mutex sync.Mutex
	var faults []string
	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(e.Request.URL, allowedPrefix) {
				faults = append(faults, "request: "+e.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			faults = append(faults, "exception: "+e.ExceptionDetails.Exception.Description)
		case *browserlog.EventEntryAdded:
			if e.Entry.Level != "verbose" { // hints on speed, which depend on the machine
				faults = append(faults, "log: "+e.Entry.Text)
			}
		case *runtime.EventConsoleAPICalled, *page.EventJavascriptDialogOpening:
			faults = append(faults, fmt.Sprintf("%T", e))
		}
	}))
	t.Cleanup(func() {
		cancel()
		closeTab()
		mutex.Lock()
		defer mutex.Unlock()
		assert.Empty(t, faults)
	})
	b := tab{t: t, ctx: ctx, close: closeTab, forgive: func() {
		mutex.Lock()
		defer mutex.Unlock()
		faults = nil
	}}
	call(b, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	b.do(chromedp.EmulateViewport(size.width, size.height), chromedp.Navigate(address))
	b.await(`performance.getEntriesByName("ready").length > 0`)
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

func get[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, action)
	require.NoError(b.t, err)
	return value
}

func call[P, R any](b tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	require.NoError(b.t, err)
	return result
}

func eval[T any](b tab, script string) T {
	b.t.Helper()
	return get(b, chromedp.Evaluate[T](script))
}

func (b tab) await(condition string) {
	b.t.Helper()
	get(b, chromedp.Poll[bool](condition, chromedp.WithPollingInterval(20*time.Millisecond)))
}

func (b tab) awaitShown(anchor string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.getElementById(%q)?.checkVisibility()`, anchor))
}

// shown picks an element of the race that is on show.
func shown(selector string) chromedp.CSS { return chromedp.CSS(".race:not([hidden]) " + selector) }

// texts reads the elements that match and can be seen.
func (b tab) texts(selector string) []string {
	b.t.Helper()
	return eval[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.filter((e) => e.checkVisibility({visibilityProperty: true})).map((e) => e.textContent.trim())`, selector))
}

// card waits for a fleet's or a system's card, and reads it.
func (b tab) card(anchor string) string {
	b.t.Helper()
	b.awaitShown(anchor)
	return strings.Join(b.texts("article"), "")
}
