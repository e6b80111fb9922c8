package gaps

// contradictions load untested, and nobody has traced what play makes of them.
var contradictions = []tableRule{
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
		kind: ForeignRace, severity: Error,
		hits: func(r row) bool { return differsFrom(r, "ParentCommandID", commands) },
		text: "The fleet is under a command of another race.",
		mend: moveToRoot.provided(hasRoot, "its own race has no command to take it in"),
	}},
	{fleets, orbitElsewhere("OrbitBodyID", bodies, "It orbits a body of another system.")},
	{fleets, orbitElsewhere("OrbitLagrangeID", lagrangePoints, "It moves with a Lagrange point of another system.")},
	{subFleets, &rule{
		kind: SubFleetCycle, severity: Error, hits: inCycle("ParentSubFleetID"), together: byCycle("ParentSubFleetID"),
		text: "These sub-fleets are each other's parents, so they and their ships are missing from the tree.",
		mend: openCycle("The oldest moves to the top level.", "ParentSubFleetID"),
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
		kind: DockingCycle, severity: Error, hits: inCycle("MothershipID"), together: byCycle("MothershipID"),
		text: "These ships are docked in one another, so none of them can move the fleet.",
		mend: openCycle("The oldest is undocked.", "MothershipID"),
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

// differsFrom reports whether a row is of another race than the one that a link leads to.
func differsFrom(r row, column string, to tableName) bool {
	other, found := r.follow(column, to)
	return found && other.sheet.fates[other.at] == loaded && other.race() != r.race()
}

func orbitElsewhere(column string, to tableName, text string) *rule {
	return &rule{
		kind: OrbitElsewhere, severity: Error,
		hits: func(fleet row) bool {
			centre, orbits := fleet.follow(column, to)
			return orbits && centre.get("SystemID") != fleet.get("SystemID")
		},
		text: text,
		mend: each("It leaves that orbit, and stays where it is.", func(fleet row) {
			fleet.set("OrbitBodyID", 0)
			fleet.set("OrbitLagrangeID", 0)
		}),
	}
}

func dangling(column string, to tableName) func(row) bool {
	return func(r row) bool { return r.dangles(column, to) }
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
