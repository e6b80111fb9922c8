package store

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
)

// A link is a column that holds the ID of a row in another table. The save has
// no cascades, so we follow links ourselves: when their target goes, and when a
// new target is about to take the ID of a missing one.
type link struct {
	table, column string
	// kind, if set, says when the column holds this sort of ID. clearWithKind clears it too.
	kind   *filter
	remedy remedy
	// stays marks a link that the rules keep themselves. If they leave it when
	// its target goes, so does the game, and it is saved as it is.
	stays bool
	// sensorless limits a link of salvos to those that cannot look for another target.
	sensorless bool
}

type remedy int

const (
	deleteRow remedy = iota
	clearLink
	clearWithKind
	// landTroops moves a formation to the colony that the rules chose, or else deletes it.
	landTroops
	reportLink
)

func when[T ~int](column string, values ...T) *filter { return new(among(column, values...)) }

const (
	shipItem      game.ItemType = 10
	formationPost game.Post     = 5
)

// shipPosts are the captain, executive officer, chief engineer, science
// officer, tactical officer and commander of the air group.
var shipPosts = []game.Post{game.CaptainPost, 8, 9, game.ScienceOfficerPost, 11, 15}

// linksTo holds the links by the table that they point at.
var linksTo = map[string][]link{
	"FCT_Fleet": {
		{table: "FCT_MoveOrders", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetStandingOrder", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetConditionalOrder", column: "FleetID", remedy: deleteRow},
		{table: "FCT_FleetHistory", column: "FleetID", remedy: deleteRow},
		{table: "FCT_SubFleets", column: "ParentFleetID", remedy: deleteRow, stays: true},
		{table: "FCT_Ship", column: "FleetID", remedy: clearLink, stays: true},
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
		{table: "FCT_Commander", column: "CommandID", kind: when("CommandType", shipPosts...), remedy: clearWithKind},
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
		{table: "FCT_Commander", column: "CommandID", kind: when("CommandType", formationPost), remedy: clearWithKind},
	},
}

var aimedAtShip = when("TargetType", game.ShipContact)

// cascading names the ID column of each table whose rows go with a ship, and have links of their own to follow.
var cascading = map[string]string{
	"FCT_Shipyard":            "ShipyardID",
	"FCT_MissileSalvo":        "MissileSalvoID",
	"FCT_GroundUnitFormation": "FormationID",
}

// followLinks adds what the coming and going of a table's rows means for other tables.
func (p *plan) followLinks(ctx context.Context, c *change) error {
	if !c.table.unique {
		return nil
	}
	added, err := c.newIDs()
	if err != nil {
		return err
	}
	var removed []int64
	for _, k := range c.removed {
		removed = append(removed, k.ids[0])
	}
	target := c.after.fields()[0].column
	for _, l := range linksTo[c.table.name] {
		dead, err := p.follow(ctx, l, added)
		if err != nil {
			return err
		}
		for _, found := range dead {
			p.notes = append(p.notes, fmt.Sprintf("%s %s: %s held %s %d, which was missing and is now a new row's",
				l.remedy.done(), found.rows(l), l.column, target, found.target))
		}
		if l.stays {
			continue
		}
		left, err := p.follow(ctx, l, removed)
		if err != nil {
			return err
		}
		for _, found := range left {
			if l.remedy == reportLink {
				p.notes = append(p.notes, fmt.Sprintf("%s %d is gone, but is still the %s of %s",
					target, found.target, l.column, found.rows(l)))
			}
		}
	}
	return nil
}

func (r remedy) done() string {
	if r == deleteRow {
		return "deleted"
	}
	return "cleared a dead link in"
}

// referrers are the rows that hold one target's ID.
type referrers struct {
	target int64
	names  []string
}

func (r *referrers) rows(l link) string {
	const shown = 5
	names := strings.Join(r.names[:min(len(r.names), shown)], "; ")
	if len(r.names) > shown {
		names += fmt.Sprintf("; %d more", len(r.names)-shown)
	}
	return fmt.Sprintf("%s (%s)", l.table, names)
}

// follow applies a link's remedy to the saved rows that hold one of the IDs,
// except where the plan already decides that cell. A file need not have the column.
func (p *plan) follow(ctx context.Context, l link, ids []int64) ([]*referrers, error) {
	if len(ids) == 0 || !p.save.catalogue.has(l.table) {
		return nil, nil
	}
	e, err := p.editOf(ctx, l.table)
	if err != nil || !e.shape.has(l.column) || (l.kind != nil && !e.shape.has(l.kind.column)) {
		return nil, err
	}
	filters := append(e.table.scope.filters(p.game), among(l.column, ids...))
	if l.kind != nil {
		filters = append(filters, *l.kind)
	}
	if l.sensorless {
		missiles, err := p.sensorlessMissiles(ctx)
		if err != nil {
			return nil, err
		}
		filters = append(filters, among("MissileID", missiles...))
	}
	var target, own int64
	var fields []field
	if e.table.unique {
		fields = e.table.fields()[:1]
	}
	keyed := len(fields)
	if column := cascading[l.table]; column != "" && e.shape.has(column) {
		fields = append(fields, id(column, &own))
	}

	var deleted []int64
	var found []*referrers
	byTarget := map[int64]*referrers{}
	_, err = p.save.scan(ctx, e.shape, append(fields, id(l.column, &target)), keyed, filters, func(row int64) error {
		if e.decides(row, l.column) {
			return nil
		}
		p.applyRemedy(l, e, row, target)
		if e.deleted[row] && own != 0 {
			deleted = append(deleted, own)
		}
		if byTarget[target] == nil {
			byTarget[target] = &referrers{target: target}
			found = append(found, byTarget[target])
		}
		byTarget[target].names = append(byTarget[target].names, nameRow(fields[:keyed], row))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return found, p.cascade(ctx, l.table, deleted)
}

// cascade follows the links to rows that went only because their owner did.
func (p *plan) cascade(ctx context.Context, table string, deleted []int64) error {
	for _, l := range linksTo[table] {
		if _, err := p.follow(ctx, l, deleted); err != nil {
			return err
		}
	}
	return nil
}

// sensorlessMissiles lists the missile types that carry no sensor of any kind.
func (p *plan) sensorlessMissiles(ctx context.Context) ([]game.MissileID, error) {
	shape, err := p.save.catalogue.shape(ctx, "FCT_MissileType")
	if err != nil {
		return nil, err
	}
	var missile game.MissileID
	var strengths [3]float64
	fields := []field{id("MissileID", &missile)}
	for i, sensor := range []string{"SensorStrength", "ThermalStrength", "EMStrength"} {
		if shape.has(sensor) {
			fields = append(fields, float(sensor, &strengths[i]))
		}
	}
	var sensorless []game.MissileID
	_, err = p.save.scan(ctx, shape, fields, 1, ownRows.filters(p.game), func(int64) error {
		if slices.Max(strengths[:]) <= 0 {
			sensorless = append(sensorless, missile)
		}
		return nil
	})
	return sensorless, err
}

func (p *plan) applyRemedy(l link, e *edit, row, target int64) {
	switch l.remedy {
	case deleteRow:
		e.deleted[row] = true
	case clearLink:
		e.set(row, l.column, int64(0))
	case clearWithKind:
		e.set(row, l.column, int64(0))
		e.set(row, l.kind.column, int64(0))
	case landTroops:
		colony, lands := p.landings[game.ShipID(target)]
		if !lands {
			e.deleted[row] = true
			return
		}
		e.set(row, l.column, int64(0))
		if e.shape.has("PopulationID") {
			e.set(row, "PopulationID", int64(colony))
		}
	case reportLink:
	}
}
