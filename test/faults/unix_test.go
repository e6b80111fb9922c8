//go:build unix

package faults_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// runWithRoom lets no file be written past a size, which fails as a full disk does.
func (f *folder) runWithRoom(bytes int, line string) result {
	p := f.command(line)
	p.Path, p.Args = "/bin/sh", append(
		[]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$@"`, bytes/512), "sh"},
		p.Args...)
	return p.start().finish()
}

func TestOutOfDisk(t *testing.T) {
	for line, written := range map[string]string{
		plan: saveName, plan + " --no-backup": saveName, plan + " --out new.db": "new.db",
	} {
		refused := 0
		for _, eighths := range []int{0, 1, 3, 5, 7, 8} {
			f := newFolder(t)
			r := f.runWithRoom(len(f.read(demo))*eighths/8, line)
			if r.status == 0 {
				assert.Empty(t, f.differences(planned, f.path(written)))
				continue
			}
			refused++
			f.assertRefusal(r, "the disk is full")
			f.succeeds(rate)
			f.assertSaveIs(f.read(demo))
			assert.Equal(t, []string{saveName}, f.names(), line)
			f.succeeds(line)
		}
		assert.NotZero(t, refused, line)
	}
}

func TestOutOfDiskDuringUndo(t *testing.T) {
	f := newFolder(t)
	f.succeeds(plan)
	written := f.read(f.save)
	f.assertRefusal(f.runWithRoom(len(written)/2, "undo"), "the disk is full")
	f.assertSaveIs(written)
	assert.Len(t, f.backups(), 1)
	assert.Len(t, f.names(), 2)
}

// runAsPlayer runs without an administrator's right to write anything.
func (f *folder) runAsPlayer(line string) result {
	p := f.command(line)
	if os.Getuid() == 0 {
		const nobody = 65534
		p.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		require.NoError(f.t, os.Chmod(filepath.Dir(f.dir), 0o755))
	}
	return p.start().finish()
}

func TestReadOnlyFileOrFolder(t *testing.T) {
	for name, modes := range map[string]struct{ file, folder fs.FileMode }{
		"file": {0o444, 0o777}, "folder": {0o666, 0o555}, "both": {0o444, 0o555},
	} {
		for _, journal := range []string{"DELETE", "WAL"} {
			t.Run(name+" "+journal, func(t *testing.T) {
				f := newFolder(t)
				f.alter("PRAGMA journal_mode = " + journal)
				clean, before := f.succeeds(rate), f.read(f.save)
				require.NoError(t, os.Mkdir(f.path("open"), 0o777))
				for path, mode := range map[string]fs.FileMode{
					f.path("open"): 0o777, f.save: modes.file, f.dir: modes.folder,
				} {
					require.NoError(t, os.Chmod(path, mode))
				}
				t.Cleanup(func() { assert.NoError(t, os.Chmod(f.dir, 0o755)) })

				assert.Equal(t, clean, f.runAsPlayer(rate))
				assert.Zero(t, f.runAsPlayer(plan+" --out open/new.db").status)
				assert.Empty(t, f.differences(planned, f.path("open/new.db")))
				f.assertRefusal(f.runAsPlayer(plan), "read-only")
				f.assertRefusal(f.runAsPlayer(plan+" --no-backup"), "read-only")
				f.assertSaveIs(before)
				assert.Equal(t, []string{saveName, "open"}, f.names())
			})
		}
	}
}

func TestTheReadOnlyMarkStopsAnAdministratorToo(t *testing.T) {
	f := newFolder(t)
	f.succeeds(plan + " --race Oru")
	require.NoError(t, os.Chmod(f.save, 0o444))
	for _, line := range []string{plan, "undo", "demo --out game.db --overwrite"} {
		f.refuses("read-only", line)
	}
}

func TestAJournalThatCannotBeRolledBackIsNotIgnored(t *testing.T) {
	f := newFolder(t)
	f.crash()
	require.NoError(t, os.Chmod(f.save, 0o444))
	require.NoError(t, os.Chmod(f.dir, 0o755))
	f.assertRefusal(f.runAsPlayer(rate), "a crashed write")
}

func TestALinkStaysALink(t *testing.T) {
	f := newFolder(t)
	require.NoError(t, os.Chmod(f.save, 0o640))
	require.NoError(t, os.Symlink(saveName, f.path("link.db")))
	require.NoError(t, os.Symlink(".", f.path("here")))
	for _, out := range []string{"link.db", "here/game.db"} {
		f.refuses("names the save itself", plan+" --overwrite --out "+out)
	}

	f.succeeds("run --seconds 432000 --save link.db")
	assert.Empty(t, f.differences(planned, f.save))
	f.succeeds("undo --save here/link.db")
	f.assertSaveIs(f.read(demo))
	assert.Equal(t, []string{saveName, saveName + ".backups", "here", "link.db"}, f.names())
	target, err := os.Readlink(f.path("link.db"))
	require.NoError(t, err)
	assert.Equal(t, saveName, target)
	info, err := os.Stat(f.save)
	require.NoError(t, err)
	assert.EqualValues(t, 0o640, info.Mode().Perm())
}

func TestBackupsMayLiveBehindALink(t *testing.T) {
	f, elsewhere := newFolder(t), t.TempDir()
	require.NoError(t, os.Symlink(elsewhere, f.save+".backups"))
	f.succeeds(plan)
	for range campaign.KeptBackups + 1 {
		f.succeeds("undo")
	}
	assert.Len(t, f.backups(), campaign.KeptBackups+1)
	assert.FileExists(t, filepath.Join(elsewhere, "000012.db"))
}

func TestAPipeIsNotWaitedFor(t *testing.T) {
	f := newFolder(t)
	require.NoError(t, unix.Mkfifo(f.path("pipe.db"), 0o644))
	f.refuses("not an ordinary file", "readiness --save pipe.db")
	f.refuses("not an ordinary file", plan+" --overwrite --out pipe.db")
}
