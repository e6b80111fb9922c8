package savefile

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// The refusals that package store makes too.
var (
	ErrReadOnly = fault.New(fault.ReadOnly, "the file or its folder is read-only")
	ErrDamaged  = fault.New(fault.BadSave, "the file is damaged")
	ErrChanged  = fault.New(fault.SaveChanged,
		"changed by another program since it was read, so nothing was written; close the game and try again")
)

var (
	errMissing    = fault.New(fault.MissingFile, "no such file or folder")
	errNotFile    = fault.New(fault.BadPath, "not an ordinary file")
	errNotSQLite  = fault.New(fault.BadSave, "not an Aurora save: it is not a SQLite database")
	errDiskFull   = fault.New(fault.DiskFull, "the disk is full or cannot be written")
	errCannotOpen = fault.New(fault.BadPath, "cannot be opened; check the permissions of the file and its folder")
	errLocked     = fault.New(fault.Locked,
		"locked by another program; close the game and any database editor, then try again")
	errNeedsRollback = fault.New(fault.ReadOnly, "a crashed write must be rolled back first: "+
		"make the file and its folder writable, and keep the -journal file")
	errChangedSincePreview = fault.New(fault.SaveChanged, "has changed since the preview, so nothing was written")
)

// Explain names the file that an error concerns, and puts the error in a player's words.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, InPlainWords(err))
}

// InPlainWords rewords what SQLite and the system report, and gives it a code.
func InPlainWords(err error) error {
	switch code := resultCode(err); {
	case code == sqlite3.SQLITE_BUSY, isHeldOnWindows(err):
		return errLocked
	case code == sqlite3.SQLITE_NOTADB:
		return errNotSQLite
	case code == sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	case extendedCode(err) == sqlite3.SQLITE_READONLY_ROLLBACK:
		return errNeedsRollback
	case extendedCode(err) == sqlite3.SQLITE_READONLY_DBMOVED:
		return ErrChanged
	case code == sqlite3.SQLITE_READONLY:
		return ErrReadOnly
	case code == sqlite3.SQLITE_CANTOPEN:
		return errCannotOpen
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EFBIG):
		return errDiskFull
	case code == sqlite3.SQLITE_IOERR:
		return fault.New(fault.DiskFull, "the disk is full or failing: %w", err)
	case errors.Is(err, fs.ErrPermission):
		return fault.Wrap(fault.BadPath, err)
	}
	return err
}

// isHeldOnWindows reports a file that another program, such as a virus scanner, has opened for itself alone.
func isHeldOnWindows(err error) bool {
	const sharingViolation, lockViolation syscall.Errno = 32, 33
	return runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, lockViolation))
}

// IsDamage reports whether SQLite found the file to be no whole database.
func IsDamage(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_CORRUPT
}

// resultCode is the kind of an error from SQLite, without its detail.
func resultCode(err error) int { return extendedCode(err) & 0xff }

func extendedCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return sqlite3.SQLITE_OK
}

// withoutPath drops the system call and the path from an error whose file is named elsewhere.
func withoutPath(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errMissing
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
