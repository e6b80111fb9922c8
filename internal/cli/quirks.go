package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newQuirksCmd(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "quirks [NAME...]",
		Short: "List the game's bugs that are reproduced, and what --fix does about each",
		Example: `  aurorasim quirks
  aurorasim quirks one-refuel-attempt`,
		ValidArgsFunction: completeWords(campaign.FixNames()),
		RunE: func(_ *cobra.Command, names []string) error {
			named, err := campaign.ParseFixes(names)
			if err != nil {
				return err
			}
			return a.print(report.NewQuirks(named))
		},
	}
}
