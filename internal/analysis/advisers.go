package analysis

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// advisers makes each race's adviser when it is first wanted.
type advisers struct {
	world *game.World
	fixes quirk.Fixes
	made  map[game.RaceID]*ai.Adviser
}

func newAdvisers(w *game.World, fixes quirk.Fixes) *advisers {
	return &advisers{world: w, fixes: fixes, made: map[game.RaceID]*ai.Adviser{}}
}

func (a *advisers) of(race game.RaceID) *ai.Adviser {
	if a.made[race] == nil {
		a.made[race] = ai.NewAdviser(a.world, race, a.fixes)
	}
	return a.made[race]
}
