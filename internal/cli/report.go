package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/web"
	"github.com/aurorasim/aurorasim/internal/store"
)

type reportFlags struct {
	question   questionFlags
	out        newFile
	race       string
	days, step string
}

func newReportCmd(a *app) *cobra.Command {
	var f reportFlags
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
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(a, cmd) },
	}
	f.out.addTo(cmd, "the web page's `FILE`")
	a.addObjectFlag(cmd, lookup.RaceKind, &f.race, "cover one `RACE` only")
	cmd.Flags().StringVar(&f.days, "forecast", "", "add a forecast of this `LENGTH`: 180d, 2y")
	cmd.Flags().StringVar(&f.step, "step", "5d", "the `LENGTH` of the forecast's increments")
	f.question.addTo(cmd)
	return cmd
}

func (f *reportFlags) run(a *app, cmd *cobra.Command) error {
	if f.out.path == "" {
		return errors.New("name the page with --out, such as --out report.html")
	}
	span, err := f.span(cmd)
	if err != nil {
		return err
	}
	source, err := a.savePath()
	if err != nil {
		return err
	}
	if err := f.out.spare(source); err != nil {
		return err
	}
	page, err := f.page(a, cmd, span)
	if err != nil {
		return err
	}
	html, err := page.HTML()
	if err != nil {
		return err
	}
	if err := store.WriteText(f.out.path, f.out.overwrite || web.IsReport(f.out.path), html); err != nil {
		return err
	}
	return a.print(page.Written(f.out.path, len(html)))
}

// span is nil when no forecast is asked for.
func (f *reportFlags) span(cmd *cobra.Command) (*campaign.Span, error) {
	switch {
	case cmd.Flags().Changed("forecast"):
		span := campaign.Span{Days: f.days, Step: f.step}
		return &span, span.Check()
	case cmd.Flags().Changed("step"):
		return nil, errors.New("--step needs --forecast, such as --forecast 180d")
	default:
		return nil, nil
	}
}

func (f *reportFlags) page(a *app, cmd *cobra.Command, span *campaign.Span) (*web.Page, error) {
	s, err := a.load(cmd.Context(), store.Ships|store.Planning|store.Movement)
	if err != nil {
		return nil, err
	}
	question, err := f.question.put(&s)
	if err != nil {
		return nil, err
	}
	races, err := chooseRaces(s, f.race, anyRace)
	if err != nil {
		return nil, err
	}
	checked, err := call(a, cmd, (*campaign.Campaign).Check, campaign.CheckRequest{})
	if err != nil {
		return nil, err
	}
	page := web.NewPage(s, question, races, report.NewCheck(checked).Gaps)
	if span != nil {
		defer collectSooner()()
		request := campaign.ForecastRequest{Span: *span, Assume: f.question.assume, Compare: true}
		comparison, err := call(a, cmd, (*campaign.Campaign).Forecast, request)
		if err != nil {
			return nil, err
		}
		page.AddForecast(s.World, report.NewForecast(comparison))
	}
	return page, nil
}
