package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
)

// ErrChangedSince means that a restore would also take back something that is not a backed-up write of ours.
var ErrChangedSince = errors.New("the game or another write has changed it since")

// Restored says what a restore did.
type Restored struct {
	From Backup
	// Written is false when the save was the same as the backup already.
	Written bool
	// Replaced is the backup of the file that gave way, if there was one.
	Replaced *Backup
}

// Restore puts a backup in the save's place, byte for byte, after backing up what is there.
// Number 0 is the newest. The save may be damaged or missing.
func Restore(ctx context.Context, path string, number int, force bool) (Restored, error) {
	restored, err := restore(ctx, path, number, force)
	return restored, about(path, err)
}

func restore(ctx context.Context, path string, number int, force bool) (Restored, error) {
	target, err := resolve(path)
	if err != nil {
		return Restored{}, err
	}
	old, err := seize(ctx, target)
	if err != nil {
		return Restored{}, err
	}
	defer old.release()
	shelf := shelfOf(target)
	if old.file == nil && !exists(shelf.folder) {
		return Restored{}, errMissing
	}
	since, err := shelf.since(number)
	if err != nil {
		return Restored{}, err
	}
	r := Restored{From: since[len(since)-1]}
	source, err := openFile(r.From.Path)
	if err != nil {
		return r, fmt.Errorf("backup %d: %w", r.From.Number, err)
	}
	defer source.Close()
	digest, err := r.From.verify(ctx, source)
	if err != nil {
		return r, fmt.Errorf("backup %d cannot be restored: %w", r.From.Number, plainly(err))
	}
	if old.file != nil {
		present, err := digestOf(target, old.file)
		if err != nil || present == digest {
			return r, err
		}
		if !force && !unbroken(since, present) {
			return r, fmt.Errorf("%w backup %d", ErrChangedSince, r.From.Number)
		}
	}
	err = r.replace(ctx, shelf, old, source, digest)
	r.Written = err == nil
	return r, err
}

func (r *Restored) replace(ctx context.Context, shelf shelf, old *seized, source *os.File, digest string) error {
	info, err := source.Stat()
	if err != nil {
		return err
	}
	const ownerWrites = 0o200
	fill := func(to *os.File) error {
		// Windows could not prune an open backup.
		return errors.Join(copyFile(source, to), source.Close())
	}
	return draft(old.path, info.Mode().Perm()|ownerWrites, fill, func(whole string) error {
		if old.file == nil {
			return old.replaceWith(whole)
		}
		if r.Replaced, err = shelf.add(ctx, old.path, old.file, fmt.Sprint("undo --to ", r.From.Number)); err != nil {
			return err
		}
		if err := old.replaceWith(whole); err != nil {
			shelf.discard(r.Replaced)
			return err
		}
		// A wreck must not take the place that is kept for the game's own file.
		r.Replaced.ByGame = r.Replaced.ByGame && !old.damaged
		_ = shelf.close(r.Replaced, digest, true) // at worst the next undo asks for --yes
		return nil
	})
}

// since lists the backups from the newest down to the chosen one.
func (s shelf) since(number int) ([]Backup, error) {
	backups, err := s.list()
	if err != nil {
		return nil, err
	}
	if len(backups) == 0 {
		return nil, errors.New("has no backups, so there is nothing to undo")
	}
	at := slices.IndexFunc(backups, func(b Backup) bool { return number == 0 || b.Number == number })
	if at < 0 {
		return nil, fmt.Errorf("has no backup %d (aurorasim undo --list shows them)", number)
	}
	return backups[:at+1], nil
}

// unbroken reports whether each backed-up write left the very file that the next one found.
func unbroken(newestFirst []Backup, present string) bool {
	for _, b := range newestFirst {
		if b.After == "" || b.After != present {
			return false
		}
		present = b.Digest
	}
	return true
}

// verify returns the digest of a backup that is as it was made. One that has lost its record must be a sound save.
func (b *Backup) verify(ctx context.Context, file *os.File) (string, error) {
	digest, err := digestOf(b.Path, file)
	switch {
	case err != nil:
		return "", err
	case b.Digest == "":
		return digest, checkSound(ctx, b.Path)
	case b.Digest != digest:
		return "", errors.New("it is damaged, or was edited after it was made")
	}
	return digest, nil
}

func checkSound(ctx context.Context, path string) error {
	s, err := open(ctx, path, false)
	if err != nil {
		return err
	}
	defer s.Close()
	var verdict string
	if s.db.GetContext(ctx, &verdict, "PRAGMA quick_check(1)") != nil || verdict != "ok" {
		return errDamaged
	}
	return nil
}
