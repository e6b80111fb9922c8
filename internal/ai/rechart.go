package ai

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Rechart makes the planner read each race's map, dangers and list of colonies afresh. Its ratings and
// clocks stay. No rule changes the map or that list, so only a what-if between two runs calls for this.
func (p *Planner) Rechart() {
	for id, memory := range p.races {
		memory.survey(p.world, p.world.Race(id))
	}
}

func (m *memory) survey(w *game.World, race *game.Race) {
	m.router, m.colonies = nav.NewRouter(nav.NewChart(w, race)), sites{}
	for _, c := range w.ColoniesOf(race.ID) {
		m.colonies.add(site{Colony: c})
	}
}
