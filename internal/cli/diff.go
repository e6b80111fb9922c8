package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newDiffCmd(a *app) *cobra.Command {
	var request campaign.PredictRequest
	var predict bool
	cmd := &cobra.Command{
		Use:   "diff BEFORE AFTER",
		Short: "Compare two saves, or check a prediction against the later one",
		Long: `Compare one game in two saves: ratings, orders, flags, fleets made and removed, ships
moved, sub-fleets and squadrons. Positions, fuel and stocks are not compared.

--predict runs the planner on a save from before one increment, and sets its orders
beside those in the save from after it. The increment is the time between their clocks;
if that is none, the forced run is made. It has met no real pair of saves yet.

It only reads. Exit status 1 means that there are differences.`,
		Example: `  aurorasim diff game.db planned.db
  aurorasim diff before.db after.db --predict`,
		Args: exactArgs("the earlier save", "the later save"),
		RunE: func(cmd *cobra.Command, args []string) error {
			namesRuns := slices.ContainsFunc([]string{"seconds", "forced", "cycle", "rejoin"}, cmd.Flags().Changed)
			switch {
			case namesRuns && !predict:
				return badUsage("--seconds, --forced, --cycle and --rejoin say which runs to predict: add --predict")
			case a.save != "":
				return badUsage("diff takes its two saves as arguments: leave out --save")
			}
			options := a.options(cmd)
			options.Save, request.Later = args[0], args[1]
			if predict {
				return a.predict(cmd, campaign.New(options), request)
			}
			return a.diff(cmd, campaign.New(options), campaign.DiffRequest{Later: request.Later, Race: request.Race})
		},
	}
	cmd.Flags().BoolVar(&predict, "predict", false, "set the planner's orders for BEFORE beside those in AFTER")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "compare one `RACE` only")
	addPlanningFlags(cmd, &request.Planning)
	return cmd
}

func (a *app) diff(cmd *cobra.Command, earlier *campaign.Campaign, request campaign.DiffRequest) error {
	result, err := earlier.Diff(cmd.Context(), request)
	if err != nil {
		return err
	}
	return a.printFindings(report.NewDiff(result), len(result.Changes)+result.HiddenChanges > 0)
}

func (a *app) predict(cmd *cobra.Command, earlier *campaign.Campaign, request campaign.PredictRequest) error {
	result, err := earlier.Predict(cmd.Context(), request)
	if err != nil {
		return err
	}
	return a.printFindings(report.NewPredictions(result), result.Differs > 0)
}
