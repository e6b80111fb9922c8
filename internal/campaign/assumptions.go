package campaign

import (
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// Assumption is a what-if that a result rests on.
type Assumption struct {
	Edit analysis.Assumption
	// Name is that of the object which it changes, as the save has it.
	Name string
}

// assume changes the session's world, in memory.
func (s *session) assume(texts []string) error {
	for _, text := range texts {
		edit, err := analysis.ParseAssumption(s.world, s.finder, text)
		if err != nil {
			return fault.In("assume", err)
		}
		s.assumptions = append(s.assumptions, Assumption{Edit: edit, Name: s.finder.Name(edit.Node)})
		edit.Apply(s.world)
	}
	return nil
}
