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
	// Lasting is false when the game's combat steps may undo it.
	Lasting bool
	// Bystander marks a fleet that is not stuck, but would be left short by the other cures.
	Bystander bool
}

// Treatment is the cures for some stuck fleets, confirmed together.
type Treatment struct {
	Cures []Cure
	// After is the verdicts with the cures made.
	After Judgements
	// GenerousWouldCure counts the fleets left that supplies or a move would cure, if those were not allowed.
	GenerousWouldCure int

	attempts []*attempt
}

// Apply makes the cures.
func (t *Treatment) Apply(w *game.World) {
	for _, a := range t.attempts {
		for _, change := range a.changes {
			change.Apply(w)
		}
	}
}

// Treat finds the least cure for each fleet. Only a generous treatment supplies or moves a fleet itself.
func (a *Assessment) Treat(
	ctx context.Context, stuck []*Trouble, generous bool, progress forecast.Progress,
) (*Treatment, error) {
	s := a.newSearch(cureLadder)
	s.forCures = true
	if generous {
		s.ladder = generousLadder
	}
	for _, trouble := range stuck {
		s.addPatient(trouble.Fleet.ID)
	}
	if err := s.run(ctx, progress); err != nil {
		return nil, err
	}
	treatment, left := s.treatment(), s.countLeft()
	if generous || left == 0 {
		return treatment, nil
	}
	s.ladder = generousLadder
	s.revive()
	err := s.run(ctx, progress)
	treatment.GenerousWouldCure = max(left-s.countLeft(), 0)
	return treatment, err
}

func (s *search) treatment() *Treatment {
	t := &Treatment{After: s.latest}
	t.attempts = slices.DeleteFunc(slices.Clone(s.attempts), func(a *attempt) bool { return a.withdrawn })
	for _, p := range s.patients {
		cure := Cure{Fleet: p.fleet, Changes: p.changes(), Bystander: p.bystander, Lasting: !s.chasesEnemy(p.fleet)}
		for _, change := range cure.Changes {
			if slices.Index(Kinds, change.Kind) > slices.Index(Kinds, cure.Kind) {
				cure.Kind = change.Kind
			}
		}
		if len(cure.Changes) > 0 {
			t.Cures = append(t.Cures, cure)
		}
	}
	return t
}

func (s *search) chasesEnemy(f *game.Fleet) bool {
	j := s.before.Of(f.ID)
	return j != nil && j.Chase != nil &&
		slices.ContainsFunc(s.world.Race(f.Race).Hostiles, func(contact game.ContactRow) bool {
			return contact.ID != 0 && contact.ID == j.Chase.Order.TargetContact()
		})
}

func (s *search) countLeft() (left int) {
	for _, p := range s.patients {
		if !p.bystander && s.fails(p) {
			left++
		}
	}
	return left
}

// revive takes up the fleets that were given up, for a longer ladder.
func (s *search) revive() {
	for _, p := range s.patients {
		if p.givenUp && !p.bystander {
			p.givenUp, p.cleared = false, len(p.attempts) > 0
		}
	}
}
