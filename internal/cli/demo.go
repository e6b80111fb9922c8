package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newDemoCmd(a *app) *cobra.Command {
	var request campaign.BuildRequest
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try aurorasim on a built-in campaign",
		Long: `Run the recovery planner on a built-in campaign, before an increment of five days.
It needs no file and writes none.

With --out it keeps that campaign as a save instead, with nothing planned yet,
for the other commands to work on.`,
		Example: `  aurorasim demo
  aurorasim demo --out game.db`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if a.save != "" {
				return badUsage("demo reads no save: use --out to keep its campaign as one")
			}
			if cmd.Flags().Changed("out") {
				return a.build(cmd, request, report.NewBuiltDemo)
			}
			result, err := campaign.New(a.options(cmd)).Demo(cmd.Context())
			if err != nil {
				return err
			}
			return a.print(report.NewDemo(result))
		},
	}
	addNewFileFlags(cmd, &request.Out, "keep the campaign as a new save `FILE`")
	addIgnoreRunningGameFlag(cmd.Flags(), &request.IgnoreRunningGame)
	return cmd
}
