package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
)

// Write says where and how a change is stored. The zero value writes in place, after a backup.
type Write struct {
	DryRun   bool
	NoBackup bool
	// Out is a new file for the result. The save is then left alone.
	Out       string
	Overwrite bool
	// Label is the cause that the list of backups shows, such as "org rename".
	Label string
}

func (w Write) inPlace() bool { return !w.DryRun && w.Out == "" }

// Saved says what became of the save after a call that can write.
type Saved struct {
	// Changed is true when there was something to write, on a dry run too.
	Changed bool
	Written bool
	// Copy is true when the result was meant for a new file.
	Copy bool
}

// An edit holds a save open from its load to its write, so that the store can
// tell whether anything else changed it in between.
type edit struct {
	campaign *Campaign
	session  *session
	save     *store.Save
	write    Write
	// before is the baseline of the write: only what differs from it is stored.
	before *game.Rows
}

// beginEdit loads the game for a call that may write. Close the edit when done.
func (c *Campaign) beginEdit(ctx context.Context, parts store.Parts, write Write) (*edit, error) {
	if write.inPlace() && c.options.SaveImplied {
		refusal := fault.New(fault.SaveNotNamed, "a write in place needs the save typed out")
		return nil, fault.WithHint(fault.NameTheSave, refusal)
	}
	save, err := store.Open(ctx, c.options.Save, write.inPlace())
	if err != nil {
		return nil, err
	}
	s, err := c.read(ctx, save, parts)
	if err != nil {
		save.Close()
		return nil, err
	}
	return &edit{campaign: c, session: s, save: save, write: write, before: s.world.Rows()}, nil
}

// Close lets go of the save.
func (e *edit) Close() error { return e.save.Close() }

// commit stores what the rules have changed in the session's world.
func (e *edit) commit(ctx context.Context) (Saved, error) {
	return e.commitRows(ctx, e.before, e.session.world.Rows())
}

// commitRows stores the difference between two sets of rows.
func (e *edit) commitRows(ctx context.Context, before, after *game.Rows) (Saved, error) {
	if len(e.session.assumptions) > 0 {
		assume.KeepStorable(before, after)
	}
	receipt, err := e.save.Write(ctx, before, after, store.WriteOptions{
		Out:       e.write.Out,
		Overwrite: e.write.Overwrite,
		NoBackup:  e.write.NoBackup,
		DryRun:    e.write.DryRun,
		Label:     e.write.Label,
	})
	if err != nil {
		return Saved{}, err
	}
	e.announce(receipt)
	return Saved{Changed: receipt.Changed, Written: receipt.Written, Copy: e.write.Out != ""}, nil
}

func (e *edit) announce(receipt store.Receipt) {
	c := e.campaign
	for _, note := range receipt.Notes {
		c.notify(Note, "%s", note)
	}
	if receipt.Backup != "" {
		c.notify(Info, "Backup: %s (aurorasim undo restores it)", receipt.Backup)
	}
	switch {
	case receipt.Written && e.write.Out != "":
		c.notify(Info, "Wrote %s.", receipt.Path)
		e.noteUnstored()
	case receipt.Written:
		c.notify(Info, "Wrote %s. The game must be closed, or it will overwrite the result when it next saves.",
			receipt.Path)
	}
}
