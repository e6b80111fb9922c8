package store

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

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
	for _, l := range linksTo[c.table.name] {
		dead, err := p.follow(ctx, l, added)
		if err != nil {
			return err
		}
		if err := p.noteLinks(ctx, c, l, dead, wordDeadLink); err != nil {
			return err
		}
		if l.stays {
			continue
		}
		left, err := p.follow(ctx, l, removed)
		if err == nil && l.remedy == reportLink {
			err = p.noteLinks(ctx, c, l, left, wordLeftLink)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A referrer is a saved row that holds a target's ID.
type referrer struct {
	name   string
	target int64
	// race is 0 where the table does not tell.
	race game.RaceID
}

// follow applies a link's remedy to the saved rows that hold one of the IDs,
// except where the plan already decides that cell. A file need not have the column.
func (p *plan) follow(ctx context.Context, l link, ids []int64) ([]referrer, error) {
	if len(ids) == 0 || !p.save.catalogue.has(l.table) {
		return nil, nil
	}
	e, err := p.editOf(ctx, l.table)
	if err != nil || !l.isIn(e.shape) {
		return nil, err
	}
	filters, err := p.linkFilters(ctx, l, e.table, ids)
	if err != nil {
		return nil, err
	}
	var keyFields []field
	if e.table.unique {
		keyFields = e.table.fields()[:1]
	}
	var current referrer
	var ownID int64
	fields := append(slices.Clone(keyFields), id(l.column, &current.target))
	if column := cascading[l.table]; column != "" && e.shape.has(column) {
		fields = append(fields, id(column, &ownID))
	}
	if e.shape.has(raceColumn) {
		fields = append(fields, id(raceColumn, &current.race))
	}

	var deleted []int64
	var found []referrer
	_, err = p.save.scan(ctx, e.shape, fields, len(keyFields), filters, func(row int64) error {
		if e.decides(row, l.column) {
			return nil
		}
		p.applyRemedy(l, e, row, current.target)
		if e.deleted[row] && ownID != 0 {
			deleted = append(deleted, ownID)
		}
		current.name = nameRow(keyFields, row)
		found = append(found, current)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return found, p.cascade(ctx, l.table, deleted)
}

// linkFilters keep the game's rows in which the link holds one of the IDs.
func (p *plan) linkFilters(ctx context.Context, l link, t *table, ids []int64) ([]filter, error) {
	filters := append(t.scope.filters(p.game), among(l.column, ids...))
	if l.kind != nil {
		filters = append(filters, *l.kind)
	}
	if !l.sensorless {
		return filters, nil
	}
	missiles, err := p.sensorlessMissiles(ctx)
	return append(filters, among("MissileID", missiles...)), err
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
	case negateLink:
		e.set(row, l.column, -target)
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
