package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
)

func TestLookUpsAndHistoryKeepUpWithFleetsThatComeAndGo(t *testing.T) {
	w := game.Load(&game.Rows{
		Races: []game.RaceRow{{ID: 1}}, Fleets: []game.FleetRow{{ID: 7, Race: 1}}, Last: game.LastIDs{Fleet: 20},
	})
	random := rand.New(rand.NewPCG(1, 2))
	anchor, standing := w.Fleet(7), []*game.Fleet{}
	for range 600 {
		if len(standing) == 0 || random.IntN(5) < 2 {
			standing = append(standing, w.AddFleet(game.FleetRow{Race: 1}))
			w.AddHistory(standing[len(standing)-1], "Created")
		}
		at := random.IntN(len(standing))
		if f := standing[at]; random.IntN(3) == 0 {
			w.DropFleet(f)
			standing = slices.Delete(standing, at, at+1)
			require.Nil(t, w.Fleet(f.ID))
		} else {
			w.SetFormation(f, game.Formation{Anchor: anchor.ID * game.FleetID(random.IntN(2))})
			require.Same(t, f, w.Fleet(f.ID))
		}

		escorts := slices.DeleteFunc(slices.Clone(standing), func(f *game.Fleet) bool { return f.Anchor == 0 })
		require.Equal(t, escorts, w.Escorts(anchor.ID))
		require.Equal(t, append([]*game.Fleet{anchor}, standing...), w.FleetsOf(1))
		require.Equal(t, w.Fleets(), w.Clone().Fleets())
		require.Len(t, w.Rows().History, len(standing))
	}
}
