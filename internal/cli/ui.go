package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/server"
)

// Cobra would tell a player who double-clicks to open a terminal instead.
func init() { cobra.MousetrapHelpText = "" }

// argsOfDoubleClick is for a program that Windows Explorer started. A double click
// opens the app, and so does a save dropped on the icon. A shortcut keeps its command.
func argsOfDoubleClick(args []string) []string {
	switch {
	case len(args) == 0:
		return []string{"ui"}
	case len(args) == 1 && filepath.IsAbs(args[0]):
		return []string{"ui", "--save", args[0]}
	default:
		return args
	}
}

func newUICmd(a *app) *cobra.Command {
	var options server.Options
	var noBrowser bool
	cmd := &cobra.Command{
		Use:   "ui",
		Short: "Open the app in a browser: see what is wrong, and mend it",
		Long: `Serve the app on this computer alone, print its address, and open that in a browser.
On Windows a double click on the program does the same.

Without --save it takes the save in this folder, or AuroraDB.db beside the program or the
running game, or else asks. It follows the save as you play, and previews every write.
The address holds a secret: whoever has it can read and change your saves.
Quit with the button, or with Ctrl-C.`,
		Example: `  aurorasim ui
  aurorasim ui --save AuroraDB.db --read-only`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if a.output.toFile() {
				return badUsage("ui prints only its address, so it takes no --output")
			}
			if options.Port < 0 || options.Port > math.MaxUint16 {
				return badUsage("--port must be from 0 to %d", math.MaxUint16)
			}
			options.Save, _ = a.savePath() // with none, the app looks further or asks
			options.Game, options.Fixes, options.Wrote = a.game, a.fixes, a.noteWrite
			options.Spoilers = !a.hidesSpoilers(cmd)
			options.Folders, options.OwnFolder = appFolders()
			return a.serveApp(cmd, options, !noBrowser)
		},
	}
	addDecimalFlag(cmd.Flags(), &options.Port, "port", "listen on this `PORT` (else a free one)")
	cmd.Flags().BoolVar(&noBrowser, "no-browser", false, "only print the address")
	cmd.Flags().BoolVar(&options.ReadOnly, "read-only", false, "switch off everything that writes to a save")
	hideByDefault(cmd)
	return cmd
}

// appFolders returns where to look for the game's save, and where the app keeps its own files.
func appFolders() (search []string, own string) {
	search = []string{"."}
	if program, err := os.Executable(); err == nil {
		search = append(search, filepath.Dir(program))
	}
	settings, _ := os.UserConfigDir()
	return search, filepath.Join(cmp.Or(settings, os.TempDir()), "aurorasim")
}

func (a *app) serveApp(cmd *cobra.Command, options server.Options, openBrowser bool) error {
	s, err := server.Listen(cmd.Context(), options)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, s.Address())
	a.tell("aurorasim is running. Keep this window open; to quit, press Quit in the browser, or Ctrl-C here.")
	if openBrowser {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		// Some launchers return only when the browser closes.
		go func() {
			if browser.OpenURL(s.Address()) != nil {
				a.tell("No browser could be opened: paste the address into one.")
			}
		}()
	}
	return s.Serve(cmd.Context())
}
