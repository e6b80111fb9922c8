package campaign_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

func TestAPreviewedPlanIsAppliedOnlyToTheSaveThatWasShown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.db")
	c := campaign.New(campaign.Options{Save: path, NoSpoilers: true})
	_, err := c.Build(t.Context(), campaign.BuildRequest{Out: campaign.NewFile{Path: path}})
	require.NoError(t, err)

	plan := action.PlanOf(action.Action{Verb: action.Detach, Node: "subfleet:Cruiser Division"})
	preview, err := c.Preview(t.Context(), campaign.PreviewRequest{Plan: plan})
	require.NoError(t, err)
	created := preview.Outcomes[0].Created[0]
	hasCommander := false
	for node, sums := range preview.Totals {
		if node.Kind == created.Kind && node.ID == created.ID {
			hasCommander = sums.Commander != nil
		}
	}
	assert.True(t, hasCommander, "the new fleet has its totals")

	request := campaign.ApplyRequest{Plan: plan, Write: campaign.Write{IfStamp: preview.Stamp}}
	applied, err := c.Apply(t.Context(), request)
	require.NoError(t, err)
	assert.True(t, applied.Saved.Written)

	_, err = c.Apply(t.Context(), request)
	require.Error(t, err)
	assert.Equal(t, fault.SaveChanged, fault.Of(err).Code)
}
