package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newStuckCmd(a *app) *cobra.Command {
	var flags questionFlags
	var race string
	cmd := &cobra.Command{
		Use:   "stuck",
		Short: "List the NPR fleets that need recovery and do not get it, with remedies",
		Long: `List the fleets that need fuel, repair or missiles and get no orders for it, by cause.
A fleet that blocks its race's one attempt comes first. A remedy is offered only
after the planner has been run again with it.

It only reads, and studies the forced run unless --seconds is given.`,
		Example: `  aurorasim stuck
  aurorasim stuck --fix all
  aurorasim stuck --no-spoilers`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, question, err := a.ask(cmd, &flags)
			if err != nil {
				return err
			}
			races, err := plannedRaces(s, race)
			if err != nil {
				return err
			}
			trials := analysis.Trials(s.World, races)
			if s.NoSpoilers() {
				trials = 0
			}
			return a.print(report.NewStuckFleets(s, question.FindStuck(s.World, races, trials)))
		},
	}
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "study one NPR `RACE` only")
	flags.addTo(cmd)
	return cmd
}
