package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Planning says which runs the planner makes. The zero value is the forced run.
type Planning struct {
	// Seconds is the length of an increment, such as 432000 or 5d. The unforced run comes before it.
	Seconds string
	// Forced asks for the forced run of a construction cycle alone.
	Forced bool
	// Cycle is one of CycleWords: whether a forced run follows an increment that completes a cycle.
	Cycle string
	// Rejoins give fleets a rejoin target, which no save holds, as FLEET:TARGET.
	Rejoins []string
}

// The values of Planning.Cycle.
const (
	CycleAuto  = "auto"
	CycleNever = "never"
)

// CycleWords lists the values of Planning.Cycle.
func CycleWords() []string { return []string{CycleAuto, CycleNever} }

// question applies the assumptions and rejoin targets, and returns the runs to make.
func (s *session) question(planning Planning, assumptions []string) (analysis.Question, error) {
	if err := s.assume(assumptions); err != nil {
		return analysis.Question{}, err
	}
	for _, pair := range planning.Rejoins {
		if err := s.setRejoin(pair); err != nil {
			return analysis.Question{}, fault.In("rejoin", err)
		}
	}
	triggers, err := s.triggers(planning)
	return analysis.Question{Fixes: s.fixes, Triggers: triggers}, err
}

func (s *session) triggers(planning Planning) ([]ai.Trigger, error) {
	switch {
	case planning.Cycle != "" && !slices.Contains(CycleWords(), planning.Cycle):
		return nil, fault.In("cycle", lookup.Unknown("value", planning.Cycle, CycleWords()))
	case planning.Seconds == "":
		return []ai.Trigger{ai.Forced}, nil
	case planning.Forced:
		return nil, fault.New(fault.BadRequest, "give the length of an increment or ask for the forced run, not both")
	}
	length, err := lookup.Duration(planning.Seconds, 1)
	if err != nil {
		return nil, fault.In("seconds", err)
	}
	triggers := ai.Increment(s.world.Game, length)
	if planning.Cycle == CycleNever {
		return triggers[:1], nil
	}
	return triggers, nil
}

func (s *session) setRejoin(pair string) error {
	fleetRef, targetRef, found := strings.Cut(strings.ReplaceAll(pair, "fleet:", ""), ":")
	if !found {
		return fmt.Errorf("%q is not two fleets with a colon between them, such as 12:34", pair)
	}
	fleet, err := s.finder.Fleet(fleetRef)
	if err != nil {
		return err
	}
	target, err := s.finder.Fleet(targetRef)
	if err != nil {
		return err
	}
	if fleet == target || fleet.Race != target.Race || !s.world.Race(fleet.Race).NPR {
		return fmt.Errorf("%q must name two different fleets of one NPR", pair)
	}
	fleet.RejoinTarget = target.ID
	return nil
}
