package savefile

import (
	"context"
	"encoding/json"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// A record is kept as JSON beside its backup. Without it the backup can still be restored.
type record struct {
	// Format is absent from the records of the first release.
	Format int       `json:"format,omitempty"`
	Time   time.Time `json:"time"`
	Label  string    `json:"command"`
	// ByGame is set for a sound save that was not as aurorasim had left it.
	ByGame bool `json:"written_by_game"`
	// Uncertain is set when the backup may be the game's own file, but perhaps not its latest: undo
	// had put that file back, or the write before was killed before it could record what it left.
	Uncertain bool `json:"uncertain,omitempty"`
	// Damaged is set for a file that was no sound save, whoever left it so.
	Damaged bool `json:"damaged,omitempty"`

	Digest string `json:"digest"`
	// After is the save's digest once the command had written it, and then any commands whose backups were pruned.
	After string `json:"after"`
	// Latest is the digest of what aurorasim left last, before the next backup. It follows writes that made none.
	Latest string `json:"latest"`
}

const recordFormat = 1

func (f backupFolder) readRecord(number int) (r record, err error) {
	text, err := robustio.ReadFile(f.recordPath(number))
	if err == nil {
		err = json.Unmarshal(text, &r)
	}
	return r, err
}

// writeRecord does not flush: losing a record loses no backup.
func (f backupFolder) writeRecord(b *Backup) error {
	text, err := json.MarshalIndent(b.record, "", "  ")
	if err != nil {
		return err
	}
	path := f.recordPath(b.Number)
	if err := os.WriteFile(path+draftSuffix, append(text, '\n'), newFileMode); err != nil {
		return err
	}
	return robustio.Rename(path+draftSuffix, path)
}

// traceWriter works out, from the earlier backups, who wrote the file that this one copies.
func (b *Backup) traceWriter(earlier []Backup) {
	leftByUs, copyOfGames := false, false
	for _, e := range earlier {
		sameFile := e.Digest == b.Digest
		leftByUs = leftByUs || e.Latest == b.Digest || e.After == b.Digest || (sameFile && !e.mayBeGames())
		copyOfGames = copyOfGames || (sameFile && e.mayBeGames())
		b.Damaged = b.Damaged || (sameFile && e.Damaged)
	}
	lastWriteUnrecorded := len(earlier) > 0 && earlier[0].Latest == ""
	b.ByGame = !leftByUs
	b.Uncertain = copyOfGames || (b.ByGame && lastWriteUnrecorded)
}

// recordWrite notes the digest of what a write left, so that a later change by the game can be
// told from it. If the write made a backup, it then prunes the older ones.
func (f backupFolder) recordWrite(ctx context.Context, made *Backup, digest string) error {
	if made != nil {
		made.After, made.Latest = digest, digest
		if err := f.writeRecord(made); err != nil {
			return err
		}
		return f.prune(ctx, digest)
	}
	backups, err := f.list()
	if err != nil || len(backups) == 0 {
		return err
	}
	backups[0].Latest = digest
	return f.writeRecord(&backups[0])
}
