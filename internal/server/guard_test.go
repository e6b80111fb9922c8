package server_test

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/server"
)

func TestListensOnThisComputerAlone(t *testing.T) {
	assert.Equal(t, "127.0.0.1", start(t, server.Options{}).address.Hostname())
}

func TestGuards(t *testing.T) {
	a := startOnDemo(t)
	token, port := "?"+a.address.RawQuery, a.address.Port()
	for _, c := range []struct {
		name, method, path, host, origin string
		cookie                           bool
		status                           int
	}{
		{name: "token", path: "/" + token, status: 200},
		{name: "cookie", path: "/navy", cookie: true, status: 200},
		{name: "own origin", path: "/navy", cookie: true, origin: a.url(""), status: 200},
		{name: "localhost", path: "/" + token, host: "localhost:" + port, status: 200},
		{name: "nothing", path: "/", status: 401},
		{name: "nothing, for the script", path: "/app.js", status: 401},
		{name: "nothing, to quit", method: "POST", path: "/quit", status: 401},
		{name: "wrong token", path: "/" + token + "x", status: 401},
		{name: "empty token", path: "/?token=", status: 401},
		{name: "foreign host", path: "/" + token, host: "example.test:" + port, status: 403},
		{name: "foreign origin", path: "/" + token, origin: "http://example.test", status: 403},
		{name: "another port", method: "POST", path: "/quit", cookie: true, origin: "http://127.0.0.1:1", status: 403},
		{name: "sandboxed page", method: "POST", path: "/quit", cookie: true, origin: "null", status: 403},
		{name: "a link to quit", path: "/quit", cookie: true, status: 405},
		{name: "a link to spoilers", path: "/spoilers?show=yes", cookie: true, status: 405},
		{name: "a link to a write", path: "/apply/repair", cookie: true, status: 405},
	} {
		request, err := http.NewRequestWithContext(t.Context(), c.method, a.url(c.path), nil)
		require.NoError(t, err)
		request.Host, request.Close = c.host, true
		if c.origin != "" {
			request.Header.Set("Origin", c.origin)
		}
		client := http.DefaultClient
		if c.cookie {
			client = a.client
		}
		response, err := client.Do(request)
		require.NoError(t, err)
		response.Body.Close()
		assert.Equal(t, c.status, response.StatusCode, c.name)
		assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'", c.name)
	}
}

func TestNothingChangesOnAGet(t *testing.T) {
	a := startOnDemo(t)
	a.post("/plan/add", "verb=class&node=fleet:1")
	before, status := a.saveBytes(), a.get("/status")
	for _, path := range slices.Concat(screens, previews, []string{"/plan.txt"}) {
		a.get(path)
	}
	assert.Equal(t, before, a.saveBytes())
	assert.Equal(t, status, a.get("/status"))
	files, _ := filepath.Glob(a.save + "*")
	assert.Equal(t, []string{a.save}, files)
}

func TestNoNPRReachesTheBrowserUntilAskedFor(t *testing.T) {
	a := startOnDemo(t)
	secrets := []string{"Keth", "Oru", "Wardens", "Far Watch", "Third Claw", "Gloam", "Last Well", "Reaver"}
	assertNoSecret := func(page string) {
		t.Helper()
		for _, secret := range secrets {
			assert.NotContains(t, page, secret)
		}
	}
	probes := []string{"/nprs?race=2&days=30&assume=fleet:118.fuel=0", "/fleets?race=2", "/preview/recover?fleet=118"}
	for _, path := range slices.Concat(screens, previews, probes) {
		assertNoSecret(a.get(path))
	}
	assertNoSecret(a.post("/plan/add", "verb=rename&node=fleet:118&name=x"))

	assert.Contains(t, a.post("/spoilers", "show=yes"), "Far Watch")
	assert.Contains(t, a.previewAndApply("unstick", ""), "Far Watch")
	assertNoSecret(a.post("/spoilers", "show=no"))
	assertNoSecret(a.get("/health?outcome=2"))
}

func TestNamesStayText(t *testing.T) {
	a := startOnDemo(t)
	const name = `<img src=x>"'`
	a.changeOutside(`rename fleet:3 '<img src=x>"'"'"`)
	a.post("/plan/add", "verb=rename&node=fleet:1&name="+name)
	a.post("/spoilers", "show=yes")
	for _, path := range slices.Concat(screens, previews, []string{"/saves?folder=" + strings.ReplaceAll(name, " ", "+")}) {
		assert.NotContains(t, a.get(path), "<img", path)
	}
	assert.Contains(t, a.get("/fleets"), "&lt;img src=x&gt;&#34;&#39;")
}
