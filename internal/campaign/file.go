package campaign

import (
	"context"
	"os"

	"github.com/aurorasim/aurorasim/internal/store/running"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// Stamp is opaque text that stands for one state of the save. Any write, by any program, gives the save another.
type Stamp = savefile.Stamp

// Stamp is cheap enough to poll, and takes no lock. A missing or damaged save has one too.
func (c *Campaign) Stamp(context.Context) (Stamp, error) { return savefile.StampOf(c.options.Save) }

// GameSaveName is the name of the file that the game keeps in its own folder.
const GameSaveName = running.SaveName

// IsFile reports whether a path leads to a file, and not to a folder, a pipe or a device.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && savefile.IsOrdinary(info.Mode())
}

// RunningGames describes the copies of Aurora that are running.
type RunningGames struct {
	Folders []string
	// FolderUnknown means that a game may be running in some other folder too.
	FolderUnknown bool
	// HoldsSave means that a write in place, or an undo, would be refused.
	HoldsSave bool
}

// RunningGames looks through the computer's processes. The campaign need not name a save.
func (c *Campaign) RunningGames(ctx context.Context) (RunningGames, error) {
	games := running.Find(ctx)
	return RunningGames{
		Folders:       games.Folders,
		FolderUnknown: games.FolderUnknown,
		HoldsSave:     savefile.UseOf(c.options.Save, games) == running.InUse,
	}, ctx.Err()
}

// CheckOutput returns the refusal that WriteOutput would, so that it can come before any work.
// The others are files that the work reads or writes, which the output must not replace.
func CheckOutput(path string, others ...string) error {
	if err := savefile.CheckText(path, true); err != nil {
		return err
	}
	for _, other := range others {
		if err := (NewFile{Path: path}).checkIsNot(other); err != nil {
			return err
		}
	}
	return nil
}

// WriteOutput keeps a printed result as a file. It replaces any file but a save, a side file or a backup.
func WriteOutput(path string, text []byte) error { return savefile.WriteText(path, true, text) }

// noteWrite comes first after every write of a save.
func (c *Campaign) noteWrite() {
	if c.options.Wrote != nil {
		c.options.Wrote()
	}
}

// announceOutcome passes on the warnings of a write, and says where its backup is.
func (c *Campaign) announceOutcome(path string, outcome savefile.Outcome) {
	for _, warning := range outcome.Warnings {
		c.notify(Warning, "%s", warning)
	}
	switch {
	case outcome.Backup == "":
	case path == c.options.Save:
		c.notify(Info, "Backup: %s (aurorasim undo restores it)", outcome.Backup)
	default:
		c.notify(Info, "Backup: %s (aurorasim undo restores it, given %s as the save)", outcome.Backup, path)
	}
}

func (c *Campaign) announceSaveWritten() {
	c.notify(Info, "Wrote %s. The game must be closed, or it will overwrite the result when it next saves.",
		c.options.Save)
}
