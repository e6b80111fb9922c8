package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// subcommandOnly is the argument check of a command that only holds others.
func subcommandOnly(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return badUsage("%w (see %s --help)", lookup.Unknown("command", args[0], names), cmd.CommandPath())
}

// exactArgs wants one argument for each description, and names the first that is missing.
func exactArgs(wanted ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(wanted):
			return badUsage("missing %s (see %s --help)", wanted[len(args)], cmd.CommandPath())
		case len(args) > len(wanted):
			extra := args[len(wanted)]
			return badUsage("unexpected argument %q: %s (see %s --help)",
				extra, likelySlip(cmd, extra), cmd.CommandPath())
		default:
			return nil
		}
	}
}

// likelySlip guesses what the user meant by an argument too many.
func likelySlip(cmd *cobra.Command, extra string) string {
	switch fleet := cmd.Flag("fleet"); {
	case strings.HasSuffix(lookup.Fold(extra), ".db") && cmd.Flag("save") != nil && cmd.Name() != "diff":
		return "a save is named with --save"
	case fleet != nil && !fleet.Changed:
		return "a fleet is named with --fleet"
	default:
		return "put a name with spaces in quotes"
	}
}

// flagError adds the nearest flag to an unknown one.
func flagError(cmd *cobra.Command, err error) error {
	return badUsage("%w (see %s --help)", action.WithNearestFlag(cmd.Flags(), err), cmd.CommandPath())
}
