package campaign_test

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

func TestACancelledCallDoesNothing(t *testing.T) {
	d := newDemoFile(t)
	_, err := d.run(campaign.Write{})
	require.NoError(t, err)
	newFile := campaign.NewFile{Path: filepath.Join(filepath.Dir(d.path), "new")}
	calls := map[string]call{
		"build":   newCall((*door).Build, campaign.BuildRequest{Out: newFile}, unworded),
		"extract": newCall((*door).Extract, campaign.ExtractRequest{Fleet: "1", Out: newFile}, unworded),
		"undo":    newCall((*door).Undo, campaign.UndoRequest{}, unworded),
	}
	maps.Copy(calls, readingCalls(d.path))
	maps.Copy(calls, writingCalls(t))

	stamp, files := d.stamp(), d.files()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, call := range calls {
		_, err := call(ctx, d.Campaign)
		require.Error(t, err, name)
		assert.Equal(t, fault.Cancelled, fault.Of(err).Code, "%s: %v", name, err)
	}
	assert.Equal(t, stamp, d.stamp())
	assert.Equal(t, files, d.files())
}

// cancelledByProgress is a campaign that cancels the context at a task's first step, and counts the task's later ones.
func (d demoFile) cancelledByProgress(task string) (context.Context, *campaign.Campaign, *atomic.Int32) {
	ctx, cancel := context.WithCancel(d.t.Context())
	d.t.Cleanup(cancel)
	var laterSteps atomic.Int32
	progress := func(current string, done float64) {
		if ctx.Err() != nil && done > 0 && done < 1 {
			laterSteps.Add(1)
		}
		if current == task && done > 0 {
			cancel()
		}
	}
	return ctx, campaign.New(campaign.Options{Save: d.path, Progress: progress}), &laterSteps
}

func TestALongCallStopsWithinAStepOfBeingCancelled(t *testing.T) {
	d := newDemoFile(t)
	stamp := d.stamp()
	calls := readingCalls(d.path)
	calls["unstick"] = newCall((*door).Unstick, campaign.UnstickRequest{}, unworded)
	for task, names := range map[string][]string{
		"Forecast": {"doctor", "explain", "page", "stuck", "unstick"},
		"Remedies": {"page", "stuck"},
		"Cures":    {"unstick"},
	} {
		for _, name := range names {
			ctx, c, laterSteps := d.cancelledByProgress(task)
			_, err := calls[name](ctx, c)
			require.ErrorIs(t, err, context.Canceled, "%s in %s", name, task)
			assert.LessOrEqual(t, laterSteps.Load(), int32(1), "%s in %s", name, task)
		}
	}
	assert.Equal(t, stamp, d.stamp())
}

func TestACancelledForecastGivesItsResultSoFarAndNoFile(t *testing.T) {
	d := newDemoFile(t)
	ctx, c, _ := d.cancelledByProgress("Forecast")
	out := campaign.NewFile{Path: d.path + ".later"}
	result, err := c.Forecast(ctx, campaign.ForecastRequest{Span: campaign.Span{Days: "2y"}, Out: out})
	require.NoError(t, err)
	assert.True(t, result.Outlook.Interrupted)
	assert.Equal(t, 1, result.Outlook.Increments)
	assert.NoFileExists(t, out.Path)
}

// A fuse is a context that cancels itself once it has been asked so many times whether it has ended.
type fuse struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func newFuse(parent context.Context, length int64) *fuse {
	f := &fuse{}
	f.Context, f.cancel = context.WithCancel(parent)
	f.left.Store(length)
	return f
}

func (f *fuse) burn() {
	if f.left.Add(-1) < 0 {
		f.cancel()
	}
}

func (f *fuse) Err() error {
	f.burn()
	return f.Context.Err()
}

func (f *fuse) Done() <-chan struct{} {
	f.burn()
	return f.Context.Done()
}

func TestAWriteThatIsCancelledAtAnyPointIsWholeOrAbsent(t *testing.T) {
	for name, call := range writingCalls(t) {
		t.Run(name, func(t *testing.T) {
			const endless = 1 << 30
			whole := newFuse(t.Context(), endless)
			_, err := call(whole, newDemoFile(t).Campaign)
			require.NoError(t, err)
			checks := endless - whole.left.Load()

			// The points lie closer together toward the end, where the write is.
			d := newDemoFile(t)
			before, err := os.ReadFile(d.path)
			require.NoError(t, err)
			for early := checks; early > 0; early = early * 2 / 3 {
				_, failure := call(newFuse(t.Context(), checks-early), d.Campaign)
				after, err := os.ReadFile(d.path)
				require.NoError(t, err)
				require.Equal(
					t,
					failure != nil,
					string(before) == string(after),
					"an error means no change: %v",
					failure,
				)
				if failure == nil {
					return
				}
				assert.Equal(t, fault.Cancelled, fault.Of(failure).Code, "%d checks early: %v", early, failure)
				listed, err := d.Backups(t.Context(), campaign.BackupsRequest{})
				require.NoError(t, err)
				assert.Empty(t, listed.Backups)
			}
		})
	}
}
