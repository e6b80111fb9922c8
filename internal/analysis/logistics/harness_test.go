package logistics

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// The cases are worked out by hand from these figures. A Cutter of 100 HS (5,000 tons) makes 4,000 km/s
// on 40 litres an hour, so a litre takes it 360,000 km in 90 seconds. It holds 10,000 litres.
const navy = `
	races: [{name: Terrans, player: true, trades_with: [Partners]}, Keth, Partners]
	missiles: [{name: Lance, size: 4}, {name: Dart, size: 1}]
	components: [{name: Locker, type: maintenance storage, value: 100}]
	classes:
	  - {name: Cutter, fuel: 10000, hangar: 100, parts: {Locker: 1, engineering: 0}}
	  - {name: Jumper, fuel: 10000, jump: 100}
	  - {name: Archer, fuel: 10000, loadout: {Lance: 10}}
	  - {name: Freighter, fuel: 10000, commercial: true}
	  - {name: Boat19, size: 19.99}
	  - {name: Boat20, size: 20}
	  - {name: Boat21, size: 20.01}
	  - {name: Base, fuel: 10000, parts: {engine: 0}}
`

const kmALitre = 360_000

func world(t *testing.T, yaml string) *game.World {
	t.Helper()
	return scenariotest.World(t, navy+yaml)
}

func ownFleets(w *game.World) []*game.Fleet {
	var own []*game.Fleet
	for _, f := range w.Fleets() {
		if Own(w, f) {
			own = append(own, f)
		}
	}
	return own
}

// firstStatus surveys the scenario's first fleet, and checks that nothing changes by that.
func firstStatus(t *testing.T, yaml string) Status {
	t.Helper()
	w := world(t, yaml)
	before := w.Rows()
	statuses, err := Survey(t.Context(), w, w.Fleets()[:1])
	require.NoError(t, err)
	require.Equal(t, before, w.Rows())
	return statuses[0]
}

// sourceName is empty where there is none.
func sourceName(status Status, need Need) string {
	if source := status.Sources[need]; source != nil {
		return source.Colony.Name
	}
	return ""
}
