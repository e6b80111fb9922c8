package campaign

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// Write says where and how a change is stored. The zero value writes in place, after a backup.
type Write struct {
	DryRun   bool
	NoBackup bool
	// Out is a new file for the result. The save is then left alone.
	Out       string
	Overwrite bool
	// IgnoreRunningGame lets the write change the running game's own file.
	IgnoreRunningGame bool
	// IfStamp, unless empty, is the stamp that the save must still have, such as that of a dry run.
	IfStamp Stamp
	// Label is the cause that the list of backups shows, such as "org rename".
	Label string
}

func (w Write) inPlace() bool { return !w.DryRun && w.Out == "" }

func (w Write) forStore() store.WriteOptions {
	return store.WriteOptions{
		Out:               w.Out,
		Overwrite:         w.Overwrite,
		NoBackup:          w.NoBackup,
		DryRun:            w.DryRun,
		IgnoreRunningGame: w.IgnoreRunningGame,
		Label:             w.Label,
	}
}

// Saved says what became of the save after a call that can write.
type Saved struct {
	// Changed is true when there was something to write, on a dry run too.
	Changed bool
	Written bool
	// Copy is true when the result was meant for a new file.
	Copy bool
	// Stamp is that of the save as the call left it. After a dry run it is what the preview shows.
	Stamp Stamp
}

// An edit holds a save open from its load to its write, so that the store can
// tell whether anything else changed it in between.
type edit struct {
	campaign *Campaign
	session  *session
	save     *store.Save
	write    Write
	parts    store.Parts
	// before is the baseline of the write: only what differs from it is stored.
	before *game.Rows
}

// openToWrite opens the save for a call that may write, unless the write is not allowed.
func (c *Campaign) openToWrite(ctx context.Context, write Write) (*store.Save, error) {
	if write.inPlace() && c.options.SaveImplied {
		refusal := fault.New(fault.SaveNotNamed, "a write in place needs the save typed out")
		return nil, fault.WithHint(fault.NameTheSave, refusal)
	}
	save, err := store.Open(ctx, c.options.Save, write.inPlace())
	if err != nil {
		return nil, err
	}
	if err := write.IfStamp.Check(save.Stamp()); err != nil {
		save.Close()
		return nil, savefile.Explain(c.options.Save, err)
	}
	return save, nil
}

// beginEdit loads the game for a call that may write. Close the edit when done.
func (c *Campaign) beginEdit(ctx context.Context, parts store.Parts, write Write) (*edit, error) {
	save, err := c.openToWrite(ctx, write)
	if err != nil {
		return nil, err
	}
	s, err := c.read(ctx, save, parts)
	if err != nil {
		save.Close()
		return nil, err
	}
	return &edit{campaign: c, session: s, save: save, write: write, parts: parts, before: s.world.Rows()}, nil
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
	// The search for losses runs while the store plans the write, and the store waits for its answer.
	var lossSearch errgroup.Group
	lossSearch.Go(func() error { return e.refuseLosses(before, after) })
	options := e.write.forStore()
	options.Veto = lossSearch.Wait
	receipt, writeErr := e.save.Write(ctx, before, after, options)
	if err := cmp.Or(lossSearch.Wait(), writeErr); err != nil {
		return Saved{}, err
	}
	saved := e.campaign.announceWrite(e.save, e.write, receipt)
	if saved.Written && saved.Copy {
		e.noteUnstored()
	}
	return saved, nil
}

// announceWrite tells what the store did, and sums it up.
func (c *Campaign) announceWrite(save *store.Save, write Write, receipt store.Receipt) Saved {
	isCopy := write.Out != ""
	if receipt.Written {
		c.noteWrite()
	}
	for _, note := range receipt.Notes {
		if !note.Spoiler || !c.options.NoSpoilers {
			c.notify(Note, "%s", note.Text)
		}
	}
	c.announceOutcome(receipt.Path, receipt.Outcome)
	switch {
	case receipt.Written && isCopy:
		c.notify(Info, "Wrote %s.", receipt.Path)
	case receipt.Written:
		c.announceSaveWritten()
	}
	return Saved{Changed: receipt.Changed, Written: receipt.Written, Copy: isCopy, Stamp: save.Stamp()}
}
