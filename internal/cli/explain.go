package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newExplainCmd(a *app) *cobra.Command {
	var flags questionFlags
	var fleet string
	var everything bool
	cmd := &cobra.Command{
		Use:   "explain --fleet FLEET",
		Short: "Tell one fleet's story: its ratings, and what each step made of it",
		Long: `Tell one fleet's story from the planner's own records: each rating with its figures,
each step that considered it, every colony, yard, harvester or carrier that was passed
over and why, the route or what blocked it, and the quirks involved.

It only reads, and studies the forced run unless --seconds is given.`,
		Example: `  aurorasim explain --fleet 123
  aurorasim explain --fleet 123 --fix one-refuel-attempt --all`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if fleet == "" {
				return errors.New("name the fleet with --fleet (aurorasim stuck lists those in trouble)")
			}
			s, question, err := a.ask(cmd, &flags)
			if err != nil {
				return err
			}
			f, err := s.Fleet(fleet)
			if err != nil {
				return err
			}
			study := question.Study(
				s.World,
				s.World.Race(f.Race),
				func(other *game.Fleet) bool { return other.ID == f.ID },
			)
			stuck := study.Stuck()
			study.SeekRemediesFor(stuck, f.ID)
			return a.print(report.NewExplanation(s, report.NewStory(s, study, stuck, f), everything))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &fleet, "the `FLEET`, by ID or name")
	cmd.Flags().BoolVar(&everything, "all", false, "list every candidate, where long lists are summed up by reason")
	flags.addTo(cmd)
	return cmd
}
