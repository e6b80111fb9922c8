package savefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store/running"
)

// Options say what a write may do.
type Options struct {
	// Overwrite lets a new file replace one of the same name.
	Overwrite         bool
	NoBackup          bool
	IgnoreRunningGame bool
	// Label is the command, as the list of backups shows it.
	Label string
}

// Outcome is what a write has to tell, besides that it is done.
type Outcome struct {
	// Backup is the path of the backup that was made, if any.
	Backup   string
	Warnings []string
}

var (
	errExists     = fault.WithHint(fault.Overwrite, fault.New(fault.FileExists, "already exists"))
	errIsSideFile = fault.New(fault.ProtectedFile, "SQLite keeps that name for the save's own journal")
	errIsBackup   = fault.New(
		fault.ProtectedFile,
		"is among the backups, which are never changed; use another folder",
	)
	errIsBackupFolder = fault.New(fault.ProtectedFile, "that name is kept for the folder of the save's backups")
	errGameRunning    = fault.WithHint(fault.IgnoreRunningGame, fault.New(fault.GameRunning,
		"Aurora is running with this file, so nothing was written; close the game first"))
)

// CheckNewFile refuses a name that a new file may not take.
func CheckNewFile(path string, overwrite bool) error {
	target, err := resolve(path)
	if err != nil {
		return err
	}
	if isSideFile(target) {
		return errIsSideFile
	}
	if isBackup(target) {
		return errIsBackup
	}
	if namesBackupFolder(target) {
		return errIsBackupFolder
	}
	info, err := os.Lstat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return withoutPath(err)
	case !IsOrdinary(info.Mode()):
		return errNotFile
	case !overwrite:
		return errExists
	case !IsWritable(info):
		return ErrReadOnly
	}
	return nil
}

// CheckMayChange refuses to change a backup, or the running game's own file. The game would write its
// campaign over the change. Worse, it would reuse the IDs that the change took, and lose rows.
func CheckMayChange(ctx context.Context, path string, options Options) (warnings []string, err error) {
	target, err := resolve(path)
	if err != nil {
		return nil, err
	}
	if isBackup(target) {
		return nil, errIsBackup
	}
	if running.IsGamesBackupName(filepath.Base(target)) {
		warnings = append(warnings, "the game replaces "+filepath.Base(target)+" in its folder each time it saves")
	}
	if options.IgnoreRunningGame {
		return warnings, nil
	}
	switch UseOf(path, running.Find(ctx)) {
	case running.InUse:
		return nil, errGameRunning
	case running.MaybeInUse:
		warnings = append(warnings, "Aurora may be running, and its folder could not be learned. "+
			"If "+path+" is its file, close the game without saving")
	}
	return warnings, ctx.Err()
}

// UseOf says whether a file, under its own name or its link's, is that of one of the games.
func UseOf(path string, games running.Games) running.Use {
	target, _ := resolve(path) // a path that leads nowhere is judged by its name
	return games.UseOf(path, target)
}
