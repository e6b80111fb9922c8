package gaps

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// each mends the rows of a gap one by one.
func each(text string, apply func(row)) mend {
	return mend{text: text, apply: func(rows []row) {
		for _, r := range rows {
			apply(r)
		}
	}}
}

// leave is no mend at all, with the reason.
func leave(why string) mend { return mend{text: "Left alone: " + why + "."} }

// provided leaves the gap when the save lacks what the mend needs.
func (m mend) provided(possible func(row) bool, whyNot string) mend {
	m.possible, m.otherwise = possible, leave(whyNot).text
	return m
}

// zero sets a column to 0.
func zero(text, column string) mend { return each(text, func(r row) { r.set(column, 0) }) }

func clearLink(column string) mend { return zero("The link is cleared.", column) }

func openCycle(text, parentColumn string) mend {
	return mend{text: text, apply: func(cycle []row) { cycle[0].set(parentColumn, 0) }}
}

// giveFirst points a link at the first row of a table.
func giveFirst(text, column string, from tableName) mend {
	first := func(r row) (int64, bool) {
		for candidate := range r.run().sheet(from).loadedRows {
			return candidate.id(), true
		}
		return 0, false
	}
	return each(text, func(r row) {
		id, _ := first(r)
		r.set(column, id)
	}).provided(func(r row) bool {
		_, found := first(r)
		return found
	}, fmt.Sprintf("%s is empty, so restore it from a backup", from))
}

var (
	restoreFromBackup = leave("restore the missing row from a backup")
	cutOrders         = each("That order and those after it are deleted.", row.delete)
)

var unassign = each("The officer is unassigned.", func(r row) {
	r.set("CommandType", 0)
	r.set("CommandID", 0)
})

var takeFleetsRace = each("They get the fleet's race.", func(r row) { r.set("RaceID", int64(r.fleet().Race)) })

// evidentRace is the race of a row's owner, of its colony, or of the ships that are of it or in it, or else 0.
func (r row) evidentRace() game.RaceID {
	var witnesses []row
	t := r.sheet.table
	if owner, found := r.owner(); found {
		witnesses = append(witnesses, owner)
	}
	if colony, found := r.follow("PopulationID", colonies); found && t.name != colonies {
		witnesses = append(witnesses, colony)
	}
	switch t.name {
	case classes:
		witnesses = append(witnesses, r.run().sheet(ships).where("ShipClassID", r.id())...)
	case fleets:
		witnesses = append(witnesses, r.run().sheet(ships).where("FleetID", r.id())...)
	}
	for _, witness := range witnesses {
		if r.run().sheet(races).has(int64(witness.race())) {
			return witness.race()
		}
	}
	return 0
}

var giveSpecies = each("The species of its race is filled in.", func(r row) {
	r.set("SpeciesID", r.run().speciesOf(r.race()))
}).provided(func(r row) bool { return r.run().speciesOf(r.race()) != 0 },
	"no species of its race is left, so restore that from a backup")

// speciesOf is the species of a race's capital, or else of its first other colony, ship or officer, or 0.
func (d *dryRun) speciesOf(race game.RaceID) int64 {
	if found, isCached := d.species[race]; isCached {
		return found
	}
	var found int64
	for _, table := range []tableName{colonies, ships, officers} {
		for _, r := range d.sheet(table).where("RaceID", int64(race)) {
			_, hasSpecies := r.follow("SpeciesID", species)
			if hasSpecies && (found == 0 || (table == colonies && r.number("Capital") != 0)) {
				found = r.get("SpeciesID")
			}
		}
	}
	d.species[race] = found
	return found
}

// makeSystemKnown needs the colony's body to bear out its system, or it would only reveal a wrong one.
var makeSystemKnown = mend{text: "The race gets to know the system again, under a new name.", apply: func(rows []row) {
	colony := rows[0]
	colony.run().sheet(knownSystems).data.Insert(raw.Insertion{
		Numbers: map[string]float64{"RaceID": colony.number("RaceID"), "SystemID": colony.number("SystemID")},
		Texts:   map[string]string{"Name": fmt.Sprint("Recovered system ", colony.get("SystemID"))},
	})
}}.provided(func(colony row) bool {
	systemSheet := colony.run().sheet(systems)
	exists := systemSheet.column("SystemID") == nil || systemSheet.has(colony.get("SystemID"))
	return exists && systemOfBody(colony) == colony.get("SystemID")
}, "that system is missing or is not its body's, so restore the row from a backup")

