package scenario

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// layout3Versions are other names for layout 3: the games that share it.
var layout3Versions = []string{"3.0", "3.1", "3.2", "3.x"}

func layoutNamed(w word) string {
	if w.id == 3 || slices.Contains(layout3Versions, w.name) {
		return "3"
	}
	return w.pick("layout", layouts, "2.7")
}

func (f *fleetEntry) hopMode() game.HopMode {
	if f.AvoidLagrange && f.DynamicLagrange {
		fail(f.line, "%s cannot have both avoid_lagrange and dynamic_lagrange", f.Name)
	}
	switch {
	case f.AvoidLagrange:
		return game.ManualHops
	case f.DynamicLagrange:
		return game.DynamicHops
	default:
		return game.PlottedHops
	}
}

// addSeries gives the missiles of each series their priorities, in the order listed.
func (b *builder) addSeries() {
	members := map[game.SeriesID]int{}
	for _, m := range b.missiles.all {
		if series := game.SeriesID(m.Series); series != 0 {
			members[series]++
			member := game.SeriesMember{Series: series, Missile: game.MissileID(m.ID), Priority: members[series]}
			b.rows.SeriesMembers = append(b.rows.SeriesMembers, member)
		}
	}
}
