package store_test

import (
	"slices"
	"strings"
	"testing"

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

// gameColumns gives a built save what a ship's removal touches in one that the game wrote.
const gameColumns = `
	ALTER TABLE FCT_MissileType ADD ThermalStrength DEFAULT 0;
	ALTER TABLE FCT_MissileSalvo ADD MissileSalvoID;
	ALTER TABLE FCT_MissileSalvo ADD TargetID;
	ALTER TABLE FCT_MissileSalvo ADD TargetType;
	CREATE TABLE FCT_FireControlAssignment (ShipID, TargetID, TargetType, GameID);`

func removeFlagship(t *testing.T) func(*game.World) {
	return func(w *game.World) { w.DropShip(scenariotest.Ship(t, w, "Flag")) }
}

func TestARemovedShipTakesItsRowsAndFreesItsOfficer(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, gameColumns+`
		UPDATE FCT_Ship SET TractorParentShipID = 1 WHERE ShipID = 3;
		UPDATE FCT_Shipyard SET ParentShipID = 1;
		INSERT INTO FCT_ShipyardTask (TaskID, ShipyardID, GameID) VALUES (1, 1, 1);
		INSERT INTO FCT_Contacts (ContactID, ContactType, GameID) VALUES (1, 1, 1), (1, 4, 1);
		INSERT INTO FCT_FireControlAssignment VALUES (1, 3, 1, 1), (3, 1, 1, 1), (4, 1, 4, 1)`)
	lines, _ := differences(t, path, removeFlagship(t))
	assert.Subset(t, lines, []string{
		"FCT_Commander: changed CommanderID=1: CommandType 1 -> 0, CommandID 1 -> 0",
		"FCT_Ship: removed ShipID=1",
		"FCT_FireControlAssignment: removed ShipID=1",
		"FCT_FireControlAssignment: changed ShipID=3: TargetID 1 -> 0, TargetType 1 -> 0",
	})
	for _, table := range []string{
		"FCT_ArmourDamage", "FCT_DamagedComponent", "FCT_ShipWeapon", "FCT_Shipyard", "FCT_ShipyardTask",
		"FCT_GroundUnitFormation", "FCT_GroundUnitFormationElement",
	} {
		assert.Equal(t, "0", ask(t, path, "SELECT count(*) FROM "+table), table)
	}
	assert.Equal(t, "4", ask(t, path, "SELECT group_concat(ContactType) FROM FCT_Contacts"), "a colony's contact stays")
	assert.Equal(t, "1", ask(t, path, "SELECT TargetID FROM FCT_FireControlAssignment WHERE ShipID = 4"))
	assert.Equal(t, "1", ask(t, path, "SELECT TractorParentShipID FROM FCT_Ship WHERE ShipID = 3"), "as in the game")
}

func TestOnlySensorlessSalvosGoWithTheirTarget(t *testing.T) {
	path := create(t, store.Layout27, navy)
	alter(t, path, gameColumns+`
		INSERT INTO FCT_MissileType (MissileID, ThermalStrength, GameID) VALUES (2, 0.5, 1);
		INSERT INTO FCT_MissileSalvo (MissileSalvoID, MissileID, TargetID, TargetType, GameID)
			VALUES (11, 1, 1, 1, 1), (12, 2, 1, 1, 1), (13, 1, 3, 1, 1), (14, 1, 1, 4, 1);
		INSERT INTO FCT_Contacts (ContactID, ContactType, GameID) VALUES (11, 3, 1), (12, 3, 1)`)
	differences(t, path, removeFlagship(t))
	assert.Equal(t, "12,13,14", ask(t, path, "SELECT group_concat(MissileSalvoID) FROM FCT_MissileSalvo"))
	assert.Equal(t, "12", ask(t, path, "SELECT group_concat(ContactID) FROM FCT_Contacts"))
}

func TestTroopsThatLandKeepTheirUnits(t *testing.T) {
	path := create(t, store.Layout27, navy)
	lines, _ := differences(t, path, func(w *game.World) {
		w.LandTroops(scenariotest.Ship(t, w, "Flag"), scenariotest.Colony(t, w, "Earth"))
		removeFlagship(t)(w)
	})
	assert.Contains(t, lines, "FCT_GroundUnitFormation: changed FormationID=1: ShipID 1 -> 0, PopulationID 0 -> 1")
	assert.Equal(t, "1", ask(t, path, "SELECT count(*) FROM FCT_GroundUnitFormationElement"))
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
		"FCT_Ship: changed ShipID=3: FleetID 3 -> -3",
		"FCT_Ship: changed ShipID=4: SubFleetID 2 -> 0, ParentSquadronID 2 -> 0, AssignedSquadronID 2 -> 0",
		"FCT_SubFleets: changed SubFleetID=1: ParentSubFleetID 2 -> 0",
	}, slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, ": added ") }))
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
	assert.Equal(
		t,
		"222",
		ask(t, path, "SELECT SubFleetID || ParentSquadronID || AssignedSquadronID FROM FCT_Ship WHERE ShipID = 4"),
	)
}
