package store

import "github.com/aurorasim/aurorasim/internal/game"

// A link is a column that holds the ID of a row in another table. The save has
// no cascades, so we follow links ourselves: when their target goes, and when a
// new target is about to take the ID of a missing one.
type link struct {
	table, column string
	// kind, if set, says when the column holds this sort of ID.
	kind   *filter
	remedy remedy
	// stays marks a link that the rules keep themselves. If they leave it when
	// its target goes, so does the game, and it is saved as it is.
	stays bool
	// sensorless limits a link of salvos to those that cannot look for another target.
	sensorless bool
}

// isIn reports whether the file's table has the link's columns.
func (l link) isIn(s *shape) bool { return s.has(l.column) && (l.kind == nil || s.has(l.kind.column)) }

// A remedy is what becomes of a row whose link has lost its target.
type remedy int

const (
	deleteRow remedy = iota
	clearLink
	// negateLink keeps the link dead but distinct, so that a repair can tell which ships were together.
	negateLink
	// clearWithKind also clears the column that says what sort of ID the link holds.
	clearWithKind
	// landTroops moves a formation to the colony that the rules chose, or else deletes it.
	landTroops
	// reportLink leaves the link, as the game does, and tells the user.
	reportLink
)

func when[T ~int](column string, values ...T) *filter { return new(among(column, values...)) }

const shipItem game.ItemType = 10

// linksTo holds the links by the table that they point at.
var linksTo = map[string][]link{
	"FCT_Fleet": {
		{table: "FCT_MoveOrders", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetStandingOrder", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetConditionalOrder", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetHistory", column: "FleetID", remedy: deleteRow},
		{table: "FCT_SubFleets", column: "ParentFleetID", remedy: deleteRow, stays: true},
		{table: "FCT_Ship", column: "FleetID", remedy: negateLink, stays: true},
		{table: "FCT_Fleet", column: "AnchorFleetID", remedy: clearLink, stays: true},
		{table: "FCT_SubFleets", column: "AnchorFleetID", remedy: clearLink, stays: true},
		{
			table:  "FCT_MoveOrders",
			column: "DestinationID",
			kind:   when("DestinationType", game.ToFleet),
			remedy: clearLink,
			stays:  true,
		},
		{table: "FCT_ShipyardTask", column: "FleetID", remedy: clearLink, stays: true},
		{table: "FCT_Population", column: "FighterDestFleetID", remedy: clearLink, stays: true},
		{table: "FCT_Population", column: "SpaceStationDestFleetID", remedy: clearLink, stays: true},
		{table: "FCT_Population", column: "ParasiteSourceID", remedy: clearLink},
		{table: "FCT_Shipyard", column: "DefaultFleetID", remedy: clearLink},
		{table: "FCT_Waypoint", column: "FleetID", remedy: clearLink, stays: true},
	},
	"FCT_SubFleets": {
		{table: "FCT_Ship", column: "SubFleetID", remedy: clearLink, stays: true},
		{table: "FCT_SubFleets", column: "ParentSubFleetID", remedy: clearLink, stays: true},
		{
			table:  "FCT_MoveOrders",
			column: "DestinationItemID",
			kind:   when("DestinationItemType", game.SubFleetItem),
			remedy: clearLink,
			stays:  true,
		},
	},
	"FCT_Squadron": {
		{table: "FCT_Ship", column: "ParentSquadronID", remedy: clearLink, stays: true},
		{table: "FCT_Ship", column: "AssignedSquadronID", remedy: clearLink, stays: true},
		{
			table:  "FCT_MoveOrders",
			column: "DestinationItemID",
			kind:   when("DestinationItemType", game.SquadronItem),
			remedy: clearLink,
			stays:  true,
		},
	},
	"FCT_Ship": {
		{table: "FCT_DamagedComponent", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ArmourDamage", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipWeapon", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipOrdnanceTemplate", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipCargo", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipHistory", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipMeasurement", column: "ShipID", remedy: deleteRow},
		{table: "FCT_FireControlAssignment", column: "ShipID", remedy: deleteRow},
		{table: "FCT_WeaponAssignment", column: "ShipID", remedy: deleteRow},
		{table: "FCT_MissileAssignment", column: "ShipID", remedy: deleteRow},
		{table: "FCT_DecoyAssignment", column: "ShipID", remedy: deleteRow},
		{table: "FCT_ShipyardTask", column: "ShipID", remedy: deleteRow},
		{table: "FCT_Shipyard", column: "ParentShipID", remedy: deleteRow},
		{table: "FCT_Contacts", column: "ContactID", kind: when("ContactType", game.ShipContact), remedy: deleteRow},
		{table: "FCT_MissileSalvo", column: "TargetID", kind: aimedAtShip, sensorless: true, remedy: deleteRow},
		{table: "FCT_FireControlAssignment", column: "TargetID", kind: aimedAtShip, remedy: clearWithKind},
		{table: "FCT_Commander", column: "CommandID", kind: onShip, remedy: clearWithKind},
		{table: "FCT_Commander", column: "TransportShipID", remedy: clearLink},
		{table: "FCT_GroundUnitFormation", column: "ShipID", remedy: landTroops},
		{table: "FCT_Ship", column: "TractorParentShipID", remedy: clearLink, stays: true},
		{table: "FCT_Ship", column: "TractorTargetShipID", remedy: clearLink},
		{table: "FCT_Shipyard", column: "TractorParentShipID", remedy: clearLink},
		{table: "FCT_Ship", column: "MothershipID", remedy: reportLink},
		{table: "FCT_Ship", column: "AssignedMSID", remedy: reportLink},
		{table: "FCT_Squadron", column: "ParentShipID", remedy: reportLink},
		{table: "FCT_Fleet", column: "SpecificThreatID", remedy: reportLink},
		{table: "FCT_SubFleets", column: "SpecificThreatID", remedy: reportLink},
		{
			table:  "FCT_MoveOrders",
			column: "DestinationItemID",
			kind:   when("DestinationItemType", shipItem, game.MothershipItem),
			remedy: reportLink,
		},
		{table: "FCT_NavalAdminCommand", column: "ShipID", remedy: reportLink},
		{table: "FCT_MissileSalvo", column: "ShipID", remedy: reportLink},
		{table: "FCT_AlienShip", column: "ShipID", remedy: reportLink},
	},
	"FCT_Shipyard": {
		{table: "FCT_ShipyardTask", column: "ShipyardID", remedy: deleteRow},
		{table: "FCT_Ship", column: "TractorTargetShipyardID", remedy: clearLink},
	},
	"FCT_MissileSalvo": {
		{table: "FCT_Contacts", column: "ContactID", kind: when("ContactType", game.SalvoContact), remedy: deleteRow},
	},
	"FCT_GroundUnitFormation": {
		{table: "FCT_GroundUnitFormationElement", column: "FormationID", remedy: deleteRow},
		{table: "FCT_GroundUnitFormation", column: "ParentFormationID", remedy: clearLink},
		{table: "FCT_Commander", column: "CommandID", kind: withFormation, remedy: clearWithKind},
	},
}

var (
	aimedAtShip   = when("TargetType", game.ShipContact)
	onShip        = when("CommandType", game.ShipPosts...)
	withFormation = when("CommandType", game.FormationPost)
)

// cascading names the ID column of each table whose rows go with a ship, and have links of their own to follow.
var cascading = map[string]string{
	"FCT_Shipyard":            "ShipyardID",
	"FCT_MissileSalvo":        "MissileSalvoID",
	"FCT_GroundUnitFormation": "FormationID",
}
