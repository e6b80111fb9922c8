package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/cespare/xxhash/v2"
	"modernc.org/sqlite"
)

const (
	walSuffix = "-wal"
	// draftSuffix marks a file that is not whole yet.
	draftSuffix = ".partial"
)

// sideFiles are the names under which SQLite keeps a file's unfinished business.
func sideFiles(path string) []string {
	return []string{path + "-journal", path + walSuffix, path + "-shm"}
}

func hasSideFiles(path string) bool { return slices.ContainsFunc(sideFiles(path), exists) }

func isSideFile(path, of string) bool { return slices.Contains(sideFiles(of), path) }

func removeSideFiles(path string) error {
	for _, side := range sideFiles(path) {
		if err := os.Remove(side); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// canWrite honours the read-only mark even for an administrator.
func canWrite(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 != 0 }

var errNotFile = errors.New("not an ordinary file")

func checkFile(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return errNotFile
	}
	return cause(err)
}

// openFile looks first, because opening a pipe would wait for ever.
func openFile(path string) (*os.File, error) {
	if err := checkFile(path); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	return file, cause(err)
}

// isReadOnlyWAL reports a WAL save that we may not write. SQLite would leave
// read-only side files beside it, which stop its next writer.
func isReadOnlyWAL(file *os.File) bool {
	const formatOffset, walFormat = 18, 2
	var format [1]byte
	if _, err := file.ReadAt(format[:], formatOffset); err != nil || format[0] != walFormat {
		return false
	}
	trial, err := os.OpenFile(file.Name(), os.O_RDWR, 0)
	if err == nil {
		trial.Close()
	}
	return err != nil
}

func contents(file *os.File) io.Reader { return io.NewSectionReader(file, 0, math.MaxInt64) }

// hasLog reports whether some of a WAL save's rows are not in the main file yet.
func hasLog(path string) bool {
	info, err := os.Stat(path + walSuffix)
	return err == nil && info.Size() > 0
}

// digestOf sums up a save's contents, with its log if it has one.
func digestOf(path string, file *os.File) (string, error) {
	sum := xxhash.New()
	if _, err := io.Copy(sum, contents(file)); err != nil {
		return "", err
	}
	if hasLog(path) {
		log, err := os.ReadFile(path + walSuffix)
		if err != nil {
			return "", err
		}
		_, _ = sum.Write(log)
	}
	return fmt.Sprintf("%016x", sum.Sum64()), nil
}

// snapshot copies a save that the caller has locked: byte for byte, unless it has a log.
func snapshot(ctx context.Context, path string, file, to *os.File) error {
	if !hasLog(path) {
		return copyFile(file, to)
	}
	db, err := connect(ctx, path, readOnlyMode)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Raw(func(conn any) error {
		backup, err := conn.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		}).NewBackup(uri(to.Name(), readWriteMode))
		if err != nil {
			return err
		}
		_, err = backup.Step(-1)
		return errors.Join(err, backup.Finish())
	})
}

func copyFile(from, to *os.File) error {
	if _, err := from.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(to, from)
	return err
}

// draft fills a new file beside path, flushes it to disk and hands it to keep,
// which must rename it. Whatever fails, no part of it is left.
func draft(path string, mode fs.FileMode, fill func(*os.File) error, keep func(draft string) error) error {
	name := filepath.Join(filepath.Dir(path), ".aurorasim-"+rand.Text()[:8]+draftSuffix)
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return cause(err)
	}
	defer func() {
		_ = removeSideFiles(name)
		_ = os.Remove(name)
	}()
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return keep(name)
}

// rename also flushes the folder, so that the new name outlasts a power cut.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot, and has no need to
		folder.Close()
	}
	return nil
}
