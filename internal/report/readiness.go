package report

import (
	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Readiness is the ratings of some fleets.
type Readiness struct {
	Header
	Races  []RaceReadiness  `json:"races"`
	Fleets []FleetReadiness `json:"fleets"`
	Hidden Hidden           `json:"hidden"`

	detail ReadinessDetail
}

// ReadinessDetail says how much the formats other than JSON show.
type ReadinessDetail struct {
	// OneFleet leaves out the summary; EveryFleet lists the healthy ones too.
	OneFleet, EveryFleet, PerShip bool
}

// RaceReadiness counts a race's fleets by state.
type RaceReadiness struct {
	ID             game.RaceID `json:"id"`
	Name           string      `json:"name"`
	Fleets         int         `json:"fleets"`
	MissionCapable int         `json:"mission_capable"`
	Available      int         `json:"available"`
	Unavailable    int         `json:"unavailable"`
	NeedFuel       int         `json:"need_fuel"`
	NeedRepair     int         `json:"need_repair"`
	NeedReload     int         `json:"need_reload"`
}

// FleetRatings is a fleet's four ratings, spelled as the game does.
type FleetRatings struct {
	Fuel         string `json:"fuel"`
	Systems      string `json:"systems"`
	Missiles     string `json:"missiles"`
	Availability string `json:"availability"`
}

// Ratings spells out a fleet's ratings.
func Ratings(r *rating.Fleet) FleetRatings {
	return FleetRatings{
		Fuel:         r.Fuel.String(),
		Systems:      r.Systems.String(),
		Missiles:     r.Missiles.String(),
		Availability: r.Availability.String(),
	}
}

// FleetReadiness is one fleet's ratings and its ships'.
type FleetReadiness struct {
	ID     game.FleetID       `json:"id"`
	Name   string             `json:"name"`
	RaceID game.RaceID        `json:"race_id"`
	System Ref[game.SystemID] `json:"system"`
	FleetRatings
	// Needs are the recovery queues that the ratings qualify the fleet for.
	Needs []ai.Step `json:"needs"`
	// Hypothetical marks a player's fleet, which the game does not rate.
	Hypothetical bool            `json:"hypothetical"`
	Quirks       []quirk.Name    `json:"quirks"`
	Ships        []ShipReadiness `json:"ships"`

	race    string
	trouble int
}

// ShipReadiness is one ship's ratings, with the figure behind each downgrade.
type ShipReadiness struct {
	ID       game.ShipID `json:"id"`
	Name     string      `json:"name"`
	Role     string      `json:"role"`
	Fuel     string      `json:"fuel"`
	Systems  string      `json:"systems"`
	Missiles string      `json:"missiles"`
	Findings []string    `json:"findings"`
}

// NewReadiness words the ratings.
func NewReadiness(result campaign.ReadinessResult, detail ReadinessDetail) *Readiness {
	v := NewScope(result.Scope).readiness(result.Fleets)
	v.detail = detail
	return v
}

func (s Scope) readiness(fleets []campaign.RatedFleet) *Readiness {
	v := &Readiness{Header: s.Header(), Hidden: s.Hidden()}
	races := map[game.RaceID]*RaceReadiness{}
	for _, rated := range fleets {
		fleet := s.FleetReadiness(rated)
		v.Fleets = append(v.Fleets, fleet)
		if races[fleet.RaceID] == nil {
			races[fleet.RaceID] = &RaceReadiness{ID: fleet.RaceID, Name: fleet.race}
		}
		races[fleet.RaceID].Count(rated)
	}
	for _, race := range s.World.Races() {
		if summary := races[race.ID]; summary != nil {
			v.Races = append(v.Races, *summary)
		}
	}
	return v
}

// Count adds a fleet to the race's counts.
func (r *RaceReadiness) Count(fleet campaign.RatedFleet) {
	r.Fleets++
	switch fleet.Rating.Availability {
	case rating.MissionCapable:
		r.MissionCapable++
	case rating.Available:
		r.Available++
	default:
		r.Unavailable++
	}
	for _, need := range fleet.Needs {
		switch need {
		case ai.Fuel:
			r.NeedFuel++
		case ai.Repair:
			r.NeedRepair++
		case ai.Reload:
			r.NeedReload++
		}
	}
}

// FleetReadiness words one fleet's ratings.
func (s Scope) FleetReadiness(from campaign.RatedFleet) FleetReadiness {
	f, rated := from.Fleet, from.Rating
	race := s.World.Race(f.Race)
	fleet := FleetReadiness{
		ID:           f.ID,
		Name:         f.Name,
		RaceID:       f.Race,
		System:       systemRef(race, f.System),
		FleetRatings: Ratings(rated),
		Needs:        from.Needs,
		Hypothetical: !race.NPR,
		Quirks:       rated.AllQuirks(),
		Ships:        make([]ShipReadiness, len(rated.Ships)),
		race:         race.Name,
		trouble:      trouble(rated),
	}
	for i, ship := range rated.Ships {
		fleet.Ships[i] = ShipReadiness{
			ID:       ship.ID,
			Name:     s.World.DisplayName(s.World.Ship(ship.ID)),
			Role:     ship.Role.String(),
			Fuel:     ship.Fuel.String(),
			Systems:  ship.Systems.String(),
			Missiles: ship.Missiles.String(),
			Findings: Each(ship.Findings, wordFinding),
		}
	}
	return fleet
}

func systemRef(race *game.Race, id game.SystemID) Ref[game.SystemID] {
	return Ref[game.SystemID]{ID: id, Name: race.SystemName(id)}
}

// Trouble is 0 for a healthy fleet, and rises with the grades lost.
func (f FleetReadiness) Trouble() int { return f.trouble }

// trouble orders fleets for reading: Unavailable first, then by the grades lost. 0 is healthy.
func trouble(r *rating.Fleet) int {
	const unavailableWeight = 10
	lost := int(rating.FuelSufficient - r.Fuel)
	lost += int(rating.FullyOperational - r.Systems)
	lost += int(max(rating.ReloadNotNeeded-r.Missiles, 0))
	if r.Availability == rating.Unavailable {
		lost += unavailableWeight
	}
	return lost
}
