package gaps

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// dropMissingRaces drops the rows of a race that is not in the save. If play needs any of them, all are kept
// for the day when the race comes back.
func (d *dryRun) dropMissingRaces(sh *sheet) {
	if sh.table.race == "" {
		return
	}
	hit := d.rowsThat(sh, ofNoRace)
	for _, r := range hit {
		switch {
		case !d.isLostRace(r.race()):
			d.report(leftoverOfNoRace, r)
		case sh.table.needed || sh.table.name == subFleets:
			d.report(lostRace, r)
		}
	}
	sh.setFate(hit, dropped)
}

func ofNoRace(r row) bool { return !r.run().sheet(races).has(r.get(r.sheet.table.race)) }

// isLostRace reports whether a missing race still owns a row that play needs.
func (d *dryRun) isLostRace(race game.RaceID) bool {
	lost, isCached := d.lostRaces[race]
	if !isCached {
		for _, sh := range d.sheets {
			lost = lost || (sh.table.needed && len(sh.where(sh.table.race, int64(race))) > 0)
		}
		d.lostRaces[race] = lost
	}
	return lost
}

var lostRace = &rule{
	kind: MissingRace, severity: LosesData, together: allOfARace,
	text: "They belong to a race that is not in the save, so the game never loads them.",
	mend: leave("only you can say whether the race should come back"),
}

var leftoverOfNoRace = &rule{
	kind: MissingRace, severity: Untidy, together: allOfARace, reloadRepairs: true,
	text: "These leftovers belong to a race that is not in the save, so the game drops them.",
	mend: each("What is part of a fleet or colony gets its race, and the rest is deleted.", func(r row) {
		if race := r.evidentRace(); race != 0 {
			r.set(r.sheet.table.race, int64(race))
		} else {
			r.delete()
		}
	}),
}

// orphans drops the rows that play does not need once their owner, or what they refer to, is gone.
func orphans(what, column string, to tableName, gone string) *rule {
	return &rule{
		kind: OrphanRows, severity: Untidy, missing: link{column, to}, together: byColumn(column), reloadRepairs: true,
		text: fmt.Sprintf("%s whose %s is gone. The game drops them.", what, gone),
		mend: each("They are deleted.", row.delete),
	}
}

// unlisted is orphans for a link to a reference table.
func unlisted(what, column string, to tableName, unknown string) *rule {
	found := orphans(what, column, to, unknown)
	found.text = fmt.Sprintf("%s whose %s is not in %s. The game drops them.", what, unknown, to)
	found.doubtable = true
	return found
}

// only narrows a rule to some rows.
func (rule *rule) only(test func(row) bool) *rule {
	narrowed := *rule
	narrowed.hits = func(r row) bool { return test(r) && (rule.hits == nil || rule.hits(r)) }
	return &narrowed
}

// allOfARace and byColumn are the usual ways to put rows together in one gap.
func allOfARace(row) int64 { return 0 }

func byColumn(column string) func(row) int64 { return func(r row) int64 { return r.get(column) } }

func isSet(column string) func(row) bool { return func(r row) bool { return r.get(column) != 0 } }

func ofNPR(r row) bool { return r.run().isNPR(r.race()) }

const colonistCargo game.CargoType = 1

func carries(types ...game.CargoType) func(row) bool {
	return func(r row) bool { return slices.Contains(types, game.CargoType(r.get("CargoTypeID"))) }
}

var classWithNoHull = &rule{
	kind: MissingHull, severity: LosesData, missing: link{"HullDescriptionID", hulls}, shipsBy: "ShipClassID",
	hits: func(r row) bool { return r.run().game.Layout != newestLayout },
	text: "Its hull description is missing. The game drops the class and all its ships when it loads.",
	mend: giveFirst("It gets the first hull in the save.", "HullDescriptionID", hulls),
}

const colonyIsDropped = "The game drops the colony when it loads, and its next save loses it for good."

var colonyWithNoSpecies = &rule{
	kind: UnloadableColony, severity: LosesData, missing: link{"SpeciesID", species},
	text: "Its species is missing. " + colonyIsDropped,
	mend: giveSpecies,
}

var colonyWithNoBody = &rule{
	kind: UnloadableColony, severity: LosesData, missing: link{"SystemBodyID", bodies},
	text: "Its planet or other body is missing. " + colonyIsDropped,
	mend: restoreFromBackup,
}

var colonyAwayFromItsBody = &rule{
	kind: UnloadableColony, severity: LosesData,
	hits: func(r row) bool { return inUnknownSystem(r) && r.run().knows(r.race(), systemOfBody(r)) },
	text: "It names a system that is not its body's, and that its race does not know. " + colonyIsDropped,
	mend: each("It gets its body's system.", func(r row) { r.set("SystemID", systemOfBody(r)) }),
}

// systemOfBody is 0 for a colony whose body is missing.
func systemOfBody(colony row) int64 {
	if body, found := colony.follow("SystemBodyID", bodies); found {
		return body.get("SystemID")
	}
	return 0
}

var colonyInUnknownSystem = &rule{
	kind: UnloadableColony, severity: LosesData, hits: inUnknownSystem, together: byColumn("SystemID"),
	text: "Its race does not know the system that it is in. " + colonyIsDropped,
	mend: makeSystemKnown,
}

func inUnknownSystem(r row) bool { return !r.run().knows(r.race(), r.get("SystemID")) }

