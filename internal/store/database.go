package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// A lock that lasts longer than busy_timeout is the game or an editor, not a passing write.
// Without _dqs=0, a quoted column that the save lacks would read as its own name.
const baseOptions = "_dqs=0&_defensive=1&_txlock=immediate&_pragma=trusted_schema(0)&_pragma=busy_timeout(2000)&_pragma=temp_store(2)&"

// The ways to open a file. None of them creates one.
const (
	readWriteMode = "mode=rw"
	readOnlyMode  = "mode=ro"
	// tidyMode only reads, but lets SQLite roll back a crashed write and remove its own side files.
	tidyMode = "mode=rw&_pragma=query_only(1)"
	// frozenMode reads a WAL save where SQLite cannot make its side files, or could not remove them.
	frozenMode = "mode=ro&immutable=1"
	// soleMode keeps every other program out until it closes.
	soleMode = "mode=rw&_pragma=locking_mode(exclusive)"
)

// A database is one connection, held from load to write: only then does SQLite
// tell whether anyone else has written in between.
type database struct {
	pool *sqlx.DB
	*sqlx.Conn
}

func uri(absolute, mode string) string {
	// A Windows path needs the slash too: file:///C:/...
	path := "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: baseOptions + mode}).String()
}

func connect(ctx context.Context, absolute, mode string) (*database, error) {
	pool, err := sqlx.Open("sqlite", uri(absolute, mode))
	if err != nil {
		return nil, err
	}
	conn, err := pool.Connx(ctx)
	if err != nil {
		pool.Close()
		return nil, err
	}
	return &database{pool, conn}, nil
}

func (d *database) Close() error { return errors.Join(d.Conn.Close(), d.pool.Close()) }

func (d *database) exec(ctx context.Context, statements ...string) error {
	for _, statement := range statements {
		if _, err := d.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// reading runs work on one snapshot of the file.
func (d *database) reading(ctx context.Context, work func() error) error {
	return d.transaction(ctx, "BEGIN", work)
}

// writing runs work under the write lock, and keeps all of it or none.
func (d *database) writing(ctx context.Context, work func() error) error {
	return d.transaction(ctx, "BEGIN IMMEDIATE", work)
}

func (d *database) transaction(ctx context.Context, begin string, work func() error) error {
	if err := d.exec(ctx, begin); err != nil {
		return err
	}
	err := work()
	if err == nil {
		err = ctx.Err()
	}
	// Once decided, neither ending may be interrupted: the caller must know which it was.
	ctx = context.WithoutCancel(ctx)
	if err == nil {
		err = d.exec(ctx, "COMMIT")
	}
	if err != nil {
		_ = d.exec(ctx, "ROLLBACK") // SQLite has already done it after some errors
	}
	return err
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func resultCode(err error) int { return extendedCode(err) & 0xff }

func isDamage(err error) bool {
	code := resultCode(err)
	return code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_CORRUPT
}

func extendedCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code()
	}
	return sqlite3.SQLITE_OK
}

var (
	errLocked   = errors.New("locked by another program; close the game and any database editor, then try again")
	errReadOnly = errors.New("the file or its folder is read-only")
	errDiskFull = errors.New("the disk is full or cannot be written")
	errDamaged  = errors.New("the file is damaged")
)

// about names the file that an error concerns.
func about(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, plainly(err))
}

// plainly puts what SQLite and the system report in a player's words.
func plainly(err error) error {
	switch code := resultCode(err); {
	case code == sqlite3.SQLITE_BUSY:
		return errLocked
	case code == sqlite3.SQLITE_NOTADB:
		return errors.New("not an Aurora save: it is not a SQLite database")
	case code == sqlite3.SQLITE_CORRUPT:
		return errDamaged
	case extendedCode(err) == sqlite3.SQLITE_READONLY_ROLLBACK:
		return errors.New("a crashed write must be rolled back first: make the file and its folder writable, and keep the -journal file")
	case extendedCode(err) == sqlite3.SQLITE_READONLY_DBMOVED:
		return errChanged
	case code == sqlite3.SQLITE_READONLY:
		return errReadOnly
	case code == sqlite3.SQLITE_CANTOPEN:
		return errors.New("cannot be opened; check the permissions of the file and its folder")
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EFBIG):
		return errDiskFull
	case code == sqlite3.SQLITE_IOERR:
		return fmt.Errorf("the disk is full or failing: %w", err)
	}
	return err
}

// cause drops the system call and the path from an error whose file is named elsewhere.
func cause(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errMissing
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

var errMissing = errors.New("no such file or folder")
