package server

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

type backupsScreen struct {
	buttons
	Backups []backupRow
	Kept    int
}

type backupRow struct {
	report.Backup
	Made, Size string
}

func (s *Server) backups(v *visit) (content, error) {
	result, err := v.campaign.Backups(v.ctx, campaign.BackupsRequest{})
	screen := backupsScreen{buttons: v.buttons(v.fileCommand("undo", "--list")), Kept: campaign.KeptBackups}
	for _, b := range report.NewBackups(result).Backups {
		row := backupRow{Backup: b, Made: b.Time.Local().Format(time.DateTime), Size: humanize.Bytes(uint64(b.Bytes))}
		screen.Backups = append(screen.Backups, row)
	}
	return content{template: "backups", data: screen}, err
}

// restore says plainly what goes, since the preview stands in for the command's question.
func restore(v *visit, write campaign.Write) (effect, error) {
	listed, err := v.campaign.Backups(v.ctx, campaign.BackupsRequest{})
	if err != nil {
		return effect{}, err
	}
	typed := v.form.Get("backup")
	backups := report.NewBackups(listed).Backups
	at := slices.IndexFunc(backups, func(b report.Backup) bool { return strconv.Itoa(b.Number) == typed })
	if at < 0 {
		return effect{}, fault.New(fault.NoBackup, "there is no backup %q", typed)
	}
	backup := backups[at]
	done := effect{command: v.fileCommand("undo", "--to", typed, "--yes")}
	if write.DryRun {
		done.saved = campaign.Saved{Changed: true, Stamp: listed.Stamp}
		done.words = func(d *doc.Document) {
			d.Text("The save goes back to how it was on %s, before %s.",
				backup.Time.Local().Format(time.DateTime), backup.Cause())
			d.Item("Every game in the file goes back, and whatever was played or changed since is taken back too.")
			d.Item("The save as it is now is backed up first, so this can be undone in turn.")
		}
		return done, nil
	}
	request := campaign.UndoRequest{Number: backup.Number, Force: true, IfStamp: write.IfStamp}
	result, err := v.campaign.Undo(v.ctx, request)
	if err != nil {
		return effect{}, fmt.Errorf("backup %d: %w", backup.Number, err)
	}
	done.saved, done.words = campaign.Saved{Written: result.Written}, report.NewUndo(result).Document
	return done, nil
}
