package campaign

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

func isNPR(r *game.Race) bool { return r.NPR }

func isPlayer(r *game.Race) bool { return !r.NPR }

func anyRace(*game.Race) bool { return true }

// chooseRaces returns the race that is named, or else the visible ones that pass the test.
func chooseRaces(finder *lookup.Finder, ref string, byDefault func(*game.Race) bool) ([]*game.Race, error) {
	if ref == "" {
		return filter(finder.Races(), byDefault), nil
	}
	race, err := finder.Race(ref)
	if err != nil {
		return nil, err
	}
	return []*game.Race{race}, nil
}

// chooseFleets returns the fleet that is named, or else those of the races that chooseRaces picks.
func chooseFleets(
	w *game.World, finder *lookup.Finder, fleetRef, raceRef string, byDefault func(*game.Race) bool,
) ([]*game.Fleet, error) {
	races, err := chooseRaces(finder, raceRef, byDefault)
	if err != nil {
		return nil, err
	}
	if fleetRef == "" {
		var fleets []*game.Fleet
		for _, race := range races {
			fleets = append(fleets, w.FleetsOf(race.ID)...)
		}
		return fleets, nil
	}
	fleet, err := finder.Fleet(fleetRef)
	if err != nil {
		return nil, err
	}
	if raceRef != "" && fleet.Race != races[0].ID {
		return nil, fault.New(fault.BadRequest, "fleet %d does not belong to race %d", fleet.ID, races[0].ID)
	}
	return []*game.Fleet{fleet}, nil
}

// plannedRaces returns the NPR that is named, or else every NPR, hidden or not.
func (s *session) plannedRaces(ref string) ([]*game.Race, error) {
	if ref == "" {
		return ai.NPRs(s.world), nil
	}
	race, err := s.finder.Race(ref)
	if err != nil {
		return nil, err
	}
	if !race.NPR {
		return nil, fault.New(fault.BadRequest,
			"%s (%d) is a player's race, and the planner runs only for NPRs", race.Name, race.ID)
	}
	return []*game.Race{race}, nil
}

// findNode resolves a node of the navy's tree, which must be of one of the kinds.
func findNode(w *game.World, finder *lookup.Finder, text string, kinds []lookup.Kind) (org.Node, error) {
	node, err := finder.Node(text, kinds...)
	if err != nil {
		return org.Node{}, err
	}
	return org.Find(w, org.Kind(node.Kind), node.ID)
}

// finder resolves names in the world that the caller may see.
func (s Scope) finder() *lookup.Finder { return lookup.New(s.World, s.NoSpoilers) }
