//go:build browser

package browser_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// An app is the real program, serving a folder, and a tab that shows it.
type app struct {
	tab
	dir string
	// address holds the token, and origin does not.
	address, origin string
	process         *os.Process
}

func startOnDemo(t testing.TB, flags ...string) app {
	dir := t.TempDir()
	run(t, dir, "demo", "--out", "game.db")
	return startApp(t, dir, flags...)
}

func startApp(t testing.TB, dir string, flags ...string) app {
	t.Helper()
	cmd := exec.Command(program, append([]string{"ui", "--no-browser"}, flags...)...)
	settings := t.TempDir()
	cmd.Dir = dir
	cmd.Env = append(
		os.Environ(),
		"AURORASIM_SAVE=",
		"XDG_CONFIG_HOME="+settings,
		"AppData="+settings,
		"HOME="+settings,
	)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have quit
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	address := strings.TrimSpace(line)
	origin, _, _ := strings.Cut(address, "/?")
	shown := openAddress(t, address, origin+"/", wide)
	return app{tab: shown, dir: dir, address: address, origin: origin, process: cmd.Process}
}

func (a app) save() string { return filepath.Join(a.dir, "game.db") }

func (a app) saveBytes() []byte {
	content, err := os.ReadFile(a.save())
	require.NoError(a.t, err)
	return content
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// follow clicks, and waits for the screen that this leads to.
func (b tab) follow(selector string) {
	b.t.Helper()
	b.awaitNewScreen(func() { b.click(selector) })
}

func (b tab) awaitNewScreen(cause func()) {
	b.t.Helper()
	eval[bool](b, `document.querySelector("main").old = true`)
	cause()
	b.await(`!document.querySelector("main").old`)
}

func (b tab) goTo(path string) {
	b.t.Helper()
	b.follow(fmt.Sprintf(`header a[href=%q]`, path))
}

func (b tab) text(selector string) string {
	b.t.Helper()
	return strings.Join(b.texts(selector), "\n")
}

// assertAccessible runs axe-core, which make test-browser fetches.
func (b tab) assertAccessible(what string) {
	b.t.Helper()
	if !eval[bool](b, `"axe" in window`) {
		source, err := os.ReadFile("../../bin/node_modules/axe-core/axe.min.js")
		require.NoError(b.t, err, "run these tests with make test-browser")
		call(b, runtime.Evaluate, runtime.EvaluateParams{Expression: string(source)})
	}
	eval[bool](b, `window.findings = null, axe.run({preload: false}).then(({violations}) => window.findings = violations
		.filter(({impact}) => impact === "serious" || impact === "critical")
		.map(({id, nodes}) => id + ": " + nodes[0].html + " " + nodes[0].failureSummary)), true`)
	b.await(`findings !== null`)
	assert.Empty(b.t, eval[[]string](b, "findings"), what)
}

// assertNothingIsCutOff looks for a page, or a table's box, that is wider than its room, and for a card that spills.
func (b tab) assertNothingIsCutOff(what string) {
	b.t.Helper()
	assert.Empty(b.t, eval[[]string](b, `[...document.querySelectorAll("html, .scroll, .card")]
		.filter((e) => e.scrollWidth > e.clientWidth + 1 ||
			(e.matches(".card") && getComputedStyle(e).overflowY === "visible" && e.scrollHeight > e.clientHeight + 1))
		.map((e) => e.outerHTML.slice(0, 120))`), what)
}
