package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/regress"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newRegressCmd(a *app) *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:   "regress FOLDER",
		Short: "Run a folder of cases and show what differs from their recorded results",
		Long: `Run each case in a folder on a temporary copy of its save, and compare its output,
exit status and changes to the save with those recorded. Exit status 1 means that
something differs.

A case is a .yaml scenario, or a .txtar file with commands of its own:

  save campaign.db
  aurorasim run --save game.db --forced

The copy is always named game.db. docs/regress.md gives the format.`,
		Example: `  aurorasim regress cases --update
  aurorasim regress cases`,
		Args: exactArgs("the folder of cases"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if a.save != "" || a.game != "" || len(a.fixNames) > 0 {
				return errors.New(
					"each case names its own save, game and fixes: put --save, --game or --fix on its commands",
				)
			}
			results, err := regress.Run(cmd.Context(), args[0], runAfresh, update)
			if err != nil {
				return err
			}
			v := report.NewRegression(results, a.noSpoilers)
			if v.Broken == 0 {
				return a.printFindings(v, v.Failed > 0)
			}
			return errors.Join(a.print(v), errors.New(report.Count(v.Broken, "case")+" could not be run"))
		},
	}
	cmd.Flags().BoolVar(&update, "update", false, "record what happens as each case's expected result")
	return cmd
}

// runAfresh runs a command line with none of this invocation's flags.
func runAfresh(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return (&app{stdout: stdout, stderr: stderr}).execute(ctx, args)
}
