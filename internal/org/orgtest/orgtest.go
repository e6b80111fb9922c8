// Package orgtest sets up small navies for the tests of fleet organisation.
package orgtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// A carrier of this setting holds exactly four fighters.
const setting = `
races: [{name: Terrans, player: true}, Aliens]
systems: [{name: Sol, links: [{to: Sirius, at: [1000, 0], arrive: [2000, 0]},
  {to: Vega, at: [3000, 0], stabilised: false}]}, Sirius, Vega]
classes:
- {name: Ship, speed: 4000}
- {name: Fast, speed: 3000}
- {name: Mid, speed: 2500}
- {name: Slow, speed: 1000}
- {name: CV, hull: CV, size: 500, speed: 2000, hangar: 10}
- {name: FT, hull: FT, size: 2.5, speed: 10000}
- {name: Boat, hull: BT, size: 10, speed: 5000, hangar: 2.5}
- {name: Oiler, tanker: true, parts: {refuelling system: 1}}
- {name: Collier, collier: true, parts: {ordnance transfer: 1}}
- {name: Store, supply_ship: true, commercial: true}
- {name: Geo, parts: {geo sensor: 1}}
- {name: Jumper, jump: 100, jump_rating: 2}
`

// Navy loads the fleets and other keys that are given into the common setting.
func Navy(t testing.TB, yaml string) *game.World {
	t.Helper()
	return scenariotest.World(t, setting+yaml)
}

// Node finds a node such as "fleet:F".
func Node(t testing.TB, w *game.World, text string) org.Node {
	t.Helper()
	found, err := lookup.New(w, false).Node(text)
	require.NoError(t, err)
	n, err := org.Find(w, org.Kind(found.Kind), found.ID)
	require.NoError(t, err)
	return n
}
