package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newOverviewCmd(a *app) *cobra.Command {
	var request campaign.OverviewRequest
	cmd := &cobra.Command{
		Use:   "overview NODE",
		Short: "Add up a fleet, sub-fleet or squadron, and name its commander",
		Long: `Give the totals of the game's overview. A sub-fleet or squadron counts its direct members
only. For an administrative command it gives the highest subordinate rank.

It only reads. In the game, selecting a node can lower the fleet's speed; org select does that.`,
		Example: `  aurorasim overview fleet:1
  aurorasim overview "squadron:Red Squadron" --format json`,
		Args:              exactArgs("the node, such as fleet:1"),
		ValidArgsFunction: a.completeNodes(campaign.OverviewKinds()...),
		RunE: func(cmd *cobra.Command, args []string) error {
			request.Node = args[0]
			result, err := call(a, cmd, (*campaign.Campaign).Overview, request)
			if err != nil {
				return err
			}
			return a.print(report.NewOverview(result))
		},
	}
	addDecimalFlag(cmd.Flags(), &request.Resolution, "resolution",
		"give the missile range against a target of this size, in `HS`")
	return cmd
}
