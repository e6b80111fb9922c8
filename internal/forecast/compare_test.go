package forecast

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTrialsAtOnceShrinkWithTheWorld(t *testing.T) {
	for ships, want := range map[int]int{0: 30_000, 1_500: 20, 9_999: 3, 10_000: 3, 10_001: 2, 1_000_000: 2} {
		assert.Equal(t, want, trialsAtOnce(ships), "%d ships", ships)
	}
}
