package gaps

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A playTest is a rule about the loaded rows of one table.
type playTest struct {
	table tableName
	*rule
}

// playTests find what loads and then goes wrong, in play or in the game's own save.
var playTests = slices.Concat(savingStops, errorsInPlay, contradictions, untidyLinks)

var savingStops = []playTest{
	{fleets, &rule{
		kind: NoRootCommand, severity: LosesData, together: allOfARace,
		stop: &Stop{ErrorNumber: 1460, Saving: true, AlsoLost: "their ships"},
		hits: func(r row) bool {
			_, hasCommand := r.follow("ParentCommandID", commands)
			return !hasCommand && r.survey().rootCommand(r.race()) == 0
		},
		text: "Its command is missing, and its race has no root command to take it in.",
		mend: addRoot,
	}},
	{commands, &rule{
		kind: UnknownCommandType, severity: LosesData, missing: link{"AdminCommandTypeID", commandTypes},
		stop: &Stop{ErrorNumber: 1486, Saving: true}, doubtable: true,
		text: "Its type is not in DIM_NavalAdminCommandType.",
		mend: each("It becomes a general command.", func(r row) { r.set("AdminCommandTypeID", 0) }),
	}},
}

var errorsInPlay = []playTest{
	{commands, &rule{
		kind: DetachedCommand, severity: Error,
		hits: func(r row) bool {
			first, inRing := r.ring("ParentAdminCommandID")
			return inRing && first == r.at
		},
		text: "Its chain of parents leads back to itself, so it and its fleets are missing from the tree, " +
			"and the game can hang.",
		mend: moveUnderRoot,
	}},
	{fleets, &rule{
		kind: UnknownGroup, severity: Error, doubtable: true,
		hits: func(r row) bool {
			if !ofNPR(r) {
				return false
			}
			_, hasGroup := r.follow("NPROperationalGroupID", groups)
			return !hasGroup
		},
		text: "It has no known operational group. Each run of its race's planner ends there with error #5.",
		mend: joinReinforcements,
	}},
	{orders, badOrder(ImpossibleOrder, joinsNoFleet, "One of its orders to join a fleet is not aimed at one. "+onArrival)},
	{orders, badOrder(ImpossibleOrder, hopsNowhere, "One of its jumps between Lagrange points has no exit. "+onArrival)},
	{orders, unsuitableDestination},
	{orders, badOrder(OrderElsewhere, isOffCourse, "One of its orders is for another system than the fleet is in at "+
		"that step. It will fly to those coordinates in the wrong system, and act there.")},
	{contacts, &rule{
		kind: DeadContact, severity: Error, hits: isContactOfNothing,
		text: "The ship, salvo or colony that it stands for is gone. The game shows errors when the contact is " +
			"shown or followed.",
		mend: deleteContact,
	}},
	{formations, &rule{
		kind: LostFormation, severity: Error,
		hits: func(r row) bool {
			return (r.get("ShipID") == 0 || r.dangles("ShipID", ships)) &&
				(r.get("PopulationID") == 0 || r.dangles("PopulationID", colonies))
		},
		text: "Its ship or colony is gone, so it is nowhere, and is lost after the next save and load.",
		mend: landAtCapital,
	}},
}

