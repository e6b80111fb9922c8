package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newCheckCmd(a *app) *cobra.Command {
	var request campaign.CheckRequest
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find what the game would lose or get wrong when it loads the save",
		Long: `Follow the game's load of the save, table by table, without changing it. For each gap it says
how bad it is and what you would see or lose in the game. Exit status 1 means that there are gaps.`,
		Example: `  aurorasim check
  aurorasim check --race 1 --format json`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := call(a, cmd, (*campaign.Campaign).Check, request)
			if err != nil {
				return err
			}
			view := report.NewCheck(result)
			return a.printFindings(view, view.Found() > 0)
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "check one `RACE` only")
	return cmd
}
