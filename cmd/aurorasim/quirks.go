package main

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/report"
)

func newQuirksCmd(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "quirks [NAME...]",
		Short: "List the game's bugs that are reproduced, and what --fix does about each",
		Example: `  aurorasim quirks
  aurorasim quirks one-refuel-attempt`,
		ValidArgsFunction: completeWords(fixWords()),
		RunE: func(_ *cobra.Command, names []string) error {
			a.fixNames = names
			if err := a.checkFixes(); err != nil {
				return err
			}
			return a.print(report.NewQuirks(a.fixes()))
		},
	}
}
