package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

const demoIncrement = 5 * game.Day

func newDemoCmd(a *app) *cobra.Command {
	var out newFile
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try aurorasim on a built-in campaign",
		Long: `Run the recovery planner on a built-in campaign, before an increment of five days.
It needs no file and writes none.

With --out it keeps that campaign as a save instead, with nothing planned yet,
for the other commands to work on.`,
		Example: `  aurorasim demo
  aurorasim demo --out game.db`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if a.save != "" {
				return errors.New("demo reads no save: use --out to keep its campaign as one")
			}
			demo := scenario.Demo()
			if cmd.Flags().Changed("out") {
				built, err := a.build(cmd.Context(), demo, out)
				if err != nil {
					return err
				}
				built.Next = report.DemoCommands(out.path, a.noSpoilers)
				return a.print(built)
			}
			s := a.scope(game.Load(demo.Rows))
			triggers := ai.Increment(s.World.Game, game.Seconds(game.N(demoIncrement)))
			runs := ai.NewPlanner(s.World, s.Fixes).RunAll(ai.NPRs(s.World), triggers...)
			return a.print(report.NewDemo(s, runs, a.noSpoilers))
		},
	}
	out.addTo(cmd, "keep the campaign as a new save `FILE`")
	return cmd
}
