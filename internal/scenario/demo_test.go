package scenario_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

func TestDemoLoadsWhole(t *testing.T) {
	rows := scenario.Demo().Rows
	w := game.Load(rows)
	assert.Len(t, w.Ships(), len(rows.Ships))
	assert.Equal(t, "Third Claw", w.Fleet(123).Name)
}
