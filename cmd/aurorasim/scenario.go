package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/scenario"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newScenarioCmd(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scenario",
		Short: "Build a save from a short YAML file, or cut one out of a save",
		Example: `  aurorasim scenario extract --fleet 123 --out claw.yaml
  aurorasim scenario build claw.yaml --out claw.db`,
		Args: subcommandOnly,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newScenarioBuildCmd(a), newScenarioExtractCmd(a))
	return cmd
}

// newFile is the flags of a command that makes a file.
type newFile struct {
	path      string
	overwrite bool
}

func (f *newFile) addTo(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.path, "out", "", usage)
	cmd.Flags().BoolVar(&f.overwrite, "overwrite", false, "let --out replace an existing file")
}

// spare refuses an --out that is the source under any name.
func (f *newFile) spare(source string) error {
	from, fromErr := os.Stat(source)
	to, toErr := os.Stat(f.path)
	if fromErr == nil && toErr == nil && os.SameFile(from, to) {
		return fmt.Errorf("--out names %s itself: choose another file", source)
	}
	return nil
}

func newScenarioBuildCmd(a *app) *cobra.Command {
	var out newFile
	cmd := &cobra.Command{
		Use:   "build SCENARIO --out FILE",
		Short: "Make a save from a scenario",
		Long: `Make a save from a scenario: a YAML file in game words, where all that is left out
has a default. This is a whole one:

  classes: [{name: Picket, fuel: 1000}]
  colonies: [{name: Luna, fuel: 5000}]
  fleets: [{name: Patrol, ships: [{name: Ajax, class: Picket, fuel: 10%}]}]

docs/scenarios.md lists every key. The save is for aurorasim: the game cannot open it.`,
		Example: `  aurorasim scenario build claw.yaml --out claw.db`,
		Args:    exactArgs("the scenario file"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := out.spare(args[0]); err != nil {
				return err
			}
			s, err := readScenario(args[0])
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			built, err := a.build(cmd.Context(), s, out)
			if err != nil {
				return err
			}
			return a.print(built)
		},
	}
	out.addTo(cmd, "the new save `FILE`")
	return cmd
}

func readScenario(path string) (*scenario.Scenario, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return scenario.Read(file)
}

func (a *app) build(ctx context.Context, s *scenario.Scenario, out newFile) (*report.Built, error) {
	if out.path == "" {
		return nil, errors.New("name the new save with --out, such as --out game.db")
	}
	if err := store.Create(ctx, out.path, store.Layout(s.Layout), out.overwrite, s.Rows); err != nil {
		return nil, err
	}
	return report.NewBuilt(a.scope(game.Load(s.Rows)), out.path, s.Layout), nil
}
