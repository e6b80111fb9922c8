package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

// planFlags say which runs the planner makes.
type planFlags struct {
	seconds string
	forced  bool
	cycle   string
	rejoins []string
}

var cycleWords = []string{"auto", "never"}

func (p *planFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&p.seconds, "seconds", "", "plan before an increment of this `LENGTH`: 432000, 8h, 5d")
	flags.BoolVar(&p.forced, "forced", false, "make the forced run of a construction cycle")
	flags.StringVar(&p.cycle, "cycle", "auto", "`WHEN` a forced run follows the increment: auto or never")
	flags.StringArrayVar(&p.rejoins, "rejoin", nil, "give a fleet a rejoin target, which no save holds, as `FLEET:TARGET`")
	completeFlag(cmd, "cycle", completeWords(cycleWords))
}

// prepare sets the rejoin targets and returns the runs to make: the forced one unless told otherwise.
func (p *planFlags) prepare(s report.Scope) ([]ai.Trigger, error) {
	for _, pair := range p.rejoins {
		if err := setRejoin(s, pair); err != nil {
			return nil, fmt.Errorf("--rejoin: %w", err)
		}
	}
	switch {
	case !slices.Contains(cycleWords, p.cycle):
		return nil, lookup.Unknown("--cycle", p.cycle, cycleWords)
	case p.seconds == "":
		return []ai.Trigger{ai.Forced}, nil
	case p.forced:
		return nil, errors.New("give --seconds or --forced, not both")
	}
	length, err := lookup.Duration(p.seconds, 1)
	if err != nil {
		return nil, fmt.Errorf("--seconds: %w", err)
	}
	triggers := ai.Increment(s.World.Game, length)
	if p.cycle == "never" {
		triggers = triggers[:1]
	}
	return triggers, nil
}

func setRejoin(s report.Scope, pair string) error {
	fleetRef, targetRef, found := strings.Cut(strings.ReplaceAll(pair, "fleet:", ""), ":")
	if !found {
		return fmt.Errorf("%q is not two fleets with a colon between them, such as 12:34", pair)
	}
	f, err := s.Fleet(fleetRef)
	if err != nil {
		return err
	}
	target, err := s.Fleet(targetRef)
	if err != nil {
		return err
	}
	if f == target || f.Race != target.Race || !s.World.Race(f.Race).NPR {
		return fmt.Errorf("%q must name two different fleets of one NPR", pair)
	}
	f.RejoinTarget = target.ID
	return nil
}

// plannedRaces returns the NPR that --race names, or every NPR, hidden or not.
func plannedRaces(s report.Scope, ref string) ([]*game.Race, error) {
	if ref == "" {
		return ai.NPRs(s.World), nil
	}
	race, err := s.Race(ref)
	if err == nil && !race.NPR {
		err = fmt.Errorf("%s is a player's race, and the planner runs only for NPRs", report.Named(race.Name, race.ID))
	}
	return []*game.Race{race}, err
}
