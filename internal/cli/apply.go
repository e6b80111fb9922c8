package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// standardInput stands for a file's name.
const standardInput = "-"

func newApplyCmd(a *app) *cobra.Command {
	var (
		request campaign.ApplyRequest
		full    bool
	)
	cmd := &cobra.Command{
		Use:   "apply PLAN",
		Short: "Carry out a text file of org and navy commands, all or nothing",
		Long: `A plan holds one command a line: an org command without the leading "aurorasim org", or a navy
command without "aurorasim". Quotes work as in a Unix shell, and # starts a comment. A name made
on one line can be used on the next:

  navy put ships --where hull=AO --into subfleet:Train
  detach subfleet:Train

The save is loaded once and written once. If any line fails, nothing is written.
--dry-run shows what changes in the tree. With - for PLAN, it is read from standard input.`,
		Example: `  aurorasim apply plan.txt --dry-run
  aurorasim apply plan.txt --save game.db`,
		Args: exactArgs("the plan file"),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			name := "standard input"
			if args[0] != standardInput {
				name, request.PlanFile = args[0], args[0]
			}
			if request.Plan, err = a.readPlan(args[0]); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if len(request.Plan) == 0 {
				a.warn("%s holds no command", name)
			}
			request.Trees = request.Write.DryRun
			err = a.apply(cmd, request, full)
			if _, isInLine := errors.AsType[*action.LineError](err); isInLine {
				return fmt.Errorf("%s: %w", name, err)
			}
			return err
		},
	}
	addWriteFlags(cmd.Flags(), &request.Write)
	cmd.Flags().BoolVar(&full, "full", false,
		"list every line of a long plan, and on a dry run draw the whole tree before and after")
	return cmd
}

func (a *app) readPlan(path string) (action.Plan, error) {
	if path == standardInput {
		return action.ReadPlan(a.stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		// The caller names the file.
		return nil, fault.Wrap(fault.BadFile, errors.Unwrap(err))
	}
	defer file.Close()
	return action.ReadPlan(file)
}
