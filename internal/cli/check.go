package cli

import (
	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org/gaps"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newCheckCmd(a *app) *cobra.Command {
	var race string
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find the broken links among fleets, sub-fleets, squadrons and ships",
		Long: `Check the rows as they are saved, for every race. For each gap it says what you would see
in the game, and whether a reload cures it. Exit status 1 means that there are gaps.`,
		Example: `  aurorasim check
  aurorasim check --race 1 --format json`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := a.load(cmd.Context(), store.Ships|store.Planning)
			if err != nil {
				return err
			}
			ofRace, err := gapsOfRace(s, race)
			if err != nil {
				return err
			}
			found := lo.Filter(gaps.Find(s.World), func(g gaps.Gap, _ int) bool { return ofRace(g) })
			return a.printFindings(report.NewCheck(s, found), len(found) > 0)
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "check one `RACE` only")
	return cmd
}

// gapsOfRace picks the gaps of the race that --race names, or all of them.
func gapsOfRace(s report.Scope, ref string) (func(gaps.Gap) bool, error) {
	if ref == "" {
		return func(gaps.Gap) bool { return true }, nil
	}
	race, err := s.Race(ref)
	return func(g gaps.Gap) bool { return g.Race == race.ID }, err
}
