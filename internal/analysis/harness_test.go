package analysis_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

var forced = analysis.Question{Triggers: []ai.Trigger{ai.Forced}}

const designs = `
missiles: [Lance, Dart]
classes:
  - {name: Picket, fuel: 1000}
  - {name: Liner, fuel: 1e9}
  - {name: Archer, loadout: {Lance: 9}}
  - {name: Mixed, loadout: {Lance: 9, Dart: 4}}
  - {name: Ark, hangar: 40}
  - {name: Wasp, size: 5, fuel: 1000}
`

func world(t *testing.T, yaml string) *game.World {
	t.Helper()
	return scenariotest.World(t, designs+yaml)
}

func quietly(float64) {}

func assess(t *testing.T, q analysis.Question, w *game.World, days forecast.Seconds) *analysis.Assessment {
	t.Helper()
	assessment, err := q.Assess(t.Context(), w, days*game.Day, quietly)
	require.NoError(t, err)
	return assessment
}

func findTroubles(t *testing.T, q analysis.Question, yaml string) []*analysis.Trouble {
	t.Helper()
	w := world(t, yaml)
	assessment := assess(t, q, w, 180)
	troubles := assessment.Troubles(ai.NPRs(w))
	require.NoError(t, assessment.SeekRemedies(t.Context(), troubles, quietly))
	return troubles
}

func describe(changes []analysis.Measure) []string {
	var texts []string
	for _, change := range changes {
		switch {
		case change.Orders != nil:
			texts = append(texts, fmt.Sprintf("%s at %s", change.Orders.Step, change.Orders.Colony.Name))
		case change.Fix != "":
			texts = append(texts, string(change.Fix))
		default:
			texts = append(texts, change.Edit.String())
		}
	}
	return texts
}
