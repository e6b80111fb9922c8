package analysis

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
)

// editKnowers changes every NPR that knows the system.
func editKnowers(w *game.World, id game.SystemID, change func(*game.Race)) {
	for _, race := range ai.NPRs(w) {
		if race.System(id) != nil {
			change(w.EditRace(race.ID))
		}
	}
}

var danger = typed(readFigure, func(w *game.World, id game.SystemID, rating game.Number) {
	editKnowers(w, id, func(race *game.Race) { race.System(id).Danger = rating })
})

const highestValue = 6

func readSystemValue(text string) (game.SystemValue, error) {
	value, err := readFigure(text)
	if err != nil || !value.Equal(value.Trunc()) || value.Int() > highestValue {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text, highestValue)
	}
	return game.SystemValue(value.Int()), nil
}

var systemValue = typed(readSystemValue, func(w *game.World, id game.SystemID, value game.SystemValue) {
	editKnowers(w, id, func(race *game.Race) { race.System(id).Value = value })
})

// hostileShips adds a hostile ship seen just now, or forgets every hostile contact in the system.
var hostileShips = typed(readFlag, func(w *game.World, id game.SystemID, present bool) {
	editKnowers(w, id, func(race *game.Race) {
		if present {
			race.Hostiles = append(race.Hostiles, game.ContactRow{Viewer: race.ID, Type: game.ShipContact, System: id, LastUpdate: w.Game.Time})
		} else {
			race.Hostiles = slices.DeleteFunc(race.Hostiles, func(c game.ContactRow) bool { return c.System == id })
		}
	})
})

var stabilised = typed(readFlag, (*game.World).Stabilise)
