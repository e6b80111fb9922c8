// Package store moves a game between a save file and its flat rows. With its sub-package
// savefile, which keeps the file safe meanwhile, it holds the program's only SQL.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// Save is an open save file.
type Save struct {
	// OmitRowIDs keeps Read's warnings and errors from saying which row is meant, since it may be an NPR's.
	OmitRowIDs bool

	// path is as the user gave it.
	path string

	db        *database
	file      *savefile.File
	catalogue *catalogue
	layout    Layout
	seen      version

	warnings, unknown []string
}

// A version tells whether a file is still as it was when read.
type version struct {
	commits int64
	file    fs.FileInfo
	stamp   savefile.Stamp
}

// Open opens a save, which must exist. Only a writable one can be changed in place.
func Open(ctx context.Context, path string, writable bool) (*Save, error) {
	s, err := open(ctx, path, writable)
	return s, about(path, err)
}

func open(ctx context.Context, path string, writable bool) (*Save, error) {
	file, err := savefile.Open(path)
	if err != nil {
		return nil, err
	}
	s := &Save{path: path, file: file}
	s.seen.file, err = file.Stat()
	if err == nil {
		err = file.Connect(ctx, writable, func(conn *savefile.Connection) error {
			s.db = &database{conn}
			return s.db.reading(ctx, func() error { return s.inspect(ctx) })
		})
	}
	if err != nil {
		defer file.Close()
		return nil, s.BlameHalfWritten(fault.Wrap(fault.BadSave, savefile.InPlainWords(err)))
	}
	return s, nil
}

func (s *Save) inspect(ctx context.Context) (err error) {
	if s.catalogue, err = readCatalogue(ctx, s.db); err != nil {
		return err
	}
	now, err := s.version(ctx)
	if err != nil {
		return err
	}
	s.seen = now
	var pageSize int64
	if err := s.db.GetContext(ctx, &pageSize, "PRAGMA page_size"); err != nil {
		return err
	}
	// SQLite notices missing pages, but not a short last one.
	if s.seen.file.Size()%pageSize != 0 {
		return fmt.Errorf("%w: its last page is cut short", savefile.ErrDamaged)
	}
	if !s.catalogue.has(gameTable.name) {
		return fmt.Errorf("not an Aurora save: table %s is missing", gameTable.name)
	}
	s.layout, err = s.catalogue.layout(ctx)
	return err
}

// BlameHalfWritten gives an error from reading the code fault.HalfWritten if the
// file is cut short, or has changed since it was opened. It may read well in a moment.
func (s *Save) BlameHalfWritten(err error) error {
	if err == nil || s.seen.file == nil {
		return err
	}
	typed := fault.Of(err)
	if typed.Code != fault.BadSave || (!s.file.IsCutShort() && s.checkSameFile() == nil) {
		return err
	}
	typed.Code = fault.HalfWritten
	return typed
}

func (s *Save) version(ctx context.Context) (v version, err error) {
	if err = s.db.GetContext(ctx, &v.commits, "PRAGMA data_version"); err != nil {
		return v, err
	}
	if v.stamp, err = s.file.Stamp(); err != nil {
		return v, err
	}
	v.file, err = s.file.Stat()
	return v, err
}

// checkUnchanged catches a commit by SQLite's count, and a file that was
// replaced or copied over by its identity, size and time.
func (s *Save) checkUnchanged(ctx context.Context) error {
	if err := s.checkSameFile(); err != nil {
		return err
	}
	now, err := s.version(ctx)
	if err == nil && now.commits != s.seen.commits {
		return savefile.ErrChanged
	}
	return err
}

func (s *Save) checkSameFile() error {
	was := s.seen.file
	now, err := os.Stat(s.path)
	if err != nil || !os.SameFile(was, now) || now.Size() != was.Size() || !now.ModTime().Equal(was.ModTime()) {
		return savefile.ErrChanged
	}
	return nil
}

// Close releases the file.
func (s *Save) Close() error { return about(s.path, errors.Join(s.db.Close(), s.file.Close())) }

// Stamp is the stamp that the save had when it was opened, or last written through this Save.
func (s *Save) Stamp() savefile.Stamp { return s.seen.stamp }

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
