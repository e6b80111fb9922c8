package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newTreeCmd(a *app) *cobra.Command {
	var request campaign.TreeRequest
	cmd := &cobra.Command{
		Use:   "tree",
		Short: "Show the navy as the Naval Organization window does",
		Long: `Show the tree of commands, fleets, sub-fleets, ships and squadrons, with the node to use
for each. Without --race it shows the player's races.

A fleet is marked [JB] for a standard jump drive, [JC] for commercial ones only, [M] for
move orders and [O] for overhaul, if the game's options ask for it. A docked ship has its
carrier in brackets. Selection and expansion are window state, and are left out.`,
		Example: `  aurorasim tree
  aurorasim tree --system Sol --civilians`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := call(a, cmd, (*campaign.Campaign).Tree, request)
			if err != nil {
				return err
			}
			return a.print(report.NewTrees(result))
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "show one `RACE`")
	a.addObjectFlag(cmd, lookup.SystemKind, &request.System, "show only the fleets in one `SYSTEM`")
	cmd.Flags().BoolVar(&request.Civilians, "civilians", false, "add the shipping lines")
	return cmd
}
