package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
)

const (
	spoilersFlag   = "spoilers"
	noSpoilersFlag = "no-spoilers"
)

// hideByDefault makes a command, and those below it, hide the NPRs unless --spoilers is given.
func hideByDefault(cmd *cobra.Command) {
	cmd.PersistentFlags().Bool(spoilersFlag, false, "show what belongs to NPRs")
}

func hidesByDefault(cmd *cobra.Command) bool { return cmd.Flag(spoilersFlag) != nil }

// hidesSpoilers lets a typed --spoilers outweigh the environment, but not a typed --no-spoilers.
func (a *app) hidesSpoilers(cmd *cobra.Command) bool {
	if !hidesByDefault(cmd) {
		return a.noSpoilers
	}
	shown := cmd.Flag(spoilersFlag).Value.String() == "true"
	refused := cmd.Flag(noSpoilersFlag).Changed && a.noSpoilers
	return !shown || refused
}

// spoilersOffByEnvironment errs on the side of hiding: a spoiler cannot be taken back.
func spoilersOffByEnvironment() bool {
	setting := lookup.Fold(os.Getenv("AURORASIM_NO_SPOILERS"))
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, setting)
}
