package store_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

func writeTimes(t *testing.T, path string, times int, opts store.WriteOptions) {
	t.Helper()
	for range times {
		_, err := write(t, path, opts, speedUp)
		require.NoError(t, err)
	}
}

func backups(t *testing.T, path string) []savefile.Backup {
	t.Helper()
	list, err := savefile.Backups(path)
	require.NoError(t, err)
	return list
}

func numbers(t *testing.T, path string) []int {
	var numbers []int
	for _, b := range backups(t, path) {
		numbers = append(numbers, b.Number)
	}
	return numbers
}

func restore(t *testing.T, path string, number int, force bool) (savefile.Restored, error) {
	return savefile.Restore(t.Context(), path, savefile.RestoreOptions{Number: number, Force: force})
}

func playTurn(t *testing.T, path string) {
	alter(t, path, "UPDATE FCT_Game SET GameTime = GameTime + 5")
}

func assertRestores(t *testing.T, path string, number int, force bool, want []byte) {
	t.Helper()
	restored, err := restore(t, path, number, force)
	require.NoError(t, err)
	assert.True(t, restored.Written)
	assert.True(t, string(want) == string(contents(t, path)), "the restored save differs")
}

func TestTheNewestTenAndTheGamesNewestAreKept(t *testing.T) {
	path := create(t, store.Layout27, navy)
	writeTimes(t, path, 2, store.WriteOptions{})
	writeTimes(t, path, 1, store.WriteOptions{NoBackup: true})
	writeTimes(t, path, 10, store.WriteOptions{})
	assert.Equal(t, []int{12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 1}, numbers(t, path))

	playTurn(t, path)
	writeTimes(t, path, 1, store.WriteOptions{})
	assert.Equal(t, []int{13, 12, 11, 10, 9, 8, 7, 6, 5, 4}, numbers(t, path))
	entries, err := os.ReadDir(path + ".backups")
	require.NoError(t, err)
	assert.Len(t, entries, 2*savefile.KeptBackups, "each backup and its record")
}

func TestADamagedFileDoesNotPushOutTheGamesCopy(t *testing.T) {
	path := create(t, store.Layout27, navy)
	original := contents(t, path)
	writeTimes(t, path, 11, store.WriteOptions{})
	require.NoError(t, os.WriteFile(path, original[:len(original)/2], 0o600))
	_, err := restore(t, path, 0, true)
	require.NoError(t, err)
	assertRestores(t, path, 1, true, original)
}

func TestRestoreCanItselfBeUndone(t *testing.T) {
	for _, journal := range []string{"DELETE", "WAL"} {
		path := create(t, store.Layout27, navy)
		alter(t, path, "PRAGMA journal_mode = "+journal)
		original := contents(t, path)
		writeTimes(t, path, 3, store.WriteOptions{})
		written := contents(t, path)
		assertRestores(t, path, 1, false, original)
		assertRestores(t, path, 0, false, written)

		restored, err := restore(t, path, 4, false)
		require.NoError(t, err)
		assert.False(t, restored.Written, "no change, no write")
		assert.Equal(t, []int{5, 4, 3, 2, 1}, numbers(t, path))
	}
}

func TestRestoreOverAnotherChangeNeedsForce(t *testing.T) {
	for name, meddle := range map[string]func(path string){
		"the game":               func(path string) { playTurn(t, path) },
		"a write with no backup": func(path string) { writeTimes(t, path, 1, store.WriteOptions{NoBackup: true}) },
		"the game, then a write": func(path string) { playTurn(t, path); writeTimes(t, path, 1, store.WriteOptions{}) },
		"damage": func(path string) {
			require.NoError(t, os.WriteFile(path, []byte("not a save"), 0o600))
		},
		"a lost record": func(path string) { require.NoError(t, os.Remove(path+".backups/000001.json")) },
	} {
		t.Run(name, func(t *testing.T) {
			path := create(t, store.Layout27, navy)
			original := contents(t, path)
			writeTimes(t, path, 1, store.WriteOptions{})
			meddle(path)
			meddled := contents(t, path)
			_, err := restore(t, path, 1, false)
			require.Error(t, err)
			assert.Equal(t, fault.ChangedSinceBackup, fault.Of(err).Code)
			assertRestores(t, path, 1, true, original)
			assert.True(
				t,
				string(meddled) == string(contents(t, backups(t, path)[0].Path)),
				"what was replaced is kept",
			)
		})
	}
}

func TestADeletedSaveIsRestored(t *testing.T) {
	path := create(t, store.Layout27, navy)
	original := contents(t, path)
	writeTimes(t, path, 1, store.WriteOptions{})
	require.NoError(t, os.Remove(path))
	assertRestores(t, path, 0, false, original)
}

func TestADamagedBackupIsNeverRestored(t *testing.T) {
	path := create(t, store.Layout27, navy)
	_, err := restore(t, path, 0, true)
	assert.ErrorContains(t, err, "has no backups")
	writeTimes(t, path, 1, store.WriteOptions{})
	_, err = restore(t, path, 2, true)
	assert.ErrorContains(t, err, "has no backup 2")

	written, backup := contents(t, path), backups(t, path)[0]
	require.NoError(t, os.Truncate(backup.Path, backup.Size/2))
	_, err = restore(t, path, 0, true)
	assert.ErrorContains(t, err, "backup 1 cannot be restored: it is damaged")
	require.NoError(t, os.Remove(strings.TrimSuffix(backup.Path, "db")+"json"))
	_, err = restore(t, path, 0, true)
	assert.ErrorContains(t, err, "backup 1 cannot be restored: the file is damaged")
	assert.True(t, string(written) == string(contents(t, path)), "the save changed")
}

func TestPruningIsNoOutsideChange(t *testing.T) {
	path := create(t, store.Layout27, navy)
	original := contents(t, path)
	writeTimes(t, path, savefile.KeptBackups+3, store.WriteOptions{})
	assertRestores(t, path, 1, false, original)
}

func TestPruningDoesNotHideAnOutsideChange(t *testing.T) {
	path := create(t, store.Layout27, navy)
	writeTimes(t, path, 2, store.WriteOptions{})
	writeTimes(t, path, 1, store.WriteOptions{NoBackup: true})
	writeTimes(t, path, savefile.KeptBackups+2, store.WriteOptions{})
	_, err := restore(t, path, 1, false)
	require.Error(t, err)
	assert.Equal(t, fault.ChangedSinceBackup, fault.Of(err).Code)
}
