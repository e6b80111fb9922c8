package gaps

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// rescue cannot tell where the ships were, unless they are attached to others, so it takes them home.
var rescue = mend{
	text: "They get a new fleet at the capital, which is their line's if they are civilian. " +
		"But if they are docked or in tow with ships that have a fleet, they join that.",
	apply: func(lost []row) {
		if fleet, found := attachedFleet(lost); found {
			for _, ship := range lost {
				ship.run().bringSubFleets(ship, fleet.id())
				ship.set("FleetID", fleet.id())
			}
			return
		}
		first := lost[0]
		d, former := first.run(), first.get("FleetID")
		home, _ := d.home(first.race())
		// The store negates the link of a lost ship when a new fleet takes the ID that it held.
		home.Name = fmt.Sprint("Recovered from fleet ", max(former, -former))
		if former == 0 {
			home.Name = "Recovered " + first.label()
		}
		d.moveToNewFleets(home, lost)
	},
}.provided(hasHome, noHomeForShips)

const noHomeForShips = "their race knows no system to put them in"

// hostLinks lead from a ship to the one that carries or tows it.
var hostLinks = []string{"MothershipID", "TractorParentShipID"}

// attachedFleet is the fleet of a ship that one of the lost ones is docked or in tow with, if all of them suit it.
func attachedFleet(lost []row) (row, bool) {
	for _, ship := range lost {
		for _, partner := range attachedTo(ship) {
			fleet, found := partner.follow("FleetID", fleets)
			if !found {
				continue
			}
			isStranger := func(r row) bool {
				return r.race() != fleet.race() || r.get("ShippingLineID") != fleet.get("ShippingLine")
			}
			return fleet, !slices.ContainsFunc(lost, isStranger)
		}
	}
	return row{}, false
}

func attachedTo(ship row) []row {
	var partners []row
	for _, column := range hostLinks {
		if host, found := ship.follow(column, ships); found {
			partners = append(partners, host)
		}
		if ship.id() != 0 {
			partners = append(partners, ship.sheet.where(column, ship.id())...)
		}
	}
	return partners
}

var giveOwnFleet = mend{
	text: "They get a fleet of their own race: on the spot if it knows the system, else at its capital.",
	apply: func(foreign []row) {
		first := foreign[0]
		d := first.run()
		host, _ := first.owner()
		place, _ := d.home(first.race())
		if d.knows(first.race(), host.get("SystemID")) {
			place.Location, place.OrbitBody = host.location(), game.BodyID(host.get("OrbitBodyID"))
			place.OrbitLagrange = game.LagrangeID(host.get("OrbitLagrangeID"))
		}
		place.Name = "Recovered " + first.label()
		d.moveToNewFleets(place, foreign)
	},
}.provided(hasHome, noHomeForShips)

// moveToNewFleets puts ships into a new fleet. A shipping line's ships get their own, and so stay civilian.
func (d *dryRun) moveToNewFleets(place org.NewFleet, members []row) {
	fleetOfLine := map[int64]int64{}
	for _, ship := range members {
		line := ship.get("ShippingLineID")
		if fleetOfLine[line] == 0 {
			fleetOfLine[line] = d.createFleet(place, ship)
		}
		d.bringSubFleets(ship, fleetOfLine[line])
		ship.set("FleetID", fleetOfLine[line])
	}
}

// bringSubFleets moves the sub-fleets above a ship to its new fleet, if they have lost theirs too.
func (d *dryRun) bringSubFleets(ship row, fleet int64) {
	subFleet, found := d.sheet(subFleets).find(ship.get("SubFleetID"))
	for found && !subFleet.isLoaded() && subFleet.race() == ship.race() &&
		subFleet.get("ParentFleetID") == ship.get("FleetID") {
		subFleet.set("ParentFleetID", fleet)
		subFleet, found = d.sheet(subFleets).find(subFleet.get("ParentSubFleetID"))
	}
}

