package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/report"
)

func (c orgCommands) perform() *cobra.Command {
	var item int64
	cmd := c.onNode(&cobra.Command{
		Use:   "perform FLEET ACTION [TARGET]",
		Short: "Carry out a join, landing, detach or divide order now",
		Example: `  aurorasim org perform fleet:1 detach-tankers --save game.db
  aurorasim org perform "fleet:Home Fleet - Tanker Detachment" join-as-sub-fleet fleet:1 --save game.db`,
		Args: func(cmd *cobra.Command, args []string) error {
			wanted := []string{"the fleet, such as fleet:1", "the action, such as join-fleet", "the target"}
			return exactArgs(wanted[:lo.Clamp(len(args), 2, 3)]...)(cmd, args)
		},
	}, fleetOnly, func(s *orgSession, n org.Node, rest []string) (string, error) {
		action, err := findAction(s.World, rest[0])
		if err != nil {
			return "", err
		}
		request := org.Request{Fleet: n.Fleet, Item: item}
		if err := s.aim(action, rest[1:], &request); err != nil {
			return "", err
		}
		if err := action.Offered(s.World, request); err != nil {
			return "", err
		}
		if action.NeedsItem && item == 0 && request.Target != n.Fleet {
			return "", s.missingItem(action, request.Target)
		}
		return nav.ActionName(s.World, action.ID) + ", by " + word(n) + ".", s.Perform(action, request)
	})
	cmd.Flags().Int64Var(&item, "item", 0, "the `ID` of the sub-fleet, ship or squadron that the order names")
	if c.app != nil {
		cmd.Long, cmd.ValidArgsFunction = performHelp(), c.completePerform
	}
	return cmd
}

func performHelp() string {
	help := `Carry out a move order as if the fleet had just arrived. TARGET is a fleet in the same
place, or the jump point that the fleet is at. ACTION is one of these, by ID or name:
`
	for _, a := range org.Actions {
		target := map[org.Aim]string{org.AtFleet: " FLEET", org.AtJumpPoint: " JUMPPOINT"}[a.Aim]
		help += fmt.Sprintf(
			"\n  %3d %s%s%s",
			a.ID,
			a.Name,
			target,
			lo.Ternary(a.NeedsItem, " --item "+strings.ToUpper(string(a.Item)), ""),
		)
	}
	return help
}

func actionNames() []string {
	return lo.Map(org.Actions, func(a org.Action, _ int) string { return a.Name })
}

func (c orgCommands) completePerform(
	cmd *cobra.Command,
	args []string,
	typed string,
) ([]cobra.Completion, cobra.ShellCompDirective) {
	switch len(args) {
	case 0:
		return c.app.completeNodes(lookup.FleetKind)(cmd, args, typed)
	case 1:
		return completeWords(actionNames())(cmd, args, typed)
	default:
		return c.app.completeNodes(lookup.FleetKind, lookup.JumpPointKind)(cmd, args, typed)
	}
}

// findAction takes the ID, our name or the game's own, however its words are joined.
func findAction(w *game.World, ref string) (*org.Action, error) {
	squash := func(name string) string {
		return strings.Join(lo.Without(lo.Words(strings.ToLower(name)), "and"), "")
	}
	for i, a := range org.Actions {
		if lo.Contains([]string{report.Digits(a.ID), squash(a.Name), squash(nav.ActionName(w, a.ID))}, squash(ref)) {
			return &org.Actions[i], nil
		}
	}
	return nil, fmt.Errorf(
		"%w (aurorasim org perform --help lists them)",
		lookup.Unknown("move action", ref, actionNames()),
	)
}

func (s *orgSession) aim(a *org.Action, target []string, r *org.Request) error {
	switch {
	case a.Aim == org.InPlace && len(target) > 0:
		return errors.New(a.Name + " takes no target")
	case a.Aim == org.InPlace:
		return nil
	case len(target) == 0:
		return errors.New(
			a.Name + " needs a target, such as " + lo.Ternary(a.Aim == org.AtFleet, "fleet:2", "jumppoint:4"),
		)
	case a.Aim == org.AtJumpPoint:
		n, err := s.Node(target[0], lookup.JumpPointKind)
		r.Point = s.World.JumpPoint(game.JumpPointID(n.ID))
		return err
	}
	n, err := s.Node(target[0])
	if n.Kind == lookup.FleetKind {
		r.Target = s.World.Fleet(game.FleetID(n.ID))
	}
	return err
}

// missingItem offers what the order editor's item list would.
func (s *orgSession) missingItem(a *org.Action, target *game.Fleet) error {
	offers := lo.Map(a.Items(s.World, target), func(o org.Object, _ int) string { return report.Named(o.Name, o.ID) })
	return fmt.Errorf(
		"%s needs --item with the ID of a %s; %s has %s",
		a.Name,
		a.Item,
		target.Name,
		lo.CoalesceOrEmpty(report.Series(offers, 20), "none"),
	)
}
