package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newReadinessCmd(a *app) *cobra.Command {
	var request campaign.ReadinessRequest
	var detail report.ReadinessDetail
	cmd := &cobra.Command{
		Use:   "readiness",
		Short: "Rate NPR fleets for fuel, systems, missiles and availability",
		Long: `Rate fleets as an NPR does, and give the figure behind each downgrade.

Without a filter it sums up each NPR and lists the worst fleets first. A player's
fleet is rated only when asked for, as what an NPR would make of it. For the
state of your own fleets, use logistics.`,
		Example: `  aurorasim readiness
  aurorasim readiness --fleet 123
  aurorasim readiness --per-ship --format csv`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			detail.OneFleet = request.Fleet != ""
			result, err := call(a, cmd, (*campaign.Campaign).Readiness, request)
			if err != nil {
				return err
			}
			return a.print(report.NewReadiness(result, detail))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "rate one `FLEET`, by ID or name")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "rate one `RACE`, by ID or name")
	cmd.Flags().BoolVar(&detail.PerShip, "per-ship", false, "list every ship too (JSON always does)")
	cmd.Flags().BoolVar(&detail.EveryFleet, "all", false, "list the fleets with no lowered rating too")
	addAssumeFlag(cmd, &request.Assume)
	return cmd
}
