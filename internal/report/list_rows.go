package report

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Owned starts the row of an object that a race has or knows.
type Owned[ID ~int64] struct {
	ID     ID          `json:"id"`
	Name   string      `json:"name"`
	RaceID game.RaceID `json:"race_id"`

	race string
}

func owned[ID ~int64](race *game.Race, id ID, name string) Owned[ID] {
	return Owned[ID]{id, name, race.ID, race.Name}
}

func ownedColumns(more ...listColumn) []listColumn {
	return append([]listColumn{{"ID>", "id"}, {"Name", "name"}, {"Race", "race_id"}}, more...)
}

func (o Owned[ID]) and(more ...listCell) []listCell {
	return append([]listCell{idCell(o.ID), textCell(o.Name), refCell(o.race, o.RaceID)}, more...)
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

var raceColumns = []listColumn{{"ID>", "id"}, {"Name", "name"}, {"Kind", "kind"}, {"Fleets>", "fleets"}, {"Ships>", "ships"}, {"Colonies>", "colonies"}}

func (r ListedRace) cells() []listCell {
	return []listCell{idCell(r.ID), textCell(r.Name), textCell(r.Kind), countCell(r.Fleets), countCell(r.Ships), countCell(r.Colonies)}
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
	return lo.ValueOr(factionNames, race.Faction, fmt.Sprintf("Special faction %d", race.Faction))
}

func (s Scope) listRace(race *game.Race, _ int) ListedRace {
	fleets := s.World.FleetsOf(race.ID)
	ships := lo.SumBy(fleets, func(f *game.Fleet) int { return len(f.Ships) })
	return ListedRace{race.ID, race.Name, race.NPR, RaceKind(race), len(fleets), ships, len(s.World.ColoniesOf(race.ID))}
}

// ListedFleet is a fleet.
type ListedFleet struct {
	Owned[game.FleetID]
	System      Ref[game.SystemID] `json:"system"`
	Group       string             `json:"group"`
	Ships       int                `json:"ships"`
	Speed       game.Speed         `json:"speed"`
	Orders      int                `json:"orders"`
	Redeploying bool               `json:"redeploying"`
}

var fleetColumns = ownedColumns([]listColumn{
	{"System", "system_id"}, {"Group", "group"}, {"Ships>", "ships"}, {"km/s>", "speed"}, {"Orders>", "orders"}, {"Redeploying", "redeploying"},
}...)

func (f ListedFleet) cells() []listCell {
	return f.and(refCell(f.System.Name, f.System.ID), textCell(f.Group), countCell(f.Ships), countCell(f.Speed), countCell(f.Orders), flagCell(f.Redeploying))
}

func (s Scope) listFleets(race *game.Race, _ int) []ListedFleet {
	return lo.Map(s.World.FleetsOf(race.ID), func(f *game.Fleet, _ int) ListedFleet {
		group := lo.FromPtr(s.World.Group(f.Group)).Name
		return ListedFleet{owned(race, f.ID, f.Name), systemRef(race, f.System), group, len(f.Ships), f.Speed, len(f.Orders), f.Redeploying}
	})
}

// ListedShip is a ship.
type ListedShip struct {
	Owned[game.ShipID]
	Class        string            `json:"class"`
	Fleet        Ref[game.FleetID] `json:"fleet"`
	SubFleetID   game.SubFleetID   `json:"subfleet_id"`
	SquadronID   game.SquadronID   `json:"squadron_id"`
	MothershipID game.ShipID       `json:"mothership_id"`
	Fuel         game.Litres       `json:"fuel"`
}

var listedShipColumns = ownedColumns([]listColumn{
	{"Class", "class"}, {"Fleet", "fleet_id"}, {"Sub-fleet>", "subfleet_id"}, {"Squadron>", "squadron_id"}, {"Docked in>", "mothership_id"}, {"Fuel, litres>", "fuel"},
}...)

func (s ListedShip) cells() []listCell {
	return s.and(textCell(s.Class), refCell(s.Fleet.Name, s.Fleet.ID), idCell(s.SubFleetID), idCell(s.SquadronID), idCell(s.MothershipID), amountCell(s.Fuel))
}

func (s Scope) listShips(race *game.Race, _ int) []ListedShip {
	var rows []ListedShip
	for _, f := range s.World.FleetsOf(race.ID) {
		for _, x := range f.Ships {
			rows = append(rows, ListedShip{owned(race, x.ID, s.World.DisplayName(x)), x.Class.Name, fleetRef(f), x.SubFleet, x.Squadron, x.Mothership, x.Fuel})
		}
	}
	return rows
}

// ListedCommand is an administrative command.
type ListedCommand struct {
	Owned[game.CommandID]
	ParentID game.CommandID `json:"parent_id"`
	Fleets   int            `json:"fleets"`
}

var commandColumns = ownedColumns(listColumn{"Parent>", "parent_id"}, listColumn{"Fleets>", "fleets"})

func (c ListedCommand) cells() []listCell { return c.and(idCell(c.ParentID), countCell(c.Fleets)) }

func (s Scope) listCommands(race *game.Race, _ int) []ListedCommand {
	fleets := lo.CountValuesBy(s.World.FleetsOf(race.ID), func(f *game.Fleet) game.CommandID { return f.Command })
	return lo.FilterMap(s.World.Commands(), func(c *game.CommandRow, _ int) (ListedCommand, bool) {
		return ListedCommand{owned(race, c.ID, c.Name), c.Parent, fleets[c.ID]}, c.Race == race.ID
	})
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
	{"System", "system_id"}, {"Fuel, litres>", "fuel"}, {"Refuels", "refuelling"}, {"Automatic", "auto_refuel"}, {"Reloads", "ordnance_transfer"}, {"Missiles>", "missiles"},
}...)

