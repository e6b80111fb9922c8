package analysis

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Cure is the changes, all of which a save can hold, that a forecast confirms for one fleet.
type Cure struct {
	Fleet   *game.Fleet
	Changes []Measure
	// Kind is that of the change which goes furthest.
	Kind Kind
	// Risk is empty for a cure that lasts.
	Risk Risk
}

// Risk is how the game's combat steps, which are not simulated, may undo a cure.
type Risk string

// The risks.
const (
	// ChaseResumes is that the planner orders the chase of a hostile contact afresh.
	ChaseResumes Risk = "chase-resumes"
	// TurnsBack is that the fleet's way to fuel leads past hostile ships.
	TurnsBack Risk = "turns-back"
)

// Treatment is the cures for some stuck fleets, confirmed together.
type Treatment struct {
	Cures []Cure
	// After is the verdicts with the cures made.
	After Judgements
	// GenerousWouldCure counts the fleets left that supplies or a move would cure, if those were not allowed.
	GenerousWouldCure int

	changes []Measure
}

// Apply makes the cures.
func (t *Treatment) Apply(w *game.World) {
	for _, change := range t.changes {
		change.Apply(w)
	}
}

// Treat finds the least cure for each fleet. Only a generous treatment supplies or moves a fleet itself,
// and only a fleet for which nothing less will do.
func (a *Assessment) Treat(
	ctx context.Context, stuck []*Trouble, generous bool, progress forecast.Progress,
) (*Treatment, error) {
	s := a.newSearch(stuck, cureProposers, progress)
	s.forCures = true
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	// What failed while the other cures were still changing may work now that they are settled.
	for _, p := range s.left() {
		if !p.harmful && s.isAffectedByCures(p) {
			p.startOver(0)
		}
	}
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	ordinary, left := s.treatment(), s.left()

	for _, p := range s.patients {
		if p.givenUp {
			p.startOver(len(s.proposersFor(p)))
		}
	}
	s.generous = true
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	if generous {
		return s.treatment(), nil
	}
	ordinary.GenerousWouldCure = max(len(left)-len(s.left()), 0)
	return ordinary, nil
}

// isAffectedByCures reports whether a fleet that is left now fails in another way, or at another place, than before.
func (s *search) isAffectedByCures(p *patient) bool {
	before, now := s.before.Of(p.fleet.ID), s.latest.Of(p.fleet.ID)
	return before.Need != now.Need || before.Ending.Cause != now.Ending.Cause ||
		before.Fate.Fleet.Location != now.Fate.Fleet.Location
}

func (s *search) treatment() *Treatment {
	t := &Treatment{After: s.latest, changes: changesOf(s.attempts)}
	for _, p := range s.patients {
		changes := p.changes()
		if len(changes) == 0 {
			continue
		}
		furthest := slices.MaxFunc(changes, func(a, b Measure) int { return a.Kind.Compare(b.Kind) })
		t.Cures = append(t.Cures, Cure{Fleet: p.fleet, Changes: changes, Kind: furthest.Kind, Risk: s.risk(p.fleet)})
	}
	return t
}

func (s *search) risk(f *game.Fleet) Risk {
	before, after := s.before.Of(f.ID), s.latest.Of(f.ID)
	switch {
	case before != nil && before.Chase != nil && isHostile(s.world.Race(f.Race), before.Chase.Order.TargetContact()):
		return ChaseResumes
	case after != nil && after.Retreat != 0:
		return TurnsBack
	default:
		return ""
	}
}

func isHostile(viewer *game.Race, id game.ContactID) bool {
	return id != 0 &&
		slices.ContainsFunc(viewer.Hostiles, func(contact game.ContactRow) bool { return contact.ID == id })
}