var fleetInNoSystem = &rule{
	kind: UnknownSystem, severity: LosesData, missing: link{"SystemID", systems}, shipsBy: "FleetID",
	text: "Its system is missing. The game drops the fleet and its ships when it loads, and its next save " +
		"loses them for good.",
	mend: moveToCapital,
}

// ordersOfNoFleet makes one gap of a fleet's move, standing and conditional orders. Only the first have a race.
var ordersOfNoFleet = &rule{
	kind: OrphanOrders, severity: Untidy, missing: link{"FleetID", fleets}, together: byColumn("FleetID"),
	shownAs: func(r row) Object {
		fleet := Object{Kind: org.FleetKind, ID: r.get("FleetID")}
		if moves := r.run().sheet(orders).where("FleetID", fleet.ID); len(moves) > 0 {
			fleet.Race = moves[0].race()
		}
		return fleet
	},
	reloadRepairs: true,
	text:          "The fleet is gone but its orders remain. The game shows nothing of them.",
	mend:          each("The orders are deleted.", row.delete),
}

var subFleetOfNoFleet = &rule{
	kind: OrphanSubFleet, severity: Untidy, missing: link{"ParentFleetID", fleets}, reloadRepairs: true,
	text: "Its fleet is gone, so it appears nowhere.",
	mend: each("The sub-fleet is deleted.", row.delete),
}

var shipOfNoFleet = &rule{
	kind: LostShips, severity: LosesData, missing: link{"FleetID", fleets}, together: formerGroup,
	text: "Their fleet is missing. The game drops them when it loads, and its next save loses them for good.",
	mend: rescue,
}

// formerGroup is the same for the ships that are known to have been together: by their fleet or,
// where that link was wiped, by a carrier, tug or sub-fleet.
func formerGroup(ship row) int64 {
	if fleet := ship.get("FleetID"); fleet != 0 {
		return fleet
	}
	for _, column := range hostLinks {
		if host, found := ship.run().sheet(ships).find(ship.get(column)); found && ship.get(column) != 0 {
			ship = host
		}
	}
	// The offsets keep the IDs of sub-fleets and ships apart from each other, and from those of fleets.
	const subFleetOffset, shipOffset = 1 << 40, 1 << 41
	if subFleet := ship.get("SubFleetID"); subFleet != 0 {
		return subFleetOffset + subFleet
	}
	return shipOffset + ship.id()
}

const shipIsDropped = "The game drops the ship when it loads, and its next save loses it for good."

var shipWithNoClass = &rule{
	kind: UnloadableShip, severity: LosesData, missing: link{"ShipClassID", classes},
	text: "Its class is missing. " + shipIsDropped,
	mend: restoreFromBackup,
}

var shipWithNoSpecies = &rule{
	kind: UnloadableShip, severity: LosesData, missing: link{"SpeciesID", species},
	text: "Its species is missing. " + shipIsDropped,
	mend: giveSpecies,
}

var formationNowhere = &rule{
	kind: LostFormation, severity: LosesData,
	hits: func(r row) bool { return r.get("ShipID") == 0 && r.get("PopulationID") == 0 },
	text: "It is on no ship and at no colony, so the game drops it when it loads.",
	mend: landAtCapital,
}

const officersAreDropped = "The game drops them when it loads, and its next save loses them for good."

var officerWithNoSpecies = &rule{
	kind: UnloadableOfficer, severity: LosesData, missing: link{"SpeciesID", species}, together: allOfARace,
	text: "Their species is missing. " + officersAreDropped,
	mend: giveSpecies,
}

// Field 0 is a rule of its own, so that a doubt about it does not hide a field that is plainly wrong.
var (
	officerWithUnknownField = fieldRule("Their field of research is unknown. ", isSet("ResSpecID"))
	officerWithNoField      = fieldRule("They have no field of research. ", func(r row) bool {
		return r.get("ResSpecID") == 0
	})
)

func fieldRule(text string, hits func(row) bool) *rule {
	return &rule{
		kind: UnloadableOfficer, severity: LosesData, missing: link{"ResSpecID", researchFields}, hits: hits,
		together: allOfARace, doubtable: true,
		text: text + officersAreDropped,
		mend: giveFirst("They get the first field in the save.", "ResSpecID", researchFields),
	}
}

func droppedOrder(fault string, hits func(row) bool) *rule {
	return &rule{
		kind: DroppedOrder, severity: Untidy, hits: hits, together: byColumn("FleetID"),
		reloadRepairs: true,
		text:          fmt.Sprintf("One of its orders %s. The game drops that order.", fault),
		mend:          cutOrders,
	}
}

func orderWithDeadLink(fault, column string, to tableName) *rule {
	found := droppedOrder(fault, isSet(column))
	found.missing = link{column, to}
	return found
}

func namesUnknownSystem(column string) func(row) bool {
	return func(r row) bool { return r.get(column) != 0 && !r.run().knows(r.race(), r.get(column)) }
}

var squadronOfNoCarrier = &rule{
	kind: OrphanSquadron, severity: Untidy, missing: link{"ParentShipID", ships}, reloadRepairs: true,
	// A squadron has no race of its own, so it takes a member's.
	shownAs: func(r row) Object {
		squadron := r.object()
		if members := r.run().sheet(ships).where("ParentSquadronID", r.id()); len(members) > 0 {
			squadron.Race = members[0].race()
		}
		return squadron
	},
	text: "Its carrier is gone, so it appears nowhere.",
	mend: each("The squadron is deleted.", row.delete),
}
