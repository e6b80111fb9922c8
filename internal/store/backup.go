package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// KeptBackups is how many of the newest backups are kept. The newest copy of
// a file that the game wrote is kept as well.
const KeptBackups = 10

// Backup is a copy of a save as it was before a write.
type Backup struct {
	// Number counts up from 1, and stays the backup's own.
	Number int
	Path   string
	Size   int64
	record
}

// A record is kept as JSON beside its backup. Without it the backup can still be restored.
type record struct {
	Time  time.Time `json:"time"`
	Label string    `json:"command"`
	// ByGame is set when the file was not as aurorasim had last left it.
	ByGame bool `json:"written_by_game"`

	Digest string `json:"digest"`
	// After is the save's digest once the command had written it. Latest also
	// follows our later writes that made no backup.
	After  string `json:"after"`
	Latest string `json:"latest"`
}

// A shelf is the folder that holds one save's backups. Change it only while the save is locked.
type shelf struct{ folder string }

func shelfOf(save string) shelf { return shelf{save + ".backups"} }

func (s shelf) file(number int, extension string) string {
	return filepath.Join(s.folder, fmt.Sprintf("%06d%s", number, extension))
}

// Backups lists a save's backups, newest first. The save may be damaged or missing.
func Backups(path string) ([]Backup, error) {
	save, err := resolve(path)
	if err != nil {
		return nil, about(path, err)
	}
	backups, err := shelfOf(save).list()
	if err == nil && len(backups) == 0 {
		err = checkFile(save)
	}
	return backups, about(path, err)
}

func (s shelf) list() ([]Backup, error) {
	entries, err := os.ReadDir(s.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range entries {
		number, _ := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".db"))
		b := Backup{Number: number, Path: s.file(number, ".db")}
		info, err := entry.Info()
		if err != nil || number < 1 || filepath.Base(b.Path) != entry.Name() {
			continue
		}
		b.Size = info.Size()
		if text, err := os.ReadFile(s.file(number, ".json")); err != nil || json.Unmarshal(text, &b.record) != nil {
			b.record = record{Time: info.ModTime()}
		}
		backups = append(backups, b)
	}
	slices.SortFunc(backups, func(a, b Backup) int { return cmp.Compare(b.Number, a.Number) })
	return backups, err
}

// add copies a locked save. The copy gets a backup's name only once it is whole and on disk.
func (s shelf) add(ctx context.Context, path string, file *os.File, label string) (*Backup, error) {
	b, err := s.copyOf(ctx, path, file, label)
	if err != nil {
		s.removeIfEmpty()
		if errors.Is(err, fs.ErrPermission) {
			err = errReadOnly
		}
		return nil, fmt.Errorf("cannot make a backup in %s, so nothing was written: %w", s.folder, cause(plainly(err)))
	}
	return b, nil
}

func (s shelf) copyOf(ctx context.Context, path string, file *os.File, label string) (*Backup, error) {
	if err := os.MkdirAll(s.folder, 0o777); err != nil {
		return nil, err
	}
	s.sweep()
	earlier, err := s.list()
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	b := &Backup{Number: 1, record: record{Time: time.Now().Truncate(time.Second), Label: label, ByGame: true}}
	if len(earlier) > 0 {
		b.Number = earlier[0].Number + 1
	}
	b.Path = s.file(b.Number, ".db")
	fill := func(to *os.File) (err error) {
		if err = snapshot(ctx, path, file, to); err == nil {
			b.Digest, err = digestOf(to.Name(), to)
		}
		return err
	}
	return b, draft(b.Path, info.Mode().Perm(), fill, func(whole string) error {
		b.ByGame = !slices.ContainsFunc(earlier, func(e Backup) bool { return e.Latest == b.Digest })
		if err := s.writeRecord(b); err != nil {
			return err
		}
		return rename(whole, b.Path)
	})
}

// sweep removes what a killed write left half done.
func (s shelf) sweep() {
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		if strings.Contains(entry.Name(), draftSuffix) {
			_ = os.Remove(filepath.Join(s.folder, entry.Name()))
		}
	}
}

// writeRecord is not flushed: losing a record loses no backup.
func (s shelf) writeRecord(b *Backup) error {
	text, err := json.MarshalIndent(b.record, "", "  ")
	if err != nil {
		return err
	}
	name := s.file(b.Number, ".json")
	if err := os.WriteFile(name+draftSuffix, append(text, '\n'), newFileMode); err != nil {
		return err
	}
	return os.Rename(name+draftSuffix, name)
}

// stillOurs returns the newest backup if only aurorasim has written the save since, else nil.
func (s shelf) stillOurs(path string, file *os.File) *Backup {
	backups, _ := s.list()
	if len(backups) == 0 {
		return nil
	}
	if digest, err := digestOf(path, file); err != nil || digest != backups[0].Latest {
		return nil
	}
	return &backups[0]
}

// close records what a write left, and drops the backups that are no longer kept.
// The write is undoable if the backup was made for it.
func (s shelf) close(b *Backup, digest string, undoable bool) error {
	b.Latest = digest
	if undoable {
		b.After = digest
	}
	if err := s.writeRecord(b); err != nil {
		return err
	}
	backups, err := s.list()
	newestByGame := slices.IndexFunc(backups, func(b Backup) bool { return b.ByGame })
	for i := KeptBackups; i < len(backups); i++ {
		if i != newestByGame {
			s.discard(&backups[i])
		}
	}
	return err
}

func (s shelf) discard(b *Backup) {
	if os.Remove(b.Path) == nil {
		_ = os.Remove(s.file(b.Number, ".json"))
		s.removeIfEmpty()
	}
}

// removeIfEmpty spares a link to a folder, and a file of the same name.
func (s shelf) removeIfEmpty() {
	if info, err := os.Lstat(s.folder); err == nil && info.IsDir() {
		_ = os.Remove(s.folder)
	}
}
