// Package extract cuts a campaign down to the part that decides one fleet's fate.
package extract

import (
	"errors"
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// Options say how a scenario is written.
type Options struct {
	Layout string
	// Anonymous replaces every name by its kind and ID.
	Anonymous bool
	// Fixes are checked too, beside the game's own behaviour and every fix at once.
	Fixes quirk.Fixes
}

// Result is a scenario that has been read back, and gave the fleet the same fate.
type Result struct {
	Text []byte
	Rows *game.Rows
}

// Fleet returns a small scenario in which the fleet gets the ratings and decisions that it gets in the world.
func Fleet(w *game.World, f *game.Fleet, options Options) (*Result, error) {
	j := newJudge(w, f, options.Fixes)
	c := &cutter{rows: knownToRace(w, f), same: j.same}
	c.cut()

	text, err := scenario.Write(game.Load(c.rows), f.Race, options.Layout, options.Anonymous)
	if err != nil {
		return nil, err
	}
	text = append(fmt.Appendf(nil, "# The part of a campaign that decides what happens to fleet %d.\n", f.ID), text...)
	parsed, err := scenario.Parse(text)
	if fault, ok := errors.AsType[*scenario.Error](err); ok {
		return nil, fmt.Errorf("fleet %d depends on something that a scenario cannot hold: %s", f.ID, fault.Cause)
	} else if err != nil {
		return nil, err
	}
	if !j.same(parsed.Rows) {
		return nil, fmt.Errorf("fleet %d fares differently as a scenario, so none was written; "+
			"aurorasim check may find a broken link that is to blame", f.ID)
	}
	return &Result{Text: text, Rows: parsed.Rows}, nil
}

// knownToRace keeps the systems that the fleet's race knows, and what is in them.
func knownToRace(w *game.World, f *game.Fleet) *game.Rows {
	rows, race := *w.Saved(), w.Race(f.Race)
	rows.Contacts = race.Hostiles
	rows.KnownSystems = race.Systems
	drop(&rows.JumpSurveys, func(s game.JumpSurvey) bool { return s.Race != race.ID })
	unknown := func(id game.SystemID) bool { return race.System(id) == nil }
	dropPlaces(&rows, unknown)
	return &rows
}

func dropPlaces(r *game.Rows, gone func(game.SystemID) bool) {
	drop(&r.KnownSystems, func(s game.KnownSystem) bool { return gone(s.ID) })
	drop(&r.JumpPoints, func(j game.JumpPointRow) bool { return gone(j.System) })
	drop(&r.Lagrange, func(l game.LagrangePoint) bool { return gone(l.System) })
	drop(&r.Bodies, func(b game.Body) bool { return gone(b.System) })
	drop(&r.Colonies, func(c game.ColonyRow) bool { return gone(c.System) })
	drop(&r.Fleets, func(f game.FleetRow) bool { return gone(f.System) })
}

// drop leaves the old slice alone, since trials share it.
func drop[Row any](rows *[]Row, gone func(Row) bool) {
	*rows = slices.DeleteFunc(slices.Clone(*rows), gone)
}

// maxTrials bounds the work for each kind of thing. Past it, the scenario is only larger than it need be.
const maxTrials = 400

// cutter removes whatever can go without changing the fleet's fate.
type cutter struct {
	rows *game.Rows
	same func(*game.Rows) bool
}

func (c *cutter) cut() {
	shrink(c, func(r *game.Rows) *[]game.FleetRow { return &r.Fleets }, dropShipsWithoutFleet)
	shrink(c, func(r *game.Rows) *[]game.ContactRow { return &r.Contacts }, nil)
	shrink(c, func(r *game.Rows) *[]game.ColonyRow { return &r.Colonies }, nil)
	shrink(c, func(r *game.Rows) *[]game.Shipyard { return &r.Shipyards }, nil)
	shrink(c, func(r *game.Rows) *[]game.KnownSystem { return &r.KnownSystems }, dropContentsOf)
	shrink(c, func(r *game.Rows) *[]game.LagrangePoint { return &r.Lagrange }, nil)
	shrink(c, func(r *game.Rows) *[]game.OrdnanceRow[game.ColonyID] { return &r.ColonyOrdnance }, nil)
}

func dropShipsWithoutFleet(r *game.Rows, _ []game.FleetRow) {
	kept := map[game.FleetID]bool{}
	for _, f := range r.Fleets {
		kept[f.ID] = true
	}
	drop(&r.Ships, func(s game.ShipRow) bool { return !kept[s.Fleet] })
}

func dropContentsOf(r *game.Rows, systems []game.KnownSystem) {
	gone := map[game.SystemID]bool{}
	for _, s := range systems {
		gone[s.ID] = true
	}
	dropPlaces(r, func(id game.SystemID) bool { return gone[id] })
	drop(&r.Contacts, func(contact game.ContactRow) bool { return gone[contact.System] })
}

// shrink tries to drop a whole table, then each half, each quarter and so on, and keeps every
// trial that leaves the fate the same. follow drops the rows of other tables that go with them.
func shrink[Row any](c *cutter, table func(*game.Rows) *[]Row, follow func(r *game.Rows, gone []Row)) {
	trials := 0
	for size := len(*table(c.rows)); size > 0; size /= 2 {
		// From the end, so that of two equal candidates the first stays.
		for end := len(*table(c.rows)); end > 0 && trials < maxTrials; end -= size {
			trials++
			trial := *c.rows
			all, start := *table(&trial), max(end-size, 0)
			*table(&trial) = slices.Concat(all[:start], all[end:])
			if follow != nil {
				follow(&trial, all[start:end])
			}
			if c.same(&trial) {
				c.rows = &trial
			}
		}
	}
}
