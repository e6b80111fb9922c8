package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newRepairCmd(a *app) *cobra.Command {
	var request campaign.RepairRequest
	cmd := &cobra.Command{
		Use:   "repair",
		Short: "Mend what check finds, without losing a ship",
		Long: `Mend each gap in the least harmful way, or leave it and say why. No ship is removed.
Exit status 1 means that gaps are left.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim repair --dry-run
  aurorasim repair --save game.db --skip speed-one`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := prepareWrite(cmd, &request.Write); err != nil {
				return err
			}
			result, err := call(a, cmd, (*campaign.Campaign).Repair, request)
			if err != nil {
				return err
			}
			view := report.NewRepair(result)
			return a.printFindings(view, view.Found() > 0)
		},
	}
	addWriteFlags(cmd.Flags(), &request.Write)
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "mend one `RACE` only")
	cmd.Flags().StringSliceVar(&request.Only, "only", nil, "mend only this `KIND` of gap; may be repeated")
	cmd.Flags().StringSliceVar(&request.Skip, "skip", nil, "leave this `KIND` of gap; may be repeated")
	completeFlag(cmd, "only", completeWords(campaign.GapKinds()))
	completeFlag(cmd, "skip", completeWords(campaign.GapKinds()))
	return cmd
}
