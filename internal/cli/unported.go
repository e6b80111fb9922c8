package cli

// This file serves the commands that do not go through package campaign yet, and goes with the last of them.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

// load reads the chosen game for a command that never writes.
func (a *app) load(ctx context.Context, parts store.Parts) (report.Scope, error) {
	path, err := a.savePath()
	if err != nil {
		return report.Scope{}, err
	}
	return a.loadFile(ctx, path, parts)
}

// loadFile is load for a save that is named some other way.
func (a *app) loadFile(ctx context.Context, path string, parts store.Parts) (report.Scope, error) {
	save, err := store.Open(ctx, path, false)
	if err != nil {
		return report.Scope{}, err
	}
	defer save.Close()
	return a.read(ctx, save, parts)
}

func (a *app) read(ctx context.Context, save *store.Save, parts store.Parts) (report.Scope, error) {
	games, err := save.Games(ctx)
	if err != nil {
		return report.Scope{}, err
	}
	chosen, err := lookup.Game(games, a.game)
	if err != nil {
		return report.Scope{}, err
	}
	rows, err := save.Read(ctx, chosen.ID, parts)
	if err != nil {
		return report.Scope{}, err
	}
	for _, warning := range save.Warnings() {
		a.warn("%s", warning)
	}
	s := a.scope(game.Load(rows))
	s.Games = games
	return s, nil
}

// scope puts a world under the global flags.
func (a *app) scope(w *game.World) report.Scope {
	return report.Scope{World: w, Finder: lookup.New(w, a.noSpoilers), Fixes: a.fixes}
}

// chooseRaces returns the race that --race names, or else the visible ones that pass the test.
func chooseRaces(s report.Scope, ref string, byDefault func(*game.Race) bool) ([]*game.Race, error) {
	if ref == "" {
		return lo.Filter(s.Races(), func(r *game.Race, _ int) bool { return byDefault(r) }), nil
	}
	race, err := s.Race(ref)
	return []*game.Race{race}, err
}

func isNPR(r *game.Race) bool { return r.NPR }

func isPlayer(r *game.Race) bool { return !r.NPR }

func anyRace(*game.Race) bool { return true }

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
	flags.StringArrayVar(
		&p.rejoins,
		"rejoin",
		nil,
		"give a fleet a rejoin target, which no save holds, as `FLEET:TARGET`",
	)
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

// questionFlags say which runs a reading command studies, and on what assumptions.
type questionFlags struct {
	plan   planFlags
	assume assumeFlag
}

func (q *questionFlags) addTo(cmd *cobra.Command) {
	q.plan.addTo(cmd)
	q.assume.addTo(cmd)
}

func (q *questionFlags) put(s *report.Scope) (analysis.Question, error) {
	if err := q.assume.apply(s); err != nil {
		return analysis.Question{}, err
	}
	triggers, err := q.plan.prepare(*s)
	return analysis.Question{Fixes: s.Fixes, Triggers: triggers}, err
}

// assumeFlag holds the what-ifs of a command.
type assumeFlag []string

func (f *assumeFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar((*[]string)(f), "assume", nil, "change an input in memory, as `NODE.FIELD=VALUE`")
	cmd.Long += assumeHelp()
}

// apply changes the scope's world, and notes each assumption for the output.
func (f assumeFlag) apply(s *report.Scope) error {
	for _, text := range f {
		assumption, err := assume.Parse(s.World, s.Finder, text)
		if err != nil {
			return fmt.Errorf("--assume: %w", err)
		}
		named := campaign.Assumption{Edit: assumption, Name: s.Name(assumption.Node)}
		s.Assumptions = append(
			s.Assumptions,
			report.NewScope(campaign.Scope{Assumptions: []campaign.Assumption{named}}).Assumptions...)
		assumption.Apply(s.World)
	}
	return nil
}

// writeFlags are the flags of every command that changes a save.
type writeFlags struct{ store.WriteOptions }

func (w *writeFlags) addTo(flags *pflag.FlagSet) {
	flags.BoolVar(&w.DryRun, "dry-run", false, "show the result and write nothing")
	flags.BoolVar(&w.NoBackup, "no-backup", false, "skip the backup before a write in place")
	flags.StringVar(&w.Out, "out", "", "write the result to a new `FILE` and leave the save alone")
	flags.BoolVar(&w.Overwrite, "overwrite", false, "let --out replace an existing file")
}

