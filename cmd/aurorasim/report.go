package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report/web"
	"github.com/aurorasim/aurorasim/internal/store"
)

func init() { register(plannerGroup, newReportCmd) }

func newReportCmd(a *app) *cobra.Command {
	var flags questionFlags
	var out newFile
	var race string
	cmd := &cobra.Command{
		Use:   "report --out FILE",
		Short: "Write one web page with the jump map, the fleets and their stories",
		Long: `Write one web page that opens from disk and needs no network: each race's readiness,
its jump map, its fleets with their stories, and its organisation with the gaps marked.
Without --race it covers every race, and opens on the one in most trouble.

It only reads the save, and studies the forced run unless --seconds is given. It replaces
an earlier report, any other file only with --overwrite, and a save never.`,
		Example: `  aurorasim report --out report.html
  aurorasim report --out keth.html --race Keth --forecast 180d
  aurorasim report --out mine.html --no-spoilers`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if out.path == "" {
				return errors.New("name the page with --out, such as --out report.html")
			}
			source, err := a.savePath()
			if err != nil {
				return err
			}
			if err := out.spare(source); err != nil {
				return err
			}
			s, question, err := a.ask(cmd, &flags)
			if err != nil {
				return err
			}
			races, err := chooseRaces(s, race, anyRace)
			if err != nil {
				return err
			}
			page := web.NewPage(s, question, races)
			html, err := page.HTML()
			if err != nil {
				return err
			}
			if err := store.WriteText(out.path, out.overwrite || web.IsReport(out.path), html); err != nil {
				return err
			}
			return a.print(page.Written(out.path, len(html)))
		},
	}
	out.addTo(cmd, "the web page's `FILE`")
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "cover one `RACE` only")
	flags.addTo(cmd)
	return cmd
}
