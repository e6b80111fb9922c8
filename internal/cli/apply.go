package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/plan"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newApplyCmd(a *app) *cobra.Command {
	var write writeFlags
	cmd := &cobra.Command{
		Use:   "apply PLAN",
		Short: "Carry out a text file of org commands, all or nothing",
		Long: `A plan holds org commands without the leading "aurorasim org", one a line. Quotes work as
in a shell, and # starts a comment. A name made on one line can be used on the next:

  create-subfleet "fleet:Home Fleet" --name Train --ships Wellspring
  detach subfleet:Train

The save is loaded once and written once. If any line fails, nothing is written.
--dry-run shows the tree before and after.`,
		Example: `  aurorasim apply plan.txt --dry-run
  aurorasim apply plan.txt --save game.db`,
		Args: exactArgs("the plan file"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := (&newFile{path: write.Out}).spare(args[0]); err != nil {
				return err
			}
			steps, err := readPlan(args[0])
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if len(steps) == 0 {
				a.warn("%s holds no command", args[0])
			}
			return a.reorganise(cmd, &write, func(s *orgSession) error {
				for _, step := range steps {
					s.line = step.line
					if err := s.do(step.action); err != nil {
						return fmt.Errorf("%s: line %d: %w", args[0], step.line, err)
					}
				}
				if write.DryRun {
					s.showTrees()
				}
				return nil
			})
		},
	}
	write.addTo(cmd.Flags())
	return cmd
}

type planStep struct {
	line   int
	action orgAction
}

// readPlan parses every line before the save is opened.
func readPlan(path string) ([]planStep, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	lines, err := plan.Read(file)
	if err != nil {
		return nil, err
	}
	return lo.MapErr(lines, func(line plan.Line, _ int) (planStep, error) {
		action, err := parseOrgLine(line.Words)
		if err != nil {
			err = fmt.Errorf("line %d: %w", line.Number, err)
		}
		return planStep{line.Number, action}, err
	})
}

func parseOrgLine(words []string) (action orgAction, err error) {
	// A line pasted from the terminal still has these.
	for _, lead := range []string{"aurorasim", "org"} {
		if len(words) > 1 && strings.EqualFold(words[0], lead) {
			words = words[1:]
		}
	}
	root := &cobra.Command{
		Use:               "org",
		Args:              subcommandOnly,
		SilenceUsage:      true,
		SilenceErrors:     true,
		Run:               func(*cobra.Command, []string) {},
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: "aurorasim org"},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(orgCommands{run: func(_ *cobra.Command, parsed orgAction) error {
		action = parsed
		return nil
	}}.all()...)
	root.SetGlobalNormalizationFunc(lowerCaseFlags)
	root.SetFlagErrorFunc(flagError)
	root.SetArgs(words)
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	if err = root.Execute(); err == nil && action == nil {
		err = errors.New("this is not a whole org command")
	}
	return action, err
}

func lowerCaseFlags(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ToLower(name))
}

func (s *orgSession) showTrees() {
	races := lo.Filter(s.Races(), func(r *game.Race, _ int) bool { return s.races[r.ID] })
	before := s.app.scope(game.Load(s.World.Saved()))
	s.view.Before, s.view.After = report.BuildTrees(
		before,
		races,
		tree.Options{},
	), report.BuildTrees(
		s.Scope,
		races,
		tree.Options{},
	)
}
