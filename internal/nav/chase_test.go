package nav_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// In a pursuit the hunter, at 4,000 km/s, is 1,000 km east of its prey.
type pursuit struct {
	preySpeed, standOff int
	preyOrders          string
	// gapBefore, unless 0, is the gap at the start of the last increment, in which both moved.
	gapBefore game.Km
}

func (p pursuit) isHopeless(t *testing.T) bool {
	t.Helper()
	w := scenariotest.World(t, fmt.Sprintf(`
		systems: [{name: Home, bodies: [{name: West, at: [-1e9, 1]}, {name: East, at: [1e9, 1]}]}]
		fleets:
		- {name: Hunter, at: [2000, 1], orders: [{fleet: Prey, action: Follow, min_distance: %d}], ships: [Hound]}
		- {name: Prey, at: [1000, 1], speed: %d, orders: [%s], ships: [Hare]}`, p.standOff, p.preySpeed, p.preyOrders))
	hunter, prey := w.Fleet(1), w.Fleet(2)
	if p.gapBefore > 0 {
		prey.IncrementStart.X, hunter.IncrementStart.X = 5000, 5000+p.gapBefore
	}
	return nav.HopelessChase(w, hunter) != nil
}

func TestWhenAChaseIsHopeless(t *testing.T) {
	const away, back = "{body: West}", "{body: East}"
	for name, c := range map[string]struct {
		pursuit
		want bool
	}{
		"a slower prey":          {pursuit: pursuit{preySpeed: 3999, preyOrders: away}},
		"a prey as fast":         {pursuit: pursuit{preySpeed: 4000, preyOrders: away}, want: true},
		"a faster prey":          {pursuit: pursuit{preySpeed: 4001, preyOrders: away}, want: true},
		"beyond the stand-off":   {pursuit: pursuit{preySpeed: 4000, preyOrders: away, standOff: 999}, want: true},
		"at the stand-off":       {pursuit: pursuit{preySpeed: 4000, preyOrders: away, standOff: 1000}},
		"within the stand-off":   {pursuit: pursuit{preySpeed: 4000, preyOrders: away, standOff: 1001}},
		"a prey that stands":     {pursuit: pursuit{preySpeed: 4000}},
		"a prey that comes back": {pursuit: pursuit{preySpeed: 4000, preyOrders: back}},
		"a gap that has grown":   {pursuit: pursuit{preySpeed: 4000, preyOrders: back, gapBefore: 999}, want: true},
		"a gap that has held":    {pursuit: pursuit{preySpeed: 4000, preyOrders: away, gapBefore: 1000}, want: true},
		"a gap that has closed":  {pursuit: pursuit{preySpeed: 4000, preyOrders: away, gapBefore: 1001}},
	} {
		assert.Equal(t, c.want, c.isHopeless(t), name)
	}
}

func TestWhichOrdersCycleIdly(t *testing.T) {
	const jumps = "{jump_to: Far}, {jump_to: Home}"
	for fleet, want := range map[string]bool{
		"cycle_moves: true, orders: [" + jumps + "]":               true,
		"cycle_moves: false, orders: [" + jumps + "]":              false,
		"cycle_moves: true, orders: [" + jumps + ", {body: Rock}]": false,
		"cycle_moves: true, orders: [{jump_to: Far}]":              false,
	} {
		w := scenariotest.World(t, "systems: [{name: Home, links: Far, bodies: Rock}, Far]\nfleets: [{"+fleet+"}]")
		assert.Equal(t, want, nav.CyclesIdly(w.Fleet(1)), fleet)
	}
}
