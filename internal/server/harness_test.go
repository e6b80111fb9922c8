package server_test

import (
	"context"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/server"
)

// An app is a running server, and a browser without a script that has opened its address.
type app struct {
	t       *testing.T
	address *url.URL
	client  *http.Client
	save    string
	stopped chan struct{}
}

func demoSave(t *testing.T, path string) string {
	t.Helper()
	_, err := campaign.New(campaign.Options{}).
		Build(t.Context(), campaign.BuildRequest{Out: campaign.NewFile{Path: path}})
	require.NoError(t, err)
	return path
}

func startOnDemo(t *testing.T) app {
	return start(t, server.Options{Save: demoSave(t, filepath.Join(t.TempDir(), "game.db"))})
}

func start(t *testing.T, options server.Options) app {
	t.Helper()
	if options.OwnFolder == "" {
		options.OwnFolder = t.TempDir()
	}
	ctx, stop := context.WithCancel(t.Context())
	s, err := server.Listen(ctx, options)
	require.NoError(t, err)
	jar, _ := cookiejar.New(nil)
	a := app{t: t, client: &http.Client{Jar: jar}, save: options.Save, stopped: make(chan struct{})}
	a.address, _ = url.Parse(s.Address())
	go func() {
		assert.NoError(t, s.Serve(ctx))
		close(a.stopped)
	}()
	t.Cleanup(func() {
		a.client.CloseIdleConnections()
		stop()
		<-a.stopped
	})
	a.get("/status?" + a.address.RawQuery)
	return a
}

func (a app) url(path string) string { return "http://" + a.address.Host + path }

func (a app) get(path string) string {
	a.t.Helper()
	return a.read(a.client.Get(a.url(path)))
}

// post takes the fields as in an address.
func (a app) post(path, fields string) string {
	a.t.Helper()
	form, err := url.ParseQuery(fields)
	require.NoError(a.t, err)
	return a.read(a.client.PostForm(a.url(path), form))
}

func (a app) read(response *http.Response, err error) string {
	a.t.Helper()
	require.NoError(a.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(a.t, err)
	require.Equal(a.t, http.StatusOK, response.StatusCode, "%s", body)
	return string(body)
}

// fieldsOf returns what a preview's button would post.
func fieldsOf(preview string) string {
	form := url.Values{}
	for _, m := range regexp.MustCompile(`type="hidden" name="(.*?)" value="(.*?)"`).FindAllStringSubmatch(preview, -1) {
		form.Add(m[1], html.UnescapeString(m[2]))
	}
	return form.Encode()
}

func (a app) previewAndApply(change, query string) string {
	a.t.Helper()
	return a.post("/apply/"+change, fieldsOf(a.get("/preview/"+change+"?"+query)))
}

func (a app) saveBytes() []byte {
	a.t.Helper()
	content, err := os.ReadFile(a.save)
	require.NoError(a.t, err)
	return content
}

// changeOutside writes to the save as another program would.
func (a app) changeOutside(line string) {
	a.t.Helper()
	plan, err := action.ReadPlan(strings.NewReader(line))
	require.NoError(a.t, err)
	request := campaign.ApplyRequest{Plan: plan, Write: campaign.Write{NoBackup: true}}
	result, err := campaign.New(campaign.Options{Save: a.save}).Apply(a.t.Context(), request)
	require.NoError(a.t, err)
	require.True(a.t, result.Saved.Written)
}

// node finds the tree's item whose name holds some text.
func (a app) node(name string) string {
	a.t.Helper()
	item := regexp.MustCompile(`role="treeitem" id="([^"]*)"[^>]*><div[^>]*>(?:<span class="twist"[^>]*></span>)?` +
		`<span class="name">[^<]*` + regexp.QuoteMeta(name))
	found := item.FindStringSubmatch(a.get("/navy"))
	require.NotNil(a.t, found, "no %s in the tree", name)
	return found[1]
}

var (
	screens  = []string{"/", "/health", "/fleets", "/navy", "/nprs", "/backups", "/saves"}
	previews = []string{
		"/preview/repair",
		"/preview/unstick",
		"/preview/unstick?generous=yes",
		"/preview/recover?fleet=3",
		"/preview/plan",
	}
)
