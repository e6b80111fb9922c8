package analysis

import (
	"context"
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// harmed lists the fleets that are in lasting trouble in a forecast with cures, and were not without them.
func (s *search) harmed(after Judgements) []*game.Fleet {
	if !s.forCures {
		return nil
	}
	var fleets []*game.Fleet
	for _, j := range after.All {
		// A fleet that is formed on the way has no verdict to compare with.
		f := s.world.Fleet(j.Fate.Fleet.ID)
		if f != nil && j.Verdict.CountsAsStuck() && !s.before.Verdict(f.ID).CountsAsStuck() {
			fleets = append(fleets, f)
		}
	}
	return fleets
}

// addBystanders makes patients of the harmed fleets, since a little help may spare them.
func (s *search) addBystanders() {
	for _, f := range s.harmed(s.latest) {
		if s.byFleet[f.ID] == nil {
			s.addPatient(f.ID).bystander = true
		}
	}
}

// undoHarm takes back the cures that harm a fleet which nothing else spares. It looks for them among
// the fleet's own race, and only if none is there in the whole world.
func (r *round) undoHarm(ctx context.Context) error {
	harmedRaces := raceSet{}
	for _, f := range r.harmed(r.latest) {
		harmedRaces[f.Race] = true
	}
	for _, race := range slices.Sorted(maps.Keys(harmedRaces)) {
		if err := r.withdrawHarmfulCures(ctx, raceSet{race: true}); err != nil {
			return err
		}
	}
	if len(harmedRaces) == 0 || len(r.changed) > 0 {
		return nil
	}
	return r.withdrawHarmfulCures(ctx, everyRace)
}

func (r *round) withdrawHarmfulCures(ctx context.Context, races raceSet) error {
	trial := &harmTrial{search: r.search, races: races, accepted: map[*patient]bool{}}
	harmsAnyway, err := trial.harms(ctx)
	if err != nil || harmsAnyway {
		return err
	}
	var bystanders, cured []*patient
	for _, p := range r.patients {
		switch {
		case !races.has(p.fleet.Race) || len(p.changes()) == 0:
		case p.bystander:
			bystanders = append(bystanders, p)
		default:
			cured = append(cured, p)
		}
	}
	// The help for bystanders goes in first, since it is what makes some cures harmless.
	candidates := slices.Concat(bystanders, cured)
	if err := trial.admit(ctx, candidates); err != nil {
		return err
	}
	for _, p := range candidates {
		if !trial.accepted[p] {
			p.givenUp, p.harmful = true, true
			r.withdrawAll(p)
		}
	}
	// A bystander may need no help once a cure is gone. If it still does, it will get it again.
	if slices.ContainsFunc(cured, func(p *patient) bool { return !trial.accepted[p] }) {
		for _, p := range bystanders {
			r.withdrawAll(p)
			p.startOver(0)
		}
	}
	return nil
}

// A harmTrial starts from no cures at all, and lets in as many as do no harm.
type harmTrial struct {
	search   *search
	races    raceSet
	accepted map[*patient]bool
}

// admit accepts the cures of a group. If they do harm, it tries each half, so that one bad cure costs no other.
func (t *harmTrial) admit(ctx context.Context, group []*patient) error {
	for _, p := range group {
		t.accepted[p] = true
	}
	harms, err := t.harms(ctx)
	if err != nil || !harms {
		return err
	}
	for _, p := range group {
		delete(t.accepted, p)
	}
	if len(group) <= 1 {
		return nil
	}
	half := len(group) / 2
	if err := t.admit(ctx, group[:half]); err != nil {
		return err
	}
	return t.admit(ctx, group[half:])
}

// harms forecasts the accepted cures.
func (t *harmTrial) harms(ctx context.Context) (bool, error) {
	s := t.search
	attempts := slices.DeleteFunc(slices.Clone(s.attempts), func(a *attempt) bool { return !t.accepted[a.patient] })
	after, err := s.forecast(ctx, attempts, t.races)
	return len(s.harmed(after)) > 0, err
}
