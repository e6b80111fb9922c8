package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// addPlanningFlags adds the flags that say which runs the planner makes.
func addPlanningFlags(cmd *cobra.Command, p *campaign.Planning) {
	flags := cmd.Flags()
	flags.StringVar(&p.Seconds, "seconds", "", "plan before an increment of this `LENGTH`: 432000, 8h, 5d")
	flags.BoolVar(&p.Forced, "forced", false, "make the forced run of a construction cycle")
	flags.StringVar(&p.Cycle, "cycle", campaign.CycleAuto, "`WHEN` a forced run follows the increment: auto or never")
	flags.StringArrayVar(&p.Rejoins, "rejoin", nil,
		"give a fleet a rejoin target, which no save holds, as `FLEET:TARGET`")
	completeFlag(cmd, "cycle", completeWords(campaign.CycleWords()))
}

// addNewFileFlags adds the flags of a command that makes a file.
func addNewFileFlags(cmd *cobra.Command, file *campaign.NewFile, usage string) {
	cmd.Flags().StringVar(&file.Path, "out", "", usage)
	cmd.Flags().BoolVar(&file.Overwrite, "overwrite", false, "let --out replace an existing file")
}
