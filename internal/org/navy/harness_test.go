package navy_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func ships(t *testing.T, w *game.World, names ...string) []*game.Ship {
	t.Helper()
	found := make([]*game.Ship, len(names))
	for i, name := range names {
		found[i] = scenariotest.Ship(t, w, name)
	}
	return found
}

// put also requires that a refusal has changed nothing.
func put(t *testing.T, w *game.World, into string, names ...string) (navy.Result, error) {
	t.Helper()
	before := w.Rows()
	result, err := navy.New(w).PutShips(ships(t, w, names...), navy.Place{Node: orgtest.Node(t, w, into)})
	if err != nil {
		require.Equal(t, before, w.Rows(), "a refusal changed something")
	}
	return result, err
}

func requireRefusal(t *testing.T, err error, check org.Check, text string) {
	t.Helper()
	var refusal *org.Refusal
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, check, refusal.Check)
	require.Contains(t, refusal.Error(), text)
}
