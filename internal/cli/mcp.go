package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/mcp"
)

func newMCPCmd(a *app) *cobra.Command {
	var allowWrites bool
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Answer an AI assistant's questions about the save",
		Long: `Speak the Model Context Protocol on standard input and output. An assistant's client starts
this command; you do not type into it. Each tool returns the JSON of the command of the same
name, from the save as it is at that call.

No tool can change the save without --allow-writes, or see an NPR without --spoilers.`,
		Example: `  aurorasim mcp --save game.db
  aurorasim mcp --save game.db --allow-writes`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.printed = true // standard output is the protocol's, so no error object goes there
			if cmd.Flags().Changed(outputFlag) {
				return badUsage("mcp speaks on standard output: leave out --output")
			}
			options, err := a.saveOptions(cmd)
			if err != nil {
				return err
			}
			options.Progress = nil
			server := mcp.Options{Campaign: options, AllowWrites: allowWrites, Version: cmd.Root().Version}
			return mcp.Serve(cmd.Context(), server, a.stdin, a.stdout)
		},
	}
	cmd.Flags().BoolVar(&allowWrites, "allow-writes", false, "offer apply_plan, unstick, repair and undo too")
	hideByDefault(cmd)
	return cmd
}
