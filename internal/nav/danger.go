package nav

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// DangerMemory is how long a hostile contact keeps a system dangerous.
const DangerMemory = game.Year

var threatening = []game.ContactType{
	game.ShipContact, game.PopulationContact, game.GroundContact, game.STOContact, game.ShipyardContact,
}

// Dangers gives each system that an NPR's fleet stays out of when it is set to avoid danger, and why.
func Dangers(w *game.World, race *game.Race) map[game.SystemID]Bar {
	dangers := ratedDangers(w, race)
	for _, contact := range race.Hostiles {
		age := w.Game.Time.Sub(contact.LastUpdate)
		if slices.Contains(threatening, contact.Type) && age.Below(game.Seconds(game.N(DangerMemory))) {
			dangers[contact.System] = HostileContact
		}
	}
	return dangers
}

// ratedDangers are the systems whose danger rating the race's own ships there do not outweigh.
func ratedDangers(w *game.World, race *game.Race) map[game.SystemID]Bar {
	dangers := map[game.SystemID]Bar{}
	protection := map[game.SystemID]game.Number{}
	for _, f := range w.FleetsOf(race.ID) {
		if system := race.System(f.System); system != nil && !system.Danger.IsZero() {
			here := game.Sum(f.Ships, func(s *game.Ship) game.Number { return s.Class.ProtectionValue })
			protection[f.System] = protection[f.System].Add(here)
		}
	}
	for i := range race.Systems {
		system := &race.Systems[i]
		if !system.Danger.IsZero() && !protection[system.ID].Above(system.Danger) {
			dangers[system.ID] = DangerRating
		}
	}
	return dangers
}
