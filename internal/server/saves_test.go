package server_test

import (
	"database/sql"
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

func (a app) openAsAnotherProgram() *sql.DB {
	db, err := sql.Open("sqlite", a.save)
	require.NoError(a.t, err)
	db.SetMaxOpenConns(1)
	a.t.Cleanup(func() { db.Close() })
	return db
}

func TestALockedSaveIsReadAgainAndNoLockIsKept(t *testing.T) {
	a := startOnDemo(t)
	a.get("/fleets")
	db := a.openAsAnotherProgram()
	_, err := db.Exec("BEGIN EXCLUSIVE")
	require.NoError(t, err)
	assert.Regexp(t, `data-retry.*The save is locked`, a.get("/fleets"))
	_, err = db.Exec("ROLLBACK")
	require.NoError(t, err)
	assert.Contains(t, a.get("/fleets"), "Procyon Force")
}

func TestAFileWithSeveralGamesOffersTheChoice(t *testing.T) {
	a := startOnDemo(t)
	assert.NotContains(t, a.get("/backups"), "Switch game")
	_, err := a.openAsAnotherProgram().Exec(`CREATE TEMP TABLE Other AS SELECT * FROM FCT_Game;
		UPDATE Other SET GameID = 7, GameName = 'Second Empire', LastViewed = 0;
		INSERT INTO FCT_Game SELECT * FROM Other`)
	require.NoError(t, err)
	assert.Contains(t, a.post("/open", "path="+url.QueryEscape(a.save)), "This file holds 2 games")
	a.post("/game", "game=7")
	assert.Regexp(t, `<h1>Second Empire.*No fleets of your own.*--game 7`, a.get("/fleets"))
}
