package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// localReload is the per-system AI's reload pass. It visits the systems with
// recent hostile ships, or all of them before a long increment, and starts
// each from the actual stocks: the strategic step's reservations are forgotten.
func (r *run) localReload() {
	visitsAll := r.Elapsed.Above(seconds(LongIncrement))
	var systems []game.SystemID
	fleetsIn := map[game.SystemID][]*game.Fleet{}
	for _, f := range r.fleets {
		if !visitsAll && !slices.Contains(r.threats.systems, f.System) {
			continue
		}
		if fleetsIn[f.System] == nil {
			systems = append(systems, f.System)
		}
		fleetsIn[f.System] = append(fleetsIn[f.System], f)
	}
	for _, system := range systems {
		r.LocalPass++
		r.refreshReadiness()
		local := &sites{all: r.colonies.in[system], in: r.colonies.in}
		r.reloadFleets(LocalReload, fleetsIn[system], local, r.threats.currentSTO)
	}
}
