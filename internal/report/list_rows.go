package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Owned starts the row of an object that a race has or knows.
type Owned[ID ~int64] struct {
	ID     ID          `json:"id"`
	Name   string      `json:"name"`
	RaceID game.RaceID `json:"race_id"`

	raceName string
}

func owned[ID ~int64](race *game.Race, id ID, name string) Owned[ID] {
	return Owned[ID]{ID: id, Name: name, RaceID: race.ID, raceName: race.Name}
}

func ownedColumns(more []listColumn) []listColumn {
	return append([]listColumn{{"ID>", "id"}, {"Name", "name"}, {"Race", "race_id"}}, more...)
}

func (o Owned[ID]) cellsWith(more ...listCell) []listCell {
	race := Ref[game.RaceID]{ID: o.RaceID, Name: o.raceName}
	return append([]listCell{idCell(o.ID), textCell(o.Name), refCell(race)}, more...)
}

// ListedGame is a game of the save.
type ListedGame struct {
	GameRef
	Chosen bool `json:"chosen"`
}

var gameColumns = []listColumn{{"ID>", "id"}, {"Name", "name"}, {"Date", "date"}, {"Chosen", "chosen"}}

func (g ListedGame) cells() []listCell {
	return []listCell{idCell(g.ID), textCell(g.Name), textCell(g.Date), flagCell(g.Chosen)}
}

func (s Scope) listGame(g game.GameRow) ListedGame {
	return ListedGame{GameRef: gameRef(g), Chosen: g.ID == s.World.Game.ID}
}

// ListedRace is a race.
type ListedRace struct {
	ID       game.RaceID `json:"id"`
	Name     string      `json:"name"`
	NPR      bool        `json:"npr"`
	Kind     string      `json:"kind"`
	Fleets   int         `json:"fleets"`
	Ships    int         `json:"ships"`
	Colonies int         `json:"colonies"`
}

var raceColumns = []listColumn{
	{"ID>", "id"}, {"Name", "name"}, {"Kind", "kind"},
	{"Fleets>", "fleets"}, {"Ships>", "ships"}, {"Colonies>", "colonies"},
}

func (r ListedRace) cells() []listCell {
	return []listCell{
		idCell(r.ID), textCell(r.Name), textCell(r.Kind),
		countCell(r.Fleets), countCell(r.Ships), countCell(r.Colonies),
	}
}

var factionNames = map[game.Faction]string{
	game.NoFaction: "Standard NPR", game.Precursors: "Precursors", game.StarSwarm: "Star Swarm",
	game.Invaders: "Invaders", game.Rakhas: "Rakhas", game.Raiders: "Raiders", game.Ancients: "Ancients",
}

// RaceKind says whether a race is the player's, a Standard NPR or a special faction.
func RaceKind(race *game.Race) string {
	if !race.NPR {
		return "Player"
	}
	if name, known := factionNames[race.Faction]; known {
		return name
	}
	return fmt.Sprintf("Special faction %d", race.Faction)
}

func (s Scope) listRace(race *game.Race) ListedRace {
	row := ListedRace{
		ID:       race.ID,
		Name:     race.Name,
		NPR:      race.NPR,
		Kind:     RaceKind(race),
		Colonies: len(s.World.ColoniesOf(race.ID)),
	}
	for _, fleet := range s.World.FleetsOf(race.ID) {
		row.Fleets++
		row.Ships += len(fleet.Ships)
	}
	return row
}

// ListedColony is a colony.
type ListedColony struct {
	Owned[game.ColonyID]
	System           Ref[game.SystemID] `json:"system"`
	Fuel             game.Litres        `json:"fuel"`
	Refuelling       bool               `json:"refuelling"`
	AutoRefuel       bool               `json:"auto_refuel"`
	OrdnanceTransfer bool               `json:"ordnance_transfer"`
	Missiles         game.Number        `json:"missiles"`
}

var colonyColumns = ownedColumns([]listColumn{
	{"System", "system_id"}, {"Fuel, litres>", "fuel"}, {"Refuels", "refuelling"},
	{"Automatic", "auto_refuel"}, {"Reloads", "ordnance_transfer"}, {"Missiles>", "missiles"},
})

func (c ListedColony) cells() []listCell {
	return c.cellsWith(
		refCell(c.System), amountCell(c.Fuel), flagCell(c.Refuelling),
		flagCell(c.AutoRefuel), flagCell(c.OrdnanceTransfer), amountCell(c.Missiles),
	)
}

func (s Scope) listColonies(race *game.Race) []ListedColony {
	return Each(s.World.ColoniesOf(race.ID), func(c *game.Colony) ListedColony {
		return ListedColony{
			Owned:            owned(race, c.ID, c.Name),
			System:           systemRef(race, c.System),
			Fuel:             c.Fuel,
			Refuelling:       c.Refuelling.Positive(),
			AutoRefuel:       c.AutoRefuel,
			OrdnanceTransfer: c.OrdnanceTransfer.Positive(),
			Missiles:         game.Sum(c.Ordnance, func(r game.Rounds) game.Number { return r.Amount }),
		}
	})
}

// ListedSystem is a system as one race knows it.
type ListedSystem struct {
	Owned[game.SystemID]
	Value  game.SystemValue `json:"value"`
	Danger game.Number      `json:"danger"`
}

var systemColumns = ownedColumns([]listColumn{{"Value>", "value"}, {"Danger>", "danger"}})

func (s ListedSystem) cells() []listCell {
	return s.cellsWith(textCell(Digits(s.Value)), countCell(s.Danger.Int()))
}

func listSystems(race *game.Race) []ListedSystem {
	return Each(race.Systems, func(s game.KnownSystem) ListedSystem {
		return ListedSystem{Owned: owned(race, s.ID, s.Name), Value: s.Value, Danger: s.Danger}
	})
}

// ListedJumpPoint is a jump point in a system that a race knows.
type ListedJumpPoint struct {
	Owned[game.JumpPointID]
	System     Ref[game.SystemID] `json:"system"`
	Explored   bool               `json:"explored"`
	Stabilised bool               `json:"stabilised"`
}

var jumpPointColumns = ownedColumns([]listColumn{
	{"System", "system_id"}, {"Explored", "explored"}, {"Stabilised", "stabilised"},
})

func (j ListedJumpPoint) cells() []listCell {
	return j.cellsWith(refCell(j.System), flagCell(j.Explored), flagCell(j.Stabilised))
}

func listJumpPoint(known campaign.KnownJumpPoint) ListedJumpPoint {
	race, point := known.Race, known.Point
	return ListedJumpPoint{
		Owned:      owned(race, point.ID, race.JumpPointName(point)),
		System:     systemRef(race, point.System),
		Explored:   race.Survey(point.ID).Explored,
		Stabilised: point.Stabilised(),
	}
}
