package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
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

func newScenarioBuildCmd(a *app) *cobra.Command {
	var request campaign.BuildRequest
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
			if args[0] == "" {
				return badUsage("the name of the scenario file is empty")
			}
			request.Scenario = args[0]
			return a.build(cmd, request, report.NewBuilt)
		},
	}
	addNewFileFlags(cmd, &request.Out, "the new save `FILE`")
	addIgnoreRunningGameFlag(cmd.Flags(), &request.IgnoreRunningGame)
	return cmd
}

func (a *app) build(
	cmd *cobra.Command, request campaign.BuildRequest, word func(campaign.BuildResult) *report.Built,
) error {
	if request.Out.Path == "" {
		return badUsage("name the new save with --out, such as --out game.db")
	}
	request.Label = backupLabel(cmd)
	result, err := campaign.New(a.options(cmd)).Build(cmd.Context(), request)
	if err != nil {
		return err
	}
	return a.print(word(result))
}

func newScenarioExtractCmd(a *app) *cobra.Command {
	var request campaign.ExtractRequest
	cmd := &cobra.Command{
		Use:   "extract --fleet FLEET --out FILE",
		Short: "Cut the part of a save that decides one fleet's fate into a scenario",
		Long: `Write a small scenario in which a fleet gets the same ratings and decisions, for
the same reasons, as in the save. It is read back and checked before it is written.

Attach it to a bug report, or drop it into a regress folder. The save is only read.`,
		Example: `  aurorasim scenario extract --fleet 123 --out claw.yaml
  aurorasim scenario extract --fleet "Third Claw" --replace-names --out report.yaml`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case request.Fleet == "":
				return badUsage("name the fleet with --fleet")
			case request.Out.Path == "":
				return badUsage("name the new scenario with --out, such as --out fleet.yaml")
			}
			result, err := call(a, cmd, (*campaign.Campaign).Extract, request)
			if err != nil {
				return err
			}
			return a.print(report.NewExtracted(result))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &request.Fleet, "the `FLEET`, by ID or name")
	addNewFileFlags(cmd, &request.Out, "the new scenario `FILE`")
	cmd.Flags().BoolVar(&request.ReplaceNames, "replace-names", false,
		`name everything by kind and ID, such as "Fleet 123"`)
	return cmd
}
