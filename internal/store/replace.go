package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"runtime"
)

const newFileMode fs.FileMode = 0o666 // before the umask

// checkTarget resolves the name of a file to be written, and refuses to replace one unasked.
func checkTarget(path string, overwrite bool) (string, error) {
	target, err := resolve(path)
	if err != nil {
		return "", err
	}
	info, err := os.Lstat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return target, nil
	case err != nil:
		return "", cause(err)
	case !info.Mode().IsRegular():
		return "", errNotFile
	case !overwrite:
		return "", errors.New("already exists; add --overwrite to replace it")
	case !canWrite(info):
		return "", errReadOnly
	}
	return target, nil
}

// publish makes a new file, and gives it the target's name once it is whole.
func publish(ctx context.Context, target string, overwrite bool, fill func(*os.File) error) error {
	return draft(target, newFileMode, fill, func(whole string) error {
		if _, err := checkTarget(target, overwrite); err != nil {
			return err
		}
		old, err := seize(ctx, target)
		if err != nil {
			return err
		}
		defer old.release()
		return old.replaceWith(whole)
	})
}

// A seized file is about to be replaced, and no other program can use it.
// It may be damaged, or missing: then file is nil.
type seized struct {
	path    string
	file    *os.File
	db      *database
	damaged bool
}

// seize also has SQLite finish with the file's journal or log, which must never meet its successor.
func seize(ctx context.Context, path string) (*seized, error) {
	s := &seized{path: path}
	var err error
	if s.file, err = openFile(path); errors.Is(err, errMissing) {
		return s, nil
	} else if err != nil {
		return nil, err
	}
	if s.db, err = connect(ctx, path, soleMode); err == nil {
		err = s.db.exec(ctx, "BEGIN EXCLUSIVE", "ROLLBACK", "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	if isDamage(err) {
		s.damaged, err = true, nil
	}
	if err == nil {
		err = s.checkWritable()
	}
	if err != nil {
		s.release()
		return nil, err
	}
	return s, nil
}

func (s *seized) checkWritable() error {
	held, err := s.file.Stat()
	if err != nil {
		return err
	}
	if named, err := os.Stat(s.path); err != nil || !os.SameFile(held, named) {
		return errChanged
	}
	if !canWrite(held) {
		return errReadOnly
	}
	return nil
}

func (s *seized) replaceWith(whole string) error {
	if info, err := os.Stat(s.path); err == nil {
		_ = os.Chmod(whole, info.Mode().Perm()) // some file systems have no modes
	}
	if runtime.GOOS == "windows" {
		// Windows replaces no open file. That also keeps others out once we let go.
		s.release()
	}
	if err := removeSideFiles(s.path); err != nil {
		return err
	}
	return rename(whole, s.path)
}

func (s *seized) release() {
	if s.db != nil {
		s.db.Close()
	}
	if s.file != nil {
		s.file.Close()
	}
	s.db, s.file = nil, nil
}
