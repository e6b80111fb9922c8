package navy_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/navy"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
)

// groupAll returns the names of the ships in each sub-fleet that is left, which must be at the top level.
func groupAll(t *testing.T, w *game.World, nameOf func(*game.Ship) string) map[string][]string {
	t.Helper()
	n := navy.New(w)
	_, toCheck := n.Group(w.Fleets(), nameOf)
	_, err := n.DeleteIfEmpty(toCheck)
	require.NoError(t, err)

	members := map[string][]string{}
	for _, sub := range w.SubFleets() {
		require.Zero(t, sub.Parent, sub.Name)
		require.NotContains(t, members, sub.Name)
		members[sub.Name] = nil
		for _, ship := range w.SubFleetShips(sub.ID) {
			members[sub.Name] = append(members[sub.Name], ship.Name)
		}
	}
	return members
}

const mixedFleet = `
fleets:
- ships: [{name: Ark, class: CV}, {name: a, class: FT, docked: Ark}, {name: Ajax, class: Ship}]
  sub_fleets:
  - Spare
  - {name: Screen, sub_fleets: [{name: fast, ships: [{name: Dash, class: Fast}]}]}`

func TestGroupingGoesByTheUndockedShips(t *testing.T) {
	assert.Equal(t,
		map[string][]string{"CV": {"Ark", "a"}, "Ship": {"Ajax"}, "fast": {"Dash"}, "Spare": nil},
		groupAll(t, orgtest.Navy(t, mixedFleet), navy.ClassName))
	assert.Equal(t,
		map[string][]string{"CV": {"Ark", "a"}, "DD": {"Ajax", "Dash"}, "Spare": nil},
		groupAll(t, orgtest.Navy(t, mixedFleet), navy.HullName))
}

func TestGroupingTellsOfAnEscortThatItDeletes(t *testing.T) {
	w := orgtest.Navy(t, "fleets: [{name: Home, sub_fleets: [{name: Van, anchor: Home, ships: [{class: Ship}]}]}]")
	n := navy.New(w)
	_, toCheck := n.Group(w.Fleets(), navy.ClassName)
	result, err := n.DeleteIfEmpty(toCheck)
	require.NoError(t, err)
	assert.Equal(t, []string{"Van was an escort of Home, and its formation settings go with it."}, result.Notes)
}