// contradictions load untested, and nobody has traced what play makes of them.
var contradictions = []playTest{
	{ships, &rule{
		kind: ForeignRace, severity: Error, together: byColumn("FleetID"),
		hits: func(r row) bool { return differsFrom(r, "FleetID", fleets) && !differsFrom(r, "ShipClassID", classes) },
		text: "They and their class belong to another race than their fleet.",
		mend: giveOwnFleet,
	}},
	{ships, &rule{
		kind: ForeignRace, severity: Error, together: byColumn("FleetID"),
		hits: func(r row) bool { return differsFrom(r, "FleetID", fleets) && differsFrom(r, "ShipClassID", classes) },
		text: "They belong to another race than their fleet and their class.",
		mend: takeFleetsRace,
	}},
	{ships, &rule{
		kind: ForeignRace, severity: Error, together: byColumn("ShipClassID"),
		hits: func(r row) bool { return !differsFrom(r, "FleetID", fleets) && differsFrom(r, "ShipClassID", classes) },
		text: "Their class belongs to another race.",
		mend: leave("only you can say which class they should have"),
	}},
	{subFleets, &rule{
		kind: ForeignRace, severity: Error,
		hits: func(r row) bool { return differsFrom(r, "ParentFleetID", fleets) },
		text: "The sub-fleet belongs to another race than its fleet.",
		mend: takeFleetsRace,
	}},
	{orders, &rule{
		kind: ForeignRace, severity: Error, together: byColumn("FleetID"),
		hits: func(r row) bool { return differsFrom(r, "FleetID", fleets) },
		text: "Some of its orders belong to another race.",
		mend: takeFleetsRace,
	}},
	{officers, &rule{
		kind: ForeignRace, severity: Error,
		hits: func(r row) bool { return holdsShipPost(r) && differsFrom(r, "CommandID", ships) },
		text: "The officer holds a post on a ship of another race.",
		mend: unassign,
	}},
	{fleets, &rule{
		kind: OrbitElsewhere, severity: Error,
		hits: func(r row) bool {
			body, orbits := r.follow("OrbitBodyID", bodies)
			return orbits && body.get("SystemID") != r.get("SystemID")
		},
		text: "It orbits a body of another system.",
		mend: each("It leaves that orbit, and stays where it is.", func(r row) {
			r.set("OrbitBodyID", 0)
			r.set("OrbitLagrangeID", 0)
		}),
	}},
	{subFleets, &rule{
		kind: SubFleetCycle, severity: Error, hits: inRing("ParentSubFleetID"), together: byRing("ParentSubFleetID"),
		text: "These sub-fleets are each other's parents, so they and their ships are missing from the tree.",
		mend: openRing("The oldest moves to the top level.", "ParentSubFleetID"),
	}},
	{subFleets, &rule{
		kind: StrandedChild, severity: Error,
		hits: func(r row) bool {
			parent, found := r.follow("ParentSubFleetID", subFleets)
			return found && parent.get("ParentFleetID") != r.get("ParentFleetID")
		},
		text: "It appears under a sub-fleet of another fleet, while its ships stay and travel with the old one.",
		mend: zero("It moves to the top level of the fleet that its ships are in.", "ParentSubFleetID"),
	}},
	{ships, &rule{
		kind: ForeignSubFleet, severity: Error, together: byColumn("SubFleetID"),
		hits: func(r row) bool {
			subFleet, found := r.follow("SubFleetID", subFleets)
			return found && subFleet.get("ParentFleetID") != r.get("FleetID")
		},
		text: "Assigned to a sub-fleet of another fleet: counted in its totals, but under no node of the tree.",
		mend: zero("The assignment is cleared.", "SubFleetID"),
	}},
	{ships, &rule{
		kind: DockingCycle, severity: Error, hits: inRing("MothershipID"), together: byRing("MothershipID"),
		text: "These ships are docked in one another, so none of them can move the fleet.",
		mend: openRing("The oldest is undocked.", "MothershipID"),
	}},
	{ships, &rule{
		kind: DockedElsewhere, severity: Error, together: byColumn("MothershipID"),
		hits: func(r row) bool {
			carrier, docked := r.follow("MothershipID", ships)
			return docked && carrier.get("FleetID") != r.get("FleetID")
		},
		text: "Docked in a carrier of another fleet: hangar space is taken there, and the ships add no speed here.",
		mend: zero("They are undocked.", "MothershipID"),
	}},
	{ships, oneSidedTow("TractorParentShipID", "TractorTargetShipID")},
	{ships, oneSidedTow("TractorTargetShipID", "TractorParentShipID")},
	{ships, &rule{
		kind: DockedAndTowed, severity: Error,
		hits: func(r row) bool {
			_, docked := r.follow("MothershipID", ships)
			_, towed := r.follow("TractorParentShipID", ships)
			return docked && towed
		},
		text: "It is both docked in a carrier and towed.",
		mend: zero("It is undocked, and stays in tow.", "MothershipID"),
	}},
	{tasks, &rule{
		kind: BrokenTask, severity: Error, hits: dangling("ShipID", ships),
		text: "The ship that this yard task works on is gone.",
		mend: each("The task is deleted.", row.delete),
	}},
	{tasks, &rule{
		kind: BrokenTask, severity: Error, hits: dangling("ClassID", classes),
		text: "The class of this yard task is gone.",
		mend: restoreFromBackup,
	}},
}

