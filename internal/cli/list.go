package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newListCmd(a *app) *cobra.Command {
	var request campaign.ListRequest
	kinds := report.Each(campaign.ListKinds(), func(kind campaign.ListKind) string { return string(kind) })
	cmd := &cobra.Command{
		Use:   "list KIND",
		Short: "List what a save holds, with the IDs that other commands take",
		Long: `KIND is games, races, fleets, ships, subfleets, squadrons, classes, commands, colonies, systems
or jump-points. --where narrows a list of fleets, ships, subfleets, squadrons or classes.

` + action.SelectorHelp,
		Example: `  aurorasim list games
  aurorasim list fleets --format csv
  aurorasim list ships --where hull=DD --where "fleet=Home*"`,
		ValidArgs: kinds,
		Args:      exactArgs("what to list: " + report.Join(kinds)),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if request.Kind, err = campaign.ParseListKind(args[0]); err != nil {
				return err
			}
			result, err := call(a, cmd, (*campaign.Campaign).List, request)
			if err != nil {
				return err
			}
			return a.print(report.NewListing(result))
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "list only what one `RACE` has or knows")
	a.addWhereFlag(cmd, &request.Where, action.ShipsNoun)
	return cmd
}
