package campaign

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// RaceChart is the map as a race's route search has it.
type RaceChart struct {
	*nav.Chart
	// Dangers are the systems that a fleet stays out of when it avoids danger, and why.
	Dangers map[game.SystemID]nav.Bar
}

// Chart gives the map of one of the scope's races.
func (s Scope) Chart(race *game.Race) RaceChart {
	return RaceChart{Chart: nav.NewChart(s.World, race), Dangers: nav.Dangers(s.World, race)}
}
