package gaps

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A tableRule is a rule about the loaded rows of one table.
type tableRule struct {
	table tableName
	*rule
}

// afterLoad are the rules that find what loads and then goes wrong, in play or in the game's own save.
var afterLoad = slices.Concat(savingStops, errorsInPlay, contradictions, untidyLinks)

var savingStops = []tableRule{
	{fleets, &rule{
		kind: NoRootCommand, severity: LosesData, together: allOfARace,
		stop: &Stop{ErrorNumber: 1460, Saving: true, AlsoLost: "their ships"},
		hits: func(r row) bool {
			_, hasCommand := r.follow("ParentCommandID", commands)
			return !hasCommand && !hasRoot(r)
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

var errorsInPlay = []tableRule{
	{commands, &rule{
		kind: DetachedCommand, severity: Error,
		hits: func(r row) bool {
			first, found := r.cycle("ParentAdminCommandID")
			return found && first == r.at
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
	{orders, badOrder(ImpossibleOrder, joinsNoFleet,
		"One of its orders to join a fleet is not aimed at one. "+onArrival)},
	{orders, badOrder(ImpossibleOrder, hopsNowhere,
		"One of its jumps between Lagrange points has no exit. "+onArrival)},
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

// rootCommand is a race's first command with no parent, or else its first whose parent is missing, or 0.
func (d *dryRun) rootCommand(race game.RaceID) int64 {
	if root, isCached := d.roots[race]; isCached {
		return root
	}
	var root, orphan int64
	for _, command := range d.sheet(commands).where("RaceID", int64(race)) {
		if command.get("ParentAdminCommandID") == 0 {
			root = cmp.Or(root, command.id())
		} else if _, hasParent := command.follow("ParentAdminCommandID", commands); !hasParent {
			orphan = cmp.Or(orphan, command.id())
		}
	}
	if !d.lacksData {
		d.roots[race] = cmp.Or(root, orphan)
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
