// Package savefile keeps a save safe as a file: it opens, locks, backs up, replaces and restores it.
// It knows SQLite's files, and nothing of the game's rows.
package savefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/cespare/xxhash/v2"
	"modernc.org/sqlite"
)

// File is an open file that holds a save, or is meant to.
type File struct {
	// path is absolute, with links followed.
	path   string
	handle *os.File
}

// Open opens a file for reading. Keep it open for as long as any connection to it.
func Open(path string) (*File, error) {
	resolved, err := resolve(path)
	if err != nil {
		return nil, err
	}
	// Look first, because opening a pipe would wait for ever.
	if err := checkIsFile(resolved); err != nil {
		return nil, err
	}
	handle, err := openHandles.open(resolved, os.O_RDONLY)
	if err != nil {
		return nil, withoutPath(err)
	}
	return &File{path: resolved, handle: handle}, nil
}

// Close lets go of the file. A second call does nothing.
func (f *File) Close() error {
	handle := f.handle
	if handle == nil {
		return nil
	}
	f.handle = nil
	return openHandles.close(handle)
}

// Stat describes the open file, even if it has lost its name.
func (f *File) Stat() (fs.FileInfo, error) { return f.handle.Stat() }

// IsWritable honours the read-only mark even for an administrator.
func IsWritable(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 != 0 }

// digest sums up a save's contents, with its log if it has one.
func (f *File) digest() (string, error) {
	sum := xxhash.New()
	if _, err := io.Copy(sum, skipLockBytes(f.handle, lockBytesAt)); err != nil {
		return "", err
	}
	if hasLog(f.path) {
		log, err := os.ReadFile(f.path + logSuffix)
		if err != nil {
			return "", err
		}
		_, _ = sum.Write(log)
	}
	return fmt.Sprintf("%016x", sum.Sum64()), nil
}

func digestOf(path string) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return file.digest()
}

// CopyTo copies a save that the caller has locked: byte for byte, unless some of its rows are in a log.
func (f *File) CopyTo(ctx context.Context, to *os.File) error {
	if !hasLog(f.path) {
		return f.copyBytesTo(to)
	}
	source, err := Connect(ctx, f.path, readOnlyMode)
	if err != nil {
		return err
	}
	defer source.Close()
	type backupSource interface {
		NewBackup(destination string) (*sqlite.Backup, error)
	}
	return source.Raw(func(driver any) error {
		backup, err := driver.(backupSource).NewBackup(uri(to.Name(), readWriteMode))
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = backup.Step(allPages)
		return errors.Join(err, backup.Finish())
	})
}

func (f *File) copyBytesTo(to *os.File) error {
	if info, err := f.Stat(); err == nil && info.Size() > lockBytesAt {
		_, err := io.Copy(to, skipLockBytes(f.handle, lockBytesAt))
		return err
	}
	// From file to file, the system can copy without passing the bytes through here.
	if _, err := f.handle.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(to, f.handle)
	return err
}

// checkSound reads the whole file, and refuses it unless it is an undamaged save. It ignores side files.
func checkSound(ctx context.Context, path string) error {
	file, err := Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if file.IsCutShort() {
		return ErrDamaged
	}
	conn, err := Connect(ctx, file.path, frozenMode)
	if err != nil {
		return err
	}
	defer conn.Close()
	var gameTables int
	if err := conn.GetContext(ctx, &gameTables, "SELECT count(*) FROM pragma_table_list('FCT_Game')"); err != nil {
		return err
	}
	var verdict string
	if err := conn.GetContext(ctx, &verdict, "PRAGMA quick_check(1)"); err != nil {
		return err
	}
	if gameTables == 0 || verdict != "ok" {
		return ErrDamaged
	}
	return nil
}