// civilianJobs gives a civilian fleet's job by the main function of its class.
var civilianJobs = map[game.ClassFunction]game.CivilianFunction{
	8:  1, // freighter
	9:  2, // colony ship
	12: game.CivilianHarvester,
	16: 4, // liner
}

const freighterJob game.CivilianFunction = 1

func (d *dryRun) createFleet(place org.NewFleet, leader row) int64 {
	line := leader.get("ShippingLineID")
	place.Command, place.Group = game.CommandID(d.rootCommand(place.Race)), groupFor(line)
	// The ID is ours to choose, so the fleet is made in a world of its own.
	rows := d.groupRows()
	rows.Last.Fleet = game.FleetID(d.newFleetID() - 1)
	scratch := game.Load(rows)
	fleet := org.New(scratch, nil).CreateFleet(place)
	if line != 0 {
		fleet.ShippingLine, fleet.CivilianFunction = game.ShippingLineID(line), freighterJob
		if class, found := leader.follow("ShipClassID", classes); found {
			if job, isKnown := civilianJobs[game.ClassFunction(class.get("MainFunction"))]; isKnown {
				fleet.CivilianFunction = job
			}
		}
	}
	made, newFleets := scratch.Rows(), &d.game.NewFleets
	newFleets.Fleets = append(newFleets.Fleets, made.Fleets...)
	newFleets.StandingOrders = append(newFleets.StandingOrders, made.StandingOrders...)
	newFleets.History = append(newFleets.History, made.History...)
	d.sheet(fleets).data.Mirror(map[string]float64{
		"FleetID":               float64(fleet.ID),
		"RaceID":                float64(fleet.Race),
		"ParentCommandID":       float64(fleet.Command),
		"NPROperationalGroupID": float64(fleet.Group),
		"ShippingLine":          float64(line),
		"SystemID":              float64(fleet.System),
		"OrbitBodyID":           float64(fleet.OrbitBody),
		"OrbitLagrangeID":       float64(fleet.OrbitLagrange),
		"Speed":                 float64(fleet.Speed),
	}, fleet.Name)
	return int64(fleet.ID)
}

// fleetLinks are the columns in which a missing fleet's ID may linger.
var fleetLinks = []struct {
	table  tableName
	column string
}{
	{ships, "FleetID"}, {subFleets, "ParentFleetID"}, {orders, "FleetID"}, {standingOrders, "FleetID"},
	{conditionalOrders, "FleetID"}, {history, "FleetID"}, {fleets, "AnchorFleetID"}, {subFleets, "AnchorFleetID"},
	{tasks, "FleetID"}, {colonies, "FighterDestFleetID"}, {colonies, "SpaceStationDestFleetID"},
}

// newFleetID passes over the IDs that dead links still hold, so that the new fleet inherits nothing.
func (d *dryRun) newFleetID() int64 {
	for {
		id, isHeld := d.sheet(fleets).newID(), false
		for _, l := range fleetLinks {
			isHeld = isHeld || len(d.sheet(l.table).where(l.column, id)) > 0
		}
		for _, order := range d.sheet(orders).where("DestinationID", id) {
			isHeld = isHeld || order.destinationType() == game.ToFleet
		}
		if !isHeld {
			return id
		}
	}
}

// finishNewFleets hands the new fleets what later mends gave to their mirrors.
func (d *dryRun) finishNewFleets() {
	for i := range d.game.NewFleets.Fleets {
		fleet := &d.game.NewFleets.Fleets[i]
		mirror, _ := d.sheet(fleets).find(int64(fleet.ID))
		fleet.Speed = game.Speed(mirror.get("Speed"))
		fleet.Command = game.CommandID(mirror.get("ParentCommandID"))
		fleet.OrbitBody = game.BodyID(mirror.get("OrbitBodyID"))
		fleet.OrbitLagrange = game.LagrangeID(mirror.get("OrbitLagrangeID"))
	}
}
