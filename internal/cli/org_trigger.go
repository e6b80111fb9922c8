package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

func (c orgCommands) trigger() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trigger",
		Short: "Set off something that the game does by itself",
		Long:  "Each path runs under its own condition. When that does not hold, nothing changes and the output says why.",
		Example: `  aurorasim org trigger damaged-slow "fleet:Procyon Force" --dry-run
  aurorasim org trigger scrap ship:Meridian --out scrapped.db`,
		Args: subcommandOnly,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		c.automatic(
			"damaged-slow FLEET",
			"Detach the recently damaged ships that hold a fleet back",
			`"fleet:Procyon Force"`,
			fleetOnly,
			func(s *orgSession, n org.Node) error { s.DetachDamagedSlow(n.Fleet); return nil },
		),
		c.automatic("regroup FLEET", "Break up an NPR fleet that has no role", "fleet:123", fleetOnly,
			func(s *orgSession, n org.Node) error { s.npr().Regroup(n.Fleet); return nil }),
		c.automatic(
			"assigned-mothership FLEET",
			"Order a fleet to land, if it has one assigned mothership in the system",
			"fleet:131",
			fleetOnly,
			func(s *orgSession, n org.Node) error { s.ReturnToMothership(n.Fleet); return nil },
		),
		c.automatic("launch SHIP", "Launch each of an NPR carrier's squadrons as a fleet", "ship:Eyrie", shipOnly,
			func(s *orgSession, n org.Node) error { s.npr().Launch(n.Ship); return nil }),
		c.automatic(
			"scrap SHIP",
			"Release a ship's parasites and remove it (needs --out or --dry-run)",
			"ship:Meridian",
			shipOnly,
			func(s *orgSession, n org.Node) error { s.Scrap(n.Ship); return nil },
		),
		c.automatic(
			"remove-ship SHIP",
			"Destroy a ship and its parasites (needs --out or --dry-run)",
			"ship:Gale",
			shipOnly,
			func(s *orgSession, n org.Node) error { s.RemoveShip(n.Ship); return nil },
		),
		c.splitFast(),
		c.combatDamage(),
		c.tractorRelease(),
	)
	return cmd
}

func (c orgCommands) automatic(
	use, short, example string,
	kinds []lookup.Kind,
	run func(*orgSession, org.Node) error,
) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short}
	cmd.Example = "  aurorasim org trigger " + cmd.Name() + " " + example + " --dry-run"
	return c.onNode(cmd, kinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		return "Trigger " + cmd.Name() + " for " + word(n) + ".", run(s, n)
	})
}

func (s *orgSession) npr() ai.Detachments {
	return ai.Detachments{World: s.World, Fixes: s.Fixes, Organiser: s.Organiser}
}

func (c orgCommands) splitFast() *cobra.Command {
	hostile := game.Speed(-1)
	cmd := c.automatic(
		"split-fast FLEET --faster-than KM/S",
		"Split off an NPR fleet's beam ships that can outrun an enemy",
		"fleet:124 --faster-than 3000",
		fleetOnly,
		func(s *orgSession, n org.Node) error {
			if hostile < 0 {
				return errors.New("give the speed of the nearest hostile fleet with --faster-than")
			}
			s.npr().SplitFast(n.Fleet, hostile)
			return nil
		},
	)
	cmd.Flags().
		IntVar((*int)(&hostile), "faster-than", int(hostile), "the speed of the nearest hostile fleet, in `KM/S`")
	cmd.Flag("faster-than").DefValue = "0"
	return cmd
}

func (c orgCommands) combatDamage() *cobra.Command {
	var destroyed bool
	cmd := c.automatic(
		"combat-damage SHIP",
		"Detach a damaged ship that cannot keep its fleet's set speed",
		"ship:Cyclone",
		shipOnly,
		func(s *orgSession, n org.Node) error { s.CombatDamage(n.Ship, destroyed); return nil },
	)
	cmd.Flags().
		BoolVar(&destroyed, "destroyed", false, "the hit was fatal, so the fleet slows instead; remove-ship takes the wreck away")
	return cmd
}

func (c orgCommands) tractorRelease() *cobra.Command {
	var to string
	cmd := c.automatic("tractor-release SHIP", "Let go of a towed ship", "ship:Gale --to colony:Earth", shipOnly,
		func(s *orgSession, n org.Node) error {
			at, err := s.release(to)
			if err != nil {
				return err
			}
			return s.ReleaseTractor(n.Ship, at)
		})
	cmd.Flags().
		StringVar(&to, "to", "", "the order's destination `NODE`: a fleet, which receives the ship, or a colony")
	return cmd
}

// release lets a fleet's ID name one that no longer exists, since the game has a rule for that.
func (s *orgSession) release(to string) (org.Release, error) {
	if to == "" {
		return org.Release{}, nil
	}
	n, err := s.Node(to, lookup.FleetKind, lookup.ColonyKind)
	if n.Kind != lookup.FleetKind {
		return org.Release{}, err
	}
	_, ref, _ := lookup.ParseNode(to)
	if _, notID := strconv.Atoi(ref); err != nil && notID == nil {
		s.Note("There is no fleet %s, so the ship gets a fleet of its own.", ref)
		return org.Release{AtFleet: true}, nil
	}
	return org.Release{AtFleet: true, Fleet: s.World.Fleet(game.FleetID(n.ID))}, err
}
