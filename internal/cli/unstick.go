package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newUnstickCmd(a *app) *cobra.Command {
	request := campaign.UnstickRequest{MayNameHidden: true}
	cmd := &cobra.Command{
		Use:   "unstick",
		Short: "Cure the stuck NPR fleets, with the smallest changes that work",
		Long: `Cure the NPR fleets that are stuck, looping or chasing. For each it takes the least that works:
clear its orders, give it orders, change a colony's setting, or top up a colony's stock.
With --generous it may also give the fleet itself fuel, missiles or repairs, or move it.

A forecast confirms the cures together. No ship is lost, the clock stands still,
and nothing of a player's is touched. The exit status is 1 if a fleet is left stuck.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim unstick --dry-run
  aurorasim unstick --save game.db
  aurorasim unstick --save game.db --fleet 127 --generous`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.unstick(cmd, request) },
	}
	hideByDefault(cmd)
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "cure one `FLEET` only")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "cure one NPR `RACE` only")
	addHorizonFlag(cmd, &request.Days)
	cmd.Flags().BoolVar(&request.Generous, "generous", false, "also allow supplying or moving a fleet itself")
	addWriteFlags(cmd.Flags(), &request.Write)
	return cmd
}

func (a *app) unstick(cmd *cobra.Command, request campaign.UnstickRequest) error {
	// An empty variable in a script must not widen the write to every fleet.
	flags := cmd.Flags()
	if (flags.Changed("fleet") && request.Fleet == "") || (flags.Changed("race") && request.Race == "") {
		return badUsage("--fleet and --race need an ID or a name")
	}
	if err := prepareWrite(cmd, &request.Write); err != nil {
		return err
	}
	result, err := call(a, cmd, (*campaign.Campaign).Unstick, request)
	if err != nil {
		return err
	}
	return a.printFindings(report.NewUnstuck(result), result.StuckAfter > 0)
}
