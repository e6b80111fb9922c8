// Package running finds the copies of Aurora that are running, and the files that are theirs.
// The game holds no lock between its saves, so only its process gives it away.
package running

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	programName = "Aurora.exe"
	// SaveName is the only file that the game opens. It lies beside the program.
	SaveName = "AuroraDB.db"
)

// IsGamesBackupName reports a name under which the game copies its file each time it saves.
func IsGamesBackupName(name string) bool {
	return strings.EqualFold(name, "AuroraDBSaveBackup.db") || strings.EqualFold(name, "AuroraDBPreviousSaveBackup.db")
}

// Games are the copies of the game that are running.
type Games struct {
	Folders []string
	// FolderUnknown means that a game may be running in some other folder too.
	FolderUnknown bool
}

// Find looks through the computer's processes.
func Find(ctx context.Context) Games {
	processes, err := gameProcesses(ctx)
	games := Games{FolderUnknown: err != nil}
	for _, p := range processes {
		switch folder := p.gameFolder(); {
		case folder == "":
			games.FolderUnknown = true
		case !slices.Contains(games.Folders, folder):
			games.Folders = append(games.Folders, folder)
		}
	}
	return games
}

// Use says whether a file is a running game's.
type Use int

// The uses.
const (
	NotInUse Use = iota
	// MaybeInUse is a file with the game's name, while a game runs in an unknown folder.
	MaybeInUse
	InUse
)

// UseOf judges a file, which need not exist. Give it both a link's path and its target's.
func (g Games) UseOf(paths ...string) Use {
	use := NotInUse
	for _, path := range paths {
		hasGamesName := strings.EqualFold(filepath.Base(path), SaveName)
		for _, folder := range g.Folders {
			if (hasGamesName && sameFile(filepath.Dir(path), folder)) || isLinkedToSave(path, folder) {
				return InUse
			}
		}
		if hasGamesName && g.FolderUnknown {
			use = MaybeInUse
		}
	}
	return use
}

// isLinkedToSave reports whether the save in a folder is the file at path, whichever way the link points.
func isLinkedToSave(path, folder string) bool {
	return slices.ContainsFunc(filesNamed(folder, SaveName), func(save string) bool { return sameFile(path, save) })
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// filesNamed lists the paths in a folder that have a name in any letter case, as Windows and Wine see names.
func filesNamed(folder, name string) []string {
	entries, _ := os.ReadDir(folder)
	var paths []string
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
