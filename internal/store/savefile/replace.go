package savefile

import (
	"context"
	"errors"
	"os"
	"runtime"
)

// Publish makes a new save, which takes its name only once it is whole. It backs up a file that it replaces.
func Publish(ctx context.Context, path string, options Options, fill func(*os.File) error) (Outcome, error) {
	if err := CheckNewFile(path, options.Overwrite); err != nil {
		return Outcome{}, err
	}
	target, err := resolve(path)
	if err != nil {
		return Outcome{}, err
	}
	whole, err := newDraft(target, newFileMode, fill)
	if err != nil {
		return Outcome{}, err
	}
	defer whole.discard()

	// Filling takes time, in which the file may have appeared.
	if err := CheckNewFile(target, options.Overwrite); err != nil {
		return Outcome{}, err
	}
	warnings, err := CheckMayChange(ctx, path, options)
	if err != nil {
		return Outcome{}, err
	}
	old, err := lockForReplace(ctx, target)
	if err != nil {
		return Outcome{}, err
	}
	defer old.unlock()
	// An empty file is one that a script made to hold the name.
	options.NoBackup = options.NoBackup || old.isEmpty()
	backup, err := old.replaceWith(ctx, whole, options)
	return Outcome{Backup: backup, Warnings: warnings}, err
}

// A lockedFile is about to be replaced, and no other program can use it. It may be damaged.
type lockedFile struct {
	path string
	// file is nil if there is none to replace.
	file *File
	conn *Connection
}

// lockForReplace also has SQLite finish with the file's journal or log, which must never meet the new file.
func lockForReplace(ctx context.Context, path string) (*lockedFile, error) {
	file, err := Open(path)
	if errors.Is(err, errMissing) {
		return &lockedFile{path: path}, nil
	}
	if err != nil {
		return nil, err
	}
	locked := &lockedFile{path: path, file: file}
	err = locked.lock(ctx)
	if err == nil || IsDamage(err) {
		err = locked.checkWritable()
	}
	if err != nil {
		locked.unlock()
		return nil, err
	}
	return locked, nil
}

func (l *lockedFile) lock(ctx context.Context) (err error) {
	if l.conn, err = Connect(ctx, l.path, exclusiveMode); err != nil {
		return err
	}
	// In this mode the lock outlasts the transaction.
	if _, err := l.conn.ExecContext(ctx, "BEGIN EXCLUSIVE; ROLLBACK"); err != nil {
		return err
	}
	return l.conn.EmptyLog(ctx)
}

func (l *lockedFile) checkWritable() error {
	held, err := l.file.Stat()
	if err != nil {
		return err
	}
	if named, err := os.Stat(l.path); err != nil || !os.SameFile(held, named) {
		return ErrChanged
	}
	if !IsWritable(held) {
		return ErrReadOnly
	}
	return nil
}

func (l *lockedFile) isEmpty() bool {
	info, err := os.Stat(l.path)
	return err == nil && info.Size() == 0
}

// replaceWith puts a draft in the file's place, and returns the path of the backup that it made first.
func (l *lockedFile) replaceWith(ctx context.Context, whole draft, options Options) (string, error) {
	folder := backupsOf(l.path)
	var newDigest string
	var err error
	if l.file != nil || exists(folder.path) {
		if newDigest, err = digestOf(string(whole)); err != nil {
			return "", err
		}
	}
	var backup *Backup
	if l.file != nil && !options.NoBackup {
		if backup, err = folder.add(ctx, l.file, options.Label, unknownContents); err != nil {
			return "", err
		}
	}
	if err := l.rename(ctx, whole); err != nil {
		if backup != nil {
			folder.remove(backup)
		}
		return "", err
	}
	// The save is replaced, so nothing may fail now. At worst, the next undo asks whether it should.
	_ = folder.recordWrite(context.WithoutCancel(ctx), backup, newDigest)
	if backup == nil {
		return "", nil
	}
	return backup.Path, nil
}

func (l *lockedFile) rename(ctx context.Context, whole draft) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if info, err := os.Stat(l.path); err == nil {
		_ = os.Chmod(string(whole), info.Mode().Perm()) // some file systems have no modes
	}
	if runtime.GOOS == "windows" {
		// Windows replaces no open file. That also keeps others out once we let go.
		l.unlock()
	}
	if err := removeSideFiles(l.path); err != nil {
		return err
	}
	return whole.rename(l.path)
}

func (l *lockedFile) unlock() {
	if l.conn != nil {
		l.conn.Close()
		l.conn = nil
	}
	if l.file != nil {
		l.file.Close()
	}
}
