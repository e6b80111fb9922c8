package campaign

import (
	"context"
	"time"

	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// KeptBackups is how many of the newest backups are kept, besides the last copy of the game's own file.
const KeptBackups = savefile.KeptBackups

// Backup is a copy of the save as it was before a write.
type Backup struct {
	Number int
	Time   time.Time
	// Label is that of the write. It is empty if the backup has lost its record.
	Label string
	// ByGame is true for a sound save that was not as aurorasim had left it.
	ByGame bool
	// Damaged is true for a file that was no sound save.
	Damaged bool
	Bytes   int64
	Path    string
}

func describeBackup(b savefile.Backup) Backup {
	return Backup{
		Number:  b.Number,
		Time:    b.Time,
		Label:   b.Label,
		ByGame:  b.ByGame,
		Damaged: b.Damaged,
		Bytes:   b.Size,
		Path:    b.Path,
	}
}

// BackupsRequest asks for the save's backups.
type BackupsRequest struct{}

// BackupsResult lists the backups, newest first.
type BackupsResult struct {
	Backups []Backup
	// Stamp is the save's, for UndoRequest.IfStamp.
	Stamp Stamp
}

// Backups lists the backups of the save, which may be damaged or missing.
func (c *Campaign) Backups(ctx context.Context, _ BackupsRequest) (BackupsResult, error) {
	// Taken first, the stamp is never newer than the list. A save that cannot be opened still has its backups.
	stamp, _ := c.Stamp(ctx)
	backups, err := savefile.Backups(c.options.Save)
	result := BackupsResult{Stamp: stamp}
	for _, b := range backups {
		result.Backups = append(result.Backups, describeBackup(b))
	}
	return result, err
}

// UndoRequest asks for a backup to be put back.
type UndoRequest struct {
	// Number is 0 for the newest backup.
	Number int
	// Force also takes back what the game, or a write without a backup, has changed since.
	Force             bool
	IgnoreRunningGame bool
	// IfStamp, unless empty, is the stamp that the save must still have.
	IfStamp Stamp
}

// UndoResult says what was restored.
type UndoResult struct {
	Restored Backup
	// Written is false when the save was the same as the backup already.
	Written bool
	// Backups are those that there are now, newest first.
	Backups []Backup
}

// Undo puts a backup in the save's place, with every game in it. It first backs up what it replaces.
func (c *Campaign) Undo(ctx context.Context, request UndoRequest) (UndoResult, error) {
	restored, err := savefile.Restore(ctx, c.options.Save, savefile.RestoreOptions{
		Number:            request.Number,
		Force:             request.Force,
		IgnoreRunningGame: request.IgnoreRunningGame,
		IfStamp:           request.IfStamp,
	})
	if err != nil {
		return UndoResult{}, err
	}
	if restored.Written {
		c.noteWrite()
		c.announceOutcome(c.options.Save, restored.Outcome)
		c.announceSaveWritten()
	}
	// An error would say that nothing was written.
	now, err := c.Backups(ctx, BackupsRequest{})
	if err != nil {
		c.notify(Warning, "the backups could not be listed: %v", err)
	}
	return UndoResult{Restored: describeBackup(restored.From), Written: restored.Written, Backups: now.Backups}, nil
}
