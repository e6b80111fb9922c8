package report

import "github.com/aurorasim/aurorasim/internal/game"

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
	{"System", "system_id"}, {"Group", "group"}, {"Ships>", "ships"},
	{"km/s>", "speed"}, {"Orders>", "orders"}, {"Redeploying", "redeploying"},
})

func (f ListedFleet) cells() []listCell {
	return f.cellsWith(
		refCell(f.System), textCell(f.Group), countCell(f.Ships),
		countCell(f.Speed), countCell(f.Orders), flagCell(f.Redeploying),
	)
}

func (s Scope) listFleet(fleet *game.Fleet) ListedFleet {
	race := s.World.Race(fleet.Race)
	row := ListedFleet{
		Owned:       owned(race, fleet.ID, fleet.Name),
		System:      systemRef(race, fleet.System),
		Ships:       len(fleet.Ships),
		Speed:       fleet.Speed,
		Orders:      len(fleet.Orders),
		Redeploying: fleet.Redeploying,
	}
	if group := s.World.Group(fleet.Group); group != nil {
		row.Group = group.Name
	}
	return row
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
	Hull         string            `json:"hull"`
}

var listedShipColumns = ownedColumns([]listColumn{
	{"Class", "class"}, {"Fleet", "fleet_id"}, {"Sub-fleet>", "subfleet_id"}, {"Squadron>", "squadron_id"},
	{"Docked in>", "mothership_id"}, {"Fuel, litres>", "fuel"}, {"Hull", "hull"},
})

func (s ListedShip) cells() []listCell {
	return s.cellsWith(
		textCell(s.Class), refCell(s.Fleet), idCell(s.SubFleetID), idCell(s.SquadronID),
		idCell(s.MothershipID), amountCell(s.Fuel), textCell(s.Hull),
	)
}

func (s Scope) listShip(ship *game.Ship) ListedShip {
	fleet := s.World.Fleet(ship.Fleet)
	return ListedShip{
		Owned:        owned(s.World.Race(fleet.Race), ship.ID, s.World.DisplayName(ship)),
		Class:        ship.Class.Name,
		Fleet:        fleetRef(fleet),
		SubFleetID:   ship.SubFleet,
		SquadronID:   ship.Squadron,
		MothershipID: ship.Mothership,
		Fuel:         ship.Fuel,
		Hull:         ship.Class.HullAbbr,
	}
}

// ListedSubFleet is a sub-fleet. Its ships are its direct members.
type ListedSubFleet struct {
	Owned[game.SubFleetID]
	Fleet    Ref[game.FleetID] `json:"fleet"`
	ParentID game.SubFleetID   `json:"parent_id"`
	Ships    int               `json:"ships"`
}

var subFleetColumns = ownedColumns([]listColumn{{"Fleet", "fleet_id"}, {"Parent>", "parent_id"}, {"Ships>", "ships"}})

func (s ListedSubFleet) cells() []listCell {
	return s.cellsWith(refCell(s.Fleet), idCell(s.ParentID), countCell(s.Ships))
}

func (s Scope) listSubFleet(sub *game.SubFleet) ListedSubFleet {
	fleet := s.World.Fleet(sub.Fleet)
	return ListedSubFleet{
		Owned:    owned(s.World.Race(fleet.Race), sub.ID, sub.Name),
		Fleet:    fleetRef(fleet),
		ParentID: sub.Parent,
		Ships:    len(s.World.SubFleetShips(sub.ID)),
	}
}

// ListedSquadron is a squadron.
type ListedSquadron struct {
	Owned[game.SquadronID]
	Fleet   Ref[game.FleetID] `json:"fleet"`
	Carrier Ref[game.ShipID]  `json:"carrier"`
	Ships   int               `json:"ships"`
}

var squadronColumns = ownedColumns([]listColumn{{"Fleet", "fleet_id"}, {"Carrier", "carrier_id"}, {"Ships>", "ships"}})

func (s ListedSquadron) cells() []listCell {
	return s.cellsWith(refCell(s.Fleet), refCell(s.Carrier), countCell(s.Ships))
}

func (s Scope) listSquadron(squadron *game.Squadron) ListedSquadron {
	carrier := s.World.Ship(squadron.ParentShip)
	fleet := s.World.Fleet(carrier.Fleet)
	return ListedSquadron{
		Owned:   owned(s.World.Race(fleet.Race), squadron.ID, squadron.Name),
		Fleet:   fleetRef(fleet),
		Carrier: Ref[game.ShipID]{ID: carrier.ID, Name: s.World.DisplayName(carrier)},
		Ships:   len(s.World.SquadronShips(squadron.ID)),
	}
}

// ListedClass is a ship class.
type ListedClass struct {
	Owned[game.ClassID]
	Hull  string     `json:"hull"`
	Size  game.HS    `json:"size"`
	Speed game.Speed `json:"speed"`
	Ships int        `json:"ships"`
}

var classColumns = ownedColumns([]listColumn{
	{"Hull", "hull"}, {"Size, HS>", "size"}, {"km/s>", "speed"}, {"Ships>", "ships"},
})

func (c ListedClass) cells() []listCell {
	size := listCell{shown: Figure(c.Size), plain: c.Size.String()}
	return c.cellsWith(textCell(c.Hull), size, countCell(c.Speed), countCell(c.Ships))
}

func (s Scope) listClasses(classes []*game.Class) []ListedClass {
	built := map[*game.Class]int{}
	for _, ship := range s.World.Ships() {
		built[ship.Class]++
	}
	return Each(classes, func(class *game.Class) ListedClass {
		return ListedClass{
			Owned: owned(s.World.Race(class.Race), class.ID, class.Name),
			Hull:  class.HullAbbr,
			Size:  class.Size,
			Speed: class.MaxSpeed,
			Ships: built[class],
		}
	})
}

// ListedCommand is an administrative command.
type ListedCommand struct {
	Owned[game.CommandID]
	ParentID game.CommandID `json:"parent_id"`
	Fleets   int            `json:"fleets"`
}

var commandColumns = ownedColumns([]listColumn{{"Parent>", "parent_id"}, {"Fleets>", "fleets"}})

func (c ListedCommand) cells() []listCell {
	return c.cellsWith(idCell(c.ParentID), countCell(c.Fleets))
}

func (s Scope) listCommands(race *game.Race) []ListedCommand {
	fleets := map[game.CommandID]int{}
	for _, fleet := range s.World.FleetsOf(race.ID) {
		fleets[fleet.Command]++
	}
	var rows []ListedCommand
	for _, c := range s.World.Commands() {
		if c.Race == race.ID {
			row := ListedCommand{Owned: owned(race, c.ID, c.Name), ParentID: c.Parent, Fleets: fleets[c.ID]}
			rows = append(rows, row)
		}
	}
	return rows
}
