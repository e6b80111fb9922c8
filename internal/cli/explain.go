package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newExplainCmd(a *app) *cobra.Command {
	var request campaign.ExplainRequest
	var everything bool
	cmd := &cobra.Command{
		Use:   "explain --fleet FLEET",
		Short: "Say what one NPR fleet needs, where it will go, and why",
		Long: `Tell one fleet's story: its verdict by a forecast, each rating with its figures,
each step that considered it, every colony, yard, harvester or carrier that was passed
over and why, the route or what blocked it, and the quirks involved.

It only reads, and tells of the forced run unless --seconds is given.`,
		Example: `  aurorasim explain --fleet 123
  aurorasim explain --fleet 123 --fix one-refuel-attempt --all`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if request.Fleet == "" {
				return badUsage("name the fleet with --fleet (aurorasim stuck lists those in trouble)")
			}
			result, err := call(a, cmd, (*campaign.Campaign).Explain, request)
			if err != nil {
				return err
			}
			return a.print(report.NewExplanation(result, everything))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "the `FLEET`, by ID or name")
	cmd.Flags().BoolVar(&everything, "all", false, "list every candidate, where long lists are summed up by reason")
	addHorizonFlag(cmd, &request.Days)
	addPlanningFlags(cmd, &request.Planning)
	addAssumeFlag(cmd, &request.Assume)
	return cmd
}
