package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

// orgAction is a parsed org command. It returns a sentence on what was asked.
type orgAction func(*orgSession) (string, error)

// orgCommands builds the org commands for the command line and for the lines of a plan alike.
type orgCommands struct {
	// app is nil in a plan, where nothing is completed.
	app *app
	run func(*cobra.Command, orgAction) error
}

func (c orgCommands) all() []*cobra.Command {
	return []*cobra.Command{
		c.createFleet(),
		c.createSubFleet(),
		c.createSquadron(),
		c.rename(),
		c.delete(),
		c.move(),
		c.detach(),
		c.launchAll(),
		c.detachEscorts(),
		c.recallEscorts(),
		c.selectNode(),
		c.set(),
		c.perform(),
		c.trigger(),
	}
}

func newOrgCmd(a *app) *cobra.Command {
	var write writeFlags
	cmd := &cobra.Command{
		Use:   "org",
		Short: "Reorganise fleets, sub-fleets and squadrons as the game does",
		Long: `Each action is a button, a drag or a move order of the game, with its checks and its bugs.
A node is a kind, a colon and an ID or name: fleet:12, subfleet:3, ship:7, squadron:40,
command:2, or "fleet:Home Fleet". aurorasim tree shows them.

Exit status 1 means that a rule of the game refused, and nothing changed.
Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim org create-subfleet "fleet:Home Fleet" --name Train --ships Wellspring --save game.db
  aurorasim org detach "subfleet:Destroyer Screen" --dry-run`,
		Args: subcommandOnly,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	write.addTo(cmd.PersistentFlags())
	cmd.AddCommand(orgCommands{a, func(cmd *cobra.Command, action orgAction) error {
		return a.reorganise(cmd, &write, func(s *orgSession) error { return s.do(action) })
	}}.all()...)
	return cmd
}

// orgSession is one load of a save, for one action or a whole plan.
type orgSession struct {
	*edit
	*org.Organiser
	view     report.Reorganisation
	inPlace  bool
	line     int
	warnings []string
	// races holds those whose nodes were named.
	races map[game.RaceID]bool
}

// reorganise writes only if all the work goes through.
func (a *app) reorganise(cmd *cobra.Command, write *writeFlags, work func(*orgSession) error) error {
	e, err := a.edit(cmd, store.Ships|store.Planning, write)
	if err != nil {
		return err
	}
	defer e.Close()
	s := &orgSession{
		edit:      e,
		Organiser: org.New(e.World, e.Fixes),
		inPlace:   write.inPlace(),
		races:     map[game.RaceID]bool{},
	}
	s.view.Header = e.Header()
	if err := work(s); err != nil {
		if refusal, refused := errors.AsType[*org.Refusal](err); refused {
			return a.printFindings(report.NewRefusal(e.Scope, s.line, refusal), true)
		}
		return err
	}
	return s.conclude(cmd.Context())
}

func (s *orgSession) do(action orgAction) error {
	text, err := action(s)
	if err != nil {
		return err
	}
	result := s.Finish()
	if len(result.Destroyed) > 0 && s.inPlace {
		return fmt.Errorf(
			"this destroys %s, which touches parts of the game that are not simulated: use --out or --dry-run",
			report.Count(len(result.Destroyed), "ship"),
		)
	}
	for _, made := range result.Created {
		s.learn(made)
	}
	for _, gap := range result.Gaps {
		s.warnings = append(
			s.warnings,
			fmt.Sprintf("%sthis leaves a gap, as it does in the game; --fix %s avoids it", report.AtLine(s.line), gap),
		)
	}
	s.view.Add(s.Scope, s.line, text, result)
	return nil
}

func (s *orgSession) conclude(ctx context.Context) (err error) {
	for _, warning := range s.warnings {
		s.app.warn("%s", warning)
	}
	if s.view.Saved, err = s.commit(ctx); err != nil {
		return err
	}
	return s.app.print(&s.view)
}
