package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// addWriteFlags adds the flags of every command that changes a save.
func addWriteFlags(flags *pflag.FlagSet, w *campaign.Write) {
	flags.BoolVar(&w.DryRun, "dry-run", false, "show the result and write nothing")
	flags.BoolVar(&w.NoBackup, "no-backup", false, "skip the backup of the save that is changed or replaced")
	flags.StringVar(&w.Out, "out", "", "write the result to a new `FILE` and leave the save alone")
	flags.BoolVar(&w.Overwrite, "overwrite", false, "let --out replace an existing file")
	addIgnoreRunningGameFlag(flags, &w.IgnoreRunningGame)
}

// prepareWrite checks the parsed flags, and labels the backup with the command.
func prepareWrite(cmd *cobra.Command, w *campaign.Write) error {
	// An empty variable in a script must not turn a copy into a write in place.
	if cmd.Flags().Changed("out") && w.Out == "" {
		return badUsage("--out needs a file name")
	}
	w.Label = backupLabel(cmd)
	return nil
}

func backupLabel(cmd *cobra.Command) string {
	return strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
}

const ignoreRunningGameFlag = "ignore-running-game"

// addIgnoreRunningGameFlag belongs on every command that can write a save.
func addIgnoreRunningGameFlag(flags *pflag.FlagSet, ignore *bool) {
	flags.BoolVar(ignore, ignoreRunningGameFlag, false, "write even if Aurora is running with that file")
}
