package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newUndoCmd(a *app) *cobra.Command {
	var list, yes bool
	var to int
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Put the save back as it was before a write",
		Long: fmt.Sprintf(`Every write in place first copies the save into a folder beside it. undo restores
the newest copy, or a chosen one, byte for byte and for every game in the file.
It backs up what it replaces, so a second undo takes back the first.

If the game or anything else has changed the save since, undo needs --yes.
The newest %d backups are kept, and always the newest copy of a file that the
game wrote. Close the game first.`, store.KeptBackups),
		Example: `  aurorasim undo
  aurorasim undo --list
  aurorasim undo --save game.db --to 3 --yes`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			path, err := a.savePath()
			switch chosen := cmd.Flags().Changed("to"); {
			case err != nil:
				return err
			case list && (chosen || yes):
				return errors.New("--list only lists: leave out --to and --yes")
			case list:
				return a.printBackups(path, report.NewUndo())
			case chosen && to < 1:
				return errors.New("--to needs the number of a backup (aurorasim undo --list shows them)")
			}
			return a.undo(cmd.Context(), path, to, yes)
		},
	}
	cmd.Flags().BoolVar(&list, "list", false, "list the backups and restore none")
	cmd.Flags().IntVar(&to, "to", 0, "restore backup `N` of the list (else the newest)")
	cmd.Flags().BoolVar(&yes, "yes", false, "restore even if something else has changed the save since")
	return cmd
}

func (a *app) undo(ctx context.Context, path string, number int, yes bool) error {
	done, err := store.Restore(ctx, path, number, yes)
	if errors.Is(err, store.ErrChangedSince) {
		return fmt.Errorf("%w; add --yes to take that back too (the save is backed up first)", err)
	} else if err != nil {
		return err
	}
	if done.Replaced != nil {
		a.tell("Backup: %s (aurorasim undo restores it)", done.Replaced.Path)
	}
	if done.Written {
		a.tell("Wrote %s. The game must be closed, or it will overwrite the result when it next saves.", path)
	}
	v := report.NewUndo()
	v.Restored, v.Written = new(listedBackup(done.From, 0)), done.Written
	return a.printBackups(path, v)
}

func (a *app) printBackups(path string, v *report.Undo) error {
	backups, err := store.Backups(path)
	if err != nil {
		return err
	}
	v.Backups = lo.Map(backups, listedBackup)
	return a.print(v)
}

func listedBackup(b store.Backup, _ int) report.Backup {
	return report.Backup{
		Number:  b.Number,
		Time:    b.Time,
		Command: b.Label,
		ByGame:  b.ByGame,
		Bytes:   b.Size,
		Path:    b.Path,
	}
}
