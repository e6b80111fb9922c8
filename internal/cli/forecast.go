package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newForecastCmd(a *app) *cobra.Command {
	var request campaign.ForecastRequest
	cmd := &cobra.Command{
		Use:   "forecast --days DAYS",
		Short: "Run the orders forward, and see which NPR fleets recover and when",
		Long: fmt.Sprintf(`Play increments in memory: the planner's runs, movement, refuelling, reloading, harvesting
and repair. It says when each fleet in need recovers or why it does not, which fleets are
caught in a loop, and which colonies run dry. Ctrl-C prints the result so far.

An assumption that ends with a time, such as @20d, happens then. --impact lists the
fleets whose recovery the assumptions change.

It has no combat, detection, production or orbital motion, and never writes in place.
The limits are %d years and %s increments.`, campaign.MaxForecastYears, report.Whole(campaign.MaxForecastIncrements)),
		Example: `  aurorasim forecast --days 180
  aurorasim forecast --days 60 --fleet 123 --fix one-refuel-attempt
  aurorasim forecast --days 180 --compare
  aurorasim forecast --days 180 --rank-quirks
  aurorasim forecast --days 180 --impact --assume colony:Ashfall.destroyed=true@20d`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.forecast(cmd, request) },
	}
	flags := cmd.Flags()
	flags.StringVar(&request.Span.Days, "days", "", "how many `DAYS` to run forward; 12h and 2y work too")
	flags.StringVar(&request.Span.Step, "step", campaign.DefaultStep, "the `LENGTH` of an increment: 432000, 8h, 5d")
	flags.BoolVar(&request.Compare, "compare", false, "set the game's behaviour beside --fix (all, if none is named)")
	flags.BoolVar(&request.RankQuirks, "rank-quirks", false,
		"rank the quirks, or those named with --fix, by what each costs")
	flags.BoolVar(&request.Impact, "impact", false, "set the campaign as it is beside the campaign with --assume")
	flags.BoolVar(&request.Tick, "tick", false, "tick through idle time too: slower, with the same result")
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "give one `FLEET`'s timeline")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "report on one `RACE` only")
	addAssumeFlag(cmd, &request.Assume)
	addNewFileFlags(cmd, &request.Out, "save the final state as a new `FILE`")
	return cmd
}

func (a *app) forecast(cmd *cobra.Command, request campaign.ForecastRequest) error {
	switch {
	case request.Span.Days == "":
		return badUsage("say how far to run with --days, such as --days 180")
	case cmd.Flags().Changed("out") && request.Out.Path == "":
		return badUsage("--out needs a file name")
	}
	if err := request.Check(); err != nil {
		return err
	}
	result, err := call(a, cmd, (*campaign.Campaign).Forecast, request)
	if err != nil {
		return err
	}
	return a.print(report.NewForecast(result))
}
