package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newListCmd(a *app) *cobra.Command {
	var race string
	cmd := &cobra.Command{
		Use:   "list " + strings.Join(report.ListKinds, "|"),
		Short: "List what a save holds, with the IDs that other commands take",
		Example: `  aurorasim list games
  aurorasim list races
  aurorasim list fleets --format csv`,
		ValidArgs: report.ListKinds,
		Args:      exactArgs("what to list: " + report.Join(report.ListKinds)),
		RunE: func(cmd *cobra.Command, args []string) error {
			kind := lookup.Fold(args[0])
			if !slices.Contains(report.ListKinds, kind) {
				return lookup.Unknown("thing to list", args[0], report.ListKinds)
			}
			parts := store.Ships | store.Planning
			if kind == "games" {
				parts = 0
			}
			s, err := a.load(cmd.Context(), parts)
			if err != nil {
				return err
			}
			races, err := chooseRaces(s, race, anyRace)
			if err != nil {
				return err
			}
			return a.print(report.NewListing(s, kind, races))
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "list only what one `RACE` has or knows")
	return cmd
}
