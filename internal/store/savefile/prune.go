package savefile

import (
	"context"
	"slices"
)

// KeptBackups is how many of the newest backups are kept. The last copy of the game's own file is kept as well.
const KeptBackups = 10

// mayBeGames counts a backup that has lost its record, too.
func (b *Backup) mayBeGames() bool { return b.ByGame || b.Uncertain || b.Digest == "" }

// prune removes the backups that are no longer kept. saveDigest is that of the save as it is now.
func (f backupFolder) prune(ctx context.Context, saveDigest string) error {
	backups, err := f.list()
	if err != nil {
		return err
	}
	var kept []*Backup // oldest first
	for i := len(backups) - 1; i >= KeptBackups; i-- {
		backup, newer := &backups[i], backups[:i]
		isSpare := backup.Digest != "" && slices.ContainsFunc(kept, func(k *Backup) bool {
			return k.Digest == backup.Digest
		})
		// When undo has put a file of the game's back, only its backup shows whose the save is.
		isRestored := backup.Digest == saveDigest
		if backup.mayBeGames() && !isSpare && (isRestored || !holdsGamesFile(ctx, newer)) {
			kept = append(kept, backup)
			continue
		}
		if len(kept) > 0 {
			if err := f.extendOver(kept[len(kept)-1], backup); err != nil {
				return err
			}
		}
		f.remove(backup)
	}
	return nil
}

// holdsGamesFile reports whether the backups are sure to hold a file that the game wrote.
func holdsGamesFile(ctx context.Context, backups []Backup) bool {
	var games []Backup
	for _, b := range backups {
		if b.ByGame && !b.Uncertain {
			games = append(games, b)
		}
	}
	if len(games) != 1 {
		return len(games) > 1
	}
	// It is about to become the last copy, which is worth reading it through.
	digest, err := digestOf(games[0].Path)
	return err == nil && digest == games[0].Digest && checkSound(ctx, games[0].Path) == nil
}

// extendOver makes a kept backup's record cover the write of the next one, which is
// being pruned. Otherwise the hole would look like a change by something else.
func (f backupFolder) extendOver(kept, pruned *Backup) error {
	if kept.After == "" {
		return nil
	}
	if kept.leadsTo(pruned) {
		kept.After = pruned.After
	} else {
		kept.After = ""
	}
	kept.Format = recordFormat
	return f.writeRecord(kept)
}

// leadsTo reports whether nothing but backed-up writes came between this backup and the next that is kept.
func (b *Backup) leadsTo(next *Backup) bool {
	if b.After == "" {
		return false
	}
	// The first release pruned without a trace. But it kept an old backup only if no later one was the game's.
	prunedByFirstRelease := b.Format == 0 && b.ByGame && next.Number > b.Number+1 && !next.mayBeGames()
	return b.After == next.Digest || prunedByFirstRelease
}
