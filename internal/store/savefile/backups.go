package savefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// Backup is a copy of a save as it was before a write.
type Backup struct {
	// Number counts up from 1, and stays the backup's own.
	Number int
	Path   string
	Size   int64
	record
}

// A backupFolder holds one save's backups. Change it only while the save is locked.
type backupFolder struct{ path string }

func backupsOf(save string) backupFolder { return backupFolder{path: save + ".backups"} }

func (f backupFolder) backupPath(number int) string {
	return filepath.Join(f.path, fmt.Sprintf("%06d.db", number))
}

func (f backupFolder) recordPath(number int) string {
	return filepath.Join(f.path, fmt.Sprintf("%06d.json", number))
}

var backupPattern = regexp.MustCompile(`(?i)\.backups/\d{6,}\.(db|json)$`)

// isBackup reports the name of a backup or of its record.
func isBackup(path string) bool { return backupPattern.MatchString(filepath.ToSlash(path)) }

// namesBackupFolder holds where a file would stop every backup of a save, and so every write to it.
func namesBackupFolder(path string) bool {
	save := strings.TrimSuffix(path, filepath.Ext(path))
	return strings.EqualFold(backupsOf(save).path, path) && (hasSaveExtension(save) || isSave(save))
}

// Backups lists a save's backups, newest first. The save may be damaged or missing.
func Backups(path string) ([]Backup, error) {
	save, err := resolve(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	backups, err := backupsOf(save).list()
	if err == nil && len(backups) == 0 {
		err = checkIsFile(save)
	}
	return backups, Explain(path, err)
}

func (f backupFolder) list() ([]Backup, error) {
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range entries {
		number, _ := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".db"))
		path := f.backupPath(number)
		info, err := entry.Info()
		if err != nil || number < 1 || filepath.Base(path) != entry.Name() {
			continue
		}
		backup := Backup{Number: number, Path: path, Size: info.Size()}
		if backup.record, err = f.readRecord(number); err != nil {
			backup.record = record{Time: info.ModTime()}
		}
		backups = append(backups, backup)
	}
	slices.SortFunc(backups, func(a, b Backup) int { return cmp.Compare(b.Number, a.Number) })
	return backups, err
}

// contents is what is known of a file that is to be backed up.
type contents int

const (
	// loadedSave has just been read as a save.
	loadedSave contents = iota
	// unknownContents may be damaged, or no save at all.
	unknownContents
)

// add copies a locked save. The copy gets a backup's name only once it is whole and on disk.
func (f backupFolder) add(ctx context.Context, save *File, label string, known contents) (*Backup, error) {
	backup, err := f.copyIn(ctx, save, label, known)
	if err == nil {
		return backup, nil
	}
	f.removeIfEmpty()
	if errors.Is(err, fs.ErrPermission) {
		err = ErrReadOnly
	}
	return nil, fault.Wrap(fault.BackupFailed,
		fmt.Errorf("cannot make a backup in %s, so nothing was written: %w", f.path, withoutPath(InPlainWords(err))))
}

func (f backupFolder) copyIn(ctx context.Context, save *File, label string, known contents) (*Backup, error) {
	if err := os.MkdirAll(f.path, 0o777); err != nil {
		return nil, err
	}
	f.removeDrafts()
	earlier, err := f.list()
	if err != nil {
		return nil, err
	}
	info, err := save.Stat()
	if err != nil {
		return nil, err
	}
	backup := &Backup{Number: 1}
	if len(earlier) > 0 {
		backup.Number = earlier[0].Number + 1
	}
	backup.Path = f.backupPath(backup.Number)
	backup.record = record{Format: recordFormat, Time: time.Now().Truncate(time.Second), Label: label}

	whole, err := newDraft(backup.Path, info.Mode().Perm(), func(to *os.File) error { return save.CopyTo(ctx, to) })
	if err != nil {
		return nil, err
	}
	defer whole.discard()
	if backup.Digest, err = digestOf(string(whole)); err != nil {
		return nil, err
	}
	backup.traceWriter(earlier)
	if backup.ByGame && known == unknownContents && checkSound(ctx, string(whole)) != nil {
		// A wreck must not take the place that is kept for the game's own file.
		backup.ByGame, backup.Uncertain, backup.Damaged = false, false, true
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	err = f.writeRecord(backup)
	if err == nil {
		err = whole.rename(backup.Path)
	}
	if err != nil {
		_ = os.Remove(f.recordPath(backup.Number))
		return nil, err
	}
	return backup, nil
}

// removeDrafts removes what a killed write left half done.
func (f backupFolder) removeDrafts() {
	entries, _ := os.ReadDir(f.path)
	for _, entry := range entries {
		if strings.Contains(entry.Name(), draftSuffix) {
			_ = os.Remove(filepath.Join(f.path, entry.Name()))
		}
	}
}

func (f backupFolder) remove(b *Backup) {
	if err := os.Remove(b.Path); err != nil {
		return // a backup that stays keeps its record, and a later write tries again
	}
	_ = os.Remove(f.recordPath(b.Number))
	f.removeIfEmpty()
}

// removeIfEmpty spares a link to a folder, and a file of the same name.
func (f backupFolder) removeIfEmpty() {
	if info, err := os.Lstat(f.path); err == nil && info.IsDir() {
		_ = os.Remove(f.path)
	}
}

// BackUp copies a save that the caller has loaded and locked, and is about to write in place.
func (f *File) BackUp(ctx context.Context, label string) (*Backup, error) {
	return backupsOf(f.path).add(ctx, f, label, loadedSave)
}

// WithdrawBackup removes the backup of a write that failed, provided that the save is still the same as it.
func (f *File) WithdrawBackup(b *Backup) {
	if digest, err := f.digest(); err == nil && digest == b.Digest {
		backupsOf(f.path).remove(b)
	}
}

// RecordWrite follows a write in place, while the save is locked. The backup is nil if it made none.
func (f *File) RecordWrite(ctx context.Context, made *Backup) error {
	folder := backupsOf(f.path)
	if info, err := os.Stat(folder.path); err != nil || !info.IsDir() {
		return nil //nolint:nilerr // with no backups there is nothing to record
	}
	digest, err := f.digest()
	if err != nil {
		return err
	}
	return Explain(folder.path, folder.recordWrite(ctx, made, digest))
}