func (c ListedColony) cells() []listCell {
	return c.and(refCell(c.System.Name, c.System.ID), amountCell(c.Fuel), flagCell(c.Refuelling), flagCell(c.AutoRefuel), flagCell(c.OrdnanceTransfer), amountCell(c.Missiles))
}

func (s Scope) listColonies(race *game.Race, _ int) []ListedColony {
	return lo.Map(s.World.ColoniesOf(race.ID), func(c *game.Colony, _ int) ListedColony {
		missiles := game.Sum(c.Ordnance, func(r game.Rounds) game.Number { return r.Amount })
		return ListedColony{owned(race, c.ID, c.Name), systemRef(race, c.System), c.Fuel, c.Refuelling.Positive(), c.AutoRefuel, c.OrdnanceTransfer.Positive(), missiles}
	})
}

// ListedSystem is a system as one race knows it.
type ListedSystem struct {
	Owned[game.SystemID]
	Value  game.SystemValue `json:"value"`
	Danger game.Number      `json:"danger"`
}

var systemColumns = ownedColumns(listColumn{"Value>", "value"}, listColumn{"Danger>", "danger"})

func (s ListedSystem) cells() []listCell {
	return s.and(textCell(Digits(s.Value)), countCell(s.Danger.Int()))
}

func listSystems(race *game.Race, _ int) []ListedSystem {
	return lo.Map(race.Systems, func(s game.KnownSystem, _ int) ListedSystem {
		return ListedSystem{owned(race, s.ID, s.Name), s.Value, s.Danger}
	})
}

// ListedJumpPoint is a jump point in a system that a race knows.
type ListedJumpPoint struct {
	Owned[game.JumpPointID]
	System     Ref[game.SystemID] `json:"system"`
	Explored   bool               `json:"explored"`
	Stabilised bool               `json:"stabilised"`
}

var jumpPointColumns = ownedColumns([]listColumn{{"System", "system_id"}, {"Explored", "explored"}, {"Stabilised", "stabilised"}}...)

func (j ListedJumpPoint) cells() []listCell {
	return j.and(refCell(j.System.Name, j.System.ID), flagCell(j.Explored), flagCell(j.Stabilised))
}

func (s Scope) listJumpPoints(race *game.Race, _ int) []ListedJumpPoint {
	var rows []ListedJumpPoint
	for _, system := range race.Systems {
		for _, j := range s.World.JumpPointsIn(system.ID) {
			// The game keeps a survey row for points not yet found, so only explored ones are safe to show.
			if explored := race.Survey(j.ID).Explored; explored || !s.NoSpoilers() {
				rows = append(rows, ListedJumpPoint{owned(race, j.ID, race.JumpPointName(j)), systemRef(race, system.ID), explored, j.Stabilised()})
			}
		}
	}
	return rows
}
