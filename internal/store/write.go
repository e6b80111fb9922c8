package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/aurorasim/aurorasim/internal/game"
)

// WriteOptions says where and how a write goes.
type WriteOptions struct {
	// Out is a file to write in place of the save, which is then left alone.
	Out                         string
	Overwrite, NoBackup, DryRun bool
	// Label is the command, as the list of backups shows it.
	Label string
}

// Receipt says what a write did.
type Receipt struct {
	// Changed is whether there was anything to save, Written whether a file was written.
	Changed, Written bool
	Path, Backup     string
	// Notes list, by ID, the dead links cleared and what still points at destroyed ships.
	Notes []string
}

// Write stores the difference between two states of a game, all or nothing.
// The first must be as read from this save. Every other value stays as it is.
func (s *Save) Write(ctx context.Context, before, after *game.Rows, opts WriteOptions) (Receipt, error) {
	changed, err := changes(s.layout, before, after)
	if err != nil {
		return Receipt{}, about(s.path, err)
	}
	w := &write{changed: changed, before: before, after: after, opts: opts}
	w.Changed, w.Path = len(changed) > 0, s.path
	switch {
	case opts.Out != "":
		err = w.toCopy(ctx, s)
	case !w.Changed:
	case opts.DryRun:
		err = about(s.path, w.rehearse(ctx, s))
	default:
		err = about(s.path, w.inPlace(ctx, s))
	}
	if err != nil {
		return Receipt{}, err
	}
	return w.Receipt, nil
}

type write struct {
	changed       []*change
	before, after *game.Rows
	opts          WriteOptions
	Receipt
}

// prepare makes the plan. Call it in a transaction.
func (w *write) prepare(ctx context.Context, s *Save) (*plan, error) {
	if err := s.checkUnchanged(ctx); err != nil {
		return nil, err
	}
	p, err := s.plan(ctx, w.changed, w.before, w.after)
	if err == nil {
		w.Notes = p.notes
	}
	return p, err
}

func (w *write) rehearse(ctx context.Context, s *Save) error {
	return s.db.reading(ctx, func() error {
		_, err := w.prepare(ctx, s)
		return err
	})
}

// inPlace holds the write lock from the check for changes, through the backup, to the commit.
func (w *write) inPlace(ctx context.Context, s *Save) error {
	if !s.writable || !canWrite(s.seen.file) {
		return errReadOnly
	}
	// SQLite finds its journal by name, so it must not lock a file that has lost the name.
	if err := s.checkSameFile(); err != nil {
		return err
	}
	shelf := shelfOf(s.real)
	var backup *Backup
	err := s.db.writing(ctx, func() error {
		p, err := w.prepare(ctx, s)
		if err != nil {
			return err
		}
		if w.opts.NoBackup {
			backup = shelf.stillOurs(s.real, s.file)
		} else if backup, err = shelf.add(ctx, s.real, s.file, w.opts.Label); err != nil {
			return err
		}
		// A backup takes time, and a program that copies files honours no lock.
		if err := s.checkSameFile(); err != nil {
			return err
		}
		return p.apply(ctx)
	})
	if err != nil {
		if backup != nil && !w.opts.NoBackup && s.intact(backup) {
			shelf.discard(backup)
		}
		if backup == nil && isDamage(err) {
			// A file that is being copied over looks damaged.
			return cmp.Or(s.checkSameFile(), err)
		}
		return err
	}
	w.Written = true
	if !w.opts.NoBackup {
		w.Backup = backup.Path
	}
	if err := s.settle(context.WithoutCancel(ctx), backup, !w.opts.NoBackup); err != nil {
		w.Notes = append(w.Notes, fmt.Sprintf("the save was written, but undo will ask for --yes: %v", about(shelf.folder, err)))
	}
	return nil
}

// intact reports whether the save is still the file that was backed up.
func (s *Save) intact(backup *Backup) bool {
	digest, err := digestOf(s.real, s.file)
	return err == nil && digest == backup.Digest
}

// settle notes what our write left, so that a later change by the game can be told from it.
func (s *Save) settle(ctx context.Context, backup *Backup, undoable bool) error {
	// The game's own backup copies the main file alone, so a WAL save's log is folded into it.
	if err := s.db.exec(ctx, "PRAGMA wal_checkpoint(TRUNCATE)"); err != nil {
		return err
	}
	return s.db.writing(ctx, func() error {
		now, err := s.version(ctx)
		if err != nil || now.commits != s.seen.commits {
			return err
		}
		s.seen = now
		if backup == nil {
			return nil
		}
		digest, err := digestOf(s.real, s.file)
		if err != nil {
			return err
		}
		return shelfOf(s.real).close(backup, digest, undoable)
	})
}

// toCopy writes a copy, which takes the name Out only once it is whole.
func (w *write) toCopy(ctx context.Context, s *Save) error {
	w.Path = w.opts.Out
	if info, err := os.Stat(w.Path); err == nil && os.SameFile(info, s.seen.file) {
		return about(w.Path, errors.New("--out names the save itself; leave it out to write in place"))
	}
	target, err := checkTarget(w.Path, w.opts.Overwrite)
	if err != nil {
		return about(w.Path, err)
	}
	if isSideFile(target, s.real) {
		return about(w.Path, errors.New("SQLite keeps that name for the save's own journal"))
	}
	if err := w.rehearse(ctx, s); err != nil || w.opts.DryRun {
		return about(s.path, err)
	}
	err = publish(ctx, target, w.opts.Overwrite, func(draft *os.File) error {
		if err := s.copyTo(ctx, draft); err != nil || !w.Changed {
			return err
		}
		return w.applyTo(ctx, draft.Name())
	})
	w.Written = err == nil
	if errors.Is(err, errChanged) {
		return about(s.path, err)
	}
	return about(w.Path, err)
}

func (s *Save) copyTo(ctx context.Context, draft *os.File) error {
	err := s.db.reading(ctx, func() error {
		if err := s.checkUnchanged(ctx); err != nil {
			return err
		}
		return snapshot(ctx, s.real, s.file, draft)
	})
	if err != nil {
		return err
	}
	// Reading a WAL save holds off no writer.
	return s.checkUnchanged(ctx)
}

func (w *write) applyTo(ctx context.Context, path string) error {
	s, err := open(ctx, path, true)
	if err != nil {
		return err
	}
	err = s.db.writing(ctx, func() error {
		p, err := w.prepare(ctx, s)
		if err != nil {
			return err
		}
		return p.apply(ctx)
	})
	if err == nil {
		err = s.db.exec(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return errors.Join(err, s.Close())
}
