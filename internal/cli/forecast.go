package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

type forecastFlags struct {
	days, step          string
	fleet, race         string
	compare, rank, tick bool
	assume              assumeFlag
	out                 newFile
}

func newForecastCmd(a *app) *cobra.Command {
	var f forecastFlags
	cmd := &cobra.Command{
		Use:   "forecast --days DAYS",
		Short: "Run the orders forward, and see which NPR fleets recover and when",
		Long: fmt.Sprintf(`Play increments in memory: the planner's runs, movement, refuelling, reloading, harvesting
and repair. It says when each fleet in need recovers or why it does not, which fleets are
caught in a loop, and which colonies run dry. Ctrl-C prints the result so far.

It has no combat, detection, production or orbital motion, and never writes in place.
The limits are %d years and %s increments.`, forecast.MaxYears, report.Whole(forecast.MaxIncrements)),
		Example: `  aurorasim forecast --days 180
  aurorasim forecast --days 60 --fleet 123 --fix one-refuel-attempt
  aurorasim forecast --days 180 --compare
  aurorasim forecast --days 180 --rank-quirks`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(a, cmd) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.days, "days", "", "how many `DAYS` to run forward; 12h and 2y work too")
	flags.StringVar(&f.step, "step", "5d", "the `LENGTH` of an increment: 432000, 8h, 5d")
	flags.BoolVar(&f.compare, "compare", false, "set the game's behaviour beside --fix (all, if none is named)")
	flags.BoolVar(&f.rank, "rank-quirks", false, "rank the quirks, or those named with --fix, by what each costs")
	flags.BoolVar(&f.tick, "tick", false, "tick through idle time too: slower, with the same result")
	a.addObjectFlag(cmd, lookup.FleetKind, &f.fleet, "give one `FLEET`'s timeline")
	a.addObjectFlag(cmd, lookup.RaceKind, &f.race, "report on one `RACE` only")
	f.assume.addTo(cmd)
	f.out.addTo(cmd, "save the final state as a new `FILE`")
	return cmd
}

// forecastSpan reads how far to run, and refuses what is past the limits before any file is opened.
func forecastSpan(days, step string) (opts forecast.Options, err error) {
	duration, err := lookup.Duration(days, game.Day)
	if err != nil {
		return opts, fmt.Errorf(
			"%q is no length for a forecast: give days, such as 180, up to the limit of %d years",
			days,
			forecast.MaxYears,
		)
	}
	increment, err := lookup.Duration(step, 1)
	if err != nil {
		return opts, fmt.Errorf("--step: %w", err)
	}
	opts.Duration, opts.Step = forecast.Seconds(duration.Int()), forecast.Seconds(increment.Int())
	return opts, opts.Check()
}

func (f *forecastFlags) run(a *app, cmd *cobra.Command) error {
	keep := cmd.Flags().Changed("out")
	switch {
	case f.days == "":
		return errors.New("say how far to run with --days, such as --days 180")
	case keep && (f.compare || f.rank):
		return errors.New("--compare and --rank-quirks have no one final state, so they take no --out")
	}
	opts, err := forecastSpan(f.days, f.step)
	if err != nil {
		return err
	}
	opts.History, opts.Tick = keep, f.tick
	if keep {
		return f.runAndSave(a, cmd, opts)
	}
	s, err := a.load(cmd.Context(), forecastParts)
	if err != nil {
		return err
	}
	v, _, err := f.untilInterrupted(cmd.Context(), a, s, opts)
	if err != nil {
		return err
	}
	return a.print(v)
}

const forecastParts = store.Ships | store.Planning | store.Movement

func (f *forecastFlags) runAndSave(a *app, cmd *cobra.Command, opts forecast.Options) error {
	e, err := a.edit(cmd, forecastParts, &writeFlags{store.WriteOptions{Out: f.out.path, Overwrite: f.out.overwrite}})
	if err != nil {
		return err
	}
	defer e.Close()
	v, final, err := f.untilInterrupted(cmd.Context(), a, e.Scope, opts)
	if err != nil {
		return err
	}
	if v.Interrupted {
		a.tell("note: the forecast was interrupted, so %s was not written.", f.out.path)
		return a.print(v)
	}
	saved, err := e.commitRows(cmd.Context(), e.before, final.Rows())
	if err != nil {
		return err
	}
	v.Written = saved.Written
	return a.print(v)
}

func (f *forecastFlags) untilInterrupted(
	ctx context.Context,
	a *app,
	s report.Scope,
	opts forecast.Options,
) (*report.Forecast, *game.World, error) {
	if err := errors.Join(f.assume.apply(&s), f.narrow(s, &opts)); err != nil {
		return nil, nil, err
	}
	opts.Fixes = s.Fixes
	ctx, release := signal.NotifyContext(ctx, os.Interrupt)
	defer release()
	v, final := f.forecast(ctx, a, s, opts)
	return v, final, nil
}

func (f *forecastFlags) narrow(s report.Scope, opts *forecast.Options) error {
	if f.fleet != "" {
		fleets, err := chooseFleets(s, f.fleet, f.race)
		if err != nil {
			return err
		}
		opts.Follow, opts.Race = fleets[0].ID, fleets[0].Race
	} else if f.race != "" {
		race, err := s.Race(f.race)
		if err != nil {
			return err
		}
		opts.Race = race.ID
	}
	return nil
}

func (f *forecastFlags) forecast(
	ctx context.Context,
	a *app,
	s report.Scope,
	opts forecast.Options,
) (*report.Forecast, *game.World) {
	if f.compare || f.rank {
		// The fixes are what is measured, against the game as it is.
		s.Fixes, opts.Fixes = nil, nil
		// Several worlds are alive at once, so a little time is traded for a lower peak.
		debug.SetGCPercent(40)
	}
	mended := opts
	mended.Fixes = a.fixesOrAll()

	var result, fixed *forecast.Result
	a.withProgress("Forecast", func(progress forecast.Progress) {
		if f.compare {
			result, fixed = forecast.Compare(ctx, s.World, mended, progress)
		} else {
			result = forecast.Run(ctx, s.World.Clone(), opts, progress)
		}
	})
	v := report.NewForecast(s, opts, result)
	if f.compare {
		v.Compare(s, mended.Fixes, fixed)
	}
	if f.rank {
		a.withProgress(
			"Quirks",
			func(progress forecast.Progress) { v.Rank(forecast.Rank(ctx, s.World, mended, result, progress)) },
		)
	}
	return v, result.World
}
