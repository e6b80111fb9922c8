package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newStuckCmd(a *app) *cobra.Command {
	var request campaign.StuckRequest
	cmd := &cobra.Command{
		Use:   "stuck",
		Short: "List the NPR fleets that are stuck, looping or chasing, with remedies",
		Long: `List the NPR fleets in trouble now, by cause. A forecast gives each its verdict: recovering,
stuck, looping or chasing. A fleet that blocks its race's one attempt comes first.
A remedy is offered only if the forecast then has the fleet recover.

It only reads. The causes are those of the forced run unless --seconds is given.`,
		Example: `  aurorasim stuck
  aurorasim stuck --days 365 --fix all
  aurorasim stuck --no-spoilers`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := call(a, cmd, (*campaign.Campaign).Stuck, request)
			if err != nil {
				return err
			}
			return a.print(report.NewStuckFleets(result))
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "study one NPR `RACE` only")
	addHorizonFlag(cmd, &request.Days)
	addPlanningFlags(cmd, &request.Planning)
	addAssumeFlag(cmd, &request.Assume)
	return cmd
}

// addHorizonFlag belongs on every command that gives a verdict.
func addHorizonFlag(cmd *cobra.Command, days *string) {
	cmd.Flags().StringVar(days, "days", campaign.DefaultDays, "judge by a forecast of so many `DAYS`")
}
