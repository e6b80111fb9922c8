package campaign

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Assumption is a what-if that a result rests on.
type Assumption struct {
	Edit assume.Assumption
	// Name is that of the object which it changes, as the save has it.
	Name string
}

// AssumableFields lists what can be assumed, for help texts and forms.
func AssumableFields() []assume.Spec { return assume.Specs() }

// AssumableKinds lists the kinds of object that have such fields.
func AssumableKinds() []lookup.Kind { return assume.Kinds() }

// assume changes the session's world, in memory. It is for calls in which no time passes.
func (s *session) assume(texts []string) error {
	timed, err := s.assumeOverTime(texts)
	if err == nil && len(timed) > 0 {
		return fault.In("assume", fmt.Errorf("only a forecast can wait for %s: leave out the @ and the time", timed[0]))
	}
	return err
}

// assumeOverTime makes the changes that hold from the start, and returns those that happen later.
func (s *session) assumeOverTime(texts []string) (timed []assume.Assumption, err error) {
	for _, text := range texts {
		edit, err := assume.Parse(s.world, s.finder, text)
		if err != nil {
			return nil, fault.In("assume", err)
		}
		s.assumptions = append(s.assumptions, Assumption{Edit: edit, Name: s.finder.Name(edit.Node)})
		if edit.Timed() {
			timed = append(timed, edit)
		} else {
			edit.Apply(s.world)
		}
	}
	return timed, nil
}

// noteUnstored names the assumptions that a new file lacks.
func (e *edit) noteUnstored() {
	for _, assumption := range e.session.assumptions {
		if !assumption.Edit.Spec().Stored {
			const text = "the assumption %s could not be stored in %s, which has only what followed from it."
			e.campaign.notify(Note, text, assumption.Edit, e.write.Out)
		}
	}
}
