package gaps

import "github.com/aurorasim/aurorasim/internal/game"

// untidyLinks are what the game mends or ignores.
var untidyLinks = []tableRule{
	{classes, &rule{
		kind: MissingHull, severity: Untidy, missing: link{"HullDescriptionID", hulls}, reloadRepairs: true,
		text: "Its hull description is missing, so the game loads it as a destroyer.",
		mend: classWithNoHull.mend,
	}},
	{subFleets, staleSubFleetLink("ParentSubFleetID", nil)},
	{ships, staleSubFleetLink("SubFleetID", byColumn("SubFleetID"))},
	{ships, &rule{
		kind: HiddenShips, severity: Untidy, missing: link{"ParentSquadronID", squadrons},
		hits: hasLostSquadron, together: byColumn("ParentSquadronID"), reloadRepairs: true,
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
		hits: func(r row) bool { return r.get("ParentCommandID") != 0 && hasRoot(r) },
		text: "Its administrative command is gone, so it appears under the root command.",
		mend: moveToRoot,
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
	{fleets, deadLink(MissingLink, "OrbitLagrangeID", lagrangePoints, "The Lagrange point that it is at is gone.")},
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
		hits: func(r row) bool { return r.get("Speed") == 1 && r.run().topSpeed(r) > 1 },
		text: "It is set to 1 km/s although it can go faster. That lasts unless it has move orders and uses its " +
			"maximum speed.",
		mend: each("It is set to its maximum speed.", func(r row) { r.set("Speed", int64(r.run().topSpeed(r))) }),
	}},
}

func deadLink(kind Kind, column string, to tableName, text string) *rule {
	return &rule{
		kind: kind, severity: Untidy, hits: dangling(column, to), reloadRepairs: true,
		text: text,
		mend: clearLink(column),
	}
}

func deadFleetLink(column string) *rule {
	const text = "Its anchor or destination fleet is gone, so the setting does nothing."
	return deadLink(MissingFleetLink, column, fleets, text)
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

func holdsMissingPost(officer row) bool {
	switch game.Post(officer.get("CommandType")) {
	case game.GovernorPost, game.CommandantPost:
		return officer.dangles("CommandID", colonies)
	case game.FormationPost:
		return officer.dangles("CommandID", formations)
	case game.AdminCommandPost:
		return officer.dangles("CommandID", commands)
	}
	return holdsShipPost(officer) && officer.dangles("CommandID", ships)
}

// hasLostSquadron spares a squadron whose carrier is there but not loaded, since both may yet come back.
func hasLostSquadron(ship row) bool {
	if squadron, found := ship.run().sheet(squadrons).find(ship.get("ParentSquadronID")); found {
		return !squadron.goesWith(squadron.sheet.table.owner)
	}
	return ship.get("ParentSquadronID") != 0
}
