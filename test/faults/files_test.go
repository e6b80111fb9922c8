package faults_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatIsNoSaveIsRefused(t *testing.T) {
	f := newFolder(t)
	whole := f.read(demo)
	for _, c := range []struct{ contents, want string }{
		{"", "game.db: not an Aurora save: table FCT_Game is missing"},
		{"Dear diary,\n", "game.db: not an Aurora save"},
		{whole[:len(whole)/2], "game.db: the file is damaged"},
		{whole[:len(whole)-100], "game.db: the file is damaged"},
	} {
		f.put(saveName, c.contents)
		f.refuses(c.want, rate)
		f.refuses(c.want, plan)
	}
	for _, line := range []string{"readiness", "run --forced", "undo", "undo --list"} {
		f.refuses("gone.db: no such file", line+" --save gone.db")
		f.refuses(": not an ordinary file", line+" --save .")
	}
}

func TestAWALSaveStaysOne(t *testing.T) {
	f := newFolder(t)
	clean := f.succeeds(rate)
	f.alter("PRAGMA journal_mode = WAL")
	before := f.read(f.save)
	assert.Equal(t, clean, f.succeeds(rate))
	f.assertSaveIs(before)
	assert.Equal(t, []string{saveName}, f.names())

	f.succeeds(plan)
	assert.Equal(t, []string{saveName, saveName + ".backups"}, f.names())
	assert.Empty(t, f.differences(planned, f.save))
	assert.Equal(t, "wal", f.ask("PRAGMA journal_mode"))
	f.succeeds("undo")
	f.assertSaveIs(before)
}

func TestRowsThatAreOnlyInTheLogAreReadCopiedAndBackedUp(t *testing.T) {
	f := newFolder(t)
	db := f.open("PRAGMA journal_mode = WAL; UPDATE FCT_Fleet SET FleetName = 'Logged' WHERE FleetID = 123")
	save, log := f.read(f.save), f.read(f.save+"-wal")
	require.NoError(t, db.Close())
	f.put(saveName, save)
	f.put(saveName+"-wal", log)

	assert.Contains(t, f.succeeds(rate).stdout, "Logged")
	f.succeeds(plan + " --out new.db")
	assert.Contains(t, f.succeeds("list fleets --save new.db").stdout, "Logged")
	f.assertSaveIs(save)
	assert.True(t, log == f.read(f.save+"-wal"), "reading changed the log")

	f.succeeds(plan)
	assert.Empty(t, f.differences(f.path("new.db"), f.save))
	f.succeeds("undo")
	const renamed = "FCT_Fleet: changed FleetID=123: FleetName 'Third Claw' -> 'Logged'"
	assert.Equal(t, []string{renamed}, f.differences(demo, f.save))
}

func TestOddPaths(t *testing.T) {
	names := []string{"my save.db", "#1.db", "100%41.db", "Größe 銀河.db", "it's&mode=memory.db", "-x.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=ro.db", ":memory:", "file:x.db", `back\slash.db`)
	}
	for _, name := range names {
		f := newFolder(t)
		require.NoError(t, os.Mkdir(f.path(name), 0o755))
		inside := &folder{t: t, ctx: t.Context(), dir: f.path(name), save: filepath.Join(f.path(name), name)}
		f.succeeds(plan, "--out="+filepath.Join(name, name), "--race=Oru")
		before := f.read(inside.save)
		inside.succeeds("run --forced", "--save="+name)
		assert.NotEmpty(t, f.differences(demo, inside.save), name)
		inside.succeeds("undo", "--save="+name)
		inside.assertSaveIs(before)
		assert.Equal(t, []string{name, name + ".backups"}, inside.names())
		assert.ElementsMatch(t, []string{saveName, name}, f.names())
	}
}

func TestOutNeverNamesTheSource(t *testing.T) {
	f := newFolder(t)
	require.NoError(t, os.Mkdir(f.path("sub"), 0o755))
	require.NoError(t, os.Link(f.save, f.path("hard.db")))
	for _, out := range []string{"game.db", "./game.db", "sub/../game.db", f.save, "hard.db"} {
		f.refuses("names the save itself", plan+" --overwrite --out", out)
	}
	f.refuses("the save's own journal", plan+" --out game.db-journal")
	f.refuses("not an ordinary file", plan+" --overwrite --out sub")
	f.refuses("no such file or folder", plan+" --out gone/new.db")
}

func TestNoBackupNoWrite(t *testing.T) {
	f := newFolder(t)
	f.put("game.db.backups", "in the way")
	f.refuses("cannot make a backup", plan)
}

func TestUndoAsksBeforeItTakesBackPlay(t *testing.T) {
	f := newFolder(t)
	f.refuses("nothing to undo", "undo")
	assert.Contains(t, f.succeeds("undo --list --format json").stdout, `"backups": []`)
	f.succeeds(plan)
	f.alter("UPDATE FCT_Game SET GameTime = GameTime + 5")
	played := f.read(f.save)
	f.refuses("add --yes", "undo")
	f.refuses("--to needs the number", "undo --to 0")
	f.refuses("--list only lists", "undo --list --to 1")
	assert.Equal(t, "Restored backup 1: the save as it was before run.\n", f.succeeds("undo --yes").stdout)
	f.assertSaveIs(f.read(demo))
	f.succeeds("undo")
	f.assertSaveIs(played)
	assert.Regexp(t, `(?m)^ +2 .* undo --to 1 +the game `, f.succeeds("undo --list").stdout)
}
