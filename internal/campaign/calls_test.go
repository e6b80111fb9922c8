package campaign_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// A call puts one request to a campaign, and returns the answer as JSON.
type call func(ctx context.Context, c *campaign.Campaign) (string, error)

func newCall[Request, Result any, View doc.View](
	method func(*campaign.Campaign, context.Context, Request) (Result, error),
	request Request,
	word func(Result) View,
) call {
	return func(ctx context.Context, c *campaign.Campaign) (string, error) {
		result, err := method(c, ctx, request)
		if err != nil {
			return "", err
		}
		var text strings.Builder
		err = doc.Print(&text, doc.JSON, false, word(result))
		return text.String(), err
	}
}

// door shortens the names of the methods.
type door = campaign.Campaign

// readingCalls change no file. later is a save to compare with.
func readingCalls(later string) map[string]call {
	month := campaign.Span{Days: "30"}
	return map[string]call{
		"check":        newCall((*door).Check, campaign.CheckRequest{}, report.NewCheck),
		"compare runs": newCall((*door).CompareRuns, campaign.CompareRunsRequest{}, report.NewRunComparison),
		"diff":         newCall((*door).Diff, campaign.DiffRequest{Later: later}, report.NewDiff),
		"doctor":       newCall((*door).Doctor, campaign.DoctorRequest{}, report.NewDoctor),
		"forecast": newCall(
			(*door).Forecast,
			campaign.ForecastRequest{Span: month, Compare: true},
			report.NewForecast,
		),
		"list":    newCall((*door).List, campaign.ListRequest{Kind: campaign.ListShips}, report.NewListing),
		"predict": newCall((*door).Predict, campaign.PredictRequest{Later: later}, report.NewPredictions),
		"stuck":   newCall((*door).Stuck, campaign.StuckRequest{Days: "60"}, report.NewStuckFleets),
		"explain": newCall((*door).Explain, campaign.ExplainRequest{Fleet: "118", Days: "60"},
			func(r campaign.ExplainResult) doc.View { return report.NewExplanation(r, true) }),
		"readiness": newCall((*door).Readiness, campaign.ReadinessRequest{},
			func(r campaign.ReadinessResult) doc.View { return report.NewReadiness(r, report.ReadinessDetail{}) }),
		"logistics": newCall((*door).Logistics, campaign.LogisticsRequest{}, unworded),
		"overview":  newCall((*door).Overview, campaign.OverviewRequest{Node: "fleet:1"}, unworded),
		"page":      newCall((*door).Page, campaign.PageRequest{Gaps: true, Forecast: &month}, unworded),
		"preview":   newCall((*door).Preview, campaign.PreviewRequest{}, unworded),
		"tree":      newCall((*door).Tree, campaign.TreeRequest{}, unworded),
	}
}

// writingCalls each change the demo in place.
func writingCalls(t *testing.T) map[string]call {
	t.Helper()
	return map[string]call{
		"apply":  newCall((*door).Apply, campaign.ApplyRequest{Plan: readPlan(t, "detach ship:Cyclone")}, unworded),
		"repair": newCall((*door).Repair, campaign.RepairRequest{}, unworded),
		"run":    newCall((*door).Run, campaign.RunRequest{}, unworded),
		"unstick": newCall(
			(*door).Unstick,
			campaign.UnstickRequest{Fleet: "118", Days: "60", Generous: true},
			unworded,
		),
	}
}

// unworded is for a call of which only the error matters.
func unworded[Result any](Result) doc.View { return &report.Quirks{} }

func readPlan(t *testing.T, text string) action.Plan {
	t.Helper()
	plan, err := action.ReadPlan(strings.NewReader(text))
	require.NoError(t, err)
	return plan
}

// files lists all that lies beside the save, and the save itself.
func (d demoFile) files() []string {
	names, err := filepath.Glob(filepath.Join(filepath.Dir(d.path), "*"))
	require.NoError(d.t, err)
	return names
}
