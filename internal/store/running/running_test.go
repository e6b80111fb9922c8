package running

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/store/running/runningtest"
)

// touch makes an empty file, and its folders.
func touch(t *testing.T, parts ...string) string {
	t.Helper()
	path := filepath.Join(parts...)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	return path
}

func TestTheGameIsFoundWhileItRuns(t *testing.T) {
	folder := t.TempDir()
	save := filepath.Join(folder, SaveName)
	stop := runningtest.Start(t, filepath.Join(folder, "AURORA.EXE"))
	assert.Equal(t, InUse, Find(t.Context()).UseOf(save))
	stop()
	assert.NotEqual(t, InUse, Find(t.Context()).UseOf(save))
}

func TestOnlyALauncherRunsTheGameThatItNames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows needs no launcher")
	}
	for launcher, runsIt := range map[string]bool{"mono": true, "wine64-preloader": true, "editor": false} {
		folder := t.TempDir()
		runningtest.Start(t, filepath.Join(t.TempDir(), launcher), "--debug", touch(t, folder, programName))
		use := Find(t.Context()).UseOf(filepath.Join(folder, SaveName))
		assert.Equal(t, runsIt, use == InUse, launcher)
	}
}

func TestTheFolderOfAGameUnderALauncher(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows needs no launcher")
	}
	prefix, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	games := filepath.Join(prefix, "drive_c", "Games")
	folder := filepath.Dir(touch(t, games, "Aurora 4X", programName))
	touch(t, prefix, "dosdevices", "unused")
	require.NoError(t, os.Symlink("../drive_c", filepath.Join(prefix, "dosdevices", "c:")))

	for name, p := range map[string]gameProcess{
		"a full path":        {program: filepath.Join(folder, programName)},
		"a relative path":    {program: "Aurora 4X/Aurora.exe", workingFolder: games},
		"a drive, any case":  {program: `C:\GAMES\aurora 4x\aurora.exe`, winePrefix: prefix},
		"Wine's root drive":  {program: "Z:" + filepath.Join(folder, programName), winePrefix: prefix},
		"its working folder": {program: `D:\Aurora.exe`, winePrefix: prefix, workingFolder: folder},
	} {
		assert.Equal(t, folder, p.gameFolder(), name)
	}
	assert.Empty(t, gameProcess{}.gameFolder(), "the system tells nothing")
	assert.Empty(t, gameProcess{program: `D:\Aurora.exe`, winePrefix: prefix, workingFolder: games}.gameFolder())
}

func TestWhichFileIsTheGames(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	save := touch(t, folder, SaveName)
	linked := filepath.Join(elsewhere, "linked.db")
	require.NoError(t, os.Link(save, linked))

	known := Games{Folders: []string{folder}}
	assert.Equal(t, InUse, known.UseOf(save))
	assert.Equal(t, InUse, known.UseOf(filepath.Join(folder, "auroradb.DB")))
	assert.Equal(t, InUse, known.UseOf(linked))
	assert.Equal(t, NotInUse, known.UseOf(touch(t, folder, "copy.db")))
	assert.Equal(t, NotInUse, known.UseOf(touch(t, elsewhere, SaveName)))

	unknown := Games{FolderUnknown: true}
	assert.Equal(t, MaybeInUse, unknown.UseOf(save))
	assert.Equal(t, NotInUse, unknown.UseOf(linked))
}
