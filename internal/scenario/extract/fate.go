package extract

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// usualIncrement is the five days that players mostly advance by.
const usualIncrement = 5 * game.Day

// A probe is one way of running the planner, with the fate that it must give.
type probe struct {
	fixes    quirk.Fixes
	triggers []ai.Trigger
	// followed holds the fleet, and those that it waits behind.
	followed map[game.FleetID]bool
	fate     []string
}

// judge tells whether some rows give a fleet the fate that it has in the whole campaign.
type judge struct {
	fleet  *game.Fleet
	probes []*probe
}

// newJudge also runs with every quirk fixed, which keeps what would have served a fleet that waits.
func newJudge(w *game.World, f *game.Fleet, fixes quirk.Fixes) *judge {
	j := &judge{fleet: f}
	forced, increment := []ai.Trigger{ai.Forced}, ai.Increment(w.Game, game.Seconds(game.N(usualIncrement)))
	j.probes = []*probe{{triggers: forced}, {triggers: increment}, {fixes: quirk.FixAll(), triggers: forced}}
	if len(fixes) > 0 {
		j.probes = append(j.probes, &probe{fixes: fixes, triggers: forced}, &probe{fixes: fixes, triggers: increment})
	}
	for _, p := range j.probes {
		p.followed = map[game.FleetID]bool{f.ID: true}
		for _, run := range p.run(w.Clone(), f.Race) {
			for _, d := range run.Decisions {
				if d.Fleet.ID == f.ID && d.Behind != nil {
					p.followed[d.Behind.ID] = true
				}
			}
		}
		p.fate = j.fate(w.Clone(), p)
	}
	return j
}

func (j *judge) same(rows *game.Rows) bool {
	w := game.Load(rows)
	if w.Fleet(j.fleet.ID) == nil {
		return false
	}
	for _, p := range j.probes {
		fate := j.fate(w.Clone(), p)
		if !slices.Equal(fate, p.fate) {
			return false
		}
	}
	return true
}

func (p *probe) run(w *game.World, id game.RaceID) []*ai.Run {
	race := w.Race(id)
	if !race.NPR {
		return nil
	}
	planner := ai.NewPlanner(w, p.fixes)
	planner.Trace = func(f *game.Fleet) bool { return p.followed[f.ID] }
	return planner.RunAll([]*game.Race{race}, p.triggers...)
}

// fate lists the fleet's ratings and all that is decided about it. It uses IDs, since names may be replaced.
func (j *judge) fate(w *game.World, p *probe) []string {
	f := w.Fleet(j.fleet.ID)
	rated := rating.NewBook(w, p.fixes).Refresh(f)
	fate := []string{
		fmt.Sprintln(rated.Fuel, rated.Systems, rated.Missiles, rated.Availability, rated.Quirks, len(f.Orders)),
	}
	for _, s := range rated.Ships {
		fate = append(fate, fmt.Sprintln(s.ID, s.Role, s.Fuel, s.Systems, s.Missiles, s.Quirks))
	}
	for i, run := range p.run(w, f.Race) {
		for _, d := range run.Decisions {
			if d.Fleet.ID == f.ID || (p.followed[d.Fleet.ID] && d.Outcome != ai.NotCandidate) {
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
	reasons, bars := map[ai.Reason]bool{}, map[nav.Bar]bool{} // fmt prints a map in the order of its keys
	for _, r := range d.Rejected {
		reasons[r.Reason] = true
	}
	for _, b := range d.Blocks {
		bars[b.Bar] = true
	}
	text := fmt.Sprintln(d.Step, d.Fleet.ID, d.Outcome, d.Cause, d.Quirks, len(d.Created), reasons, bars)
	if d.Colony != nil {
		text += fmt.Sprintln("colony", d.Colony.ID)
	}
	if d.Target != nil {
		text += fmt.Sprintln("target", d.Target.ID)
	}
	if d.Behind != nil {
		text += fmt.Sprintln("behind", d.Behind.ID)
	}
	for _, o := range d.Orders {
		text += fmt.Sprintln(o.Action, o.System, o.DestinationType, o.Destination, o.Colony, o.Item)
	}
	return text
}
