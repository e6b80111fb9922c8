package savefile

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"
)

// A lock that lasts longer than busy_timeout is the game or an editor, not a passing write.
// Without _dqs=0, a quoted column that the save lacks would read as its own name.
const baseOptions = "_dqs=0&_defensive=1&_txlock=immediate" +
	"&_pragma=trusted_schema(0)&_pragma=busy_timeout(2000)&_pragma=temp_store(2)&"

// Mode is a way to connect to a file. None of them creates one.
type Mode string

const (
	readWriteMode Mode = "mode=rw"
	readOnlyMode  Mode = "mode=ro"
	// recoveringMode only reads, but lets SQLite roll back a crashed write and remove its own side files.
	recoveringMode Mode = "mode=rw&_pragma=query_only(1)"
	// frozenMode reads a WAL save where SQLite cannot make its side files, or could not remove them.
	frozenMode Mode = "mode=ro&immutable=1"
	// exclusiveMode keeps every other program out until it closes.
	exclusiveMode Mode = "mode=rw&_pragma=locking_mode(exclusive)"
	// DraftMode writes a draft, which is flushed only once, when it is whole.
	DraftMode Mode = "mode=rw&_pragma=synchronous(0)"
)

// Connection is one SQLite connection. Hold it from load to write: only then
// does SQLite tell whether anyone else has written in between.
type Connection struct {
	*sqlx.Conn
	pool *sqlx.DB
	mode Mode
}

func uri(absolute string, mode Mode) string {
	// A Windows path needs the slash too: file:///C:/...
	path := "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: baseOptions + string(mode)}).String()
}

// Connect connects to the file at an absolute path.
func Connect(ctx context.Context, absolute string, mode Mode) (*Connection, error) {
	pool, err := sqlx.Open("sqlite", uri(absolute, mode))
	if err != nil {
		return nil, err
	}
	conn, err := pool.Connx(ctx)
	if err != nil {
		pool.Close()
		return nil, err
	}
	return &Connection{Conn: conn, pool: pool, mode: mode}, nil
}

// Close ends the connection, and its locks with it.
func (c *Connection) Close() error { return errors.Join(c.Conn.Close(), c.pool.Close()) }

// CanWrite reports whether the connection may change the file.
func (c *Connection) CanWrite() bool { return c.mode == readWriteMode }

// EmptyLog moves a WAL save's newest rows into the main file, which is all that the game's own backup copies.
func (c *Connection) EmptyLog(ctx context.Context) error {
	_, err := c.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	return err
}

// Connect connects in the mode that suits the file, and calls firstRead, since SQLite
// opens nothing until it must. Where nothing can be written, it connects for reading.
func (f *File) Connect(ctx context.Context, toWrite bool, firstRead func(*Connection) error) error {
	try := func(mode Mode) error {
		conn, err := Connect(ctx, f.path, mode)
		if err != nil {
			return err
		}
		if err = firstRead(conn); err != nil {
			conn.Close()
		}
		return err
	}
	err := try(f.bestMode(toWrite))
	code := resultCode(err)
	if (code == sqlite3.SQLITE_CANTOPEN || code == sqlite3.SQLITE_READONLY) && !hasSideFiles(f.path) {
		return try(frozenMode)
	}
	return err
}

func (f *File) bestMode(toWrite bool) Mode {
	switch {
	case f.header().isWAL() && !hasSideFiles(f.path) && !f.opensForWriting():
		return frozenMode // any other would leave read-only side files, which stop the next writer
	case toWrite:
		return readWriteMode
	case exists(f.path + logSuffix):
		return readOnlyMode // any other would fold the log into the file
	default:
		return recoveringMode
	}
}

func (f *File) opensForWriting() bool {
	trial, err := openHandles.open(f.path, os.O_RDWR)
	if err != nil {
		return false
	}
	_ = openHandles.close(trial)
	return true
}
