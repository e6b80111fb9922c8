package report

import (
	"cmp"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Undo is a save's backups, newest first, and the one that was restored.
type Undo struct {
	Versioned
	// Restored is absent when the backups were only listed.
	Restored *Backup  `json:"restored,omitempty"`
	Written  bool     `json:"written"`
	Backups  []Backup `json:"backups"`
}

// Backup is a copy of a save as it was before a command.
type Backup struct {
	Number  int       `json:"number"`
	Time    time.Time `json:"time"`
	Command string    `json:"command"`
	// ByGame is true when the file was not as aurorasim had last left it.
	ByGame bool `json:"written_by_game"`
	// Damaged is true when the file was no sound save.
	Damaged bool   `json:"damaged"`
	Bytes   int64  `json:"bytes"`
	Path    string `json:"path"`
}

// NewBackups words a list of backups, with nothing restored.
func NewBackups(result campaign.BackupsResult) *Undo {
	v := &Undo{Versioned: Version()}
	for _, b := range result.Backups {
		v.Backups = append(v.Backups, newBackup(b))
	}
	return v
}

// NewUndo words a restore.
func NewUndo(result campaign.UndoResult) *Undo {
	v := NewBackups(campaign.BackupsResult{Backups: result.Backups})
	v.Restored, v.Written = new(newBackup(result.Restored)), result.Written
	return v
}

func newBackup(b campaign.Backup) Backup {
	return Backup{
		Number:  b.Number,
		Time:    b.Time,
		Command: b.Label,
		ByGame:  b.ByGame,
		Damaged: b.Damaged,
		Bytes:   b.Bytes,
		Path:    b.Path,
	}
}

// Writer says who wrote the save that was copied. It is empty for a backup that has lost its record.
func (b Backup) Writer() string {
	switch {
	case b.Damaged:
		return "unknown (damaged)"
	case b.ByGame:
		return "the game"
	case b.Command == "":
		return ""
	default:
		return "aurorasim"
	}
}

// Cause is the command that the backup came before.
func (b Backup) Cause() string { return cmp.Or(b.Command, "an unknown command") }

// Document says what was restored, or else lists the backups.
func (v *Undo) Document(d *doc.Document) {
	switch b := v.Restored; {
	case b != nil && v.Written:
		d.Text("Restored backup %d: the save as it was before %s.", b.Number, b.Cause())
		if b.Damaged {
			d.Text("That file was damaged already. aurorasim undo --list shows the other backups.")
		}
	case b != nil:
		d.Text("The save is the same as backup %d already, so nothing was written.", b.Number)
	case len(v.Backups) == 0:
		d.Text("The save has no backups. Each write in place makes one.")
	default:
		table := d.Table("Backup>", "Made", "Before", "Last written by", "Size>")
		for _, b := range v.Backups {
			size := humanize.Bytes(uint64(b.Bytes))
			table.Add(Digits(b.Number), b.Time.Format(time.DateTime), b.Cause(), b.Writer(), size)
		}
		d.Text("aurorasim undo restores the newest, and --to N another.")
	}
}

// Records is the restored backup, or else all of them.
func (v *Undo) Records() doc.Records {
	r := doc.Records{Header: []string{"number", "time", "command", "written_by_game", "bytes", "path"}}
	backups := v.Backups
	if v.Restored != nil {
		backups = []Backup{*v.Restored}
	}
	for _, b := range backups {
		r.Add(
			Digits(b.Number),
			b.Time.Format(time.RFC3339),
			b.Command,
			strconv.FormatBool(b.ByGame),
			Digits(b.Bytes),
			b.Path,
		)
	}
	return r
}
