// Package store moves a game between a save file and its flat rows, and keeps
// the save safe while it does. It holds the program's only SQL.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// Save is an open save file.
type Save struct {
	// path is as the user gave it; real is absolute, with links followed.
	path, real string
	writable   bool

	db *database
	// file stays open as long as db: closing any handle drops SQLite's POSIX locks.
	file      *os.File
	catalogue *catalogue
	layout    Layout
	seen      version

	warnings, unknown []string
}

// A version tells whether a file is still as it was when read.
type version struct {
	commits int64
	file    fs.FileInfo
}

// Open opens a save, which must exist. Only a writable one can be changed in place.
func Open(ctx context.Context, path string, writable bool) (*Save, error) {
	s, err := open(ctx, path, writable)
	return s, about(path, err)
}

func open(ctx context.Context, path string, writable bool) (*Save, error) {
	resolved, err := resolve(path)
	if err != nil {
		return nil, err
	}
	s := &Save{path: path, real: resolved, writable: writable}
	if s.file, err = openFile(resolved); err != nil {
		return nil, err
	}
	mode := tidyMode
	switch {
	case !hasSideFiles(resolved) && isReadOnlyWAL(s.file):
		mode, s.writable = frozenMode, false
	case writable:
		mode = readWriteMode
	case exists(resolved + walSuffix):
		mode = readOnlyMode // any other would fold the log into the file
	}
	err = s.connect(ctx, mode)
	code := resultCode(err)
	if (code == sqlite3.SQLITE_CANTOPEN || code == sqlite3.SQLITE_READONLY) && !hasSideFiles(resolved) {
		s.writable = false
		err = s.connect(ctx, frozenMode)
	}
	if err != nil {
		s.file.Close()
		return nil, err
	}
	return s, nil
}

func (s *Save) connect(ctx context.Context, mode string) (err error) {
	if s.db, err = connect(ctx, s.real, mode); err != nil {
		return err
	}
	if err = s.db.reading(ctx, func() error { return s.inspect(ctx) }); err != nil {
		s.db.Close()
	}
	return err
}

func (s *Save) inspect(ctx context.Context) (err error) {
	if s.catalogue, err = readCatalogue(ctx, s.db); err != nil {
		return err
	}
	if s.seen, err = s.version(ctx); err != nil {
		return err
	}
	var pageSize int64
	if err := s.db.GetContext(ctx, &pageSize, "PRAGMA page_size"); err != nil {
		return err
	}
	// SQLite notices missing pages, but not a short last one.
	if s.seen.file.Size()%pageSize != 0 {
		return fmt.Errorf("%w: its last page is cut short", errDamaged)
	}
	if !s.catalogue.has(gameTable.name) {
		return fmt.Errorf("not an Aurora save: table %s is missing", gameTable.name)
	}
	s.layout, err = s.catalogue.layout(ctx)
	return err
}

func (s *Save) version(ctx context.Context) (v version, err error) {
	if err = s.db.GetContext(ctx, &v.commits, "PRAGMA data_version"); err == nil {
		v.file, err = s.file.Stat()
	}
	return v, err
}

var errChanged = errors.New("changed by another program since it was read, so nothing was written; close the game and try again")

// checkUnchanged catches a commit by SQLite's count, and a file that was
// replaced or copied over by its identity, size and time.
func (s *Save) checkUnchanged(ctx context.Context) error {
	if err := s.checkSameFile(); err != nil {
		return err
	}
	now, err := s.version(ctx)
	if err == nil && now.commits != s.seen.commits {
		return errChanged
	}
	return err
}

func (s *Save) checkSameFile() error {
	was := s.seen.file
	now, err := os.Stat(s.path)
	if err != nil || !os.SameFile(was, now) || now.Size() != was.Size() || !now.ModTime().Equal(was.ModTime()) {
		return errChanged
	}
	return nil
}

// Close releases the file.
func (s *Save) Close() error { return about(s.path, errors.Join(s.db.Close(), s.file.Close())) }

// Layout returns the save's layout.
func (s *Save) Layout() Layout { return s.layout }

// Warnings lists what was unusual in the tables read so far. It names tables,
// columns and IDs, and never a fleet, ship, system or race.
func (s *Save) Warnings() []string {
	if len(s.unknown) == 0 {
		return slices.Clone(s.warnings)
	}
	return append([]string{"the save has columns that aurorasim does not know, which are kept as they are: " +
		strings.Join(s.unknown, ", ")}, s.warnings...)
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// resolve makes a path absolute and follows its links. The file itself need not exist.
func resolve(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		folder, name := filepath.Split(path)
		resolved, err = filepath.EvalSymlinks(folder + ".")
		resolved = filepath.Join(resolved, name)
	}
	if err != nil {
		return "", cause(err)
	}
	if filepath.IsAbs(resolved) {
		return resolved, nil
	}
	// The working folder may itself be reached through a link, which ".." must not undo.
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, resolved), err
}