func (w *writeFlags) inPlace() bool { return !w.DryRun && w.Out == "" }

// edit is a save that is held open from its load to its write, so that the
// store can tell if anything else changed it in between.
type edit struct {
	report.Scope
	app     *app
	save    *store.Save
	options store.WriteOptions
	// before is the baseline of the write: only what differs from it is stored.
	before *game.Rows
}

// edit loads the chosen game for a command that may write. Close it when done.
func (a *app) edit(cmd *cobra.Command, parts store.Parts, flags *writeFlags) (*edit, error) {
	path, err := a.savePath()
	if err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("out") && flags.Out == "" {
		return nil, errors.New("--out needs a file name")
	}
	if flags.inPlace() && a.save == "" {
		return nil, errors.New(
			"a write in place needs the save typed out: add --save " + path + ", or use --dry-run or --out",
		)
	}
	save, err := store.Open(cmd.Context(), path, flags.inPlace())
	if err != nil {
		return nil, err
	}
	scope, err := a.read(cmd.Context(), save, parts)
	if err != nil {
		save.Close()
		return nil, err
	}
	e := &edit{Scope: scope, app: a, save: save, options: flags.WriteOptions, before: scope.World.Rows()}
	e.options.Label = strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
	return e, nil
}

// Close lets go of the save.
func (e *edit) Close() error { return e.save.Close() }

// commit stores what the rules have changed in the world.
func (e *edit) commit(ctx context.Context) (report.Saved, error) {
	return e.commitRows(ctx, e.before, e.World.Rows())
}

// commitRows stores the difference between two sets of rows.
func (e *edit) commitRows(ctx context.Context, before, after *game.Rows) (report.Saved, error) {
	// No rule builds a yard, so a new one was assumed, and stays in memory.
	after.Shipyards = before.Shipyards
	receipt, err := e.save.Write(ctx, before, after, e.options)
	if err != nil {
		return report.Saved{}, err
	}
	for _, note := range receipt.Notes {
		e.app.tell("note: %s", note)
	}
	if receipt.Backup != "" {
		e.app.tell("Backup: %s (aurorasim undo restores it)", receipt.Backup)
	}
	if receipt.Written && e.options.Out != "" {
		e.app.tell("Wrote %s.", receipt.Path)
	} else if receipt.Written {
		e.app.tell(
			"Wrote %s. The game must be closed, or it will overwrite the result when it next saves.",
			receipt.Path,
		)
	}
	return report.Saved{Written: receipt.Written, Changed: receipt.Changed, Copy: e.options.Out != ""}, nil
}

// chooseFleets returns the fleet that is named, or else those of the race, or of every NPR.
func chooseFleets(s report.Scope, fleetRef, raceRef string) ([]*game.Fleet, error) {
	races, err := chooseRaces(s, raceRef, isNPR)
	if err != nil {
		return nil, err
	}
	if fleetRef != "" {
		f, err := s.Fleet(fleetRef)
		if err == nil && raceRef != "" && f.Race != races[0].ID {
			err = fmt.Errorf("fleet %d does not belong to race %d", f.ID, races[0].ID)
		}
		return []*game.Fleet{f}, err
	}
	var fleets []*game.Fleet
	for _, race := range races {
		fleets = append(fleets, s.World.FleetsOf(race.ID)...)
	}
	return fleets, nil
}

// newFile is the flags of a command that makes a file.
type newFile struct {
	path      string
	overwrite bool
}

func (f *newFile) addTo(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.path, "out", "", usage)
	cmd.Flags().BoolVar(&f.overwrite, "overwrite", false, "let --out replace an existing file")
}

// spare refuses an --out that is the source under any name.
func (f *newFile) spare(source string) error {
	from, fromErr := os.Stat(source)
	to, toErr := os.Stat(f.path)
	if fromErr == nil && toErr == nil && os.SameFile(from, to) {
		return fmt.Errorf("--out names %s itself: choose another file", source)
	}
	return nil
}