const noHome = "its race knows no system to put it in"

func hasHome(r row) bool {
	_, found := r.run().home(r.race())
	return found
}

var moveToCapital = each("It moves to its race's capital, and its orders are cleared.", func(fleet row) {
	home, _ := fleet.run().home(fleet.race())
	fleet.set("SystemID", int64(home.System))
	fleet.set("OrbitBodyID", int64(home.OrbitBody))
	fleet.set("OrbitLagrangeID", 0)
	fleet.set("RedeployOrderGiven", 0)
	for _, column := range []string{"Xcor", "LastXcor", "IncrementStartX"} {
		fleet.setNumber(column, float64(home.Position.X))
	}
	for _, column := range []string{"Ycor", "LastYcor", "IncrementStartY"} {
		fleet.setNumber(column, float64(home.Position.Y))
	}
	for _, order := range fleet.run().sheet(orders).where("FleetID", fleet.id()) {
		order.delete()
	}
}).provided(hasHome, noHome)

var landAtCapital = each("It lands at its race's capital.", func(r row) {
	r.set("ShipID", 0)
	r.set("PopulationID", int64(r.run().capital(r.race())))
}).provided(func(r row) bool { return r.run().capital(r.race()) != 0 }, "its race has no colony to land it at")

var addRoot = mend{text: "The race gets a root command.", apply: func(rows []row) {
	d, race := rows[0].run(), rows[0].race()
	sh := d.sheet(commands)
	id := sh.newID()
	sh.data.Insert(raw.Insertion{
		Numbers: map[string]float64{
			"NavalAdminCommandID":  float64(id),
			"RaceID":               float64(race),
			"PopulationID":         float64(d.capital(race)),
			"ParentAdminCommandID": 0,
			"AdminCommandTypeID":   0,
		},
		Texts: map[string]string{"AdminCommandName": "Naval Headquarters"},
	})
	for _, fleet := range rows {
		fleet.set("ParentCommandID", id)
	}
}}

func hasRoot(r row) bool { return r.run().rootCommand(r.race()) != 0 }

var moveToRoot = each("It moves to the root command.", func(fleet row) {
	fleet.set("ParentCommandID", fleet.run().rootCommand(fleet.race()))
})

// moveUnderRoot makes the command the root, if its race has no other.
var moveUnderRoot = each("It moves under the root command.", func(r row) {
	root := r.run().rootCommand(r.race())
	if root == 0 || root == r.id() {
		r.run().roots[r.race()], root = r.id(), 0
	}
	r.set("ParentAdminCommandID", root)
})

var joinReinforcements = each("It joins the reinforcement group, or the civilian one if it is a shipping line's.",
	func(r row) { r.set("NPROperationalGroupID", int64(groupFor(r.get("ShippingLine")))) }).
	provided(func(r row) bool { return r.run().sheet(groups).has(int64(groupFor(r.get("ShippingLine")))) },
		"the save lacks the group that it would join")

const civilianGroup game.GroupID = 18

// groupFor is the group of an NPR fleet whose own is not known.
func groupFor(shippingLine int64) game.GroupID {
	if shippingLine != 0 {
		return civilianGroup
	}
	return game.ReinforcementGroup
}

var deleteContact = each("The contact is deleted, and so are the orders aimed at it and those after them.",
	deleteWithItsOrders)

func deleteWithItsOrders(r row) {
	r.delete()
	if r.sheet.column("UniqueID") == nil {
		return
	}
	for _, order := range r.run().sheet(orders).where("DestinationID", r.id()) {
		if order.destinationType() == game.ToContact {
			order.delete()
		}
	}
}

// giveNewID takes along the rows that could not load without this one. Any other link of 0 means none.
var giveNewID = each("It gets a new ID.", func(r row) {
	d, t := r.run(), r.sheet.table
	id := r.sheet.newID()
	for _, other := range loadOrder {
		for _, drop := range other.drops {
			if drop.missing.to != t.name || drop.hits != nil {
				continue
			}
			for _, dependant := range d.sheet(other.name).where(drop.missing.column, r.id()) {
				dependant.set(drop.missing.column, id)
			}
		}
	}
	r.set(t.id, id)
})

// newID follows the highest in the file, as the game's own do.
func (sh *sheet) newID() int64 {
	sh.data.HighestID++
	return sh.data.HighestID
}
