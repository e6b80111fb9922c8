package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

type runFlags struct {
	questionFlags
	write writeFlags
	race  string
}

func newRunCmd(a *app) *cobra.Command {
	var r runFlags
	var compare bool
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the NPR recovery planner and write its orders to the save",
		Long: `Run the recovery planner for every NPR, as the game does, and write its orders.

--seconds is the unforced run before an increment of that length. When the increment
would complete a construction cycle, the forced run follows. --forced is the forced
run alone. This only plans: no ship moves and the clock stands still.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim run --save game.db --seconds 432000
  aurorasim run --save game.db --forced
  aurorasim run --seconds 8h --dry-run
  aurorasim run --forced --compare --fix one-refuel-attempt`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !r.plan.forced && r.plan.seconds == "" && !compare {
				return errors.New("say which run: --seconds 5d for an increment, or --forced for a construction cycle")
			}
			if compare {
				return r.compare(a, cmd)
			}
			return r.run(a, cmd)
		},
	}
	r.addTo(cmd)
	r.write.addTo(cmd.Flags())
	a.addObjectFlag(cmd, lookup.RaceKind, &r.race, "plan for one NPR `RACE` only")
	cmd.Flags().BoolVar(&compare, "compare", false, "show the fleets that fare differently with --fix (all, if none is named)")
	return cmd
}

func (r *runFlags) run(a *app, cmd *cobra.Command) error {
	if len(r.assume) > 0 && r.write.inPlace() {
		a.tell("note: a run with --assume never writes in place. --out keeps the result in a new file.")
		r.write.DryRun = true
	}
	e, err := a.edit(cmd, store.Ships|store.Planning, &r.write)
	if err != nil {
		return err
	}
	defer e.Close()
	question, err := r.put(&e.Scope)
	if err != nil {
		return err
	}
	races, err := plannedRaces(e.Scope, r.race)
	if err != nil {
		return err
	}
	runs := ai.NewPlanner(e.World, e.Fixes).RunAll(races, question.Triggers...)
	a.warnOfForeignYards(e.Scope, runs)
	saved, err := e.commit(cmd.Context())
	if err != nil {
		return err
	}
	return a.print(report.NewBriefing(e.Scope, runs, saved))
}

func (r *runFlags) compare(a *app, cmd *cobra.Command) error {
	if r.write.Out != "" {
		return errors.New("--compare writes nothing, so it takes no --out")
	}
	s, question, err := a.ask(cmd, &r.questionFlags)
	if err != nil {
		return err
	}
	races, err := plannedRaces(s, r.race)
	if err != nil {
		return err
	}
	s.Fixes = a.fixesOrAll()
	question.Fixes = s.Fixes
	return a.print(report.NewRunComparison(s, question.Compare(s.World, races)))
}

func (a *app) warnOfForeignYards(s report.Scope, runs []*ai.Run) {
	for _, r := range runs {
		for _, d := range r.Decisions {
			if d.Colony != nil && d.Colony.Race != r.Race.ID && s.Visible(r.Race.ID) {
				a.warn("%s is sent to another race's yard at %s: the search has no test of owner, but in play it may not see that yard",
					report.Named(d.Fleet.Name, d.Fleet.ID), report.Named(d.Colony.Name, d.Colony.ID))
			}
		}
	}
}
