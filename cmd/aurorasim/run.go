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
	"github.com/aurorasim/aurorasim/internal/store"
)

func init() { register(plannerGroup, newRunCmd) }

func newRunCmd(a *app) *cobra.Command {
	var plan planFlags
	var write writeFlags
	var race string
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the NPR recovery planner and write its orders to the save",
		Long: `Run the recovery planner for every NPR, as the game does, and write its orders.

--seconds is the unforced run before an increment of that length. When the increment
would complete a construction cycle, the forced run follows. --forced is the forced
run alone. This only plans: no ship moves and the clock stands still.

Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim run --save game.db --seconds 432000
  aurorasim run --save game.db --forced
  aurorasim run --seconds 8h --dry-run`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !plan.forced && plan.seconds == "" {
				return errors.New("say which run: --seconds 5d for an increment, or --forced for a construction cycle")
			}
			e, err := a.edit(cmd, store.Ships|store.Planning, &write)
			if err != nil {
				return err
			}
			defer e.Close()
			races, err := plannedRaces(e.Scope, race)
			if err != nil {
				return err
			}
			triggers, err := plan.prepare(e.Scope)
			if err != nil {
				return err
			}
			runs := ai.NewPlanner(e.World, e.Fixes).RunAll(races, triggers...)
			a.warnOfForeignYards(e.Scope, runs)
			saved, err := e.commit(cmd.Context())
			if err != nil {
				return err
			}
			return a.print(report.NewBriefing(e.Scope, runs, saved))
		},
	}
	plan.addTo(cmd)
	write.addTo(cmd.Flags())
	a.addObjectFlag(cmd, lookup.RaceKind, &race, "plan for one NPR `RACE` only")
	return cmd
}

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

func (a *app) warnOfForeignYards(s report.Scope, runs []*ai.Run) {
	for _, r := range runs {
		for _, d := range r.Decisions {
			if d.Colony != nil && d.Colony.Race != r.Race.ID && s.Visible(r.Race.ID) {
				a.warn("%s is sent to another race's yard at %s: the search has no test of owner, but in play it may not see that yard",
					report.Named(d.Fleet.Name, d.Fleet.ID), report.Named(d.Colony.Name, d.Colony.ID))
			}
		}
	}
}
