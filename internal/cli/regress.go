package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
)

const junitFlag = "junit"

func newRegressCmd(a *app) *cobra.Command {
	request := campaign.RegressRequest{Program: runInCase}
	var junit string
	cmd := &cobra.Command{
		Use:   "regress FOLDER",
		Short: "Run a folder of saves or cases and show what differs from their recorded results",
		Long: `Run each case in a folder on a temporary copy of its save, and compare its output,
exit status and changes to the save with those recorded. Exit status 1 means that
something differs.

A case is a .db save, a .yaml scenario, or a .txtar file with commands of its own:

  save campaign.db
  aurorasim run --save game.db --forced

The copy is always named game.db. docs/reproduce.md gives the format.

With --fix, it shows what that fix would change in every case, and records nothing.`,
		Example: `  aurorasim regress saves --update
  aurorasim regress saves --junit report.xml
  aurorasim regress saves --fix all`,
		Args: exactArgs("the folder of cases"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if a.save != "" || a.game != "" {
				return badUsage("each case names its own save and game: put --save or --game on its commands")
			}
			if err := a.checkJUnit(cmd, junit); err != nil {
				return err
			}
			request.Folder = args[0]
			result, err := campaign.New(a.options(cmd)).Regress(cmd.Context(), request)
			if err != nil {
				return err
			}
			return a.printRegression(report.NewRegression(result), junit)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&request.Update, "update", false, "record what happens as each case's expected result")
	flags.BoolVar(&request.UpdatePrinted, "update-printed", false,
		"record only the cases that differ in nothing but what they print")
	flags.StringVar(&junit, junitFlag, "", "also write the results to a `FILE` as JUnit XML")
	return cmd
}

func (a *app) checkJUnit(cmd *cobra.Command, path string) error {
	switch {
	case !cmd.Flags().Changed(junitFlag):
		return nil
	case path == "" || path == "-":
		return badUsage("--junit needs a file name")
	default:
		return fault.In(junitFlag, campaign.CheckCaseReport(path, a.output.path))
	}
}

func (a *app) printRegression(v *report.Regression, junit string) error {
	if err := a.print(v); err != nil {
		return err
	}
	if junit != "" {
		text, err := v.JUnit()
		if err != nil {
			return err
		}
		if err := campaign.WriteOutput(junit, text); err != nil {
			return fault.In(junitFlag, err)
		}
	}
	switch {
	case v.Broken > 0:
		return fault.New(fault.BadFile, "%s could not be run", report.Count(v.Broken, "case"))
	case v.Failed > 0:
		return errFindings
	default:
		return nil
	}
}

// notInCases are the commands that would never end, or would run cases within a case.
var notInCases = []string{"regress", "ui", "mcp"}

// runInCase runs a case's command in the case's folder, without the user's own settings.
func runInCase(ctx context.Context, command campaign.CaseCommand) (status int, err error) {
	cmd, _, err := newRootCmd(&app{}).Find(command.Args)
	if err == nil && slices.Contains(notInCases, cmd.Name()) {
		return 0, fmt.Errorf("a case cannot run %s", cmd.Name())
	}
	var args []string
	for _, name := range command.Fixes.Names() {
		args = append(args, "--fix="+string(name))
	}

	home, err := os.Getwd()
	if err != nil {
		return 0, err
	}
	if err := os.Chdir(command.Folder); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.Chdir(home)) }()
	restoreSettings := hideSettings()
	defer restoreSettings()
	return runAfresh(ctx, append(args, command.Args...), command.Stdout, command.Stderr), nil
}

// hideSettings takes aurorasim's variables out of the environment.
func hideSettings() (restore func()) {
	hidden := map[string]string{}
	for _, setting := range os.Environ() {
		name, value, _ := strings.Cut(setting, "=")
		if strings.HasPrefix(strings.ToUpper(name), "AURORASIM_") {
			hidden[name] = value
			os.Unsetenv(name)
		}
	}
	return func() {
		for name, value := range hidden {
			os.Setenv(name, value)
		}
	}
}

// runAfresh runs a command line with none of this invocation's flags, and no input.
func runAfresh(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return (&app{stdin: strings.NewReader(""), stdout: stdout, stderr: stderr}).execute(ctx, args)
}
