package server_test

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/server"
)

const demoName = "The Procyon War"

func TestFindsTheGamesSaveInAFolder(t *testing.T) {
	folder := t.TempDir()
	demoSave(t, filepath.Join(folder, "AuroraDB.db"))
	assert.Contains(t, start(t, server.Options{Folders: []string{t.TempDir(), folder}}).get("/"), demoName)
}

func TestWithoutASaveItOffersTheDemoAFolderAndTheRecentOnes(t *testing.T) {
	own, folder := t.TempDir(), t.TempDir()
	save := demoSave(t, filepath.Join(folder, "my campaign.db"))
	a := start(t, server.Options{OwnFolder: own})
	assert.Contains(t, a.get("/navy"), "Open the demo")
	assert.Contains(t, a.get("/saves?folder="+url.QueryEscape(folder)), "my campaign.db")
	assert.Contains(t, a.post("/open", "path="+url.QueryEscape(save+"x")), "That save cannot be opened")
	assert.Contains(t, a.post("/open", "path="+url.QueryEscape(` "`+save+`" `)), demoName)
	assert.Contains(t, a.post("/demo", ""), filepath.Join(own, "demo.db"))

	later := start(t, server.Options{OwnFolder: own}).get("/")
	assert.Regexp(t, `Recent saves.*demo\.db.*my campaign\.db`, later)
}

func TestEachFaultIsAPlainMessage(t *testing.T) {
	a := startOnDemo(t)
	whole, version := a.saveBytes(), a.get("/status")

	require.NoError(t, os.WriteFile(a.save, whole[:len(whole)/2], 0o600))
	assert.NotEqual(t, version, a.get("/status"))
	assert.Regexp(t, `data-retry.*only half written`, a.get("/fleets"))

	require.NoError(t, os.WriteFile(a.save, []byte("This is a shopping list, and no save."), 0o600))
	assert.Contains(t, a.get("/fleets"), "The save cannot be read")

	require.NoError(t, os.Remove(a.save))
	assert.Contains(t, a.get("/fleets"), "The save is missing")

	require.NoError(t, os.WriteFile(a.save, whole, 0o600))
	assert.Contains(t, a.get("/fleets"), "Procyon Force")
}

func TestQuitEndsTheServer(t *testing.T) {
	a := start(t, server.Options{})
	assert.Contains(t, a.post("/quit", ""), "aurorasim has quit")
	<-a.stopped
}
