package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// stage is a copy of the players' fleets on which orders are tried out. It
// holds no NPR fleet, so that none can change an answer, not even an ally's jump tender.
type stage struct {
	// saved is the campaign as it is, and world the copy.
	saved, world *game.World
	rehearsal    *forecast.Rehearsal
	empires      map[game.RaceID]*empire
}

// empire is one player race's map and colonies.
type empire struct {
	router *nav.Autorouter
	// colonies and yards are those of the stage's copy.
	colonies   []*game.Colony
	coloniesIn map[game.SystemID][]*game.Colony
	yardsAt    map[game.ColonyID][]game.Shipyard
}

func newStage(w *game.World) *stage {
	world := w.Part(func(f *game.Fleet) bool { return !w.Race(f.Race).NPR })
	world.Waypoints = w.Saved().Waypoints
	for _, ship := range world.Ships() {
		// An overhaul and jump shock both pass. The question is what the fleet can do after that.
		ship.Maintenance, ship.SensorDelay = 0, 0
	}
	return &stage{saved: w, world: world, rehearsal: forecast.NewRehearsal(world), empires: map[game.RaceID]*empire{}}
}

func (s *stage) empire(race game.RaceID) *empire {
	if known := s.empires[race]; known != nil {
		return known
	}
	e := &empire{
		router:     nav.NewAutorouter(s.saved, s.saved.Race(race)),
		colonies:   s.world.ColoniesOf(race),
		coloniesIn: map[game.SystemID][]*game.Colony{},
		yardsAt:    map[game.ColonyID][]game.Shipyard{},
	}
	for _, c := range e.colonies {
		e.coloniesIn[c.System] = append(e.coloniesIn[c.System], c)
	}
	for _, yard := range s.world.Saved().Shipyards {
		if yard.Race == race {
			e.yardsAt[yard.Colony] = append(e.yardsAt[yard.Colony], yard)
		}
	}
	s.empires[race] = e
	return e
}

// snapshot is a list of steps that put things back as they were.
type snapshot []func()

func (s snapshot) restore() {
	for _, putBack := range s {
		putBack()
	}
}

// snapshotOfFleet keeps where a fleet is and what its ships have aboard.
func snapshotOfFleet(f *game.Fleet) snapshot {
	row := f.FleetRow
	kept := snapshot{func() { f.FleetRow = row }}
	for _, ship := range f.Ships {
		fuel, supplies, ordnance := ship.Fuel, ship.Supplies, slices.Clone(ship.Ordnance)
		kept = append(kept, func() { ship.Fuel, ship.Supplies, ship.Ordnance = fuel, supplies, slices.Clone(ordnance) })
	}
	return kept
}

func snapshotOfColony(c *game.Colony) snapshot {
	fuel, supplies, ordnance := c.Fuel, c.Supplies, slices.Clone(c.Ordnance)
	return snapshot{func() { c.Fuel, c.Supplies, c.Ordnance = fuel, supplies, slices.Clone(ordnance) }}
}

// snapshotOfTargets keeps the stocks of the colonies and the other fleets that a fleet's orders name.
func (s *stage) snapshotOfTargets(f *game.Fleet) snapshot {
	var kept snapshot
	for _, o := range f.Orders {
		if c := s.world.Colony(o.Colony); c != nil {
			kept = append(kept, snapshotOfColony(c)...)
		}
		if target := s.world.Fleet(o.TargetFleet()); target != nil && target != f {
			kept = append(kept, snapshotOfFleet(target)...)
		}
	}
	return kept
}
