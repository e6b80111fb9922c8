package scenario

import (
	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/schema"
)

func known[ID ~int64](id ID, name string) entry { return entry{ID: int64(id), Name: name} }

func groupEntryOf(g game.Group) *groupEntry {
	return &groupEntry{known(g.ID, g.Name), int(g.Function), g.AvoidDanger, int64(g.PrimaryOrder), int64(g.SecondaryOrder)}
}

func designEntryOf(d game.Design) *designEntry {
	return &designEntry{known(d.ID, d.Name), d.MissileType, d.BeamFireControl}
}

func actionEntryOf(a game.Action) *actionEntry {
	return &actionEntry{known(a.ID, a.Name), a.Requirement}
}

func installationEntryOf(i schema.Installation) *installationEntry {
	return &installationEntry{known(i.ID, i.Name), game.N(i.CargoPoints), game.Facilities{
		Refuelling: game.N(i.Refuelling), OrdnanceTransfer: game.N(i.OrdnanceTransfer),
		CargoShuttles: game.N(i.CargoShuttles), Maintenance: game.N(i.Maintenance),
	}}
}

// overlay lists the built-in rows that the scenario does not replace, then its own.
func overlay[Row any, T named](builtIn []Row, convert func(Row) T, own []T) []T {
	replaced := lo.KeyBy(own, func(item T) int64 { return item.base().ID })
	if item, ok := replaced[0]; ok {
		fail(item.base().line, "a reference row needs an id")
	}
	return append(lo.FilterMap(builtIn, func(row Row, _ int) (T, bool) {
		item := convert(row)
		return item, !lo.HasKey(replaced, item.base().ID)
	}), own...)
}

func (b *builder) addReference() {
	builtIn, own, rows := schema.Reference(), b.doc.Reference, &b.rows.Reference
	b.groups.declare("group", overlay(builtIn.Groups, groupEntryOf, own.Groups))
	for _, g := range b.groups.all {
		rows.Groups = append(rows.Groups, game.Group{
			ID: game.GroupID(g.ID), Name: g.Name, Function: game.GroupFunction(g.Function), AvoidDanger: g.AvoidDanger,
			PrimaryOrder: game.StandingOrderID(g.PrimaryOrder), SecondaryOrder: game.StandingOrderID(g.SecondaryOrder),
		})
	}
	b.designs.declare("design", overlay(builtIn.Designs, designEntryOf, own.Designs))
	for _, d := range b.designs.all {
		rows.Designs = append(rows.Designs, game.Design{ID: game.DesignID(d.ID), Name: d.Name, MissileType: d.MissileType, BeamFireControl: d.BeamFireControl})
	}
	b.actions.declare("action", overlay(builtIn.Actions, actionEntryOf, own.Actions))
	for _, a := range b.actions.all {
		rows.Actions = append(rows.Actions, game.Action{ID: game.ActionID(a.ID), Name: a.Name, Requirement: a.Requirement})
	}
	b.installations.declare("installation", overlay(builtIn.Installations, installationEntryOf, own.Installations))
	for _, i := range b.installations.all {
		rows.Installations = append(rows.Installations, game.Installation{ID: game.InstallationID(i.ID), CargoPoints: i.CargoPoints, Facilities: i.Facilities})
	}
	b.catalogue.declare("standing order", overlay(builtIn.Catalogue, func(o game.CatalogueOrder) *entry { return new(known(o.ID, o.Name)) }, own.StandingOrders))
	for _, o := range b.catalogue.all {
		rows.Catalogue = append(rows.Catalogue, game.CatalogueOrder{ID: game.StandingOrderID(o.ID), Name: o.Name})
	}
	b.conditions.declare("condition", overlay(builtIn.Conditions, func(c game.Condition) *entry { return new(known(c.ID, c.Name)) }, own.Conditions))
	for _, c := range b.conditions.all {
		rows.Conditions = append(rows.Conditions, game.Condition{ID: game.ConditionID(c.ID), Name: c.Name})
	}
}
