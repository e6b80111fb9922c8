package savefile

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// RestoreOptions choose a backup, and say what its restore may do.
type RestoreOptions struct {
	// Number is 0 for the newest backup.
	Number int
	// Force also takes back what the game, or a write without a backup, has changed since.
	Force             bool
	IgnoreRunningGame bool
	// IfStamp, unless empty, is the stamp that the save must still have.
	IfStamp Stamp
}

// Restored says what a restore did.
type Restored struct {
	From Backup
	// Written is false when the save was the same as the backup already.
	Written bool
	Outcome
}

// Restore puts a backup in the save's place, byte for byte, after backing up what is there.
// The save may be damaged or missing.
func Restore(ctx context.Context, path string, options RestoreOptions) (Restored, error) {
	restored, err := restore(ctx, path, options)
	return restored, Explain(path, err)
}

func restore(ctx context.Context, path string, options RestoreOptions) (Restored, error) {
	warnings, err := CheckMayChange(ctx, path, Options{IgnoreRunningGame: options.IgnoreRunningGame})
	if err != nil {
		return Restored{}, err
	}
	save, err := lockIfStamp(ctx, path, options.IfStamp)
	if err != nil {
		return Restored{}, err
	}
	defer save.unlock()
	folder := backupsOf(save.path)
	if save.file == nil && !exists(folder.path) {
		return Restored{}, errMissing
	}
	undone, err := folder.newestDownTo(options.Number)
	if err != nil {
		return Restored{}, err
	}
	chosen := undone[len(undone)-1]
	digest, err := chosen.verify(ctx)
	if err != nil {
		return Restored{}, fault.New(fault.BadBackup,
			"backup %d cannot be restored: %w", chosen.Number, InPlainWords(err))
	}
	if save.file != nil {
		present, err := save.file.digest()
		if err != nil || present == digest {
			return Restored{From: chosen}, err
		}
		if !options.Force && !isUnbroken(undone, present) {
			return Restored{}, fault.WithHint(fault.UndoAnyway, fault.New(fault.ChangedSinceBackup,
				"the game or another write has changed it since backup %d", chosen.Number))
		}
	}
	backup, err := chosen.replace(ctx, save)
	if err != nil {
		return Restored{}, err
	}
	return Restored{From: chosen, Written: true, Outcome: Outcome{Backup: backup, Warnings: warnings}}, nil
}

// lockIfStamp locks a save to replace it, provided that it still has the stamp.
func lockIfStamp(ctx context.Context, path string, want Stamp) (*lockedFile, error) {
	target, err := resolve(path)
	if err != nil {
		return nil, err
	}
	checkStamp := func() error {
		now, _ := StampOf(target) // a save that cannot be read has no stamp
		return want.Check(now)
	}
	if err := checkStamp(); err != nil {
		return nil, err
	}
	// Locking folds a log into the save, which itself changes the stamp.
	lockKeepsStamp := !hasSideFiles(target)
	save, err := lockForReplace(ctx, target)
	if err != nil || !lockKeepsStamp {
		return save, err
	}
	if err := checkStamp(); err != nil {
		save.unlock()
		return nil, err
	}
	return save, nil
}

// replace copies the backup into the save's place, and returns the path of the backup of what was there.
func (b *Backup) replace(ctx context.Context, save *lockedFile) (string, error) {
	info, err := os.Stat(b.Path)
	if err != nil {
		return "", err
	}
	const ownerWrites = 0o200
	whole, err := newDraft(save.path, info.Mode().Perm()|ownerWrites, func(to *os.File) error {
		source, err := Open(b.Path)
		if err != nil {
			return err
		}
		defer source.Close()
		return source.copyBytesTo(to)
	})
	if err != nil {
		return "", err
	}
	defer whole.discard()
	return save.replaceWith(ctx, whole, Options{Label: fmt.Sprint("undo --to ", b.Number)})
}

// newestDownTo lists the backups from the newest down to the chosen one.
func (f backupFolder) newestDownTo(number int) ([]Backup, error) {
	backups, err := f.list()
	if err != nil {
		return nil, err
	}
	if len(backups) == 0 {
		return nil, fault.New(fault.NoBackup, "has no backups, so there is nothing to undo")
	}
	at := slices.IndexFunc(backups, func(b Backup) bool { return number == 0 || b.Number == number })
	if at < 0 {
		return nil, fault.WithHint(fault.ListBackups, fault.New(fault.NoBackup, "has no backup %d", number))
	}
	return backups[:at+1], nil
}

// isUnbroken reports whether each backed-up write left the very file that the next one found.
func isUnbroken(newestFirst []Backup, saveDigest string) bool {
	for i := 1; i < len(newestFirst); i++ {
		if !newestFirst[i].leadsTo(&newestFirst[i-1]) {
			return false
		}
	}
	return newestFirst[0].After == saveDigest
}

// verify returns the digest of a backup that is as it was made. One that has lost its record must be a sound save.
func (b *Backup) verify(ctx context.Context) (string, error) {
	digest, err := digestOf(b.Path)
	switch {
	case err != nil:
		return "", err
	case b.Digest == "":
		return digest, checkSound(ctx, b.Path)
	case b.Digest != digest:
		return "", fault.New(fault.BadBackup, "it is damaged, or was edited after it was made")
	}
	return digest, nil
}