// untidyLinks are what the game mends or ignores.
var untidyLinks = []playTest{
	{classes, &rule{
		kind: MissingHull, severity: Untidy, missing: link{"HullDescriptionID", hulls}, reloadRepairs: true,
		text: "Its hull description is missing, so the game loads it as a destroyer.",
		mend: classWithNoHull.mend,
	}},
	{subFleets, staleSubFleetLink("ParentSubFleetID", nil)},
	{ships, staleSubFleetLink("SubFleetID", byColumn("SubFleetID"))},
	{ships, &rule{
		kind: HiddenShips, severity: Untidy, missing: link{"ParentSquadronID", squadrons},
		hits: isSet("ParentSquadronID"), together: byColumn("ParentSquadronID"), reloadRepairs: true,
		text: "Their squadron is gone, so they are missing from the tree.",
		mend: zero("They leave the squadron.", "ParentSquadronID"),
	}},
	{ships, &rule{
		kind: MissingCarrier, severity: Untidy, together: byColumn("AssignedMSID"), reloadRepairs: true,
		hits: func(r row) bool { return r.dangles("MothershipID", ships) || r.dangles("AssignedMSID", ships) },
		text: "Docked in or assigned to a carrier that is gone, so an order to land on it fails.",
		mend: each("The link is cleared.", func(r row) {
			for _, column := range []string{"MothershipID", "AssignedMSID"} {
				if r.dangles(column, ships) {
					r.set(column, 0)
				}
			}
		}),
	}},
	{ships, deadLink(BrokenTow, "TractorParentShipID", ships, "The ship that towed it is gone.")},
	{ships, deadLink(BrokenTow, "TractorTargetShipID", ships, "The ship that it towed is gone.")},
	{ships, deadLink(BrokenTow, "TractorTargetShipyardID", shipyards, "The shipyard that it towed is gone.")},
	{fleets, &rule{
		kind: MissingCommand, severity: Untidy, missing: link{"ParentCommandID", commands}, reloadRepairs: true,
		hits: func(r row) bool { return r.get("ParentCommandID") != 0 && r.survey().rootCommand(r.race()) != 0 },
		text: "Its administrative command is gone, so it appears under the root command.",
		mend: each("It moves to the root command.", func(r row) {
			r.set("ParentCommandID", r.survey().rootCommand(r.race()))
		}),
	}},
	{commands, &rule{
		kind: DetachedCommand, severity: Untidy, missing: link{"ParentAdminCommandID", commands},
		hits: isSet("ParentAdminCommandID"),
		text: "Its parent is gone, so the game loads it with none, and it and its fleets can be missing from the tree.",
		mend: moveUnderRoot,
	}},
	{fleets, deadFleetLink("AnchorFleetID")},
	{subFleets, deadFleetLink("AnchorFleetID")},
	{colonies, deadFleetLink("FighterDestFleetID")},
	{colonies, deadFleetLink("SpaceStationDestFleetID")},
	{tasks, deadFleetLink("FleetID")},
	{fleets, deadLink(MissingLink, "OrbitBodyID", bodies, "The body that it orbits is gone.")},
	{commands, deadLink(MissingLink, "PopulationID", colonies, "The colony at which it is based is gone.")},
	{commands, deadLink(MissingLink, "ShipID", ships, "The ship on which it is based is gone.")},
	{fleets, missingLine("ShippingLine")},
	{ships, missingLine("ShippingLineID")},
	{officers, &rule{
		kind: MissingPost, severity: Untidy, hits: holdsMissingPost, reloadRepairs: true,
		text: "The ship, colony, command or formation of the officer's post is gone.",
		mend: unassign,
	}},
	{orders, &rule{
		kind: DeadOrder, severity: Untidy, hits: hasLostDestination, together: byColumn("FleetID"),
		text: "One of its orders is aimed at a fleet, contact or place that is gone. It will drop all its orders " +
			"on reaching that one.",
		mend: cutOrders,
	}},
	{fleets, &rule{
		kind: SpeedOne, severity: Untidy,
		hits: func(r row) bool { return r.get("Speed") == 1 && r.survey().topSpeed(r) > 1 },
		text: "It is set to 1 km/s although it can go faster. That lasts unless it has move orders and uses its " +
			"maximum speed.",
		mend: each("It is set to its maximum speed.", func(r row) { r.set("Speed", int64(r.survey().topSpeed(r))) }),
	}},
}

