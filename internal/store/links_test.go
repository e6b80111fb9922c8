package store_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

func TestARemovedFleetTakesItsRows(t *testing.T) {
	path := create(t, store.Layout27, navy, otherNavy)
	alter(t, path, `INSERT INTO FCT_FleetHistory (FleetID, GameID) VALUES (1, 1), (2, 1), (50, 2);
		UPDATE FCT_Shipyard SET DefaultFleetID = 2`)
	lines, _ := differences(t, path, func(w *game.World) {
		w.SetFleet(scenariotest.Ship(t, w, "Eye"), 1)
		w.DropFleet(w.Fleet(2))
	})
	assert.Equal(t, []string{
		"FCT_Fleet: removed FleetID=2",
		"FCT_FleetConditionalOrder: removed FleetID=2 Priority=1",
		"FCT_FleetHistory: removed FleetID=2",
		"FCT_FleetStandingOrder: removed FleetID=2 Priority=1",
		"FCT_FleetStandingOrder: removed FleetID=2 Priority=2",
		"FCT_MoveOrders: removed MoveOrderID=2",
		"FCT_Ship: changed ShipID=4: FleetID 2 -> 1",
		"FCT_Shipyard: changed ShipyardID=1: DefaultFleetID 2 -> 0",
	}, lines)
}

func TestRemovedContainersLeaveTheLinksThatTheGameLeaves(t *testing.T) {
	lines, _ := differences(t, create(t, store.Layout27, navy, otherNavy), func(w *game.World) {
		w.DropSubFleet(scenariotest.SubFleet(t, w, "Core"))
		w.DropSquadron(scenariotest.Squadron(t, w, "Red"))
	})
	assert.Equal(t, []string{"FCT_Squadron: removed SquadronID=1", "FCT_SubFleets: removed SubFleetID=1"}, lines)
}

func TestARemovedShipTakesItsRowsAndFreesItsOfficer(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, "UPDATE FCT_Ship SET TractorParentShipID = 1 WHERE ShipID = 3")
	lines, notes := differences(t, path, func(w *game.World) { w.DropShip(scenariotest.Ship(t, w, "Flag")) })
	assert.Subset(t, lines, []string{
		"FCT_Commander: changed CommanderID=1: CommandType 1 -> 0, CommandID 1 -> 0",
		"FCT_Ship: removed ShipID=1",
		"FCT_Ship: changed ShipID=3: TractorParentShipID 1 -> 0",
	})
	for _, table := range []string{"FCT_ArmourDamage", "FCT_DamagedComponent", "FCT_ShipWeapon"} {
		assert.Equal(t, "0", ask(t, path, "SELECT count(*) FROM "+table), table)
	}
	assert.Contains(t, notes, "ShipID 1 is gone, but is still the ShipID of FCT_GroundUnitFormation (FormationID 1)")
}

func TestANewIDRevivesNoDeadLink(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, `
		UPDATE FCT_Ship SET SubFleetID = 2, ParentSquadronID = 2, AssignedSquadronID = 2 WHERE ShipID = 4;
		UPDATE FCT_Ship SET FleetID = 3 WHERE ShipID = 3;
		UPDATE FCT_Fleet SET AnchorFleetID = 3 WHERE FleetID = 1;
		UPDATE FCT_Fleet SET AnchorFleetID = 8 WHERE FleetID = 2;
		UPDATE FCT_SubFleets SET ParentSubFleetID = 2;
		UPDATE FCT_MoveOrders SET DestinationID = 3;
		INSERT INTO FCT_FleetStandingOrder (FleetID, Priority, StandingOrderID, GameID) VALUES (3, 1, 4, 1);
		INSERT INTO FCT_FleetHistory (FleetID, GameID) VALUES (3, 1)`)
	lines, notes := differences(t, path, func(w *game.World) {
		addFleet(w)
		w.AddSubFleet(game.SubFleet{Race: 1, Name: "Wing", Fleet: 2})
		w.AddSquadron("Gold", 1)
	})
	assert.Equal(t, []string{
		"FCT_Fleet: changed FleetID=1: AnchorFleetID 3 -> 0",
		"FCT_FleetHistory: removed FleetID=3",
		"FCT_FleetStandingOrder: removed FleetID=3 Priority=1",
		"FCT_MoveOrders: changed MoveOrderID=2: DestinationID 3 -> 0",
		"FCT_Ship: changed ShipID=3: FleetID 3 -> 0",
		"FCT_Ship: changed ShipID=4: SubFleetID 2 -> 0, ParentSquadronID 2 -> 0, AssignedSquadronID 2 -> 0",
		"FCT_SubFleets: changed SubFleetID=1: ParentSubFleetID 2 -> 0",
	}, lo.Reject(lines, func(line string, _ int) bool { return strings.Contains(line, ": added ") }))
	assert.Len(t, notes, 9, "each is reported")
}

func TestALinkMadeOnPurposeIsNotTakenForADeadOne(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, "UPDATE FCT_Ship SET SubFleetID = 2, ParentSquadronID = 2, AssignedSquadronID = 2 WHERE ShipID = 4")
	_, notes := differences(t, path, func(w *game.World) {
		w.SetSubFleet(w.Ship(4), w.AddSubFleet(game.SubFleet{Race: 1, Name: "Wing", Fleet: 2}).ID)
		w.SetSquadron(w.Ship(4), w.AddSquadron("Gold", 1).ID)
	})
	assert.Empty(t, notes)
	assert.Equal(t, "222", ask(t, path, "SELECT SubFleetID || ParentSquadronID || AssignedSquadronID FROM FCT_Ship WHERE ShipID = 4"))
}
