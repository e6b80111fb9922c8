package campaign_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// make race runs these tests under the race detector.

func TestConcurrentReadersGetTheAnswersThatTheyWouldAlone(t *testing.T) {
	d := newDemoFile(t)
	calls := readingCalls(d.path)
	alone := map[string]string{}
	for name, call := range calls {
		answer, err := call(t.Context(), d.Campaign)
		require.NoError(t, err, name)
		alone[name] = answer
	}

	const callersOfEach = 2
	var readers sync.WaitGroup
	for name, call := range calls {
		for range callersOfEach {
			readers.Go(func() {
				answer, err := call(t.Context(), d.Campaign)
				assert.NoError(t, err, name)
				assert.Equal(t, alone[name], answer, name)
			})
		}
	}
	readers.Wait()
}

// Each writer adds two fleets in one plan, so a reader must never see an odd number of them.
func TestConcurrentWritersLoseNothingAndShowNoHalfOfAWrite(t *testing.T) {
	const writerCount, readerCount = 5, 2
	d := newDemoFile(t)
	var want []string
	var writers, readers sync.WaitGroup
	for i := range writerCount {
		first, second := fmt.Sprint("New A", i), fmt.Sprint("New B", i)
		want = append(want, first, second)
		plan := readPlan(
			t,
			fmt.Sprintf("create-fleet command:1 --name %q\ncreate-fleet command:1 --name %q", first, second),
		)
		writers.Go(func() { assert.NoError(t, d.applyWithRetries(campaign.ApplyRequest{Plan: plan})) })
	}
	writing, allWritten := context.WithCancel(t.Context())
	for range readerCount {
		readers.Go(func() {
			for writing.Err() == nil {
				names, err := d.newFleets()
				assert.True(t, err == nil || isWorthARetry(err), "%v", err)
				assert.Zero(t, len(names)%2, names)
			}
		})
	}
	writers.Wait()
	allWritten()
	readers.Wait()

	got, err := d.newFleets()
	require.NoError(t, err)
	assert.ElementsMatch(t, want, got)
	listed, err := d.Backups(t.Context(), campaign.BackupsRequest{})
	require.NoError(t, err)
	assert.Len(t, listed.Backups, writerCount, "a write that was turned away leaves no backup")
}

// isWorthARetry is true of the errors by which a call says that another one got in its way.
func isWorthARetry(err error) bool {
	return slices.Contains([]fault.Code{fault.SaveChanged, fault.Locked, fault.HalfWritten}, fault.Of(err).Code)
}

func (d demoFile) applyWithRetries(request campaign.ApplyRequest) (err error) {
	const mostTries = 50
	for range mostTries {
		_, err = d.Apply(d.t.Context(), request)
		if err == nil || !isWorthARetry(err) {
			break
		}
	}
	return err
}

func (d demoFile) newFleets() ([]string, error) {
	listed, err := d.List(d.t.Context(), campaign.ListRequest{Kind: campaign.ListFleets, Race: "Commonwealth"})
	var names []string
	for _, fleet := range listed.Fleets {
		if strings.HasPrefix(fleet.Name, "New ") {
			names = append(names, fleet.Name)
		}
	}
	return names, err
}
