package forecast

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
)

func TestAFleetWithDynamicHopsTakesThemWithoutAnOrder(t *testing.T) {
	// A day at 4,000 km/s covers 345.6 million km. The way through the two points is 200 million.
	for setting, reached := range map[string]game.Km{"dynamic_lagrange": 1e10, "avoid_lagrange": 345.6e6} {
		p := play(t, `
			systems: [{name: Sol, lagrange: [{at: [1e8, 1]}, {at: [9.9e9, 1]}]}]
			colonies: [{name: Rim, at: [1e10, 1]}]
			fleets: [{name: F, at: [0, 1], `+setting+`: true, ships: [A], orders: [{colony: Rim}]}]`, day)
		assert.InDelta(t, float64(reached), float64(p.fleet("F").Position.X), 1, setting)
	}
}
