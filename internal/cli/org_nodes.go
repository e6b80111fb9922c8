package cli

import (
	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/report"
)

var (
	treeKinds = []lookup.Kind{
		lookup.FleetKind,
		lookup.SubFleetKind,
		lookup.SquadronKind,
		lookup.ShipKind,
		lookup.CommandKind,
	}
	fleetOnly = []lookup.Kind{lookup.FleetKind}
	shipOnly  = []lookup.Kind{lookup.ShipKind}
)

func findNode(s report.Scope, text string, kinds []lookup.Kind) (org.Node, error) {
	n, err := s.Node(text, kinds...)
	if err != nil {
		return org.Node{}, err
	}
	return org.Find(s.World, org.Kind(n.Kind), n.ID)
}

func (s *orgSession) node(text string, kinds []lookup.Kind) (org.Node, error) {
	n, err := findNode(s.Scope, text, kinds)
	s.races[n.Race] = true
	return n, err
}

func (s *orgSession) learn(o org.Object) { s.Learn(lookup.Node{Kind: lookup.Kind(o.Kind), ID: o.ID}) }

func (s *orgSession) ships(refs []string) ([]*game.Ship, error) {
	ships, err := lo.MapErr(refs, func(ref string, _ int) (*game.Ship, error) { return s.Ship(ref) })
	return lo.Uniq(ships), err
}

func addShipsFlag(cmd *cobra.Command, refs *[]string) {
	cmd.Flags().StringSliceVar(refs, "ships", nil, "the `SHIPS` selected in the ship list, by ID or name, with commas")
}

func word(n org.Node) string { return report.Object(n.Object).String() }

// nodeAction is an action on the node that its first argument names.
type nodeAction func(s *orgSession, n org.Node, rest []string) (string, error)

// onNode completes a command whose first argument is a node of one of the kinds.
func (c orgCommands) onNode(cmd *cobra.Command, kinds []lookup.Kind, action nodeAction) *cobra.Command {
	if cmd.Args == nil {
		cmd.Args = exactArgs("the node, such as " + string(kinds[0]) + ":1")
	}
	if c.app != nil {
		cmd.ValidArgsFunction = c.app.completeNodes(kinds...)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return c.run(cmd, func(s *orgSession) (string, error) {
			n, err := s.node(args[0], kinds)
			if err != nil {
				return "", err
			}
			return action(s, n, args[1:])
		})
	}
	return cmd
}
