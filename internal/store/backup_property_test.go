package store_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/store/savefile"
)

// A history is a save to which things happen, with the file that the game wrote last.
type history struct {
	t      *testing.T
	random *rand.Rand
	path   string
	// source is another save, whose changed copies overwrite this one.
	source string
	// games is nil once the player has given that file up before it had a backup.
	games   []byte
	isSound bool
	turns   int
	events  []string
}

func (h *history) isBackedUp() bool {
	list, _ := savefile.Backups(h.path) // a deleted save may have none
	return slices.ContainsFunc(
		list,
		func(b savefile.Backup) bool { return bytes.Equal(h.games, contents(h.t, b.Path)) },
	)
}

func (h *history) isInPlace() bool {
	now, err := os.ReadFile(h.path)
	return err == nil && bytes.Equal(h.games, now)
}

// giveUp comes before whatever changes the save without a backup, which no command can make good.
func (h *history) giveUp() {
	if !h.isBackedUp() {
		h.games = nil
	}
}

func (h *history) write() {
	if h.isSound {
		writeTimes(h.t, h.path, 1, store.WriteOptions{})
	}
}

func (h *history) writeWithoutBackup() {
	if h.isSound {
		h.giveUp()
		writeTimes(h.t, h.path, 1, store.WriteOptions{NoBackup: true})
	}
}

func (h *history) overwrite() {
	writeTimes(h.t, h.source, 1, store.WriteOptions{Out: h.path, Overwrite: true})
	h.isSound = true
}

func (h *history) undo() {
	list, _ := savefile.Backups(h.path)
	if len(list) == 0 {
		return
	}
	number := list[h.random.IntN(len(list))].Number
	h.events = append(h.events, fmt.Sprint("to ", number))
	if _, err := restore(h.t, h.path, number, h.random.IntN(4) > 0); err != nil {
		require.Equal(h.t, fault.ChangedSinceBackup, fault.Of(err).Code, err)
		return
	}
	save, err := store.Open(h.t.Context(), h.path, false)
	if h.isSound = err == nil; h.isSound {
		require.NoError(h.t, save.Close())
	}
}

func (h *history) play() {
	if h.isSound {
		h.turns++
		alter(h.t, h.path, fmt.Sprint("UPDATE FCT_Game SET GameTime = ", h.turns))
		h.games = contents(h.t, h.path)
	}
}

func (h *history) wreck() {
	h.giveUp()
	whole := contents(h.t, h.source)
	wrecks := [][]byte{nil, whole[:len(whole)/2], []byte("not a save")}
	require.NoError(h.t, os.WriteFile(h.path, wrecks[h.random.IntN(len(wrecks))], 0o600))
	h.isSound = false
}

func (h *history) delete() {
	h.giveUp()
	require.NoError(h.t, os.RemoveAll(h.path))
	h.isSound = false
}

// loseRecord removes what tells who wrote a backup.
func (h *history) loseRecord() {
	if records, _ := filepath.Glob(h.path + ".backups/*.json"); len(records) > 0 {
		record := records[h.random.IntN(len(records))]
		h.events = append(h.events, filepath.Base(record))
		require.NoError(h.t, os.Remove(record))
	}
}

func TestTheGamesLastFileSurvivesAnySequence(t *testing.T) {
	// The game plays seldom, so that its file is mostly older than the backups that are kept anyway.
	steps := []struct {
		name   string
		weight int
		do     func(*history)
	}{
		{name: "write", weight: 14, do: (*history).write},
		{name: "undo", weight: 12, do: (*history).undo},
		{name: "overwrite", weight: 4, do: (*history).overwrite},
		{name: "write without a backup", weight: 2, do: (*history).writeWithoutBackup},
		{name: "wreck", weight: 2, do: (*history).wreck},
		{name: "play", weight: 2, do: (*history).play},
		{name: "delete", weight: 1, do: (*history).delete},
		{name: "lose a record", weight: 1, do: (*history).loseRecord},
	}
	var lots []int
	for i, step := range steps {
		lots = append(lots, slices.Repeat([]int{i}, step.weight)...)
	}
	source := create(t, store.Layout27, navy)
	for seed := range uint64(4) {
		h := &history{t: t, random: rand.New(rand.NewPCG(seed, 0)), source: source, isSound: true}
		h.path = create(t, store.Layout27, navy)
		h.play()
		for range 50 {
			step := steps[lots[h.random.IntN(len(lots))]]
			h.events = append(h.events, step.name)
			step.do(h)
			survives := h.games == nil || h.isInPlace() || h.isBackedUp()
			require.True(t, survives, "seed %d: %s", seed, strings.Join(h.events, ", "))
		}
	}
}
