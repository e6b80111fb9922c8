package cli

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Commands and flags are typed by hand, so their letter case is forgiven.
func init() { cobra.EnableCaseInsensitive = true }

func newRootCmd(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:   "aurorasim",
		Short: "Check, mend and predict the fleets in an Aurora 4X save",
		Long: `aurorasim reads a save of Aurora 4X (C#). It says why your game crawls, checks and tidies
your navy, and predicts how the computer's races (NPRs) refuel, repair and reload.

Spoilers: ui, doctor, unstick, logistics, navy and mcp hide the NPRs. Every other command
can show them, unless you add --no-spoilers.

It is unofficial and follows game version 2.6. No save that it wrote has been tried
in the game itself. Close the game before you write to a save: a running game
overwrites the result when it next saves.`,
		Example: `  aurorasim ui
  aurorasim doctor --save AuroraDB.db
  aurorasim demo`,
		Version:       buildVersion(a.version),
		SilenceUsage:  true,
		SilenceErrors: true,
		Args:          subcommandOnly,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		// A misspelt quirk, or an output that cannot be written, is refused before any work.
		PersistentPreRunE: func(cmd *cobra.Command, args []string) (err error) {
			if a.fixes, err = campaign.ParseFixes(a.fixNames); err != nil {
				return err
			}
			save, _ := a.savePath() // the command may need none
			return a.output.check(cmd, args, save)
		},
	}
	root.SetFlagErrorFunc(flagError)
	root.SetGlobalNormalizationFunc(action.LowerCaseFlags)
	a.addGlobalFlags(root)
	addSection(root, "Start here:",
		newUICmd(a),
		newDoctorCmd(a),
		newDemoCmd(a),
	)
	addSection(root, "A game that crawls:",
		newStuckCmd(a),
		newUnstickCmd(a),
		newExplainCmd(a),
	)
	addSection(root, "Your navy:",
		newLogisticsCmd(a),
		newTreeCmd(a),
		newOverviewCmd(a),
		newNavyCmd(a),
		newOrgCmd(a),
		newApplyCmd(a),
	)
	addSection(root, "Your save:",
		newCheckCmd(a),
		newRepairCmd(a),
		newUndoCmd(a),
		newListCmd(a),
		newDiffCmd(a),
	)
	addSection(root, "Predicting the NPRs:",
		newReadinessCmd(a),
		newRunCmd(a),
		newForecastCmd(a),
		newReportCmd(a),
	)
	addSection(root, "Reproducing a rule:",
		newQuirksCmd(a),
		newScenarioCmd(a),
		newRegressCmd(a),
	)
	addSection(root, "Other programs:", newMCPCmd(a))
	a.completeAll(root)
	return root
}

// addSection adds commands under one heading of the help page.
func addSection(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
	}
	root.AddCommand(commands...)
}

func (a *app) addGlobalFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	a.format = doc.Terminal
	flags.StringVar(&a.save, "save", "", "the save `FILE` (else AURORASIM_SAVE, else AuroraDB.db or game.db here)")
	flags.StringVar(&a.game, "game", "", "the `GAME` in the save, by ID or name (else the one last viewed)")
	flags.Var(&a.format, "format", "table, json, csv or markdown")
	flags.StringVar(&a.output.path, outputFlag, "", "print the result to a `FILE`, in UTF-8")
	flags.StringSliceVar(&a.fixNames, "fix", nil, "leave out a `QUIRK` (a bug of the game), or all; may be repeated")
	flags.BoolVar(&a.noSpoilers, noSpoilersFlag, spoilersOffByEnvironment(),
		"hide what belongs to NPRs (or AURORASIM_NO_SPOILERS=1)")
	// The default comes from the environment, and help must not depend on that.
	flags.Lookup(noSpoilersFlag).DefValue = "false"

	cobra.CheckErr(root.MarkPersistentFlagFilename("save", "db"))
	completeFlag(root, "format", completeWords(doc.Formats))
	completeFlag(root, "game", a.completeGames)
	completeFlag(root, "fix", completeWords(campaign.FixNames()))
}

func buildVersion(version string) string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}
