package faults_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/report"
)

func (f *folder) backups() []report.Backup {
	var listed report.Undo
	require.NoError(f.t, json.Unmarshal([]byte(f.succeeds("undo --list --format json").stdout), &listed))
	return listed.Backups
}

// assertWhole wants the next commands to work, and the save and each backup wholly old or wholly new.
func (f *folder) assertWhole() {
	f.succeeds(rate)
	whole := func(path string) bool { return f.read(path) == f.read(demo) || len(f.differences(planned, path)) == 0 }
	assert.True(f.t, whole(f.save), "the save is neither old nor new")
	assert.Equal(f.t, "ok", f.ask("PRAGMA integrity_check"))
	for _, b := range f.backups() {
		assert.True(f.t, whole(b.Path), "backup %d is neither old nor new", b.Number)
	}
}

// A moment is a sign, in the folder, of how far a write has got.
type moment func(*folder) bool

func appears(pattern string) moment {
	return func(f *folder) bool {
		found, _ := filepath.Glob(f.path(pattern))
		return len(found) > 0
	}
}

var longAgo = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)

func saveIsTouched(f *folder) bool {
	info, err := os.Stat(f.save)
	return err != nil || !info.ModTime().Equal(longAgo)
}

// kill runs a command, and kills it a while after the moment unless it has ended.
func (f *folder) kill(line string, reached moment, delay time.Duration) {
	require.NoError(f.t, os.Chtimes(f.save, longAgo, longAgo))
	p := f.command(line).start()
	defer p.stop()
	ended := make(chan bool, 1)
	go func() { ended <- p.Wait() == nil }()
	for len(ended) == 0 && !reached(f) {
		time.Sleep(20 * time.Microsecond)
	}
	time.Sleep(delay)
	_ = p.Process.Kill() // it may have ended
	<-ended
}

var delays = []time.Duration{0, 300 * time.Microsecond, time.Millisecond, 4 * time.Millisecond}

func TestKilledDuringAWrite(t *testing.T) {
	for name, reached := range map[string]moment{
		"backup begun": appears("game.db.backups"),
		"backup made":  appears("game.db.backups/*.db"),
		"journal open": appears("game.db-journal"),
		"committing":   saveIsTouched,
	} {
		t.Run(name, func(t *testing.T) {
			for _, delay := range delays {
				f := newFolder(t)
				f.kill(plan, reached, delay)
				f.assertWhole()
				f.succeeds("run --forced --save game.db --fix all")
				assert.False(t, appears("game.db.backups/*.partial")(f), "the next write tidies up")
				f.succeeds("undo --to 1 --yes")
				f.assertSaveIs(f.read(demo))
			}
		})
	}
}

func TestKilledDuringUndoOrOut(t *testing.T) {
	for _, delay := range delays {
		for _, reached := range []moment{appears("*.partial"), appears("game.db.backups/*2.db")} {
			f := newFolder(t)
			f.succeeds(plan)
			f.kill("undo", reached, delay)
			f.assertWhole()
		}
		f := newFolder(t)
		f.kill(plan+" --out new.db", appears("*.partial"), delay)
		f.assertSaveIs(f.read(demo))
		if appears("new.db")(f) {
			assert.Empty(t, f.differences(planned, f.path("new.db")))
		}
	}
}

// crash leaves the files as a writer does that dies with half of its changes in the save.
func (f *folder) crash() {
	db := f.open(`PRAGMA cache_size = 1; BEGIN; UPDATE FCT_Ship SET Fuel = 0; DELETE FROM FCT_Fleet;
		UPDATE FCT_ShipDesignComponents SET Name = hex(zeroblob(2000))`)
	save, journal := f.read(f.save), f.read(f.save+"-journal")
	require.NoError(f.t, db.Close())
	require.True(f.t, save != f.read(demo), "the changes must have reached the file")
	f.put(saveName, save)
	f.put(saveName+"-journal", journal)
}

func TestAJournalLeftByACrashIsRolledBack(t *testing.T) {
	f := newFolder(t)
	clean := f.succeeds(rate)
	f.crash()
	assert.Equal(t, clean, f.succeeds(rate))
	f.assertSaveIs(f.read(demo))
	assert.Equal(t, []string{saveName}, f.names())

	f.crash()
	f.succeeds(plan)
	assert.Empty(t, f.differences(planned, f.save))
	assert.True(t, f.read(demo) == f.read(f.backups()[0].Path), "the backup holds none of the crashed write")
}

func TestAJournalNeverMeetsTheFileThatReplacesItsSave(t *testing.T) {
	for _, line := range []string{"undo --to 2", "run --seconds 432000 --save other.db --out game.db --overwrite"} {
		f := newFolder(t)
		f.put("other.db", f.read(demo))
		f.succeeds(plan)
		f.succeeds("undo")
		f.crash()
		f.succeeds(line)
		assert.NoFileExists(t, f.save+"-journal")
		assert.Empty(t, f.differences(planned, f.save))
	}
}
