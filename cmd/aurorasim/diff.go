package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

type diffFlags struct {
	plan    planFlags
	race    string
	predict bool
}

func newDiffCmd(a *app) *cobra.Command {
	var f diffFlags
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
			if !f.predict && lo.SomeBy([]string{"seconds", "forced", "cycle", "rejoin"}, cmd.Flags().Changed) {
				return errors.New("--seconds, --forced, --cycle and --rejoin say which runs to predict: add --predict")
			}
			before, after, err := a.loadPair(cmd.Context(), args[0], args[1])
			if err != nil {
				return err
			}
			return lo.Ternary(f.predict, f.checkPrediction, f.compare)(a, before, after)
		},
	}
	cmd.Flags().BoolVar(&f.predict, "predict", false, "set the planner's orders for BEFORE beside those in AFTER")
	a.addObjectFlag(cmd, lookup.RaceKind, &f.race, "compare one `RACE` only")
	f.plan.addTo(cmd)
	return cmd
}

// loadPair takes the same game from both, though another may have been viewed in between.
func (a *app) loadPair(ctx context.Context, first, second string) (before, after report.Scope, err error) {
	if a.save != "" {
		return before, after, errors.New("diff takes its two saves as arguments: leave out --save")
	}
	if before, err = a.loadFile(ctx, first, store.Ships|store.Planning); err != nil {
		return before, after, err
	}
	later := *a
	later.game = report.Digits(before.World.Game.ID)
	if after, err = later.loadFile(ctx, second, store.Ships|store.Planning); err != nil {
		err = fmt.Errorf("the second save: %w", err)
	}
	return before, after, err
}

func (f *diffFlags) compare(a *app, before, after report.Scope) error {
	changes := analysis.Diff(before.World, after.World, before.Fixes)
	if f.race != "" {
		race, err := after.Race(f.race)
		if err != nil {
			race, err = before.Race(f.race)
		}
		if err != nil {
			return err
		}
		changes = lo.Filter(changes, func(c analysis.Change, _ int) bool { return c.Race == race.ID })
	}
	return a.printFindings(report.NewDiff(before, after, changes), len(changes) > 0)
}

func (f *diffFlags) checkPrediction(a *app, before, after report.Scope) error {
	start, end := before.World.Game.Time, after.World.Game.Time
	if end.Below(start) {
		return errors.New("the second save is the earlier one: name the save from before the increment first")
	}
	if f.plan.seconds == "" && !f.plan.forced && end.Above(start) {
		f.plan.seconds = end.Sub(start).Ceil().String()
	}
	triggers, err := f.plan.prepare(before)
	if err != nil {
		return err
	}
	races, err := plannedRaces(before, f.race)
	if err != nil {
		return err
	}
	question := analysis.Question{Fixes: before.Fixes, Triggers: triggers}
	v := report.NewPredictions(before, after, triggers, question.Predict(before.World, after.World, races))
	return a.printFindings(v, v.Differs > 0)
}