// differsFrom reports whether a row is of another race than the one that a link leads to.
func differsFrom(r row, column string, to tableName) bool {
	other, found := r.follow(column, to)
	return found && other.sheet.fates[other.at] == loaded && other.race() != r.race()
}

func dangling(column string, to tableName) func(row) bool {
	return func(r row) bool { return r.dangles(column, to) }
}

func inRing(parentColumn string) func(row) bool {
	return func(r row) bool {
		_, found := r.ring(parentColumn)
		return found
	}
}

func byRing(parentColumn string) func(row) int64 {
	return func(r row) int64 {
		first, _ := r.ring(parentColumn)
		return int64(first)
	}
}

// oneSidedTow is a link that the other ship does not return, or that crosses fleets.
func oneSidedTow(column, returning string) *rule {
	return &rule{
		kind: BrokenTow, severity: Error,
		hits: func(r row) bool {
			other, found := r.follow(column, ships)
			return found && (other.get(returning) != r.id() || other.get("FleetID") != r.get("FleetID"))
		},
		text: "The other end of its tow is in another fleet or not towing back, which can hold the ship at the " +
			"wrong speed.",
		mend: zero("The tow is released.", column),
	}
}

func deadLink(kind Kind, column string, to tableName, text string) *rule {
	return &rule{
		kind: kind, severity: Untidy, hits: dangling(column, to), reloadRepairs: true,
		text: text,
		mend: clearLink(column),
	}
}

func deadFleetLink(column string) *rule {
	return deadLink(MissingFleetLink, column, fleets, "Its anchor or destination fleet is gone, so the setting does nothing.")
}

func staleSubFleetLink(column string, together func(row) int64) *rule {
	return &rule{
		kind: StaleSubFleetLink, severity: Untidy, missing: link{column, subFleets}, hits: isSet(column),
		together: together, reloadRepairs: true,
		text: "The sub-fleet above is gone, so this appears under no node of the tree.",
		mend: zero("It moves to the top level of its fleet.", column),
	}
}

func missingLine(column string) *rule {
	return &rule{
		kind: MissingLink, severity: Untidy, hits: dangling(column, shippingLines), together: byColumn(column),
		reloadRepairs: true,
		text:          "Their shipping line is gone, so the game loads them with none.",
		mend:          leave("they would stop being civilian, so restore the line from a backup"),
	}
}

// rootCommand is a race's first command with no parent, or else its first whose parent is missing, or 0.
func (s *survey) rootCommand(race game.RaceID) int64 {
	var orphan int64
	root, asked := s.roots[race]
	if asked {
		return root
	}
	for _, command := range s.sheet(commands).where("RaceID", int64(race)) {
		if command.get("ParentAdminCommandID") == 0 {
			root = cmp.Or(root, command.id())
		} else if _, hasParent := command.follow("ParentAdminCommandID", commands); !hasParent {
			orphan = cmp.Or(orphan, command.id())
		}
	}
	if !s.lacked {
		s.roots[race] = cmp.Or(root, orphan)
	}
	return cmp.Or(root, orphan)
}

// contactSubjects says which table a contact's ContactID leads to.
var contactSubjects = map[game.ContactType]tableName{
	game.ShipContact:       ships,
	game.SalvoContact:      salvos,
	game.PopulationContact: colonies,
	game.GroundContact:     colonies,
	game.STOContact:        colonies,
	game.ShipyardContact:   colonies,
}

func isContactOfNothing(contact row) bool {
	subjects, hasSubject := contactSubjects[game.ContactType(contact.get("ContactType"))]
	return hasSubject && contact.dangles("ContactID", subjects)
}

// The posts that are not on a ship.
const (
	governorPost   game.Post = 3
	formationPost  game.Post = 5
	commandPost    game.Post = 12
	commandantPost game.Post = 17
)

func holdsMissingPost(officer row) bool {
	switch game.Post(officer.get("CommandType")) {
	case governorPost, commandantPost:
		return officer.dangles("CommandID", colonies)
	case formationPost:
		return officer.dangles("CommandID", formations)
	case commandPost:
		return officer.dangles("CommandID", commands)
	}
	return holdsShipPost(officer) && officer.dangles("CommandID", ships)
}
