package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newRunCmd(a *app) *cobra.Command {
	var request campaign.RunRequest
	var compare bool
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Give NPR fleets the refuel, repair and reload orders that the game would",
		Long: `Run the recovery planner for every NPR, as the game does, and write its orders.

--seconds is the unforced run before an increment of that length. When the increment
would complete a construction cycle, the forced run follows. --forced is the forced
run alone. This only plans: no ship moves and the clock stands still.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim run --save game.db --seconds 432000
  aurorasim run --save game.db --forced
  aurorasim run --seconds 8h --dry-run
  aurorasim run --forced --compare --fix one-refuel-attempt`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if compare {
				return a.compareRuns(cmd, request)
			}
			return a.run(cmd, request)
		},
	}
	addPlanningFlags(cmd, &request.Planning)
	addAssumeFlag(cmd, &request.Assume)
	addWriteFlags(cmd.Flags(), &request.Write)
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "plan for one NPR `RACE` only")
	cmd.Flags().BoolVar(&compare, "compare", false,
		"show the fleets that fare differently with --fix (all, if none is named)")
	return cmd
}

func (a *app) run(cmd *cobra.Command, request campaign.RunRequest) error {
	if !request.Planning.Forced && request.Planning.Seconds == "" {
		return badUsage("say which run: --seconds 5d for an increment, or --forced for a construction cycle")
	}
	if err := prepareWrite(cmd, &request.Write); err != nil {
		return err
	}
	result, err := call(a, cmd, (*campaign.Campaign).Run, request)
	if err != nil {
		return err
	}
	return a.print(report.NewBriefing(result))
}

func (a *app) compareRuns(cmd *cobra.Command, run campaign.RunRequest) error {
	if run.Write.Out != "" {
		return badUsage("--compare writes nothing, so it takes no --out")
	}
	request := campaign.CompareRunsRequest{Race: run.Race, Planning: run.Planning, Assume: run.Assume}
	result, err := call(a, cmd, (*campaign.Campaign).CompareRuns, request)
	if err != nil {
		return err
	}
	return a.print(report.NewRunComparison(result))
}
