package savefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// logSuffix ends the name of the log, where a save in WAL mode keeps its newest rows.
const logSuffix = "-wal"

// sideSuffixes end the names of a save's side files, in which SQLite keeps writes that are not finished.
var sideSuffixes = []string{"-journal", logSuffix, "-shm"}

func hasSideFiles(path string) bool {
	return slices.ContainsFunc(sideSuffixes, func(suffix string) bool { return exists(path + suffix) })
}

// hasLog reports whether some of a save's rows are not in the main file yet.
func hasLog(path string) bool {
	info, err := os.Stat(path + logSuffix)
	return err == nil && info.Size() > 0
}

func removeSideFiles(path string) error {
	for _, suffix := range sideSuffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// isSideFile reports a name that SQLite keeps for some save, whether or not the side file is there now.
func isSideFile(path string) bool {
	for _, suffix := range sideSuffixes {
		cut := len(path) - len(suffix)
		if cut > 0 && strings.EqualFold(path[cut:], suffix) {
			return hasSaveExtension(path[:cut]) || isSave(path[:cut])
		}
	}
	return false
}

func hasSaveExtension(path string) bool { return strings.EqualFold(filepath.Ext(path), ".db") }

// isSave also knows a damaged save, by its name or by its backups.
func isSave(path string) bool {
	file, err := Open(path)
	if err != nil {
		return exists(path) && hasSaveExtension(path)
	}
	defer file.Close()
	return file.header().isDatabase() || hasSaveExtension(path) || exists(backupsOf(path).path)
}
