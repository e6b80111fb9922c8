package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// WriteOptions says where and how a write goes.
type WriteOptions struct {
	// Out is a new file for the result. The save is then left alone.
	Out                         string
	Overwrite, NoBackup, DryRun bool
	IgnoreRunningGame           bool
	// Label is the command, as the list of backups shows it.
	Label string
	// Veto, unless nil, can refuse the write. It is asked once the write is planned, before any backup or change.
	Veto func() error
}

func (o WriteOptions) forFile() savefile.Options {
	return savefile.Options{
		Overwrite:         o.Overwrite,
		NoBackup:          o.NoBackup,
		IgnoreRunningGame: o.IgnoreRunningGame,
		Label:             o.Label,
	}
}

// Receipt says what a write did.
type Receipt struct {
	// Changed is whether there was anything to save, Written whether a file was written.
	Changed, Written bool
	Path             string
	savefile.Outcome
	// Notes list, by ID, the dead links cleared and what still points at destroyed ships.
	Notes []Note
}

// Write stores the difference between two states of a game, all or nothing.
// The first must be as read from this save. Every other value stays as it is.
func (s *Save) Write(ctx context.Context, before, after *game.Rows, options WriteOptions) (Receipt, error) {
	changed, err := changes(s.layout, before, after)
	if err != nil {
		return Receipt{}, aboutWrite(s.path, err)
	}
	return s.commit(ctx, options, len(changed) > 0, func(ctx context.Context, target *Save) (*plan, error) {
		return target.plan(ctx, changed, before, after)
	})
}

// A planMaker plans a write against the save, or against its copy. It is called in a transaction.
type planMaker func(ctx context.Context, target *Save) (*plan, error)

// commit is the one way in which a change reaches a file.
func (s *Save) commit(ctx context.Context, options WriteOptions, changed bool, makePlan planMaker) (Receipt, error) {
	w := &write{options: options, makePlan: makePlan, receipt: Receipt{Changed: changed, Path: s.path}}
	var err error
	switch {
	case options.Out != "":
		err = w.toCopy(ctx, s)
	case !changed:
		// no change, no write
	case options.DryRun:
		err = aboutWrite(s.path, w.rehearse(ctx, s))
	default:
		err = aboutWrite(s.path, w.inPlace(ctx, s))
	}
	if err != nil {
		return Receipt{}, err
	}
	return w.receipt, nil
}

// A write is one commit in progress, and fills in its receipt as it goes.
type write struct {
	options  WriteOptions
	makePlan planMaker
	receipt  Receipt
}

// prepare makes the plan. Call it in a transaction.
func (w *write) prepare(ctx context.Context, s *Save) (*plan, error) {
	if err := s.checkUnchanged(ctx); err != nil {
		return nil, err
	}
	p, err := w.makePlan(ctx, s)
	if err != nil {
		return nil, err
	}
	w.receipt.Notes = p.notes
	if w.options.Veto == nil {
		return p, nil
	}
	return p, w.options.Veto()
}

// rehearse finds what would refuse the write, and writes nothing.
func (w *write) rehearse(ctx context.Context, s *Save) error {
	return s.db.reading(ctx, func() error {
		_, err := w.prepare(ctx, s)
		return err
	})
}

func (w *write) inPlace(ctx context.Context, s *Save) (err error) {
	if !s.db.CanWrite() || !savefile.IsWritable(s.seen.file) {
		return savefile.ErrReadOnly
	}
	if w.receipt.Warnings, err = savefile.CheckMayChange(ctx, s.path, w.options.forFile()); err != nil {
		return err
	}
	// SQLite finds its journal by name, so it must not lock a file that has lost the name.
	if err := s.checkSameFile(); err != nil {
		return err
	}
	backup, err := w.backUpAndApply(ctx, s)
	switch {
	case err != nil && backup != nil:
		s.file.WithdrawBackup(backup)
		return err
	case savefile.IsDamage(err):
		// A file that is being copied over looks damaged.
		return cmp.Or(s.checkSameFile(), err)
	case err != nil:
		return err
	}
	w.receipt.Written = true
	if backup != nil {
		w.receipt.Backup = backup.Path
	}
	if err := s.recordWrite(context.WithoutCancel(ctx), backup); err != nil {
		text := fmt.Sprintf("the save was written, but undo will ask to be confirmed: %v", savefile.InPlainWords(err))
		w.receipt.Notes = append(w.receipt.Notes, Note{Text: text})
	}
	return nil
}

