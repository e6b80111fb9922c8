package game_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
)

func TestAnIDMapHoldsWhatAMapWould(t *testing.T) {
	ids := []game.FleetID{math.MinInt64, -33, -32, -1, 0, 1, 31, 32, 33, 63, 64, 1 << 40, math.MaxInt64}
	random := rand.New(rand.NewPCG(1, 2))
	var got game.IDMap[game.FleetID, int]
	want := map[game.FleetID]int{}
	for step := 1; step <= 5000; step++ {
		id := ids[random.IntN(len(ids))]
		switch random.IntN(3) {
		case 0:
			got.Set(id, step)
			want[id] = step
		case 1:
			got.Delete(id)
			delete(want, id)
		}
		require.Equal(t, want[id], got.Get(id), "ID %d at step %d", id, step)
	}
}
