package cli

import (
	"slices"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org/gaps"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

type repairFlags struct {
	write      writeFlags
	race       string
	only, skip []string
}

func newRepairCmd(a *app) *cobra.Command {
	var r repairFlags
	cmd := &cobra.Command{
		Use:   "repair",
		Short: "Mend the gaps that check finds, without losing a ship",
		Long: `Mend the gaps of every race, also those that the game never corrects. No ship is removed,
and none that has a fleet changes place. Exit status 1 means that gaps are left.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim repair --dry-run
  aurorasim repair --save game.db --skip speed-one`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error { return r.run(a, cmd) },
	}
	r.write.addTo(cmd.Flags())
	a.addObjectFlag(cmd, lookup.RaceKind, &r.race, "mend one `RACE` only")
	cmd.Flags().StringSliceVar(&r.only, "only", nil, "mend only this `KIND` of gap; may be repeated")
	cmd.Flags().StringSliceVar(&r.skip, "skip", nil, "leave this `KIND` of gap; may be repeated")
	completeFlag(cmd, "only", completeWords(gaps.Kinds()))
	completeFlag(cmd, "skip", completeWords(gaps.Kinds()))
	return cmd
}

func (r *repairFlags) run(a *app, cmd *cobra.Command) error {
	for _, kind := range slices.Concat(r.only, r.skip) {
		if !slices.Contains(gaps.Kinds(), gaps.Kind(kind)) {
			return lookup.Unknown("kind of gap", kind, gaps.Kinds())
		}
	}
	e, err := a.edit(cmd, store.Ships|store.Planning, &r.write)
	if err != nil {
		return err
	}
	defer e.Close()
	ofRace, err := gapsOfRace(e.Scope, r.race)
	if err != nil {
		return err
	}
	rows, mended := gaps.Repair(e.World, func(g gaps.Gap) bool {
		return ofRace(g) && (len(r.only) == 0 || slices.Contains(r.only, string(g.Kind))) &&
			!slices.Contains(r.skip, string(g.Kind))
	})
	saved, err := e.commitRows(cmd.Context(), e.World.Saved(), rows)
	if err != nil {
		return err
	}
	after := a.scope(game.Load(rows))
	left := lo.Filter(gaps.Find(after.World), func(g gaps.Gap, _ int) bool { return ofRace(g) })
	return a.printFindings(report.NewRepair(after, mended, left, saved), len(left) > 0)
}
