package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

func (c orgCommands) createFleet() *cobra.Command {
	var name, race string
	var unique bool
	create := func(s *orgSession, race *game.Race, command *game.CommandRow) (string, error) {
		if unique {
			name = s.UniqueName(race.ID, name)
		}
		return "Create a fleet.", s.QuickCreate(race, command, name)
	}
	cmd := c.onNode(&cobra.Command{
		Use:   "create-fleet [COMMAND]",
		Short: "Create an empty fleet where an administrative command is",
		Long: `Create an empty fleet at the population or ship of an administrative command.
Without a command the game fails with error Function #2467.`,
		Example: `  aurorasim org create-fleet "command:Battle Command" --name Reserve --save game.db`,
		Args:    cobra.MaximumNArgs(1),
	}, []lookup.Kind{lookup.CommandKind}, func(s *orgSession, n org.Node, _ []string) (string, error) {
		return create(s, s.World.Race(n.Race), n.Command)
	})
	underCommand := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return underCommand(cmd, args)
		}
		return c.run(cmd, func(s *orgSession) (string, error) {
			races, err := chooseRaces(s.Scope, race, isPlayer)
			if err != nil {
				return "", err
			}
			if len(races) == 0 {
				return "", errors.New("this game has no player's race: name one with --race")
			}
			s.races[races[0].ID] = true
			return create(s, races[0], nil)
		})
	}
	cmd.Flags().StringVar(&name, "name", "New Fleet", "the fleet's `NAME`")
	cmd.Flags().BoolVar(&unique, "unique", false, `add " #2", " #3" and so on if the race has a fleet of that name`)
	cmd.Flags().StringVar(&race, "race", "", "the `RACE`, when no command is given (else the first player's)")
	return cmd
}

func (c orgCommands) createSubFleet() *cobra.Command {
	var name string
	var refs []string
	cmd := c.onNode(&cobra.Command{
		Use:     "create-subfleet FLEET|SUBFLEET",
		Short:   "Create a sub-fleet, and on a fleet move the selected ships into it",
		Example: `  aurorasim org create-subfleet fleet:1 --name Train --ships Wellspring --save game.db`,
	}, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		ships, err := s.ships(refs)
		if err != nil {
			return "", err
		}
		return "Create a sub-fleet in " + word(n) + ".", s.CreateSubFleet(n, name, ships)
	})
	cmd.Flags().StringVar(&name, "name", "New Sub-Fleet", "the sub-fleet's `NAME`")
	addShipsFlag(cmd, &refs)
	return cmd
}

func (c orgCommands) createSquadron() *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:     "create-squadron SHIP",
		Short:   "Create an empty squadron on a ship",
		Example: `  aurorasim org create-squadron ship:Meridian --name "Blue Squadron" --save game.db`,
	}
	cmd.Flags().StringVar(&name, "name", "", `the squadron's `+"`NAME`"+` (else the ship's and "Strikegroup")`)
	return c.onNode(cmd, treeKinds, func(s *orgSession, n org.Node, _ []string) (string, error) {
		if !cmd.Flags().Changed("name") {
			name = n.Name + " Strikegroup"
		}
		return "Create a squadron on " + word(n) + ".", s.PromptSquadron(n, name)
	})
}
