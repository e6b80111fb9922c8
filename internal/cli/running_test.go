package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/store/running/runningtest"
)

const gamesFile = "aurora/AuroraDB.db"

// startGame runs a stand-in for the game, whose file has one backup.
func startGame(t *testing.T) (stop func()) {
	t.Helper()
	require.NoError(t, os.Mkdir("aurora", 0o750))
	expect(t, exitDone, "demo --out "+gamesFile)
	expect(t, exitDone, "org rename fleet:1 Earlier --save "+gamesFile)
	return runningtest.Start(t, "aurora/Aurora.exe")
}

func TestNoRouteChangesTheRunningGamesFile(t *testing.T) {
	inTourFolder(t)
	stop := startGame(t)
	require.NoError(t, os.Link(gamesFile, "linked.db"))
	routes := []string{
		"run --forced --save " + gamesFile,
		"run --forced --no-backup --save aurora/../" + gamesFile,
		"run --forced --save linked.db",
		"org rename fleet:1 Later --save " + gamesFile,
		"apply plan.txt --save " + gamesFile,
		"repair --save " + gamesFile,
		"unstick --save " + gamesFile,
		"navy rename ships --where id=10 --to Later --save " + gamesFile,
		"undo --yes --save " + gamesFile,
		"run --forced --overwrite --out " + gamesFile,
		"run --forced --overwrite --out aurora/auroradb.DB",
		"forecast --days 5 --overwrite --out " + gamesFile,
		"demo --overwrite --out " + gamesFile,
		"scenario build cases/broken.yaml --overwrite --out " + gamesFile,
	}
	for _, line := range routes {
		assertRefused(t, gamesFile, "close the game first, or add --ignore-running-game", line)
	}

	expect(t, exitDone, "run --forced --dry-run --save "+gamesFile)
	expect(t, exitDone, "run --forced --out aurora/copy.db --save "+gamesFile)
	expect(t, exitDone, "org rename fleet:1 Copy --save aurora/copy.db")
	assert.Contains(t, expect(t, exitDone, routes[0]+" --ignore-running-game"), "Wrote ")
	expect(t, exitDone, "undo --ignore-running-game --save "+gamesFile)
	expect(t, exitDone, "demo --overwrite --ignore-running-game --out "+gamesFile)
	stop()
	assert.Contains(t, expect(t, exitDone, routes[0]), "Wrote ")
}

func TestEveryCommandThatWritesASaveCanIgnoreTheRunningGame(t *testing.T) {
	for _, cmd := range descendants(newRootCmd(&app{})) {
		if cmd.Flag("no-backup") != nil {
			assert.NotNil(t, cmd.Flag(ignoreRunningGameFlag), cmd.CommandPath())
		}
	}
}

func TestWritingTheGamesOwnBackupWarns(t *testing.T) {
	inDemoFolder(t)
	_, stderr, status := invoke(t, "run --forced --out AuroraDBSaveBackup.db")
	assert.Equal(t, exitDone, status)
	assert.True(t, strings.HasPrefix(stderr, "warning: the game replaces AuroraDBSaveBackup.db"), stderr)
}
