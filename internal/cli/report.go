package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

func newReportCmd(a *app) *cobra.Command {
	request := campaign.PageRequest{Gaps: true}
	var out campaign.NewFile
	var span campaign.Span
	cmd := &cobra.Command{
		Use:   "report --out FILE",
		Short: "Write one web page with the jump map, the fleets and their stories",
		Long: `Write one web page that opens from disk and needs no network: each race's readiness,
its jump map, its fleets with their stories, and its organisation with the gaps marked.
Without --race it covers every race, and opens on the one in most trouble.
--forecast adds charts of the game's behaviour beside --fix (all, if none is named).

It only reads the save, and studies the forced run unless --seconds is given. It replaces
an earlier report, any other file only with --overwrite, and a save never.`,
		Example: `  aurorasim report --out report.html
  aurorasim report --out keth.html --race Keth --forecast 180d
  aurorasim report --out mine.html --no-spoilers`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case out.Path == "":
				return badUsage("name the page with --out, such as --out report.html")
			case cmd.Flags().Changed("forecast"):
				request.Forecast = &span
			case cmd.Flags().Changed("step"):
				return badUsage("--step needs --forecast, such as --forecast 180d")
			}
			out.Overwrite = out.Overwrite || web.IsReport(out.Path)
			return a.writePage(cmd, request, out)
		},
	}
	addNewFileFlags(cmd, &out, "the web page's `FILE`")
	a.addObjectFlag(cmd, lookup.RaceKind, &request.Race, "cover one `RACE` only")
	cmd.Flags().StringVar(&span.Days, "forecast", "", "add a forecast of this `LENGTH`: 180d, 2y")
	cmd.Flags().StringVar(&span.Step, "step", campaign.DefaultStep, "the `LENGTH` of the forecast's increments")
	addPlanningFlags(cmd, &request.Planning)
	addAssumeFlag(cmd, &request.Assume)
	return cmd
}

func (a *app) writePage(cmd *cobra.Command, request campaign.PageRequest, out campaign.NewFile) error {
	options, err := a.saveOptions(cmd)
	if err != nil {
		return err
	}
	c := campaign.New(options)
	if err := c.CheckPageFile(out); err != nil {
		return err
	}
	result, err := c.Page(cmd.Context(), request)
	if err != nil {
		return err
	}
	page := web.NewPage(result)
	html, err := page.HTML()
	if err != nil {
		return err
	}
	if err := campaign.WritePage(out, html); err != nil {
		return err
	}
	return a.print(page.Written(out.Path, len(html)))
}
