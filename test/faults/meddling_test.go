package faults_test

import (
	"database/sql"
	"io"
	"os"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const changedMeanwhile = "game.db: changed by another program since it was read"

func TestALockIsARefusal(t *testing.T) {
	for lock, lines := range map[string][]string{
		"BEGIN EXCLUSIVE":                       {rate, plan, "undo", "demo --out game.db --overwrite"},
		"BEGIN IMMEDIATE":                       {plan, "undo"},
		"BEGIN; SELECT count(*) FROM FCT_Fleet": {plan},
	} {
		t.Run(lock, func(t *testing.T) {
			t.Parallel()
			// Each waits out the lock's grace, so they all run at once.
			running := map[*folder]*process{}
			for _, line := range lines {
				f := newFolder(t)
				db := f.open(lock)
				defer db.Close()
				running[f] = f.command(line).start()
			}
			for f, p := range running {
				f.assertRefusal(p.finish(), "game.db: locked by another program; close the game")
				f.assertSaveIs(f.read(demo))
				assert.Equal(t, []string{saveName}, f.names())
			}
		})
	}
}

type writerFunc func()

func (call writerFunc) Write(p []byte) (int, error) {
	call()
	return len(p), nil
}

// stall starts commands, and returns once they have loaded the save and wait for
// the returned connection's write lock. The warning of an unknown column marks the end of a load.
func (f *folder) stall(lines ...string) (*sql.DB, []*process) {
	db := f.open("ALTER TABLE FCT_Fleet ADD Unknown DEFAULT 0; BEGIN IMMEDIATE")
	var loaded sync.WaitGroup
	var running []*process
	for _, line := range lines {
		loaded.Add(1)
		p := f.command(line)
		p.Stderr = io.MultiWriter(p.Stderr, writerFunc(sync.OnceFunc(loaded.Done)))
		running = append(running, p.start())
	}
	loaded.Wait()
	return db, running
}

func TestACommitBetweenLoadAndWriteIsKept(t *testing.T) {
	for _, journal := range []string{"DELETE", "WAL"} {
		f := newFolder(t)
		f.alter("PRAGMA journal_mode = " + journal)
		db, running := f.stall(plan)
		_, err := db.Exec("UPDATE FCT_Fleet SET FleetName = 'Theirs'; COMMIT")
		require.NoError(t, err)
		f.assertRefusal(running[0].finish(), changedMeanwhile)
		require.NoError(t, db.Close())
		fleets := f.ask("SELECT group_concat(DISTINCT FleetName || ' ' || RedeployOrderGiven) FROM FCT_Fleet")
		assert.Equal(t, "Theirs 0", fleets)
		assert.Equal(t, []string{saveName}, f.names())
	}
}

func TestASaveReplacedBetweenLoadAndWriteIsKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody replace an open file")
	}
	for name, replace := range map[string]func(*folder){
		"copied over": func(f *folder) { f.put(saveName, f.read(planned)) },
		"renamed over": func(f *folder) {
			f.put("new.db", f.read(planned))
			require.NoError(f.t, os.Rename(f.path("new.db"), f.save))
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t)
			db, running := f.stall(plan)
			replace(f)
			require.NoError(t, db.Close())
			f.assertRefusal(running[0].finish(), changedMeanwhile)
			f.assertSaveIs(f.read(planned))
			assert.Equal(t, []string{saveName}, f.names())
		})
	}
}

func TestTwoWritersLoseNoUpdate(t *testing.T) {
	lines := []string{plan + " --race Keth", plan + " --race Oru"}
	const redeployed = "SELECT count(DISTINCT RaceID) FROM FCT_Fleet WHERE RedeployOrderGiven"
	for _, journal := range []string{"DELETE", "WAL"} {
		f := newFolder(t)
		f.alter("PRAGMA journal_mode = " + journal)
		db, running := f.stall(lines...)
		require.NoError(t, db.Close())
		results := []result{running[0].finish(), running[1].finish()}
		loser := 0
		if results[loser].status == 0 {
			loser = 1
		}
		assert.Zero(t, results[1-loser].status, results[1-loser].stderr)
		f.assertRefusal(results[loser], changedMeanwhile)
		assert.Equal(t, "1", f.ask(redeployed))
		assert.Len(t, f.backups(), 1)

		f.succeeds(lines[loser])
		assert.Equal(t, "2", f.ask(redeployed))
	}
}
