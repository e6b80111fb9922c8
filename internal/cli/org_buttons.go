package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

func (c orgCommands) rename() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:     "rename NODE NAME",
		Short:   "Rename a fleet, sub-fleet, squadron, ship or command",
		Example: `  aurorasim org rename fleet:1 "First Fleet" --save game.db`,
		Args:    exactArgs("the node, such as fleet:1", "the new name"),
	}, treeKinds, func(s *orgSession, n org.Node, rest []string) (string, error) {
		s.Rename(n, rest[0])
		s.learn(n.Object)
		return fmt.Sprintf(`Rename %s to "%s".`, word(n), rest[0]), nil
	})
}

func (c orgCommands) delete() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:   "delete NODE",
		Short: "Delete a sub-fleet, a squadron, or a fleet with its ships",
		Long: `A sub-fleet's ships go to its parent, and a squadron's stay docked. Deleting a ship,
or a fleet that has any, destroys them, and so works only with --out or --dry-run.`,
		Example: `  aurorasim org delete "subfleet:Destroyer Screen" --save game.db
  aurorasim org delete fleet:Picket --out smaller.db`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		return "Delete " + word(n) + ".", s.Delete(n)
	})
}

func (c orgCommands) move() *cobra.Command {
	var opts org.DropOptions
	var refs []string
	cmd := c.onNode(&cobra.Command{
		Use:   "move NODE TARGET",
		Short: "Drag a node and drop it on another",
		Long: `A sub-fleet goes on a fleet or sub-fleet. A ship goes on a fleet, sub-fleet or squadron.
A squadron goes on a ship. A fleet goes on a command, fleet, sub-fleet or squadron.
Between two fleets, both must be in the same place.

A fleet on a fleet is absorbed, unless --ships names two or more of its ships.`,
		Example: `  aurorasim org move ship:Wellspring "subfleet:Cruiser Division" --save game.db
  aurorasim org move fleet:Picket "command:Frontier Command" --save game.db`,
		Args: exactArgs("the node to drag, such as ship:7", "the node to drop it on"),
	}, treeKinds, func(s *orgSession, n org.Node, rest []string) (string, error) {
		target, err := s.node(rest[0], treeKinds)
		if err != nil {
			return "", err
		}
		if opts.Selected, err = s.ships(refs); err != nil {
			return "", err
		}
		return "Drop " + word(n) + " on " + word(target) + ".", s.Drop(n, target, opts)
	})
	cmd.Flags().BoolVar(&opts.Shift, "as-subfleet", false, "hold Shift: a fleet dropped on a fleet becomes a sub-fleet")
	addShipsFlag(cmd, &refs)
	return cmd
}

func (c orgCommands) detach() *cobra.Command {
	var refs []string
	var group game.GroupID
	cmd := c.onNode(&cobra.Command{
		Use:   "detach NODE",
		Short: "Make a new fleet of a ship, a sub-fleet, a squadron or selected ships",
		Example: `  aurorasim org detach "subfleet:Cruiser Division" --save game.db
  aurorasim org detach fleet:1 --ships Tempest,Squall --dry-run`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		ships, err := s.ships(refs)
		if err != nil {
			return "", err
		}
		if group != 0 && s.World.Group(group) == nil {
			return "", fmt.Errorf("--group: the save has no operational group %d", group)
		}
		return "Detach from " + word(n) + ".", s.Detach(n, ships, group)
	})
	addShipsFlag(cmd, &refs)
	cmd.Flags().
		Int64Var((*int64)(&group), "group", 0, "the `ID` of the operational group to request for an NPR's ship or squadron")
	return cmd
}

func (c orgCommands) launchAll() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:     "launch-all FLEET|SUBFLEET|SHIP",
		Short:   "Launch every parasite into a strikegroup, with a sub-fleet for each squadron",
		Example: `  aurorasim org launch-all ship:Meridian --save game.db`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		return "Launch all from " + word(n) + ".", s.LaunchAll(n)
	})
}

func (c orgCommands) detachEscorts() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:     "detach-escorts FLEET",
		Short:   "Make a fleet of every sub-fleet that has an anchor",
		Example: `  aurorasim org detach-escorts fleet:1 --save game.db`,
	}, fleetOnly, func(s *orgSession, n org.Node, _ []string) (string, error) {
		s.DetachEscorts(n.Fleet)
		return "Detach the escorts of " + word(n) + ".", nil
	})
}

func (c orgCommands) recallEscorts() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:     "recall-escorts FLEET",
		Short:   "Order the fleets anchored to this one to join it as sub-fleets",
		Example: `  aurorasim org recall-escorts fleet:1 --save game.db`,
	}, fleetOnly, func(s *orgSession, n org.Node, _ []string) (string, error) {
		s.RecallEscorts(n.Fleet)
		return "Recall the escorts of " + word(n) + ".", nil
	})
}

func (c orgCommands) selectNode() *cobra.Command {
	return c.onNode(&cobra.Command{
		Use:     "select NODE",
		Short:   "Click a node, which in the game can lower the fleet's set speed",
		Example: `  aurorasim org select "squadron:Red Squadron" --dry-run`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		s.Select(n)
		return "Select " + word(n) + ".", nil
	})
}
