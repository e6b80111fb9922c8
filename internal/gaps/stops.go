package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

var repeatedID = &rule{
	kind: RepeatedRow, severity: LosesData, stop: &Stop{}, together: allOfARace,
	hits: func(r row) bool {
		first, _ := r.sheet.find(r.id())
		return first != r
	},
	text: "An earlier row has the same ID.",
	mend: each("The later row is deleted. But a class, colony, fleet, ship, officer or formation that is no mere copy "+
		"gets a new ID.", func(r row) {
		first, _ := r.sheet.find(r.id())
		if !r.sheet.table.needed || r.isCopyOf(first) {
			r.delete()
			return
		}
		r.set(r.sheet.table.id, r.sheet.newID())
	}),
}

var zeroID = &rule{
	kind: ZeroID, severity: Error,
	hits: func(r row) bool { return r.id() == 0 },
	text: "Its ID is 0, which everywhere else stands for none.",
	mend: giveNewID.provided(func(r row) bool { return r.sheet.table.name != races },
		"all that the race owns would have to follow, so restore its ID from a backup"),
}

func (r row) isCopyOf(other row) bool {
	differs := func(column string) bool { return r.number(column) != other.number(column) }
	return r.label() == other.label() && !slices.ContainsFunc(r.sheet.table.columns(), differs)
}

// repeats stops at a row that agrees with an earlier one in up to three columns.
func repeats(text string, fix func(columns []string) mend, columns ...string) *rule {
	return &rule{
		kind: RepeatedRow, severity: LosesData, stop: &Stop{}, together: byColumn(columns[0]),
		hits: func(r row) bool { return r.firstAlike(columns) != r },
		text: text,
		mend: fix(columns),
	}
}

// firstAlike returns the first loaded row that agrees with this one in the columns.
func (r row) firstAlike(columns []string) row {
	keyOf := func(r row) (key [3]int64) {
		for i, column := range columns {
			key[i] = r.get(column)
		}
		return key
	}
	sh := r.sheet
	if sh.firstAlikes == nil || !slices.Equal(sh.alikeIn, columns) {
		sh.firstAlikes, sh.alikeIn = map[[3]int64]int{}, columns
		for other := range sh.loadedRows {
			key := keyOf(other)
			if _, seen := sh.firstAlikes[key]; !seen {
				sh.firstAlikes[key] = other.at
			}
		}
	}
	return row{sh, sh.firstAlikes[keyOf(r)]}
}

func deleteLater([]string) mend { return each("The later row is deleted.", row.delete) }

func renumber([]string) mend {
	return mend{text: "The later one gets the next free priority.", apply: func(repeated []row) {
		var highest int64
		for _, order := range repeated[0].sheet.where("FleetID", repeated[0].get("FleetID")) {
			highest = max(highest, order.get("Priority"))
		}
		for i, order := range repeated {
			order.set("Priority", highest+1+int64(i))
		}
	}}
}

func sumCargo(columns []string) mend {
	return each("The amounts are added up in one row.", func(r row) {
		first := r.firstAlike(columns)
		first.setNumber("Amount", first.number("Amount")+r.number("Amount"))
		r.delete()
	})
}

var jumpPointInNoSystem = &rule{
	kind: BrokenJumpPoint, severity: LosesData, stop: &Stop{}, missing: link{"SystemID", systems},
	text: "Its system is missing.",
	mend: each("The jump point is deleted.", row.delete),
}

var jumpPointLinkedToNothing = &rule{
	kind: BrokenJumpPoint, severity: LosesData, stop: &Stop{}, missing: link{"WPLink", jumpPoints},
	hits: isSet("WPLink"),
	text: "The jump point that it leads to is missing.",
	mend: clearLink("WPLink"),
}

var fleetInUnknownSystem = &rule{
	kind: UnknownSystem, severity: LosesData, stop: &Stop{}, hits: inUnknownSystem,
	text: "Its race does not know the system that it is in.",
	mend: moveToCapital,
}

var unknownInstallation = &rule{
	kind: UnknownCargo, severity: LosesData, stop: &Stop{}, missing: link{"CargoID", installations},
	hits: carries(game.InstallationCargo), together: byColumn("ShipID"), doubtable: true,
	text: "It carries an installation that is not in DIM_PlanetaryInstallation.",
	mend: each("That cargo is deleted.", row.delete),
}

func holdsShipPost(officer row) bool {
	return slices.Contains(game.ShipPosts, game.Post(officer.get("CommandType")))
}

var twoInOnePost = &rule{
	kind: SharedPost, severity: LosesData, stop: &Stop{},
	hits: func(r row) bool {
		if !holdsShipPost(r) {
			return false
		}
		_, hasShip := r.follow("CommandID", ships)
		return hasShip && r.firstAlike([]string{"CommandType", "CommandID"}) != r
	},
	text: "An earlier officer holds the same post on the same ship.",
	mend: unassign,
}

var unknownAction = &rule{
	kind: UnknownAction, severity: LosesData, stop: &Stop{}, missing: link{"MoveActionID", actions},
	together: byColumn("FleetID"), doubtable: true,
	text: "One of its orders has an action that is not in DIM_MoveAction. Orders load step by step, " +
		"so every fleet loses its later steps.",
	mend: cutOrders,
}
