package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

// writeFlags are the flags of every command that changes a save.
type writeFlags struct{ store.WriteOptions }

func (w *writeFlags) addTo(flags *pflag.FlagSet) {
	flags.BoolVar(&w.DryRun, "dry-run", false, "show the result and write nothing")
	flags.BoolVar(&w.NoBackup, "no-backup", false, "skip the backup before a write in place")
	flags.StringVar(&w.Out, "out", "", "write the result to a new `FILE` and leave the save alone")
	flags.BoolVar(&w.Overwrite, "overwrite", false, "let --out replace an existing file")
}

func (w *writeFlags) inPlace() bool { return !w.DryRun && w.Out == "" }

// edit is a save that is held open from its load to its write, so that the
// store can tell if anything else changed it in between.
type edit struct {
	report.Scope
	app     *app
	save    *store.Save
	options store.WriteOptions
	// before is the baseline of the write: only what differs from it is stored.
	before *game.Rows
}

// edit loads the chosen game for a command that may write. Close it when done.
func (a *app) edit(cmd *cobra.Command, parts store.Parts, flags *writeFlags) (*edit, error) {
	path, err := a.savePath()
	if err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("out") && flags.Out == "" {
		return nil, errors.New("--out needs a file name")
	}
	if flags.inPlace() && a.save == "" {
		return nil, errors.New("a write in place needs the save typed out: add --save " + path + ", or use --dry-run or --out")
	}
	save, err := store.Open(cmd.Context(), path, flags.inPlace())
	if err != nil {
		return nil, err
	}
	scope, err := a.read(cmd.Context(), save, parts)
	if err != nil {
		save.Close()
		return nil, err
	}
	e := &edit{Scope: scope, app: a, save: save, options: flags.WriteOptions, before: scope.World.Rows()}
	e.options.Label = strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
	return e, nil
}

// Close lets go of the save.
func (e *edit) Close() error { return e.save.Close() }

// commit stores what the rules have changed in the world.
func (e *edit) commit(ctx context.Context) (report.Saved, error) {
	return e.commitRows(ctx, e.before, e.World.Rows())
}

// commitRows stores the difference between two sets of rows.
func (e *edit) commitRows(ctx context.Context, before, after *game.Rows) (report.Saved, error) {
	// No rule builds a yard, so a new one was assumed, and stays in memory.
	after.Shipyards = before.Shipyards
	receipt, err := e.save.Write(ctx, before, after, e.options)
	if err != nil {
		return report.Saved{}, err
	}
	for _, note := range receipt.Notes {
		e.app.tell("note: %s", note)
	}
	if receipt.Backup != "" {
		e.app.tell("Backup: %s (aurorasim undo restores it)", receipt.Backup)
	}
	if receipt.Written && e.options.Out != "" {
		e.app.tell("Wrote %s.", receipt.Path)
	} else if receipt.Written {
		e.app.tell("Wrote %s. The game must be closed, or it will overwrite the result when it next saves.", receipt.Path)
	}
	return report.Saved{Written: receipt.Written, Changed: receipt.Changed, Copy: e.options.Out != ""}, nil
}