// backUpAndApply holds the write lock from the check for changes, through the backup, to the commit.
// It returns the backup that it made, even with an error.
func (w *write) backUpAndApply(ctx context.Context, s *Save) (backup *savefile.Backup, err error) {
	err = s.db.writing(ctx, func() error {
		p, err := w.prepare(ctx, s)
		if err != nil {
			return err
		}
		if !w.options.NoBackup {
			if backup, err = s.file.BackUp(ctx, w.options.Label); err != nil {
				return err
			}
		}
		// A backup takes time, and a program that copies files honours no lock.
		if err := s.checkSameFile(); err != nil {
			return err
		}
		return p.apply(ctx)
	})
	return backup, err
}

// recordWrite notes what our write left, so that a later change by the game can be told from it.
func (s *Save) recordWrite(ctx context.Context, backup *savefile.Backup) error {
	if err := s.db.EmptyLog(ctx); err != nil {
		return err
	}
	return s.db.writing(ctx, func() error {
		now, err := s.version(ctx)
		if err != nil {
			return err
		}
		if now.commits != s.seen.commits {
			return nil // another program has written already, so the file is no longer ours
		}
		s.seen = now
		return s.file.RecordWrite(ctx, backup)
	})
}

var errOutIsSave = fault.WithHint(fault.WriteInPlace, fault.New(fault.BadRequest, "names the save itself"))

// toCopy writes a copy, which takes the name Out only once it is whole.
func (w *write) toCopy(ctx context.Context, s *Save) (err error) {
	out := w.options.Out
	if savefile.SameFile(out, s.path) {
		return aboutWrite(out, errOutIsSave)
	}
	if err := savefile.CheckNewFile(out, w.options.Overwrite); err != nil {
		return aboutWrite(out, err)
	}
	w.receipt.Path = out
	if err := w.rehearse(ctx, s); err != nil {
		return aboutWrite(s.path, err)
	}
	if w.options.DryRun {
		return nil
	}
	w.receipt.Outcome, err = savefile.Publish(ctx, out, w.options.forFile(), func(draft *os.File) error {
		if err := s.copyTo(ctx, draft); err != nil {
			return err
		}
		if !w.receipt.Changed {
			return nil
		}
		return w.applyTo(ctx, draft.Name())
	})
	w.receipt.Written = err == nil
	if errors.Is(err, savefile.ErrChanged) {
		return aboutWrite(s.path, err)
	}
	return aboutWrite(out, err)
}

func (s *Save) copyTo(ctx context.Context, draft *os.File) error {
	err := s.db.reading(ctx, func() error {
		if err := s.checkUnchanged(ctx); err != nil {
			return err
		}
		return s.file.CopyTo(ctx, draft)
	})
	if err != nil {
		return err
	}
	// Reading a WAL save holds off no writer.
	return s.checkUnchanged(ctx)
}

func (w *write) applyTo(ctx context.Context, path string) error {
	copied, err := open(ctx, path, true)
	if err != nil {
		return err
	}
	err = copied.db.writing(ctx, func() error {
		p, err := w.prepare(ctx, copied)
		if err != nil {
			return err
		}
		return p.apply(ctx)
	})
	if err == nil {
		err = copied.db.EmptyLog(ctx)
	}
	return errors.Join(err, copied.Close())
}
