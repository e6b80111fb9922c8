package scenario

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/schema"
)

func entryOf[ID ~int64](id ID, name string) entry { return entry{ID: int64(id), Name: name} }

func groupEntryOf(g game.Group) *groupEntry {
	return &groupEntry{
		entry:          entryOf(g.ID, g.Name),
		Function:       int(g.Function),
		AvoidDanger:    g.AvoidDanger,
		PrimaryOrder:   int64(g.PrimaryOrder),
		SecondaryOrder: int64(g.SecondaryOrder),
	}
}

func designEntryOf(d game.Design) *designEntry {
	return &designEntry{entry: entryOf(d.ID, d.Name), MissileType: d.MissileType, BeamFireControl: d.BeamFireControl}
}

func actionEntryOf(a game.Action) *actionEntry {
	return &actionEntry{entry: entryOf(a.ID, a.Name), Requirement: a.Requirement}
}

func installationEntryOf(i schema.Installation) *installationEntry {
	facilities := game.Facilities{
		Refuelling:       game.N(i.Refuelling),
		OrdnanceTransfer: game.N(i.OrdnanceTransfer),
		CargoShuttles:    game.N(i.CargoShuttles),
		Maintenance:      game.N(i.Maintenance),
	}
	return &installationEntry{entry: entryOf(i.ID, i.Name), CargoPoints: game.N(i.CargoPoints), Facilities: facilities}
}

func standingOrderEntryOf(o game.CatalogueOrder) *entry { return new(entryOf(o.ID, o.Name)) }

func conditionEntryOf(c game.Condition) *entry { return new(entryOf(c.ID, c.Name)) }

// overlay lists the built-in rows that the scenario does not replace, then its own.
func overlay[Row any, T named](builtIn []Row, convert func(Row) T, own []T) []T {
	replaced := map[int64]bool{}
	for _, item := range own {
		if item.base().ID == 0 {
			fail(item.base().line, "a reference row needs an id")
		}
		replaced[item.base().ID] = true
	}
	var kept []T
	for _, row := range builtIn {
		if item := convert(row); !replaced[item.base().ID] {
			kept = append(kept, item)
		}
	}
	return append(kept, own...)
}

func (b *builder) addReference() {
	builtIn, own, rows := schema.Reference(), b.doc.Reference, &b.rows.Reference
	b.groups.declare("group", overlay(builtIn.Groups, groupEntryOf, own.Groups))
	for _, g := range b.groups.all {
		rows.Groups = append(rows.Groups, game.Group{
			ID:             game.GroupID(g.ID),
			Name:           g.Name,
			Function:       game.GroupFunction(g.Function),
			AvoidDanger:    g.AvoidDanger,
			PrimaryOrder:   game.StandingOrderID(g.PrimaryOrder),
			SecondaryOrder: game.StandingOrderID(g.SecondaryOrder),
		})
	}
	b.designs.declare("design", overlay(builtIn.Designs, designEntryOf, own.Designs))
	for _, d := range b.designs.all {
		rows.Designs = append(rows.Designs, game.Design{
			ID:              game.DesignID(d.ID),
			Name:            d.Name,
			MissileType:     d.MissileType,
			BeamFireControl: d.BeamFireControl,
		})
	}
	b.actions.declare("action", overlay(builtIn.Actions, actionEntryOf, own.Actions))
	for _, a := range b.actions.all {
		rows.Actions = append(rows.Actions, game.Action{
			ID:          game.ActionID(a.ID),
			Name:        a.Name,
			Requirement: a.Requirement,
		})
	}
	b.installations.declare("installation", overlay(builtIn.Installations, installationEntryOf, own.Installations))
	for _, i := range b.installations.all {
		rows.Installations = append(rows.Installations, game.Installation{
			ID:          game.InstallationID(i.ID),
			CargoPoints: i.CargoPoints,
			Facilities:  i.Facilities,
		})
	}
	b.catalogue.declare("standing order", overlay(builtIn.Catalogue, standingOrderEntryOf, own.StandingOrders))
	for _, o := range b.catalogue.all {
		rows.Catalogue = append(rows.Catalogue, game.CatalogueOrder{ID: game.StandingOrderID(o.ID), Name: o.Name})
	}
	b.conditions.declare("condition", overlay(builtIn.Conditions, conditionEntryOf, own.Conditions))
	for _, c := range b.conditions.all {
		rows.Conditions = append(rows.Conditions, game.Condition{ID: game.ConditionID(c.ID), Name: c.Name})
	}
}
