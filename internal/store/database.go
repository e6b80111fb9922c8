package store

import (
	"context"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// A database runs statements and transactions on one connection.
type database struct{ *savefile.Connection }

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
	if ctx.Err() != nil {
		err = ctx.Err() // whatever else failed, failed because it was interrupted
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

// about names the save in an error from reading it. One that has no code is the fault of the save's contents.
func about(path string, err error) error {
	return fault.Wrap(fault.BadSave, savefile.Explain(path, err))
}

// aboutWrite names the file in an error from writing it. One that has no code is a change that it cannot hold.
func aboutWrite(path string, err error) error {
	return fault.Wrap(fault.CannotStore, savefile.Explain(path, err))
}
