package ai

import "github.com/aurorasim/aurorasim/internal/nav"

// Rechart makes the planner read each race's map and dangers afresh. Its ratings and clocks stay.
// No rule changes the map, so only a what-if between two runs calls for this.
func (p *Planner) Rechart() {
	for id, memory := range p.races {
		memory.router = nav.NewRouter(nav.NewChart(p.world, p.world.Race(id)))
	}
}
