package main

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newOverviewCmd(a *app) *cobra.Command {
	kinds := []lookup.Kind{lookup.FleetKind, lookup.SubFleetKind, lookup.SquadronKind, lookup.CommandKind}
	var resolution uint32
	cmd := &cobra.Command{
		Use:   "overview NODE",
		Short: "Add up a fleet, sub-fleet or squadron, and name its commander",
		Long: `Give the totals of the game's overview. A sub-fleet or squadron counts its direct members
only. For an administrative command it gives the highest subordinate rank.

It only reads. In the game, selecting a node can lower the fleet's speed; org select does that.`,
		Example: `  aurorasim overview fleet:1
  aurorasim overview "squadron:Red Squadron" --format json`,
		Args:              exactArgs("the node, such as fleet:1"),
		ValidArgsFunction: a.completeNodes(kinds...),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := a.load(cmd.Context(), store.Ships|store.Planning|store.Overview)
			if err != nil {
				return err
			}
			n, err := findNode(s, args[0], kinds)
			if err != nil {
				return err
			}
			if n.Kind == org.CommandKind {
				return a.print(report.NewCommandOverview(s, n))
			}
			return a.print(report.NewOverview(s, n, game.N(int(resolution))))
		},
	}
	cmd.Flags().Uint32Var(&resolution, "resolution", 0, "give the missile range against a target of this size, in `HS`")
	return cmd
}
