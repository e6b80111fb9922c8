package extract

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// usualIncrement is the five days that players mostly advance by.
const usualIncrement = 5 * game.Day

// A test is one way of running the planner, with the fate that it must give.
type test struct {
	fixes    quirk.Fixes
	triggers []ai.Trigger
	// story is the fleet, and those that it waits behind.
	story map[game.FleetID]bool
	fate  []string
}

// judge tells whether some rows give a fleet the fate that it has in the whole campaign.
type judge struct {
	fleet *game.Fleet
	tests []*test
}

// newJudge also runs with every quirk fixed, which keeps what would have served a fleet that waits.
func newJudge(w *game.World, f *game.Fleet, fixes quirk.Fixes) *judge {
	j := &judge{fleet: f}
	forced, increment := []ai.Trigger{ai.Forced}, ai.Increment(w.Game, game.Seconds(game.N(usualIncrement)))
	j.tests = []*test{{triggers: forced}, {triggers: increment}, {fixes: quirk.FixAll(), triggers: forced}}
	if len(fixes) > 0 {
		j.tests = append(j.tests, &test{fixes: fixes, triggers: forced}, &test{fixes: fixes, triggers: increment})
	}
	for _, t := range j.tests {
		t.story = map[game.FleetID]bool{f.ID: true}
		for _, run := range t.run(w.Clone(), f.Race) {
			for _, d := range run.Decisions {
				if d.Fleet.ID == f.ID && d.Behind != nil {
					t.story[d.Behind.ID] = true
				}
			}
		}
		t.fate = j.fate(w.Clone(), t)
	}
	return j
}

func (j *judge) same(rows *game.Rows) bool {
	w := game.Load(rows)
	return w.Fleet(j.fleet.ID) != nil && lo.EveryBy(j.tests, func(t *test) bool { return slices.Equal(t.fate, j.fate(w.Clone(), t)) })
}

func (t *test) run(w *game.World, id game.RaceID) []*ai.Run {
	race := w.Race(id)
	if !race.NPR {
		return nil
	}
	planner := ai.NewPlanner(w, t.fixes)
	planner.Trace = func(f *game.Fleet) bool { return t.story[f.ID] }
	return planner.RunAll([]*game.Race{race}, t.triggers...)
}

// fate lists the fleet's ratings and all that is decided about it. It uses IDs, since names may be replaced.
func (j *judge) fate(w *game.World, t *test) []string {
	f := w.Fleet(j.fleet.ID)
	rated := rating.NewBook(w, t.fixes).Refresh(f)
	fate := []string{fmt.Sprintln(rated.Fuel, rated.Systems, rated.Missiles, rated.Availability, rated.Quirks, len(f.Orders))}
	for _, s := range rated.Ships {
		fate = append(fate, fmt.Sprintln(s.ID, s.Role, s.Fuel, s.Systems, s.Missiles, s.Quirks))
	}
	for i, run := range t.run(w, f.Race) {
		for _, d := range run.Decisions {
			if d.Fleet.ID == f.ID || (t.story[d.Fleet.ID] && d.Outcome != ai.NotCandidate) {
				fate = append(fate, fmt.Sprintln(i, describe(d)))
			}
		}
		for _, event := range run.Events {
			if event.Fleet == f.ID {
				fate = append(fate, fmt.Sprintln(i, event.Type, event.Function))
			}
		}
	}
	return fate
}

// describe lists each kind of rejection and barrier once. One example of each
// then stays, so the scenario fails for the same reasons and not just with the same result.
func describe(d *ai.Decision) string {
	reasons := lo.Map(d.Rejected, func(r ai.Rejection, _ int) ai.Reason { return r.Reason })
	bars := lo.Map(d.Blocks, func(b nav.Block, _ int) nav.Bar { return b.Bar })
	slices.Sort(reasons)
	slices.Sort(bars)
	orders := lo.Map(d.Orders, func(o game.Order, _ int) string {
		return fmt.Sprintln(o.Action, o.System, o.DestinationType, o.Destination, o.Colony, o.Item)
	})
	return fmt.Sprintln(d.Step, d.Fleet.ID, d.Outcome, d.Cause, d.Quirks, lo.FromPtr(d.Colony).ID, lo.FromPtr(d.Target).ID,
		lo.FromPtr(d.Behind).ID, len(d.Created), orders, slices.Compact(reasons), slices.Compact(bars))
}
