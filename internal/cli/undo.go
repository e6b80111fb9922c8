package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newUndoCmd(a *app) *cobra.Command {
	var list bool
	var request campaign.UndoRequest
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Put the save back as it was before a write",
		Long: fmt.Sprintf(`Whatever changes a save first copies it into a folder beside it. undo restores
the newest copy, or a chosen one, byte for byte and for every game in the file.
It backs up what it replaces, so a second undo takes back the first.

If the game or anything else has changed the save since, undo needs --yes.
The newest %d backups are kept, and always the newest copy of a file that the
game wrote. Close the game first.`, campaign.KeptBackups),
		Example: `  aurorasim undo
  aurorasim undo --list
  aurorasim undo --save game.db --to 3 --yes`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			chosen := cmd.Flags().Changed("to")
			switch {
			case list && (chosen || request.Force):
				return badUsage("--list only lists: leave out --to and --yes")
			case list:
				return a.listBackups(cmd)
			case chosen && request.Number < 1:
				return badUsage("--to needs the number of a backup (aurorasim undo --list shows them)")
			}
			result, err := call(a, cmd, (*campaign.Campaign).Undo, request)
			if err != nil {
				return err
			}
			return a.print(report.NewUndo(result))
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&list, "list", false, "list the backups and restore none")
	addDecimalFlag(flags, &request.Number, "to", "restore backup `N` of the list (else the newest)")
	flags.BoolVar(&request.Force, "yes", false, "restore even if something else has changed the save since")
	addIgnoreRunningGameFlag(flags, &request.IgnoreRunningGame)
	return cmd
}

func (a *app) listBackups(cmd *cobra.Command) error {
	result, err := call(a, cmd, (*campaign.Campaign).Backups, campaign.BackupsRequest{})
	if err != nil {
		return err
	}
	return a.print(report.NewBackups(result))
}
