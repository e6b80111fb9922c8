package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newLogisticsCmd(a *app) *cobra.Command {
	var request campaign.LogisticsRequest
	var everyFleet bool
	cmd := &cobra.Command{
		Use:   "logistics",
		Short: "Tell whether your own fleets will get home",
		Long: `For each of your fleets, worst first: its fuel, its range and the ship that limits it, its
missiles, damage and supplies; the nearest place to refuel, reload and repair, and whether
it can get there; and the day on which its present orders run it dry.

The exit status is 1 when a fleet has a problem: it is out of fuel, cannot finish its
orders, needs fuel and can reach none, or has no missiles left.

` + action.SelectorHelp,
		Example: `  aurorasim logistics
  aurorasim logistics --fleet 3
  aurorasim logistics --where needs=fuel --format csv`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := call(a, cmd, (*campaign.Campaign).Logistics, request)
			if err != nil {
				return err
			}
			return a.printFindings(report.NewLogistics(result, everyFleet || request.Fleet != ""), result.HasProblem())
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "one `FLEET` in full, by ID or name")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "one player's `RACE`, by ID or name")
	a.addWhereFlag(cmd, &request.Where, action.FleetsNoun)
	cmd.Flags().BoolVar(&everyFleet, "all", false, "tell of every fleet in full, sound ones too")
	hideByDefault(cmd)
	return cmd
}
