package campaign_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// A demoFile is the built-in campaign as a save, which another program may change.
type demoFile struct {
	*campaign.Campaign
	t    *testing.T
	path string
}

func newDemoFile(t *testing.T) demoFile {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.db")
	c := campaign.New(campaign.Options{Save: path})
	_, err := c.Build(t.Context(), campaign.BuildRequest{Out: campaign.NewFile{Path: path}})
	require.NoError(t, err)
	return demoFile{Campaign: c, t: t, path: path}
}

func (d demoFile) connect(script string) *sql.DB {
	db, err := sql.Open("sqlite", d.path)
	require.NoError(d.t, err)
	db.SetMaxOpenConns(1)
	d.t.Cleanup(func() { db.Close() })
	_, err = db.Exec(script)
	require.NoError(d.t, err)
	return db
}

func (d demoFile) playTurn() {
	require.NoError(d.t, d.connect("UPDATE FCT_Game SET GameTime = GameTime + 5").Close())
}

func (d demoFile) stamp() campaign.Stamp {
	stamp, err := d.Stamp(d.t.Context())
	require.NoError(d.t, err)
	return stamp
}

func (d demoFile) run(write campaign.Write) (campaign.Saved, error) {
	result, err := d.Run(d.t.Context(), campaign.RunRequest{Write: write})
	return result.Saved, err
}

func (d demoFile) assertFails(want fault.Code, err error) {
	d.t.Helper()
	require.Error(d.t, err)
	assert.Equal(d.t, want, fault.Of(err).Code, err)
	assert.NotContains(d.t, err.Error(), "--", "an error names no flag")
}

func TestTheStampFollowsWritesAndNotReads(t *testing.T) {
	for _, journal := range []string{"DELETE", "WAL"} {
		d := newDemoFile(t)
		require.NoError(t, d.connect("PRAGMA journal_mode = "+journal).Close())
		first := d.stamp()
		preview, err := d.run(campaign.Write{DryRun: true})
		require.NoError(t, err)
		assert.Equal(t, first, preview.Stamp, journal)
		assert.Equal(t, first, d.stamp(), journal)

		saved, err := d.run(campaign.Write{IfStamp: preview.Stamp})
		require.NoError(t, err)
		assert.NotEqual(t, first, saved.Stamp, journal)
		assert.Equal(t, saved.Stamp, d.stamp(), journal)

		d.connect("UPDATE FCT_Game SET GameTime = GameTime + 5") // stays open, so a log stays too
		assert.NotEqual(t, saved.Stamp, d.stamp(), journal)
	}
}

func TestAWriteOrUndoIsRefusedAfterAChangeSinceItsPreview(t *testing.T) {
	d := newDemoFile(t)
	preview, err := d.run(campaign.Write{DryRun: true})
	require.NoError(t, err)
	d.playTurn()
	played := d.stamp()
	_, err = d.run(campaign.Write{IfStamp: preview.Stamp})
	d.assertFails(fault.SaveChanged, err)
	assert.Equal(t, played, d.stamp())

	_, err = d.run(campaign.Write{IfStamp: played, Label: "run"})
	require.NoError(t, err)
	listed, err := d.Backups(t.Context(), campaign.BackupsRequest{})
	require.NoError(t, err)
	require.Len(t, listed.Backups, 1)
	assert.Equal(t, "run", listed.Backups[0].Label)
	d.playTurn()
	_, err = d.Undo(t.Context(), campaign.UndoRequest{Number: 1, Force: true, IfStamp: listed.Stamp})
	d.assertFails(fault.SaveChanged, err)

	undone, err := d.Undo(t.Context(), campaign.UndoRequest{Number: 1, Force: true, IfStamp: d.stamp()})
	require.NoError(t, err)
	assert.True(t, undone.Written)
}

func TestASaveThatMayReadWellInAMomentHasItsOwnCode(t *testing.T) {
	d := newDemoFile(t)
	whole, err := os.ReadFile(d.path)
	require.NoError(t, err)
	for _, size := range []int{0, 50, len(whole) / 2, len(whole) - 1} {
		require.NoError(t, os.WriteFile(d.path, whole[:size], 0o600))
		_, err = d.run(campaign.Write{DryRun: true})
		d.assertFails(fault.HalfWritten, err)
	}
	require.NoError(t, os.WriteFile(d.path, []byte("Dear diary,"), 0o600))
	_, err = d.run(campaign.Write{DryRun: true})
	d.assertFails(fault.BadSave, err)

	require.NoError(t, os.WriteFile(d.path, whole, 0o600))
	d.connect("BEGIN EXCLUSIVE")
	_, err = d.run(campaign.Write{DryRun: true})
	d.assertFails(fault.Locked, err)
}
