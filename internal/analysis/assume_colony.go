package analysis

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

var (
	colonyFuel = typed(readFigure, func(w *game.World, id game.ColonyID, litres game.Number) { w.Colony(id).Fuel = game.Litres(litres) })
	autoRefuel = typed(readFlag, func(w *game.World, id game.ColonyID, on bool) { w.Colony(id).AutoRefuel = on })
	refuelling = typed(readFlag, func(w *game.World, id game.ColonyID, on bool) { w.Colony(id).Refuelling = station(on) })

	ordnanceTransfer = typed(readFlag, func(w *game.World, id game.ColonyID, on bool) { w.Colony(id).OrdnanceTransfer = station(on) })
)

func station(present bool) game.Number { return game.N(lo.Ternary(present, 1, 0)) }

var yardTypes = map[string]game.YardType{"naval": game.NavalYard, "commercial": game.CommercialYard}

func readYardType(text string) (game.YardType, error) {
	kind, known := yardTypes[lookup.Fold(text)]
	if !known {
		return 0, lookup.Unknown("kind of yard", text, []string{"naval", "commercial"})
	}
	return kind, nil
}

// yard adds one slipway, tooled, that takes the largest of the race's classes.
var yard = typed(readYardType, func(w *game.World, id game.ColonyID, kind game.YardType) {
	added := game.Shipyard{Race: w.Colony(id).Race, Name: "Assumed yard", Colony: id, Type: kind, Slipways: game.N(1)}
	for _, class := range w.Saved().Classes {
		if tons := game.Number(class.Size).Times(game.TonsPerHS); class.Race == added.Race && tons.Above(added.Tons) {
			added.Tons, added.BuildClass = tons, class.ID
		}
	}
	w.AddShipyard(added)
})

// colonyOrdnance takes MISSILE:COUNT for one type, or a bare count for every
// type that the race's loadouts name. 0 or none empties the stockpile.
func colonyOrdnance(w *game.World, id int64, text string) (func(*game.World), error) {
	colony := game.ColonyID(id)
	missiles := raceMissiles(w, w.Colony(colony))
	if cut := strings.LastIndex(text, ":"); cut >= 0 {
		name := text[:cut]
		match, found := lo.Find(missiles, func(m *game.Missile) bool {
			return lookup.Fold(m.Name) == lookup.Fold(name) || game.N(m.ID).String() == strings.TrimSpace(name)
		})
		if !found {
			return nil, lookup.Unknown("missile", name, lo.Map(missiles, func(m *game.Missile, _ int) string { return m.Name }))
		}
		missiles, text = []*game.Missile{match}, text[cut+1:]
	}
	count, err := readFigure(strings.Replace(lookup.Fold(text), "none", "0", 1))
	return func(w *game.World) {
		c := w.Colony(colony)
		c.Ordnance = slices.DeleteFunc(c.Ordnance, func(r game.Rounds) bool { return slices.Contains(missiles, r.Missile) })
		for _, m := range missiles {
			if count.Positive() {
				c.Ordnance = append(c.Ordnance, game.Rounds{Missile: m, Amount: count})
			}
		}
	}, err
}

// raceMissiles lists the types that the colony holds or that its race's ships are meant to.
func raceMissiles(w *game.World, c *game.Colony) []*game.Missile {
	rounds := slices.Clone(c.Ordnance)
	for _, f := range w.FleetsOf(c.Race) {
		for _, s := range f.Ships {
			rounds = append(rounds, s.Class.Template...)
		}
	}
	return lo.UniqMap(rounds, func(r game.Rounds, _ int) *game.Missile { return r.Missile })
}

// hostileSTO puts hostile surface-to-orbit weapons on the colony's body, as its own race sees it.
var hostileSTO = typed(readFlag, func(w *game.World, id game.ColonyID, present bool) {
	c := w.Colony(id)
	race := w.EditRace(c.Race)
	race.Hostiles = slices.DeleteFunc(race.Hostiles, func(contact game.ContactRow) bool {
		subject := w.Colony(game.ColonyID(contact.Subject))
		return contact.Type == game.STOContact && subject != nil && subject.BodyID == c.BodyID
	})
	if present {
		race.Hostiles = append(race.Hostiles, game.ContactRow{
			Viewer: race.ID, Type: game.STOContact, Subject: int64(id), System: c.System, LastUpdate: w.Game.Time,
		})
	}
})
