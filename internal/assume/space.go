package assume

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

var systemSpecs = []Spec{
	{
		Kind: lookup.SystemKind, Field: Danger, Takes: Figure,
		About: "the NPRs' danger rating", apply: systemEdit(setDanger),
	},
	{
		Kind: lookup.SystemKind, Field: SystemValue, Takes: ValueRank,
		About: "its value to the NPRs", apply: systemEdit(setSystemValue),
	},
	{
		Kind: lookup.SystemKind, Field: Hostile, Takes: Flag,
		About: "a hostile ship that the NPRs have just seen", apply: systemEdit(setHostileShip),
	},
}

var jumpPointSpecs = []Spec{
	{
		Kind: lookup.JumpPointKind, Field: Stabilised, Takes: Flag,
		About: "ships need no jump drive to leave through it", apply: jumpPointEdit((*game.World).Stabilise),
	},
	{
		Kind: lookup.JumpPointKind, Field: Blocked, Takes: Flag,
		About: "closed both ways, to every fleet", apply: jumpPointEdit((*game.World).Block),
	},
}

// systemEdit changes every NPR that knows the system.
func systemEdit(change func(*game.World, *game.Race, game.SystemID, Value)) edit {
	return func(w *game.World, id int64, value Value) bool {
		system := game.SystemID(id)
		for _, race := range w.Races() {
			if race.NPR && race.System(system) != nil {
				change(w, w.EditRace(race.ID), system, value)
			}
		}
		return true
	}
}

func setDanger(_ *game.World, race *game.Race, system game.SystemID, value Value) {
	race.System(system).Danger = value.Amount
}

func setSystemValue(_ *game.World, race *game.Race, system game.SystemID, value Value) {
	race.System(system).Value = game.SystemValue(value.Amount.Int())
}

// setHostileShip adds a hostile ship seen just now, or forgets every hostile contact in the system.
func setHostileShip(w *game.World, race *game.Race, system game.SystemID, value Value) {
	if !value.On {
		race.Hostiles = slices.DeleteFunc(race.Hostiles, func(c game.ContactRow) bool { return c.System == system })
		return
	}
	race.Hostiles = append(race.Hostiles, game.ContactRow{
		Viewer: race.ID, Type: game.ShipContact, System: system, LastUpdate: w.Game.Time,
	})
}

func jumpPointEdit(set func(*game.World, game.JumpPointID, bool)) edit {
	return func(w *game.World, id int64, value Value) bool {
		if w.JumpPoint(game.JumpPointID(id)) == nil {
			return false
		}
		set(w, game.JumpPointID(id), value.On)
		return true
	}
}
